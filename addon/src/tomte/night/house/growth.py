"""What a told day leaves behind: the diary, and Tomte's own notes on itself and on the home."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tomte.language import capitalised, say
from tomte.memory import NoteKind
from tomte.night.house.choosing import is_surprise
from tomte.night.house.diary import KEPT_DAYS, Diary
from tomte.night.house.facts import HouseDay, LeftOpen, Missing, Usage, Weather
from tomte.night.house.voice import Voice
from tomte.promises import joined

TOPIC = "house"  # of the notes that are made here
FAVOURITE_FROM = 3  # surprises
SKIES_FROM = 3


def after(house: HouseDay, voice: Voice) -> Diary:
    """The diary, once this voice has told this day."""
    diary, day = voice.diary, voice.day
    of_things = [fact for fact in house.facts if isinstance(fact, Usage | LeftOpen | Missing)]
    keys = {
        *voice.used,
        *(fact.key for fact in (*house.facts, *house.plans)),
        *(f.thing.id for f in of_things),
    }
    keys |= {fact.verdict for fact in of_things if isinstance(fact, Usage)}
    told = {key: last for key, last in diary.told.items() if diary.days_since(key, day) < KEPT_DAYS}
    diary = replace(diary, told=told | dict.fromkeys(sorted(keys), day))
    if not house.facts:
        return diary
    surprises = Counter(diary.surprises) + Counter(fact.thing.id for fact in of_things if is_surprise(fact))
    skies = [sky for f in house.facts if isinstance(f, Weather) for sky in (f.morning, f.afternoon)]
    return replace(
        diary,
        until=house.until,
        theories=tuple(theory.key for theory in house.theories),
        surprises={thing.id: surprises[thing.id] for thing in house.things if surprises[thing.id]},
        skies=tuple(dict.fromkeys((*diary.skies, *skies))),
    )


def beliefs(house: HouseDay, diary: Diary, voice: Voice) -> Iterator[tuple[NoteKind, str]]:
    """All that Tomte now thinks, of the home and of itself."""
    language = voice.language
    for theory in house.theories:
        name, days = voice.name(theory.thing), say(language, f"such_days.{theory.days}")
        yield "hypothesis", capitalised(say(language, "house.belief_theory", name=name, days=days))
    often = [thing for thing in house.things if diary.surprises.get(thing.id, 0) >= FAVOURITE_FROM]
    if favourite := max(often, key=lambda thing: diary.surprises[thing.id], default=None):
        yield "self", capitalised(say(language, "house.belief_favourite", name=voice.name(favourite)))
    if len(skies := [sky for sky in diary.skies if sky != "mixed"]) >= SKIES_FROM:
        seen = joined([say(language, f"sky_names.{sky}") for sky in skies], language)
        yield "self", say(language, "house.belief_skies", skies=seen)
