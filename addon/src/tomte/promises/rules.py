"""Checking an RRULE from outside, which may never occur, or occur far too often."""

import calendar
from datetime import MAXYEAR, UTC, datetime, timedelta
from itertools import islice, pairwise

from dateutil.rrule import rrulestr

from tomte.errors import TomteError
from tomte.promises.schedule import Schedule, rule_parts

MIN_GAP = timedelta(minutes=5)  # a phone has 500 pushes a day
MAX_COUNT = 1000
MAX_RULE_CHARS = 300
OCCURRENCES_TRIED = 50
_COMMON = {"FREQ", "INTERVAL", "BYDAY", "UNTIL", "COUNT", "WKST"}
_BY_CALENDAR = _COMMON | {"BYMONTH", "BYMONTHDAY", "BYHOUR", "BYMINUTE", "BYSETPOS"}
_PARTS = dict.fromkeys(("MINUTELY", "HOURLY"), _COMMON) | dict.fromkeys(
    ("DAILY", "WEEKLY", "MONTHLY", "YEARLY"), _BY_CALENDAR
)


def is_too_frequent(schedule: Schedule) -> bool:
    return any(
        b.timestamp() - a.timestamp() < MIN_GAP.total_seconds()
        for a, b in pairwise(islice(schedule.occurrences(), OCCURRENCES_TRIED))
    )


def read_rule(text: str, start: datetime, now: datetime) -> Schedule:
    """The schedule of an RRULE, from its first occurrence that is not before `start` and is after `now`."""
    try:
        rule = _checked_parts(text.strip().upper().removeprefix("RRULE:"))
        count, until = rule.pop("COUNT", None), rule.pop("UNTIL", None)
        endless = ";".join(f"{name}={value}" for name, value in rule.items())
        schedule = Schedule(_first(endless, start), endless)
        if count and not 1 <= int(count) <= MAX_COUNT:
            raise ValueError(f"COUNT must be 1 to {MAX_COUNT}")
        end = [*islice(schedule.occurrences(), int(count))][-1] if count else until and _end(until, start)
    except (ValueError, TypeError, OverflowError) as error:
        raise TomteError(f"repeat is no RRULE that Tomte can keep: {error}") from error
    if is_too_frequent(schedule):
        raise TomteError(f"a promise can repeat every {MIN_GAP.seconds // 60} minutes at most")
    if end:
        schedule = Schedule(schedule.first, f"{endless};UNTIL={end:%Y%m%dT%H%M%S}")
    if (end and end < schedule.first) or not (rest := schedule.remaining(now)):
        raise TomteError("that time has passed")
    return rest


def _checked_parts(text: str) -> dict[str, str]:
    if len(text) > MAX_RULE_CHARS or not all(part.count("=") == 1 for part in text.strip(";").split(";")):
        raise ValueError("expected parts such as FREQ=WEEKLY;BYDAY=TU")
    rule = rule_parts(text.strip(";"))
    if rule.get("FREQ") not in _PARTS:
        raise ValueError(f"FREQ must be one of {', '.join(_PARTS)}")
    if unknown := rule.keys() - _PARTS[rule["FREQ"]]:
        raise ValueError(f"{min(unknown)} cannot be used with FREQ={rule['FREQ']}")
    if int(rule.get("INTERVAL", 1)) < 1:
        raise ValueError("INTERVAL must be at least 1")
    if rule["FREQ"] == "MINUTELY" and int(rule.get("INTERVAL", 1)) * 60 < MIN_GAP.seconds:
        raise TomteError(f"a promise can repeat every {MIN_GAP.seconds // 60} minutes at most")
    return rule


def _first(rule: str, start: datetime) -> datetime:
    """A day that never comes is looked for until the calendar ends, so the first search is near that end."""
    wall = start.replace(tzinfo=None, microsecond=0)
    alike = (year for year in range(MAXYEAR - 12, 0, -1) if _calendar_of(year) == _calendar_of(wall.year))
    if next(iter(rrulestr(rule, dtstart=wall.replace(year=next(alike)))), None) is None:
        raise ValueError("it never occurs")
    return next(iter(rrulestr(rule, dtstart=wall))).replace(tzinfo=start.tzinfo)


def _calendar_of(year: int) -> tuple[int, int]:
    return calendar.monthrange(year, 2)


def _end(until: str, start: datetime) -> datetime:
    """UNTIL may be in UTC, in local time, or a date, which is included."""
    end = datetime.fromisoformat(until if "T" in until else f"{until}T235959")
    return end.astimezone(start.tzinfo) if end.tzinfo is UTC else end.replace(tzinfo=start.tzinfo)
