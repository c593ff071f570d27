"""What the integration asks of the daemon."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from .answers import Identified, Utterance
from .limits import UNCHECKED, Limit, Prose, ShortProse, ShortText, Text
from .memory_answers import ExportPage, Recalled, Removed
from .mind_answers import Explanation, Preferences, PreviewReport
from .night_answers import DreamReport, Journal, NightList
from .records import Answer, Change, QuietMode, RoutineKind, StateIs, Talkativeness, Urgency, WakeKind, Window
from .soul_answers import SoulView
from .wire import Request

MAX_PREVIEW_DAYS = 28
MAX_SITTINGS = 200  # that are kept


@dataclass(frozen=True, kw_only=True)
class History(Request):
    """A page of the recorder's history, in any order. The last page is `done`."""

    changes: Annotated[tuple[Change, ...], UNCHECKED]  # the frame's size bounds it
    done: bool = False


@dataclass(frozen=True, kw_only=True)
class Notify(Request):
    """Deliver this at a good moment, or `at` a set time. No `people` means all. A `key` is taken once."""

    key: str
    text: Prose
    title: str | None = None
    people: tuple[str, ...] = ()
    urgency: Urgency = "normal"
    subject: str | None = None
    at: float | None = None
    expires: float | None = None
    only_while: StateIs | None = None
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Withdraw(Request):
    """Drop the waiting messages that were handed over with this subject, and clear the sent ones."""

    subject: str
    people: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AddDesire(Request):
    """Give Tomte a desire."""

    returns = Identified

    text: Prose
    intensity: float = 0.5
    expires: float | None = None


@dataclass(frozen=True, kw_only=True)
class SatisfyDesire(Request):
    """End a desire."""

    desire_id: str


@dataclass(frozen=True, kw_only=True)
class Configure(Request):
    """Set the household's controls. What is left out stays."""

    proactive: bool | None = None
    quiet_mode: QuietMode | None = None


@dataclass(frozen=True, kw_only=True)
class SetPreferences(Request):
    """Set the preferences of `person`, or the caller's own. What is left out stays."""

    returns = Preferences

    person: str | None = None
    talkativeness: Talkativeness | None = None
    quiet: Window | None = None
    check_ins: bool | None = None
    watched_routines: tuple[RoutineKind, ...] | None = None
    link_only: bool | None = None
    may_wake: tuple[WakeKind, ...] | None = None

    @property
    def is_change(self) -> bool:
        return not self.is_blank


@dataclass(frozen=True, kw_only=True)
class React(Request):
    """Someone pressed a button on the notification with this `Deliver.ref`."""

    access = "read"  # whoever gets a notification may press its buttons, or they could not make Tomte stop

    ref: str
    answer: Answer
    text: Prose = ""


@dataclass(frozen=True, kw_only=True)
class Hush(Request):
    """Keep silent about a subject, entities, areas or, with none, everything. A past `until` lifts it."""

    until: float
    subject: str | None = None
    entity_ids: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Explain(Request):
    """Why Tomte spoke or kept silent lately."""

    access = "read"
    returns = Explanation

    subject: str | None = None
    entity_id: str | None = None
    limit: int = 10
    language: str | None = None  # by default, the caller's


@dataclass(frozen=True, kw_only=True)
class Preview(Request):
    """What Tomte would have said."""

    access = "read"
    returns = PreviewReport

    days: Annotated[int, Limit(1, MAX_PREVIEW_DAYS)] = 7


@dataclass(frozen=True, kw_only=True)
class Remember(Request):
    """Keep a text."""

    returns = Identified

    text: Prose
    shared: bool = False


@dataclass(frozen=True, kw_only=True)
class Recall(Request):
    """Search what the caller may see."""

    access = "read"
    returns = Recalled

    query: str
    limit: int = 10


@dataclass(frozen=True, kw_only=True)
class Forget(Request):
    """Remove a memory, its source text and all that was derived from it."""

    returns = Removed

    memory_id: Text


@dataclass(frozen=True, kw_only=True)
class Teach(Request):
    """Keep a longer text as outside material."""

    returns = Identified

    text: Prose
    title: str | None = None
    shared: bool = False


@dataclass(frozen=True, kw_only=True)
class ExportMemory(Request):
    """A page of everything that is the caller's. Pass its `next` as `after`."""

    access = "read"
    returns = ExportPage

    after: ShortText | None = None


@dataclass(frozen=True, kw_only=True)
class EraseMemory(Request):
    """Forget everything that is the caller's."""

    returns = Removed


@dataclass(frozen=True, kw_only=True)
class Converse(Request):
    """A person's turn. The answer streams as `Say` before it is returned whole.

    `aloud` says that others may hear the answer, so the turn is the household's whoever the user is.
    With a `ref` it is a reply to that notification, and the daemon sends the answer to the phone too.
    With `answered`, Home Assistant's own intents have dealt with it and with `entity_ids`, in these words.
    A `tentative` one is taken only if it answers Tomte's question or is about a ringing alarm. Otherwise the
    result is `passed`, and it is as if nothing had been said.
    """

    returns = Utterance

    text: Prose
    conversation: str
    language: str = "en"
    area: str | None = None
    aloud: bool = False
    ref: str | None = None
    instructions: Prose | None = None
    answered: Prose | None = None
    entity_ids: tuple[str, ...] = ()
    satellite: str | None = None  # the one that heard it
    tentative: bool = False

    @property
    def acting_user(self) -> str | None:
        return None if self.aloud else self.user_id


@dataclass(frozen=True, kw_only=True)
class CloseLoop(Request):
    """Someone ticked off an open loop. With `due`, it is not found once it has moved on to another time."""

    loop_id: ShortText
    due: float | None = None


@dataclass(frozen=True, kw_only=True)
class Dream(Request):
    """Dream now. The answer comes at the end."""

    returns = DreamReport


@dataclass(frozen=True, kw_only=True)
class ReadJournal(Request):
    """The latest entries of the journal."""

    access = "read"
    returns = Journal

    limit: int = 7


@dataclass(frozen=True, kw_only=True)
class CorrectJournal(Request):
    """Say what an entry got wrong."""

    returns = Identified

    entry_id: ShortText
    text: ShortProse


@dataclass(frozen=True, kw_only=True)
class ListNights(Request):
    """What the latest nights changed."""

    access = "read"
    returns = NightList

    limit: int = 7


@dataclass(frozen=True, kw_only=True)
class UndoNight(Request):
    """Take back the latest night."""

    access = "admin"
    refusal = "night_admin"
    returns = Identified


@dataclass(frozen=True, kw_only=True)
class ReadSoul(Request):
    """The soul, with the latest `limit` sittings."""

    access = "read"
    returns = SoulView

    limit: Annotated[int, Limit(1, MAX_SITTINGS)] = 20
    language: ShortText | None = None  # by default, the caller's


@dataclass(frozen=True, kw_only=True)
class UndoHabit(Request):
    """Drop a habit that is the caller's own, or the household's."""

    returns = Identified

    habit_id: ShortText


@dataclass(frozen=True, kw_only=True)
class UndoSitting(Request):
    """Take back what a sitting of parliament changed."""

    access = "admin"
    refusal = "sitting_admin"
    returns = Identified

    sitting_id: ShortText
