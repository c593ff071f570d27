"""The background job that extracts facts from a conversation with a model."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from tomte.audience import covers
from tomte.llm.faults import WithheldError
from tomte.llm.models import ModelError, Models
from tomte.llm.routing import for_audience
from tomte.memory.excerpt import Excerpt, fitting, told_in
from tomte.memory.extraction import extract
from tomte.memory.facts.nodes import gather
from tomte.memory.graph.sync import GraphSync
from tomte.memory.schema import Link, Node, Turn
from tomte.memory.search.searcher import Searcher
from tomte.memory.store.store import MemoryStore
from tomte.memory.stores import PendingTurns

_LOGGER = logging.getLogger(__name__)

WINDOW_TURNS = 20
HITS_PER_TURN = 8
# After answers of the wrong shape. When these run out, the turns are left to the transcript.
RETRY_SECONDS = (3600, 86400)
# While Tomte is tired, or the model or the graph is away. This goes on for as long as it must.
WAIT_SECONDS = 600


@dataclass
class Learning:
    """The extraction job.

    It takes one conversation and audience at a time, and shows nothing more private.
    """

    record: MemoryStore
    graph_sync: GraphSync
    searcher: Searcher
    models: Models
    may_think: Callable[[], Awaitable[bool]]
    now: Callable[[], datetime]
    names: Callable[[], Mapping[str, str]]
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    _resting_until: float = 0
    _learning: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def step(self) -> float | None:
        """Learn from all that is due, and say in how many seconds more will be."""
        while True:
            async with self._learning:
                if not (sitting := await self._next()):
                    return None
                wait = max(sitting.due, self._resting_until) - self.now().timestamp()
                if wait > 0:
                    return wait
                if not await self._learn(sitting, self.may_think):
                    self._resting_until = self.now().timestamp() + WAIT_SECONDS

    async def catch_up(self, within: float, may_think: Callable[[], Awaitable[bool]]) -> None:
        """Before a dream, on its budget: learn from what is due, or will be within so many seconds."""
        async with self._learning:
            while (sitting := await self._next()) and sitting.due <= self.now().timestamp() + within:
                if not await self._learn(sitting, may_think):
                    return

    async def _next(self) -> PendingTurns | None:
        return await asyncio.to_thread(self.record.sitting, WINDOW_TURNS, self.now().timestamp())

    async def _learn(self, sitting: PendingTurns, may_think: Callable[[], Awaitable[bool]]) -> bool:
        names, zone = self.names(), self.now().tzinfo
        assert zone
        waiting = [turn for turn in sitting.turns if turn.id in sitting.fresh]
        fresh = await asyncio.to_thread(fitting, waiting, names)
        ids = [turn.id for turn in fresh]
        tries = min(sitting.fresh[turn] for turn in ids)
        filed = await asyncio.to_thread(self.record.filed, ids)
        excerpt = Excerpt(sitting.turns, fresh, filed=filed)
        if not (told := await asyncio.to_thread(lambda: [*told_in(excerpt, names)])):
            return await self.record.commit([], ids)
        related = await self._related([*dict.fromkeys(one.fact.turn for one in told)])
        if related is None or not await may_think():
            return False
        excerpt = replace(excerpt, related=[node for node in related if node not in filed])
        shown: list[Turn | Node] = [*sitting.turns, *related]
        models = for_audience(self.models, *(item.private_to for item in shown))
        try:
            plan = await extract(excerpt, told, models, names, zone)
        except ModelError as error:
            if isinstance(error, WithheldError):  # left to the transcript, or they would hold up the others
                await self.record.postpone(ids, None, tries)
                return True
            _LOGGER.warning("Extraction must wait: %s", error)
            # Others go first for a while, in case it is these turns that the model cannot take.
            await self.record.postpone(ids, self.now().timestamp() + RETRY_SECONDS[0], tries)
            return False
        if plan is None:
            due = self.now().timestamp() + RETRY_SECONDS[tries] if tries < len(RETRY_SECONDS) else None
            await self.record.postpone(ids, due, tries + 1)
            return True
        if (changes := await self._without_known_links(plan.changes, fresh[0])) is None:
            return False
        if committed := await self.record.commit(changes, ids):
            facts = [c.id for c in changes if isinstance(c, Node) and c.is_by_rule and not c.archived]
            await self.record.write(partial(gather, ids=facts, names=names))
        self.graph_sync.sync_soon()
        return committed

    async def _related(self, turns: Sequence[Turn]) -> list[Node] | None:
        """The facts nearest to these turns that all their audience may know. None if the graph is away."""
        audience = turns[0].private_to
        viewer = audience[0] if audience else None
        if await self.graph_sync.read(lambda graph: graph.mark(), patient=True) is None:
            return None
        ranked: list[tuple[int, Node]] = []
        for turn in () if self.graph_sync.is_empty else turns:
            # The conversation's own turns are the nearest to each of them, so reach past those.
            hits = await self.searcher.search(turn.text, viewer, len(turns) + HITS_PER_TURN, self.now())
            ranked += enumerate(node for hit in hits for node in hit.nodes)
        nearest = dict.fromkeys(node for _, node in sorted(ranked, key=lambda entry: entry[0]))
        return [node for node in nearest if covers(node.private_to, audience) and not node.is_subject]

    async def _without_known_links(self, changes: list[Node | Link], turn: Turn) -> list[Node | Link] | None:
        viewer = turn.private_to[0] if turn.private_to else None
        starts = {change.start for change in changes if isinstance(change, Link)}
        if (
            links := await self.graph_sync.read(lambda graph: graph.links(viewer, starts), patient=True)
        ) is None:
            return None
        known = {(k.start, k.relation, k.end) for k in links if covers(k.private_to, turn.private_to)}
        return [c for c in changes if isinstance(c, Node) or (c.start, c.relation, c.end) not in known]
