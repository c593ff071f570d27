"""The house's days, which run from 04:00 to 04:00, and the times at which Tomte could not see the house."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from tomte.home.times import DAY, HOUR, at_minute, local_date
from tomte.night.house.facts import Part
from tomte.night.schedule import night_began

BEGINS_MINUTE = 4 * 60
OVER_MINUTE = 20 * 60  # before this, a thing that has not been used may yet be
AFTERNOON = 6 * HOUR
EARLIER_DAYS = 28
# The last sight of the house is stored once an hour, so a shorter gap may be no more than a restart.
BLIND_FROM = 2 * HOUR

PARTS: dict[Part, tuple[int, int]] = {
    "morning": (BEGINS_MINUTE, 12 * 60),
    "afternoon": (12 * 60, 18 * 60),
    "evening": (18 * 60, 24 * 60),
}

Span = tuple[float, float]


@dataclass(frozen=True)
class Sight:
    """When the house was last in sight, and the gaps before that. It is stored as JSON."""

    until: float = 0.0
    gaps: tuple[tuple[float, float], ...] = ()

    def at(self, now: float) -> "Sight":
        gaps = [gap for gap in self.gaps if now - (EARLIER_DAYS + 2) * DAY < gap[1] <= now]
        if self.until and now - self.until >= BLIND_FROM:
            gaps.append((self.until, now))
        return Sight(now, tuple(gaps))


@dataclass(frozen=True)
class Calendar:
    """The day that is told, up to the time `until`, after the earlier days that it is compared with."""

    zone: ZoneInfo
    until: float
    gaps: tuple[Span, ...] = ()
    last_told: float = 0  # when the entry before was written

    @cached_property
    def dates(self) -> list[date]:
        last = date_of(self.zone, self.until)
        return [last - timedelta(days=back) for back in range(EARLIER_DAYS, -1, -1)]

    @cached_property
    def edges(self) -> list[float]:
        """Day `n` runs from edge `n` to the next."""
        return [*(at_minute(self.zone, day, BEGINS_MINUTE) for day in self.dates), self.until]

    @property
    def start(self) -> float:
        return self.edges[-2]

    @property
    def is_over(self) -> bool:
        return self.until >= at_minute(self.zone, self.dates[-1], OVER_MINUTE)

    def span_of(self, part: Part) -> Span:
        start, end = (at_minute(self.zone, self.dates[-1], minute) for minute in PARTS[part])
        return start, end

    def blind(self, day: int) -> float:
        return overlap(self.gaps, self.edges[day], self.edges[day + 1])


def date_of(zone: ZoneInfo, moment: float) -> date:
    """The small hours belong to the day before."""
    today = local_date(zone, moment)
    return today if moment > at_minute(zone, today, BEGINS_MINUTE) else today - timedelta(days=1)


def told_until(zone: ZoneInfo, counts_for: float | None, now: float) -> float:
    """The end of what a dream tells. One that is scheduled `counts_for` a time, and one on request for none.

    A dream that is set for the afternoon tells the day before, or it would never tell an evening.
    """
    evening = local_date(zone, night_began(zone, counts_for - AFTERNOON if counts_for else now))
    return min(now, at_minute(zone, evening + timedelta(days=1), BEGINS_MINUTE))


def overlap(spans: Iterable[Span], start: float, end: float) -> float:
    return sum(max(0.0, min(end, last) - max(start, first)) for first, last in spans)
