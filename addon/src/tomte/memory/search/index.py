"""The keyword index as one viewer sees it.

All that compares turns is worked out here, from that viewer's turns alone. So not even a word's rarity
can tell of another person's private matter.
"""

import json
from datetime import date, datetime, tzinfo
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomte.audience import Viewer
from tomte.home.times import DAY
from tomte.memory.search.entries import NAME_MARK
from tomte.memory.search.postings import KIN_LETTERS, Postings

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

NOWHERE = -1
EPOCH_DAY = date(1970, 1, 1).toordinal()
BLOCK_USES = 2**16
_PLAIN = ("length", "first_person", "question", "says_when", "saved", "own_words")


class TurnIndex:
    """One viewer's turns by row, in the order of storing. It does not follow later changes.

    `before` and `after` are rows in the same conversation.
    """

    def __init__(self, postings: Postings, viewer: Viewer, zone: tzinfo) -> None:
        self._terms, self._uses, self._starts = postings.terms, postings.uses, postings.starts
        seen = [n for who, n in postings.audiences.items() if who is None or viewer in json.loads(who)]
        visible = np.isin(postings.turns["audience"], seen)
        turns = postings.turns if visible.all() else postings.turns[visible]
        traits = turns["traits"]
        self._rows = np.full(postings.last_number + 1, NOWHERE, np.int32)
        self._rows[turns["number"]] = np.arange(len(turns))
        self.speakers, speaker = _speakers(postings, turns)
        self.conversations, conversation = np.unique(traits["conversation"], return_inverse=True)
        self._ints: dict[str, Ints] = {
            "number": turns["number"].astype(np.int64),
            "conversation": conversation,
            "speaker": speaker,
            **_neighbours(conversation, traits["time"]),
            **_days(traits, zone),
        }
        self._floats: dict[str, Floats] = {name: traits[name].astype(np.float32) for name in _PLAIN}
        names = (traits["terms"] - traits["length"]).astype(np.float32)
        for name in self.speakers:  # those who take part are greeted, and not told of
            names[self.occurrences(NAME_MARK + name)] -= 1
        self._floats |= {"names": np.log1p(names), "new_words": np.log1p(self._new_words())}

    def __len__(self) -> int:
        return len(self._ints["number"])

    def ints(self, name: str) -> Ints:
        return self._ints[name]

    def floats(self, name: str) -> Floats:
        return self._floats[name]

    def row(self, number: int) -> int:
        return int(self._rows[number]) if number < len(self._rows) else NOWHERE

    def occurrences(self, stem: str) -> Ints:
        """The row of each use of a stem."""
        term = self._terms.get(stem, len(self._starts))
        if term + 1 >= len(self._starts):
            return np.empty(0, np.int64)
        rows = self._rows[self._uses[self._starts[term] : self._starts[term + 1]]]
        return rows[rows != NOWHERE].astype(np.int64)

    def kin(self, stem: str) -> list[str]:
        """Stems that a stemmer keeps apart, though they begin alike: "allergi" and "allerg"."""
        root = stem[:-1]
        return sorted(
            other
            for other in self._terms.by_beginning.get(stem[:KIN_LETTERS], ())
            if other != stem
            and (other.startswith(root) or stem.startswith(other[:-1]))
            and len(self.occurrences(other))
        )

    def _new_words(self) -> Floats:
        """How many stems each turn was the first to use. A block at a time, to need little memory."""
        first, visible = np.full(len(self._starts) - 1, NOWHERE), self._rows != NOWHERE
        for start in reversed(range(0, len(self._uses), BLOCK_USES)):
            end = start + BLOCK_USES
            places = np.append(start + np.flatnonzero(visible[self._uses[start:end]]), len(self._uses))
            low, high = np.searchsorted(self._starts[1:], start, "right"), np.searchsorted(self._starts, end)
            terms = np.arange(low, min(high, len(first)))
            earliest = places[np.searchsorted(places, self._starts[terms])]
            used = earliest < self._starts[terms + 1]
            first[terms[used]] = self._rows[self._uses[earliest[used]]]
        is_stem = np.frombuffer(self._terms.is_stem[: len(first)], bool)
        return np.bincount(first[is_stem & (first != NOWHERE)], minlength=len(self)).astype(np.float32)


def _speakers(postings: Postings, turns: NDArray[Any]) -> tuple[dict[str, int], Ints]:
    """The number of each speaker, in the order in which they first spoke, and the speaker of each turn."""
    speaker = np.where(turns["traits"]["spoken"], turns["speaker"].astype(np.int64), NOWHERE)
    names = {number: name for name, number in postings.speakers.items()}
    numbers, first = np.unique(speaker, return_index=True)
    return {names[n]: n for n in numbers[np.argsort(first)].tolist() if n != NOWHERE}, speaker


def _neighbours(conversation: Ints, times: NDArray[np.float64]) -> dict[str, Ints]:
    """By time, as a file may be out of order."""
    order = np.lexsort((times, conversation))
    same = conversation[order[:-1]] == conversation[order[1:]]
    earlier, later = order[:-1][same], order[1:][same]
    before, after = np.full((2, len(order)), NOWHERE)
    before[later], after[earlier] = earlier, later
    return {"before": before, "after": after}


def _days(traits: NDArray[Any], zone: tzinfo) -> dict[str, Ints]:
    """The day on which each turn was said in this zone, and the days that it speaks of."""

    def offsets(moments: NDArray[Any]) -> NDArray[np.float64]:
        found = (datetime.fromtimestamp(moment, zone).utcoffset() for moment in moments.tolist())
        return np.array([offset.total_seconds() if offset else 0 for offset in found], np.float64)

    times = traits["time"]
    in_utc = (times // DAY).astype(np.int64)
    days, day_of = np.unique(in_utc, return_inverse=True)
    offset = offsets(days * DAY)[day_of]
    clocks_change = offset != offsets((days + 1) * DAY)[day_of]
    offset[clocks_change] = offsets(times[clocks_change])
    day = ((times + offset) // DAY).astype(np.int64)
    start, end = traits["told"][np.arange(len(day)), day - in_utc + 1].T
    return {"day": day + EPOCH_DAY, "told_start": start, "told_end": end}
