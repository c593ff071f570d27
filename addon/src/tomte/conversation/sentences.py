"""Recognise the sentences that need no model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from hassil import Intents, recognize_all

from tomte.conversation import when
from tomte.conversation.lexicons import WORD, lexicon, plain_word
from tomte.language import supported
from tomte.words import stem

MAX_WORDS = 120  # beyond this it is no command, and matching takes long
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
    if not 0 < end - start <= MAX_WORDS or re.search(lexicon(language)["no_reflex"], sentence):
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
    # "A reminder for Ben's present" is not to go to Ben.
    who = addressee(first, language, {} if "own" in slots else names)
    if who is None and "own" not in slots and re.match(words["stranger"], first):
        return None
    if not is_a_request(slots, language, now):
        return None
    text = f"{slots.get('before', '')} {rest if who else text}"
    # In "tonight that the dentist is at ten", a time after the first is part of the message.
    topic = re.search(words["topic"], text, re.IGNORECASE)
    lead = split_off_time(text[: topic.start()], language, now) if topic else None
    at, what = split_off_time(text, language, now) or (None, "")
    if topic and lead and not lead[1]:
        sooner = at and lead[0] and at.time < lead[0].time  # "tomorrow about the bins at seven"
        at, what = at if sooner else lead[0], text[topic.start() :].strip(" ,.!?")
    if re.match(words["leftover"], what, re.IGNORECASE):
        return None  # "on Christmas Eve at six", "me and Ben": some of it was not understood
    joint, _, remainder = what.partition(" ")
    what = remainder if plain_word(joint) in words["joints"] else what
    return Reminder(who or "me", what, at) if what else None


def is_a_request(slots: Mapping[str, str], language: str, now: datetime) -> bool:
    """Words before "remind" must be a time and nothing else: not "don't", and not "did you"."""
    before = slots.get("before", "")
    if not before or when.repeats(before, language):
        return True
    return not (split_off_time(before, language, now) or (None, before))[1]


def split_off_time(text: str, language: str, now: datetime) -> tuple[when.When | None, str] | None:
    """The time, or none for coming home, and the other words."""
    rest, arrivals = re.subn(lexicon(language)["reminder"]["arrival"], " ", text, flags=re.IGNORECASE)
    at = when.future(rest, language, now)
    # The next arrival will do for "tonight when I get home", but not for "on Friday".
    if arrivals and at and (at.grain == "exact" or at.time.date() != now.date()):
        return None
    tidy = " ".join((at.rest if at else rest).split()).replace(" ,", ",").strip(" ,.:!?")
    return (None if arrivals else at, tidy) if at or arrivals else None


def addressee(word: str, language: str, names: Mapping[str, str]) -> str | None:
    """Whom a word means: "me", "us", or the one person whose first name it is, in the case for addressing."""
    words, word = lexicon(language)["reminder"], plain_word(word).strip(", ").partition(" ")[0]
    for who in ("me", "us"):
        if word in words[who]:
            return who
    fits = [
        key
        for key, name in names.items()
        for own in plain_word(name).split()[:1]
        if own == word or (stem(own) == stem(word) and not re.match(words["other_case"], f"{own} {word}"))
    ]
    return fits[0] if len(fits) == 1 else None


def _without_courtesies(said: list[str], language: str) -> tuple[int, int]:
    courtesies = [phrase.split() for phrase in lexicon(language)["skip"]]
    openers = courtesies + [phrase.split() for phrase in lexicon(language)["openers"]]
    start, end = 0, len(said)
    while found := next((c for c in openers if said[start : start + len(c)] == c), None):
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
