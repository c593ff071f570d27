"""What the daemon tells the integration, and asks of it."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from .records import Action, Button, Loop, Mood, PersonStatus, Pressure, QuietMode, RoutineEvent, Urgency
from .wire import Message


@dataclass(frozen=True, kw_only=True)
class Status(Message):
    """Tomte as its entities show it. Levels run from 0 to 1. Nothing here is private."""

    energy: float
    pressures: dict[Pressure, float]
    thresholds: dict[str, float]
    quiet: bool
    quiet_source: Literal["learned", "learning", "fixed", "off"]
    quiet_mode: QuietMode
    proactive: bool
    people: tuple[PersonStatus, ...] = ()
    desire_id: str | None = None
    desire_kind: str | None = None
    breaker: Literal["flood", "tired", "model"] | None = None
    problems: dict[str, str] = field(default_factory=dict)
    mood: Mood = "content"
    dream_progress: float | None = None  # None while Tomte is not dreaming
    regeneration: float | None = None  # the share of known decisions that the household's core reproduces


@dataclass(frozen=True, kw_only=True)
class Wake(Message):
    """Tomte woke: a pressure passed its threshold, a person wrote, or a pattern showed."""

    reason: Pressure | Literal["person", "spike", "silence"]
    level: float | None = None
    desire_id: str | None = None
    desire_kind: str | None = None


@dataclass(frozen=True, kw_only=True)
class Spoke(Message):
    """Tomte said something. A private message has no `text`, `subject` or `entity_ids`."""

    source: str
    urgency: Urgency
    silent: bool
    people: tuple[str, ...]
    text: str | None = None
    subject: str | None = None
    entity_ids: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Routines(Message):
    """The steady routines of the coming days. It replaces the last one."""

    events: tuple[RoutineEvent, ...]


@dataclass(frozen=True, kw_only=True)
class Loops(Message):
    """The household's open loops. It replaces the last one."""

    loops: tuple[Loop, ...]


@dataclass(frozen=True, kw_only=True)
class Say(Message):
    """The next sentence of the answer to the `Converse` with this `id`, ready to be spoken."""

    id: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Call(Message, abstract=True):
    """Asks for one `Called`. It runs as the open `Converse` with this `id`, and is refused without one."""

    since: ClassVar[int] = 2  # the first version of the protocol that has it

    id: int = 0
    call: int = 0


@dataclass(frozen=True, kw_only=True)
class ReadStates(Call):
    """The live states of those of these entities that are exposed."""

    since = 1

    entity_ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Control(Call):
    """Act on exposed entities through the Assist API. `percent` is a brightness or a cover's position."""

    since = 1

    entity_ids: tuple[str, ...]
    action: Action
    percent: int | None = None


@dataclass(frozen=True, kw_only=True)
class ListTools(Call):
    """The tools that `UseTool` would accept."""

    since = 1


@dataclass(frozen=True, kw_only=True)
class UseTool(Call):
    """Call a tool. With `read_only`, one that could change anything is refused."""

    since = 1

    name: str
    arguments: dict[str, Any]
    read_only: bool = False


@dataclass(frozen=True, kw_only=True)
class Announce(Message):
    """Say this on a satellite now or not at all, and perhaps listen for the answer."""

    satellite: str
    text: str
    listen: bool = False
    key: str | None = None  # asks for one `Kept`


@dataclass(frozen=True, kw_only=True)
class WantHistory(Message):
    """Send the recorder's history from this time on, as `History` pages."""

    since: float


@dataclass(frozen=True, kw_only=True)
class Effect(Message, abstract=True):
    """Something to carry out once. It is sent again until it is acknowledged or expires."""

    key: str
    person: str
    tag: str
    expires: float


@dataclass(frozen=True, kw_only=True)
class Deliver(Effect):
    """Show a notification. One with the same `tag` is replaced in place."""

    text: str
    title: str | None = None
    urgency: Urgency = "normal"
    silent: bool = False
    wakes: bool = False  # its person chose to be woken by it, so it is as loud as an urgent one
    ref: str = ""
    buttons: tuple[Button, ...] = ()
    data: dict[str, Any] = field(default_factory=dict)
    handed: bool = False  # by an automation or another program, which may run away
    revises: bool = False  # it only corrects the notification with this `ref`, without a sound


@dataclass(frozen=True, kw_only=True)
class Clear(Effect):
    """Take a notification away."""
