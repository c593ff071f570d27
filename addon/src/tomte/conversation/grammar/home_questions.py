"""A question about the home, as its words give it. Only the home's entities can show whether it is one."""

from dataclasses import dataclass
from typing import Literal

from tomte.conversation.grammar.requests import Request
from tomte.conversation.grammar.times.past import Period

Form = Literal[
    "state",  # "is it open?", "how warm is it?"
    "which",
    "where",
    "secure",
    "when",
    "who",
    "how_long",
    "how_often",
    "highest",
    "lowest",
    "average",
    "missed",
]


@dataclass(frozen=True)
class HomeQuestion(Request):
    """`things` are the words that no cue accounts for, one entry for each thing: all must name something."""

    form: Form = "state"
    things: tuple[str, ...] = ("",)
    topics: tuple[str, ...] = ()  # what is measured or detected: "temperature", "leak"
    topic_words: str = ""  # they may be part of a name instead: "the power strip"
    state: str | None = None  # what is asked after: "open", "home", "warm"
    bound: float | None = None  # of the states "above" and "below"
    period: Period | None = None
    scope: Literal["any", "all", "several"] | None = None
    yes_or_no: bool = False
    negated: bool = False
    past: bool = False
    people: bool = False  # "who", "anyone"
    me: bool = False
    used: bool = False  # in place of a state: "when was it last used?"
    first: bool = False  # the earliest time is meant, and not the latest
    it: bool = False  # what was last spoken of may be meant
    follows: bool = False  # "and the bedroom?" changes a part of the last question

    @property
    def intent(self) -> str:
        return "home.question"
