"""How much a thing was used on each day, from its changes of state."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tomte.home.entities import UNKNOWN_STATES
from tomte.home.times import MINUTE
from tomte.night.house.calendar import Calendar, Span, overlap
from tomte.night.house.things import IN_SECONDS, Measure, Thing
from tomte.protocol import Change

MAX_UNKNOWN = 30 * MINUTE  # of a day that still counts as known
# What starts again within this is the same occasion: a second press of the bell, or a thermostat's cycle.
SAME_OCCASION: dict[Measure, float] = {"rang": 2 * MINUTE, "used": 10 * MINUTE}


@dataclass
class Use:
    """One thing's day. Unless it `is_known` throughout, `amount` is only what was seen."""

    amount: float = 0
    longest: Span | None = None  # of the spells that began and ended in it
    unavailable: float = 0
    is_known: bool = False

    @property
    def longest_seconds(self) -> float:
        return self.longest[1] - self.longest[0] if self.longest else 0


def daily_use(thing: Thing, changes: Sequence[Change], calendar: Calendar) -> list[Use]:
    """One for each day of the calendar."""
    edges, outages = calendar.edges, list(_outages(changes, calendar.until))
    days = [Use() for _ in calendar.dates]
    for number, use in enumerate(days):
        use.unavailable = overlap(outages, edges[number], edges[number + 1])
        was_there = bool(changes) and changes[0].time <= edges[number]
        use.is_known = was_there and use.unavailable < MAX_UNKNOWN and not calendar.blind(number)
    ended = -math.inf
    for start, end in _spells(thing, changes, calendar.until):
        first, last = (min(bisect_right(edges, time), len(days)) - 1 for time in (start, end))
        if thing.measure in IN_SECONDS:
            for number in range(max(first, 0), last + 1):
                days[number].amount += overlap([(start, end)], edges[number], edges[number + 1])
        elif first >= 0 and start > changes[0].time and start - ended >= SAME_OCCASION.get(thing.measure, 0):
            days[first].amount += 1
        if first == last >= 0 and end < calendar.until and end - start > days[first].longest_seconds:
            days[first].longest = (start, end)
        ended = end
    return days


def _spells(thing: Thing, changes: Sequence[Change], until: float) -> Iterator[Span]:
    """A thing that is unavailable is taken to stay as it was, as it does through a restart."""
    since = None
    for change in changes:
        if change.state in UNKNOWN_STATES:
            continue
        if thing.is_active(change.state):
            since = change.time if since is None else since
        elif since is not None:
            yield since, change.time
            since = None
    if since is not None:
        yield since, until


def _outages(changes: Sequence[Change], until: float) -> Iterator[Span]:
    for number, change in enumerate(changes, 1):
        if change.state in UNKNOWN_STATES:
            yield change.time, changes[number].time if number < len(changes) else until
