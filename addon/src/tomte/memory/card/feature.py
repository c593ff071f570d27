"""The Memory card's requests, and telling the cards when the memory has changed."""

import asyncio
import hashlib
import secrets
from collections.abc import Sequence

from tomte.audience import Viewer
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import BusyError, NotAllowedError, NotFoundError, TomteError
from tomte.home.times import HOUR
from tomte.memory.card import actions
from tomte.memory.card.stars import Memory, stars, words_of
from tomte.memory.card.view import Around, Viewing
from tomte.memory.facts.filing import regather
from tomte.memory.schema import Link, Node, Turn, new_id
from tomte.memory.search.answers import MAX_HUBS
from tomte.memory.service import MemoryService, checked_text
from tomte.protocol import (
    MAX_STAR_NAME_CHARS,
    MAX_STARS,
    Changed,
    CorrectMemory,
    FoundStars,
    Identified,
    MemoryAction,
    MemorySource,
    MemoryView,
    PinMemory,
    ReadMemory,
    Request,
    SearchMemory,
    ShareMemory,
    Snapshot,
    StarDetail,
    UnchangedView,
    ViewMemory,
)

NEWS_EVERY_SECONDS = 1
MAX_SOURCES = 5
BATCH_CHANGES = 100  # smoke alerts share the writer's thread
ACTIONS: dict[type[Request], MemoryAction] = {
    CorrectMemory: "correct",
    PinMemory: "pin",
    ShareMemory: "share",
}


