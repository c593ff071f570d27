"""The messages between the integration and the daemon. docs/protocol.md describes the exchange.

Standard library only: the integration ships an identical copy of this file.
Times are seconds since the Unix epoch. A person is named by the id of their Home Assistant person.
"""

import json
import re
import sys
from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

VERSION = 1
MIN_VERSION = 1
DEFAULT_PORT = 8765
SOCKET_PATH = "/ws"
HEALTH_PATH = "/health"
MAX_FRAME_BYTES = 16 * 2**20
MAX_TEXT_CHARS = 4000
MAX_NAME_CHARS = 40
MAX_RULE_CHARS = 160  # also of the purpose
MAX_RULES = 5
MAX_PACE = 2.0

ALARM_CLASSES = frozenset({"smoke", "gas", "carbon_monoxide", "moisture"})

Urgency = Literal["urgent", "normal", "low"]
QuietMode = Literal["learned", "fixed", "off"]
Role = Literal["adult", "child", "guest"]
Talkativeness = Literal["quiet", "normal", "chatty"]
Pressure = Literal["desire", "thought", "contact", "concern", "social_debt"]
Cause = Literal["device", "person", "automation"]
Answer = Literal["claim", "later", "mute", "reply", "yes", "no"]
Mood = Literal["content", "cheerful", "tired", "hurt"]
Action = Literal["on", "off", "open", "close", "lock", "unlock"]
RoutineKind = Literal["waking", "leaving", "returning", "bedtime", "device"]

T = TypeVar("T")


class ProtocolError(ValueError):
    """A frame or a stored record does not have the shape that its type asks for."""


# Records inside messages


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

    start: int
    end: int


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


@dataclass(frozen=True, slots=True)
class StateIs:
    """The condition that an entity is in a state."""

    entity_id: str
    state: str


@dataclass(frozen=True, slots=True)
class Button:
    """A button on a notification. `reply` takes text."""

    answer: Answer
    title: str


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


@dataclass(frozen=True, slots=True)
class Exposed:
    """An entity that Assist may use. `places` are the names and aliases of its area, then of its floor."""

    entity_id: str
    name: str
    aliases: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    device_class: str | None = None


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
class Loop:
    """Something unfinished that anyone in the household may know of."""

    id: str
    kind: Literal["thought", "desire", "commitment"]
    text: str
    due: float | None = None


# Messages


@dataclass(frozen=True, kw_only=True)
class Message:
    """One frame. Its `type` on the wire is the class's name in snake case."""

    types: ClassVar[dict[str, type["Message"]]] = {}
    type: ClassVar[str]

    def __init_subclass__(cls, *, abstract: bool = False) -> None:
        if not abstract:
            cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
            Message.types[cls.type] = cls


@dataclass(frozen=True, kw_only=True)
class Hello(Message):
    """The first frame in each direction. Only the daemon has an `instance`."""

    version: str
    protocol: int = VERSION
    min_protocol: int = MIN_VERSION
    instance: str | None = None

    @property
    def compatible(self) -> bool:
        return self.min_protocol <= VERSION and self.protocol >= MIN_VERSION


# From the integration


@dataclass(frozen=True, kw_only=True)
class Snapshot(Message):
    """Everything as it stands. It follows each greeting, and each change of people, entities or options."""

    household: Household
    entities: tuple[EntityInfo, ...]
    states: tuple[Change, ...]


@dataclass(frozen=True, kw_only=True)
class Changes(Message):
    """Live changes, oldest first."""

    changes: tuple[Change, ...]


@dataclass(frozen=True, kw_only=True)
class Ack(Message):
    """The effect with this key is finished or, with an `error`, should be tried again."""

    key: str
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class Exposure(Message):
    """All that Assist may use. It follows each greeting, and each change of it."""

    entities: tuple[Exposed, ...]


