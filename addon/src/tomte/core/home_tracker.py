"""Keep the model of the home up to date from snapshots and changes, and keep the history it is built from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from tomte.errors import TomteError
from tomte.home.entities import Entity, Kind, classify
from tomte.home.model import Description, Home, number
from tomte.home.sun import Place
from tomte.home.times import MINUTE
from tomte.mind import attention, blips, concerns, naming
from tomte.mind.moment import Moment
from tomte.mind.people import residents
from tomte.mind.state import Mind, Naming
from tomte.protocol import Change, Household, Snapshot

NUMBER_KEPT_EVERY = 5 * MINUTE
SET_BACK_FROM = 5 * MINUTE  # a smaller step of the clock moves no quiet hours that matter
MAX_UNSAVED = 200_000  # changes; only a full disk gets here
_GAUGES = frozenset({Kind.BATTERY, Kind.OTHER})


@dataclass(frozen=True)
class Learn:
    """A background job that builds a home from the history up to this time. It returns as `Learned`."""

    description: Description
    until: float


@dataclass(frozen=True)
class Learned:
    """The result of a `Learn`."""

    home: Home


def time_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise TomteError("time_zone", name=repr(name)) from error


def describe(mind: Mind, snapshot: Snapshot) -> Description:
    household = snapshot.household
    ids = {person.address: person.id for person in mind.people.values() if person.address}
    infos = (
        replace(info, name=naming.called(mind.names, info.entity_id, info.name)) for info in snapshot.entities
    )
    entities = [classify(info, ids.get(info.person or "")) for info in infos]
    latitude, longitude = household.latitude, household.longitude
    people = tuple(person.id for person in residents(mind))
    return Description(
        zone=time_zone(household.time_zone),
        language=household.language,
        entities=tuple(sorted(entities, key=lambda entity: entity.id)),
        people=people,
        residents=max(1, len(people)),
        neurons=household.neurons,
        fixed_quiet=household.fixed_quiet,
        door_minutes=household.door_minutes,
        satellites=household.satellites,
        place=None if latitude is None or longitude is None else Place(latitude, longitude),
    )


class HomeTracker:
    """Tracks the home's state, and the changes that are not yet in the store."""

    def __init__(self) -> None:
        self.home = Home(describe(Mind(0, 0), Snapshot(household=Household(), entities=(), states=())))
        self.learned = False
        self._outdated = self._ahead = False
        self._latest = 0.0
        self._snapshot: Snapshot | None = None
        self._names: dict[str, Naming] = {}
        self._while_learning: list[Change] | None = None
        self.unsaved: dict[tuple[str, float], Change] = {}

    def see(self, mind: Mind, snapshot: Snapshot, now: float) -> None:
        self._snapshot, self._names = snapshot, dict(mind.names)
        self.redescribe(describe(mind, snapshot), now)

    def follow_names(self, mind: Mind, now: float) -> None:
        """A name that people give or take back counts like one given in Home Assistant."""
        if self._snapshot and self._names != mind.names:
            self.see(mind, self._snapshot, now)

    def redescribe(self, description: Description, now: float) -> None:
        """Use the new entities at once, since one may be an alarm, and learn their past in the background."""
        for entity in self.home.description.entities:
            if entity.id not in description.by_id:  # or, if it came back, it would seem to have lain still
                self.keep(Change(entity.id, "unavailable", now))
        if description != self.home.description or not self.learned:
            self.home.description, self._outdated = description, True

    def follow_clock(self, now: float) -> None:
        """A home's time only moves forward, so after the clock is set back it would take night for day."""
        if now < self._latest - SET_BACK_FROM:
            self.learned, self._outdated, self._ahead, self._latest = False, True, True, now
        self._latest = max(self._latest, now)

    def feel(self, m: Moment, changes: Iterable[Change], *, live: bool) -> bool:
        """Take in changes, sound any alarm, and say whether there was news."""
        news = 0
        for reported in changes:
            entity = self.home.description.by_id.get(reported.entity_id)
            if entity is None:
                continue
            change = reported if reported.time <= m.now else replace(reported, time=m.now)
            alarmed = change.state == "on" and entity.kind is Kind.ALARM and not self._was_on(m, entity)
            blips.notice(m, entity, change, live=live)
            # A snapshot shows what happened out of sight, at some time; it is no sign of life now.
            if self.home.apply(change if live else replace(change, cause="automation")):
                news += 1
                self.keep(change)
                if self._while_learning is not None:
                    self._while_learning.append(change)
            if alarmed:
                concerns.sound_alarm(m, entity, reported)
        if live:
            attention.count_changes(m, news)
        return news > 0

    def keep(self, change: Change) -> None:
        """Add to the history. Of a gauge, one value in five minutes is enough; an appliance needs all."""
        entity = self.home.description.by_id.get(change.entity_id)
        if entity is not None and len(self.unsaved) < MAX_UNSAVED:
            gauge = entity.kind in _GAUGES and number(change.state) is not None
            self.unsaved[entity.id, change.time // NUMBER_KEPT_EVERY if gauge else change.time] = change

    def history_grew(self) -> None:
        self._outdated = True

    @property
    def should_learn(self) -> bool:
        return self._outdated and self._while_learning is None

    def start_learning(self, now: float) -> Learn:
        self._outdated, self._ahead, self._while_learning = False, False, []
        return Learn(self.home.description, now)

    def adopt(self, home: Home, now: float) -> None:
        """Take the home that was built in the background, and bring it up to the present."""
        home.description = self.home.description
        for change in [*(self._while_learning or ()), *self._present()]:
            home.apply(change if change.time <= now else replace(change, time=now))
        self.home, self.learned, self._while_learning = home, not self._ahead, None

    def _present(self) -> Iterator[Change]:
        for entity_id, reading in self.home.readings.items():
            if reading.missing_since is None:
                yield Change(entity_id, reading.state, reading.since, "automation")
            else:
                yield Change(entity_id, "unavailable", reading.missing_since)

    def _was_on(self, m: Moment, alarm: Entity) -> bool:
        reading = self.home.readings.get(alarm.id)
        return reading.active if reading else f"alarm:{alarm.id}" in m.mind.concerns
