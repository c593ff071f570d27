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
from tomte.memory.search.entries import KIN_LETTERS, KIN_SHIFT, TERM_SHIFT, key_of, name_key
from tomte.memory.search.postings import OFFSET_MASK, Postings

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

NOWHERE = -1
EPOCH_DAY = date(1970, 1, 1).toordinal()
_PLAIN = ("length", "first_person", "question", "says_when", "saved", "own_words")


class TurnIndex:
    """One viewer's turns by row, in the order of storing. It does not follow later changes.

    `before` and `after` are rows in the same conversation.
    """

    def __init__(self, postings: Postings, viewer: Viewer, zone: tzinfo) -> None:
        self._postings, self._segments = postings, tuple(postings.segments)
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
            names[self._uses(name_key(name), TERM_SHIFT)[1]] -= 1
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
        return self._uses(key_of(stem), TERM_SHIFT)[1]

    def kin(self, stem: str) -> list[str]:
        """Stems that a stemmer keeps apart, though they begin alike: "allergi" and "allerg"."""
        if len(stem) < KIN_LETTERS:
            return []
        uses, rows = self._uses(key_of(stem), KIN_SHIFT)
        keys = uses & ~OFFSET_MASK
        first = np.flatnonzero(np.diff(keys, prepend=-1))
        users = dict(zip(keys[first].tolist(), self._ints["number"][rows[first]].tolist(), strict=True))
        others = sorted(self._postings.spelling(key, n) for key, n in users.items() if key != key_of(stem))
        return [
            other
            for other in others
            if other.isalpha()
            and other[:KIN_LETTERS] == stem[:KIN_LETTERS]
            and (other.startswith(stem[:-1]) or stem.startswith(other[:-1]))
        ]

    def _uses(self, key: int, free_bits: int) -> tuple[Ints, Ints]:
        """The uses that differ from a key only in so many of its lowest bits, and their rows."""
        free = 2**free_bits - 1
        uses, numbers = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
        for segment in self._segments:
            start, end = (
                segment.uses.searchsorted(key & ~free),
                segment.uses.searchsorted(key | free, "right"),
            )
            if start < end:
                uses.append(segment.uses[start:end])
                numbers.append(segment.numbers(uses[-1]))
        rows = self._rows[np.concatenate(numbers)].astype(np.int64)
        return np.concatenate(uses)[rows != NOWHERE], rows[rows != NOWHERE]

    def _new_words(self) -> Floats:
        """How many stems each turn was the first to use."""
        counts, known = np.zeros(len(self), np.float32), np.array([np.iinfo(np.int64).max])
        for segment in self._segments:
            uses = segment.uses[segment.uses.searchsorted(0) :]  # names lie before
            rows = self._rows[segment.numbers(uses)]
            keys, rows = uses[rows != NOWHERE] & ~OFFSET_MASK, rows[rows != NOWHERE]
            first = np.flatnonzero(np.diff(keys, prepend=-1))
            places = known.searchsorted(keys[first])
            new = known[places] != keys[first]
            np.add.at(counts, rows[first[new]], np.float32(1))
            known = np.insert(known, places[new], keys[first[new]])
        return counts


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
