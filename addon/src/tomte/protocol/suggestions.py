"""Things to say that work in this home."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from .limits import ShortText
from .wire import Request


class Suggestion(TypedDict):
    """A sentence that is understood with no model. One that `acts` is no mere question."""

    text: str
    acts: bool


class Suggestions(TypedDict):
    """What the caller could say."""

    suggestions: list[Suggestion]


@dataclass(frozen=True, kw_only=True)
class ReadSuggestions(Request):
    """What the caller could type in the chat, or add to the agenda. It makes calls that read."""

    returns = Suggestions

    place: Literal["chat", "agenda"] = "chat"
    language: ShortText = "en"
