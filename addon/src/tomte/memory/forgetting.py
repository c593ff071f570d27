"""Where forgetting starts: removing from the store, and then from all that rests on what has gone."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache, partial

from tomte.audience import Viewer
from tomte.memory.graph.sync import GraphSync
from tomte.memory.store.store import MemoryStore


@dataclass(frozen=True)
class Forgotten:
    """The callback that tells a subscriber that memory may have lost something."""

    is_gone: Callable[[str], bool]  # of an item's id; it belongs on the writer's thread
    erased: str | None = None  # the person who has lost all that was theirs
    asked: bool = False  # it was a person's wish, and not the night's doing or a retry


Subscriber = Callable[[Forgotten], Awaitable[None]]


class Forgetting:
    """Removes memories. When a call returns, no subscriber and no file holds their words any more."""

    def __init__(self, store: MemoryStore, graph_sync: GraphSync, on_removed: Callable[[], None]) -> None:
        self.subscribers: list[Subscriber] = []
        self.still_needed: list[Callable[[], Awaitable[set[str]]]] = []  # each gives ids that must not expire
        self._store, self._graph_sync, self._on_removed = store, graph_sync, on_removed
        self._removals = 0
        self._followed: int | None = 0  # the removals that every subscriber has been told of; None meanwhile
        self._cascades = 0

    async def forget(self, ids: Iterable[str], viewer: Viewer) -> int:
        """Remove those of these items that the viewer may see, and count all that went with them."""
        return await self._remove([partial(self._store.forget, id_, viewer) for id_ in ids], asked=True)

    async def erase(self, person: str) -> int:
        return await self._remove([partial(self._store.erase, person)], erased=person, asked=True)

    async def expire(self, before: float) -> int:
        kept = {id_ for needed in self.still_needed for id_ in await needed()}
        return await self._remove([partial(self._store.expire, before, kept)])

    async def retry(self) -> None:
        """Finish a cascade that was cut short.

        A full disk may have cut it short, and asking again would find no such memory.
        """
        if self._followed != self._removals:
            await self.cascade()

    @asynccontextmanager
    async def deriving(self) -> AsyncIterator[None]:
        """For slow work that stores what it made of memories, which may be forgotten while it runs."""
        before = self._cascades
        yield
        if self._cascades != before:
            await self.cascade()

    async def cascade(self, erased: str | None = None, *, asked: bool = False) -> None:
        """Tell each subscriber, and then scrub what they have dropped. It is safe to run again."""
        removals, self._followed = self._removals, None
        self._cascades += 1
        for subscriber in self.subscribers:
            await subscriber(Forgotten(cache(self._store.is_gone), erased, asked))
        await self._store.scrub()
        self._followed = removals

    async def _remove(
        self,
        removals: Iterable[Callable[[], Awaitable[int]]],
        erased: str | None = None,
        *,
        asked: bool = False,
    ) -> int:
        async def finish() -> int:
            removed = sum([await self._remove_from_store(removal) for removal in removals])
            await self._store.scrub()
            await self._graph_sync.read(lambda graph: graph.mark())  # Reading makes the graph catch up.
            if removed or erased:
                await self.cascade(erased, asked=asked)
            return removed

        # A caller who hangs up must not leave a thing half forgotten.
        return await asyncio.shield(finish())

    async def _remove_from_store(self, removal: Callable[[], Awaitable[int]]) -> int:
        removed = None
        try:
            removed = await removal()
        finally:
            if removed != 0:  # An erasure that failed may have got half way.
                self._removals += 1
                self._on_removed()
        return removed
