"""Checking an RRULE from outside, which may never occur, or occur far too often."""

import calendar
import math
import re
from datetime import MAXYEAR, datetime, timedelta
from itertools import islice, pairwise, takewhile

from dateutil.rrule import rrulestr

from tomte.errors import TomteError
from tomte.promises.schedule import Schedule, rule_parts

MIN_GAP = timedelta(minutes=5)  # a phone has 500 pushes a day
MAX_COUNT = 1000
MAX_INTERVAL = 100_000
MAX_RULE_CHARS = 300
MAX_TIMES_OF_DAY = 24  # by month or year, where each look-up goes through the whole period
MAX_YEARS = 100
GAPS_TRIED_FOR = timedelta(days=8)  # each hour of the week, and the turn to the next
_SYNTAX = re.compile(r"[A-Z]+=[-+,A-Z0-9]+(;[A-Z]+=[-+,A-Z0-9]+)*")
_BY_CLOCK = {"FREQ", "INTERVAL", "BYDAY", "UNTIL", "COUNT", "WKST"}
_BY_DAY = _BY_CLOCK | {"BYMONTH", "BYHOUR", "BYMINUTE"}
_BY_MONTH = _BY_DAY | {"BYMONTHDAY", "BYSETPOS"}
_PARTS = {
    "MINUTELY": _BY_CLOCK,
    "HOURLY": _BY_CLOCK,
    "DAILY": _BY_DAY,
    "WEEKLY": _BY_DAY,
    "MONTHLY": _BY_MONTH,
    "YEARLY": _BY_MONTH,
}


def is_too_frequent(schedule: Schedule) -> bool:
    end = (schedule.first + GAPS_TRIED_FOR).timestamp()
    times = takewhile(lambda time: time < end, map(datetime.timestamp, schedule.occurrences()))
    return any(later - earlier < MIN_GAP.total_seconds() for earlier, later in pairwise(times))


def read_rule(text: str, start: datetime, now: datetime) -> Schedule:
    """The schedule of an RRULE, from its first occurrence that is not before `start` and is after `now`."""
    try:
        rule = _checked_parts(text.strip().upper().removeprefix("RRULE:").strip(";"))
        count, until = rule.pop("COUNT", None), rule.pop("UNTIL", None)
        endless = ";".join(f"{name}={value}" for name, value in rule.items())
        schedule = Schedule(_first(endless, start), endless)
        end = _last(schedule, int(count), now) if count else _end(until, start) if until else None
    except (TomteError, ValueError, TypeError, IndexError, OverflowError) as error:
        raise TomteError("bad_rrule", cause=error) from error
    if is_too_frequent(schedule):
        raise TomteError("promise_too_frequent", minutes=MIN_GAP.seconds // 60)
    if end:
        schedule = Schedule(schedule.first, f"{endless};UNTIL={end:%Y%m%dT%H%M%S}")
    if (end and end < schedule.first) or not (rest := schedule.remaining(now)):
        raise TomteError("time_passed")
    return rest


def _checked_parts(text: str) -> dict[str, str]:
    if len(text) > MAX_RULE_CHARS:
        raise TomteError("rule_length", most=MAX_RULE_CHARS)
    if not _SYNTAX.fullmatch(text):
        raise TomteError("rule_syntax")
    rule = rule_parts(text)
    if rule.get("FREQ") not in _PARTS:
        raise TomteError("rule_frequency", names=", ".join(_PARTS))
    if unknown := rule.keys() - _PARTS[rule["FREQ"]]:
        raise TomteError("rule_part", part=min(unknown), frequency=rule["FREQ"])
    if "COUNT" in rule and "UNTIL" in rule:
        raise TomteError("rule_two_ends")
    for name, most in (("INTERVAL", MAX_INTERVAL), ("COUNT", MAX_COUNT)):
        if not 1 <= int(rule.get(name, 1)) <= most:
            raise TomteError("rule_range", part=name, most=most)
    if "BYMONTHDAY" in rule and not all(1 <= abs(int(day)) <= 31 for day in rule["BYMONTHDAY"].split(",")):
        raise TomteError("rule_month_day")
    times_of_day = math.prod(rule.get(name, "").count(",") + 1 for name in ("BYHOUR", "BYMINUTE"))
    if _PARTS[rule["FREQ"]] is _BY_MONTH and times_of_day > MAX_TIMES_OF_DAY:
        raise TomteError("rule_times_of_day", frequency=rule["FREQ"], most=MAX_TIMES_OF_DAY)
    return rule


def _first(rule: str, start: datetime) -> datetime:
    """A day that never comes is looked for until the calendar ends, so the first search is near that end."""
    wall = start.replace(tzinfo=None, microsecond=0)
    alike = (year for year in range(MAXYEAR - 12, 0, -1) if _calendar_of(year) == _calendar_of(wall.year))
    for beginning in (wall.replace(year=next(alike)), wall):
        first: datetime | None = next(iter(rrulestr(rule, dtstart=beginning)), None)
        if first is None:
            raise TomteError("rule_never")
        found = first
    return found.replace(tzinfo=start.tzinfo)


def _calendar_of(year: int) -> tuple[int, int]:
    return calendar.monthrange(year, 2)


def _last(schedule: Schedule, count: int, now: datetime) -> datetime | None:
    """None if nobody will live to see it."""
    near = takewhile(lambda time: time.year <= now.year + MAX_YEARS, schedule.occurrences())
    return next(islice(near, count - 1, None), None)


def _end(until: str, start: datetime) -> datetime:
    """UNTIL may be in UTC, in local time, or a date, which is included."""
    end = datetime.fromisoformat(until if "T" in until else f"{until}T235959")
    return end.astimezone(start.tzinfo) if end.tzinfo else end.replace(tzinfo=start.tzinfo)
