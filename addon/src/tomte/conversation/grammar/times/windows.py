"""The stretch of time that a question is about: "this evening", "at the weekend", "after five"."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.calendar import span_of
from tomte.conversation.grammar.times.combining import settle
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.hours import DAY_MINUTES, NOON, minute_of_day
from tomte.conversation.grammar.times.phrases import find_phrases
from tomte.conversation.grammar.times.rules import at_minute
from tomte.conversation.grammar.times.spoken import Clock, Length, Part, Span, SpokenTime

PART_HOURS: dict[Part, tuple[int, int]] = {
    "morning": (5, 12),
    "noon": (11, 14),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "night": (20, 30),
}
FIRST_MORNING_HOUR = 7  # a bare "at six" is in the evening
A_FEW_DAYS = Length(days=3)


@dataclass(frozen=True)
class Window:
    """From `start` up to `end`. A `part` names it, where it is a part of a day."""

    start: datetime
    end: datetime
    part: Part | None = None
    timed: bool = False  # its hours were named

    @classmethod
    def of_days(cls, first: date, last: date, now: datetime) -> "Window":
        return cls(at_minute(first, 0, now), at_minute(last, DAY_MINUTES, now))

    @property
    def days(self) -> list[date]:
        first, last = self.start.date(), (self.end - timedelta(seconds=1)).date()
        is_one = self.part or last < first  # a night is its evening's
        return [first + timedelta(days=ahead) for ahead in range(1 if is_one else (last - first).days + 1)]


def take_time(sentence: Sentence, today: date) -> tuple[SpokenTime, Sentence]:
    """All the time phrases of a question as one time, and the other words."""
    time = SpokenTime()
    if few := sentence.find("time.coming_days"):
        time, sentence = SpokenTime(length=A_FEW_DAYS), sentence.without(few.places)
    phrases = [
        phrase
        for phrase in find_phrases(sentence, today, expected=True)
        if not phrase.lone_number or phrase.link in ("at", "after", "before")
    ]
    for phrase in phrases:
        time = time.plus(phrase.said)
    return time, sentence.without(*(phrase.places for phrase in phrases))


def window_of(said: SpokenTime, now: datetime) -> Window | None:
    """None if the words name no time. Days of a week or a month that are over are left out."""
    today = now.date()
    if said.delay and said.delay.seconds:
        start = later(now, said.delay)
        return Window(start, start + timedelta(hours=1), timed=True)
    if said.length and said.length.seconds and not (said.clocks or said.has_day):
        return Window(now, later(now, said.length), timed=True)
    if said.until and said.until.clocks:
        said = said.until.without("clocks", "parts").plus(said)  # "from two to four on Friday"
    span = span_of(said, today)
    if span and span.first < today <= span.last:
        span = Span(today, span.last)
    hours = _minutes(said, now)
    if hours is None or (span and span.first != span.last):
        return Window.of_days(span.first, span.last, now) if span else None
    part = None if said.clocks or said.until or said.parts[1:] else next(iter(said.parts), None)
    # With no day, it is the next such time: "in the morning", said at night, is tomorrow's.
    days = [span.first] if span else [today + timedelta(days=ahead) for ahead in (-1, 0, 1)]
    windows = [Window(at_minute(day, hours[0], now), at_minute(day, hours[1], now)) for day in days]
    window = next((window for window in windows if window.end > now), windows[-1])
    return replace(window, part=part, timed=part is None)


def _minutes(said: SpokenTime, now: datetime) -> tuple[int, int] | None:
    def minute(clock: Clock) -> int:
        if said.parts:
            return minute_of_day(settle(clock, said.parts[0]))
        if clock.settled:
            return minute_of_day(clock)
        early = minute_of_day(clock) % NOON
        is_today = not said.has_day or said.days == (now.date(),)
        is_over = is_today and early < minute_of_day(now.time()) < early + NOON
        return early + NOON if early < FIRST_MORNING_HOUR * 60 or is_over else early

    first = next(iter(said.clocks or (said.start.clocks if said.start else ())), None)
    if said.until and said.until.clocks:
        start, end = minute(first) if first else 0, minute(said.until.clocks[0])
        return start, end if end > start else end + NOON
    if first:
        at = minute(first)
        return {"before": (0, at), "after": (at, DAY_MINUTES)}.get(said.bound or "", (at, at + 60))
    if not said.parts:
        return None
    hours = [hour for part in said.parts for hour in PART_HOURS[part]]
    return min(hours) * 60, max(hours) * 60
