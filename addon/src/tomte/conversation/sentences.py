"""Recognise the sentences that need no model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from hassil import Intents, recognize_all

from tomte.conversation.lexicons import WORD, lexicon, plain_word, search
from tomte.language import supported
from tomte.protocol import respelled

MAX_WORDS = 120  # beyond this it is no command, and matching takes long
_SLOTS = ("thing", "text")


@dataclass(frozen=True)
class Reflex:
    """A sentence's name in the lexicon, and its slots in the person's own spelling."""

    name: str
    slots: Mapping[str, str]


def recognise(text: str, language: str, section: str = "sentences") -> list[Reflex]:
    """The sentences that fit, in the lexicon's order, each in the reading that leaves least to its slots."""
    words = list(WORD.finditer(text))
    said = [plain_word(word[0]) for word in words]
    start, end = _without_courtesies(said, language)
    sentence = " ".join(said[start:end])
    if not 0 < end - start <= MAX_WORDS or search(lexicon(language)["no_reflex"], sentence):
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
                slot: _verbatim(text, words, value, first=slot == "thing") for slot, value in slots.items()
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


def _without_courtesies(said: list[str], language: str) -> tuple[int, int]:
    courtesies = [respelled(phrase).split() for phrase in lexicon(language)["skip"]]
    openers = courtesies + [respelled(phrase).split() for phrase in lexicon(language)["openers"]]
    start, end = 0, len(said)
    while found := next((c for c in openers if said[start : start + len(c)] == c), None):
        start += len(found)
    while found := next((c for c in courtesies if end > start and said[end - len(c) : end] == c), None):
        end -= len(found)
    return start, end


@cache
def _intents(language: str, section: str) -> Intents:
    sentences = {name: [*map(respelled, patterns)] for name, patterns in lexicon(language)[section].items()}
    return Intents.from_dict(
        {
            "language": language,
            "intents": {name: {"data": [{"sentences": patterns}]} for name, patterns in sentences.items()},
            "lists": {slot: {"wildcard": True} for slot in _SLOTS},
        }
    )
