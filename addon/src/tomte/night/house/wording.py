"""The facts of a day as sentences. A remark or a question adds Tomte's view, and never a further fact."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from tomte.home.times import clock_face
from tomte.language import count, say
from tomte.llm.budget import clipped
from tomte.night.house.choosing import is_surprise
from tomte.night.house.diary import Diary
from tomte.night.house.facts import (
    Alarm,
    Anniversary,
    Blind,
    Fact,
    HouseDay,
    LeftOpen,
    Missing,
    Noticed,
    Ordinary,
    Plan,
    Theory,
    Usage,
    Weather,
)
from tomte.night.house.voice import NAME_CHARS, Voice, escaped
from tomte.night.house.weather import DULL

SPELL_FROM_DAYS = 3
PLAN_CHARS = 120


def account(house: HouseDay, voice: Voice, zone: ZoneInfo) -> str:
    """What happened, with one remark at most: on a surprise, or else on every other day."""
    facts = [fact for fact in house.facts if not isinstance(fact, Theory)]
    sentences = {fact: statement(fact, house, voice, zone) for fact in facts}
    worth_one = [*filter(is_surprise, facts), *(facts if voice.day % 2 else ())]
    for fact in () if _is_grave(house) else worth_one:
        if (topic := _topic(fact)) and (remark := voice.remark(f"remarks.{topic}")):
            sentences[fact] += f" {remark}"
            break
    return " ".join(sentences.values())


def outlook(house: HouseDay, voice: Voice, zone: ZoneInfo) -> str:
    """What Tomte thinks or wonders, and what it means to do."""
    thoughts = [statement(fact, house, voice, zone) for fact in house.facts if isinstance(fact, Theory)]
    if not (thoughts or _is_grave(house)):
        thoughts = [next(filter(None, _wonderings(house, voice)), "")]
    return " ".join(filter(None, [*thoughts, *(statement(plan, house, voice, zone) for plan in house.plans)]))


def statements(house: HouseDay, language: str, zone: ZoneInfo) -> list[str]:
    """The bare facts and plans, each as one sentence, for a model to read."""
    voice = Voice(language, Diary(), house.date.toordinal())
    return [statement(fact, house, replace(voice, used=set()), zone) for fact in (*house.facts, *house.plans)]


def statement(fact: Fact, house: HouseDay, voice: Voice, zone: ZoneInfo) -> str:
    language = voice.language
    match fact:
        case Usage(thing):
            did = say(language, f"house.{thing.measure}", amount=voice.amount(thing, fact.amount))
            return voice.say(
                f"house.{fact.verdict}",
                name=voice.name(thing),
                did=did,
                against=voice.amount(thing, fact.against),
                days=count(language, "units.days", fact.days),
                part=say(language, f"house.in_the_{fact.part}"),
            )
        case LeftOpen(thing, seconds) | Missing(thing, seconds):
            key = "house.left_open" if isinstance(fact, LeftOpen) else "house.missing"
            return voice.say(key, name=voice.name(thing), length=voice.length(seconds))
        case Alarm(entity, time):
            name, day = (
                escaped(clipped(entity.name, NAME_CHARS)),
                datetime.fromtimestamp(time, zone).weekday(),
            )
            return voice.say(
                "house.alarm", name=name, day=say(language, f"days.{day}"), time=_clock(time, zone)
            )
        case Noticed(text=text):
            return voice.say("house.noticed", text=escaped(text))
        case Blind(seconds):
            return voice.say("house.blind", length=voice.length(seconds))
        case Weather():
            return _weather(fact, voice)
        case Ordinary():
            return voice.say("house.ordinary", weekday=say(language, f"weekday_names.{house.date.weekday()}"))
        case Anniversary(days):
            key = "house.anniversary" if days else "house.first_day"
            return voice.say(key, days=count(language, "units.days", days))
        case Theory(thing, days, holds):
            key = "house.theory" if holds else "house.theory_dropped"
            return voice.say(key, name=voice.name(thing), days=say(language, f"such_days.{days}"))
    assert isinstance(fact, Plan)
    text, time_of_day = escaped(clipped(fact.text, PLAN_CHARS)), fact.time and _clock(fact.time, zone)
    return voice.say(f"house.will_{fact.kind}{'' if text else '_unnamed'}", text=text, time=time_of_day)


def _weather(fact: Weather, voice: Voice) -> str:
    morning, afternoon = (say(voice.language, f"sky_names.{sky}") for sky in (fact.morning, fact.afternoon))
    if fact.morning != fact.afternoon:
        return voice.say("house.weather_turned", morning=morning, afternoon=afternoon)
    if fact.running >= SPELL_FROM_DAYS:
        return voice.say(
            "house.weather_spell", sky=morning, days=count(voice.language, "units.days", fact.running)
        )
    return voice.say("house.weather", sky=morning)


def _wonderings(house: HouseDay, voice: Voice) -> Iterator[str]:
    """The most pointed first, and an idle one only in place of a remark. It never asks who did a thing."""
    usages = [fact for fact in house.facts if isinstance(fact, Usage)]
    explained = {theory.thing for theory in house.theories}
    for fact in usages:
        name, sky = voice.name(fact.thing), house.weather and house.weather.afternoon
        if fact.verdict in ("more", "record") and fact.thing not in explained:
            if fact.thing.sort == "light" and sky in DULL:
                yield voice.remark("wonders.dull", name=name)
            if fact.thing.sort == "window" and sky == "sun":
                yield voice.remark("wonders.sunny", name=name)
            if fact.like_last_week and fact.thing.sort != "door":
                days = say(voice.language, f"such_days.{house.date.weekday()}")
                yield voice.remark("wonders.weekly", name=name, days=days)
        elif fact.verdict in ("idle", "back"):
            yield voice.remark(f"wonders.{fact.verdict}", name=name)
    if not house.facts or any(line.startswith("remarks.") for line in voice.used):
        return
    for fact in reversed(usages) if voice.day % 4 else ():
        yield voice.remark(f"wonders.{fact.thing.sort}")
    yield voice.remark("wonders.idly")


def _topic(fact: Fact) -> str | None:
    match fact:
        case Usage(verdict="idle" | "less"):
            return "rest"
        case Usage(thing):
            return thing.sort
        case LeftOpen():
            return "left_open"
        case Weather():
            return fact.afternoon
    return None


def _is_grave(house: HouseDay) -> bool:
    return any(isinstance(fact, Alarm) for fact in house.facts)


def _clock(time: float, zone: ZoneInfo) -> str:
    local = datetime.fromtimestamp(time, zone)
    return clock_face(local.hour * 60 + local.minute)
