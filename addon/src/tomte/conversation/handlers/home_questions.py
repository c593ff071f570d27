"""Questions about the home. One whose words do not all fit something in it is left to the other readers."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tomte.conversation import grammar
from tomte.conversation.asking import ask
from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar import Context, HomeQuestion
from tomte.conversation.questions import events, figures, kinds, missed, present, record, safety
from tomte.conversation.questions.finding import find_meant, in_context, lack_words
from tomte.conversation.questions.kinds import domain, is_a
from tomte.conversation.questions.meaning import Meant, index_of, is_other_mode, narrowed
from tomte.conversation.questions.rights import rights_of
from tomte.conversation.questions.sightings import Sighting, look_at
from tomte.conversation.questions.wording import some, words
from tomte.home.times import DAY
from tomte.language import say
from tomte.protocol import MAX_RECORDED_DAYS, MAX_RECORDS

MAX_OPTIONS = 4
_OF_THE_PAST = ("average", "missed")
_METERED = {"energy", "power", "water", "gas_used"}
_SHUT_STATES = ("open", "closed", "locked", "unlocked")


async def respond(x: Exchange, *, named_only: bool = False) -> str | None:
    """With `named_only`, the words also ask about the weather, which wins unless they name a sensor."""
    index = await asyncio.to_thread(index_of, x.devices)
    question = grammar.read_home_question(x.request.text, x.context, index.names)
    if question and question.follows:
        question = in_context(x, question, index)
    if question is None:
        return None
    is_extreme = question.form in ("highest", "lowest")
    if named_only and (not any(question.things) or (is_extreme and not question.past)):
        return None
    if question.period and not _is_past(question) and (named_only or not is_extreme):
        return None  # "how warm is it today?" looks ahead too
    return await answer_question(x, question)


async def tell_what_is_named(x: Exchange) -> str | None:
    """Where nothing could answer "is the vacuum stuck?", how the vacuum stands is better than an excuse."""
    index = await asyncio.to_thread(index_of, x.devices)
    question = grammar.read_home_question(x.request.text, x.context, index.names)
    if question is None or question.past or question.period or question.form not in ("state", "which"):
        return None
    if not (thing := index.known_words(" ".join(question.things))):
        return None
    meant = index.find(question, thing, next(iter(question.topics), None), x.request.area)
    if meant is None or meant.rivals or any(is_a(entity, kinds.PEOPLE) for entity in meant.entities):
        return None
    seen = await look_at(x, meant.entities, meant.topic)
    return " ".join([words(x, "in_part"), *some(x, [one.sentence(x) for one in seen])]) if seen else None


async def answer_question(x: Exchange, question: HomeQuestion) -> str | None:
    is_bare = not (any(question.things) or question.topics)
    if question.form == "missed":
        return await _answer(x, question, []) if is_bare else None
    is_about_all = (
        is_bare
        and (question.scope or not question.it)
        and question.state in _SHUT_STATES
        and not question.people
    )
    if (question.form == "secure" and is_bare) or is_about_all:
        if not _is_past(question):
            return await safety.is_secure(x, question)
        question = replace(
            question, form="state" if question.form == "secure" else question.form, scope="any"
        )
    meant = [
        await find_meant(x, question, thing, topic)
        for thing in question.things
        for topic in question.topics or [None]
    ]
    if not all(meant):
        return lack_words(x, question)
    return await _answer(x, question, list(filter(None, meant)))


async def _answer(x: Exchange, question: HomeQuestion, meant: Sequence[Meant]) -> str | None:
    parts = [await look_at(x, one.entities, one.topic) for one in meant]
    if not all(parts) or not all(_asks_something(question, part[0]) for part in parts):
        return None
    for place, (one, part) in enumerate(zip(meant, parts, strict=True)):
        if one.rivals and len(part) > 1 and not _agree(question, part):
            return _ask_which(x, question, meant, place, part)
    seen = [one for part in parts for one in part]
    try:
        said = await (_past(x, question, seen) if _is_past(question) else _now(x, question, seen))
    except record.UnreadError:
        return words(x, "unread")
    if said:
        x.session.latest.home_question = question
        x.session.entity_ids = (seen[0].entity.entity_id,) if len(seen) == 1 else ()
    return said


def _is_past(question: HomeQuestion) -> bool:
    return (
        question.past
        or question.form in _OF_THE_PAST
        or bool({*question.topics} & _METERED and question.period)
    )


def _asks_something(question: HomeQuestion, seen: Sighting) -> bool:
    """Naming a device is not enough: "when did we get the vacuum?" is for the memory."""
    if question.state or question.topics or question.used or domain(seen.entity) == "sensor":
        return True
    return is_a(seen.entity, kinds.DETECTORS) or not (question.yes_or_no or _is_past(question))


def _agree(question: HomeQuestion, seen: Sequence[Sighting]) -> bool:
    """If every door is locked, it does not matter which was meant."""
    return not _is_past(question) and len({(one.condition, one.value) for one in seen}) == 1


def _ask_which(
    x: Exchange, question: HomeQuestion, meant: Sequence[Meant], place: int, seen: Sequence[Sighting]
) -> str:
    async def then(x: Exchange, chosen: Meant) -> str | None:
        return await _answer(x, question, [*meant[:place], chosen, *meant[place + 1 :]])

    names = [label(one.entity) for one in seen[:MAX_OPTIONS]]
    last = words(x, "another") if seen[MAX_OPTIONS:] else names.pop()
    options = say(x.language, "questions.or", first=", ".join(names), last=last)
    rivals = replace(meant[place], entities=tuple(one.entity for one in seen))
    each = [(label(entity), Meant((entity,), rivals.topic)) for entity in rivals.entities]
    return ask(x, x.words("which", options=options), partial(_chosen, rivals), then, each)


def _chosen(rivals: Meant, text: str, context: Context) -> Meant | None:
    if named := narrowed(rivals, text):
        return named
    which, offered = grammar.read_choice(text, context), rivals.entities[:MAX_OPTIONS]
    if which is None or which.subject or which.position is None or which.position >= len(offered):
        return None
    return Meant((offered[which.position],), rivals.topic)


async def _now(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting]) -> str | None:
    if question.form in ("highest", "lowest") and len(seen) == 1:
        return await _past(x, question, seen)
    if question.form == "who" and not is_a(seen[0].entity, kinds.PEOPLE):
        state = present.answer(x, replace(question, form="state", yes_or_no=False), seen)
        return f"{words(x, 'not_who')} {state}"
    if any(is_other_mode(" ".join(question.things), one.condition) for one in seen):
        question = replace(question, yes_or_no=False)
    beside = await _beside_locks(x, question, seen)
    if beside and present.truth_of(question, seen, question.state or "") is (question.state == "locked"):
        question = replace(question, yes_or_no=False)  # it would sound like an all-clear
    return " ".join([present.answer(x, question, seen), *beside])


async def _beside_locks(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting]) -> list[str]:
    if question.state not in ("locked", "unlocked") or not is_a(seen[0].entity, kinds.LOCKS):
        return []
    # A locked door may stand open, and whoever asks about all the locks would want to know of a window.
    told = {one.entity for one in seen}
    if question.scope:
        others = [entity for entity in await safety.ways_in(x) if entity not in told]
        return [*await safety.not_shut(x, others), *await safety.unexposed(x)]
    same = [await find_meant(x, replace(question, state="open"), thing, None) for thing in question.things]
    return await safety.not_shut(
        x, [e for one in same if one and not one.rivals for e in one.entities if e not in told]
    )


async def _past(x: Exchange, question: HomeQuestion, seen: Sequence[Sighting]) -> str | None:
    rights, period = await rights_of(x), question.period
    if period and period.name == "absence":
        period = await events.absence(x, rights)
        if period is None and question.form != "missed":
            return words(x, "no_absence")
        question = replace(question, period=period)
    if period and x.now.timestamp() - period.start.timestamp() > (MAX_RECORDED_DAYS - 1) * DAY:
        return words(x, "too_far", days=MAX_RECORDED_DAYS)
    if question.form == "missed":
        return await missed.answer(x, period, rights)
    start = (period or record.today(x)).start.timestamp()
    if any(rights.earliest(one.entity) > start for one in seen):
        return words(x, f"closed_to_{rights.role or 'speaker'}")
    if len(seen) > MAX_RECORDS:
        return words(x, "too_many")
    is_event = question.form in ("when", "who", "how_long", "how_often")
    is_machine = is_a(seen[0].entity, {"sensor.power"}) and (is_event or question.state in kinds.BEARERS)
    if not is_machine and all(one.attribute or one.live.unit or one.value is not None for one in seen):
        return None if is_event else await figures.answer(x, question, seen)
    if question.me and question.form == "state" and not is_a(seen[0].entity, kinds.PEOPLE):
        question = replace(question, yes_or_no=False)  # a door cannot tell who opened it
    return await events.answer(x, question, seen, rights)
