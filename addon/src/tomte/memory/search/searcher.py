"""One search: the viewer's own index, the query's vector, then the graph."""

import asyncio
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from tomte.audience import Viewer, may_see
from tomte.memory.graph.paths import Surroundings, is_outdated, surroundings
from tomte.memory.graph.sync import GraphSync
from tomte.memory.schema import Node, Turn
from tomte.memory.search.embedding import Embedding
from tomte.memory.search.index import Floats, TurnIndex
from tomte.memory.search.ranking import best, scores, through_graph
from tomte.memory.search.signals import Query, parse, signals
from tomte.memory.search.vectors import Vectors
from tomte.memory.store.store import MemoryStore

PAGE_ROWS = 2000
MIN_SEEDS = 10


@dataclass(frozen=True)
class Hit:
    """A turn that was found, and the nodes that were learned from it."""

    turn: Turn
    nodes: Sequence[Node]

    @property
    def outdated(self) -> bool:
        return is_outdated(self.nodes)

    @property
    def faded(self) -> bool:
        return bool(self.nodes) and all(node.faded for node in self.nodes)


class Searcher:
    """Searches the turns for a viewer.

    Indexes are kept up to date at each search, all on one thread. As a job, it builds them beforehand.
    """

    def __init__(self, record: MemoryStore, graph_sync: GraphSync) -> None:
        self._record, self._graph_sync = record, graph_sync
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="search")
        self._indexes: dict[Viewer, TurnIndex] = {}
        self._vectors = Vectors()
        self.wake = asyncio.Event()
        self._expected: dict[Viewer, tzinfo] = {}

    def expect(self, viewers: Iterable[Viewer], zone: tzinfo) -> None:
        self._expected = dict.fromkeys(viewers, zone)
        self.wake.set()

    async def step(self) -> None:
        """A page at a time, so that a search waits for its own index and no other."""
        for viewer, zone in self._expected.items():
            while await asyncio.get_running_loop().run_in_executor(self._thread, self._grow, viewer, zone):
                pass

    def drop_indexes(self) -> None:
        """Something was forgotten, or the vectors are another model's."""
        self._indexes, self._vectors = {}, Vectors()
        self.wake.set()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def search(
        self, text: str, viewer: Viewer, limit: int, now: datetime, embedding: Embedding | None = None
    ) -> list[Hit]:
        loop = asyncio.get_running_loop()
        index, query = await loop.run_in_executor(self._thread, self._parse, text, viewer, now)
        if not len(index):
            return []
        vector = await embedding.of_query(query.gist) if embedding else None
        score = await loop.run_in_executor(self._thread, self._score, index, query, vector)
        ids = [index.ids[row] for row in best(score, max(limit, MIN_SEEDS))]
        near = await self._surroundings(viewer, ids)
        if near.nodes:
            score = through_graph(score, _rows(index, near, len(score)), near)
            seeds, ids = ids, [index.ids[row] for row in best(score, limit)]
            near.nodes |= (await self._surroundings(viewer, [*set(ids) - set(seeds)])).nodes
        found = await asyncio.to_thread(self._record.items, ids[:limit])
        # A turn may have been forgotten since the index was read.
        turns = [turn for turn in map(found.get, ids) if isinstance(turn, Turn)]
        return [Hit(turn, near.nodes[turn.id]) for turn in turns if may_see(viewer, turn.private_to)]

    async def _surroundings(self, viewer: Viewer, ids: Sequence[str]) -> Surroundings:
        if not ids or self._graph_sync.is_empty:
            return Surroundings()
        return await self._graph_sync.read(lambda graph: surroundings(graph, viewer, ids)) or Surroundings()

    def _parse(self, text: str, viewer: Viewer, now: datetime) -> tuple[TurnIndex, Query]:
        index = self._index(viewer, now.tzinfo or UTC)
        return index, parse(index, text, now.date())

    def _score(self, index: TurnIndex, query: Query, vector: Sequence[float] | None) -> Floats:
        similarity = None
        if vector is not None:
            vectors = self._vectors
            while page := self._record.vectors(vectors.last_number, PAGE_ROWS):
                vectors.extend(page)
            similarity = vectors.similarity(vector, index.ints("number"))
        return scores(signals(index, query, similarity))

    def _index(self, viewer: Viewer, zone: tzinfo) -> TurnIndex:
        index = self._own(viewer, zone)
        while self._add_page(index, viewer):
            pass
        return index

    def _grow(self, viewer: Viewer, zone: tzinfo) -> bool:
        return self._add_page(self._own(viewer, zone), viewer)

    def _own(self, viewer: Viewer, zone: tzinfo) -> TurnIndex:
        indexes = self._indexes
        if viewer not in indexes or indexes[viewer].zone != zone:
            indexes[viewer] = TurnIndex(zone)
        return indexes[viewer]

    def _add_page(self, index: TurnIndex, viewer: Viewer) -> bool:
        page = self._record.turns(viewer, index.last_number, PAGE_ROWS)
        for number, turn in page:
            index.add(number, turn)
        return bool(page)


def _rows(index: TurnIndex, near: Surroundings, scored: int) -> dict[str, int]:
    """The rows of the turns around the hits, but for any that came after the scoring."""
    turns = set(near.nodes).union(*near.tied.values(), *near.newer.values())
    return {turn: index.rows[turn] for turn in turns if index.rows.get(turn, scored) < scored}
