"""What the integration asks of the daemon."""

from dataclasses import dataclass, field
from typing import Any, Literal

from .records import Answer, Change, QuietMode, RoutineKind, StateIs, Talkativeness, Urgency, Window
from .wire import Request

WakeKind = Literal["outside_door", "lock", "hot", "fridge", "neuron"]  # concerns that may wake someone


@dataclass(frozen=True, kw_only=True)
class History(Request):
    """A page of the recorder's history, in any order. The last page is `done`."""

    changes: tuple[Change, ...]
    done: bool = False


@dataclass(frozen=True, kw_only=True)
class Notify(Request):
    """Deliver this at a good moment, or `at` a set time. No `people` means all. A `key` is taken once."""

    key: str
    text: str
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
    """Give Tomte a desire. Answers `{"id"}`."""

    text: str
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
    """Set the preferences of `person`, or the caller's own. What is left out stays. Answers with them all."""

    person: str | None = None
    talkativeness: Talkativeness | None = None
    quiet: Window | None = None
    check_ins: bool | None = None
    watched_routines: tuple[RoutineKind, ...] | None = None
    link_only: bool | None = None
    may_wake: tuple[WakeKind, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class React(Request):
    """Someone pressed a button on the notification with this `Deliver.ref`."""

    ref: str
    answer: Answer
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Hush(Request):
    """Keep silent about a subject, entities, areas or, with none, everything. A past `until` lifts it."""

    until: float
    subject: str | None = None
    entity_ids: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Explain(Request):
    """Why Tomte spoke or kept silent lately. Answers `{"summary", "quiet", "decisions"}`."""

    subject: str | None = None
    entity_id: str | None = None
    limit: int = 10
    language: str | None = None  # by default, the caller's


@dataclass(frozen=True, kw_only=True)
class Preview(Request):
    """What Tomte would have said. Answers `{"days", "summary", "messages", "held", "quiet"}`."""

    days: int = 7


@dataclass(frozen=True, kw_only=True)
class Remember(Request):
    """Keep a text. Answers `{"id"}`."""

    text: str
    shared: bool = False


@dataclass(frozen=True, kw_only=True)
class Recall(Request):
    """Search what the caller may see. Answers `{"memories": [{"id", "text", ...}]}`."""

    query: str
    limit: int = 10


@dataclass(frozen=True, kw_only=True)
class Forget(Request):
    """Remove a memory, its source text and all that was derived from it."""

    memory_id: str


@dataclass(frozen=True, kw_only=True)
class Teach(Request):
    """Keep a longer text as outside material. Answers `{"id"}`."""

    text: str
    title: str | None = None
    shared: bool = False


@dataclass(frozen=True, kw_only=True)
class ExportMemory(Request):
    """A page of everything that is the caller's. Answers `{"records", "next"}`; pass `next` as `after`."""

    after: str | None = None


@dataclass(frozen=True, kw_only=True)
class EraseMemory(Request):
    """Forget everything that is the caller's."""


@dataclass(frozen=True, kw_only=True)
class Converse(Request):
    """A person's turn. The answer streams as `Say`, and the result is `{"text", "listen"}`.

    `aloud` says that others may hear the answer, so the turn is the household's whoever the user is.
    With a `ref` it is a reply to that notification, and the daemon sends the answer to the phone too.
    With `answered`, Home Assistant's own intents have dealt with it and with `entity_ids`, in these words.
    A `tentative` one is taken only if it answers Tomte's question or is about a ringing alarm. Otherwise the
    result is `passed`, and it is as if nothing had been said.
    """

    text: str
    conversation: str
    language: str = "en"
    area: str | None = None
    aloud: bool = False
    ref: str | None = None
    instructions: str | None = None
    answered: str | None = None
    entity_ids: tuple[str, ...] = ()
    satellite: str | None = None  # the one that heard it
    tentative: bool = False

    @property
    def acting_user(self) -> str | None:
        return None if self.aloud else self.user_id


@dataclass(frozen=True, kw_only=True)
class CloseLoop(Request):
    """Someone ticked off an open loop."""

    loop_id: str


@dataclass(frozen=True, kw_only=True)
class Dream(Request):
    """Dream now. Answers at the end, with `{"journal", "facts_added", "core_tokens", "index_tokens"}`."""


@dataclass(frozen=True, kw_only=True)
class ReadJournal(Request):
    """The latest entries. Answers `{"entries": [{"id", "time", "private", "text", "corrections"}]}`."""

    limit: int = 7


@dataclass(frozen=True, kw_only=True)
class CorrectJournal(Request):
    """Say what an entry got wrong. Answers `{"id"}`."""

    entry_id: str
    text: str


@dataclass(frozen=True, kw_only=True)
class ListNights(Request):
    """What the latest nights changed. Answers `{"nights": [{"id", "time", "undone", "changes"}]}`."""

    limit: int = 7


@dataclass(frozen=True, kw_only=True)
class UndoNight(Request):
    """Take back the latest night. Only for an `admin`. Answers `{"id"}`."""


@dataclass(frozen=True, kw_only=True)
class ReadSoul(Request):
    """Answers `{"charter", "pace", "values", "habits", "sittings"}`, with the latest `limit` sittings."""

    limit: int = 20
    language: str | None = None  # by default, the caller's


@dataclass(frozen=True, kw_only=True)
class UndoSitting(Request):
    """Take back what a sitting of parliament changed. Only for an `admin`. Answers `{"id"}`."""

    sitting_id: str
