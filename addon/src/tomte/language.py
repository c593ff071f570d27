"""Tomte's own sentences and word lists, from the shipped copy of translations/<language>/daemon.json."""

import json
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from tomte.inflection import Inflector
from tomte.protocol import respelled, without_names
from tomte.vocabulary import FALLBACK as FALLBACK
from tomte.vocabulary import common_words, parts_of_word, shipped_languages

# For patterns, since `re` has no class for them: the cased letters of Latin, Greek, Cyrillic and Armenian.
LOWER, UPPER = ("".join(filter(case, map(chr, range(0x590)))) for case in (str.islower, str.isupper))
CACHED_TEXTS = 256
SHORT_SECONDS = 10 * 60


def _read(language: str) -> dict[str, Any]:
    catalogue: dict[str, Any] = json.loads(
        (files("tomte") / "translations" / f"{language}.json").read_text("utf-8")
    )
    return catalogue


_catalogue = cache(_read)


@cache
def _for_reading(language: str) -> dict[str, Any]:
    """All that is kept of a language in which nothing is said."""
    own = _read(language)
    return {"words": own["words"], "alphabet": tuple(own["language"]["alphabet"].split())}


def supported(language: str) -> str:
    """The shipped language that stands for a tag such as `ru-RU`."""
    return next((tag for tag in (language, language.split("-")[0]) if tag in shipped_languages()), FALLBACK)


def is_shipped(language: str) -> bool:
    return any(tag in shipped_languages() for tag in (language, language.split("-")[0]))


def english_name(language: str) -> str:
    """For a model, which may know a language that Tomte's templates do not."""
    if is_shipped(language):
        return say(language, "language.english_name")
    return f"the language with the tag {language}"


def _entry(language: str, key: str) -> Any:
    section, name = key.split(".", 1)
    own = _catalogue(supported(language)).get(section, {})
    return own[name] if name in own else _catalogue(FALLBACK)[section][name]


def say(language: str, key: str, /, **values: object) -> str:
    """Fill in a sentence. The values stay text: braces in them are not expanded."""
    return filled(language, _entry(language, key), **values)


def filled(language: str, sentence: str, /, **values: object) -> str:
    """Each value stands in the form that its placeholder asks for."""
    return Inflector(_catalogue(supported(language))["forms"]).vformat(sentence, (), values)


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
    rules = _catalogue(supported(language))["plurals"]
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
def _pattern(word_list: str, ruled_out: frozenset[str]) -> re.Pattern[str]:
    words = [
        word
        for tag in shipped_languages()
        for word in _for_reading(tag)["words"].get(word_list, [])
        if tag not in ruled_out or respelled(word.strip("*")) not in common_words().false_friends
    ]
    words.sort(key=len, reverse=True)  # "no thanks" before "no"
    options = (
        r"\w*" * word.startswith("*") + re.escape(fold(spelled)) + r"\w*" * word.endswith("*")
        for word in words
        for spelled in (word, respelled(word))
    )
    return re.compile(rf"\b(?:{'|'.join(dict.fromkeys(options)) or '(?!)'})\b")


@lru_cache(CACHED_TEXTS)
def _readings(text: str) -> tuple[frozenset[str], str, str]:
    """The languages that it is not in, the folded text, and that with its compounds taken apart."""
    said = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold())
    parted = " ".join(part for word in said for part in parts_of_word(word))
    return common_words().ruled_out(text), fold(text), fold(parted)


def _listed_in(text: str, word_list: str) -> tuple[re.Pattern[str], str]:
    """The list's words that count in this text, and the folded text."""
    ruled_out, folded, _ = _readings(text)
    return _pattern(word_list, ruled_out), folded


def mentions(text: str, word_list: str) -> bool:
    """Whether the text has a word of this list in any shipped language, alone or in a compound.

    `*` stands for any letters. English "die" does not count in a text that is plainly German.
    """
    ruled_out, *readings = _readings(text)
    return any(map(_pattern(word_list, ruled_out).search, {*readings}))


def split_at(text: str, word_list: str) -> list[str]:
    """The folded text, cut at each word of this list."""
    listed, folded = _listed_in(text, word_list)
    return listed.split(folded)


def mentioned(text: str, word_list: str) -> set[str]:
    listed, folded = _listed_in(text, word_list)
    return set(listed.findall(folded))


def consists_of(text: str, word_list: str) -> bool:
    """Whether the text says nothing but words of this list."""
    listed, folded = _listed_in(text, word_list)
    return bool(folded) and not listed.sub("", folded).strip()


def has_the_alphabet(text: str, language: str) -> bool:
    letters = [char for char in text if char.isalpha()]
    alphabet = _for_reading(supported(language))["alphabet"]
    return 2 * sum(unicodedata.name(char, "").startswith(alphabet) for char in letters) >= len(letters)


def written_in(text: str, language: str) -> bool:
    """Whether most of the letters are of this language's alphabet, and the words not plainly another's."""
    is_anothers = is_shipped(language) and supported(language) in common_words().ruled_out(text)
    return has_the_alphabet(text, language) and not is_anothers


def spoken_language(text: str, expected: str) -> str:
    """The language to answer in: the expected one, unless the text's alphabet or words are another's."""
    if not is_shipped(expected):
        return expected
    own = supported(expected)
    # A long name in another alphabet may outweigh the words around it.
    fitting = (tag for tag in (own, *shipped_languages()) if has_the_alphabet(text, tag))
    written = own if has_the_alphabet("".join(without_names(text)), own) else next(fitting, own)
    spoken = common_words().spoken(text, written)
    return expected if spoken == own else spoken


def without_opening(text: str, word_list: str) -> str:
    """The folded text, from the first word that is not of this list."""
    listed, folded = _listed_in(text, word_list)
    while match := listed.match(folded):
        folded = folded[match.end() :].lstrip()
    return folded


def opens_with(text: str, word_list: str) -> bool:
    listed, folded = _listed_in(text, word_list)
    return listed.match(folded) is not None


def without_last_word(name: str, word_list: str | None) -> str:
    """It is the washing machine that finishes, not "Washing machine power"."""
    words = name.split()
    while word_list and len(words) > 1 and mentioned(words[-1], word_list):
        words.pop()
    return " ".join(words)
