"""Typed requests for promises on the home: watches, messages to the family, and quiet wishes."""

from dataclasses import dataclass
from typing import Literal

from tomte.conversation.grammar.requests import Ask, Request, When, Who
from tomte.conversation.grammar.times.periods import Period
from tomte.mind.wish import WishKind
from tomte.promises import Condition
from tomte.protocol import Window

ME = Who(me=True)
FROM_NOW_ON = Period()


@dataclass(frozen=True)
class Limit:
    """A threshold. `unit` is as it was said: `degrees` leaves the scale open."""

    value: float
    unit: str = ""
    measure: str | None = None  # a device class, where the words name one


@dataclass(frozen=True)
class CreateWatch(Request):
    """Tell `who` when a `thing`, or one of `people`, meets a condition. `clause` is that as it was said."""

    clause: str
    condition: Condition
    thing: str = ""
    people: Who | None = None
    who: Who = ME
    limit: Limit | None = None
    measure: str | None = None
    lasting: float = 0.0
    any_of: bool = False  # "a window": every one that fits
    every_time: bool = False
    deadline: Literal["if", "unless", "unless_seen"] | None = None
    when: When | None = None  # of the deadline
    hours: Window | None = None
    period: Period = FROM_NOW_ON
    wakes: bool = False
    may_be_a_question: bool = False  # "tell me if the door is open"
    is_plainly_one: bool = False  # "alert me when", which nobody says to ask for a time

    @property
    def intent(self) -> str:
        return "watch.create"

    @property
    def ask(self) -> Ask | None:
        return self.when.doubt if self.when else None


@dataclass(frozen=True)
class SendMessage(Request):
    """Pass words on, now unless there is a `when`. With no `who`, it answers the last message."""

    text: str
    who: Who | None = None
    when: When | None = None

    @property
    def intent(self) -> str:
        return "message.send"

    @property
    def ask(self) -> Ask | None:
        if self.who and self.who.unknown:
            return "who"
        return "what" if not self.text else self.when.doubt if self.when else None


@dataclass(frozen=True)
class ReadMessages(Request):
    """Read out the family's messages: one's own, or those for someone who is named."""

    who: Who | None = None

    @property
    def intent(self) -> str:
        return "message.read"


@dataclass(frozen=True)
class MakeWish(Request):
    """A quiet wish. `thing` is what is to be ignored, or a sleeper who is none of the household's people."""

    kind: WishKind
    who: Who | None = None
    thing: str = ""
    period: Period = FROM_NOW_ON
    hours: Window | None = None
    weekdays: tuple[int, ...] = ()

    @property
    def intent(self) -> str:
        return "wish.create"


@dataclass(frozen=True)
class EndWish(Request):
    """What was wished for is over: "the baby is awake", "we're back"."""

    kind: WishKind
    who: Who | None = None
    thing: str = ""

    @property
    def intent(self) -> str:
        return "wish.end"
