"""Wall time. Habits follow the clock on the wall, so they are counted in local minutes since 1970."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

DAY_MINUTES = 1440
DAY_SECONDS = 86400
SLOT_MINUTES = 5
SLOT_SECONDS = 60 * SLOT_MINUTES
HOUR_SLOTS = 60 // SLOT_MINUTES
DAY_SLOTS = 24 * HOUR_SLOTS
WEEK_HOURS = 7 * 24
# A little less than the daemon keeps, so that a restart learns from the same days as an unbroken run.
MEMORY_DAYS = 33

_FIRST_WEEKDAY = 3  # 1970 began on a Thursday


def wall_seconds(zone: ZoneInfo, time: float) -> float:
    offset = zone.utcoffset(datetime.fromtimestamp(time, zone))
    return time + offset.total_seconds() if offset else time


def wall_minute(zone: ZoneInfo, time: float) -> int:
    return int(wall_seconds(zone, time) // 60)


def epoch(zone: ZoneInfo, minute: float) -> float:
    """The moment at which the wall clock shows this minute."""
    return datetime.fromtimestamp(60 * minute, UTC).replace(tzinfo=zone).timestamp()


def weekday(day: int) -> int:
    """Monday is 0."""
    return (day + _FIRST_WEEKDAY) % 7
