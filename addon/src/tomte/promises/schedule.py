"""A schedule: a first occurrence and an RRULE, both on the household's wall clock."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Literal

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

# How precisely the time was named. Tomte chose the hour of a `part` of the day, or of a `day`.
Grain = Literal["exact", "part", "day"]

Doubt = Literal[
    "when",  # no time, too little of one, or one that contradicts itself
    "passed",  # the time that was named is over
    "half_of_day",  # morning or evening
    "day",  # "tomorrow" just after midnight, or "next Friday" on a Monday
    "event",  # the time of the event that it is counted from
]

_PERIODS = {
    "MINUTELY": timedelta(minutes=1),
    "HOURLY": timedelta(hours=1),
    "DAILY": timedelta(days=1),
    "WEEKLY": timedelta(weeks=1),
}
_LONGEST_CLOCK_CHANGE = timedelta(hours=2)


@dataclass(frozen=True)
class Schedule:
    """When something is due.

    `first` carries the household's zone. `rrule` has no DTSTART and no COUNT, and its UNTIL is local time.
    """

    first: datetime
    rrule: str | None = None
    grain: Grain = "exact"

    def occurrences(self) -> Iterator[datetime]:
        """Each occurrence once, in order.

        A time that a clock change skips comes that much later, and one that it repeats comes the first time.
        """
        latest = float("-inf")
        for wall_time in self._wall_times():
            # Timestamps, because datetimes of one zone compare by their wall clocks.
            if wall_time.timestamp() > latest:
                latest = wall_time.timestamp()
                yield wall_time.astimezone(UTC).astimezone(self.first.tzinfo)

    def after(self, moment: datetime) -> datetime | None:
        """The first occurrence later than `moment`."""
        rest = self.remaining(moment)
        return next(rest.occurrences()) if rest else None

    def remaining(self, moment: datetime) -> "Schedule | None":
        """What is left after `moment`. Storing it keeps the next look-up short, and skips an occurrence."""
        due = next((due for due in self._wall_times(moment) if due.timestamp() > moment.timestamp()), None)
        return replace(self, first=due) if due else None

    def _wall_times(self, near: datetime | None = None) -> Iterator[datetime]:
        """Those long before `near` may be left out."""
        yield self.first
        if self.rrule:
            start = self.first.replace(tzinfo=None)
            if near:
                start = _later_start(
                    self.rrule, start, near.astimezone(self.first.tzinfo).replace(tzinfo=None)
                )
            for due in rrulestr(self.rrule, dtstart=start):
                if due > start:
                    yield due.replace(tzinfo=self.first.tzinfo)


def rule_parts(rrule: str) -> dict[str, str]:
    return dict(part.split("=") for part in rrule.split(";"))


def _later_start(rrule: str, start: datetime, near: datetime) -> datetime:
    """A start that is whole periods later and over one period before `near`. It gives the same from there."""
    parts = rule_parts(rrule)
    interval = int(parts.get("INTERVAL", 1))
    if unit := _PERIODS.get(parts["FREQ"]):
        period = unit * interval
        return start + period * max(0, (near - _LONGEST_CLOCK_CHANGE - start) // period - 1)
    if (start.month, start.day) == (2, 29):
        return start
    return start + relativedelta(years=interval * max(0, (near.year - start.year - 1) // interval - 1))
