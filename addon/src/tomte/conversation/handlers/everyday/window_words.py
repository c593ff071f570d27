"""A stretch of time in words: "this evening", "on Friday from 14:00 to 16:00"."""

from datetime import date, datetime, time, timedelta

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.times.resolving import SMALL_HOURS_END
from tomte.conversation.grammar.times.windows import Window
from tomte.language import say
from tomte.promises import clock_words, date_words, day_words


def window_words(x: Exchange, window: Window) -> str:
    first, last = window.days[0], window.days[-1]
    if window.timed:
        return say(
            x.language,
            "errands.hours",
            day=named_day(x, first),
            start=clock_words(window.start),
            end=clock_words(window.end),
        )
    if window.part:
        is_today = first == x.now.date() or window.start <= x.now < window.end
        return say(
            x.language, f"errands.{'this' if is_today else 'that'}_{window.part}", day=named_day(x, first)
        )
    if first == last:
        return named_day(x, first)
    return say(
        x.language, "errands.days", first=date_words(first, x.language), last=date_words(last, x.language)
    )


def named_day(x: Exchange, day: date) -> str:
    """In the small hours, "tomorrow" could be either of two days."""
    is_unclear = x.now.hour < SMALL_HOURS_END and day == x.now.date() + timedelta(days=1)
    return day_words(datetime.combine(day, time(), x.zone), x.now, x.language, by_weekday=is_unclear)


def local(x: Exchange, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, x.zone)
