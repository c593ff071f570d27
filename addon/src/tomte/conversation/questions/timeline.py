"""An entity's past as a line of states, with the gaps in it."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter
from typing import Generic, TypeVar

from tomte.home.appliance import WORKING_WATTS, Appliance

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


def programmes(power: Timeline[float], now: float) -> Timeline[str]:
    """When a machine was "on" and "off", by its watts. A pause in a programme is no end of it."""
    machine = Appliance()
    rows: list[tuple[float, str | None]] = []
    running = False
    for time, watts in (*power.rows, (now, power.at(now))):
        if running and time >= machine.over_at:
            rows.append((machine.idle_since, "off"))
            running = False
        if watts is not None:
            machine.read(watts, time)
            running = running or watts > WORKING_WATTS
        if watts is None or watts > WORKING_WATTS or not running:
            rows.append((time, None if watts is None else "on" if running else "off"))
    return Timeline(sorted(rows, key=itemgetter(0)))
