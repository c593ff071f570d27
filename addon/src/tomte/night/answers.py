"""The requests that read and correct the journal. Each answer holds only what its viewer may see."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from tomte.audience import Audience, Viewer, may_see
from tomte.conversation import CONDUCT
from tomte.errors import NotFoundError, TomteError
from tomte.language import say
from tomte.memory import (
    Item,
    Note,
    Turn,
    iso,
    lines_tokens,
    max_index_tokens,
    new_id,
    read_core_memory,
    type_of,
)
from tomte.night.context import NightContext
from tomte.night.day import text_of
from tomte.night.dream import Dreaming
from tomte.night.reading import IN_DREAM
from tomte.protocol import MAX_TEXT_CHARS, CorrectJournal, DreamReport, JournalEntry, NightChange, NightView
from tomte.soul import orders_against_a_hard_rule
from tomte.words import stems, tokens

MAX_LISTED = 100
MAX_CHANGES = 300
MAX_CORRECTIONS = 1000
OWN_ACCOUNT = ("self", "interest", "tomorrow", "hypothesis", "timeline", "core", "index")


async def dreamt(context: NightContext, dream: Dreaming, viewer: Viewer) -> DreamReport:
    setting = await context.setting(_audiences(viewer)[-1])
    core, index, entries, facts = tokens(f"{setting.charter}\n{CONDUCT}"), 0, [], 0
    for audience in _audiences(viewer):
        person = viewer if audience else None
        known = await read_core_memory(context.memory, person, setting.now)
        core += lines_tokens(known.core)
        index += min(lines_tokens(known.index), max_index_tokens(audience))
        facts += dream.facts_added[person]
        entries += [dream.entries[person]] if person in dream.entries else []
    journal = "\n\n".join(entries) or say(setting.language, "journal.nothing_new")
    return {"journal": journal, "facts_added": facts, "core_tokens": core, "index_tokens": index}


def entries(context: NightContext, viewer: Viewer, limit: int) -> list[JournalEntry]:
    notes = [
        note
        for audience in _audiences(viewer)
        for note in context.memory.reader.notes(
            audience, {"journal": _checked(limit), "correction": MAX_CORRECTIONS}
        )
    ]
    journal = sorted((note for note in notes if note.kind == "journal"), key=lambda note: -note.time)
    return [
        {
            "id": entry.id,
            "time": iso(entry.time, context.memory.zone),
            "private": entry.private_to is not None,
            "text": entry.text,
            "corrections": [
                {"id": note.sources[0], "text": note.text}
                for note in notes
                if note.kind == "correction" and note.topic == entry.id and note.sources
            ],
        }
        for entry in journal[:limit]
    ]


async def correct(context: NightContext, request: CorrectJournal, viewer: Viewer) -> str:
    """The words are saved for the entry's readers. What that night concluded on their subject is retired."""
    reader, text = context.memory.reader, request.text.strip()
    if not 0 < len(text) <= MAX_TEXT_CHARS:
        raise TomteError("correction_length", most=MAX_TEXT_CHARS)
    if orders_against_a_hard_rule(text):
        raise TomteError("correction_rule")
    entry = (await asyncio.to_thread(reader.items, [request.entry_id])).get(request.entry_id)
    if not (isinstance(entry, Note) and entry.kind == "journal" and may_see(viewer, entry.private_to)):
        raise NotFoundError("no_entry")
    now, audience = context.clock(), entry.private_to
    turn = Turn(
        conversation=new_id(), speaker=viewer or "", time=now, text=text, private_to=audience, origin="saved"
    )
    note = Note(
        kind="correction",
        time=now,
        text=text,
        topic=entry.id,
        sources=(turn.id,),
        context=(entry.id,),
        private_to=audience,
    )
    refuted = _refuted(await asyncio.to_thread(reader.notes, audience, IN_DREAM), note, entry)
    await context.memory.add([turn, note])
    await context.store.restate(refuted)
    return turn.id


async def heed_corrections(context: NightContext) -> None:
    """Undoing brings back earlier notes, which a correction may have refuted while they were away."""
    reader = context.memory.reader

    def refuted(audience: Audience) -> list[Note]:
        notes = reader.notes(audience, IN_DREAM | {"correction": MAX_CORRECTIONS})
        corrections = [note for note in notes if note.kind == "correction"]
        found = reader.items([note.topic for note in corrections])
        return [
            own
            for correction in corrections
            if isinstance(entry := found.get(correction.topic), Note)
            for own in _refuted([note for note in notes if note.time <= correction.time], correction, entry)
        ]

    for audience in await context.act(lambda m: [None, *((person,) for person in m.mind.people)]):
        await context.store.restate(await asyncio.to_thread(refuted, audience))


def nights(context: NightContext, viewer: Viewer, limit: int) -> list[NightView]:
    return [
        {
            "id": night.id,
            "time": iso(night.time, context.memory.zone),
            "undone": night.undone,
            "changes": [_change(*change) for change in context.store.changes(night.id, viewer, MAX_CHANGES)],
        }
        for night in context.store.nights(_checked(limit))
    ]


def _refuted(notes: Sequence[Note], correction: Note, entry: Note) -> list[Note]:
    return [
        replace(own, retired=True)
        for own in notes
        if own.kind in OWN_ACCOUNT
        and not set(own.sources).isdisjoint(entry.rests_on)
        and not set(stems(_subject(own))).isdisjoint(stems(correction.text))
    ]


def _subject(note: Note) -> str:
    return f"{note.topic} {note.text}" if note.kind == "interest" else note.text


def _change(action: str, item: Item) -> NightChange:
    kind = item.kind if isinstance(item, Note) else type_of(item)
    return {"action": action, "kind": kind, "id": item.id, "text": text_of(item)}


def _audiences(viewer: Viewer) -> Sequence[Audience]:
    return [None, (viewer,)] if viewer else [None]


def _checked(limit: int) -> int:
    if not 1 <= limit <= MAX_LISTED:
        raise TomteError("limit", most=MAX_LISTED)
    return limit
