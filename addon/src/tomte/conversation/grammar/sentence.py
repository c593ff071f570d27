"""A sentence: tokens that named patterns are matched against, and that can be cut and spelled out again."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import accumulate

from tomte.conversation.grammar.lexicon import Lexicon, Wording, lexicon
from tomte.conversation.grammar.patterns import Pattern
from tomte.conversation.grammar.tokens import Token

_PAIRS = (("(", ")"), ("[", "]"), ("<", ">"), ("«", "»"), ("“", "”"), ("„", "“"), ('"', '"'))
_CURRENCY_APART = re.compile(r"(?<=\d)\s[$€£₽](?!\d)")


class Sentence:
    """Some of the words of a text. Places are counted in tokens."""

    def __init__(self, text: str, tokens: Sequence[Token], words: Lexicon) -> None:
        self.text, self.tokens, self.lexicon = text, tokens, words
        self.line = " " + "".join(f"{token.word} " for token in tokens)
        self._spaces = list(accumulate((len(token.word) + 1 for token in tokens), initial=0))

    @classmethod
    def of(cls, text: str, language: str) -> "Sentence":
        words = lexicon(language)
        return cls(text, words.tokens(text), words)

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, places: slice) -> "Sentence":
        return Sentence(self.text, self.tokens[places], self.lexicon)

    def __add__(self, other: "Sentence") -> "Sentence":
        following = [token._replace(cut=True) for token in other.tokens[:1]]
        return Sentence(self.text, [*self.tokens, *following, *other.tokens[1:]], self.lexicon)

    def place(self, offset: int) -> int:
        """The token that follows the space at this offset of the line."""
        return bisect_left(self._spaces, offset)

    def search(self, pattern: Pattern, start: int = 0) -> "Match | None":
        found = pattern.regex.search(self.line, self._spaces[start])
        return found and Match(self, pattern, found)

    def find(self, name: str, start: int = 0) -> "Match | None":
        """The earliest match, and of those the longest."""
        matches = (self.search(pattern, start) for pattern in self.lexicon.patterns(name))
        return min(filter(None, matches), key=lambda match: (match.start, -match.end), default=None)

    def find_all(self, name: str) -> "Iterator[Match]":
        return (match for _, match in self.scan((name,)))

    def scan(self, names: Sequence[str]) -> "Iterator[tuple[str, Match]]":
        """Matches that do not overlap, from left to right, each the longest at its place."""
        patterns = [(name, pattern) for name in names for pattern in self.lexicon.patterns(name)]
        waiting: list[tuple[int, int, int, re.Match[str]]] = []

        def look(index: int, offset: int) -> None:
            if found := patterns[index][1].regex.search(self.line, offset):
                heappush(waiting, (found.start(), -found.end(), index, found))

        for index in range(len(patterns)):
            look(index, 0)
        offset = 0
        while waiting:
            start, _, index, found = heappop(waiting)
            if start >= offset:
                name, pattern = patterns[index]
                yield name, Match(self, pattern, found)
                offset = max(found.end() - 1, start + 1)
            look(index, offset)

    def match(self, name: str, at: int = 0) -> "Match | None":
        """The longest match that begins at this place."""
        matches = (
            Match(self, pattern, found)
            for pattern in self.lexicon.patterns(name)
            if (found := pattern.regex.match(self.line, self._spaces[at]))
        )
        return max(matches, key=lambda match: match.end, default=None)

    def whole(self, name: str) -> "Match | None":
        for pattern in self.lexicon.patterns(name):
            if found := pattern.regex.fullmatch(self.line):
                return Match(self, pattern, found)
        return None

    def ends_with(self, name: str, end: int | None = None, longest: int = 8) -> int:
        """How many words a match has that ends at this place."""
        end = len(self) if end is None else end
        for start in range(max(0, end - longest), end):
            for pattern in self.lexicon.patterns(name):
                if pattern.regex.fullmatch(self.line, self._spaces[start], self._spaces[end] + 1):
                    return end - start
        return 0

    def without(self, *places: range) -> "Sentence":
        gone = {place for run in places for place in run}
        kept = [
            token._replace(cut=True) if place - 1 in gone else token
            for place, token in enumerate(self.tokens)
            if place not in gone
        ]
        return Sentence(self.text, kept, self.lexicon)

    def dropping(self, name: str) -> "Sentence":
        places = [match.places for match in self.find_all(name) if "stays" not in match]
        return self.without(*places) if places else self

    def trimmed(self, opening: str | None, closing: str | None = None) -> "Sentence":
        """Without any run of `opening` at its start, or of `closing` at its end."""
        start, end = 0, len(self)
        while opening and (match := self.match(opening, start)) and match.end > start:
            start = match.end
        while closing and end > start and (length := self.ends_with(closing, end)):
            end -= length
        return self[start:end] if (start, end) != (0, len(self)) else self

    def spelled(self) -> str:
        """The words as they were written."""
        runs: list[list[int]] = []
        for token in self.tokens:
            if token.cut or not runs:
                runs.append([token.start, token.end])
            runs[-1][1] = token.end
        return " ".join(" ".join(self._balanced(*run) for run in runs).split())

    def worded(self, wording: Wording = "subject") -> str:
        """The words as a task stands by itself: a `subject` hung on "remind me", and a `deed` was past."""
        return self.lexicon.reworded(self.spelled(), wording)

    def _balanced(self, start: int, end: int) -> str:
        """The text, with the signs that cling to its ends: "$20", "5 €", "C++", a closing bracket."""
        while start and self.text[start - 1] in "$€£#+":
            start -= 1
        while end < len(self.text) and self.text[end] in "$€£₽#+":
            end += 1
        if currency := _CURRENCY_APART.match(self.text, end):
            end = currency.end()
        text = self.text[start:end]
        for opening, closing in _PAIRS:
            if text.count(opening) + text.count(closing) * (opening != closing) & 1:
                if self.text[end : end + 1] == closing:
                    text += closing
                elif self.text[start - 1 : start] == opening:
                    text = opening + text
        return text


@dataclass(frozen=True)
class Match:
    """Where a pattern fits a sentence, and what its slots have kept."""

    sentence: Sentence
    pattern: Pattern
    found: re.Match[str]

    @cached_property
    def start(self) -> int:
        return self.sentence.place(self.found.start())

    @cached_property
    def end(self) -> int:
        return self.sentence.place(self.found.end() - 1)

    @property
    def places(self) -> range:
        return range(self.start, self.end)

    @property
    def apart(self) -> list[range]:
        """The places of its words that stand further on."""
        return list(map(self._places, self._groups.get("apart", ())))

    @property
    def before(self) -> Sentence:
        return self.sentence[: self.start]

    @property
    def after(self) -> Sentence:
        if "apart" not in self:
            return self.sentence[self.end :]
        return self.sentence.without(*self.apart)[self.end :]

    @cached_property
    def _groups(self) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {}
        for index, slot in enumerate(self.pattern.slots):
            if self.found[f"s{index}"] is not None:
                groups.setdefault(slot.name, []).append(index)
        return groups

    def __contains__(self, name: str) -> bool:
        return name in self._groups

    def values(self, name: str) -> list[str]:
        values = []
        for index in self._groups.get(name, ()):
            slot, words = self.pattern.slots[index], self.found[f"s{index}"]
            value = self.sentence.lexicon.key(name, words) if slot.table else words.replace(" ", "")
            values.append(slot.constant or value)
        return values

    def get(self, name: str) -> str | None:
        return next(iter(self.values(name)), None)

    def number(self, name: str, default: int = 0) -> int:
        value = self.get(name)
        return default if value is None else int(value.lstrip("#"))

    def words(self, name: str) -> Sentence:
        """The words that a slot has kept."""
        places = self._places(self._groups[name][0]) if name in self else range(0)
        return self.sentence[places.start : places.stop]

    def _places(self, slot: int) -> range:
        start, end = self.found.span(f"s{slot}")
        return range(self.sentence.place(start - 1), self.sentence.place(end - 1))
