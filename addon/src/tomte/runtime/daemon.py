"""Drive the runtime in real time: the tick, the link to Home Assistant, and slow work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from tomte.cognition.decide import decide
from tomte.cognition.models import Models
from tomte.cognition.talk.character import identity
from tomte.cognition.talk.devices import Devices
from tomte.errors import BusyError, StorageError
from tomte.home.model import Home
from tomte.home.times import MINUTE
from tomte.mind import loops
from tomte.mind.moment import Heard, Moment, Musing, Ponder, Reflect, Think, Wonder
from tomte.mind.vitals import MUSING_RESERVE, RESERVE
from tomte.night.book import Book
from tomte.protocol import (
    Converse,
    EraseMemory,
    Exposure,
    Forget,
    Message,
    Preview,
    Request,
    Snapshot,
    Status,
    Teach,
)
from tomte.runtime.character import REQUESTS as SOUL_REQUESTS
from tomte.runtime.character import Character
from tomte.runtime.clock import Clock
from tomte.runtime.core import Disconnected, Event, Forgot, Outgoing, Runtime
from tomte.runtime.faculty import Body, Faculty, WithFaculties
from tomte.runtime.memory import REQUESTS as MEMORY_REQUESTS
from tomte.runtime.memory import MemoryService
from tomte.runtime.musings import Musings
from tomte.runtime.night_shift import Shift
from tomte.runtime.nights import REQUESTS as NIGHT_REQUESTS
from tomte.runtime.nights import Nights, glance
from tomte.runtime.outlet import Link, Outlet
from tomte.runtime.preview import ReadHistory, preview, stand_in
from tomte.runtime.senses import Learn, Learned, time_zone
from tomte.runtime.skills.faculty import Skills
from tomte.runtime.talk.conversations import Conversations
from tomte.runtime.talk.exchange import Hands

_LOGGER = logging.getLogger(__name__)

STALLED_AFTER = 60.0  # seconds without a tick
MEMORY_PROBLEMS = ("graph", "embeddings")

T = TypeVar("T")


class Writer(Protocol):
    """The one thread that may touch the runtime and its store."""

    def call(self, work: Callable[[], T]) -> Awaitable[T]: ...


@dataclass
class Services:
    """What the daemon is wired to."""

    writer: Writer
    history: ReadHistory
    clock: Clock
    memory: MemoryService
    models: Models | None = None
    nights: Book | None = None  # without it, Tomte neither dreams nor forgets


class Daemon:
    """The runtime, alive."""

    def __init__(self, runtime: Runtime, services: Services) -> None:
        self._runtime, self._services = runtime, services
        self._snapshot: Snapshot | None = None
        self._work: asyncio.Queue[Callable[[], Coroutine[Any, Any, None]]] = asyncio.Queue()
        self._forgettings = 0
        self._removals_followed: int | None = services.memory.removals  # None while that is unfinished
        self._previewing = asyncio.Lock()
        self._ticked_at: float | None = None
        self._faculties: list[Faculty] = []
        self.outlet = Outlet(
            self._faculties, lambda status: self.nights.shown_in(status) if self.nights else status
        )
        self._minute = services.clock() // MINUTE
        self.body = Body(
            services.clock,
            services.memory,
            services.models,
            self.act,
            self.peek,
            self.submit,
            self.may_think,
            self.outlet.send,
            self.outlet.report,
            self._later,
            self._forget_as_asked,
            runtime.sure_time,
        )
        self._musings = Musings(
            self.act, services.memory, services.models, partial(self.may_think, MUSING_RESERVE)
        )
        self._character = Character(
            runtime, self.act, services.memory, services.models, self.may_think, self.outlet.send
        )
        services.memory.annexes["habit"] = self._character.annex()
        self._conversations = Conversations(
            self.act,
            services.memory,
            services.models,
            services.history,
            character=self._character,
            submit=self.submit,
            forgot=self._forget_as_asked,
            on_model=partial(self.outlet.report, "model"),
        )
        self.nights: Nights | None = self._nights_in(services.nights) if services.nights else None

    @property
    def healthy(self) -> bool:
        now = asyncio.get_running_loop().time()
        return self._ticked_at is not None and now - self._ticked_at < STALLED_AFTER

    def add(self, faculty: Faculty) -> None:
        self._faculties.append(faculty)

    def add_skills(self, skills: Skills) -> None:
        """A faculty like any other, which conversations also use."""
        self.add(skills)
        self._conversations.skills = skills

    async def run(self) -> None:
        """Until cancelled. If a core task dies they all stop, so that it shows and a restart mends it."""
        self._ticked_at = asyncio.get_running_loop().time()
        self._work.put_nowait(self._forgot)  # the last run may have ended halfway through forgetting
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._tick_for_ever())
                tasks.create_task(self._services.memory.run())
                for faculty in self._faculties:
                    tasks.create_task(faculty.run())
                while True:
                    tasks.create_task(_unless_the_disk_fails(await self._work.get()))
        finally:
            self._ticked_at = None

    async def tick(self) -> None:
        for code in MEMORY_PROBLEMS:
            self.outlet.report(code, self._services.memory.problems.get(code))
        await self._step(self._runtime.tick)
        if (nights := self.nights) and nights.is_new_minute():
            home = await self._step(lambda: glance(self._runtime.moment()))
            self._work.put_nowait(partial(nights.check, home))
        if work := self._character.work(self._services.clock()):
            self._work.put_nowait(work)
        if (minute := self._services.clock() // MINUTE) != self._minute:
            self._minute = minute
            self._later(self._finish_forgetting)
            for faculty in self._faculties:
                self._later(faculty.each_minute)

    async def settle(self) -> None:
        """Finish the slow work that has been asked for. For a virtual clock, in place of `run`."""
        while not self._work.empty():
            await self._work.get_nowait()()

    async def checkpoint(self) -> None:
        await self._step(self._runtime.checkpoint)

    async def attach(self, link: Link, snapshot: Snapshot) -> None:
        """The connection that sent the last snapshot is the home."""
        if link != self.outlet.link:
            await self.submit(Disconnected())
        self.outlet.link, self.outlet.household, self._snapshot = link, snapshot.household, snapshot
        await self.submit(snapshot)
        self._services.memory.zone = time_zone(snapshot.household.time_zone)
        if self.nights:
            self.nights.household = snapshot.household
        for faculty in self._faculties:
            await faculty.attached(snapshot)

    async def detach(self, link: Link) -> None:
        if link == self.outlet.link:
            self.outlet.link = None
            await self.submit(Disconnected())

    async def expose(self, exposure: Exposure) -> None:
        self._conversations.devices = await asyncio.to_thread(Devices, exposure.entities)

    async def receive(self, message: Message) -> None:
        for faculty in self._faculties:
            await faculty.receive(message)

    async def submit(self, event: Event) -> dict[str, Any]:
        return await self._step(lambda: self._runtime.handle(event))

    async def act(self, work: Callable[[Moment], T]) -> T:
        return await self._step(lambda: self._runtime.act(work))

    async def peek(self, work: Callable[[Moment], T]) -> T:
        return await self._step(lambda: work(self._runtime.moment()))

    async def answer(self, request: Request, hands: Hands) -> dict[str, Any]:
        if isinstance(request, Converse):
            person = None if request.aloud else await self._identify(request)
            return await self._conversations.answer(request, WithFaculties(hands, self._faculties, person))
        for faculty in self._faculties:
            if isinstance(request, faculty.requests):
                return await faculty.answer(request, await self._identify(request))
        if isinstance(request, Preview):
            return await self._preview(request)
        if isinstance(request, SOUL_REQUESTS):
            return await self._character.answer(request)
        if isinstance(request, NIGHT_REQUESTS) and self.nights:
            person = await self._identify(request)
            return await asyncio.shield(self.nights.answer(request, person))  # a dream outlasts its caller
        if isinstance(request, MEMORY_REQUESTS):
            # A caller who hangs up must not leave a thing half forgotten.
            return await asyncio.shield(self._ask_memory(request))
        return await self.submit(request)

    async def may_think(self, reserve: float = RESERVE) -> bool:
        """Spend energy on one background call to the model, if there is any to spare."""
        return await self._step(partial(self._runtime.may_think, reserve))

    def _nights_in(self, book: Book) -> Nights:
        services = self._services
        shift = Shift(
            book,
            services.memory,
            services.models,
            self.act,
            services.clock,
            self._runtime.sure_time,
            charter=lambda: identity(self._runtime.soul),
            on_change=self.outlet.show,
        )
        return Nights(shift, ponder=self._musings.run, forgot=self._forgot, report=self.outlet.report)

    async def _identify(self, request: Request) -> str | None:
        return await self._step(lambda: self._runtime.identify(request.user_id))

    def _later(self, work: Callable[[], Awaitable[None]]) -> None:
        self._work.put_nowait(partial(_logged, work))

    async def _tick_for_ever(self) -> None:
        while True:
            await asyncio.sleep(1 - self._services.clock() % 1)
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
            result = await self._services.writer.call(step)
        except StorageError as error:
            self.outlet.report("storage", str(error))
            raise
        if self._runtime.commits != commits:
            self.outlet.report("storage", None)
        return result

    def _let_out(self, outgoing: list[Outgoing]) -> None:
        for output in outgoing:
            match output:
                case Think():
                    self._later(partial(self._think, output))
                case Learn():
                    self._work.put_nowait(partial(self._learn, output))
                case Reflect() | Ponder() | Wonder():
                    self._later(partial(self._muse, output))
                case Heard():
                    self._services.memory.poke()
                case Status():
                    self.outlet.show(output)
                case _:
                    self.outlet.send(output)

    async def _think(self, think: Think) -> None:
        assert self._services.models, "a runtime without a model does not think"
        decided = await decide(self._services.models, think)
        self.outlet.report("model", decided.error)
        await self.submit(decided)

    async def _muse(self, job: Musing) -> None:
        forgettings = self._forgettings
        await self._musings.run(job)
        if self._forgettings != forgettings:  # what it formed may rest on what has gone since it began
            await self._forgot()

    async def _learn(self, learn: Learn) -> None:
        def build() -> Home:
            home = Home(learn.description, self._services.history(0, learn.until))
            home.advance(learn.until)
            return home

        await self.submit(Learned(await asyncio.to_thread(build)))

    async def _ask_memory(self, request: Request) -> dict[str, Any]:
        person = await self._identify(request)
        answer = await self._services.memory.handle(request, person)
        if isinstance(request, (Forget, EraseMemory)):
            await self._forget_as_asked(person if isinstance(request, EraseMemory) else None)
        elif isinstance(request, Teach):
            await self.act(lambda m: loops.note_taught(m, answer["id"], None if request.shared else person))
        return answer

    async def _forget_as_asked(self, erased: str | None = None) -> None:
        for faculty in self._faculties:
            await faculty.asked_to_forget()
        await self._forgot(erased)

    async def _finish_forgetting(self) -> None:
        """A full disk may have cut it short, and asking again would find no such memory."""
        if self._removals_followed != self._services.memory.removals:
            await self._forgot()

    async def _forgot(self, erased: str | None = None) -> None:
        removals, self._removals_followed = self._services.memory.removals, None
        self._forgettings += 1
        self._conversations.let_go()
        await self.submit(Forgot(erased))
        for faculty in self._faculties:
            await faculty.forgot(erased)
        await self._services.memory.record.scrub()
        self._removals_followed = removals

    async def _preview(self, request: Preview) -> dict[str, Any]:
        snapshot, services = self._snapshot, self._services
        if snapshot is None or self._previewing.locked():
            raise BusyError("a preview is already running" if snapshot else "Tomte has not seen the home yet")
        async with self._previewing:
            mind = await self.act(lambda m: stand_in(m.mind))
            return await asyncio.to_thread(
                preview, snapshot, mind, services.history, services.clock(), request.days
            )


async def _logged(work: Callable[[], Awaitable[None]]) -> None:
    """For work on a person's or a model's words, which would meet the same words again after a restart."""
    try:
        await _unless_the_disk_fails(work)
    except Exception:
        _LOGGER.exception("Some background work failed")


async def _unless_the_disk_fails(work: Callable[[], Awaitable[None]]) -> None:
    """That is reported as a problem, and there may be room again at the next tick."""
    with suppress(StorageError):
        await work()
