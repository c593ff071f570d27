"""The words of an answer: states, amounts, times and lengths."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Period
from tomte.home.times import DAY, HOUR, MINUTE
from tomte.language import count, say, whole_minutes
from tomte.promises import clock_words, date_words, day_words, joined

MAX_NAMED = 6  # more cannot be taken in by ear


def words(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"questions.{key}", **values)


def verdict(x: Exchange, truth: bool | None) -> list[str]:
    return [] if truth is None else [words(x, "yes" if truth else "no")]


def state_word(x: Exchange, condition: str) -> str:
    for table in ("conditions", "device_states"):
        try:
            return say(x.language, f"{table}.{condition}")
        except KeyError:
            continue
    return condition.replace("_", " ")


def amount(x: Exchange, value: float, unit: str) -> str:
    digits = f"{round(value, 2) + 0.0:.12g}"
    return f"{digits.replace('.', words(x, 'decimal_mark'))} {unit}".strip()


def some(x: Exchange, sentences: Sequence[str]) -> list[str]:
    """The first few, and how many more there are."""
    more = len(sentences) - MAX_NAMED
    return [*sentences[:MAX_NAMED], *([say(x.language, "concerns.and_more", number=more)] * (more > 0))]


def listed(x: Exchange, names: Sequence[str]) -> str:
    more = len(names) - MAX_NAMED
    return joined([*names[:MAX_NAMED], *([words(x, "others", number=more)] * (more > 0))], x.language)


def length(x: Exchange, seconds: float) -> str:
    """In its two largest units."""
    if round(seconds) < MINUTE:
        return count(x.language, "questions.seconds", max(1, round(seconds)))
    days, rest = divmod(whole_minutes(seconds) * int(MINUTE), int(DAY))
    numbers = {
        "days": days,
        "hours": rest // int(HOUR),
        "minutes": 0 if days else rest % int(HOUR) // int(MINUTE),
    }
    return " ".join(count(x.language, f"units.{unit}", number) for unit, number in numbers.items() if number)


def moment(x: Exchange, time: float) -> str:
    at = datetime.fromtimestamp(time, x.zone)
    return x.words("day_at", day=day_words(at, x.now, x.language), time=clock_words(at))


def edge(x: Exchange, time: float) -> str:
    """A time that can follow "since" or "until"."""
    at = datetime.fromtimestamp(time, x.zone)
    if at.date() == x.now.date():
        return clock_words(at)
    day = date_words(at, x.language) + (f" {at.year}" if x.now - at > timedelta(days=330) else "")
    return words(x, "edge", day=day, time=clock_words(at)) if at.hour or at.minute else day


def period_words(x: Exchange, period: Period) -> str:
    if period.name == "day":
        return day_words(period.start, x.now, x.language)
    if period.name:
        return say(x.language, f"periods.{period.name}")
    if period.end < x.now and period.start.date() == period.end.date() != x.now.date():
        hours = words(x, "between", start=clock_words(period.start), end=clock_words(period.end))
        return f"{day_words(period.start, x.now, x.language)} {hours}"
    start, end = edge(x, period.start.timestamp()), edge(x, period.end.timestamp())
    return (
        words(x, "since", start=start) if period.end >= x.now else words(x, "between", start=start, end=end)
    )
