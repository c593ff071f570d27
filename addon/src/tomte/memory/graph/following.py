"""Applying the log to a graph store, and the embedded graph as a stand-in for another."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tomte.memory.store.reader import MemoryReader
from tomte.memory.stores import Graph, Mark

T = TypeVar("T")

BATCH_CHANGES = 50  # Neo4j's driver encodes and decodes them on the event loop


async def is_in_log(record: MemoryReader, mark: Mark) -> bool:
    if not mark.number:
        return True
    found = await asyncio.to_thread(record.changes, mark.number - 1, 1)
    return [change.mark for change in found] == [mark]


async def apply_log(record: MemoryReader, graph: Graph, applied: Mark) -> Mark:
    """Apply all that comes after `applied`, and give the last."""
    while changes := await asyncio.to_thread(record.changes, applied.number, BATCH_CHANGES):
        await graph.apply(changes)
        applied = changes[-1].mark
    return applied


class StandIn:
    """The embedded graph, while another store is away. Without a graph, an outdated fact passes for true."""

    def __init__(self, record: MemoryReader, graph: Graph) -> None:
        self._record, self._graph = record, graph
        self._lock = asyncio.Lock()

    async def read(self, work: Callable[[Graph], Awaitable[T]]) -> T:
        async with self._lock:
            if not await is_in_log(self._record, applied := await self._graph.mark()):
                await self._graph.clear()
                applied = Mark()
            await apply_log(self._record, self._graph, applied)
            return await work(self._graph)

    async def catch_up(self) -> None:
        await self.read(lambda graph: graph.mark())

    async def clear(self) -> None:
        async with self._lock:
            if (await self._graph.mark()).number:
                await self._graph.clear()

    async def close(self) -> None:
        await self._graph.close()
