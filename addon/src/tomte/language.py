"""Tomte's own sentences and word lists, from the shipped copy of translations/<language>/daemon.json."""

import json
import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import Any

from tomte.inflection import Inflector

FALLBACK = "en"
SHORT_SECONDS = 10 * 60
# For patterns, since `re` has no class for them: the cased letters of Latin, Greek, Cyrillic and Armenian.
LOWER, UPPER = ("".join(filter(case, map(chr, range(0x590)))) for case in (str.islower, str.isupper))


@cache
def _catalogues() -> dict[str, dict[str, Any]]:
    folder = files("tomte") / "translations"
    return {f.name.removesuffix(".json"): json.loads(f.read_text("utf-8")) for f in folder.iterdir()}


def supported(language: str) -> str:
    """The shipped language that stands for a tag such as `ru-RU`."""
    return next((tag for tag in (language, language.split("-")[0]) if tag in _catalogues()), FALLBACK)


def is_shipped(language: str) -> bool:
    return not _catalogues().keys().isdisjoint((language, language.split("-")[0]))


def english_name(language: str) -> str:
    """For a model, which may know a language that Tomte's templates do not."""
    if is_shipped(language):
        return say(language, "language.english_name")
    return f"the language with the tag {language}"


def _entry(language: str, key: str) -> Any:
    section, name = key.split(".", 1)
    own = _catalogues()[supported(language)].get(section, {})
    return own[name] if name in own else _catalogues()[FALLBACK][section][name]


def say(language: str, key: str, /, **values: object) -> str:
    """Fill in a sentence. The values stay text: braces in them are not expanded."""
    return filled(language, _entry(language, key), **values)


def filled(language: str, sentence: str, /, **values: object) -> str:
    """Each value stands in the form that its placeholder asks for."""
    return Inflector(_catalogues()[supported(language)]["forms"]).vformat(sentence, (), values)


def capitalises_nouns(language: str) -> bool:
    """If so, a capital within a sentence is no sign of a name, and must not be lowered."""
    return say(language, "language.case_of_nouns") == "capital"


def wordings(language: str, key: str) -> list[str]:
    """The ways in which a sentence may be put, still to be filled in."""
    return list(_entry(language, key))


def examples(language: str, task: str) -> list[tuple[dict[str, Any], dict[str, Any]]]:
    """What a model is given for a task, and the answer that it should take after."""
    return [(one["given"], one["answer"]) for one in _entry(language, f"examples.{task}")]


def named_wordings(language: str, key: str) -> dict[str, str]:
    """The sentences that say one thing in several ways, by name and not yet filled in."""
    own: dict[str, str] = _entry(language, key)
    return own


def weak_models(language: str) -> list[str]:
    """Parts of the names of models that were seen to write this language badly."""
    return list(_entry(language, "language.weak_models"))


def count(language: str, key: str, number: int) -> str:
    """A number with its noun. The catalogue's `plurals` give the pattern of digits for each form."""
    rules = _catalogues()[supported(language)]["plurals"]
    form = next((name for name, digits in rules.items() if re.search(digits, str(number))), "other")
    forms: dict[str, str] = _entry(language, key)
    return forms.get(form, forms["other"]).format(count=number)


def duration(language: str, seconds: float) -> str:
    """A length of time as a person would say it."""
    if seconds < 60:
        return count(language, "units.seconds", max(1, int(seconds)))
    minutes = int(seconds // 60)
    if minutes < 120:
        return count(language, "units.minutes", minutes)
    if minutes < 48 * 60:
        return count(language, "units.hours", minutes // 60)
    return count(language, "units.days", minutes // (24 * 60))


def whole_minutes(seconds: float) -> int:
    """The nearest, but a short time is never rounded up: a minute and a half is not two."""
    return round(seconds / 60) if seconds >= SHORT_SECONDS else round(seconds) // 60


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in the text alone."""
    return text[:1].upper() + text[1:]


def fold(text: str) -> str:
    """Lower-case words without accents, for comparing."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", plain))


@cache
def _pattern(word_list: str) -> re.Pattern[str]:
    words = [word for catalogue in _catalogues().values() for word in catalogue["words"].get(word_list, [])]
    words.sort(key=len, reverse=True)  # "no thanks" before "no"
    options = (re.escape(fold(word)) + (r"\w*" if word.endswith("*") else "") for word in words)
    return re.compile(rf"\b(?:{'|'.join(options)})\b")


def mentions(text: str, word_list: str) -> bool:
    """Whether the text has a word of this list, in any shipped language. `word*` takes any ending."""
    return _pattern(word_list).search(fold(text)) is not None


def split_at(text: str, word_list: str) -> list[str]:
    """The folded text, cut at each word of this list."""
    return _pattern(word_list).split(fold(text))


def mentioned(text: str, word_list: str) -> set[str]:
    return set(_pattern(word_list).findall(fold(text)))


def consists_of(text: str, word_list: str) -> bool:
    """Whether the text says nothing but words of this list."""
    folded = fold(text)
    return bool(folded) and not _pattern(word_list).sub("", folded).strip()


def written_in(text: str, language: str) -> bool:
    """Whether most of the letters are of this language's alphabet."""
    letters = [char for char in text if char.isalpha()]
    alphabet = tuple(say(language, "language.alphabet").split())
    return 2 * sum(unicodedata.name(char, "").startswith(alphabet) for char in letters) >= len(letters)


def spoken_language(text: str, expected: str) -> str:
    """The language to answer in: the expected one, unless the text's alphabet is another's."""
    if expected.split("-")[0] not in _catalogues():
        return expected
    tags = (expected, FALLBACK, *sorted(_catalogues()))
    return next((tag for tag in tags if written_in(text, tag)), expected)


def without_opening(text: str, word_list: str) -> str:
    """The folded text, from the first word that is not of this list."""
    folded = fold(text)
    while match := _pattern(word_list).match(folded):
        folded = folded[match.end() :].lstrip()
    return folded


def opens_with(text: str, word_list: str) -> bool:
    return _pattern(word_list).match(fold(text)) is not None


def without_last_word(name: str, word_list: str | None) -> str:
    """It is the washing machine that finishes, not "Washing machine power"."""
    words = name.split()
    while word_list and len(words) > 1 and mentions(words[-1], word_list):
        words.pop()
    return " ".join(words)
