"""Recognise the sentences that need no model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from hassil import Intents, recognize_all

from tomte.cognition.talk import when
from tomte.cognition.talk.lexicon import WORD, lexicon, plain_word
from tomte.language import supported
from tomte.memory.words import stem

MOST_WORDS = 120  # beyond this it is no command, and matching takes long
_LEADING = ("thing", "before")
_SLOTS = (*_LEADING, "text", "own")


@dataclass(frozen=True)
class Reflex:
    """A sentence's name in the lexicon, and its slots in the person's own spelling."""

    name: str
    slots: Mapping[str, str]


@dataclass(frozen=True)
class Reminder:
    """`who` is "me", "us" or a person's id. With no `when` it is for coming home."""

    who: str
    text: str
    when: when.When | None


def recognise(text: str, language: str, section: str = "sentences") -> list[Reflex]:
    """The sentences that fit, in the lexicon's order, each in the reading that leaves least to its slots."""
    words = list(WORD.finditer(text))
    said = [plain_word(word[0]) for word in words]
    start, end = _without_courtesies(said, language)
    sentence = " ".join(said[start:end])
    if not 0 < end - start <= MOST_WORDS or re.search(lexicon(language)["no_reflex"], sentence):
        return []
    readings = [
        (result.intent.name, {slot: str(entity.value).split() for slot, entity in result.entities.items()})
        for result in recognize_all(sentence, _intents(supported(language), section))
    ]
    readings.sort(key=lambda reading: sum(map(len, reading[1].values())))
    reflexes = []
    for name in lexicon(language)[section]:
        if (slots := next((slots for own, slots in readings if own == name), None)) is not None:
            spelled = {
                slot: _verbatim(text, words, value, first=slot in _LEADING) for slot, value in slots.items()
            }
            reflexes += [Reflex(name, spelled)] if all(spelled.values()) else []
    return reflexes


def _verbatim(text: str, words: list[re.Match[str]], value: list[str], *, first: bool) -> str:
    """A slot with the person's own capitals and punctuation. It is empty if the pattern cut a word in two."""
    said = [plain_word(word[0]) for word in words]
    places = [place for place in range(len(said)) if value and said[place : place + len(value)] == value]
    if not places:
        return ""
    start = places[0 if first else -1]
    end = start + len(value)
    span = text[words[start - 1].end() if start else 0 : words[end].start() if end < len(words) else None]
    return re.sub(r"^(\s|[,:.!]|[-–—]\s)+", "", span).rstrip(" ,")


def reminder(
    slots: Mapping[str, str], language: str, now: datetime, names: Mapping[str, str]
) -> Reminder | None:
    """Read "me at six to call Gran". `names` gives each person's name by id."""
    words = lexicon(language)["reminder"]
    first, _, rest = (text := slots.get("text") or slots["own"]).partition(" ")
    who = None if "own" in slots else addressee(first, language, names)
    if who is None and "own" not in slots and re.match(words["stranger"], first):
        return None
    # Words before "remind" must be a time and nothing else: not "don't", and not "did you".
    if (before := slots.get("before", "")) and (_split_off_time(before, language, now) or (None, "?"))[1]:
        return None
    at, what = _split_off_time(f"{before} {rest if who else text}", language, now) or (None, "")
    joint, _, remainder = what.partition(" ")
    what = remainder if plain_word(joint) in words["joints"] else what
    return Reminder(who or "me", what, at) if what else None


def _split_off_time(text: str, language: str, now: datetime) -> tuple[when.When | None, str] | None:
    rest, arrivals = re.subn(lexicon(language)["reminder"]["arrival"], " ", text, flags=re.IGNORECASE)
    at = None if arrivals else when.future(text, language, now)
    tidy = " ".join((at.rest if at else rest).split()).replace(" ,", ",").strip(" ,.!?")
    return (at, tidy) if at or arrivals else None


def addressee(word: str, language: str, names: Mapping[str, str]) -> str | None:
    """Whom a word means: "me", "us", or the one person whose first name it is, in any case ending."""
    word = plain_word(word).strip(", ").partition(" ")[0]
    for who in ("me", "us"):
        if word in lexicon(language)["reminder"][who]:
            return who
    fits = [key for key, name in names.items() if stem(word) in map(stem, plain_word(name).split()[:1])]
    return fits[0] if len(fits) == 1 else None


def _without_courtesies(said: list[str], language: str) -> tuple[int, int]:
    courtesies = [phrase.split() for phrase in lexicon(language)["skip"]]
    start, end = 0, len(said)
    while found := next((c for c in courtesies if said[start : start + len(c)] == c), None):
        start += len(found)
    while found := next((c for c in courtesies if end > start and said[end - len(c) : end] == c), None):
        end -= len(found)
    return start, end


@cache
def _intents(language: str, section: str) -> Intents:
    sentences = lexicon(language)[section]
    return Intents.from_dict(
        {
            "language": language,
            "intents": {name: {"data": [{"sentences": patterns}]} for name, patterns in sentences.items()},
            "lists": {slot: {"wildcard": True} for slot in _SLOTS},
        }
    )
