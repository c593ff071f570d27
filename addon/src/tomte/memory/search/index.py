"""The keyword index of all that one viewer may see. It lives in memory alone, and is built from the record.

Since nothing else is in it, not even a word's rarity can tell of another person's private matter.
"""

import math
from array import array
from collections import defaultdict
from datetime import datetime, tzinfo
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tomte.memory.dates import period_in, time_words
from tomte.memory.schema import Turn
from tomte.words import SENTENCE, WORD, stems_of, word_list, words

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

KIN_LETTERS = 4
NOWHERE = -1
_COLUMNS = {
    "q": ("number", "conversation", "speaker", "before", "after", "day", "told_start", "told_end"),
    "f": ("length", "new_words", "names", "first_person", "question", "says_when", "saved", "own_words"),
}


class TurnIndex:
    """One viewer's keyword index.

    Turns by row, in the order of storing. `before` and `after` are rows in the same conversation.
    """

    def __init__(self, zone: tzinfo) -> None:
        self.zone = zone
        self.ids: list[str] = []
        self.rows: dict[str, int] = {}
        self.speakers: dict[str, int] = {}
        self.conversations: dict[str, int] = {}
        self.last_number = 0
        self._postings: dict[str, array[int]] = {}
        self._kin: dict[str, list[str]] = defaultdict(list)
        self._latest: dict[int, int] = {}
        self._times = array("d")
        self._columns: dict[str, array[Any]] = {
            name: array(code) for code, names in _COLUMNS.items() for name in names
        }
        self._copies: dict[str, Any] = {}

    def __len__(self) -> int:
        return len(self.ids)

    def ints(self, name: str) -> Ints:
        column: Ints = self._copy(name)
        return column

    def floats(self, name: str) -> Floats:
        column: Floats = self._copy(name)
        return column

    def occurrences(self, stem: str) -> Ints:
        """The row of each use of a stem."""
        return np.array(self._postings.get(stem, ()), np.int64)

    def kin(self, stem: str) -> list[str]:
        """Stems that a stemmer keeps apart, though they begin alike: "allergi" and "allerg"."""
        others = self._kin.get(stem[:KIN_LETTERS], []) if len(stem) >= KIN_LETTERS else []
        root = stem[:-1]
        return [
            other
            for other in others
            if other != stem and (other.startswith(root) or stem.startswith(other[:-1]))
        ]

    def add(self, number: int, turn: Turn) -> None:
        row, said = len(self.ids), words(turn.text)
        found = stems_of([*said, *words(turn.title)] if turn.title else said)
        known = len(self._postings)
        for stem in found:
            if stem not in self._postings:
                self._postings[stem] = array("I")
                if stem.isalpha():
                    self._kin[stem[:KIN_LETTERS]].append(stem)
            self._postings[stem].append(row)
        conversation = self.conversations.setdefault(turn.conversation, len(self.conversations))
        today = datetime.fromtimestamp(turn.time, self.zone).date()
        says_when = not time_words().isdisjoint(said)
        told = period_in(turn.text, today) if says_when else None
        speaker = turn.speaker if turn.origin in ("said", "saved") else ""
        values = {
            "number": number,
            "conversation": conversation,
            "speaker": self.speakers.setdefault(speaker, len(self.speakers)),
            "before": NOWHERE,
            "after": NOWHERE,
            "day": today.toordinal(),
            "told_start": told.start.toordinal() if told else 0,
            "told_end": told.end.toordinal() if told else 0,
            "length": len(found),
            "new_words": math.log1p(len(self._postings) - known),
            "says_when": says_when,
            **self._manner(turn, said),
        }
        for name, value in values.items():
            self._columns[name].append(value)
        self.ids.append(turn.id)
        self.rows[turn.id] = row
        self._times.append(turn.time)
        self._thread(row, conversation)
        self.last_number = number
        self._copies.clear()

    def _thread(self, row: int, conversation: int) -> None:
        """Put a row between its neighbours in time, as a file may be out of order."""
        before, after = self._columns["before"], self._columns["after"]
        earlier, later = self._latest.get(conversation, NOWHERE), NOWHERE
        follows = row and self._columns["conversation"][row - 1] == conversation
        if follows and self._times[row - 1] > self._times[row]:
            earlier = row - 1  # a file that runs backwards needs no long walk
        while earlier != NOWHERE and self._times[earlier] > self._times[row]:
            earlier, later = before[earlier], earlier
        before[row], after[row] = earlier, later
        if earlier != NOWHERE:
            after[earlier] = row
        if later != NOWHERE:
            before[later] = row
        else:
            self._latest[conversation] = row

    def _manner(self, turn: Turn, said: list[str]) -> dict[str, float]:
        sentences = SENTENCE.findall(turn.text)
        asked = sum(len(sentence) for sentence in sentences if sentence.endswith("?"))
        inner = (word for sentence in sentences for word in WORD.findall(sentence)[1:])
        names = {word for word in inner if word[0].isupper() and len(word) > 1 and word not in self.speakers}
        return {
            "names": math.log1p(len(names)),
            "first_person": math.log1p(sum(map(word_list("first_person").__contains__, said))),
            "question": asked / max(len(turn.text), 1),
            "saved": turn.origin == "saved",
            "own_words": turn.origin == "tomte",
        }

    def _copy(self, name: str) -> Any:
        if name not in self._copies:
            self._copies[name] = np.array(self._columns[name])
        return self._copies[name]
