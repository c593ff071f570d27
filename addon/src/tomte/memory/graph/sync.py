"""Keeping the graph store in step with the log."""

import asyncio
import hashlib
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from tomte.errors import Problem, StorageError
from tomte.memory.export.jsonl import record_of
from tomte.memory.graph.following import BATCH_CHANGES, StandIn, apply_log, is_in_log
from tomte.memory.schema import Item
from tomte.memory.store.store import MemoryStore
from tomte.memory.stores import DamagedGraphError, Graph, GraphError, Mark

T = TypeVar("T")

READ_SECONDS = 3
RETRY_SECONDS = 15
MAX_RESTART_SECONDS = 600  # a slow host takes minutes to start a new Neo4j
RESTART_POLL_SECONDS = 1
VERIFIED = "verified_graph"


class GraphSync:
    """Keeps the graph store up to date, and guards its reads.

    A store that is behind may hold what was forgotten, so it is not read.
    """

    def __init__(
        self,
        record: MemoryStore,
        graph: Graph,
        unused: Graph | None,
        problems: dict[str, Problem],
        on_change: Callable[[], None],
    ) -> None:
        self.wake = asyncio.Event()
        self._on_change = on_change
        self._record, self._graph, self._problems = record, graph, problems
        self._stand_in = StandIn(record, unused) if unused else None
        self._has_stood_in = True  # the last run may have left it filled
        self._is_restarting = False
        self._lock = asyncio.Lock()
        self._applied = Mark()
        self._logged, self._followed = 1, 0
        self._damaged = False

    @property
    def is_empty(self) -> bool:
        return self._followed == self._logged and not self._applied.number

    def sync_soon(self) -> None:
        """Wake the job, since the log has grown."""
        self._logged += 1
        self.wake.set()
        self._on_change()

    async def read(self, work: Callable[[Graph], Awaitable[T]], *, patient: bool = False) -> T | None:
        """None while no store can serve or, unless the caller is `patient`, it is slow or far behind."""
        seconds = None if patient else READ_SECONDS
        if not self._is_away:
            try:
                async with asyncio.timeout(seconds):
                    await self._catch_up()
                    return await work(self._graph)
            except TimeoutError:
                if self._followed == self._logged:
                    self._fail(GraphError("graph_slow"))
            except GraphError as error:
                self._fail(error)
            self.wake.set()
        if self._is_away and self._stand_in:
            with suppress(TimeoutError, StorageError):  # A full disk must not stop an answer.
                async with asyncio.timeout(seconds):
                    return await self._stand_in.read(work)
        return None

    async def step(self) -> float | None:
        """Catch up, and say in how many seconds to try again, if at all."""
        try:
            await self._catch_up()
        except GraphError as error:
            self._fail(error)
            if self._stand_in:
                await self._stand_in.catch_up()
            return RETRY_SECONDS
        if self._problems.pop("graph", None):
            self._on_change()
        if self._stand_in and self._has_stood_in and not self._is_restarting:
            await self._stand_in.clear()
            self._has_stood_in = False
        return None

    @asynccontextmanager
    async def restarting(self) -> AsyncIterator[None]:
        """In this block the store may be stopped and emptied. The embedded graph serves until it is refilled.

        That is no problem to report, unless the store fails to come back.
        """
        if not self._stand_in:  # the embedded graph serves anyway
            yield
            return
        await self._stand_in.catch_up()
        self._is_restarting = True
        try:
            async with self._lock:
                self._logged += 1
                await self._record.put_setting(VERIFIED, self._rebuilding)
                yield
                await self._wait_for_store()
                await self._follow()
        except GraphError as error:
            self._fail(error)
        finally:
            self._is_restarting, self._has_stood_in = False, True
            self.wake.set()

    async def close(self) -> None:
        await self._graph.close()
        if self._stand_in:
            await self._stand_in.close()

    @property
    def _is_away(self) -> bool:
        return self._is_restarting or "graph" in self._problems

    @property
    def _rebuilding(self) -> str:
        """A rebuild that was cut short has this name too, and goes on from where it stopped."""
        return f"rebuilding {self._graph.name}"

    async def _wait_for_store(self) -> None:
        with suppress(TimeoutError):  # the next use of the store says what is wrong
            async with asyncio.timeout(MAX_RESTART_SECONDS):
                while True:
                    with suppress(GraphError):
                        await self._graph.mark()
                        return
                    await asyncio.sleep(RESTART_POLL_SECONDS)

    def _fail(self, error: GraphError) -> None:
        self._problems["graph"] = error.problem
        self._damaged |= isinstance(error, DamagedGraphError)
        self._has_stood_in = True
        self._logged += 1

    async def _catch_up(self) -> None:
        async with self._lock:
            while (logged := self._logged) != self._followed:
                await self._follow()
                self._followed = logged

    async def _follow(self) -> None:
        self._applied = await self._graph.mark()
        verified = await asyncio.to_thread(self._record.setting, VERIFIED)
        is_ours = verified in (self._graph.name, self._rebuilding)
        if self._damaged or not is_ours or not await is_in_log(self._record, self._applied):
            await self._graph.clear()
            await self._record.put_setting(VERIFIED, verified := self._rebuilding)
            self._applied, self._damaged = Mark(), False
        self._applied = await apply_log(self._record, self._graph, self._applied)
        if verified == self._rebuilding:
            await self._verify()

    async def _verify(self) -> None:
        held, after = 0, ""
        while (page := await self._graph.dump(after, BATCH_CHANGES))[0]:
            held += _checksum([*page[0], *page[1]])
            after = page[0][-1].id
        wanted = await asyncio.to_thread(self._recorded_checksum)
        if await asyncio.to_thread(self._record.changes, self._applied.number, 1):
            return  # The log moved on meanwhile, so another round follows.
        if held != wanted:
            raise DamagedGraphError("graph_differs")
        await self._record.put_setting(VERIFIED, self._graph.name)

    def _recorded_checksum(self) -> int:
        total = 0
        for kind in ("node", "link"):
            after = 0
            while page := self._record.page(kind, after, BATCH_CHANGES):
                total += _checksum(stored.item for stored in page)
                after = page[-1].number
        return total


def _checksum(items: Iterable[Item]) -> int:
    """A sum, so the order of the items does not matter."""
    texts = (json.dumps(record_of(item), sort_keys=True).encode() for item in items)
    return sum(int.from_bytes(hashlib.sha256(text).digest()) for text in texts)
