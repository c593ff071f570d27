"""Everyone's entries, arranged by term. A search reads them only through one viewer's `TurnIndex`."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from tomte.memory.search.entries import NAME_MARK, TERMS_START, TRAITS, TRAITS_START
from tomte.memory.store.reader import Indexed

KIN_LETTERS = 4
TURNS = np.dtype([("number", "u4"), ("audience", "u4"), ("speaker", "u4"), ("traits", TRAITS)])


class Terms(dict[str, int]):
    """The number of each term. Looking up a new one with `[]` adds it."""

    def __init__(self) -> None:
        self.is_stem = bytearray()
        self.by_beginning: dict[str, list[str]] = {}

    def __missing__(self, term: str) -> int:
        number = self[term] = len(self.is_stem)
        self.is_stem.append(not term.startswith(NAME_MARK))
        if len(term) >= KIN_LETTERS and term.isalpha():
            self.by_beginning.setdefault(term[:KIN_LETTERS], []).append(term)
        return number

    def drop(self, term: str) -> None:
        del self[term]
        if term in (alike := self.by_beginning.get(term[:KIN_LETTERS], [])):
            alike.remove(term)


class Postings:
    """The numbers of the turns that use term `t` are `uses[starts[t] : starts[t + 1]]`, in rising order.

    A change replaces the arrays, so a search that has begun keeps the ones that it began with.
    """

    def __init__(self) -> None:
        self.terms = Terms()
        self.audiences: dict[str | None, int] = defaultdict(count().__next__)
        self.speakers: dict[str, int] = defaultdict(count().__next__)
        self.turns: NDArray[np.void] = np.empty(0, TURNS)
        self.uses: NDArray[np.uint32] = np.empty(0, np.uint32)
        self.starts: NDArray[np.int64] = np.zeros(1, np.int64)
        self.last_number = 0

    def extend(self, page: Sequence[Indexed]) -> None:
        """Add turns that are later than all that are here."""
        numbers, audiences, speakers, entries = zip(*page, strict=True)
        turns = np.empty(len(page), TURNS)
        turns["number"] = numbers
        turns["audience"] = [self.audiences[audience] for audience in audiences]
        turns["speaker"] = [self.speakers[speaker] for speaker in speakers]
        turns["traits"] = np.frombuffer(b"".join([e[TRAITS_START:TERMS_START] for e in entries]), TRAITS)
        written = b"".join([entry[TERMS_START:] for entry in entries]).decode().split("\n")[:-1]
        terms = np.fromiter(map(self.terms.__getitem__, written), np.int64, len(written))
        self._insert(np.sort(terms << 32 | np.repeat(turns["number"], turns["traits"]["terms"])))
        # As bytes, since numpy copies records field by field.
        self.turns = np.concatenate([self.turns.view(np.uint8), turns.view(np.uint8)]).view(TURNS)
        self.last_number = numbers[-1]

    def keep(self, numbers: Sequence[int]) -> None:
        """Drop all turns but these, and the terms that only they used."""
        kept = np.zeros(self.last_number + 1, bool)
        kept[[number for number in numbers if number <= self.last_number]] = True
        gone = np.flatnonzero(~kept[self.uses])
        self.turns = self.turns[kept[self.turns["number"]]]
        self.uses, self.starts = np.delete(self.uses, gone), self.starts - np.searchsorted(gone, self.starts)
        used = np.diff(self.starts).tolist()
        for term in [term for term, number in self.terms.items() if not used[number]]:
            self.terms.drop(term)

    def _insert(self, pairs: NDArray[np.int64]) -> None:
        """Each pair has a term in its upper half and a turn in its lower. They are sorted."""
        terms, size = pairs >> 32, len(self.terms.is_stem)
        starts = np.pad(self.starts, (0, size + 1 - len(self.starts)), "edge")
        is_new = np.zeros(len(self.uses) + len(pairs), bool)
        is_new[starts[terms + 1] + np.arange(len(pairs))] = True
        uses = np.empty(len(is_new), np.uint32)
        uses[is_new], uses[~is_new] = pairs & 0xFFFFFFFF, self.uses
        starts[1:] += np.cumsum(np.bincount(terms, minlength=size))
        self.uses, self.starts = uses, starts
