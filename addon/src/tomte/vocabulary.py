"""The language of a word or a text, and the parts of a compound, by translations/<language>/vocabulary.json.

A word's language follows from the word alone, so that it has the same stem in a name, a question and a fact.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

from tomte.protocol import CommonWords, listed_words, respelled

FALLBACK = "en"
CACHED_WORDS = 4096
MAX_COMPOUND_LETTERS = 48
MIN_PART_LETTERS = 3
# Beside a part that is not listed, both must be longer: a short word lies in many others by chance.
MIN_SURE_LETTERS = 4
MIN_HALF_LETTERS = 5  # on each side, where only the first part is listed


class _Vocabulary:
    """One language's words, in the spelling that every keyboard has."""

    def __init__(self, source: Mapping[str, Any], shared: frozenset[str]) -> None:
        entries = (entry.split("/") for entry in listed_words(source["nouns"]))
        self._nouns = {form: forms[0] for forms in entries for form in forms}
        self._modifiers = frozenset(listed_words(source["modifiers"]))
        self._endings: list[str] = ["", *source["noun_endings"]]
        self._links: list[str] = ["", *source["links"]]
        self._shared, self._unsure = shared, shared.union(listed_words(source["unsure_parts"]))
        self.spelling = re.compile(source["spelling"])
        self.before_a_noun = frozenset(listed_words(source["before_a_noun"]))

    def parts(self, word: str) -> tuple[str, ...]:
        """The listed noun that a word is a form of, or the parts of a compound. Empty if it is neither."""
        if not self._nouns or word in self._shared or len(word) > MAX_COMPOUND_LETTERS:
            return ()
        if noun := self._noun(word):
            return (noun,)
        cuts = [(word[:n], word[n:]) for n in range(MIN_PART_LETTERS, len(word) - MIN_PART_LETTERS + 1)]
        headed = [(front, head) for front, rest in cuts if (head := self._noun(rest))]
        for front, head in headed:
            if (first := self._front(front)) and not self._shared.issuperset((*first, head)):
                return (*first, head)
        for front, head in headed:
            if self._is_sure(head) and len(front) >= MIN_SURE_LETTERS:
                return (*(self._half_listed(front) or (front,)), head)
        return self._half_listed(word)

    def is_noun(self, word: str) -> bool:
        return bool(self._noun(word) or self.parts(word))

    def modifier(self, word: str) -> str | None:
        """The listed word that this is a form of, as "blau" of "blauen"."""
        bases = (word.removesuffix(ending) for ending in self._links)
        return next((base for base in bases if base in self._modifiers and base not in self._shared), None)

    def _noun(self, word: str) -> str | None:
        bases = (word.removesuffix(ending) for ending in self._endings)
        return next((self._nouns[base] for base in bases if base in self._nouns), None)

    def _first_part(self, word: str) -> str | None:
        bases = (word.removesuffix(link) for link in self._links)
        return next((self._nouns.get(b, b) for b in bases if b in self._nouns or b in self._modifiers), None)

    def _front(self, word: str) -> tuple[str, ...]:
        """The listed words that make up all that stands before a compound's last part."""
        if whole := self._first_part(word):
            return (whole,)
        for cut in range(MIN_PART_LETTERS, len(word) - MIN_PART_LETTERS + 1):
            if (last := self._first_part(word[cut:])) and (before := self._front(word[:cut])):
                return (*before, last)
        return ()

    def _half_listed(self, word: str) -> tuple[str, ...]:
        """A listed word, and the unlisted one that follows it."""
        for cut in range(MIN_HALF_LETTERS, len(word) - MIN_HALF_LETTERS + 1):
            if (first := self._first_part(word[:cut])) and self._is_sure(first):
                return (first, word[cut:])
        return ()

    def _is_sure(self, part: str) -> bool:
        return len(part) >= MIN_SURE_LETTERS and part not in self._unsure


