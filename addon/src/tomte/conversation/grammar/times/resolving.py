"""From a spoken time to schedules, with what is missing or unsure about them."""

from dataclasses import replace
from datetime import date, datetime, timedelta

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.requests import When
from tomte.conversation.grammar.times.calendar import coming_days
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.hours import DAY_MINUTES, Hours, choose_hours
from tomte.conversation.grammar.times.rules import at_minute, repeating
from tomte.conversation.grammar.times.spoken import Half, Repeat, Span, SpokenTime
from tomte.promises import Doubt, Schedule

MAX_SCHEDULES = 12  # from one sentence
SMALL_HOURS_END = 4  # until this hour, someone who is still up may call today "tomorrow"


def resolve(said: SpokenTime, context: Context, lean: Half | None = None, *, waking: bool = False) -> When:
    """What the time comes to. A `waking` one leans to the morning, and needs its hour."""
    when = _resolve(_implied(said), context, lean, waking)
    for other in said.also:
        more = _resolve(other, context, lean, waking)
        when = replace(when, schedules=when.schedules + more.schedules, doubt=when.doubt or more.doubt)
    schedules = sorted(set(when.schedules), key=lambda schedule: (schedule.first, schedule.rrule or ""))
    unsure = said.vague or len(schedules) > MAX_SCHEDULES or (said.bound == "before" and not said.offset)
    return When(
        said, tuple(schedules[:MAX_SCHEDULES]), "when" if unsure else when.doubt, when.alternative, lean
    )


def _implied(said: SpokenTime) -> SpokenTime:
    """With what goes without saying."""
    if said.repeat and not said.repeat.frequency and said.weekdays:  # "a repeating alarm on Monday"
        return replace(said, repeat=Repeat("WEEKLY"))
    if said.repeat or said.delay or said.offset or said.presence:
        return said
    lasts_days = (said.length and not said.length.seconds) or (said.until and not said.until.clocks)
    if (said.clocks or said.parts) and lasts_days:  # "at eight for ten days"
        return replace(said, repeat=Repeat("DAILY"))
    length = said.shift or said.length
    if length and not (said.clocks or said.has_day):  # "for 20 minutes", "an hour later"
        return replace(said.without("shift", "length"), delay=length)
    return said


def _resolve(said: SpokenTime, context: Context, lean: Half | None, waking: bool) -> When:
    now = context.now
    if said.presence and not (said.has_day or said.clocks or said.parts):
        return When(doubt=None)
    if said.delay and not said.repeat:
        due = later(now.replace(microsecond=0), said.delay)
        if due.timestamp() <= now.timestamp():
            return When(doubt="passed")
        if said.delay.seconds or not (said.clocks or said.parts or said.has_day):
            schedule = Schedule(due, grain="exact" if said.delay.seconds else "day")
            unsure = said.clocks or said.offset or (waking and not said.delay.seconds)
            return When(schedules=(schedule,), doubt="when" if unsure else None)
        said = _on_day(said, due.date())
    if not (said.clocks or said.parts or said.has_day or said.repeat):
        return When(doubt="event" if said.event or said.offset else "when")
    hours = choose_hours(said, context, lean, waking=waking)
    if said.presence and hours.grain != "exact":
        return _from_then_on(said, hours, now)
    if not (schedules := _schedules(said, hours, context)):
        return When(doubt="passed" if said.days or said.span or any(d.year for d in said.dates) else "when")
    other_day = [other for other in _other_day(said, hours, context) if other not in schedules]
    other_half = _schedules(said, Hours(hours.other), context) if hours.other else []
    if other_day and said.tomorrow:  # someone who has not slept yet most likely means the sooner day
        schedules, other_day = other_day, schedules
    doubt = _missing(said, hours, schedules, waking)
    doubt = doubt or ("day" if other_day else "half_of_day" if other_half else None)
    return When(
        schedules=tuple(schedules), doubt=doubt, alternative=next(iter(other_day or other_half), None)
    )


