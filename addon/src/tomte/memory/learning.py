"""The background job that extracts facts from a conversation with a model."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from tomte.audience import covers
from tomte.llm.faults import WithheldError
from tomte.llm.models import ModelError, Models
from tomte.llm.routing import for_audience
from tomte.memory.claims import Excerpt
from tomte.memory.extraction import WINDOW_TURNS, TiredError, extract, fitting
from tomte.memory.graph.sync import GraphSync
from tomte.memory.schema import Link, Node, Turn
from tomte.memory.search.searcher import Searcher
from tomte.memory.store.store import MemoryStore
from tomte.memory.stores import PendingTurns

_LOGGER = logging.getLogger(__name__)

MAX_HUBS = 30
HITS_PER_TURN = 8
# After an answer with nothing valid in it. When these run out, the turns are left to the transcript.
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
        turns, fresh = fitting(sitting.turns, list(sitting.fresh))
        ids, zone = [turn.id for turn in fresh], self.now().tzinfo
        tries = min(sitting.fresh[turn] for turn in ids)
        assert zone
        if (scene := await self._scene(turns, fresh)) is None:
            return False
        shown: list[Turn | Node] = [*turns, *scene.related, *scene.hubs]
        models = for_audience(self.models, *(item.private_to for item in shown))
        try:
            plan = await extract(scene, models, may_think, zone)
        except TiredError:
            return False
        except ModelError as error:
            if isinstance(error, WithheldError):  # left to the transcript, or they would hold up the others
                await self.record.postpone(ids, None, tries)
                return True
            _LOGGER.warning("Extraction must wait: %s", error)
            # Others go first for a while, in case it is these turns that the model cannot take.
            await self.record.postpone(ids, self.now().timestamp() + RETRY_SECONDS[0], tries)
            return False
        if not plan.changes:
            due = self.now().timestamp() + RETRY_SECONDS[tries] if tries < len(RETRY_SECONDS) else None
            await self.record.postpone(ids, due, tries + 1)
            return True
        if (changes := await self._without_known_links(plan.changes, fresh[0])) is None:
            return False
        committed = await self.record.commit(changes, ids)
        self.graph_sync.sync_soon()
        return committed

    async def _scene(self, turns: Sequence[Turn], fresh: Sequence[Turn]) -> Excerpt | None:
        audience = fresh[0].private_to
        viewer = audience[0] if audience else None
        hubs = await self.graph_sync.read(lambda graph: graph.hubs(viewer, MAX_HUBS), patient=True)
        if hubs is None:
            return None
        ranked: list[tuple[int, Node]] = []
        for turn in () if self.graph_sync.is_empty else fresh:
            # The conversation's own turns are the nearest to each of them, so reach past those.
            hits = await self.searcher.search(turn.text, viewer, len(fresh) + HITS_PER_TURN, self.now())
            ranked += enumerate(node for hit in hits for node in hit.nodes)
        related = dict.fromkeys(node for _, node in sorted(ranked, key=lambda entry: entry[0]))
        shown = {
            node
            for node in (*related, *hubs)
            if covers(node.private_to, audience) and not node.archived and node.kind != "scar"
        }
        filed = await asyncio.to_thread(self.record.filed, [turn.id for turn in fresh])
        # A clause of a fresh turn is not shown as known, or the model would leave it out.
        shown.difference_update(filed)
        return Excerpt(
            turns, fresh, [*filter(shown.__contains__, related)], [*filter(shown.__contains__, hubs)], filed
        )

    async def _without_known_links(self, changes: list[Node | Link], turn: Turn) -> list[Node | Link] | None:
        viewer = turn.private_to[0] if turn.private_to else None
        starts = {change.start for change in changes if isinstance(change, Link)}
        if (
            links := await self.graph_sync.read(lambda graph: graph.links(viewer, starts), patient=True)
        ) is None:
            return None
        known = {(k.start, k.relation, k.end) for k in links if covers(k.private_to, turn.private_to)}
        return [c for c in changes if isinstance(c, Node) or (c.start, c.relation, c.end) not in known]
