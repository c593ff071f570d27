"""Days, dates and runs of days: "tomorrow", "the last Friday of the month", "14 March", "next week"."""

from datetime import date, timedelta
from typing import Literal, cast

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.spoken import Date, Part, Span, SpokenTime

SATURDAY = 5


def read_day(match: Match, today: date) -> SpokenTime:
    ahead = match.number("ahead")
    return SpokenTime(
        days=(today + timedelta(days=ahead, weeks=match.number("weeks_later")),),
        tomorrow=ahead > 0,
        parts=parts(match),
    )


def read_weekday(match: Match, today: date) -> SpokenTime:
    return SpokenTime(
        weekdays=weekdays(match),
        parts=parts(match),
        next_week="next" in match,
        weeks_later=match.number("weeks_later"),
        nth=match.number("nth"),
        span=_span(match, today),
        vague=abs(match.number("nth")) > 5,
    )


def weekdays(match: Match) -> tuple[int, ...]:
    named = [int(value) for value in match.values("weekday")]
    if "through" in match:
        return tuple((named[0] + step) % 7 for step in range((named[1] - named[0]) % 7 + 1))
    return (*named, *map(int, match.get("weekdays") or ""))


def parts(match: Match) -> tuple[Part, ...]:
    """A day may hold its part, as it must where "morning" and "tomorrow" are one word."""
    return cast("tuple[Part, ...]", tuple(match.values("part")))


def read_date(match: Match, today: date) -> SpokenTime:
    if "easter" in match:
        method = cast("Literal[2, 3]", match.number("easter"))  # Orthodox or Western
        sundays = (easter(year, method) for year in (today.year, today.year + 1))
        return SpokenTime(days=(next(sunday for sunday in sundays if sunday >= today),))
    day, month, year = match.number("day"), match.number("month"), match.number("year")
    if holiday := match.get("holiday"):
        month, day = map(int, holiday.split("-"))
    if "either_order" in match and month > 12:
        day, month = month, day
    if not (day == -1 or 1 <= day <= 31) or month > 12:
        return SpokenTime(vague=True)
    named = Date(day, month or None, (year + 2000 if year < 100 else year) if year else None)
    unsure = "either_order" in match and day <= 12 and day != month  # 3/4 is March in one country only
    return SpokenTime(dates=(named,), span=_span(match, today), vague=unsure)


def read_span(match: Match, today: date) -> SpokenTime:
    return SpokenTime(span=_span(match, today))


def _span(match: Match, today: date) -> Span | None:
    ahead, period = match.number("ahead"), match.get("period")
    monday = today + timedelta(days=-today.weekday(), weeks=ahead)
    if period == "week":
        return Span(monday, monday + timedelta(days=6))
    if period == "weekend":
        return Span(monday + timedelta(days=SATURDAY), monday + timedelta(days=6))
    if period == "month":
        if "month" in match:
            ahead = (match.number("month") - today.month) % 12
        first = today + relativedelta(months=ahead, day=1)
        return Span(first, first + relativedelta(day=31))
    if period == "year":
        return Span(date(today.year + ahead, 1, 1), date(today.year + ahead, 12, 31))
    return None
