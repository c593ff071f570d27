"""The dream's last two steps: looking back at a picture, and describing the next."""

import asyncio
from dataclasses import dataclass

from tomte.gallery import critique, picturing, symbols
from tomte.memory import MemoryService, Note
from tomte.night import Day, Dreamer, StepResult, written
from tomte.protocol import GALLERY_SIZE

MAX_REMARKS = 10 * GALLERY_SIZE  # of each kind, for each audience


@dataclass(frozen=True)
class DreamSteps:
    """The steps of a dream that critique and describe pictures."""

    memory: MemoryService
    painter: critique.Painter

    async def look_back(self, day: Day, dreamer: Dreamer) -> StepResult:
        pictures, said = await asyncio.to_thread(self._read, day)
        learned = await critique.look_back(day, pictures, said, dreamer, self.painter)
        return StepResult([written(learned)] if learned else [])

    async def describe(self, day: Day, dreamer: Dreamer) -> StepResult:
        """Only the household's pass makes a picture, since everyone will see it."""
        if day.audience:
            return StepResult()
        pictures, said = await asyncio.to_thread(self._read, day)
        past = symbols.PictureHistory(pictures, [note for note in said if note.kind == "reaction"])
        return await picturing.describe(
            day, past, [note for note in said if note.kind == "critique"], dreamer
        )

    async def refresh(self) -> None:
        await self.painter.refresh()

    def _read(self, day: Day) -> tuple[list[symbols.Picture], list[Note]]:
        """The gallery, and what this audience alone has said of it."""
        notes = self.memory.reader.notes
        said = notes(day.audience, {"reaction": MAX_REMARKS, "critique": MAX_REMARKS})
        return symbols.pictures_in(notes(None, {"picture": GALLERY_SIZE})), said
