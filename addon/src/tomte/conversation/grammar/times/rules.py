"""RRULEs for spoken repeats.

The first occurrence is found here: asked for a day that never comes, dateutil searches to the year 9999.
"""

from collections import defaultdict
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import islice

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.times.calendar import coming_days, span_of
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.hours import DAY_MINUTES, Hours, choose_hours
from tomte.conversation.grammar.times.spoken import Length, Repeat, SpokenTime
from tomte.promises import Schedule

MAX_COUNT = 200  # of "so many times", which is counted out
WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
SHORTEST_MONTH_DAYS = 28
PART_WINDOWS = {
    "morning": (8, 12),
    "noon": (12, 14),
    "afternoon": (12, 18),
    "evening": (18, 22),
    "night": (22, 30),
}


def at_minute(day: date, minute: int, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minute)


def repeating(said: SpokenTime, hours: Hours, context: Context) -> list[Schedule]:
    repeat = said.repeat or Repeat("DAILY")
    if said.except_weekdays:
        kept = tuple(day for day in said.weekdays or range(7) if day not in said.except_weekdays)
        if not kept:
            return []
        said = replace(said, weekdays=kept)
    if repeat.frequency in ("MINUTELY", "HOURLY"):
        step = repeat.interval * (60 if repeat.frequency == "HOURLY" else 1)
        if not (window := _window(said, context)):
            return _ended(_frequent(said, repeat, step, hours, context), said, context)
        hours, repeat = Hours(tuple(range(window[0], window[1] + 1, step))), Repeat("DAILY")
    elif said.start and said.start.clocks and not said.clocks:
        hours = choose_hours(replace(said.start, repeat=repeat), context, None, waking=False)
    if said.offset and not said.lacks_event:
        ahead = int(said.offset.seconds // 60) + said.offset.days * DAY_MINUTES
        hours = Hours(tuple(minute + ahead for minute in hours.minutes), hours.grain)
    schedules = [
        schedule
        for minutes in _groups(hours.minutes, together=repeat.frequency in ("DAILY", "WEEKLY"))
        for days in ([replace(said, dates=(named,)) for named in said.dates] or [said])
        if (schedule := _rule(days, repeat, minutes, context))
    ]
    return _ended([replace(schedule, grain=hours.grain) for schedule in schedules], said, context)


def _window(said: SpokenTime, context: Context) -> tuple[int, int] | None:
    """The hours of each day between which a frequent repeat runs."""
    if said.start and said.until and said.start.clocks and said.until.clocks:
        ends = [
            choose_hours(end, context, None, waking=False) if end.parts else None
            for end in (said.start, said.until)
        ]
        both = SpokenTime(clocks=(said.start.clocks[0], said.until.clocks[0]), repeat=said.repeat)
        plain = choose_hours(both, context, None, waking=False).minutes
        first, last = (end.minutes[0] if end else minute for end, minute in zip(ends, plain, strict=True))
        return first, last if last > first else last + DAY_MINUTES
    if said.parts and not said.clocks:
        first, last = PART_WINDOWS[said.parts[0]]
        return first * 60, last * 60
    return None


def _groups(minutes: tuple[int, ...], *, together: bool) -> list[list[int]]:
    """Times that one rule can hold: BYHOUR and BYMINUTE give every hour with every minute."""
    if not together:
        return [[minute] for minute in minutes]
    by_minute: dict[tuple[int, int], list[int]] = defaultdict(list)
    for minute in sorted(set(minutes)):
        by_minute[minute // DAY_MINUTES, minute % 60].append(minute)
    by_hours: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for group in by_minute.values():
        by_hours[tuple(minute // 60 for minute in group)] += group
    return [sorted(group) for group in by_hours.values()]


def _earliest(said: SpokenTime, now: datetime) -> date:
    start = said.start or SpokenTime(days=said.days, span=said.span, delay=said.delay)
    if start.delay:
        return later(now, start.delay).date()
    named = span_of(start, now.date())
    return max(now.date(), named.first) if named else now.date()


def _rule(said: SpokenTime, repeat: Repeat, minutes: list[int], context: Context) -> Schedule | None:
    now, earliest = context.now, _earliest(said, context.now)
    pattern = SpokenTime(weekdays=said.weekdays, nth=said.nth, dates=said.dates)
    firsts = (
        at_minute(day, minute, now)
        for ahead in (0, 1)
        for day in coming_days(pattern, earliest + timedelta(days=ahead))
        for minute in minutes
    )
    first = min((due for due in firsts if due > now), default=None)
    if first is None:
        return None
    frequency, interval = repeat.frequency, repeat.interval
    weekdays = sorted((day + minutes[0] // DAY_MINUTES) % 7 for day in said.weekdays)
    parts = []
    if said.nth and weekdays:
        frequency = "MONTHLY"
        parts.append(f"BYDAY={','.join(f'{said.nth}{WEEKDAY_CODES[day]}' for day in weekdays)}")
    elif frequency in ("MONTHLY", "YEARLY"):
        parts += _day_of_month(
            said, first, yearly=frequency == "YEARLY", crossed=minutes[0] // DAY_MINUTES != 0
        )
    elif weekdays and len(weekdays) < 7:
        frequency = "WEEKLY"
        parts.append(f"BYDAY={','.join(WEEKDAY_CODES[day] for day in weekdays)}")
    elif weekdays:
        frequency = "DAILY"
    parts.append(f"BYHOUR={','.join(map(str, sorted({minute // 60 % 24 for minute in minutes})))}")
    parts.append(f"BYMINUTE={','.join(map(str, sorted({minute % 60 for minute in minutes})))}")
    return Schedule(
        first, ";".join([f"FREQ={frequency}", *[f"INTERVAL={interval}"] * (interval > 1), *parts])
    )


def _day_of_month(said: SpokenTime, first: datetime, *, yearly: bool, crossed: bool) -> list[str]:
    if said.weekdays and not said.dates and not yearly:
        return [f"BYDAY={min((first.day + 6) // 7, 4)}{WEEKDAY_CODES[first.weekday()]}"]
    day = said.dates[0].day if said.dates and not crossed else first.day
    month = [f"BYMONTH={first.month}"] * yearly
    if day > SHORTEST_MONTH_DAYS and (not yearly or first.month == 2):  # a short month has it on its last day
        return [*month, f"BYMONTHDAY={day},-1", "BYSETPOS=1"]
    return [*month, f"BYMONTHDAY={day}"]


def _frequent(said: SpokenTime, repeat: Repeat, step: int, hours: Hours, context: Context) -> list[Schedule]:
    now = context.now.replace(second=0, microsecond=0)
    day = min(coming_days(SpokenTime(weekdays=said.weekdays), _earliest(said, now)))
    if said.start and said.start.clocks:
        hours = choose_hours(said.start, context, None, waking=False)
    first = at_minute(day, hours.minutes[0], now)
    if hours.grain != "exact" and day == now.date():
        first = later(now, (said.start or said).delay or Length(step * 60))
    elif first <= now:
        first += timedelta(minutes=((now - first) // timedelta(minutes=step) + 1) * step)
    rule = f"FREQ={repeat.frequency}" + f";INTERVAL={repeat.interval}" * (repeat.interval > 1)
    if said.weekdays and step <= DAY_MINUTES:
        rule += f";BYDAY={','.join(WEEKDAY_CODES[day] for day in sorted(said.weekdays))}"
    return [Schedule(first, rule)]


def _ended(schedules: list[Schedule], said: SpokenTime, context: Context) -> list[Schedule]:
    if not schedules or not (end := _end(schedules, said, context)):
        return schedules
    return [
        replace(schedule, rrule=f"{schedule.rrule};UNTIL={end:%Y%m%dT%H%M%S}")
        for schedule in schedules
        if schedule.first <= end
    ]


def _end(schedules: list[Schedule], said: SpokenTime, context: Context) -> datetime | None:
    first, now = min(schedule.first for schedule in schedules), context.now
    is_frequent = said.repeat is not None and said.repeat.frequency in ("MINUTELY", "HOURLY")
    if said.count:
        count = min(said.count, MAX_COUNT)
        times = sorted(due for schedule in schedules for due in islice(schedule.occurrences(), count))
        return times[:count][-1]
    if said.length:
        return (
            later(now, said.length)
            if said.length.seconds
            else later(first, said.length) - timedelta(seconds=1)
        )
    until, last = said.until, None
    if until and (named := span_of(until, first.date())):
        # "Until Friday" takes in Friday, and "until June" leaves out June.
        is_month = named.first.day == 1 and (named.last - named.first).days > 7 and named.first > first.date()
        last = named.first - timedelta(days=1) if is_month else named.last
    elif said.span:
        last = said.span.last
    elif said.days and is_frequent:
        last = said.days[-1]
    if until and until.clocks and not (is_frequent and _window(said, context)):
        minute = choose_hours(until, context, None, waking=False).minutes[0]
        end = at_minute(last or first.date(), minute, now)
        return end if last or end >= first else end + timedelta(days=1)
    return at_minute(last, DAY_MINUTES, now) - timedelta(seconds=1) if last else None
