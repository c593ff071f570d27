"""Time phrases: runs of pieces ("Friday", "7:30") and the links between them ("at", "and", "until").

A `weak` piece, such as a bare number or "night", is a time only where its neighbours make it one.
A piece may hold its own `link`, where that word tells what it is: "um 7.10" is an hour, "am 7.10" a date.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from tomte.conversation.grammar.sentence import Match, Sentence
from tomte.conversation.grammar.times import clocks, days, durations, repeats
from tomte.conversation.grammar.times.combining import Piece, combine
from tomte.conversation.grammar.times.spoken import Length, SpokenTime
from tomte.home.times import HOUR, MINUTE

MAX_PIECES = 24  # in one phrase; nobody says more in a breath
MAX_TEXT_PIECES = 60  # a text with more has no one time, and the rest is not searched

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
    "time.presence": repeats.read_presence,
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
    as_length: Length | None  # where one wording is both "for five o'clock" and "for five hours"
    attribute: bool  # "tomorrow's"

    @property
    def preferring_length(self) -> SpokenTime:
        if not self.as_length:
            return self.said
        return replace(self.said, clocks=self.said.clocks[:-1], length=self.as_length)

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
        as_length=_as_length(run[-1]),
        attribute="attribute" in first.match,
    )


def _as_length(piece: Piece) -> Length | None:
    if "or_hours" not in piece.match or piece.links[-1:] not in ((), ("for",)):
        return None
    return Length(piece.match.number("hour") * HOUR + piece.match.number("minute") * MINUTE)


def _runs(sentence: Sentence, today: date, expected: bool) -> Iterator[list[Piece]]:
    run: list[Piece] = []
    links: list[Match] = []
    seen = 0
    for name, match in sentence.scan((*_READERS, "time.link")):
        if links and links[-1].end != match.start:
            links = []
        if name == "time.link":
            links = [*links[-3:], match]
            continue
        if (seen := seen + 1) > MAX_TEXT_PIECES:
            yield [Piece(match.end, ("at",), match, SpokenTime(vague=True))]
            return
        said = _READERS[name](match, today)
        is_second_day = bool(
            run and not links and said.days and run[-1].said.days and run[-1].said.days != said.days
        )
        if run and (
            len(run) >= MAX_PIECES or is_second_day or not _continues(run, links, match, said, expected)
        ):
            yield run
            run = []
        while not run and links and links[0].get("link") in _INNER_LINKS:
            links.pop(0)
        kinds = tuple(link.get("link") or "" for link in links) + tuple(match.values("link"))
        piece = Piece(links[0].start if links else match.start, kinds, match, said)
        links = []
        if expected or _counts(piece, run):
            run.append(_as_meant(piece, run))
    if run:
        yield run


def _continues(run: list[Piece], links: list[Match], match: Match, said: SpokenTime, expected: bool) -> bool:
    last, start = run[-1].match, links[0].start if links else match.start
    if last.end != start or (not expected and ("attribute" in match or "attribute" in last)):
        return False
    length = run[0].said.length
    if not expected and len(run) == 1 and length and length.seconds and not _keeps_length(links, said):
        return False  # "run for 30 minutes tomorrow"
    # "To" goes on with a phrase only in "from nine to five".
    opened = any({"from", "between"} & set(piece.links) for piece in run)
    return opened or all(link.get("link") != "to" for link in links)


def _keeps_length(links: list[Match], said: SpokenTime) -> bool:
    return bool(said.repeat) or any(link.get("link") in ("correction", "from") for link in links)


def is_closed_at(sentence: Sentence, end: int) -> bool:
    """Whether what ends here can describe no noun that follows."""
    return end == len(sentence) or sentence.tokens[end].pause or bool(sentence.match("time.follower", end))


def _counts(piece: Piece, run: list[Piece]) -> bool:
    match, links = piece.match, set(piece.links)
    if "weak" not in match:
        return (
            bool(run or links)
            or "bare" not in match
            or not match.sentence.ends_with("determiner", match.start, 1)
        )
    is_closed = is_closed_at(match.sentence, match.end)
    if piece.said.clocks:
        if "at" in links or (run and links & {"correction", "between", "from", "until", "to"}):
            return True
        return is_closed and bool(run or links & {"for", "until", "from", "between", "before", "after"})
    if "faint" in match:
        return bool(run) and is_closed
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
