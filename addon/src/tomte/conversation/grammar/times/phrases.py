"""Time phrases: runs of pieces ("Friday", "7:30") and the links between them ("at", "and", "until").

A `weak` piece, such as a bare number or "night", is a time only where its neighbours make it one.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import cast

from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times import clocks, days, durations, repeats
from tomte.conversation.grammar.times.combining import Piece, combine
from tomte.conversation.grammar.times.spoken import Presence, SpokenTime

MAX_PIECES = 24  # in one phrase; nobody says more in a breath

# On a tie the earlier one counts.
_READERS: dict[str, Callable[[Match, date], SpokenTime]] = {
    "time.repeat": repeats.read_repeat,
    "time.part": clocks.read_part,
    "time.clock": clocks.read_clock,
    "time.duration": durations.read_duration,
    "time.day": days.read_day,
    "time.weekday": days.read_weekday,
    "time.date": days.read_date,
    "time.span": days.read_span,
    "time.presence": lambda match, _: SpokenTime(presence=cast("Presence", match.get("presence"))),
    "time.vague": lambda *_: SpokenTime(vague=True),
}
# These join two pieces, and begin no phrase.
_INNER_LINKS = {"and", "or", "correction", "to", "of"}


@dataclass(frozen=True)
class Phrase:
    """A time phrase and its place. A `bare` one could as well describe a noun: "the Sunday roast"."""

    start: int
    end: int
    said: SpokenTime
    link: str | None
    bare: bool
    lone_number: bool  # "at 3", which may go on "… houses"
    attribute: bool  # "tomorrow's"

    @property
    def places(self) -> range:
        return range(self.start, self.end)


def find_phrases(sentence: Sentence, today: date, *, expected: bool = False) -> list[Phrase]:
    """The time phrases. Where a time is `expected`, a weak piece needs no neighbour."""
    return [_phrase(run) for run in _runs(sentence, today, expected)]


def whole_time(sentence: Sentence, today: date) -> SpokenTime | None:
    """The time, if the sentence says nothing else."""
    if not sentence or len(sentence) > 2 * MAX_PIECES:
        return None
    phrases = find_phrases(sentence, today, expected=True)
    if len(phrases) != 1 or sentence.without(phrases[0].places).dropping("time.link"):
        return None
    return phrases[0].said


def _phrase(run: list[Piece]) -> Phrase:
    first = run[0]
    return Phrase(
        start=first.start,
        end=run[-1].match.end,
        said=combine(run),
        link=first.links[0] if first.links else None,
        bare=not first.links and ("bare" in first.match or "weak" in first.match),
        lone_number=len(run) == 1 and "weak" in first.match and bool(first.said.clocks),
        attribute="attribute" in first.match,
    )


def _runs(sentence: Sentence, today: date, expected: bool) -> Iterator[list[Piece]]:
    run: list[Piece] = []
    links: list[Match] = []
    for name, match in sentence.scan((*_READERS, "time.link")):
        if links and links[-1].end != match.start:
            links = []
        if name == "time.link":
            links = [*links[-3:], match]
            continue
        start = links[0].start if links else match.start
        if run and (len(run) >= MAX_PIECES or not _continues(run, start, links, match, expected)):
            yield run
            run = []
        while not run and links and links[0].get("link") in _INNER_LINKS:
            links.pop(0)
        kinds = tuple(link.get("link") or "" for link in links)
        piece = Piece(links[0].start if links else match.start, kinds, match, _READERS[name](match, today))
        links = []
        if expected or "weak" not in match or _is_supported(piece, run):
            run.append(_as_meant(piece, run))
    if run:
        yield run


def _continues(run: list[Piece], start: int, links: list[Match], match: Match, expected: bool) -> bool:
    last = run[-1].match
    if last.end != start or (not expected and ("attribute" in match or "attribute" in last)):
        return False
    # "To" goes on with a phrase only in "from nine to five".
    opened = any({"from", "between"} & set(piece.links) for piece in run)
    return opened or all(link.get("link") != "to" for link in links)


def _is_supported(piece: Piece, run: list[Piece]) -> bool:
    sentence, links = piece.match.sentence, set(piece.links)
    end = piece.match.end
    is_closed = (
        end == len(sentence) or sentence.tokens[end].pause or bool(sentence.match("time.follower", end))
    )
    if piece.said.clocks:
        if "at" in links or (run and links & {"correction", "between", "from", "until", "to"}):
            return True
        return is_closed and bool(run or links & {"for", "until", "from", "between", "before", "after"})
    if piece.said.length:
        return "for" in links or (bool(run) and "correction" in links)
    return (bool(run) and (is_closed or not links)) or (
        is_closed and bool(links & {"on", "for", "until", "at"})
    )


def _as_meant(piece: Piece, run: list[Piece]) -> Piece:
    """In "in ten minutes, no, twenty minutes", the second length is a delay too."""
    if run and "correction" in piece.links and piece.said.length and run[-1].said.delay:
        return replace(piece, said=SpokenTime(delay=piece.said.length))
    return piece
