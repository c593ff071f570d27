"""What both nightly jobs work with: the stored state, and the one way to change it."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from tomte.cognition.models import Models
from tomte.home.times import HOUR
from tomte.memory.audience import Audience
from tomte.memory.schema import Note, new_id
from tomte.mind.moment import Moment
from tomte.night.book import Book, Edit, Night, State
from tomte.night.critique import Easel
from tomte.night.lines import FULL_CONTEXT_TOKENS
from tomte.runtime.clock import Clock
from tomte.runtime.core import Act
from tomte.runtime.memory import MemoryService
from tomte.runtime.night_days import Setting

ONE_NIGHT = 6 * HOUR  # jobs that start within this are one change set


@dataclass
class Shift:
    """`state` is as last committed. Whoever changes it holds `busy`."""

    book: Book
    memory: MemoryService
    models: Models | None
    act: Act
    clock: Clock
    sure_time: Clock
    charter: Callable[[], str]
    on_change: Callable[[], None]

    def __post_init__(self) -> None:
        self.busy = asyncio.Lock()
        self.progress: float | None = None
        self.state = State(since=self.clock(), seen=self.clock())
        self.easel: Easel | None = None
        self._loaded = False

    async def load(self) -> None:
        if not self._loaded:
            if stored := await asyncio.to_thread(self.book.state):
                self.state = stored
            else:
                await self.commit(self.state)
            self._loaded = True
            self.on_change()

    async def commit(self, state: State, edits: Sequence[Edit] = (), shown: Collection[str] = ()) -> bool:
        state = replace(state, seen=self.sure_time())
        if committed := await self.book.commit(state, edits, shown):
            self.state = state
            if not all(isinstance(edit.item, Note) for edit in edits):
                self.memory.keeper.notice()
        return committed

    def show(self, progress: float | None) -> None:
        self.progress = progress
        self.on_change()

    async def show_pictures(self) -> None:
        if self.easel:
            await self.easel.refresh()

    def tonight(self, *, afresh: bool = False) -> Night:
        night, now = self.state.night, self.clock()
        if night and not afresh and 0 <= now - night.time < ONE_NIGHT:
            return night
        return Night(new_id(), now, self.state.standing)

    async def setting(self, audience: Audience) -> Setting:
        context = self.models.context_tokens if self.models else FULL_CONTEXT_TOKENS

        def read(m: Moment) -> Setting:
            home, person = m.home.description, m.mind.people.get(audience[0]) if audience else None
            names = {each.id: each.name if each.address else "" for each in m.mind.people.values()}
            return Setting(m.now, home.zone, (person or home).language, self.charter(), context, names)

        return await self.act(read)
