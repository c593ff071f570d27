"""An entity's past as a line of states, with the gaps in it."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter
from typing import Generic, TypeVar

from tomte.home.appliance import WORKING_WATTS, Appliance, Sort
from tomte.home.times import MINUTE

ONE_USE_WITHIN = 5 * MINUTE

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Timeline(Generic[T]):
    """Each value holds from its time until the next. None, and all before the first, is not known."""

    rows: Sequence[tuple[float, T | None]]

    def mapped(self, convert: Callable[[T], U | None]) -> "Timeline[U]":
        return Timeline([(time, None if value is None else convert(value)) for time, value in self.rows])

    def at(self, time: float) -> T | None:
        place = bisect_right(self.rows, time, key=itemgetter(0))
        return self.rows[place - 1][1] if place else None

    def spans(self, start: float, end: float) -> Iterator[tuple[float, float, T | None]]:
        """They cover all of the time from `start` to `end`."""
        inside = [row for row in self.rows if start < row[0] <= end]
        for (first, value), (last, _) in pairwise([(start, self.at(start)), *inside, (end, None)]):
            yield first, last, value

    def turns(self, to: T, start: float, end: float) -> list[float]:
        """When it took this value after another. Coming back from a gap unchanged is no turn."""
        known = ((time, value) for time, value in self.rows if value is not None)
        return [
            time
            for (_, before), (time, value) in pairwise(known)
            if value == to != before and start <= time <= end
        ]

    def gaps(self, start: float, end: float) -> list[tuple[float, float]]:
        return joined_gaps([(first, last) for first, last, value in self.spans(start, end) if value is None])


def joined_gaps(gaps: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    whole: list[tuple[float, float]] = []
    for first, last in sorted(gaps):
        if whole and first <= whole[-1][1]:
            whole[-1] = whole[-1][0], max(last, whole[-1][1])
        elif last > first:
            whole.append((first, last))
    return whole


def programmes(power: Timeline[float], now: float, sort: Sort | None, *, goes_on: bool) -> Timeline[str]:
    """When something was "on" and "off", by its watts. A pause in a programme is no end of it.

    `sort` is None for what is no washer, dryer or dishwasher. `goes_on` says that it is in mid-programme.
    """
    spans = _runs(power, now, sort) if sort else _uses(power, now)
    if spans and (goes_on or spans[-1][1] >= now):
        spans[-1] = spans[-1][0], math.inf
    turns = Timeline([row for first, last in spans for row in ((first, "on"), (last, "off"))])
    times = sorted({time for time, _ in (*power.rows, *turns.rows) if time <= now})
    return Timeline([(time, None if power.at(time) is None else turns.at(time) or "off") for time in times])


def _runs(power: Timeline[float], now: float, sort: Sort) -> list[tuple[float, float]]:
    machine = Appliance(sort)
    ends: dict[float, float] = {}
    for time, watts in (*power.rows, (now, power.at(now))):
        machine.read(watts, time)
        if run := machine.run:
            ends[run.started] = verdict.ended if (verdict := machine.finished(time)) else run.last_work
    return list(ends.items())


def _uses(power: Timeline[float], now: float) -> list[tuple[float, float]]:
    uses: list[tuple[float, float]] = []
    for (first, watts), (last, _) in pairwise([*power.rows, (now, None)]):
        if watts is not None and watts > WORKING_WATTS:
            is_the_same = uses and first - uses[-1][1] < ONE_USE_WITHIN
            uses.append((uses.pop()[0] if is_the_same else first, last))
    return uses
