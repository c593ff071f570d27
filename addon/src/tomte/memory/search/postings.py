"""Everyone's entries, arranged by term. A search reads them only through one viewer's `TurnIndex`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count, groupby

import numpy as np
from numpy.typing import NDArray

from tomte.memory.search.entries import KEY, KEYS_START, TERM_SHIFT, TRAITS, TRAITS_START, key_of, stems_in
from tomte.memory.store.reader import Indexed

SEGMENT_USES = 2**16
KEPT_SPELLINGS = 2000
OFFSET_MASK = 2**TERM_SHIFT - 1
TURNS = np.dtype([("number", "u4"), ("audience", "u4"), ("speaker", "u4"), ("traits", TRAITS)])


@dataclass(frozen=True)
class Segment:
    """Uses of terms, sorted. Each is a term's key plus how far its turn's number is beyond `base`."""

    base: int
    uses: NDArray[np.int64]

    def numbers(self, uses: NDArray[np.int64]) -> NDArray[np.int64]:
        numbers: NDArray[np.int64] = (uses & OFFSET_MASK) + self.base
        return numbers


class Postings:
    """Holds no vocabulary: `stored` gives a turn's entry when a key must be spelled out.

    Each segment has later turns than the one before, so a new turn changes only the last.
    A change replaces arrays, so a search that has begun keeps the ones that it began with.
    """

    def __init__(self, stored: Callable[[int], bytes | None]) -> None:
        # Looking up a new name in one of these gives it the next number.
        self.audiences: dict[str | None, int] = defaultdict(count().__next__)
        self.speakers: dict[str, int] = defaultdict(count().__next__)
        self.segments: list[Segment] = []
        self.last_number = 0
        self._stored = stored
        self._spellings: dict[tuple[int, int], str] = {}
        self._turns: list[NDArray[np.void]] = [np.empty(0, TURNS)]

    @property
    def turns(self) -> NDArray[np.void]:
        if len(self._turns) > 1:  # joined as bytes, since numpy copies records field by field
            self._turns = [np.concatenate([turns.view(np.uint8) for turns in self._turns]).view(TURNS)]
        return self._turns[0]

    def spelling(self, key: int, number: int) -> str:
        """The stem that has this key in this turn. It is empty if the turn has just been forgotten."""
        if (key, number) not in self._spellings:
            if len(self._spellings) == KEPT_SPELLINGS:
                self._spellings.clear()
            stems = stems_in(entry) if (entry := self._stored(number)) else []
            self._spellings[key, number] = next((stem for stem in stems if key_of(stem) == key), "")
        return self._spellings[key, number]

    def extend(self, page: Sequence[Indexed]) -> None:
        """Add turns that are later than all that are here."""
        for base, part in groupby(page, lambda indexed: indexed[0] & ~OFFSET_MASK):
            self._extend(base, list(part))

    def keep(self, numbers: Sequence[int]) -> None:
        """Drop all turns but these."""
        self._spellings.clear()
        kept = np.zeros(self.last_number + 1, bool)
        kept[[number for number in numbers if number <= self.last_number]] = True
        self._turns = [self.turns[kept[self.turns["number"]]]]
        for place, segment in enumerate(self.segments):
            if not (stay := kept[segment.numbers(segment.uses)]).all():
                self.segments[place] = Segment(segment.base, segment.uses[stay])

    def _extend(self, base: int, page: Sequence[Indexed]) -> None:
        numbers, audiences, speakers, entries = zip(*page, strict=True)
        turns = np.empty(len(page), TURNS)
        turns["number"] = numbers
        turns["audience"] = [self.audiences[audience] for audience in audiences]
        turns["speaker"] = [self.speakers[speaker] for speaker in speakers]
        turns["traits"] = np.frombuffer(b"".join([e[TRAITS_START:KEYS_START] for e in entries]), TRAITS)
        terms = turns["traits"]["terms"]
        ends = (KEYS_START + terms * KEY.itemsize).tolist()
        keys = np.frombuffer(b"".join([e[KEYS_START:end] for e, end in zip(entries, ends, strict=True)]), KEY)
        uses = np.sort(keys + np.repeat(turns["number"] - base, terms))
        if self.segments and self.segments[-1].base == base and len(self.segments[-1].uses) < SEGMENT_USES:
            uses = np.concatenate([self.segments.pop().uses, uses])
            uses.sort(kind="stable")  # which merges two sorted halves in one pass
        self.segments.append(Segment(base, uses))
        self._turns.append(turns)
        self.last_number = numbers[-1]
