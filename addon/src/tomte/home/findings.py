"""Look over the home and find what may deserve a word, now or soon."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tomte.home.entities import Entity, Kind
from tomte.home.model import LEFT_ACTIVE, OPENINGS, SIGNS_OF_LIFE, Home, Reading, number
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.protocol import alarm_name

FindingKind = Literal[
    "alarm",
    "open",
    "unlocked",
    "on",
    "finished",
    "unemptied",
    "battery",
    "silent",
    "suspect",
    "neuron",
    "routine",
    "seen",
]
Occasion = Literal["bedtime", "leaving"]

FRIDGE_LIMIT = 10 * MINUTE
WINDOW_LIMIT = 3 * HOUR
UNUSUAL_FACTOR = 1.5
MAX_LIMIT = 16 * HOUR
USUALLY_SHUT_SHARE = 0.05
USUALLY_SHUT_LIMIT = 30 * MINUTE
SUSPECT_SHARE = 0.8
DOUBTFUL_SHARE = 0.25  # a sensor that was called suspect is trusted again below this
SUSPECT_AFTER = DAY
SUSPECT_WINDOW_AFTER = 7 * DAY  # a window can stand open through a warm week
REVERSED_AFTER, REVERSED_SPANS = 3 * HOUR, 2  # a reversed sensor gives itself away by shutting only briefly
OCCASION_GRACE = 5 * MINUTE  # someone may be about to shut it, or to come back for it
STILL_BEFORE_LIGHTS = 30 * MINUTE  # a light or a film with someone moving about is not left on
FINISHED_MATTERS_FOR = 14 * HOUR
UNEMPTIED_MATTERS_FOR = DAY
BATTERY_STEADY_FOR = HOUR
MAX_CELL_VOLTS = 5
UNAVAILABLE_LIMIT = 6 * HOUR
SILENT_LIVED_HOURS = 36
SILENT_FACTOR = 3
SILENT_KNOWN_FOR = 7 * DAY

_SHOULD_REPORT = SIGNS_OF_LIFE | {Kind.ALARM, Kind.LOCK}
_HARMLESS = SIGNS_OF_LIFE - OPENINGS | {Kind.BED, Kind.PRESENCE}  # whatever their state
_IN_DAILY_USE = {Kind.MOTION, Kind.OCCUPANCY, Kind.OUTSIDE_DOOR, Kind.FRIDGE}


@dataclass(frozen=True, slots=True)
class Finding:
    """A state of the home that has held `since` a time, and is worth a message from `due`."""

    kind: FindingKind
    about: str  # an entity, a custom neuron or a routine
    name: str
    since: float
    due: float
    entity_id: str | None = None
    detail: str = ""  # what the sentence needs beside the name: a reading, a device class, a time of day
    usual: float | None = None  # how long it lasts on an ordinary day
    occasion: Occasion | None = None
    person: str | None = None  # the only one to be told
    unsure: bool = False  # its sensor is unavailable
    doubtful: bool = False  # its sensor reads open much of the time
    observation: str | None = None  # the remembered sighting, whose id is also its picture's
    settles_at: float | None = None  # its sensor was away, and until then may blip

    @property
    def subject(self) -> str:
        return f"{self.kind}:{self.about}"


def survey(home: Home, now: float, bedtime: float | None) -> Iterator[Finding]:
    """The home's current findings.

    `bedtime` is when the household went to bed, for as long as that is news.
    """
    long_ago = home.lived_hours - SILENT_LIVED_HOURS
    for entity_id, reading in home.readings.items():
        reports = reading.missing_since is None and reading.usual.heard_at_lived_hour >= long_ago
        if reports and not reading.active and entity_id not in home.appliances:
            continue
        entity = home.description.by_id.get(entity_id)
        if entity is None or (reports and entity.kind in _HARMLESS):
            continue
        if entity.kind in _SHOULD_REPORT and (silent := _silent(home, entity, reading, now)):
            yield silent
        if entity.kind is Kind.APPLIANCE:
            yield from _finished(home, entity, now)
        elif reading.active and (found := _active(home, entity, reading, now, bedtime)):
            yield found
    yield from _custom(home)


def alarm(entity: Entity, since: float) -> Finding:
    name = alarm_name(entity.name, entity.area)
    return Finding("alarm", entity.id, name, since, since, entity.id, entity.device_class or "")


def _active(
    home: Home, entity: Entity, reading: Reading, now: float, bedtime: float | None
) -> Finding | None:
    since = reading.since
    if entity.kind is Kind.ALARM:
        return alarm(entity, since)
    if entity.kind is Kind.BATTERY:
        return _battery(entity, reading)
    if entity.kind in OPENINGS:
        return _open(home, entity, reading, now, bedtime)
    if entity.kind in LEFT_ACTIVE and (left := _left(home, entity, reading, bedtime)):
        kind: FindingKind = "unlocked" if entity.kind is Kind.LOCK else "on"
        occasion, due = left
        unsure = reading.missing_since is not None
        return Finding(kind, entity.id, entity.name, since, due, entity.id, occasion=occasion, unsure=unsure)
    return None


def _battery(entity: Entity, reading: Reading) -> Finding | None:
    level, since = number(reading.state), reading.since
    if level is not None:
        like_volts = "." in reading.state and (level < MAX_CELL_VOLTS or level % 1 != 0)
        # Some devices report a negative level when they have no battery.
        if level < 0 or (like_volts and entity.unit is None):
            return None
    detail = "" if level is None else reading.state
    return Finding("battery", entity.id, entity.name, since, since + BATTERY_STEADY_FOR, entity.id, detail)


def _open(home: Home, entity: Entity, reading: Reading, now: float, bedtime: float | None) -> Finding | None:
    since, past = reading.since, reading.usual.before(reading.since)
    usual, share = past.longest_span, past.share(since)
    if entity.kind is Kind.DOOR and (usual is None or share > USUALLY_SHUT_SHARE):
        return None
    if _is_suspect(entity, reading, now):
        return Finding("suspect", entity.id, entity.name, since, since, entity.id)
    occasion, due = None, since + _limit(home, entity, usual, share)
    if (left := _left(home, entity, reading, bedtime)) and left[1] <= max(now, due):
        occasion, due = left
    return Finding(
        "open",
        entity.id,
        entity.name,
        since,
        due,
        entity.id,
        usual=usual,
        occasion=occasion,
        unsure=reading.missing_since is not None,
        doubtful=share >= DOUBTFUL_SHARE,
    )


def _limit(home: Home, entity: Entity, usual: float | None, share: float) -> float:
    """How long this opening may stay open."""
    if entity.kind is Kind.WINDOW:
        least, most = WINDOW_LIMIT, MAX_LIMIT
    else:
        least = FRIDGE_LIMIT if entity.kind is Kind.FRIDGE else home.description.door_minutes * MINUTE
        most = USUALLY_SHUT_LIMIT if share <= USUALLY_SHUT_SHARE else MAX_LIMIT
    return max(least, min(most, UNUSUAL_FACTOR * (usual or 0)))


def _is_suspect(entity: Entity, reading: Reading, now: float) -> bool:
    if entity.kind is Kind.WINDOW:
        after = SUSPECT_WINDOW_AFTER
    else:
        after = REVERSED_AFTER if len(reading.usual.spans) >= REVERSED_SPANS else SUSPECT_AFTER
    return (
        now - reading.usual.first_seen >= after
        and reading.usual.before(reading.since).share(now) >= SUSPECT_SHARE
    )


def _left(
    home: Home, entity: Entity, reading: Reading, bedtime: float | None
) -> tuple[Occasion, float] | None:
    """When being left like this becomes worth a word, because everyone is out or in bed."""
    occasion: Occasion
    if home.empty_since is not None:
        occasion, began = "leaving", home.empty_since
        like_it = [left + OCCASION_GRACE for left in home.departures if left < began]
    elif bedtime is not None:
        occasion, began = "bedtime", bedtime
        like_it = [bedtime + HOUR - day * DAY for day in range(1, reading.usual.days_known(bedtime) + 1)]
    else:
        return None
    if reading.since > began:
        return None
    usually = reading.usual.usually_active(like_it, reading.since)
    if usually:
        return None
    due = max(began if occasion == "bedtime" else began + OCCASION_GRACE, reading.since + OCCASION_GRACE)
    if entity.kind in (Kind.LIGHT, Kind.MEDIA):
        if occasion == "leaving":
            return None if (home.last_life or 0) > due else (occasion, due)
        if usually is None or home.last_life is None:
            return None
        due = max(due, home.last_life) + STILL_BEFORE_LIGHTS
    return (occasion, due)


def _finished(home: Home, entity: Entity, now: float) -> Iterator[Finding]:
    machine = home.appliances.get(entity.id)
    if machine is None or not (verdict := machine.finished(now)) or not verdict.is_news:
        return
    if machine.door.opened_at is None and now < verdict.at + FINISHED_MATTERS_FOR:
        yield Finding("finished", entity.id, entity.name, verdict.ended, verdict.at, entity.id)
    # Clean dishes come to no harm.
    if machine.sort != "dishwasher" and now < verdict.at + UNEMPTIED_MATTERS_FOR:
        due = verdict.at + machine.door.left_after
        if now >= due and (sign := machine.sign_of_a_load(now)):
            yield Finding("unemptied", entity.id, entity.name, verdict.ended, due, entity.id, sign)


def _silent(home: Home, entity: Entity, reading: Reading, now: float) -> Finding | None:
    if (since := reading.missing_since) is not None:
        return Finding(
            "silent", entity.id, entity.name, since, since + UNAVAILABLE_LIMIT, entity.id, "unavailable"
        )
    usual = reading.usual
    silence = home.lived_hours - usual.heard_at_lived_hour
    if (
        silence > SILENT_LIVED_HOURS
        and entity.kind in _IN_DAILY_USE
        and silence > SILENT_FACTOR * usual.longest_silence
        and 0 < usual.longest_silence < SILENT_LIVED_HOURS
        and reading.since - usual.first_seen >= SILENT_KNOWN_FOR
        and not (reading.active and entity.kind in OPENINGS)
    ):
        return Finding("silent", entity.id, entity.name, reading.since, now, entity.id)
    return None


def _custom(home: Home) -> Iterator[Finding]:
    for neuron in home.description.neurons:
        since, reading = home.neurons_true_since.get(neuron.id), home.readings.get(neuron.entity_id)
        entity = home.description.by_id.get(neuron.entity_id)
        if since is not None and reading and entity and neuron.rate > 0:
            due = since + neuron.threshold / neuron.rate * HOUR
            shown = f"{entity.name}: {reading.state} {entity.unit or ''}".strip()
            unsure = reading.missing_since is not None
            yield Finding("neuron", neuron.id, neuron.name, since, due, entity.id, shown, unsure=unsure)
