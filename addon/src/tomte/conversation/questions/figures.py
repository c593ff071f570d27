"""Answers about a sensor's past: its highest, lowest and average, and what a meter counted.

Whole hours come from the long-term statistics, which outlast the recorder's states. The states fill the ends.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import HomeQuestion, Period
from tomte.conversation.questions import kinds, record
from tomte.conversation.questions.kinds import is_a
from tomte.conversation.questions.sightings import Sighting
from tomte.conversation.questions.timeline import joined_gaps
from tomte.conversation.questions.wording import amount, moment, period_words, some, verdict, words
from tomte.home.model import number
from tomte.home.times import HOUR
from tomte.home.units import watts
from tomte.protocol import ReadHours

MAX_SENSORS = 6
RESET_BELOW = 0.9  # of a meter's last reading, as Home Assistant has it


@dataclass(frozen=True)
class Piece:
    """A stretch of a sensor's past: an hour of statistics, or the time for which one state held."""

    start: float
    end: float
    lowest: float
    highest: float
    mean: float
    change: float
    is_hour: bool = False


async def answer(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting]) -> str:
    period = question.period or record.today(x)
    said = [await _answer_one(x, question, one, period, alone=len(seen) == 1) for one in seen[:MAX_SENSORS]]
    return " ".join(some(x, [*said, *[""] * len(seen[MAX_SENSORS:])]))


def is_meter(seen: Sighting) -> bool:
    return is_a(seen.entity, kinds.METERS) or str(seen.live.attributes.get("state_class")).startswith("total")


async def _answer_one(
    x: Exchange, question: HomeQuestion, seen: Sighting, period: Period, *, alone: bool
) -> str:
    name, start, end = label(seen.entity), period.start.timestamp(), period.end.timestamp()
    pieces = [] if seen.attribute else await _pieces(x, seen, start, end)
    if not pieces:
        return words(x, "no_record", name=name)
    if period.name == "moment":
        return words(
            x, "was_then", name=name, state=amount(x, pieces[0].mean, seen.live.unit), when=moment(x, end)
        )
    edges = [start, *(time for piece in pieces for time in (piece.start, piece.end)), end]
    gaps = record.gap_words(x, joined_gaps(list(zip(edges[::2], edges[1::2], strict=True))), start)
    truth = None
    if question.bound is not None and question.yes_or_no and alone:
        is_above = question.state == "above"
        passed = (p.highest > question.bound if is_above else p.lowest < question.bound for p in pieces)
        truth = any(passed) or (None if gaps else False)
    return " ".join([*verdict(x, truth), _figure(x, question, seen, pieces, period_words(x, period)), *gaps])


def _figure(x: Exchange, question: HomeQuestion, seen: Sighting, pieces: Sequence[Piece], during: str) -> str:
    unit, about = seen.live.unit, {"name": label(seen.entity), "period": during}
    if is_meter(seen):
        return words(x, "total", value=amount(x, sum(piece.change for piece in pieces), unit), **about)
    seconds = sum(piece.end - piece.start for piece in pieces)
    area = sum(piece.mean * (piece.end - piece.start) for piece in pieces)
    if "energy" in question.topics and unit in ("W", "kW"):
        return words(
            x,
            "estimate",
            value=amount(x, watts(area, unit) / HOUR / 1000, "kWh"),
            name=seen.machine_name,
            period=during,
        )
    top, bottom = max(pieces, key=lambda piece: piece.highest), min(pieces, key=lambda piece: piece.lowest)
    form = {"above": "highest", "below": "lowest"}.get(question.state or "", question.form)
    if form in ("highest", "lowest"):
        piece, value = (top, top.highest) if form == "highest" else (bottom, bottom.lowest)
        when = moment(x, piece.start)
        when = words(x, "in_hour", when=when) if piece.is_hour else when
        return words(x, form, value=amount(x, value, unit), when=when, **about)
    mean = amount(x, round(area / seconds, 1) if seconds else pieces[-1].mean, unit)
    lowest, highest = amount(x, bottom.lowest, unit), amount(x, top.highest, unit)
    key = "average" if form == "average" else "steady" if lowest == highest else "range"
    return words(x, key, value=mean, lowest=lowest, highest=highest, **about)


async def _pieces(x: Exchange, seen: Sighting, start: float, end: float) -> list[Piece]:
    called = await x.home_calls.call(ReadHours(entity_id=seen.entity.entity_id, start=max(start, 0), end=end))
    if called.outcome != "answered":
        raise record.UnreadError
    hours = [
        Piece(
            h.start, h.start + HOUR, h.lowest or 0, h.highest or 0, h.mean or 0, h.change or 0, is_hour=True
        )
        for h in called.hours
        if (h.change if is_meter(seen) else h.mean) is not None
    ]
    if not hours:
        return await _from_states(x, seen, start, end)
    head = await _from_states(x, seen, start, hours[0].start) if hours[0].start > start else []
    tail = await _from_states(x, seen, hours[-1].end, end) if hours[-1].end < end else []
    return [*head, *hours, *tail]


async def _from_states(x: Exchange, seen: Sighting, start: float, end: float) -> list[Piece]:
    line = (await record.read(x, [seen.entity], start, end, exact=True)).get(seen.entity.entity_id)
    if line is None:
        return []
    known = [
        (first, last, value)
        for first, last, value in line.mapped(number).spans(start, end)
        if value is not None
    ]
    changes = _changes(seen, [value for _, _, value in known])
    return [
        Piece(first, last, value, value, value, change)
        for (first, last, value), change in zip(known, changes, strict=False)
    ]


def _changes(seen: Sighting, readings: Sequence[float]) -> Iterator[float]:
    """A meter that falls far has begun again from nothing, unless it is one that may run backwards."""
    given = seen.live.attributes
    is_net = given.get("state_class") == "total" and "last_reset" not in given
    yield 0
    for before, after in pairwise(readings):
        yield after if after < RESET_BELOW * before and not is_net else after - before
