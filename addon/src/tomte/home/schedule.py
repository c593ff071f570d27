"""Steady routines laid on the calendar: when each is next expected, and which were missed."""

from collections.abc import Collection, Iterator
from datetime import timedelta

from tomte.home.findings import Finding
from tomte.home.model import Home
from tomte.home.rhythm import Routine
from tomte.home.times import HOUR, MINUTE, at_minute, clock_face, local_date
from tomte.protocol import RoutineKind

MISSED_SPREADS = 2
MISSED_GRACE = 30 * MINUTE
EARLY_COUNTS_FROM = 6 * HOUR
MISSED_MATTERS_FOR = 4 * HOUR


def occurrences(home: Home, now: float, days: range) -> Iterator[tuple[Routine, float]]:
    """Each routine with its expected time, on these days counted from today."""
    zone = home.description.zone
    today = local_date(zone, now)
    for day in (today + timedelta(days=offset) for offset in days):
        for routine in home.rhythm.routines():
            if day.weekday() in routine.weekdays:
                yield routine, at_minute(zone, day, routine.minute)


def missed(home: Home, now: float, person: str, kinds: Collection[RoutineKind]) -> Iterator[Finding]:
    """The person's own and the household's routines that are overdue. Another's own are their affair."""
    for routine, expected in occurrences(home, now, range(-1, 1)):
        if routine.kind not in kinds or routine.person not in (None, person):
            continue
        due = expected + MISSED_SPREADS * routine.spread * MINUTE + MISSED_GRACE
        seen = home.rhythm.last_seen(routine)
        if due <= now < due + MISSED_MATTERS_FOR and (seen is None or seen < expected - EARLY_COUNTS_FROM):
            device = home.description.by_id.get(routine.entity_id or "")
            about = f"{routine.kind}:{routine.entity_id or 'home'}:{person}"
            name, usually = device.name if device else "", clock_face(routine.minute)
            yield Finding("routine", about, name, expected, due, routine.entity_id, usually, person=person)
