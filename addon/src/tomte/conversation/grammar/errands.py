"""Typed requests about lists and calendars, and the courtesies of the day."""

from dataclasses import dataclass
from typing import Literal

from tomte.conversation.grammar.requests import NO_TIME, Ask, Request, When
from tomte.conversation.grammar.times.past import Period
from tomte.conversation.grammar.times.spoken import SpokenTime

ListKind = Literal["shopping", "tasks"]
# Whether a list or a calendar is meant. With `named`, it is if one has the name that was said.
Sureness = Literal["plain", "named", "likely", "possible"]
CourtesyKind = Literal[
    "hello", "thanks", "goodbye", "abilities", "identity", "wellbeing", "overwhelmed", "dream", "night"
]


@dataclass(frozen=True)
class WhichList:
    """A list's `name` as it was said, and the `kind` that the words point to.

    A `hint` may be a name or a reason: "the list for Costco", "the list for dinner".
    """

    name: str = ""
    kind: ListKind | None = None
    hint: str = ""


@dataclass(frozen=True)
class ListRequest(Request):
    """Each item is in the speaker's words. None means those last spoken of, or the whole list."""

    items: tuple[str, ...] = ()
    which: WhichList = WhichList()
    sureness: Sureness = "plain"


@dataclass(frozen=True)
class AddItems(ListRequest):
    """Put items on a list."""

    @property
    def intent(self) -> str:
        return "list.add"

    @property
    def ask(self) -> Ask | None:
        return None if self.items else "what"


@dataclass(frozen=True)
class StrikeItems(ListRequest):
    """Tick items off, or remove them. `whole` is their words unsplit, which may be one item after all."""

    action: Literal["tick", "remove"] = "tick"
    whole: str = ""
    everything: bool = False

    @property
    def intent(self) -> str:
        return f"list.{self.action}"

    @property
    def ask(self) -> Ask | None:
        return "confirm" if self.everything else None


@dataclass(frozen=True)
class AskList(ListRequest):
    """Whether these items are on a list or, with none, what is. Or else which `lists` there are."""

    lists: bool = False
    whether: bool = True  # a yes or a no is asked for

    @property
    def intent(self) -> str:
        return "list.read"


@dataclass(frozen=True)
class AskCalendar(Request):
    """What is on at a `time`, or when and where the event is that the words in `about` mean.

    A `noun` such as "lesson" narrows the events only if some have it.
    One that is only `possible` is about the calendar only if an event fits.
    """

    time: SpokenTime = NO_TIME
    about: str = ""
    noun: str = ""
    asks: Literal["what", "next", "when", "where", "length", "details", "count"] = "what"
    sureness: Sureness = "plain"
    that: bool = False  # the event last spoken of

    @property
    def intent(self) -> str:
        return "calendar.read"


@dataclass(frozen=True)
class AddEvent(Request):
    """A new event. `end` holds its `length`, or the day or the hour that it lasts until."""

    summary: str
    when: When
    end: SpokenTime = NO_TIME
    calendar: str = ""
    repeats: bool = False

    @property
    def intent(self) -> str:
        return "calendar.add"

    @property
    def ask(self) -> Ask | None:
        return self.when.doubt if self.summary else "what"


@dataclass(frozen=True)
class AlterEvent(Request):
    """Move or delete an event, for which Home Assistant has no action."""

    @property
    def intent(self) -> str:
        return "calendar.alter"


@dataclass(frozen=True)
class FollowUp(Request):
    """The last errand again, for another `time` or with more `items`."""

    time: SpokenTime = NO_TIME
    items: tuple[str, ...] = ()

    @property
    def intent(self) -> str:
        return "errand.again"


@dataclass(frozen=True)
class Briefing(Request):
    """The day in short: today, if no time is given."""

    time: SpokenTime = NO_TIME
    greets: bool = False

    @property
    def intent(self) -> str:
        return "manners.briefing"


@dataclass(frozen=True)
class AskNoticed(Request):
    """What Tomte has noticed: lately, if no `period` is given."""

    period: Period | None = None

    @property
    def intent(self) -> str:
        return "home.noticed"


@dataclass(frozen=True)
class Courtesy(Request):
    """A greeting, thanks or a parting, or a question about Tomte itself."""

    kind: CourtesyKind

    @property
    def intent(self) -> str:
        return f"manners.{self.kind}"
