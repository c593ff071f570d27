"""Keeping what a person tells, and saying what it replaces."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from tomte.audience import may_see
from tomte.conversation import grammar
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.exchange import Exchange
from tomte.conversation.lexicons import WORD, lexicon, plain_word
from tomte.language import consists_of, say
from tomte.llm.budget import clipped
from tomte.memory import Change, changes_by, file_turn, is_all_statements, read_turns, with_value
from tomte.promises import joined
from tomte.protocol import in_either_spelling
from tomte.words import stems

Slots = Mapping[str, str]

QUOTED_TOKENS = 100
MAX_QUOTED = 3


async def remember(x: Exchange, slots: Slots, *, shared: bool = False) -> str:
    text = _as_a_sentence(slots["text"], x)
    if not stems(text):
        return x.words("remember_what")
    said = [x.words("remembered" if x.person and not shared else "remembered_for_all")]
    # Whoever names a time may be counting on a reminder.
    if x.unset_reminder or grammar.find_time(text, x.context)[0].schedules:
        said.append(x.words("only_a_note"))
    turn = await x.store(text, "saved", shared=shared)
    return " ".join([*said, *_report(x, await file_turn(x.memory, turn))])


async def share(x: Exchange, slots: Slots) -> str | None:
    """Only where the audience plainly ends: "remember for the family dinner…" is private."""
    lead = x.request.text[: x.request.text.rfind(slots["text"])].rstrip()
    last = lead.rpartition(" ")[2]
    is_marked = lead.endswith((",", ":", "-", "—", "–")) or consists_of(last, "that")
    goes_on = re.match(
        in_either_spelling(lexicon(x.language)["audience_goes_on"]), f"{plain_word(last)} {slots['text']}"
    )
    return await remember(x, slots, shared=True) if is_marked or not goes_on else None


async def share_last(x: Exchange, _slots: Slots) -> str | None:
    stored = await read_turns(x.memory, [x.session.before.stored or ""])
    if not (x.person and stored and stored[0].private_to and is_all_statements(stored[0])):
        return None
    return await remember(x, {"text": stored[0].text}, shared=True)


async def hear_change(x: Exchange) -> str | None:
    """A change such as "I moved the key to the shed" needs no "remember". Other remarks pass on."""
    return await _change_to(x, x.request.text)


async def amend(x: Exchange, slots: Slots, *, only_alike: bool = False) -> str | None:
    """Give a new value to the one fact that was just told or read out: "no, it's 9083".

    After a bare "no" the words must look like the old value, or "no, thanks" would be one.
    """
    if consists_of(slots["text"], "no_value"):  # "no, it's fine"
        return None
    before = x.session.before
    turns = await read_turns(x.memory, before.quoted or [before.stored or ""])
    text = (
        with_value(turns[0], slots["text"], x.person, x.names, only_alike=only_alike)
        if len(turns) == 1 and not before.owner
        else None
    )
    return await _change_to(x, text, says_it=True) if text else None


def quoted(x: Exchange, texts: Sequence[str]) -> str:
    """The first few, in quotation marks."""
    said = [
        say(x.language, "recall.quoted", text=clipped(text, QUOTED_TOKENS).rstrip("."))
        for text in dict.fromkeys(texts)
    ]
    if more := said[MAX_QUOTED:]:
        return say(x.language, "recall.and_more", first=", ".join(said[:MAX_QUOTED]), number=len(more))
    return joined(said, x.language)


def _as_a_sentence(clause: str, x: Exchange) -> str:
    """After "remember that", some languages put the verb last. It is kept as it would be said alone."""
    lead = WORD.findall(x.request.text.rpartition(clause)[0])
    if lead and consists_of(lead[-1], "that"):
        for pattern, sentence in lexicon(x.language)["main_clause"].items():
            clause = re.sub(in_either_spelling(pattern), sentence, clause, count=1)
    return clause


async def _change_to(x: Exchange, text: str, *, says_it: bool = False) -> str | None:
    heard = x.turn(text)
    if not is_all_statements(heard) or not (changes := await changes_by(x.memory, heard)):
        return None
    # It must last as long as what it replaces.
    is_kept = any(change.old.turn.origin == "saved" for change in changes)
    turn = await x.store(text, "saved" if is_kept else "said")
    noted = (
        say(x.language, "recall.noted_as", new=quoted(x, [text]))
        if says_it
        else say(x.language, "recall.noted_change")
    )
    return " ".join([noted, *_report(x, await file_turn(x.memory, turn))])


def _report(x: Exchange, changes: Sequence[Change]) -> list[str]:
    seen = [change for change in changes if may_see(x.person, change.old.turn.private_to)]
    x.session.latest.is_change = bool(seen)
    shared = [change.old.statement.text for change in seen if not change.reaches_all]
    own = [c.old.statement.text for c in seen if c.reaches_all and c.old.statement.text not in shared]
    said = [say(x.language, "recall.replaces", old=quoted(x, own))] if own else []
    if shared:
        question = say(x.language, "recall.household_differs", old=quoted(x, shared))
        text = " ".join(dict.fromkeys(c.new.statement.text for c in seen if not c.reaches_all))
        said.append(ask_yes_no(x, question, partial(_change_for_all, text=text), "kept_between_us"))
    return said


async def _change_for_all(x: Exchange, text: str) -> str:
    """Only the clause that changes the household's fact, since the rest of its turn may be private."""
    await file_turn(x.memory, await x.store(text, "saved", shared=True))
    x.session.latest.is_change = True
    return say(x.language, "recall.changed_for_all")
