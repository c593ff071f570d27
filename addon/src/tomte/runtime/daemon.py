"""Drive the runtime in real time: the tick, the link to Home Assistant, and slow work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from tomte.cognition.decide import decide
from tomte.cognition.models import Models
from tomte.errors import BusyError, StorageError
from tomte.home.model import Home
from tomte.mind.moment import Think
from tomte.protocol import Message, Preview, Request, Snapshot, Status
from tomte.runtime.clock import Clock
from tomte.runtime.core import Disconnected, Event, Outgoing, Runtime
from tomte.runtime.preview import ReadHistory, preview, stand_in
from tomte.runtime.senses import Learn, Learned

_LOGGER = logging.getLogger(__name__)

STALLED_AFTER = 60.0  # seconds without a tick

T = TypeVar("T")
Link = Callable[[Message], None]


class Writer(Protocol):
    """The one thread that may touch the runtime and its store."""

    def call(self, work: Callable[[], T]) -> Awaitable[T]: ...


@dataclass
class Services:
    """What the daemon is wired to."""

    writer: Writer
    history: ReadHistory
    clock: Clock
    models: Models | None = None


class Daemon:
    """The runtime, alive."""

    def __init__(self, runtime: Runtime, services: Services) -> None:
        self._runtime, self._services = runtime, services
        self._link: Link | None = None
        self._snapshot: Snapshot | None = None
        self._status: Status | None = None
        self._problems: dict[str, str] = {}
        self._work: asyncio.Queue[Coroutine[Any, Any, None]] = asyncio.Queue()
        self._previewing = asyncio.Lock()
        self._ticked_at: float | None = None

    @property
    def healthy(self) -> bool:
        return (
            self._ticked_at is not None
            and asyncio.get_running_loop().time() - self._ticked_at < STALLED_AFTER
        )

    async def run(self) -> None:
        """Until cancelled. If a core task dies they all stop, so that it shows and a restart mends it."""
        self._ticked_at = asyncio.get_running_loop().time()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._tick_for_ever())
                while True:
                    tasks.create_task(await self._work.get())
        finally:
            self._ticked_at = None

    async def checkpoint(self) -> None:
        await self._step(self._runtime.checkpoint)

    async def attach(self, link: Link, snapshot: Snapshot) -> None:
        """The connection that sent the last snapshot is the home."""
        if link != self._link:
            await self.submit(Disconnected())
        self._link, self._snapshot = link, snapshot
        await self.submit(snapshot)

    async def detach(self, link: Link) -> None:
        if link == self._link:
            self._link = None
            await self.submit(Disconnected())

    async def submit(self, event: Event) -> dict[str, Any]:
        return await self._step(lambda: self._runtime.handle(event))

    async def answer(self, request: Request) -> dict[str, Any]:
        if isinstance(request, Preview):
            return await self._preview(request)
        return await self.submit(request)

    async def _tick_for_ever(self) -> None:
        while True:
            await asyncio.sleep(1 - self._services.clock() % 1)
            try:
                await self._step(self._runtime.tick)
            except StorageError:
                continue  # reported by _step; the disk may have room again at the next tick
            finally:
                self._ticked_at = asyncio.get_running_loop().time()

    async def _step(self, work: Callable[[], T]) -> T:
        """Run on the writer's thread. What that lets out is sent even if the caller has given up."""
        loop = asyncio.get_running_loop()

        def step() -> T:
            try:
                return work()
            finally:
                if outgoing := self._runtime.outgoing:
                    self._runtime.outgoing = []
                    loop.call_soon_threadsafe(self._let_out, outgoing)

        commits = self._runtime.commits
        try:
            result = await self._services.writer.call(step)
        except StorageError as error:
            self._report("storage", str(error))
            raise
        if self._runtime.commits != commits:
            self._report("storage", None)
        return result

    def _let_out(self, outgoing: list[Outgoing]) -> None:
        for output in outgoing:
            match output:
                case Think():
                    self._work.put_nowait(self._think(output))
                case Learn():
                    self._work.put_nowait(self._learn(output))
                case Status():
                    self._status = output
                    self._show_status()
                case _ if self._link:
                    self._link(output)

    def _show_status(self) -> None:
        if self._link and self._status:
            self._link(replace(self._status, problems=dict(self._problems)))

    def _report(self, code: str, problem: str | None) -> None:
        if self._problems.get(code) == problem:
            return
        if problem:
            _LOGGER.warning("%s", problem)
            self._problems[code] = problem
        else:
            _LOGGER.info("The %s works again", code)
            del self._problems[code]
        self._show_status()

    async def _think(self, think: Think) -> None:
        assert self._services.models, "a runtime without a model does not think"
        decided = await decide(self._services.models, think)
        self._report("model", decided.error)
        await self._hand_back(decided)

    async def _learn(self, learn: Learn) -> None:
        def build() -> Home:
            home = Home(learn.description, self._services.history(0, learn.until))
            home.advance(learn.until)
            return home

        await self._hand_back(Learned(await asyncio.to_thread(build)))

    async def _hand_back(self, event: Event) -> None:
        try:
            await self.submit(event)
        except StorageError:
            return  # reported by _step

    async def _preview(self, request: Preview) -> dict[str, Any]:
        if self._snapshot is None or self._previewing.locked():
            raise BusyError(
                "a preview is already running" if self._snapshot else "Tomte has not seen the home yet"
            )
        snapshot, services = self._snapshot, self._services
        async with self._previewing:
            await self.checkpoint()
            mind = await self._step(lambda: stand_in(self._runtime.mind))
            return await asyncio.to_thread(
                preview, snapshot, mind, services.history, services.clock(), request.days
            )
