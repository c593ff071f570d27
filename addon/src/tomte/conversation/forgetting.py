"""Forgetting on request. It asks first unless little is lost, and names what goes with a memory."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.remembering import quoted
from tomte.language import count, say
from tomte.llm.budget import clipped
from tomte.memory import Node, NoteKind, Reach, Subject, reach_of, read_turns
from tomte.mind.moment import Moment
from tomte.promises import Promise, joined, summary
from tomte.words import coverage, stems

Slots = Mapping[str, str]

SPELLED_OUT_COVERAGE = 0.5
QUOTED_TOKENS = 100
NOTES_NAMED: tuple[NoteKind, ...] = ("journal", "picture")


@dataclass(frozen=True)
class Loss:
    """What a forgetting would take, as far as the person who asks may know."""

    ids: Sequence[str]
    reach: Reach
    promises: Sequence[Promise]


async def forget(x: Exchange, slots: Slots) -> str:
    """The request itself is not stored, since it repeats what is to be forgotten."""
    subject = Subject(slots["text"], x.person, x.names)
    if not (stems(slots["text"]) and subject):
        return await forget_everything(x, slots)
    loss = await _loss(x, await asyncio.to_thread(subject.items, x.memory.reader), subject)
    if not (loss.ids or loss.promises):
        return x.words("know_nothing")
    told = loss.reach.told
    # "Forget about dinner" must not take an allergy that mentions dinner.
    is_meant = all(
        turn.private_to
        and turn.origin != "outside"
        and coverage(turn.text, slots["text"]) >= SPELLED_OUT_COVERAGE
        for turn in told
    )
    if is_meant and not told[1:] and not _companions(x, loss):
        return await _carry_out(x, loss)
    return _offer(x, loss, slots["text"])


async def forget_everything(x: Exchange, _slots: Slots) -> str:
    """Too much to lose to a misheard word."""
    return x.words("forget_by_subject")


async def forget_last(x: Exchange, _slots: Slots) -> str:
    """After an answer from memory, "that" is the memory; otherwise it is what they have just said."""
    before = x.session.before
    if turns := await read_turns(x.memory, before.quoted):
        return _offer(x, await _loss(x, [turn.id for turn in turns]), turns[0].text)
    if not before.stored:
        return x.words("forget_what")
    if before.owner:  # whoever stands there now must hear nothing of it
        return await erase(x, (before.stored,), before.owner)
    loss = await _loss(x, [before.stored])
    went = [say(x.language, "recall.went", things=things)] if (things := _companions(x, loss)) else []
    return " ".join([await _carry_out(x, loss), *went])


async def undo_change(x: Exchange, slots: Slots) -> str | None:
    return await forget_last(x, slots) if x.session.before.is_change else None


async def erase(x: Exchange, ids: Sequence[str], owner: str | None = None) -> str:
    await x.memory.forgetting.forget(ids, owner or x.person)
    return x.words("forgotten")


async def _loss(x: Exchange, ids: Sequence[str], subject: Subject | None = None) -> Loss:
    reach = await asyncio.to_thread(reach_of, x.memory.reader, ids, x.person)

    def goes(promise: Promise) -> bool:
        if promise.sources:
            return not reach.gone.isdisjoint(promise.sources)
        return subject is not None and promise.owner in (None, x.person) and subject.is_in(promise.text)

    promises = await x.peek(
        lambda _: [p for p in x.promises.by_id.values() if p.is_visible_to(x.person) and goes(p)]
    )
    return Loss(ids, reach, promises)


def _offer(x: Exchange, loss: Loss, subject: str) -> str:
    told, said = loss.reach.told, []
    x.session.seen |= {turn.id: turn.text for turn in told}
    if x.person and any(turn.private_to is None for turn in told):
        said.append(say(x.language, "recall.household_loses"))
    if things := _companions(x, loss):
        said.append(say(x.language, "recall.would_go", things=things))
    texts = [*dict.fromkeys(turn.text for turn in told)] or [subject]
    if texts[1:]:
        listed, question = say(x.language, "recall.fitting", texts=quoted(x, texts)), x.words("forget_all")
    else:
        listed, question = "", x.words("forget_one", text=clipped(texts[0], QUOTED_TOKENS).rstrip("."))
    words = " ".join(filter(None, [listed, *said, question]))
    return ask_yes_no(x, words, partial(_carry_out, loss=loss), "kept")


def _companions(x: Exchange, loss: Loss) -> str:
    """The reminders, journal entries and pictures that go too. Empty if there are none."""
    things = [
        count(x.language, f"recall.{kind}", n) for kind in NOTES_NAMED if (n := loss.reach.notes.get(kind))
    ]
    if waiting := [summary(promise, x.language) for promise in loss.promises if not promise.is_finished]:
        things.insert(0, f"{count(x.language, 'recall.reminders', len(waiting))} ({quoted(x, waiting)})")
    return joined(things, x.language) if things else ""


async def _carry_out(x: Exchange, loss: Loss) -> str:
    def remove(_m: Moment) -> None:
        for promise in unsourced:
            x.promises.remove(promise.id)

    # One that an action made rests on no turn, so nothing else would take it.
    if unsourced := [promise for promise in loss.promises if not promise.sources]:
        await x.act(remove)
        await x.memory.forgetting.cascade(asked=True)
    said = [await erase(x, loss.ids)]
    earlier = await asyncio.to_thread(x.memory.reader.items, loss.reach.replaced)
    if back := [node.summary for node in earlier.values() if isinstance(node, Node) and not node.archived]:
        said.append(say(x.language, "recall.holds_again", old=quoted(x, back)))
    return " ".join(said)
