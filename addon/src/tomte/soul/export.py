"""The soul's habits, as import and export reach them."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast, get_args

from tomte.audience import audience_of
from tomte.errors import TomteError
from tomte.memory import KeptHabit
from tomte.soul import habits
from tomte.soul.state import Habit, HabitKind, Soul
from tomte.soul.store import SoulStore


@dataclass(frozen=True)
class HabitSection:
    """The habits in an export. `change` commits a change of the soul."""

    store: SoulStore
    change: Callable[[Callable[[Soul], Soul]], Awaitable[None]]

    async def page(self, person: str | None, start: int) -> Sequence[KeptHabit]:
        return [
            KeptHabit(
                kind=habit.kind,
                time=habit.noted,
                text=habit.text,
                rule=habit.rule,
                sources=habit.sources,
                private_to=audience_of(habit.person, shared=False),
            )
            for habit in self.store.soul.habits
            if person in (None, habit.person)
        ][start:]

    async def check(self, entries: Mapping[str, KeptHabit]) -> None:
        for place, entry in entries.items():
            if entry.kind not in get_args(HabitKind):
                raise TomteError.plain(f"{place}: kind must be one of: {', '.join(get_args(HabitKind))}")
            if not entry.sources:
                raise TomteError.plain(f"{place}: sources: expected at least one turn")
            if bool(entry.text) != (entry.kind == "other"):
                raise TomteError.plain(f"{place}: text: a habit of the kind other has one, and no other has")

    async def add(self, entries: Sequence[KeptHabit]) -> tuple[int, int]:
        added = known = 0

        def restore(soul: Soul) -> Soul:
            nonlocal added, known
            for e in entries:
                habit = Habit(cast("HabitKind", e.kind), e.person, e.time, e.sources, e.text, e.rule)
                known += habits.has(soul, habit)
                before, soul = soul, habits.restore(soul, habit)
                added += len(soul.habits) - len(before.habits)
            return soul

        await self.change(restore)
        return added, known
