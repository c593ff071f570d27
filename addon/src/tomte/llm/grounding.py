"""Checks of a model's free text against what it was shown."""

import re

from tomte.language import FALLBACK, UPPER, has_the_alphabet, is_shipped, mentions, supported, written_in
from tomte.llm.honesty import is_fit
from tomte.llm.speakable import Speakable
from tomte.vocabulary import common_words, languages_of, may_be_a_name
from tomte.words import stems, stems_of, words

MIN_KIN_CHARS = 3
_NAME = re.compile(rf"(?<=[\w,;:] )[{UPPER}]\w+")


def sentences(text: str) -> list[str]:
    """Without markup or reasoning; none if there is code."""
    speech = Speakable()
    found = [sentence.strip() for sentence in (*speech.feed(text), *speech.finish())]
    return [] if speech.broken else found


def shares_words(text: str, source: str) -> bool:
    return not set(stems(text)).isdisjoint(stems(source))


def invents(text: str, source: str) -> bool:
    """Whether it has a name or a number that the source lacks."""
    known = {"tomte", *stems(source)}
    tags = languages_of(words(text))
    capitals = (
        found
        for found in _NAME.finditer(text)
        if may_be_a_name(found[0], text[: found.start()].split()[-2:], tags)
    )
    names = [name for found in capitals for name in stems_of(words(found[0]), tags)]
    numbers = set(re.findall(r"\d+", text)) - set(re.findall(r"\d+", source))
    return bool(numbers) or not all(any(_are_kin(name, other) for other in known) for name in names)


def mixes_scripts(text: str, source: str, language: str) -> bool:
    """Whether it has a word of English or of another alphabet that is not the source's. Models slip."""
    own = set(words(text)) - set(words(source))
    if is_shipped(language) and supported(language) != FALLBACK and common_words().votes(own)[FALLBACK]:
        return True
    return not all(has_the_alphabet(letter, language) for word in own for letter in word)


def fit_words(text: str, source: str, language: str) -> str:
    """The text, if it is about the source, adds no name or number, claims nothing and blames nobody."""
    said = sentences(text)
    text = " ".join(said)
    is_honest = all(map(is_fit, said)) and not mentions(text, "outcomes") and not invents(text, source)
    is_apt = shares_words(text, source) and not mixes_scripts(text, source, language)
    return text if is_honest and is_apt and written_in(text, language) else ""


def _are_kin(one: str, other: str) -> bool:
    """A stemmer does not know every ending of a name."""
    short, long = sorted((one, other), key=len)
    return one == other or (len(short) >= MIN_KIN_CHARS and long[:-1] == short)
