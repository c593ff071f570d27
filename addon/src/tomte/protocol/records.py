"""The records inside messages."""

from dataclasses import dataclass, field
from typing import Any, Literal

from .limits import MinuteOfDay

MAX_NAME_CHARS = 40
MAX_RULE_CHARS = 160  # also of the purpose
MAX_RULES = 5
MAX_PACE = 2.0

Urgency = Literal["urgent", "normal", "low"]
QuietMode = Literal["learned", "fixed", "off"]
Role = Literal["adult", "child", "guest"]
Talkativeness = Literal["quiet", "normal", "chatty"]
Pressure = Literal["desire", "thought", "contact", "concern", "social_debt"]
Cause = Literal["device", "person", "automation"]
Answer = Literal["claim", "later", "mute", "reply", "yes", "no"]
LeakAnswer = Literal["leak", "not_a_leak"]  # the integration offers and takes these by itself
Mood = Literal["content", "cheerful", "tired", "hurt"]
Action = Literal["on", "off", "open", "close", "lock", "unlock"]
RoutineKind = Literal["waking", "leaving", "returning", "bedtime", "device"]
WakeKind = Literal["outside_door", "lock", "hot", "fridge", "neuron"]  # concerns that may wake someone


@dataclass(frozen=True, slots=True)
class EntityInfo:
    """What an observed entity is. `person` is set for someone's own entity, such as their phone's charger."""

    entity_id: str
    name: str
    device_class: str | None = None
    area: str | None = None
    unit: str | None = None
    labels: tuple[str, ...] = ()
    person: str | None = None
    added: float | None = None  # when it joined Home Assistant, where the registry knows
    device: str | None = None  # its device's name, maker and model, for a moisture sensor or a battery


@dataclass(frozen=True, slots=True)
class Change:
    """An entity took a state."""

    entity_id: str
    state: str
    time: float
    cause: Cause = "device"


@dataclass(frozen=True, slots=True)
class PersonInfo:
    """A member of the household. `reachable` says that they have a phone or another channel."""

    id: str
    name: str
    user_id: str | None = None
    role: Role = "adult"
    language: str = "en"
    reachable: bool = True


@dataclass(frozen=True, slots=True)
class CustomNeuron:
    """While the condition holds, pressure rises by `rate` an hour. Tomte speaks at `threshold` (0 to 1)."""

    id: str
    name: str
    entity_id: str
    comparison: Literal["is", "is_not", "above", "below"]
    value: str
    rate: float
    threshold: float


@dataclass(frozen=True, slots=True)
class Window:
    """A daily span in minutes after local midnight. It may run past midnight; equal ends make it empty."""

    start: MinuteOfDay
    end: MinuteOfDay


@dataclass(frozen=True, slots=True)
class Satellite:
    """A voice satellite on which Tomte may speak first."""

    entity_id: str
    area: str


@dataclass(frozen=True, slots=True)
class Charter:
    """The admin's part of who Tomte is. Its `rules` add to the hard rules, which always hold."""

    name: str = "Tomte"
    purpose: str = ""
    rules: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Household:
    """The people and the admin's options."""

    time_zone: str = "UTC"
    language: str = "en"
    people: tuple[PersonInfo, ...] = ()
    neurons: tuple[CustomNeuron, ...] = ()
    fixed_quiet: Window = Window(23 * 60, 8 * 60)
    door_minutes: float = 10
    satellites: tuple[Satellite, ...] = ()
    dream_cron: str | None = None  # five fields, in the household's time; without one, in the quiet hours
    forget_cron: str | None = None
    retention_days: int | None = None  # older conversations are deleted; without it, nothing ever is
    charter: Charter = Charter()
    pace: float = 1.0  # how fast Tomte's character changes; 0 freezes it
    latitude: float | None = None  # both to a tenth of a degree, which is enough for the sunset
    longitude: float | None = None


@dataclass(frozen=True, slots=True)
class StateIs:
    """The condition that an entity is in a state."""

    entity_id: str
    state: str


@dataclass(frozen=True, slots=True)
class Button:
    """A button on a notification. `reply` takes text. A `ref` stands in for the notification's own."""

    answer: Answer | LeakAnswer
    title: str
    ref: str | None = None


@dataclass(frozen=True, slots=True)
class PersonStatus:
    """What Tomte's entities show about one person."""

    id: str
    quiet: bool
    talkativeness: Talkativeness


@dataclass(frozen=True, slots=True)
class RoutineEvent:
    """One expected occurrence of a steady routine, for the calendar."""

    summary: str
    description: str
    start: float
    end: float
    kind: RoutineKind | None = None
    person: str | None = None  # None for the household's


@dataclass(frozen=True, slots=True)
class Exposed:
    """An entity that Assist may use. `places` are the names and aliases of its area, then of its floor.

    `lacks` names what others of its domain can do and it cannot, such as "brightness" or "next".
    """

    entity_id: str
    name: str
    aliases: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    device_class: str | None = None
    floor_level: int | None = None
    lacks: tuple[str, ...] = ()
    rooms: tuple[str, ...] = ()  # of a vacuum: every area's name
    guarded: bool = False  # some command on it needs an adult's approval, or is refused


@dataclass(frozen=True, slots=True)
class LiveState:
    """An exposed entity as it is now. `detail` is its unit, or a few words such as "brightness 40 %"."""

    entity_id: str
    name: str
    state: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class ToolInfo:
    """A tool of one of Home Assistant's LLM APIs. `parameters` is a JSON schema."""

    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Step:
    """One of Assist's intents on one entity. `values` are its other slots, such as a position."""

    intent_type: str
    entity_id: str
    values: dict[str, Any] = field(default_factory=dict)

    @property
    def domain(self) -> str:
        return self.entity_id.partition(".")[0]


@dataclass(frozen=True, slots=True)
class CalendarEntry:
    """An event in one of the household's calendars. One that is `all_day` ends at the next midnight."""

    calendar: str
    summary: str
    start: float
    end: float
    all_day: bool = False
    location: str = ""
    description: str = ""


@dataclass(frozen=True, slots=True)
class Loop:
    """Something unfinished that anyone in the household may know of."""

    id: str
    kind: Literal["thought", "desire", "commitment"]
    text: str
    due: float | None = None
