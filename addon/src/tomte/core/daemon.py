"""Drive the runtime in real time: the tick, the link to Home Assistant, and slow work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from tomte.core.clock import Clock
from tomte.core.feature import Caller, Context, Feature, Handlers, HomeCalls
from tomte.core.home_tracker import Learn, Learned
from tomte.core.publisher import Link, Publisher
from tomte.core.runtime import Disconnected, Event, Outgoing, Runtime
from tomte.core.store import ReadHistory
from tomte.errors import NotAllowedError, StorageError, TomteError
from tomte.home.model import Home
from tomte.home.times import MINUTE
from tomte.mind.moment import Moment
from tomte.mind.vitals import RESERVE
from tomte.protocol import (
    Message,
    Request,
    Snapshot,
    Status,
)

_LOGGER = logging.getLogger(__name__)

STALLED_AFTER = 60.0  # seconds without a tick

T = TypeVar("T")
F = TypeVar("F", bound=Feature)


class Writer(Protocol):
    """The one thread that may touch the runtime and its store."""

    def call(self, work: Callable[[], T]) -> Awaitable[T]: ...


class Daemon:
    """Drives the runtime, and hands requests and events to the features."""

    def __init__(self, runtime: Runtime, writer: Writer, history: ReadHistory, clock: Clock) -> None:
        self._runtime, self._writer = runtime, writer
        self._work: asyncio.Queue[Callable[[], Coroutine[Any, Any, None]]] = asyncio.Queue()
        self._ticked_at: float | None = None
        self._minute = clock() // MINUTE
        self.handlers: Handlers = {}
        self.features: list[Feature] = []
        self.publisher = Publisher(self.features)
        self.context = Context(
            clock=clock,
            sure_time=runtime.sure_time,
            history=history,
            act=self.act,
            peek=self.peek,
            submit=self.submit,
            join_commits=runtime.participants.append,
            may_think=self.may_think,
            send=self.publisher.send,
            send_status=self.publisher.show,
            report=self.publisher.report,
            later=self._later,
        )

    @property
    def healthy(self) -> bool:
        now = asyncio.get_running_loop().time()
        return self._ticked_at is not None and now - self._ticked_at < STALLED_AFTER

    def add(self, feature: F) -> F:
        handlers = feature.handlers()
        assert self.handlers.keys().isdisjoint(handlers), "a request has one handler"
        self.handlers = {**self.handlers, **handlers}
        self.features.append(feature)
        return feature

    def feature(self, kind: type[F]) -> F:
        return next(feature for feature in self.features if isinstance(feature, kind))

    async def run(self) -> None:
        """Run until cancelled. If a core task dies they all stop, so that it shows and a restart mends it."""
        self._ticked_at = asyncio.get_running_loop().time()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._tick_for_ever())
                for feature in self.features:
                    tasks.create_task(feature.run())
                while True:
                    tasks.create_task(_unless_the_disk_fails(await self._work.get()))
        finally:
            self._ticked_at = None

    async def tick(self) -> None:
        await self._step(self._runtime.tick)
        for feature in self.features:
            feature.each_tick()
        if (minute := self.context.clock() // MINUTE) != self._minute:
            self._minute = minute
            for feature in self.features:
                self._later(feature.each_minute)

    async def close(self) -> None:
        for feature in reversed(self.features):
            await feature.close()

    async def settle(self) -> None:
        """Finish the slow work that has been asked for. For a virtual clock, in place of `run`."""
        while not self._work.empty():
            await self._work.get_nowait()()

    async def checkpoint(self) -> None:
        await self._step(self._runtime.checkpoint)

    async def attach(self, link: Link, snapshot: Snapshot) -> None:
        """The connection that sent the last snapshot is the home."""
        if link != self.publisher.link:
            await self.submit(Disconnected())
        self.publisher.link, self.publisher.household = link, snapshot.household
        await self.submit(snapshot)
        for feature in self.features:
            await feature.attached(snapshot)

    async def detach(self, link: Link) -> None:
        if link == self.publisher.link:
            self.publisher.link = None
            await self.submit(Disconnected())

    async def receive(self, message: Message) -> None:
        for feature in self.features:
            await feature.receive(message)

    async def submit(self, event: Event) -> Mapping[str, Any]:
        return await self._step(lambda: self._runtime.handle(event))

    async def act(self, work: Callable[[Moment], T]) -> T:
        return await self._step(lambda: self._runtime.act(work))

    async def peek(self, work: Callable[[Moment], T]) -> T:
        return await self._step(lambda: work(self._runtime.moment()))

    async def answer(self, request: Request, home_calls: HomeCalls) -> Mapping[str, Any]:
        if (handler := self.handlers.get(type(request))) is None:
            raise TomteError("cannot_answer", request=repr(request.type))
        if request.access == "admin" and not request.admin:
            raise NotAllowedError(request.refusal)
        user_id = request.acting_user
        person = await self._step(lambda: self._runtime.identify(user_id)) if user_id else None
        return await handler(request, Caller(person, home_calls))

    async def may_think(self, reserve: float = RESERVE) -> bool:
        """Spend energy on one background call to the model, if there is any to spare."""
        return await self._step(partial(self._runtime.may_think, reserve))

    def _later(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work.put_nowait(partial(_logged, work))

    async def _tick_for_ever(self) -> None:
        while True:
            await asyncio.sleep(1 - self.context.clock() % 1)
            await _unless_the_disk_fails(self.tick)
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
            result = await self._writer.call(step)
        except StorageError as error:
            self.publisher.report("storage", error.problem)
            raise
        if self._runtime.commits != commits:
            self.publisher.report("storage", None)
        return result

    def _let_out(self, outgoing: list[Outgoing]) -> None:
        for output in outgoing:
            match output:
                case Learn():
                    self._work.put_nowait(partial(self._learn, output))
                case Status():
                    self.publisher.show(output)
                case Message():
                    self.publisher.send(output)
                case _:
                    for feature in self.features:
                        feature.on_job(output)

    async def _learn(self, learn: Learn) -> None:
        def build() -> Home:
            home = Home(learn.description, self.context.history(0, learn.until))
            home.advance(learn.until)
            return home

        await self.submit(Learned(await asyncio.to_thread(build)))


async def _logged(work: Callable[[], Awaitable[None]]) -> None:
    """Log an error instead of raising it.

    For work on a person's or a model's words, which would meet the same words again after a restart.
    """
    try:
        await _unless_the_disk_fails(work)
    except Exception:
        _LOGGER.exception("Some background work failed")


async def _unless_the_disk_fails(work: Callable[[], Awaitable[None]]) -> None:
    """Suppress a storage error. It is reported as a problem, and the next tick may find room."""
    with suppress(StorageError):
        await work()