def _on_day(said: SpokenTime, day: date) -> SpokenTime:
    if not said.weekdays:
        return replace(said.without("delay"), days=(day,))
    monday = day - timedelta(days=day.weekday())  # "on Friday in two weeks"
    return replace(said.without("delay"), span=Span(monday, monday + timedelta(days=6)))


def _from_then_on(said: SpokenTime, hours: Hours, now: datetime) -> When:
    """An arrival "on Friday" or "tonight" counts from the start of that day, or of its second half."""
    minute = DAY_MINUTES // 2 if said.parts and hours.minutes[0] >= DAY_MINUTES // 2 else 0
    starts = [at_minute(day, minute, now) for day in coming_days(said, now.date())[:1]]
    schedules = tuple(Schedule(start, grain="day") for start in starts if start > now)
    return When(schedules=schedules, doubt="when" if said.repeat or not starts else None)


def _schedules(said: SpokenTime, hours: Hours, context: Context) -> list[Schedule]:
    if said.repeat and said.repeat.frequency:
        return repeating(said, hours, context)
    now, schedules = context.now, []
    for minute in hours.minutes:
        for day in _days(said, minute, now):
            due = at_minute(day, minute, now)
            due = later(due, said.offset) if said.offset and not said.lacks_event else due
            if due <= now:
                return []
            schedules.append(Schedule(due, grain=hours.grain))
    return schedules


def _days(said: SpokenTime, minute: int, now: datetime) -> list[date]:
    today = now.date()
    yesterday = today - timedelta(days=1)
    if said.days == (today,) or not said.has_day:
        # Just after midnight, "tonight at two" belongs to the night that began yesterday.
        is_small_hours = minute < (SMALL_HOURS_END + 1) * 60 and now.hour >= 12  # "tonight at 1 am"
        options = (
            [yesterday, today]
            if said.days and not is_small_hours
            else [yesterday, today, today + timedelta(days=1)]
        )
        return [next((day for day in options if at_minute(day, minute, now) > now), today)]
    earliest = today + timedelta(days=at_minute(today, minute, now) <= now)
    if said.weekdays and not (said.dates or said.span or said.nth):
        # Said on a Monday, "on Monday" is the next one, unless its hour is named and still to come.
        earliest = earliest if said.clocks or said.parts else today + timedelta(days=1)
        earliest = today + timedelta(days=7 - today.weekday()) if said.next_week else earliest
    return coming_days(said, earliest)


def _other_day(said: SpokenTime, hours: Hours, context: Context) -> list[Schedule]:
    today = context.now.date()
    if said.tomorrow and context.now.hour < SMALL_HOURS_END and not said.weekdays:
        sooner = replace(said, days=tuple(day - timedelta(days=1) for day in said.days))
        return _schedules(sooner, hours, context)
    # Nobody calls tomorrow "next Friday".
    if (
        said.next_week
        and not (said.span or said.dates or said.days)
        and said.weekdays[0] > today.weekday() + 1
    ):
        return _schedules(said.without("next_week"), hours, context)
    return []


def _missing(said: SpokenTime, hours: Hours, schedules: list[Schedule], waking: bool) -> Doubt | None:
    repeat, first = said.repeat, schedules[0].first
    is_frequent = repeat is not None and repeat.frequency in ("MINUTELY", "HOURLY")
    names_a_day = bool(said.days or said.weekdays or said.dates or said.start)
    if said.lacks_event or (said.event and not said.offset and hours.grain != "exact"):
        return "event"
    if waking and hours.grain != "exact" and not is_frequent:
        return "when"
    if repeat:
        lacks_day = repeat.frequency in ("WEEKLY", "MONTHLY", "YEARLY") and not names_a_day
        named = max(len(hours.minutes), len(said.weekdays), len(said.dates))
        return "when" if repeat.frequency is None or lacks_day or repeat.times > named else None
    if said.span and not names_a_day and (said.span.last - said.span.first).days > 1:
        return "when"
    if said.weekdays and (said.dates or said.days) and first.weekday() not in said.weekdays:
        return "when"
    return "when" if said.until or said.count else None
