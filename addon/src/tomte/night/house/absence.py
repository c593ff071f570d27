"""The days on which a resident was away, as for observations: from midnight, and hardly at home."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from itertools import pairwise

from tomte.home.entities import UNKNOWN_STATES, Entity
from tomte.home.observations.past import HOME_FOR
from tomte.home.times import at_minute
from tomte.night.house.calendar import Calendar, overlap
from tomte.night.house.measuring import spells
from tomte.protocol import Change


def days_with_someone_away(
    trackers: Sequence[Entity], changes: Mapping[str, Sequence[Change]], calendar: Calendar
) -> set[int]:
    """By their numbers in the calendar. A tracker that has never had a state shows no absence."""
    midnights = [at_minute(calendar.zone, day, 0) for day in calendar.dates]
    last_ends = at_minute(calendar.zone, calendar.dates[-1] + timedelta(days=1), 0)
    days = list(pairwise([*midnights, min(calendar.until, last_ends)]))
    away = defaultdict[str | None, list[set[int]]](list)
    for tracker in trackers:
        own = [change for change in changes.get(tracker.id, ()) if change.state not in UNKNOWN_STATES]
        if own:
            at_home = [(midnights[0], own[0].time), *spells(tracker.is_active, own, calendar.until)]
            away[tracker.person].append(
                {
                    number
                    for number, (start, end) in enumerate(days)
                    if overlap(at_home, start, end) < HOME_FOR
                }
            )
    return {number for by_tracker in away.values() for number in set.intersection(*by_tracker)}
