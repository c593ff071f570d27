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
_SLOTS = ("text", "thing", "before", "own")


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


def recognise(text: str, language: str, section: str = "sentences") -> Reflex | None:
    """Of several readings, the first in the lexicon wins, and then the one that leaves least to its slots."""
    words = list(WORD.finditer(text))
    said = [plain_word(word[0]) for word in words]
    start, end = _without_courtesies(said, language)
    if not 0 < end - start <= MOST_WORDS:
        return None
    order = list(lexicon(language)[section])
    readings = [
        (result.intent.name, {slot: str(entity.value).split() for slot, entity in result.entities.items()})
        for result in recognize_all(" ".join(said[start:end]), _intents(supported(language), section))
    ]
    if not readings:
        return None
    name, slots = min(readings, key=lambda r: (order.index(r[0]), sum(map(len, r[1].values()))))
    verbatim = {}
    for slot, value in slots.items():
        places = range(start, end) if slot in ("thing", "before") else reversed(range(start, end))
        first = next((place for place in places if said[place : place + len(value)] == value), None)
        if first is None or not value:
            return None  # the pattern cut a word in two
        after = first + len(value)
        span = slice(
            words[first - 1].end() if first else 0, words[after].start() if after < len(words) else None
        )
        verbatim[slot] = re.sub(r"^(\s|[,:.!]|[-–—]\s)+", "", text[span]).rstrip(" ,")
    return Reflex(name, verbatim)


def reminder(
    slots: Mapping[str, str], language: str, now: datetime, names: Mapping[str, str]
) -> Reminder | None:
    """Read "me at six to call Gran". `names` gives each person's name by id."""
    words = lexicon(language)["reminder"]
    first, _, rest = (text := slots.get("text") or slots["own"]).partition(" ")
    who = None if "own" in slots else addressee(first, language, names)
    said = f"{slots.get('before', '')} {rest if who else text}"
    without_arrival, arrivals = re.subn(words["arrival"], " ", said, flags=re.IGNORECASE)
    at = None if arrivals else when.future(said, language, now)
    if not (arrivals or at):
        return None
    what = (at.rest if at else without_arrival).replace(" ,", ",").strip(" ,.!?").split()
    what = what[1:] if what and plain_word(what[0]) in words["joints"] else what
    # "Remind Zed to…" names nobody here, and is not for the speaker either.
    stranger = who is None and "own" not in slots and first.istitle()
    return Reminder(who or "me", " ".join(what), at) if what and not stranger else None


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
