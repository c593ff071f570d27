"""The days that a spoken time means."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta

from tomte.conversation.grammar.times.spoken import Date, Span, SpokenTime

MAX_SEARCH_MONTHS = 8 * 12  # the longest wait for a 29 February
MAX_SEARCH_DAYS = 400  # finds a fifth Monday, and any day of a span within the year


def coming_days(said: SpokenTime, earliest: date) -> list[date]:
    """For each day that was named, the first that fits from `earliest` on. None fitting, it is left out."""
    if said.days:
        return list(said.days)
    start = max(earliest, said.span.first) if said.span else earliest
    if said.dates:
        found = [next(_dates(named, start), None) for named in said.dates]
    elif said.weekdays:
        found = [_weekday(weekday, said.nth, start) for weekday in said.weekdays]
    else:
        found = [start]
    weeks = timedelta(weeks=said.weeks_later)
    return [day + weeks for day in found if day and (not said.span or day <= said.span.last)]


def span_of(said: SpokenTime, today: date) -> Span | None:
    """From the first to the last day that a question or a selection names; None if it names no day."""
    if said.length and (said.length.days or said.length.months):
        return Span(today, today + timedelta(days=said.length.days + 30 * said.length.months))
    if said.delay and said.delay.days:
        return Span(*[today + timedelta(days=said.delay.days)] * 2)
    if said.until and (end := span_of(said.until, today)):
        start = span_of(said.start or said.without("until"), today)
        return Span(start.first if start else today, end.last)
    if said.span and not (said.days or said.weekdays or said.dates):
        return said.span
    earliest = said.span.first if said.span else today + timedelta(days=said.next_week)
    days = coming_days(said, earliest) if said.has_day else []
    return Span(min(days), max(days)) if days else None


def is_nth(day: date, nth: int) -> bool:
    return day.day + 7 > monthrange(day.year, day.month)[1] if nth < 0 else (day.day + 6) // 7 == nth


def _weekday(weekday: int, nth: int, start: date) -> date | None:
    first = (weekday - start.weekday()) % 7
    days = (start + timedelta(days=ahead) for ahead in range(first, MAX_SEARCH_DAYS, 7))
    return next((day for day in days if not nth or is_nth(day, nth)), None)


def _dates(named: Date, start: date) -> Iterator[date]:
    if named.year and not start.year - 1 <= named.year <= start.year + 100:
        return
    first = named.year * 12 if named.year else start.year * 12 + start.month - 1
    for months in range(first, first + (12 if named.year else MAX_SEARCH_MONTHS)):
        year, month = months // 12, months % 12 + 1
        if named.month in (None, month) and named.day <= (last := monthrange(year, month)[1]):
            day = date(year, month, last if named.day < 0 else named.day)
            if named.year or day >= start:
                yield day
