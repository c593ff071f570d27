"""Repeats as they are said: "every other Tuesday", "on weekdays", "twice a day"."""

from dataclasses import replace
from datetime import date
from typing import cast

from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.days import parts, read_day, read_weekday, weekdays
from tomte.conversation.grammar.times.durations import measure
from tomte.conversation.grammar.times.spoken import (
    Date,
    Frequency,
    Length,
    Presence,
    Repeat,
    SpokenTime,
)
from tomte.home.times import HOUR, MINUTE


def read_repeat(match: Match, _today: date) -> SpokenTime:
    if "count" in match:
        return SpokenTime(count=match.number("count"))
    repeat = Repeat(cast("Frequency | None", match.get("frequency")))
    if "length" in match:
        repeat = _every(measure(match) or Length())
    interval, day = repeat.interval * match.number("interval", 1), match.number("day")
    return SpokenTime(
        repeat=Repeat(repeat.frequency, max(interval, 1), match.number("times", 1)),
        weekdays=weekdays(match),
        nth=match.number("nth"),
        dates=(Date(day, match.number("month") or None),) if day else (),
        parts=parts(match),
        vague="vague" in match or not interval or abs(match.number("nth")) > 5,
    )


def read_presence(match: Match, today: date) -> SpokenTime:
    """Arriving or leaving, once or every time. Its day may stand inside it: "wenn ich morgen heimkomme"."""
    presence = cast("Presence", match.get("presence"))
    day = read_day(match, today) if "ahead" in match else read_weekday(match, today)
    return replace(day, presence=presence, repeat=Repeat(None) if "every_time" in match else None)


def _every(length: Length) -> Repeat:
    if length.months and not (length.days or length.seconds):
        return (
            Repeat("MONTHLY", length.months) if length.months % 12 else Repeat("YEARLY", length.months // 12)
        )
    if length.days and not (length.months or length.seconds):
        return Repeat("DAILY", length.days) if length.days % 7 else Repeat("WEEKLY", length.days // 7)
    if length.days or length.months or not length.seconds or length.seconds % MINUTE:
        return Repeat(None)
    if length.seconds % HOUR:
        return Repeat("MINUTELY", int(length.seconds / MINUTE))
    return Repeat("HOURLY", int(length.seconds / HOUR))
