"""What each reflex sentence does. None needs a model; one that returns nothing leaves the turn to a model."""

from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta
from functools import partial

from tomte.conversation import grammar, looking, sentences
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.devices import Devices
from tomte.conversation.exchange import Exchange
from tomte.conversation.handlers.promises.cancelling import cancel_these
from tomte.home.model import LEFT_ACTIVE
from tomte.home.times import DAY
from tomte.language import consists_of, say
from tomte.llm.budget import clipped
from tomte.memory import Turn, find_statements, read_turns
from tomte.mind import reactions
from tomte.mind.moment import Moment
from tomte.protocol import Explain, Exposed, Hush
from tomte.words import coverage, stems

Slots = Mapping[str, str]

DEFAULT_HUSH = timedelta(hours=1)
MEMORIES_READ_OUT = 3
BEST_MEMORY_COVERAGE = 0.5
SPELLED_OUT_COVERAGE = 0.5


async def respond(x: Exchange) -> str | None:
    for reflex in sentences.recognise(x.request.text, x.language):
        if answer := await _REFLEXES[reflex.name](x, reflex.slots):
            return answer
    return None


async def best_memory(x: Exchange, query: str, limit: int = 1) -> str | None:
    hits = await find_statements(x.memory, query, x.person)
    fitting = [
        hit.turn
        for hit in hits
        if not hit.outdated
        and hit.turn.text != x.request.text
        and coverage(query, f"{hit.turn.speaker} {hit.turn.text}") >= BEST_MEMORY_COVERAGE
    ][:limit]
    x.recalled(fitting)
    lines = [
        x.words("my_opinion" if turn.origin == "tomte" else "i_remember", text=clipped(turn.text).rstrip("."))
        for turn in fitting
    ]
    return " ".join(lines) or None


async def _remember(x: Exchange, slots: Slots) -> str:
    if not stems(slots["text"]):
        return x.words("remember_what")
    await x.store(slots["text"], "saved")
    promise = x.words("remembered" if x.person else "remembered_for_all")
    # Whoever names a time may be counting on a reminder.
    timed = x.unset_reminder or grammar.find_time(slots["text"], x.context)[0].schedules
    return f"{promise} {x.words('only_a_note')}" if timed else promise


async def _share(x: Exchange, slots: Slots) -> str | None:
    """Only where the audience plainly ends: "remember for the family dinner…" is private."""
    lead = x.request.text[: x.request.text.rfind(slots["text"])].rstrip()
    if not (lead.endswith((",", ":")) or consists_of(lead.rpartition(" ")[2], "that")):
        return None
    await x.store(slots["text"], "saved", shared=True)
    return x.words("remembered_for_all")


async def _recall(x: Exchange, slots: Slots) -> str:
    topic = slots["text"].strip("?")
    about_them = x.person and consists_of(topic, "myself")
    query = x.person if x.person and about_them else topic
    return await best_memory(x, query, MEMORIES_READ_OUT) or x.words("know_nothing")


async def _forget(x: Exchange, slots: Slots) -> str:
    """The request itself is not stored, since it repeats what is to be forgotten."""
    if not stems(slots["text"]):
        return await _forget_everything(x, slots)
    hits = await find_statements(x.memory, slots["text"], x.person, requests=True)
    found = [hit.turn for hit in hits if coverage(slots["text"], hit.turn.text) == 1]
    if not found:
        return x.words("know_nothing")
    # "Forget about dinner" must not take an allergy that mentions dinner.
    spelled_out = coverage(found[0].text, slots["text"]) >= SPELLED_OUT_COVERAGE
    if len(found) == 1 and spelled_out and found[0].origin != "outside":
        return await erase(x, (found[0].id,))
    return _offer_to_forget(x, found)


async def _forget_everything(x: Exchange, _slots: Slots) -> str:
    """Too much to lose to a misheard word."""
    return x.words("forget_by_subject")


async def _forget_last(x: Exchange, _slots: Slots) -> str:
    """After an answer from memory, "that" is the memory; otherwise it is what they have just said."""
    if quoted := await read_turns(x.memory, x.session.before.quoted):
        return _offer_to_forget(x, quoted)
    before = x.session.before
    return await erase(x, (before.stored,), before.owner) if before.stored else x.words("forget_what")


def _offer_to_forget(x: Exchange, turns: list[Turn]) -> str:
    x.session.seen |= {turn.id: turn.text for turn in turns}
    key = "forget_all" if turns[1:] else "forget_one"
    words = x.words(key, number=len(turns), text=clipped(turns[0].text, 100).rstrip("."))
    return ask_yes_no(x, words, partial(erase, ids=tuple(turn.id for turn in turns)), "kept")


async def erase(x: Exchange, ids: tuple[str, ...], owner: str | None = None) -> str:
    await x.memory.forgetting.forget(ids, owner or x.person)
    return x.words("forgotten")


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


async def _why(x: Exchange, _slots: Slots) -> str:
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


_REFLEXES: dict[str, Callable[[Exchange, Slots], Awaitable[str | None]]] = {
    "remember": _remember,
    "share": _share,
    "recall": _recall,
    "forget": _forget,
    "forget_last": _forget_last,
    "forget_everything": _forget_everything,
    "hush": _hush,
    "unhush": _unhush,
    "stays": _stays,
    "mute": _mute,
    "why": _why,
    "again": _again,
    "look": looking.look,
}
