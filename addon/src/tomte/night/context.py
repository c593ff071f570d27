"""What both nightly jobs work with: the stored state, and the one way to change it."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from tomte.audience import Audience
from tomte.core.clock import Clock
from tomte.core.runtime import Act
from tomte.core.store import ReadHistory
from tomte.home.times import HOUR
from tomte.llm.models import Models
from tomte.memory import FULL_CONTEXT_TOKENS, MemoryService, new_id
from tomte.mind.moment import Moment
from tomte.night.day import Day, StepResult
from tomte.night.prompt import Dreamer
from tomte.night.reading import Setting
from tomte.night.state import Edit, Night, State
from tomte.night.store import NightStore
from tomte.promises import PromiseTable

ONE_NIGHT = 6 * HOUR  # jobs that start within this are one change set


class PictureSteps(Protocol):
    """The last two steps of a dream, which are the gallery's."""

    async def look_back(self, day: Day, dreamer: Dreamer) -> StepResult: ...

    async def describe(self, day: Day, dreamer: Dreamer) -> StepResult: ...

    async def refresh(self) -> None:
        """The pictures, or what is said of them, may have changed."""


@dataclass
class NightContext:
    """What the nightly jobs share. `state` is as last committed. Whoever changes it holds `busy`."""

    store: NightStore
    memory: MemoryService
    models: Models | None
    act: Act
    clock: Clock
    sure_time: Clock
    history: ReadHistory
    promises: PromiseTable
    charter: Callable[[], str]
    on_change: Callable[[], None]

    def __post_init__(self) -> None:
        self.busy = asyncio.Lock()
        self.progress: float | None = None
        self.state = State(since=self.clock(), seen=self.clock())
        self.sight = self.state.sight  # ahead of the stored one
        self.picture_steps: PictureSteps | None = None
        self._loaded = False

    async def load(self) -> None:
        if not self._loaded:
            if stored := await asyncio.to_thread(self.store.state):
                self.state, self.sight = stored, stored.sight
            else:
                await self.commit(self.state)
            self._loaded = True
            self.on_change()

    async def commit(self, state: State, edits: Sequence[Edit] = (), shown: Collection[str] = ()) -> bool:
        state = replace(state, seen=self.sure_time(), sight=self.sight)
        if committed := await self.store.commit(state, edits, shown):
            self.state = state
        return committed

    def see_home(self) -> None:
        if self._loaded:
            self.sight = self.sight.at(self.clock())

    def show(self, progress: float | None) -> None:
        self.progress = progress
        self.on_change()

    async def show_pictures(self) -> None:
        if self.picture_steps:
            await self.picture_steps.refresh()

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
