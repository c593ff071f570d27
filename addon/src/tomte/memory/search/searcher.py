"""One search: the viewer's own index, the query's vector, then the graph."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from tomte.audience import Viewer, may_see
from tomte.memory.graph.paths import Surroundings, is_outdated, surroundings
from tomte.memory.graph.sync import GraphSync
from tomte.memory.schema import Node, Turn
from tomte.memory.search.embedding import Embedding
from tomte.memory.search.heap import trim_heap
from tomte.memory.search.index import NOWHERE, Floats, Ints, TurnIndex
from tomte.memory.search.indexing import Indexing
from tomte.memory.search.postings import Postings
from tomte.memory.search.ranking import best, scores, through_graph
from tomte.memory.search.signals import Query, parse, signals
from tomte.memory.search.vectors import Vectors
from tomte.memory.store.store import MemoryStore

PAGE_ROWS = 2000
MIN_SEEDS = 10
TRIMMED_FROM_TURNS, TRIM_AFTER_SECONDS = 5000, 0.5
KEPT_INDEXES = 2  # a viewer's takes milliseconds to make again, and megabytes to keep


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

    The stored entries are read at the first search and followed at each later one, all on one thread.
    """

    def __init__(self, record: MemoryStore, graph_sync: GraphSync) -> None:
        self._record, self._graph_sync = record, graph_sync
        self.indexing = Indexing(record)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="search")
        self._postings, self._vectors = Postings(self.indexing.entry), Vectors()
        self._indexes: dict[tuple[Viewer, tzinfo], TurnIndex] = {}
        self._trimming: asyncio.TimerHandle | None = None
        self._removals = self._removals_followed = 0

    def note_removal(self) -> None:
        self._removals += 1

    def drop_vectors(self) -> None:
        """The stored vectors are now another model's."""
        self._vectors = Vectors()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    async def search(
        self, text: str, viewer: Viewer, limit: int, now: datetime, embedding: Embedding | None = None
    ) -> list[Hit]:
        loop = asyncio.get_running_loop()
        index, query = await loop.run_in_executor(self._thread, self._parse, text, viewer, now)
        if self.indexing.found_unsound:
            self.indexing.wake.set()
        if not len(index):
            return []
        vector = await embedding.of_query(query.gist) if embedding else None
        score = await loop.run_in_executor(self._thread, self._score, index, query, vector)
        if len(index) >= TRIMMED_FROM_TURNS:
            self._trim_later(loop)
        ids = await self._ids(index, best(score, max(limit, MIN_SEEDS)))
        near = await self._surroundings(viewer, ids)
        if near.nodes and (rows := await self._rows(index, near)).keys() >= {*near.nodes, *near.tied}:
            seeds, ids = ids, await self._ids(index, best(through_graph(score, rows, near), limit))
            near.nodes |= (await self._surroundings(viewer, [*set(ids) - set(seeds)])).nodes
        found = await asyncio.to_thread(self._record.items, ids[:limit])
        # A turn may have been forgotten since the index was read.
        turns = [turn for turn in map(found.get, ids) if isinstance(turn, Turn)]
        return [Hit(turn, near.nodes[turn.id]) for turn in turns if may_see(viewer, turn.private_to)]

    def _trim_later(self, loop: asyncio.AbstractEventLoop) -> None:
        """Not between searches that follow each other, which would only take the same memory again."""
        if self._trimming:
            self._trimming.cancel()
        self._trimming = loop.call_later(TRIM_AFTER_SECONDS, trim_heap)

    async def _ids(self, index: TurnIndex, rows: Ints) -> list[str]:
        return await asyncio.to_thread(self._record.ids_of, index.ints("number")[rows].tolist())

    async def _rows(self, index: TurnIndex, near: Surroundings) -> dict[str, int]:
        """The rows of the turns around the hits, but for any that came or went after the scoring."""
        turns = set(near.nodes).union(near.tied, *near.tied.values(), *near.newer.values())
        numbers = await asyncio.to_thread(self._record.numbers_of, turns)
        return {turn: row for turn, number in numbers.items() if (row := index.row(number)) != NOWHERE}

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
        self._follow()
        index = self._indexes.pop((viewer, zone), None)
        if index is None:
            if len(self._indexes) == KEPT_INDEXES:
                del self._indexes[next(iter(self._indexes))]
            index = TurnIndex(self._postings, viewer, zone)
        self._indexes[viewer, zone] = index
        return index

    def _follow(self) -> None:
        if (removals := self._removals) != self._removals_followed:
            self._indexes.clear()
            self._postings.keep(self._record.turn_numbers())
            self._removals_followed = removals
        for page in self.indexing.pages(self._postings.last_number):
            self._indexes.clear()
            self._postings.extend(page)
