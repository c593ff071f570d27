"""Promises: the actions on them, the household's agenda, and what the integration does to keep them."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from .answers import Identified
from .from_daemon import Call
from .limits import Text
from .records import Step
from .wire import Message, Request

PromiseKind = Literal["reminder", "alarm", "command"]


class PromiseRow(TypedDict):
    """A promise that is still to be kept. `due` is ISO 8601, `repeat` has RRULEs, and `when` is in words."""

    id: str
    kind: PromiseKind
    text: str
    people: list[str]
    due: str | None
    repeat: list[str]
    when: str
    private: bool


class PromiseRows(TypedDict):
    """The promises that the caller may see, soonest first."""

    promises: list[PromiseRow]


class OccurrenceRow(TypedDict):
    """An `Occurrence` in an answer."""

    promise_id: str
    time: float
    summary: str


class OccurrenceRows(TypedDict):
    """The occurrences of the household's promises, in order."""

    occurrences: list[OccurrenceRow]


@dataclass(frozen=True, kw_only=True)
class CreatePromise(Request):
    """A reminder or a wake-up alarm, `at` a time or by the RRULE in `repeat` from then on.

    With no `people`, it is for the caller or, from an automation, for the household.
    """

    returns = Identified

    kind: Literal["reminder", "alarm"] = "reminder"
    text: str = ""
    at: float
    repeat: Text | None = None
    people: tuple[str, ...] = ()
    insistent: bool = False


@dataclass(frozen=True, kw_only=True)
class ListPromises(Request):
    """The promises that the caller may see, soonest first."""

    access = "read"
    returns = PromiseRows


@dataclass(frozen=True, kw_only=True)
class CancelPromise(Request):
    """End a promise, with all its occurrences."""

    promise_id: str


@dataclass(frozen=True, kw_only=True)
class ReadAgenda(Request):
    """The occurrences of the household's promises between two times."""

    access = "read"
    returns = OccurrenceRows

    start: float
    end: float


@dataclass(frozen=True)
class Occurrence:
    """One time at which a promise is due."""

    promise_id: str
    time: float
    summary: str


@dataclass(frozen=True, kw_only=True)
class Agenda(Message):
    """The household's next promise, and whether any alarm is ringing. It is sent at each change."""

    next: Occurrence | None = None
    ringing: bool = False


@dataclass(frozen=True, kw_only=True)
class Ring(Message):
    """Sound a wake-up alarm once on a satellite, and listen for the answer. It asks for one `Kept`."""

    key: str
    satellite: str
    text: str


@dataclass(frozen=True, kw_only=True)
class RunCommand(Message):
    """Take these steps with this user's rights as they now stand, through the guard.

    It is sent again until its `Kept` arrives, and each key runs once.
    """

    key: str
    steps: tuple[Step, ...]
    user_id: str | None = None
    language: str = "en"


@dataclass(frozen=True, kw_only=True)
class Kept(Message):
    """The answer to `Ring` or `RunCommand`. `error` says, for a person to read, what was not done."""

    key: str
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class PlanCommand(Call):
    """What these words would do, with nothing done.

    The `Called` has the `steps` and their entities' `states`. It is `answered`, or `confirming` if the guard
    would ask an adult, `refused` with a `text` if it would forbid them, and `failed` if they are no command.
    Where the daemon has read the words itself, its `steps` are judged in their place.
    """

    text: str
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True, kw_only=True)
class TakeSteps(Call):
    """Act on exposed entities, through the guard. The `Called` has a `text` for whoever asked."""

    steps: tuple[Step, ...]


@dataclass(frozen=True, kw_only=True)
class ReadEvents(Call):
    """The `events` of the exposed calendars between two times."""

    start: float
    end: float
