"""Greetings and thanks, and what Tomte says of itself: only what is so."""

import asyncio
import re

from tomte.audience import audience_of
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.errands import Courtesy
from tomte.conversation.handlers.everyday.bedtime import say_good_night
from tomte.conversation.handlers.everyday.briefing import concerns_words, greeting
from tomte.conversation.handlers.everyday.window_words import local, named_day
from tomte.home.times import DAY
from tomte.language import say
from tomte.llm.budget import clipped
from tomte.memory import Note
from tomte.mind import mood
from tomte.mind.moment import Moment
from tomte.promises import joined

DREAM_CHARS = 320
MAX_KINDS_SAID = 5

_WORKED = ("light", "climate", "lock", "cover", "media_player", "vacuum", "fan", "valve", "switch")
_KEPT = ("todo", "calendar", "weather")


async def be_courteous(x: Exchange, request: Courtesy) -> str | None:
    match request.kind:
        case "night":
            return await say_good_night(x)
        case "abilities":
            return _abilities(x)
        case "overwhelmed":  # too much to leave to a small model
            return _say(x, "overwhelmed")
        case "dream":
            return await _dream(x)
        case "wellbeing":
            words = await x.peek(lambda m: _wellbeing(m, x))
        case "identity":
            words = _say(x, "identity", name=x.soul.soul.charter.name)
        case "hello":
            words = greeting(x, "hello")
        case kind:
            words = _say(x, kind)
    if not x.has_model:
        return words
    x.last_resort = words  # a model, which is told the same, makes better small talk
    return None


def _abilities(x: Exchange) -> str:
    domains = {entity_id.partition(".")[0] for entity_id in x.devices.by_id}
    worked = [_say(x, f"works_{domain}") for domain in _WORKED if domain in domains][:MAX_KINDS_SAID]
    more = [_say(x, "can_work", kinds=joined(worked, x.language))] if worked else []
    more += [_say(x, f"can_{domain}") for domain in _KEPT if domain in domains]
    said = [_say(x, "can_always"), _say(x, "can_here", deeds=joined(more, x.language)) if more else ""]
    x.session.abilities_said = True
    return " ".join(filter(None, [*said, "" if domains else _say(x, "nothing_exposed")]))


def _wellbeing(m: Moment, x: Exchange) -> str:
    concerns = concerns_words(m, x)
    said = [_say(x, "on_my_mind"), *concerns] if concerns else []
    return " ".join([_say(x, f"feeling_{mood.toward(m, x.person)}"), *said])


async def _dream(x: Exchange) -> str:
    """From the journal's latest entry that the listener may read: their own, if it is of the same night."""

    def latest() -> list[Note]:
        audiences = dict.fromkeys((audience_of(x.person, shared=False), None))
        return [note for audience in audiences for note in x.memory.reader.notes(audience, {"journal": 1})]

    if not (entries := await asyncio.to_thread(latest)):
        return _say(x, "no_dream_yet")
    fresh = [entry for entry in entries if x.now.timestamp() - entry.time < DAY]
    if not fresh:
        last = local(x, max(entry.time for entry in entries))
        return _say(x, "no_new_dream", day=named_day(x, last.date()))
    x.off_record = True  # the entry may quote what Tomte has read
    x.session.seen[fresh[0].id] = text = _plain(fresh[0].text)
    return _say(x, "dreamt", entry=text)


def _plain(entry: str) -> str:
    """Its Markdown as sentences, without the date, and cut at a sentence's end."""
    lines = (line.removeprefix("- ").strip() for line in entry.splitlines() if not line.startswith("#"))
    ended = (line if line[-1] in ".!?:…" else f"{line}." for line in lines if line)
    text = clipped(re.sub(r"\\(.)", r"\1", " ".join(ended)), DREAM_CHARS)
    return text.rpartition(". ")[0] + "." if text.endswith("…") and ". " in text else text


def _say(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"manners.{key}", **values)
