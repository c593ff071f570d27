"""Units of time, and the household's wall clock. A time is seconds since the Unix epoch."""

import math
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from tomte.protocol import Window

MINUTE = 60.0
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def next_minute(moment: float) -> float:
    """Round up to a whole minute. What is scheduled there happens alike whatever the length of a tick."""
    return math.ceil(moment / MINUTE) * MINUTE


def local_date(zone: ZoneInfo, moment: float) -> date:
    return datetime.fromtimestamp(moment, zone).date()


@lru_cache(maxsize=1024)
def at_minute(zone: ZoneInfo, day: date, minute: int) -> float:
    """When the wall clock first shows this many minutes after the day's midnight, or would have."""
    return (datetime.combine(day, time(), zone) + timedelta(minutes=minute)).timestamp()


def in_window(window: Window, zone: ZoneInfo, moment: float) -> bool:
    local = datetime.fromtimestamp(moment, zone)
    return covers(window, local.hour * 60 + local.minute)


def covers(window: Window, minute: int) -> bool:
    return (minute - window.start) % 1440 < (window.end - window.start) % 1440


def clock_face(minute: int) -> str:
    return f"{minute // 60 % 24:02}:{minute % 60:02}"


def iso(zone: ZoneInfo, moment: float) -> str:
    return datetime.fromtimestamp(moment, zone).isoformat(timespec="seconds")