def read_vocabularies() -> dict[str, Any]:
    """The shipped files, with the fallback's first."""
    shipped = sorted((files("tomte") / "vocabularies").iterdir(), key=lambda file: file.name)
    sources = {f.name.removesuffix(".json"): json.loads(f.read_text("utf-8"))["vocabulary"] for f in shipped}
    return {FALLBACK: sources[FALLBACK]} | sources


@cache
def _loaded() -> tuple[CommonWords, dict[str, _Vocabulary]]:
    sources = read_vocabularies()
    common = CommonWords(sources)
    return common, {tag: _Vocabulary(source, common.shared) for tag, source in sources.items()}


def common_words() -> CommonWords:
    return _loaded()[0]


def shipped_languages() -> tuple[str, ...]:
    """The fallback comes first."""
    return tuple(_loaded()[1])


@lru_cache(CACHED_WORDS)
def read_word(word: str) -> tuple[str | None, tuple[str, ...]]:
    """The language that a lower-case word shows itself to be of, if any, and the bases of its parts."""
    (common, vocabularies), plain = _loaded(), respelled(word)
    if plain in common.shared or not word.isalpha():
        return None, (word,)
    for tag, vocabulary in vocabularies.items():
        if parts := vocabulary.parts(plain):
            return tag, tuple(_as_written(part, word) for part in parts)
        if base := vocabulary.modifier(plain):
            return tag, (base,)
    return next((tag for tag, own in vocabularies.items() if own.spelling.search(word)), None), (word,)


def _as_written(part: str, word: str) -> str:
    """An unlisted part needs its own letters back, as they show its language."""
    ends = (end for cut in range(len(word)) for end in (word[cut:], word[:cut]))
    return part if word.isascii() else next((end for end in ends if respelled(end) == part), part)


def parts_of_word(word: str) -> tuple[str, ...]:
    """A compound's parts, of which the last says what it is. Any other word is its own one part."""
    parts = read_word(word)[1]
    return parts if len(parts) > 1 else (word,)


def languages_of(words: Sequence[str], written: str = "") -> tuple[str, ...]:
    """The languages by whose rules to read these lower-case words: the likeliest of each alphabet.

    Capitals help, where the text is given as `written`: "den Code" is German, and "Den light" is not.
    """
    common = common_words()
    votes = common.votes(words)
    signs = Counter[str | None]()
    if not all(any(votes[t] for t in (tag, *rivals)) for tag in votes if (rivals := common.rivals(tag))):
        signs.update(read_word(word)[0] for word in words)
        before_capitals = {one for one, then in pairwise(written.split()) if then[0].isupper()}
        signs.update(tag for tag, own in _loaded()[1].items() if own.before_a_noun & before_capitals)
    ranked = sorted(shipped_languages(), key=lambda tag: (-votes[tag], -signs[tag]))
    chosen = {tag for place, tag in enumerate(ranked) if set(ranked[:place]).isdisjoint(common.rivals(tag))}
    return tuple(tag for tag in shipped_languages() if tag in chosen)


def names_in(text: str) -> list[str]:
    """The words after the first that have a capital as a name has."""
    written = text.split()
    languages = languages_of(re.findall(r"\w+", text.casefold()))
    return [
        word
        for place, word in enumerate(written)
        if place and word.istitle() and may_be_a_name(word.strip(".,;:!?"), written[:place], languages)
    ]


def may_be_a_name(word: str, before: Sequence[str], languages: Iterable[str]) -> bool:
    """Whether its capital may make a word a name. Where every noun has one, an article shows it not to be."""
    for tag in languages:
        if articles := _loaded()[1][tag].before_a_noun:
            # An adjective may stand between.
            near = [respelled(one.lower()) for one in before[-2 if before and before[-1].islower() else -1 :]]
            is_counted = bool(near) and near[-1].isdigit()
            if (
                is_counted
                or not articles.isdisjoint(near)
                or _loaded()[1][tag].is_noun(respelled(word.lower()))
            ):
                return False
    return True
