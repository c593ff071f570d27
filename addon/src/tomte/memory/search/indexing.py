"""Keeping the stored entries up with the turns, and reading them back."""

import asyncio
from collections.abc import Iterator

from tomte.memory.search.entries import entry_of, is_sound
from tomte.memory.store.reader import Indexed
from tomte.memory.store.store import MemoryStore

WRITTEN_TURNS = 200
READ_TURNS = 500


class Indexing:
    """The job that stores each turn's entry. No search waits for it, so a full disk stops none."""

    def __init__(self, record: MemoryStore) -> None:
        self.wake = asyncio.Event()
        self.found_unsound = False
        self._record, self._lock = record, asyncio.Lock()

    async def step(self) -> None:
        async with self._lock:
            if self.found_unsound:
                await self._record.drop_entries()
                self.found_unsound = False
            while entries := await asyncio.to_thread(self._next_entries):
                await self._record.add_entries(entries)

    def pages(self, after: int) -> Iterator[list[Indexed]]:
        """The entries of all later turns. One that is missing or unsound is made from its turn."""
        while page := self._record.entries(after, READ_TURNS):
            after = page[-1][0]
            yield self._made_sound(page)

    def entry(self, number: int) -> bytes | None:
        found = self._made_sound(self._record.entries(number - 1, 1))
        return found[0][3] if found and found[0][0] == number else None

    def _made_sound(self, page: list[Indexed]) -> list[Indexed]:
        if not (lacking := {number: entry for number, _, _, entry in page if not is_sound(entry)}):
            return page
        self.found_unsound |= any(lacking.values())
        made = {number: entry_of(turn) for number, turn in self._record.numbered(lacking)}
        return [
            (number, audience, speaker, made.get(number, entry))
            for number, audience, speaker, entry in page
            if number in made or number not in lacking  # or else it has just been forgotten
        ]

    def _next_entries(self) -> list[tuple[int, bytes]]:
        return [(number, entry_of(turn)) for number, turn in self._record.unindexed(WRITTEN_TURNS)]
