"""Filing what a person has told: finding what it replaces, and writing that to the graph."""

import asyncio
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from tomte.audience import Viewer, covers
from tomte.memory.facts import nodes
from tomte.memory.facts.known import Fact, Known, facts_of
from tomte.memory.facts.terms import PERSON
from tomte.memory.schema import Turn
from tomte.memory.search.searcher import Hit
from tomte.memory.service import MemoryService
from tomte.memory.store.transaction import MemoryTransaction

HITS_COMPARED = 100  # every earlier asking of the same question is a hit too
MAX_FACTS_COMPARED = 12
FILED = "filed_turn"
BATCH_TURNS = 100
MAX_READ_AGAIN = 500  # plain talk is passed over without a write, until there is this much of it


@dataclass(frozen=True)
class Change:
    """A fact and its successor."""

    old: Fact
    new: Fact

    @property
    def reaches_all(self) -> bool:
        """Whether everyone who knows the old may know the new. If not, the old holds for the others."""
        return covers(self.new.turn.private_to, self.old.turn.private_to)


async def read_known(memory: MemoryService, hits: Sequence[Hit]) -> Known:
    def read() -> Known:
        return Known(hits, memory.reader.numbers_of([hit.turn.id for hit in hits]), memory.names)

    return await asyncio.to_thread(read)


async def changes_by(memory: MemoryService, turn: Turn) -> list[Change]:
    """What a turn replaces of all that its speaker may see. It need not be stored yet."""
    viewer: Viewer = turn.private_to[0] if turn.private_to else turn.speaker or None
    number = (await asyncio.to_thread(memory.reader.numbers_of, [turn.id])).get(turn.id, sys.maxsize)
    changes = []
    for new in [*facts_of(turn, number, (), memory.names)][:MAX_FACTS_COMPARED]:
        if new.statement.is_doubtful or not (
            new.statement.value
            or new.statement.is_change
            or new.statement.is_parting
            or new.statement.is_denial
        ):
            continue
        # The frame may have a word that was not said, such as "live" for "we moved".
        frame = sorted(term.removeprefix(PERSON) for term in new.statement.frame)
        hits = await memory.hits(" ".join([new.statement.text, *frame]), viewer, HITS_COMPARED)
        known = await read_known(memory, [hit for hit in hits if hit.turn.id != turn.id])
        changes += [
            Change(old, new) for old in known.facts if not old.is_archived and known.replaces(new, old)
        ]
    return sorted(changes, key=lambda change: change.old.order, reverse=True)


async def file_turn(memory: MemoryService, turn: Turn) -> list[Change]:
    """Archive what a stored turn replaces, and give that. What was saved gets its nodes."""
    found = await changes_by(memory, turn)

    def write(tx: MemoryTransaction) -> None:
        if turn.origin == "saved":
            nodes.plant(tx, turn, memory.names)
        for change in found:
            if change.reaches_all:
                nodes.supersede(tx, change.old, change.new, memory.names)
        if turn.origin == "saved":
            planted = [node.id for node in tx.learned_from(turn.id) if node.is_by_rule]
            nodes.gather(tx, planted, memory.names)

    if found or turn.origin == "saved":
        await memory.write(write)
    return found


async def file_backlog(memory: MemoryService) -> None:
    """File some of the saved turns that came by another way: an import, a card, or an earlier release."""
    filed = int(await asyncio.to_thread(memory.reader.setting, FILED) or 0)
    last = await asyncio.to_thread(memory.reader.last_number)
    page = await asyncio.to_thread(memory.reader.saved, filed, BATCH_TURNS)
    for _, turn in page:
        await file_turn(memory, turn)
    if page or last - filed > MAX_READ_AGAIN:
        await memory.write(lambda tx: tx.put_setting(FILED, str(page[-1][0] if page else last)))


async def regather(memory: MemoryService) -> None:
    """Give new hubs to the facts whose hub was forgotten."""
    ids = await asyncio.to_thread(memory.reader.without_hub)
    for start in range(0, len(ids), BATCH_TURNS):
        await memory.write(partial(nodes.gather, ids=ids[start : start + BATCH_TURNS], names=memory.names))
