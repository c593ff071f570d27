"""Stretches of time: "until Sunday", "this week", and hours of the day such as "before 7 on weekdays"."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import pairwise

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.calendar import span_of
from tomte.conversation.grammar.times.durations import later
from tomte.conversation.grammar.times.hours import DAY_MINUTES
from tomte.conversation.grammar.times.phrases import find_phrases, whole_time
from tomte.conversation.grammar.times.resolving import resolve
from tomte.conversation.grammar.times.rules import at_minute
from tomte.conversation.grammar.times.spoken import SpokenTime
from tomte.protocol import Window

HALF_DAY = DAY_MINUTES // 2
NIGHT = Window(22 * 60, 7 * 60)  # what "at night" means, and where "after nine" ends
_IN_THE_MORNING_FROM = 7 * 60  # a bare hour that begins a stretch within a day


@dataclass(frozen=True)
class Period:
    """With no `start` it begins now, and with no `end` nothing was said of one."""

    start: datetime | None = None
    end: datetime | None = None


def end_of(words: Sentence, context: Context) -> datetime | None:
    """Until Friday takes in Friday, and until tomorrow means the morning."""
    now = context.now
    if rest_of := words.whole("rest_of"):
        if "night" not in rest_of:
            return at_minute(now.date(), DAY_MINUTES, now)
        return end_at(SpokenTime(parts=("morning",)), context)
    said = _said(words, now.date())
    if said.length and not said.without("length"):
        return later(now, said.length)
    return end_at(said.until, context) if said.until and not said.without("until") else None


def read_period(words: Sentence, context: Context) -> Period | None:
    """None if the words say anything else."""
    if not words:
        return Period()
    if end := end_of(words, context):
        return Period(end=end)
    now, said = context.now, _said(words, context.now.date())
    if ends := words.whole("period.from_to"):
        since, last = (_said(ends.words(name), now.date()) for name in ("first", "last"))
        said = SpokenTime(start=since, until=last) if since and last else SpokenTime()
    if said.delay and not said.without("delay"):  # "in the next hour"
        return Period(end=later(now, said.delay))
    first = said.start or said.without("until", "length")
    if first.repeat or said.vague or not first.has_day:
        return None
    schedules, span = resolve(first, context).schedules, span_of(first, now.date())
    if not (span or schedules):
        return None
    days = (span.first, span.last) if span else (schedules[0].first.date(),) * 2
    start = schedules[0].first if schedules and (first.clocks or first.parts) else at_minute(days[0], 0, now)
    if said.until:
        end = end_at(said.until, replace(context, now=max(now, start)))
    elif said.length:
        end = later(max(now, start), said.length)
    else:
        end = None if said.start else at_minute(days[1], DAY_MINUTES - 1, now)
    return Period(start if start > now else None, end) if end is None or end > max(now, start) else None


def read_hours(words: Sentence, today: date) -> tuple[Window, SpokenTime] | None:
    """The hours that the words name, and their days. None if they say anything else."""
    marks = list(words.find_all("hours.mark"))
    edges: dict[str, SpokenTime] = {}
    days = SpokenTime()
    for mark, following in pairwise([None, *marks, None]):
        piece = words[mark.end if mark else 0 : following.start if following else len(words)]
        piece = piece.trimmed("hours.noise", "hours.noise")
        if (said := whole_time(piece, today) if piece else SpokenTime()) is None:
            return None
        edge = mark and mark.get("edge")
        if edge in ("start", "end"):
            if len(said.clocks) != 1 or edge in edges:
                return None
            edges[edge] = said
        elif said.clocks:
            return None
        days = days.plus(said.without("clocks", "parts"))
    if edges:
        return _window(edges.get("start"), edges.get("end")), days
    return (NIGHT, days) if marks else None


def _window(start: SpokenTime | None, end: SpokenTime | None) -> Window:
    """A bare "before 7" is the morning, "after 9" the evening, and an end comes soonest after its start."""
    starts, ends = (_readings(said) if said else [] for said in (start, end))
    if not starts:
        return Window(0, ends[0] or HALF_DAY * len(ends[1:]) or DAY_MINUTES - 1)
    if not ends:
        return Window(starts[-1] if starts[0] else 0, NIGHT.end)
    is_morning = _IN_THE_MORNING_FROM <= starts[0] < HALF_DAY and any(
        0 < one - starts[0] < 8 * 60 for one in ends
    )
    first = starts[0] if is_morning else starts[-1]
    return Window(first, min(ends, key=lambda one: (one - first - 1) % DAY_MINUTES))


def _readings(said: SpokenTime) -> list[int]:
    """The minutes of the day that a clock time may be."""
    clock = said.clocks[0]
    if clock.settled:
        return [(60 * clock.hour + clock.minute) % DAY_MINUTES]
    early = (60 * clock.hour + clock.minute) % HALF_DAY
    if not said.parts:
        return [early, early + HALF_DAY]
    is_early = "morning" in said.parts or ("night" in said.parts and early < _IN_THE_MORNING_FROM)
    return [early if is_early else early + HALF_DAY]


def _said(words: Sentence, today: date) -> SpokenTime:
    is_whole = whole_time(words, today)
    return find_phrases(words, today, expected=True)[0].preferring_length if is_whole else SpokenTime()


def end_at(end: SpokenTime, context: Context) -> datetime | None:
    """When what lasts until this time is over."""
    when = resolve(end, context)
    if not when.schedules or end.vague or end.repeat:
        return None
    first = when.schedules[0].first
    is_whole_day = when.schedules[0].grain == "day" and first.date() != context.now.date() + timedelta(days=1)
    return first.replace(hour=23, minute=59) if is_whole_day else first
