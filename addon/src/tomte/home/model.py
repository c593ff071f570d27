"""The home as Tomte knows it. All of it follows from the description and the changes, so none is stored."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from zoneinfo import ZoneInfo

from tomte.home.appliance import Appliance, Part, parts_of
from tomte.home.entities import UNKNOWN_STATES, Entity, Kind
from tomte.home.mending import since_mending
from tomte.home.observations.daybook import Daybook, is_meter
from tomte.home.rhythm import Rhythm
from tomte.home.sun import Place
from tomte.home.times import HOUR
from tomte.home.units import watts
from tomte.home.usual import Usual
from tomte.language import mentions
from tomte.protocol import Change, CustomNeuron, Satellite, Window

BATTERY_LOW_PERCENT = 15
BATTERY_REPLACED_PERCENT = 30
DEPARTURES_KEPT = 20

OPENINGS = frozenset({Kind.OUTSIDE_DOOR, Kind.DOOR, Kind.WINDOW, Kind.FRIDGE})
LEFT_ACTIVE = OPENINGS | {Kind.LOCK, Kind.LIGHT, Kind.MEDIA, Kind.HOT}
SIGNS_OF_LIFE = OPENINGS | {Kind.CONTACT, Kind.MOTION, Kind.OCCUPANCY, Kind.USE}
_NO_RHYTHM = frozenset({Kind.ALARM, Kind.APPLIANCE, Kind.BATTERY})


@dataclass(frozen=True)
class Description:
    """What the home consists of. `people` are Tomte ids."""

    zone: ZoneInfo
    language: str
    entities: tuple[Entity, ...]
    people: tuple[str, ...]
    residents: int
    neurons: tuple[CustomNeuron, ...]
    fixed_quiet: Window
    door_minutes: float
    satellites: tuple[Satellite, ...] = ()
    place: Place | None = None

    @cached_property
    def by_id(self) -> dict[str, Entity]:
        return {entity.id: entity for entity in self.entities}

    @cached_property
    def machine_parts(self) -> dict[str, Part]:
        return parts_of(self.entities)

    @cached_property
    def presence(self) -> tuple[Entity, ...]:
        return tuple(entity for entity in self.entities if entity.kind is Kind.PRESENCE)

    @cached_property
    def windows(self) -> tuple[Entity, ...]:
        return tuple(entity for entity in self.entities if entity.kind is Kind.WINDOW)

    @cached_property
    def heaters(self) -> tuple[Entity, ...]:
        """The relays and sensors that show the heating to be on. A thermostat's state is only its mode."""
        named = (e for e in self.entities if e.id.startswith(("switch.", "binary_sensor.")))
        named = (
            e for e in named if e.kind in (Kind.USE, Kind.HOT, Kind.OTHER) and mentions(e.name, "heating")
        )
        return tuple(e for e in named if not (mentions(e.name, "not_heating") or mentions(e.name, "setting")))


@dataclass(slots=True)
class Reading:
    """An entity's last known state. It outlasts a spell of being unavailable, such as a restart."""

    state: str
    active: bool
    since: float  # when `active` last changed
    usual: Usual
    missing_since: float | None = None


