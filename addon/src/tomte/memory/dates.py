"""The days that a text speaks of: "on 7 May 2026", "last week", "two days ago"."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache

from tomte.protocol import respelled
from tomte.words import languages, word_list, words

YEAR = r"(?:19|20)\d\d"
ISO_DAY = re.compile(rf"\b({YEAR})-(\d\d)-(\d\d)")
_KEYS = ("months", "weekdays", "units", "days", "shifts", "counts", "ago", "ahead")


@dataclass(frozen=True)
class Period:
    """Whole days, from `start` up to but without `end`."""

    start: date
    end: date

    def times(self, zone: tzinfo) -> tuple[float, float]:
        start, end = (datetime.combine(day, time(), zone).timestamp() for day in (self.start, self.end))
        return start, end


@dataclass(frozen=True)
class _Grammar:
    """One language's ways to name a day."""

    months: dict[str, int]
    weekdays: dict[str, int]
    units: dict[str, str]
    days: dict[str, int]
    shifts: dict[str, int]
    counts: dict[str, int]
    dated: re.Pattern[str]
    named: re.Pattern[str]
    shifted: re.Pattern[str]
    counted: tuple[tuple[int, re.Pattern[str]], ...]


def period_in(text: str, today: date) -> Period | None:
    """The first period that a text said `today` speaks of. A date without a year is the nearest such."""
    found = periods_in(text, today, range(today.year - 1, today.year + 2))
    return min(found, key=lambda period: abs(period.start - today), default=None)


def periods_in(text: str, today: date, years: range) -> list[Period]:
    """As `period_in`, but a date without a year gives one period for each of these years."""
    said = respelled(" ".join(words(text)))
    try:
        if iso := ISO_DAY.search(text):
            return [_period(date(*map(int, iso.groups())), "day")]
        for grammar in _grammars():
            if found := _dated(grammar, said, text, years) or list(_relative(grammar, said, today))[:1]:
                return found
    except (ValueError, OverflowError):  # 31 February, or 9999 years ago
        return []
    year = re.search(rf"\b{YEAR}\b", said)
    return [_period(date(int(year[0]), 1, 1), "year")] if year else []


@cache
def time_words() -> frozenset[str]:
    """Words that show that a text says when."""
    names = {*words(" ".join(name for own in languages() for name in (*own["months"], *own["weekdays"])))}
    names |= {*map(respelled, names)}
    return word_list("time_words") | names - word_list("stop")


def asks_when(text: str) -> bool:
    said = f" {' '.join(words(text))} "
    return any(f" {phrase} " in said for language in languages() for phrase in language["asks_when"])


def _dated(grammar: _Grammar, said: str, text: str, years: range) -> list[Period]:
    for match in grammar.dated.finditer(said):
        name, day = match["month"], match["before"] or match["after"]
        # "May" alone is a month only with a capital, inside a sentence.
        if name in word_list("stop") and not (day or match["year"] or f" {name.title()}" in text):
            continue
        return [
            _period(date(year, grammar.months[name], int(day or 1)), "day" if day else "month")
            for year in ([int(match["year"])] if match["year"] else years)
        ]
    return []


def _relative(grammar: _Grammar, said: str, today: date) -> Iterator[Period]:
    if match := grammar.named.search(said):
        yield _period(today, "day", grammar.days[match[0]])
    if match := grammar.shifted.search(said):
        shift, name = grammar.shifts[match["shift"]], match["unit"]
        if name in grammar.units:
            yield _period(today, grammar.units[name], shift)
        else:
            apart = grammar.weekdays[name] - today.weekday()
            yield _period(today, "day", shift * ((shift * apart - 1) % 7 + 1) if shift else apart)
    for sign, pattern in grammar.counted:
        if match := pattern.search(said):
            count = match["count"] or "1"
            yield _period(
                today, grammar.units[match["unit"]], sign * (grammar.counts.get(count) or int(count))
            )


def _period(day: date, unit: str, shift: int = 0) -> Period:
    """The day, week, month or year that is `shift` of them away from the one that holds this day."""
    if unit in ("day", "week"):
        length = 7 if unit == "week" else 1
        start = day + timedelta(shift * length - day.weekday() % length)
        return Period(start, start + timedelta(length))
    length = 12 if unit == "year" else 1
    first = ((day.year * 12 + day.month - 1) // length + shift) * length
    return Period(*(date(month // 12, month % 12 + 1, 1) for month in (first, first + length)))


@cache
def _grammars() -> list[_Grammar]:
    grammars = []
    for lists in languages():
        language = json.loads(respelled(json.dumps({key: lists[key] for key in _KEYS}, ensure_ascii=False)))
        months = {name: n for n, names in enumerate(language["months"], 1) for name in names.split()}
        weekdays = {name: n for n, names in enumerate(language["weekdays"]) for name in names.split()}
        units = {name: unit for unit, names in language["units"].items() for name in names.split()}
        count = rf"(?:(?P<count>\d{{1,3}}|{_any(language['counts'])}) )?"
        counted = (
            (sign, language[key].replace("{count} ", count).replace("{unit}", f"(?P<unit>{_any(units)})"))
            for sign, key in ((-1, "ago"), (1, "ahead"))
        )
        grammars.append(
            _Grammar(
                months,
                weekdays,
                units,
                language["days"],
                language["shifts"],
                language["counts"],
                dated=_whole(
                    rf"(?:(?P<before>\d\d?)[^\W\d]{{0,2}} (?:\w\w )?)?(?P<month>{_any(months)})"
                    rf"(?: (?P<after>\d\d?)[^\W\d]{{0,2}})?(?: (?:\w\w )?(?P<year>{YEAR}))?"
                ),
                named=_whole(_any(language["days"])),
                shifted=_whole(f"(?P<shift>{_any(language['shifts'])}) (?P<unit>{_any(units | weekdays)})"),
                counted=tuple((sign, _whole(pattern)) for sign, pattern in counted),
            )
        )
    return grammars


def _any(phrases: dict[str, int] | dict[str, str] | dict[str, int | str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")
