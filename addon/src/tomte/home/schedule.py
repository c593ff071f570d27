"""Steady routines laid on the calendar: when each is next expected, and which were missed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from tomte.home.entities import Kind
from tomte.home.findings import Finding
from tomte.home.model import SIGNS_OF_LIFE, Home
from tomte.home.rhythm import Routine
from tomte.home.times import HOUR, MINUTE, at_minute, clock_face, local_date
from tomte.protocol import RoutineKind

MISSED_SPREADS = 2
MISSED_GRACE = 30 * MINUTE
EARLY_COUNTS_FROM = 6 * HOUR
MISSED_MATTERS_FOR = 4 * HOUR
OUT_FOR_THE_NIGHT = 11 * HOUR  # before the usual waking, if an outside door was the last thing to stir
LEAVING_TAKES = 5 * MINUTE
# A lamp can have a morning and an evening routine, and a correction is about one of them.
SAME_USE_MINUTES = 120


@dataclass(frozen=True)
class Correction:
    """Someone has moved a learned routine to another `minute` or, with none, dismissed it. It is stored."""

    kind: RoutineKind
    weekdays: tuple[int, ...]
    learned: int
    spread: int
    person: str | None = None
    entity_id: str | None = None
    minute: int | None = None

    @property
    def original(self) -> Routine:
        weekdays = frozenset(self.weekdays)
        return Routine(self.kind, weekdays, self.learned, self.spread, self.person, self.entity_id)

    def covers(self, routine: Routine) -> bool:
        """Each day's learning finds the routine afresh, a little earlier or later."""
        same = (self.kind, self.person, self.entity_id) == (routine.kind, routine.person, routine.entity_id)
        return same and (self.kind != "device" or abs(routine.minute - self.learned) <= SAME_USE_MINUTES)

    def applies_to(self, home: Home) -> bool:
        known = home.description
        return self.person in (None, *known.people) and (not self.entity_id or self.entity_id in known.by_id)


def uncorrected(home: Home, corrections: Sequence[Correction]) -> Iterator[Routine]:
    """The learned routines, on those of their days about which nobody has said otherwise."""
    for routine in home.rhythm.routines():
        taken = {day for each in corrections if each.covers(routine) for day in each.weekdays}
        if weekdays := routine.weekdays - taken:
            yield replace(routine, weekdays=weekdays)


def occurrences(
    home: Home, now: float, days: range, corrections: Sequence[Correction] = ()
) -> Iterator[tuple[Routine, float]]:
    """Each routine with its expected time, on these days counted from today."""
    routines = list(uncorrected(home, corrections))
    routines += [
        replace(each.original, minute=each.minute)
        for each in corrections
        if each.minute is not None and each.applies_to(home)
    ]
    zone = home.description.zone
    today = local_date(zone, now)
    for day in (today + timedelta(days=offset) for offset in days):
        for routine in routines:
            if day.weekday() in routine.weekdays:
                yield routine, at_minute(zone, day, routine.minute)


def missed(
    home: Home,
    now: float,
    person: str,
    kinds: Collection[RoutineKind],
    corrections: Sequence[Correction] = (),
    *,
    of_house: bool = True,
) -> Iterator[Finding]:
    """The person's own and the household's routines that are overdue. Another's own are their affair."""
    for routine, expected in occurrences(home, now, range(-1, 1), corrections):
        if routine.kind not in kinds or routine.person not in (None, person):
            continue
        if not (of_house or routine.person or routine.entity_id):
            continue
        due = expected + MISSED_SPREADS * routine.spread * MINUTE + MISSED_GRACE
        seen = home.rhythm.last_seen(routine)
        if due <= now < due + MISSED_MATTERS_FOR and (seen is None or seen < expected - EARLY_COUNTS_FROM):
            if routine.kind == "waking" and _is_out_of_sight(home, routine, expected):
                continue
            device = home.description.by_id.get(routine.entity_id or "")
            about = f"{routine.kind}:{routine.entity_id or 'home'}:{person}"
            name, usually = device.name if device else "", clock_face(routine.minute)
            yield Finding("routine", about, name, expected, due, routine.entity_id, usually, person=person)


def _is_out_of_sight(home: Home, routine: Routine, expected: float) -> bool:
    """Whether nobody could have been seen to get up: they are away, or every sensor is."""
    if routine.person:
        return home.is_home(routine.person) is False
    sensors = [e for e in home.description.entities if e.kind in SIGNS_OF_LIFE and e.id in home.readings]
    everyone_out = all(home.is_home(person) is False for person in home.description.people)
    if everyone_out or all(home.readings[e.id].missing_since is not None for e in sensors):
        return True
    last = home.last_life or 0.0
    doors = (home.readings[e.id].since for e in sensors if e.kind is Kind.OUTSIDE_DOOR)
    return last < expected - OUT_FOR_THE_NIGHT and any(last - LEAVING_TAKES <= since for since in doors)
