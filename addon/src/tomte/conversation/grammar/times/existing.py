"""Spoken times against a promise that exists: whether they name it, and where they move it."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import takewhile
from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import When
from tomte.conversation.grammar.times.calendar import span_of
from tomte.conversation.grammar.times.combining import settle
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.hours import DAY_MINUTES, NOON, minute_of_day
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.rules import WEEKDAY_CODES, at_minute
from tomte.conversation.grammar.times.spoken import DAY_FIELDS, Clock, Date, Frequency, Repeat, SpokenTime
from tomte.promises import Schedule

PART_HOURS = {
    "morning": range(3, 12),
    "noon": range(11, 15),
    "afternoon": range(12, 18),
    "evening": range(17, 24),
    "night": (*range(18, 24), *range(6)),
}
MAX_NEAR_MINUTES = 4 * 60  # a new hour this near the old one is in the same stretch of the day


def occurrence_named(said: SpokenTime, schedule: Schedule, context: Context) -> datetime | None:
    """The first occurrence that fits a selection's time: "tomorrow", "6 pm", "weekdays"."""
    now = context.now
    if said.repeat and not schedule.rrule:
        return None
    span = span_of(said, now.date())
    if span and said.bound and not said.clocks:
        day = schedule.first.date()
        return schedule.first if (day < span.first if said.bound == "before" else day > span.last) else None
    last = span.last if span else schedule.first.date() + timedelta(days=1)
    if said.weekdays and not (said.span or said.days or said.dates):
        last = max(last, schedule.first.date() + timedelta(days=6)) if said.repeat else last
    for due in takewhile(lambda due: due.date() <= last, schedule.occurrences()):
        on_day = (not span or due.date() >= span.first) and due.weekday() in (said.weekdays or range(7))
        if on_day and _fits_hour(said, due):
            return due
    return next(filter(None, (occurrence_named(other, schedule, context) for other in said.also)), None)


def _fits_hour(said: SpokenTime, due: datetime) -> bool:
    if not said.clocks:
        return not said.parts or any(due.hour in PART_HOURS[part] for part in said.parts)
    minute = minute_of_day(due.time())
    clocks = [settle(clock, said.parts[0]) for clock in said.clocks] if said.parts else said.clocks
    if said.bound:
        limit = minute_of_day(clocks[0])
        return minute < limit if said.bound == "before" else minute > limit
    return any((minute - minute_of_day(c)) % (DAY_MINUTES if c.settled else NOON) == 0 for c in clocks)


def reschedule(schedule: Schedule, said: SpokenTime, context: Context, *, waking: bool = False) -> When:
    """Where a change moves a promise. What it does not mention stays: the day, the hour, the repeat."""
    old = _as_spoken(schedule)
    if said.shift and not said.clocks:
        moved = later(schedule.first, said.shift)
        if not schedule.rrule:
            passed = moved.timestamp() <= context.now.timestamp()
            return When(
                said, () if passed else (replace(schedule, first=moved),), "passed" if passed else None
            )
        days = (moved.date() - schedule.first.date()).days
        minutes = minute_of_day(moved.time()) - minute_of_day(schedule.first.time())
        said = SpokenTime(
            clocks=tuple(
                Clock(*divmod((minute_of_day(c) + minutes) % DAY_MINUTES, 60), True) for c in old.clocks
            ),
            weekdays=tuple((weekday + days) % 7 for weekday in old.weekdays),
            dates=(Date(moved.day, old.dates[0].month and moved.month),) if old.dates and days else (),
        )
    if said.length and not (said.repeat or old.repeat):
        said = replace(said.without("length"), delay=said.length)
    if len(said.clocks) == 1 and not said.parts:
        said = replace(said, clocks=(_nearest(said.clocks[0], schedule.first),))
    if said.parts and not said.clocks:
        old = old.without("clocks")
    if said.repeat and said.repeat.frequency == "DAILY":
        old = old.without(*DAY_FIELDS)
    if said.has_day or said.delay or said.repeat:
        old = old.without("start")
    if said.span and old.days and not (said.weekdays or said.dates):  # "to next week" keeps the weekday
        is_week = (said.span.last - said.span.first).days == 6
        said = replace(said, weekdays=(schedule.first.weekday(),) * is_week)
    return resolve(old.corrected(said), context, waking=waking)


def _nearest(clock: Clock, old: datetime) -> Clock:
    for minute in (minute_of_day(clock) % NOON, minute_of_day(clock) % NOON + NOON):
        distance = abs(at_minute(old.date(), minute, old) - old)
        if not clock.settled and distance <= timedelta(minutes=MAX_NEAR_MINUTES):
            return Clock(*divmod(minute, 60), settled=True)
    return clock


def _as_spoken(schedule: Schedule) -> SpokenTime:
    first = schedule.first
    clocks: tuple[Clock, ...] = (Clock(first.hour, first.minute, settled=True),)
    if not schedule.rrule:
        return SpokenTime(clocks=clocks * (schedule.grain != "day"), days=(first.date(),))
    rule = dict(part.split("=") for part in schedule.rrule.split(";"))
    by_day = re.findall(r"(-?\d)?([A-Z]{2})", rule.get("BYDAY", ""))
    if "BYHOUR" in rule:
        hours, minutes = (rule[name].split(",") for name in ("BYHOUR", "BYMINUTE"))
        clocks = tuple(Clock(int(hour), int(minute), settled=True) for hour in hours for minute in minutes)
    day, month = int(rule.get("BYMONTHDAY", "0").split(",")[0]), int(rule.get("BYMONTH", 0))
    repeat = Repeat(cast("Frequency", rule["FREQ"]), int(rule.get("INTERVAL", 1)))
    return SpokenTime(
        clocks=clocks,
        repeat=repeat,
        weekdays=tuple(WEEKDAY_CODES.index(code) for _, code in by_day),
        nth=int(by_day[0][0] or 0) if by_day else 0,
        dates=(Date(day, month or None),) if day else (),
        start=SpokenTime(days=(first.date(),)),
        until=SpokenTime(days=(datetime.fromisoformat(rule["UNTIL"]).date(),)) if "UNTIL" in rule else None,
    )
