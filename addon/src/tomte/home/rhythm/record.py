"""Everything that has been observed, in the bounded forms that learning needs."""

from collections import deque
from collections.abc import Sequence
from zoneinfo import ZoneInfo

from tomte.home.entities import Entity, Kind
from tomte.home.rhythm.channels import pool
from tomte.home.rhythm.clock import MEMORY_DAYS
from tomte.home.rhythm.intake import Source
from tomte.home.rhythm.person import SIGN_KINDS, PersonSensors, Sign
from tomte.home.rhythm.timeline import Timeline
from tomte.language import mentions
from tomte.protocol import Cause

_DEVICE_KINDS = frozenset({Kind.MEDIA, Kind.HOT, Kind.LIGHT, Kind.OTHER})
# A device that comes on again sooner than this is still in the same use.
NEW_USE_SECONDS = 2 * 3600
_MAX_USES = 12 * (MEMORY_DAYS + 2)


class Observations:
    """The observed activity of the home and of each person.

    `people` has one entry more, None, for the beds that are nobody's in particular.
    """

    def __init__(
        self, zone: ZoneInfo, entities: Sequence[Entity], people: Sequence[str], residents: int
    ) -> None:
        self.zone = zone
        self.channels = pool(entities)
        self.timeline = Timeline(zone, self.channels)
        self.people: dict[str | None, PersonSensors] = {person: PersonSensors() for person in (*people, None)}
        self.unlisted = max(0, max(1, residents) - len(people))
        self.uses: dict[str, deque[float]] = {}
        self.last_used: dict[str, float] = {}
        self._sources = {e.id: Source(e) for e in entities if e.id in self.channels.of_entity}
        self._devices = {e.id for e in entities if _is_device(e)}
        self._states: dict[str, bool] = {}
        self._signs: dict[str, Sign] = {}
        self._trackers: dict[str, PersonSensors] = {}
        self.residents = self.at_home = len(people) + self.unlisted
        self.alone_since = float("-inf")  # matters while at most one person is at home
        for entity in entities:
            owner = self.people.get(entity.person)
            if owner and entity.kind in SIGN_KINDS and (entity.person or entity.kind is Kind.BED):
                # Phones charge by day too, and a bed that is nobody's may double as a sofa.
                at_any_hour = entity.kind is not Kind.CHARGING and entity.person is not None
                self._signs[entity.id] = Sign(entity.kind, at_any_hour)
                owner.signs.append(self._signs[entity.id])
            elif owner and entity.person and entity.kind is Kind.PRESENCE and not owner.tracked:
                self._trackers[entity.id], owner.tracked = owner, True

    def observe(self, entity_id: str, active: bool | None, time: float, cause: Cause) -> None:
        self.timeline.advance(time)
        if source := self._sources.get(entity_id):
            self._sense(source, active, time, cause)
        elif sign := self._signs.get(entity_id):
            sign.spells.note(active, time)
        elif person := self._trackers.get(entity_id):
            self._track(person, active, time)
        self.timeline.blind = not self._states or not self.at_home

    def _track(self, person: PersonSensors, home: bool | None, time: float) -> None:
        person.absences.note(None if home is None else not home, time)
        before = self.at_home
        self.at_home = self.residents - sum(other.absences.on for other in self._trackers.values())
        self.timeline.occupied = any(p.absences.known and not p.absences.on for p in self._trackers.values())
        if before > 1 >= self.at_home:
            self.alone_since = time

    def _sense(self, source: Source, active: bool | None, time: float, cause: Cause) -> None:
        entity = source.entity
        before = self._states.pop(entity.id, None)
        if active is not None:
            self._states[entity.id] = active
        if active == before:
            return
        if active is None or before is None:
            self.timeline.switch(entity.id, time, on=bool(active))
            return
        mechanical = source.chatters(time) | source.is_clockwork(self.zone, time, active=active)
        # What a person does through HA may come from afar, unless nobody is out.
        by_hand = (
            self.at_home == self.residents if cause == "person" else cause == "device" and not mechanical
        )
        self.timeline.switch(entity.id, time, on=active and by_hand)
        # A motion sensor goes off by its own timer, often after the front door has closed.
        if by_hand and (active or entity.kind is not Kind.MOTION):
            self.timeline.move(entity.id)
        if by_hand and active and entity.id in self._devices:
            if time - self.last_used.get(entity.id, float("-inf")) > NEW_USE_SECONDS:
                self.uses.setdefault(entity.id, deque(maxlen=_MAX_USES)).append(time)
            self.last_used[entity.id] = time


def _is_device(entity: Entity) -> bool:
    """Whether its use may be stated as a routine. A flush or a shower has no place in a shared calendar."""
    if entity.kind is Kind.USE:
        return not mentions(f"{entity.area or ''} {entity.name}", "inside")
    return entity.kind in _DEVICE_KINDS
