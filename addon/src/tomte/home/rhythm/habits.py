"""Gather the times of nights, outings and uses of devices, and find the routines in them."""

from collections.abc import Collection, Iterable

import numpy as np

from tomte.home.rhythm.activity import absences, believe, first_trust
from tomte.home.rhythm.clock import DAY_MINUTES, SLOT_SECONDS, wall_minute
from tomte.home.rhythm.pattern import Pattern, Span
from tomte.home.rhythm.record import Observations
from tomte.home.rhythm.routines import Routine, steady_routines
from tomte.home.rhythm.sleep import Sleep
from tomte.home.rhythm.timeline import Slots

MAX_DEVICES = 40  # searched, the most used first
MAX_DEVICE_ROUTINES = 12  # stated, the steadiest first
MAX_OUTING_MINUTES = 18 * 60


def find_routines(
    record: Observations, sleep: Sleep | None, since: float, until: float
) -> tuple[Routine, ...]:
    slots = record.timeline.between(int(since // SLOT_SECONDS), int(until // SLOT_SECONDS))
    if not len(slots.minutes):
        return ()
    trust = sleep.trust if sleep else first_trust(slots)
    whole_days = set(range(slots.minutes[0] // DAY_MINUTES + 1, slots.minutes[-1] // DAY_MINUTES))
    stirred = (slots.moved > 0) @ trust.steady & ~slots.blind
    # Days of travel and gaps in the record do not count against a routine.
    lived_days = whole_days & set(np.unique(slots.minutes[stirred] // DAY_MINUTES).tolist())
    routines: list[Routine] = []
    for name, person in record.people.items():
        if name is not None:
            routines += _of_nights(person.pattern(), name)
            outings = [_wall(record, span) for span in person.absences.finished(since, until)]
            routines += _of_outings(outings, lived_days or whole_days, name)
    if sleep and not any(routine.kind in ("bedtime", "waking") for routine in routines):
        routines += [r for r in _of_nights(sleep.pattern, None) if sleep.sees_bedtime or r.kind != "bedtime"]
    if not any(person.tracked for person in record.people.values()):
        outings = [_wall(record, span) for span in door_absences(record, slots, sleep) if span[1] < until]
        routines += _of_outings(outings, lived_days, None)
    return (*routines, *_of_devices(record, lived_days, since, until))


def door_absences(record: Observations, slots: Slots, sleep: Sleep | None) -> list[Span]:
    """In epoch seconds. One that still lasts ends with the slots."""
    if not slots.moved.any():
        return []
    rows = absences(believe(slots, sleep.trust if sleep else first_trust(slots)), record.channels)
    return [((slots.first + left) * SLOT_SECONDS, (slots.first + back) * SLOT_SECONDS) for left, back in rows]


def _wall(record: Observations, span: Span) -> Span:
    return wall_minute(record.zone, span[0]), wall_minute(record.zone, span[1])


def _of_nights(pattern: Pattern | None, person: str | None) -> list[Routine]:
    if pattern is None:
        return []
    bedtimes, wakings = zip(*pattern.nights.values(), strict=True)
    return steady_routines("waking", wakings, (), person) + steady_routines("bedtime", bedtimes, (), person)


def _of_outings(outings: Iterable[Span], days: set[int], person: str | None) -> list[Routine]:
    """Each day's longest outing is the one that may be a routine."""
    longest: dict[int, Span] = {}
    for left, back in sorted(outings, key=lambda span: span[1] - span[0]):
        if back - left <= MAX_OUTING_MINUTES:
            longest[int(left // DAY_MINUTES)] = (left, back)
        else:
            days = days - set(range(int(left // DAY_MINUTES), int(back // DAY_MINUTES) + 1))
    leavings, returns = ([span[side] for span in sorted(longest.values())] for side in (0, 1))
    return steady_routines("leaving", leavings, days, person) + steady_routines(
        "returning", returns, days, person
    )


def _of_devices(record: Observations, days: Collection[int], since: float, until: float) -> list[Routine]:
    uses = {entity: [t for t in times if since <= t < until] for entity, times in record.uses.items()}
    routines: list[Routine] = []
    for entity in sorted(uses, key=lambda entity: (-len(uses[entity]), entity))[:MAX_DEVICES]:
        minutes = [wall_minute(record.zone, time) for time in uses[entity]]
        routines += steady_routines("device", minutes, days, entity_id=entity)
    return sorted(routines, key=lambda routine: (-len(routine.weekdays), routine.spread))[
        :MAX_DEVICE_ROUTINES
    ]
