"""The notes that dreams leave for every prompt: the hot core and the warm index."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from tomte.audience import Audience, Viewer
from tomte.home.times import HOUR
from tomte.memory.lines import IN_PROMPT, note_line
from tomte.memory.recollection import hub_line, read_hubs
from tomte.memory.schema import Node, Note
from tomte.memory.service import MemoryService
from tomte.memory.store.reader import MemoryReader

TOMORROW_LASTS = 36 * HOUR


@dataclass(frozen=True)
class CoreMemory:
    """One audience's lines of the hot core and the warm index. `shown` has their words, by id."""

    core: Sequence[str] = ()
    index: Sequence[str] = ()
    shown: dict[str, str] = field(default_factory=dict)


async def read_core_memory(memory: MemoryService, person: Viewer, now: float) -> CoreMemory:
    """The household's, or what is private to a person. A hub that the index lacks gets a line of its own."""
    # The household's are read as the household, so that nobody's own can push one off the list.
    hubs = [hub for hub in await read_hubs(memory, person) if hub.private_to or not person]
    notes = await asyncio.to_thread(standing_notes, memory.reader, (person,) if person else None, now)
    covered = {source for note in notes if note.kind == "index" for source in note.sources}
    hubs = [hub for hub in hubs if hub.id not in covered]
    return CoreMemory(
        [note_line(note) for note in notes if note.kind != "index"],
        [*(note_line(note) for note in notes if note.kind == "index"), *map(hub_line, hubs)],
        {note.id: f"{note.topic} {note.text}" for note in notes} | {hub.id: hub.name for hub in hubs},
    )


def standing_notes(reader: MemoryReader, audience: Audience, now: float) -> list[Note]:
    """A line whose fact has changed or ended is left out at once, and not only by the next dream."""
    notes = reader.notes(audience, IN_PROMPT)
    told = [note for note in notes if note.kind in ("core", "index")]
    found = reader.items({source for note in told for source in note.sources}) if told else {}

    def stands(note: Note) -> bool:
        if note.kind == "tomorrow":
            return now - note.time < TOMORROW_LASTS
        facts = (found.get(source) for source in note.sources if note in told)
        return all(supports(fact, note, now) for fact in facts if isinstance(fact, Node))

    return list(filter(stands, notes))


def supports(node: Node, note: Note, now: float) -> bool:
    over = node.archived or (node.until is not None and node.until <= now)
    return not (over or (node.faded and note.kind == "index"))
