"""An RRULE in words: "every other Tuesday at 19:00", "on the last Friday of every month"."""

import math
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime

from tomte.language import count, say
from tomte.promises.schedule import Schedule, rule_parts

WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
MAX_CLOCKS_SAID = 4
_BEGINS_LATE_DAYS = {"DAILY": 2, "WEEKLY": 7}
_NAMED_SETS = {(0, 1, 2, 3, 4): "weekdays", (5, 6): "weekends"}


def repeat_words(schedule: Schedule, first_day: str, now: datetime, language: str) -> str:
    """`first_day` is in words. It is said too where the rule alone would leave the beginning open."""
    first = say(language, "talk.day_at", day=first_day, time=clock_words(schedule.first))
    rule = rule_parts(schedule.rrule or "")
    interval = int(rule.get("INTERVAL", 1))
    if (days := _days(rule, interval, schedule.first, language)) is None:
        return say(language, "repeats.other", first=first)
    is_frequent = rule["FREQ"] in ("MINUTELY", "HOURLY")
    words = days if is_frequent else f"{days} {_clocks(rule, schedule.first, language)}"
    if "UNTIL" in rule:
        end = datetime.fromisoformat(rule["UNTIL"])
        last = clock_words(end) if end.date() == schedule.first.date() else date_words(end, language)
        words = say(language, "repeats.until", repeat=words, end=last)
    days_ahead = (schedule.first.date() - now.date()).days
    begins_late = days_ahead >= _BEGINS_LATE_DAYS.get("WEEKLY" if "BYDAY" in rule else rule["FREQ"], math.inf)
    if is_frequent or interval > 1 or rule["FREQ"] == "MONTHLY" or begins_late:
        return say(language, "repeats.starting", repeat=words, first=first if is_frequent else first_day)
    return words


def joined(words: Sequence[str], language: str) -> str:
    if len(words) < 2:
        return "".join(words)
    return say(language, "repeats.and", first=", ".join(words[:-1]), last=words[-1])


def clock_words(time: datetime) -> str:
    return f"{time:%H:%M}"


def date_words(day: date, language: str) -> str:
    return say(language, f"dates.{day.month}", day=day.day)


def _days(rule: Mapping[str, str], interval: int, first: datetime, language: str) -> str | None:
    """None for a rule that only an automation would write."""
    frequency = rule["FREQ"]
    every = _every(frequency, interval, language)
    by_day = re.findall(r"([+-]?\d+)?([A-Z]{2})", rule.get("BYDAY", ""))
    weekdays = tuple(sorted(WEEKDAY_CODES.index(code) for _, code in by_day))
    if frequency == "YEARLY":
        plain = not by_day and "," not in rule.get("BYMONTH", "") and len(_month_days(rule)) < 2
        return say(language, "repeats.on", every=every, day=date_words(first, language)) if plain else None
    if "BYMONTH" in rule:
        return None
    if frequency == "MONTHLY":
        day = _day_in_month(rule, by_day, first, language)
        return day and say(language, "repeats.on", every=every, day=day)
    if "BYMONTHDAY" in rule or "BYSETPOS" in rule:
        return None
    if frequency == "WEEKLY":
        weekdays = weekdays or (first.weekday(),)
    if not weekdays:
        return every
    if (frequency, interval) == ("WEEKLY", 2) and weekdays not in _NAMED_SETS:
        days = joined([say(language, f"repeats.each_{day}") for day in weekdays], language)
        return say(language, "repeats.every_other", days=days)
    if weekdays in _NAMED_SETS:
        named = say(language, f"repeats.{_NAMED_SETS[weekdays]}")
    else:
        days = joined([say(language, f"repeats.day_{day}") for day in weekdays], language)
        named = say(language, "repeats.on_days", days=days)
    return named if frequency in ("DAILY", "WEEKLY") and interval == 1 else f"{every} {named}"


def _every(frequency: str, interval: int, language: str) -> str:
    key = f"repeats.{frequency.lower()}"
    if interval == 2 and frequency not in ("MINUTELY", "HOURLY"):
        return say(language, f"{key}_2")
    return say(language, key) if interval == 1 else count(language, f"{key}_n", interval)


def _day_in_month(
    rule: Mapping[str, str], by_day: Sequence[tuple[str, str]], first: datetime, language: str
) -> str | None:
    if by_day:
        (nth, code), *more = by_day
        if more or int(nth or 0) not in (-1, 1, 2, 3, 4, 5):
            return None
        gender, weekday = say(language, f"repeats.one_{WEEKDAY_CODES.index(code)}").split(":")
        return say(language, f"repeats.nth_{gender}", weekday=weekday).split(",")[int(nth) - (int(nth) > 0)]
    days = _month_days(rule) or [first.day]
    if days == [-1]:
        return say(language, "repeats.last_day")
    ordinals = say(language, "repeats.ordinals").split()
    named = joined([ordinals[day - 1] for day in days if day > 0], language)
    return say(language, "repeats.month_day", day=named) if min(days) > 0 else None


def _month_days(rule: Mapping[str, str]) -> list[int]:
    """With BYSETPOS, a second day is the one for months that lack the first."""
    days = [int(day) for day in rule.get("BYMONTHDAY", "").split(",") if day]
    return days[:1] if "BYSETPOS" in rule else days


def _clocks(rule: Mapping[str, str], first: datetime, language: str) -> str:
    hours, minutes = rule.get("BYHOUR", str(first.hour)), rule.get("BYMINUTE", str(first.minute))
    clocks = sorted(f"{int(h):02}:{int(m):02}" for h in hours.split(",") for m in minutes.split(","))
    if len(clocks) > MAX_CLOCKS_SAID:
        return count(language, "repeats.times", len(clocks)) + say(
            language, "repeats.between", first=clocks[0], last=clocks[-1]
        )
    return say(language, "repeats.at", times=joined(clocks, language))