class MemoryCard(Feature):
    """The Memory card's requests. Changes are made one at a time: two could both replace one node."""

    def __init__(self, context: Context, memory: MemoryService) -> None:
        self._context, self._memory = context, memory
        self._viewing, self._changing = asyncio.Lock(), asyncio.Lock()
        self._secret = secrets.token_hex(8)
        self._names: dict[str, str] = {}

    async def run(self) -> None:
        while await self._memory.changed.wait():
            self._memory.changed.clear()
            self._context.send(Changed(topic="memory"))
            await asyncio.sleep(NEWS_EVERY_SECONDS)

    async def attached(self, snapshot: Snapshot) -> None:
        people = await self._context.act(lambda m: [p for p in m.mind.people.values() if p.address])
        self._names = {person.id: person.name for person in people}

    def handlers(self) -> Handlers:
        changes = dict.fromkeys(ACTIONS, self._act_on)
        return {ViewMemory: self._view, SearchMemory: self._search, ReadMemory: self._read, **changes}

    def _look(self, caller: Caller) -> Viewing:
        return Viewing(self._memory, caller.person, self._context.clock())

    async def _search(self, request: SearchMemory, caller: Caller) -> FoundStars:
        return await self._look(caller).search(checked_text(request.query, "query"))

    async def _act_on(self, request: CorrectMemory | PinMemory | ShareMemory, caller: Caller) -> Identified:
        # A caller who hangs up must not leave a change stored and unnoticed.
        return {"id": await asyncio.shield(self._change(self._look(caller), request))}

    async def _view(self, request: ViewMemory, caller: Caller) -> MemoryView | UnchangedView:
        look = self._look(caller)
        if not 1 <= request.limit <= MAX_STARS:
            raise TomteError("limit", most=MAX_STARS)
        async with self._viewing:
            # Hashed, so that it does not count other people's doings. Heat hardly moves within an hour.
            state = (self._secret, self._memory.revision, look.viewer, request.limit, look.now // HOUR)
            version = hashlib.sha256(repr(state).encode()).hexdigest()[:16]
            if version == request.known:
                return {"version": version}
            return await look.view(request.limit, version)

    async def _read(self, request: ReadMemory, caller: Caller) -> StarDetail:
        look = self._look(caller)
        memory, turns = await look.find(request.memory_id)
        node = memory if isinstance(memory, Node) else None
        around = await look.around(node) if node else Around()
        neighbours = stars([far for _, far in around.neighbours], around.hubs, look.now)
        return {
            "star": stars([memory], around.hubs, look.now)[0],
            "text": words_of(memory),
            "guess": bool(node and node.label == "hypothesis"),
            "until": node.until if node and node.archived else None,
            "sources": [
                self._source(turn) for turn in (turns[-MAX_SOURCES:] if node else turns[:MAX_SOURCES])
            ],
            "source_count": len(turns),
            "why": stars(around.reasons, around.hubs, look.now),
            "links": [
                {"relation": link.relation, "outgoing": link.start == memory.id, "star": star}
                for (link, _), star in zip(around.neighbours, neighbours, strict=True)
            ],
            "may": await self._allowed(memory, look.viewer),
        }

    def _source(self, turn: Turn) -> MemorySource:
        speaker = self._names.get(turn.speaker, turn.speaker) or None
        return {
            "text": turn.text,
            "time": turn.time,
            "speaker": speaker,
            "origin": turn.origin,
            "title": turn.title,
        }

    async def _allowed(self, memory: Memory, person: Viewer) -> list[MemoryAction]:
        copy = actions.copy_id(memory.id if isinstance(memory, Node) else memory.first.id)
        shared = await asyncio.to_thread(self._memory.reader.items, [copy])
        return [action for action in actions.allowed(memory, person) if not (action == "share" and shared)]

    async def _change(self, look: Viewing, request: CorrectMemory | PinMemory | ShareMemory) -> str:
        async with self._changing:
            memory, turns = await look.find(request.memory_id)
            if ACTIONS[type(request)] not in await self._allowed(memory, look.viewer):
                raise NotAllowedError("memory_not_allowed")
            match request:
                case CorrectMemory():
                    return await self._correct(look, memory, request)
                case PinMemory():
                    assert isinstance(memory, Node)
                    await self._commit([actions.pinned(memory, request.pinned, look.now)])
                    return memory.id
            return await self._share(look, memory, turns)

    async def _correct(self, look: Viewing, memory: Memory, request: CorrectMemory) -> str:
        old = memory if isinstance(memory, Node) else memory.first
        name = checked_text(request.name, "name", MAX_STAR_NAME_CHARS) if request.name.strip() else ""
        said = Turn(
            conversation=new_id(),
            speaker=look.viewer or "",
            time=look.now,
            text=checked_text(request.text, "text"),
            private_to=old.private_to,
            origin="saved",
        )
        links = await look.graph(lambda graph: graph.links(look.viewer, [old.id]))
        learned = await look.graph(lambda graph: graph.citing(look.viewer, [old.id]))
        facts = [node for node in learned or () if node.kind != "scar" and not node.is_subject]
        if len(facts) == 1 and facts[0].is_by_rule and not facts[0].archived:
            return await self._correct(look, facts[0], request)
        if facts:  # its nodes speak for a turn, and would go on holding
            raise NotAllowedError("memory_not_allowed")
        if links is None or learned is None:
            raise BusyError("memory_graph_away")
        new, changes = actions.corrected(memory, links, said, name)
        await self._commit(changes[:BATCH_CHANGES], finished=[] if isinstance(memory, Node) else [old.id])
        for start in range(BATCH_CHANGES, len(changes), BATCH_CHANGES):  # the rest of a hub's links
            await self._memory.add(changes[start : start + BATCH_CHANGES])
        await regather(self._memory)
        return new.id

    async def _share(self, look: Viewing, memory: Memory, turns: Sequence[Turn]) -> str:
        assert look.viewer
        if isinstance(memory, Node):
            hubs = await look.graph(lambda graph: graph.hubs(None, MAX_HUBS))
            tags = {tag for hub in hubs or () for tag in hub.tags}
            await self._commit(actions.shared_node(memory, look.viewer, tags, look.now))
        else:
            await self._memory.add(actions.shared_text(memory, turns))
        return actions.copy_id(memory.id)

    async def _commit(self, changes: Sequence[Turn | Node | Link], finished: Sequence[str] = ()) -> None:
        if not await self._memory.commit(changes, finished):
            raise NotFoundError("no_memory")