@dataclass(frozen=True, kw_only=True)
class Called(Message):
    """The answer to a `Call`.

    `outcome` is `done` when Home Assistant reports that it acted, `answered` when nothing was changed,
    `confirming` when an adult's phone has been asked, and otherwise `refused` or `failed`, with a `text`.
    `states` are those that were asked for, or those of what was acted on, once they have settled.
    """

    call: int
    outcome: Literal["done", "answered", "confirming", "refused", "failed"]
    text: str = ""
    states: tuple[LiveState, ...] = ()
    tools: tuple[ToolInfo, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Cancel(Message):
    """Nobody waits for this request any more."""

    id: int


@dataclass(frozen=True, kw_only=True)
class Request(Message, abstract=True):
    """A message that gets one `Result` with the same `id`. It runs as the Home Assistant user `user_id`."""

    id: int = 0
    user_id: str | None = None
    admin: bool = False  # the integration vouches that this user is an admin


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


@dataclass(frozen=True, kw_only=True)
class UndoSitting(Request):
    """Take back what a sitting of parliament changed. Only for an `admin`. Answers `{"id"}`."""

    sitting_id: str


# From the daemon


@dataclass(frozen=True, kw_only=True)
class Result(Message):
    """The answer to a request. `error` is a code, and `detail` says what is wrong in English."""

    id: int
    data: dict[str, Any] = field(default_factory=dict)
    error: Literal["invalid", "not_found", "not_allowed", "busy", "failed"] | None = None
    detail: str = ""


@dataclass(frozen=True, kw_only=True)
class Status(Message):
    """Tomte as its entities show it. Levels run from 0 to 1. Nothing here is private."""

    energy: float
    pressures: dict[str, float]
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

    id: int = 0
    call: int = 0


@dataclass(frozen=True, kw_only=True)
class ReadStates(Call):
    """The live states of those of these entities that are exposed."""

    entity_ids: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Control(Call):
    """Act on exposed entities through the Assist API. `percent` is a brightness or a cover's position."""

    entity_ids: tuple[str, ...]
    action: Action
    percent: int | None = None


@dataclass(frozen=True, kw_only=True)
class ListTools(Call):
    """The tools that `UseTool` would accept."""


@dataclass(frozen=True, kw_only=True)
class UseTool(Call):
    """Call a tool. With `read_only`, one that could change anything is refused."""

    name: str
    arguments: dict[str, Any]
    read_only: bool = False


@dataclass(frozen=True, kw_only=True)
class Announce(Message):
    """Say this on a satellite now or not at all, and perhaps listen for the answer."""

    satellite: str
    text: str
    listen: bool = False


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
    ref: str = ""
    buttons: tuple[Button, ...] = ()
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Clear(Effect):
    """Take a notification away."""


# Both sides can send what is urgent, so both must give it the same key and tag.


def is_alarm(entity: EntityInfo) -> bool:
    """Whether this entity's turning on is urgent. A rain or soil sensor is wet without a leak."""
    if not entity.entity_id.startswith("binary_sensor.") or entity.device_class not in ALARM_CLASSES:
        return False
    words = set(re.findall(r"[a-z]+", entity.entity_id))
    return entity.device_class != "moisture" or not words & {"rain", "raining", "soil", "plant"}


def alarm_key(change: Change) -> str:
    return f"alarm:{change.entity_id}:{round(change.time * 1000)}"


def alarm_tag(entity_id: str) -> str:
    return f"tomte-alarm-{entity_id}"


def urgent_effect_key(key: str, person: str) -> str:
    """The key of one person's copy of an alarm, or of an urgent `Notify`."""
    return f"{key}:{person}"


# Reading and writing


def encode(message: Message) -> str:
    return dumps({"type": message.type, **_fields_of(message)})


def decode(frame: str | bytes) -> Message | None:
    """Read a frame. An unknown type gives None and unknown fields are ignored: either side may be newer."""
    try:
        raw = json.loads(frame)
        # Python also reads NaN and half a surrogate pair, which could be neither stored nor passed on.
        json.dumps(raw, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        raise ProtocolError(f"not JSON: {error}") from error
    if not isinstance(raw, dict) or not isinstance(raw.get("type"), str):
        raise ProtocolError("a frame must be an object with a type")
    known = Message.types.get(raw["type"])
    return load(known, raw) if known else None


def dumps(value: object) -> str:
    """Write dataclasses, and containers of them, as JSON."""
    return json.dumps(value, default=_fields_of, separators=(",", ":"), allow_nan=False)


def load(shape: type[T], raw: object) -> T:
    """Build a dataclass from parsed JSON, checking each field against its annotation."""
    built: T = _reader(shape)(raw)  # type: ignore[arg-type]
    return built


def _fields_of(value: Any) -> dict[str, Any]:
    return {item.name: getattr(value, item.name) for item in fields(value)}


_Reader = Callable[[Any], Any]


@cache
def _reader(shape: Any) -> _Reader:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda raw: raw
    if is_dataclass(shape):
        return _record_reader(shape)
    if origin in (Union, UnionType):
        return _union_reader(arguments)
    if origin is Literal:
        return _checked(lambda raw: raw in arguments, f"one of {', '.join(map(str, arguments))}")
    if origin in (tuple, list):
        as_list, read_item = _reader(list), _reader(arguments[0])
        return lambda raw: origin(map(read_item, as_list(raw)))
    if origin is dict:
        as_dict, read_value = _reader(dict), _reader(arguments[1])
        return lambda raw: {key: read_value(value) for key, value in as_dict(raw).items()}
    if shape is float:
        return _checked(lambda raw: type(raw) in (int, float) and abs(raw) <= sys.float_info.max, "a number")
    return _checked(lambda raw: type(raw) is shape, shape.__name__)


def _checked(fits: Callable[[Any], bool], wanted: str) -> _Reader:
    def read(raw: Any) -> Any:
        if not fits(raw):
            raise ProtocolError(f"expected {wanted}")
        return raw

    return read


def _union_reader(shapes: tuple[Any, ...]) -> _Reader:
    *others, last = (_reader(shape) for shape in shapes if shape is not NoneType)

    def read(raw: Any) -> Any:
        if raw is None and NoneType in shapes:
            return None
        for reader in others:
            try:
                return reader(raw)
            except ProtocolError:
                continue
        return last(raw)

    return read


def _record_reader(shape: Any) -> _Reader:
    hints = get_type_hints(shape)
    readers = [(item, _reader(hints[item.name])) for item in fields(shape)]

    def read(raw: Any) -> Any:
        if not isinstance(raw, dict):
            raise ProtocolError("expected an object")
        values = {}
        for item, reader in readers:
            if item.name in raw:
                try:
                    values[item.name] = reader(raw[item.name])
                except ProtocolError as error:
                    raise ProtocolError(f"{item.name}: {error}") from None
            elif item.default is MISSING and item.default_factory is MISSING:
                raise ProtocolError(f"{item.name}: missing")
        return shape(**values)

    return read