def number(state: str) -> float | None:
    try:
        value = float(state)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class Home:
    """The home's model: each entity's state, what is usual, and the household's rhythm."""

    def __init__(self, description: Description, past: Iterable[Change] = ()) -> None:
        self.description = description
        self.readings: dict[str, Reading] = {}
        self.appliances: dict[str, Appliance] = {}
        self.neurons_true_since: dict[str, float] = {}
        self.empty_since: float | None = None
        self.departures: deque[float] = deque(maxlen=DEPARTURES_KEPT)
        self.last_life: float | None = None
        self.lived_hours = 0  # clock hours that had a sign of life
        sensed = [entity for entity in description.entities if _has_rhythm(entity)]
        self.rhythm = Rhythm(description.zone, sensed, description.people, description.residents)
        self.daybook = Daybook(description.zone, description.residents)
        self._sensed = {entity.id: entity for entity in sensed}
        self._clock = -math.inf
        for change in past:
            self.apply(change)

    def apply(self, change: Change) -> bool:
        """Take in a change, and say whether it was news."""
        entity = self.description.by_id.get(change.entity_id)
        if entity is None:
            return False
        reading = self.readings.get(entity.id)
        if change.state in UNKNOWN_STATES:
            if reading is None or reading.missing_since is not None:
                return False
            reading.missing_since = change.time
            self._sense(entity, None, change)
            self.daybook.write(entity, None, change)
            self._follow_machine(entity, change)
            return True
        if reading and reading.state == change.state and reading.missing_since is None:
            return False
        active = _is_active(entity, change.state, reading)
        if reading is None:
            reading = Reading(change.state, active, change.time, Usual(change.time, self.lived_hours))
            self.readings[entity.id] = reading
        elif active != reading.active:
            self._turn(entity, reading, change)
        reading.state, reading.missing_since = change.state, None
        self._sense(entity, active, change)
        self.daybook.write(entity, active, change, number(change.state) if is_meter(entity) else None)
        self._follow(entity, change)
        return True

    def advance(self, now: float) -> None:
        self._clock = max(self._clock, now)
        self.rhythm.advance(self._clock)

    def is_home(self, person: str) -> bool | None:
        """None when nothing tracks this person."""
        own = (self.readings.get(e.id) for e in self.description.presence if e.person == person)
        return next((reading.active for reading in own if reading and reading.missing_since is None), None)

    def _turn(self, entity: Entity, reading: Reading, change: Change) -> None:
        if reading.active and entity.kind in LEFT_ACTIVE:
            reading.usual.add_span(reading.since, change.time)
        elif entity.kind in OPENINGS:
            reading.usual = since_mending(reading.usual, change.time)
        reading.active, reading.since = not reading.active, change.time
        if entity.kind in SIGNS_OF_LIFE and change.cause != "automation" and reading.missing_since is None:
            if self.last_life is None or change.time // HOUR != self.last_life // HOUR:
                self.lived_hours += 1
            self.last_life = change.time
            reading.usual.hear(self.lived_hours)

    def _sense(self, entity: Entity, active: bool | None, change: Change) -> None:
        if sensed := self._sensed.get(entity.id):
            self._clock = max(self._clock, change.time)
            self.rhythm.observe(sensed, active, self._clock, change.cause)

    def _follow_machine(self, entity: Entity, change: Change) -> None:
        if (part := self.description.machine_parts.get(entity.id)) is None:
            return
        if (machine := self.appliances.get(part.power)) is None:
            machine = self.appliances[part.power] = Appliance(part.sort)
        is_on = None if change.state in UNKNOWN_STATES else entity.is_active(change.state)
        if part.role == "power":
            power = number(change.state)
            machine.read(None if power is None else watts(power, entity.unit), change.time)
        elif part.role == "door":
            machine.see_door(is_open=is_on, time=change.time)
        elif is_on is not None:
            machine.switch(on=is_on, time=change.time)

    def _follow(self, entity: Entity, change: Change) -> None:
        if entity.id in self.description.machine_parts:
            self._follow_machine(entity, change)
        elif entity.kind is Kind.PRESENCE:
            everyone = [self.readings.get(person.id) for person in self.description.presence]
            if not all(reading and not reading.active for reading in everyone):
                self.empty_since = None
            elif self.empty_since is None:
                self.empty_since = change.time
                self.departures.append(change.time)
        for neuron in self.description.neurons:
            if neuron.entity_id != entity.id:
                continue
            if holds(change.state, neuron.comparison, neuron.value):
                self.neurons_true_since.setdefault(neuron.id, change.time)
            else:
                self.neurons_true_since.pop(neuron.id, None)


def _has_rhythm(entity: Entity) -> bool:
    if entity.kind is Kind.OTHER:
        return entity.id.startswith(("switch.", "fan.", "cover."))
    return entity.kind not in _NO_RHYTHM


def _is_active(entity: Entity, state: str, before: Reading | None) -> bool:
    if entity.kind is Kind.BATTERY:
        percent = number(state)
        if percent is None:
            return state in ("on", "low")
        return (
            percent < BATTERY_REPLACED_PERCENT if before and before.active else percent <= BATTERY_LOW_PERCENT
        )
    return entity.is_active(state)


def holds(state: str, comparison: str, wanted: str) -> bool:
    value, limit = number(state), number(wanted)
    if comparison in ("is", "is_not"):
        same = state.casefold() == wanted.casefold() or (value is not None and value == limit)
        return same == (comparison == "is")
    if value is None or limit is None:
        return False
    return value > limit if comparison == "above" else value < limit
