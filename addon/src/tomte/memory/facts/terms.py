"""Words as terms that can be compared: a concept, a number, or a person of the household."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from tomte.memory.synonyms import concept
from tomte.words import languages, stem, stems, word_list, words

PERSON = "@"  # begins the term of someone who is known by id; alone, it is an unknown speaker
DASHES = frozenset("—–-=:")
TOKEN = re.compile(r"\d+(?:[.,:/]\d+)*|[^\W_]+(?:'[^\W_]+)?|[—–=]|:(?= )|(?<= )-(?= )")
# A tag, code in backticks or braces, or an unspaced run that is an address, a path or an expression.
NO_PROSE = re.compile(
    r"<[^\s<>\d][^<>]*>|`[^`]*`|\{[^{}]*\}|(?<!\S)(?=\S*?(?:[@\\{}`]|\S=|[^\W\d][_/(]\S|\w\.[a-z]{2}|:/))\S+"
)
MIN_KIN_LETTERS, MAX_KIN_ENDING = 5, 3

Terms = frozenset[str]


@dataclass(frozen=True)
class Voice:
    """Who says "I", and the household's ids by the stems of their first names."""

    speaker: str
    people: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, speaker: str | None, names: Mapping[str, str]) -> "Voice":
        known = {stem(word): id_ for id_, name in names.items() for word in words(name)[:1]}
        return cls(speaker or "", tuple(known.items()))

    @property
    def term(self) -> str:
        return PERSON + self.speaker


@dataclass(frozen=True)
class Token:
    """A word, folded, with its place in the text. A small word has no terms."""

    word: str
    start: int
    end: int
    terms: tuple[str, ...] = ()
    owns: bool = False  # "Leo's"
    is_capital: bool = False  # and does not open the text

    def among(self, name: str) -> bool:
        return self.word in word_list(name)

    def means(self, name: str) -> bool:
        return not concepts(name).isdisjoint(self.terms)

    @property
    def is_number(self) -> bool:
        return any(map(str.isdigit, self.word)) or self.among("numbers")

    @property
    def is_person(self) -> bool:
        """Whether the word alone shows it, as a bare name does not."""
        return any(term.startswith(PERSON) for term in self.terms) or self.means("relatives")


def folded(text: str) -> str:
    """In lower case, and of the same length, so that a place in one is a place in the other."""
    return text.replace("İ", "I").lower().replace("’", "'").replace("ё", "е")


def tokens_of(text: str, voice: Voice) -> list[Token]:
    return [
        token
        for place, match in enumerate(TOKEN.finditer(folded(text)))
        for token in _read(text, match, voice, place)
    ]


def terms_of(tokens: Iterable[Token]) -> Terms:
    return frozenset(term for token in tokens for term in token.terms)


def blanked(text: str, *patterns: str) -> str:
    """The text with spaces for what these patterns find."""
    letters = list(text)
    for match in (match for name in patterns for match in pattern(name).finditer(folded(text))):
        letters[match.start() : match.end()] = " " * len(match[0])
    return "".join(letters)


def is_prose(token: Token, text: str) -> bool:
    """Whether it is a word of the text, and no piece of markup, code or an address."""
    return not any(found.start() <= token.start < found.end() for found in NO_PROSE.finditer(text))


def says(text: str, name: str) -> bool:
    return pattern(name).search(folded(text)) is not None


def has_term(terms: Terms, wanted: str) -> bool:
    """Whether it is among them, or one that differs only by an ending that the stemmer has left."""
    return wanted in terms or (
        wanted.isalpha() and any(_are_kin(*sorted((wanted, t), key=len)) for t in terms)
    )


@cache
def pattern(name: str) -> re.Pattern[str]:
    options = "|".join(f"(?:{language['patterns'][name]})" for language in languages())
    return re.compile(rf"(?:\b|(?=[,; ]))(?:{options})(?:\b|(?<=[ ,.])|$)")


@cache
def concepts(name: str) -> Terms:
    return frozenset(concept(stem(word)) for word in word_list(name))


@cache
def implied(name: str) -> Terms:
    """The word for "age", "name", "number", "phone" or "colour" in every language."""
    return frozenset(concept(stem(language["implied"][name])) for language in languages())


def _read(text: str, match: re.Match[str], voice: Voice, place: int) -> Iterator[Token]:
    word, (start, end) = match[0], match.span()
    ending, spelled_out = next((pair for pair in _contractions() if word.endswith(pair[0])), ("", ""))
    word = word.removesuffix(ending) or spelled_out
    terms = _terms(word, voice)
    owns = ending == "'s" and bool(terms)
    yield Token(word, start, end, terms, owns, bool(place and terms) and text[start].isupper())
    if ending and not owns:
        yield Token(spelled_out, end, end)


def _terms(word: str, voice: Voice) -> tuple[str, ...]:
    if word in word_list("self"):
        return (voice.term,)
    if word[0].isdigit():
        return (word.replace(",", "."),)
    if word in word_list("first_person"):
        return ()
    people = dict(voice.people)
    return tuple(PERSON + people[own] if own in people else concept(own) for own in stems(word))


def _are_kin(short: str, long: str) -> bool:
    ending = len(long) - len(short)
    is_inflected = not short.isascii() and len(short) > 2 and ending == 1
    return long.startswith(short) and (
        is_inflected or (len(short) >= MIN_KIN_LETTERS and ending <= MAX_KIN_ENDING)
    )


@cache
def _contractions() -> list[tuple[str, str]]:
    return [tuple(pair.split()) for language in languages() for pair in language["contractions"]]
