"""The skills' data, as import and export reach them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tomte.errors import TomteError
from tomte.memory import SkillData
from tomte.skills.bounded_json import as_json
from tomte.skills.host import KEY, MAX_VALUE_CHARS, check_room
from tomte.skills.schema import check
from tomte.skills.skill import NAME
from tomte.skills.store import SkillStore

BATCH_KEYS = 200  # smoke alerts share the writer's thread
PAGE_KEYS = 1000
PAGE_CHARS = 1_000_000


@dataclass(frozen=True)
class SkillSection:
    """The skills' data in an export: never a secret, an approval or a skill's files."""

    store: SkillStore

    async def page(self, person: str | None, start: int) -> Sequence[SkillData]:
        return await self.store.page(person, start, PAGE_KEYS, PAGE_CHARS)

    async def check(self, entries: Mapping[str, SkillData]) -> None:
        for (skill, person), (place, new) in (await asyncio.to_thread(_by_owner, entries)).items():
            data = new | await self.store.data(skill, person)
            try:
                check_room(len(data), sum(map(len, data)) + sum(map(len, data.values())))
            except TomteError as error:
                raise TomteError.plain(f"{place}: {error}") from None

    async def add(self, entries: Sequence[SkillData]) -> tuple[int, int]:
        starts = range(0, len(entries), BATCH_KEYS)
        counts = [await self.store.restore(entries[start : start + BATCH_KEYS]) for start in starts]
        return sum(added for added, _ in counts), sum(known for _, known in counts)


def _by_owner(entries: Mapping[str, SkillData]) -> dict[tuple[str, str | None], tuple[str, dict[str, str]]]:
    """For each skill and person: the place of their first line, and their data as it would be stored."""
    found: dict[tuple[str, str | None], tuple[str, dict[str, str]]] = {}
    for place, entry in entries.items():
        if not NAME.fullmatch(entry.skill):
            raise TomteError.plain(f"{place}: skill: expected a skill's name")
        if len(entry.sources) > 1:
            raise TomteError.plain(f"{place}: sources: expected one turn at most")
        check(KEY, entry.key, f"{place}: key")
        _, data = found.setdefault((entry.skill, entry.person), (place, {}))
        data[entry.key] = as_json(entry.value, MAX_VALUE_CHARS, f"{place}: value")
    return found
