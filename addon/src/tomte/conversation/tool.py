"""What a model's tool is. Each lives in a file of `tools/`, and needs no other mention."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from tomte.conversation.exchange import Exchange
from tomte.llm.honesty import Intent

RESULT_TOKENS = 900


class MisuseError(Exception):
    """The model's answer cannot be used. The text tells it how to do better."""


@dataclass(frozen=True)
class Outcome:
    """A `report` is Tomte's own sentence about what happened. Anything else goes back to the model."""

    text: str
    report: bool = False
    max_tokens: int = RESULT_TOKENS
    allows: Callable[["Tool"], bool] | None = (
        None  # the only tools that may follow, once the model has read it
    )
    credit: str = ""  # set for a skill's output: the words that say whose it is


@dataclass(frozen=True)
class ToolContext:
    """The turn in which a tool is called. `turn` is the id under which it was stored."""

    x: Exchange
    intent: Intent
    turn: str


class Tool:
    """A call by the model. A subclass is a dataclass, whose name, docstring and fields the model sees."""

    rank: ClassVar[int] = 50  # small models favour the first tools of a list
    acts: ClassVar[bool] = False  # it may change something, so it cannot follow words already spoken
    needs_a_skill: ClassVar[bool] = False  # it is offered only while there is one

    async def run(self, context: ToolContext) -> Outcome:
        raise MisuseError("That tool cannot be used now.")
