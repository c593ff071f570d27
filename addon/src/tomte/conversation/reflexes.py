"""What each reflex sentence does. None needs a model; one that returns nothing leaves the turn to a model."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial

from tomte.conversation import (
    forgetting,
    grammar,
    grounds,
    looking,
    mornings,
    recalling,
    remembering,
    sentences,
)
from tomte.conversation.devices import Devices
from tomte.conversation.exchange import Exchange
from tomte.conversation.handlers.promises.cancelling import cancel_these
from tomte.home.model import LEFT_ACTIVE
from tomte.home.times import DAY, MINUTE
from tomte.language import say
from tomte.mind import reactions
from tomte.mind.moment import Moment
from tomte.protocol import Explain, Exposed, Hush
from tomte.words import coverage

Slots = Mapping[str, str]

DEFAULT_HUSH = timedelta(hours=1)
REPEATED_WITHIN = 2 * MINUTE  # any later, and someone else may be standing there


async def respond(x: Exchange) -> str | None:
    for reflex in sentences.recognise(x.request.text, x.language):
        if answer := await _REFLEXES[reflex.name](x, reflex.slots):
            return answer
    return None


async def _hush(x: Exchange, slots: Slots) -> str:
    until = grammar.read_end(slots["text"], x.context) if "text" in slots else x.now + DEFAULT_HUSH
    if until is None:
        return x.words("hush_until_when")  # a model has no tool for it, and could only pretend
    await x.act(
        lambda m: reactions.hush(m, Hush(user_id=x.request.user_id, until=until.timestamp()), own=True)
    )
    return x.words("hushed", when=x.spoken(until))


async def _unhush(x: Exchange, _slots: Slots) -> str:
    for own in (True, False):
        await x.act(partial(reactions.hush, request=Hush(user_id=x.request.user_id, until=0), own=own))
    return x.words("unhushed")


async def _stays(x: Exchange, slots: Slots) -> str | None:
    until = grammar.read_end(slots["text"], x.context)

    def hush(m: Moment) -> str | None:
        watched = [entity for entity in m.home.description.entities if entity.kind in LEFT_ACTIVE]
        known = Devices(Exposed(e.id, e.name, (), (e.area or "",), e.device_class) for e in watched)
        meant = known.named(slots["thing"], x.request.area)
        active = [e for e in meant if (reading := m.home.readings.get(e.entity_id)) and reading.active]
        if not (meant := active or meant) or until is None:
            return None
        if len(meant) > 1 and not active:
            return x.words("which", options=", ".join(entity.name for entity in meant[:4]))
        ids = tuple(entity.entity_id for entity in meant)
        reactions.hush(m, Hush(user_id=x.request.user_id, until=until.timestamp(), entity_ids=ids))
        return x.words("stays", name=", ".join(entity.name for entity in meant), when=x.spoken(until))

    return await x.act(hush)


async def _mute(x: Exchange, slots: Slots) -> str:
    def meant(text: str) -> bool:
        return "text" not in slots or coverage(slots["text"], text) == 1

    if (last := await x.peek(lambda m: reactions.last_told(m, x.person, DAY, meant))) and (
        promise := await x.peek(lambda _: x.promises.by_id.get(last.drafts[0].origin or ""))
    ):
        return await cancel_these(x, [promise])
    muted = await x.act(lambda m: reactions.mute_last(m, x.person, meant))
    return say(x.language, "replies.mute") if muted else x.words("said_nothing")


async def _why(x: Exchange, slots: Slots) -> str:
    if of_observation := await grounds.give(x, slots, at_any_turn=True):
        return of_observation
    last = await x.act(lambda m: reactions.last_told(m, x.person, DAY))
    if last is None:
        return x.words("said_nothing")
    x.quotes = last.quotes
    asked = Explain(user_id=x.request.user_id, subject=last.drafts[0].subject, language=x.language)
    spoken = (d["explanation"] for d in (await x.submit(asked))["decisions"] if d["outcome"] == "spoke")
    return next(spoken, x.words("said_nothing"))


async def _again(x: Exchange, _slots: Slots) -> str:
    messages = await x.act(lambda m: reactions.read_out(m, x.person))
    x.quotes = next((sent.quotes for sent in messages if sent.quotes), None)
    return " ".join(word for sent in messages for word in sent.text.split()) or x.words("said_nothing")


async def _repeat(x: Exchange, _slots: Slots) -> str | None:
    """The turn before stays the one that the next goes on from."""
    before = x.session.before
    if not before.said or x.now.timestamp() - before.time > REPEATED_WITHIN:
        return None
    x.session.latest = replace(before)
    return before.said if before.question else x.words("i_said", text=before.said)


_REFLEXES: dict[str, Callable[[Exchange, Slots], Awaitable[str | None]]] = {
    "remember": remembering.remember,
    "share": remembering.share,
    "share_last": remembering.share_last,
    "amend": remembering.amend,
    "amend_briefly": partial(remembering.amend, only_alike=True),
    "recall": recalling.recall,
    "forget": forgetting.forget,
    "forget_last": forgetting.forget_last,
    "forget_everything": forgetting.forget_everything,
    "undo_change": forgetting.undo_change,
    "hush": _hush,
    "unhush": _unhush,
    "stays": _stays,
    "mute": _mute,
    "why": _why,
    "grounds": grounds.give,
    "watch_mornings": mornings.watch,
    "leave_mornings": mornings.leave,
    "again": _again,
    "repeat": _repeat,
    "look": looking.look,
}
