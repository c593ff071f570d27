"""Learn what is plugged into a plug whose name does not say."""

import re
from dataclasses import dataclass
from functools import partial

from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.lexicons import lexicon
from tomte.home.entities import Kind
from tomte.language import capitalised, consists_of, mentions, say
from tomte.memory import file_turn
from tomte.mind import naming
from tomte.mind.moment import Moment
from tomte.mind.state import Naming

MAX_WORDS, MAX_CHARS = 4, 120


@dataclass(frozen=True)
class Thing:
    """What a person calls it. It is `plain` if it can hardly be anything but the answer."""

    name: str
    is_plain: bool
    is_private: bool


async def hear_statement(x: Exchange) -> str | None:
    """Saying "Plug 3 is the aquarium pump" needs no question, and corrects an earlier answer."""
    said = re.fullmatch(lexicon(x.language)["plugs"]["statement"], _plain(x), re.IGNORECASE)
    if not (said and x.person and mentions(said["plug"], "plug")):
        return None
    plug = await x.peek(lambda m: naming.plug_called(m, said["plug"], x.person))
    thing = _read(said["thing"], x.language, is_expected=False) if plug else None
    return await _take(x, plug, thing) if plug and thing else None


async def hear_answer(x: Exchange, name: str, *, is_expected: bool) -> str | None:
    """Only where it `is_expected` does a bare noun count."""
    thing = _read(_plain(x), x.language, is_expected=is_expected, needs_lead=not is_expected)
    plug = await x.peek(lambda m: naming.plug_called(m, name, x.person)) if thing else None
    return await _take(x, plug, thing) if plug and thing else None


def _plain(x: Exchange) -> str:
    text = x.request.text.replace("’", "'").strip().rstrip(".!")
    return text if len(text) <= MAX_CHARS else ""


def _read(text: str, language: str, *, is_expected: bool, needs_lead: bool = False) -> Thing | None:
    said = re.fullmatch(lexicon(language)["plugs"]["answer"], text, re.IGNORECASE)
    if not said or (needs_lead and not said["lead"]):
        return None
    name, length = said["thing"], len(said["thing"].split())
    if length > MAX_WORDS or mentions(name, "not_a_thing") or consists_of(name, "closing"):
        return None
    is_marked = said["article"] or (is_expected and (said["lead"] or length == 1))
    if not (is_marked or mentions(name, "plugged_in")):
        return None
    is_plain = consists_of(name, "plugged_in") and not said["unsure"]
    return Thing(name, is_plain, bool(said["own"]) or mentions(name, "intimate"))


async def _take(x: Exchange, plug: str, thing: Thing) -> str:
    if thing.is_plain:
        return await _learn(x, plug, thing)
    question = say(x.language, "curious.is_it", plug=plug, thing=thing.name)
    return ask_yes_no(x, question, partial(_learn, plug=plug, thing=thing), "all_right")


async def _learn(x: Exchange, plug: str, thing: Thing) -> str:
    """The whole household hears a name, so what is someone's own or intimate does not become one."""
    fact = say(x.language, "curious.fact", plug=plug, thing=thing.name)
    turn = await x.store(fact, "saved", shared=not thing.is_private)
    await file_turn(x.memory, turn)
    if thing.is_private:
        return x.words("remembered")
    name = capitalised(thing.name)
    entity_ids = await x.act(lambda m: naming.learn(m, Naming(plug, name, turn.id)))

    def is_machine(m: Moment) -> bool:
        return any(e.kind is Kind.APPLIANCE and e.id in entity_ids for e in m.home.description.entities)

    return say(x.language, "curious.watched" if await x.peek(is_machine) else "curious.named", name=name)
