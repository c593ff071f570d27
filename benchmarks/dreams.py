"""Print the journal of a few nights with a real model, and what each night cost. It is for reading.

Usage: script/with-model .venv/bin/python -m benchmarks.dreams

A generated home lives its days with no conversation, but for one thing that is said aloud each evening.
"""

import asyncio
import tempfile
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import aiohttp

from benchmarks.real_model import chosen_settings
from tomte.app import connect_models
from tomte.cli.simulate import living
from tomte.memory import Turn
from tomte.protocol import Change, Configure, ListPictures, ReadJournal
from tomte.replay.furnished import FurnishedHousehold
from tomte.replay.generated import ZONE, Happening
from tomte.settings import Settings
from tomte.storage.database import Database

FIRST_NOON = datetime(2027, 1, 11, 12, tzinfo=ZONE).timestamp()
SAID = (
    "We want to keep bees on the garage roof.",
    "Grandpa repairs old clocks in his shed.",
    "The cat loves sleeping in the laundry basket.",
)


class SilentHousehold(FurnishedHousehold):
    """Only its sensors speak."""

    def day(self, number: int, today: date) -> list[Happening]:
        return [happening for happening in super().day(number, today) if isinstance(happening, Change)]


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder) / "tomte.db")) as database:
        async with aiohttp.ClientSession() as session:
            models = connect_models(chosen_settings(), session).chat
            async with living(database, Settings(), models, SilentHousehold(1), FIRST_NOON) as home:
                await home.daemon.answer(Configure(proactive=False), home)
                for number, text in enumerate(SAID):
                    began = time.monotonic()
                    await home.memory.add_turn(
                        Turn(conversation=text, speaker="", time=home.clock.now, text=text)
                    )
                    await home.live_day(number)
                    (entry,) = (await home.daemon.answer(ReadJournal(limit=1), home))["entries"]
                    (picture,) = (await home.daemon.answer(ListPictures(limit=1), home))["pictures"]
                    thoughts = home.memory.reader.notes(None, {"interest": 1, "hypothesis": 1, "self": 1})
                    print(entry["text"], *(f"{note.kind}: {note.text}" for note in thoughts), sep="\n\n")
                    print(f"\npicture: {picture['title']} ({time.monotonic() - began:.0f} s)\n")


if __name__ == "__main__":
    asyncio.run(main())
