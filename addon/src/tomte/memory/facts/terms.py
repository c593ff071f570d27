"""Words as terms that can be compared: a concept, a number, or a person of the household."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from tomte.memory.synonyms import concept
from tomte.protocol import in_either_spelling
from tomte.vocabulary import languages_of, may_be_a_name, parts_of_word
from tomte.words import Tags, languages, stem, stems_of, word_list, words

PERSON = "@"  # begins the term of someone who is known by id; alone, it is an unknown speaker
DASHES = frozenset("—–-=:")
TOKEN = re.compile(r"\d+(?:[.,:/]\d+)*|[^\W_]+(?:'[^\W_]+)?|[—–=]|:(?= )|(?<= )-(?= )")
# A tag, code in backticks or braces, or an unspaced run that is an address, a path or an expression.
NO_PROSE = re.compile(
    r"<[^\s<>\d][^<>]*>|`[^`]*`|\{[^{}]*\}|(?<!\S)(?=\S*?(?:[@\\{}`]|\S=|[^\W\d][_/(]\S|\w\.[a-z]{2}|:/))\S+"
)
CACHED_TEXTS = 64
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
    """A word, folded, with its place in the text. A small word has no terms. A compound is several."""

    word: str
    start: int
    end: int
    terms: tuple[str, ...] = ()
    owns: bool = False  # "Leo's"
    is_capital: bool = False  # as a name is, and does not open the text
    tags: Tags = ()  # the languages of its text
    is_modifier: bool = False  # a part of a compound that is not the last

    def among(self, name: str) -> bool:
        return self.word in word_list(name, self.tags)

    def means(self, name: str) -> bool:
        return not concepts(name, self.tags).isdisjoint(self.terms)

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


@lru_cache(CACHED_TEXTS)
def tags_of(text: str) -> Tags:
    """The languages by whose rules a text is read."""
    return languages_of(words(text), text)


def tokens_of(text: str, voice: Voice, tags: Tags = ()) -> list[Token]:
    """`tags` are those of the whole, where this is a piece of a text."""
    tags, matches = tags or tags_of(text), [*TOKEN.finditer(folded(text))]
    written = [text[match.start() : match.end()] for match in matches]
    tokens: list[Token] = []
    for place, match in enumerate(matches):
        is_name = written[place][0].isupper() and may_be_a_name(
            match[0], written[max(place - 2, 0) : place], tags
        )
        owns = is_name and bool(pattern("owner", tags).match(" ".join(written[place : place + 2])))
        tokens += _read(match, voice, tags, is_capital=is_name and place > 0, owns=owns)
    return tokens


def terms_of(tokens: Iterable[Token]) -> Terms:
    return frozenset(term for token in tokens for term in token.terms)


def blanked(text: str, *patterns: str) -> str:
    """The text with spaces for what these patterns find."""
    letters = list(text)
    for match in (
        match for name in patterns for match in pattern(name, tags_of(text)).finditer(folded(text))
    ):
        letters[match.start() : match.end()] = " " * len(match[0])
    return "".join(letters)


def is_prose(token: Token, text: str) -> bool:
    """Whether it is a word of the text, and no piece of markup, code or an address."""
    return not any(found.start() <= token.start < found.end() for found in NO_PROSE.finditer(text))


def says(text: str, name: str) -> bool:
    return pattern(name, tags_of(text)).search(folded(text)) is not None


def has_term(terms: Terms, wanted: str) -> bool:
    """Whether it is among them, or one that differs only by an ending that the stemmer has left."""
    return wanted in terms or (
        wanted.isalpha() and any(_are_kin(*sorted((wanted, t), key=len)) for t in terms)
    )


@cache
def pattern(name: str, tags: Tags) -> re.Pattern[str]:
    options = "|".join(f"(?:{in_either_spelling(own['patterns'][name])})" for own in languages(tags))
    return re.compile(rf"(?:\b|(?=[,; ]))(?:{options})(?:\b|(?<=[ ,.])|$)")


@cache
def concepts(name: str, tags: Tags = ()) -> Terms:
    return frozenset(concept(stem(word)) for own in languages(tags) for word in own[name].casefold().split())


@cache
def implied(name: str) -> Terms:
    """The word for "age", "name", "number", "phone" or "colour" in every language."""
    return frozenset(concept(stem(language["implied"][name])) for language in languages())


def _read(match: re.Match[str], voice: Voice, tags: Tags, *, is_capital: bool, owns: bool) -> Iterator[Token]:
    word, (start, end) = match[0], match.span()
    ending, spelled_out = next((pair for pair in _contractions() if word.endswith(pair[0])), ("", ""))
    word = word.removesuffix(ending) or spelled_out
    terms = _terms(word, voice, tags)
    if len(terms) > 1 and len(parts_of_word(word.casefold())) > 1:
        yield from (Token(word, start, end, (term,), tags=tags, is_modifier=True) for term in terms[:-1])
        terms = terms[-1:]
    owns = (owns or ending == "'s") and bool(terms)
    yield Token(word, start, end, terms, owns, is_capital and bool(terms), tags)
    if ending and not owns:
        yield Token(spelled_out, end, end, tags=tags)


def _terms(word: str, voice: Voice, tags: Tags) -> tuple[str, ...]:
    if word in word_list("self", tags):
        return (voice.term,)
    if word[0].isdigit():
        return (word.replace(",", "."),)
    if word in word_list("first_person", tags):
        return ()
    people, found = dict(voice.people), stems_of(words(word), tags)
    if len(found) > 1 and (whole := stem(word.casefold())) in people:  # a name is no compound
        found = [whole]
    return tuple(PERSON + people[own] if own in people else concept(own) for own in found)


def _are_kin(short: str, long: str) -> bool:
    ending = len(long) - len(short)
    is_inflected = not short.isascii() and len(short) > 2 and ending == 1
    return long.startswith(short) and (
        is_inflected or (len(short) >= MIN_KIN_LETTERS and ending <= MAX_KIN_ENDING)
    )


@cache
def _contractions() -> list[tuple[str, str]]:
    return [tuple(pair.split()) for language in languages() for pair in language["contractions"]]
