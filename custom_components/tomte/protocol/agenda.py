"""The Agenda card: a viewer's promises, a new one before it is saved, and changes to one that is listed."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

from .limits import Limit, MinuteOfDay, ShortText, Text
from .promises import PromiseKind
from .wire import Request

MAX_AGENDA_DAYS = 31

# `move` is about one occurrence, and `move_all` about the time of day of a repeat.
AgendaAction = Literal["finish", "move", "move_all", "skip", "cancel"]
# An occurrence is still ahead, or has come: it is held at the gate, put off, on a phone, or ringing.
AgendaState = Literal["ahead", "held", "put_off", "told", "ringing"]


class AgendaRow(TypedDict):
    """One occurrence of a promise. `local` is its `time` on the household's clock: 2027-01-11T07:30."""

    promise_id: str
    kind: PromiseKind
    text: str
    time: float | None
    local: str | None
    state: AgendaState
    when: str  # in words: how it repeats or, with no time, what it waits for
    has_others: bool
    people: list[str]  # whom it is for, unless that is the viewer alone
    set_by: str | None  # unless that is the viewer
    shared: bool  # the whole household sees it
    actions: list[AgendaAction]


class AgendaView(TypedDict):
    """The rows in order, those without a time last. `left_out` counts the promises beyond the limit."""

    today: str
    rows: list[AgendaRow]
    left_out: int


class PromiseDraft(TypedDict):
    """How words were read: `ready` to be saved as `rows`, or `asking` for a part, or at an end."""

    draft_id: str
    stage: Literal["ready", "asking", "saved", "refused"]
    text: str
    choices: list[str]
    rows: list[AgendaRow]


class PromiseChanged(TypedDict):
    """What came of a change, in words. There are none if the occurrence was gone already."""

    changed: bool
    text: str


@dataclass(frozen=True, kw_only=True)
class ViewAgenda(Request):
    """The next occurrence of each promise that the caller may see, and its others within `days`."""

    access = "read"
    returns = AgendaView

    language: ShortText = "en"
    days: Annotated[int, Limit(1, MAX_AGENDA_DAYS)] = 7


@dataclass(frozen=True, kw_only=True)
class DraftPromise(Request):
    """Read words as a new promise, with no effect. With a `draft_id`, they answer that draft's question.

    Like a `Converse`, it may make calls, but only those that read.
    """

    returns = PromiseDraft

    text: Text
    language: ShortText = "en"
    draft_id: ShortText | None = None


@dataclass(frozen=True, kw_only=True)
class SavePromise(Request):
    """Make what a draft showed, once. If that can no longer be, the answer is a new draft. It makes calls."""

    returns = PromiseDraft

    draft_id: ShortText
    language: ShortText = "en"


@dataclass(frozen=True, kw_only=True)
class ChangePromise(Request):
    """Act on the row that has this `time`. A move is to a `minute` of a `day` such as 2027-01-11."""

    returns = PromiseChanged

    promise_id: ShortText
    action: AgendaAction
    time: float | None = None
    day: ShortText | None = None
    minute: MinuteOfDay | None = None
    language: ShortText = "en"
