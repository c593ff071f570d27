"""Measure which facts a model draws from talk, and which it takes for replaced, beside having no model.

Usage: script/with-model .venv/bin/python -m benchmarks.learning [--part tuning] [--only changes]

Each case has an empty memory of its own, and goes through the memory's real background job. The cases
run side by side, so that like questions follow each other and the server's cache holds their prefix.
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiohttp

from benchmarks.learning_cases import CHANGES, SENTENCES
from benchmarks.real_model import chosen_settings
from tomte.app import Services, connect_models
from tomte.home.times import DAY, HOUR
from tomte.memory import MemoryService, Node, Turn, find_statements
from tomte.memory.facts.filing import file_turn
from tomte.memory.wiring import build_memory
from tomte.storage.database import Database

NOW = 1_800_000_000.0


@asynccontextmanager
async def empty_memory(models: Services) -> AsyncIterator[MemoryService]:
    async def rested() -> bool:
        return True

    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder) / "tomte.db")) as database:
        memory = build_memory(database, models.settings, models.chat, lambda: NOW, rested, models.embedder)
        try:
            yield memory
        finally:
            await memory.close()


async def say(memory: MemoryService, text: str) -> Turn:
    turn = Turn(conversation="talk", speaker="anna", time=NOW - HOUR, text=text)
    await memory.add_turn(turn)
    await memory.settle()
    return turn


async def kept_of(text: str, models: Services) -> list[Node]:
    async with empty_memory(models) as memory:
        return memory.reader.filed([(await say(memory, text)).id])


async def ends(old: str, new: str, models: Services) -> bool:
    """Whether the old fact is marked as outdated when it is recalled."""
    async with empty_memory(models) as memory:
        saved = Turn(conversation="old", speaker="anna", time=NOW - 7 * DAY, text=old, origin="saved")
        await memory.add([saved])
        await file_turn(memory, saved)
        await memory.write(lambda tx: tx.finish_learning([saved.id]))
        await say(memory, new)
        return any(hit.outdated for hit in await find_statements(memory, old, "anna") if hit.turn == saved)


async def extraction(part: str, models: Services) -> str:
    facts, trifles = list[bool](), list[bool]()
    results = await asyncio.gather(*(kept_of(text, models) for text, _ in SENTENCES[part]))
    for (text, word), kept in zip(SENTENCES[part], results, strict=True):
        found = any(word in node.summary for node in kept) if word else bool(kept)
        (facts if word else trifles).append(found)
        if models.chat:
            print(f"  {'ok' if found == bool(word) else 'WRONG':5} {text} {[(n.kind, n.name) for n in kept]}")
    return f"kept {sum(facts)} of {len(facts)} facts, and {sum(trifles)} of {len(trifles)} trifles"


async def changes(part: str, models: Services) -> str:
    real, seeming = list[bool](), list[bool]()
    results = await asyncio.gather(*(ends(old, new, models) for old, new, _ in CHANGES[part]))
    for (old, new, wanted), ended in zip(CHANGES[part], results, strict=True):
        (real if wanted else seeming).append(ended)
        if ended != wanted:
            print(f"  {'missed' if wanted else 'WRONG':6} {old} → {new}")
    return f"ended {sum(real)} of {len(real)} outdated facts, and {sum(seeming)} of {len(seeming)} that hold"


async def main() -> None:
    measures = {"extraction": extraction, "changes": changes}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=[*SENTENCES], default="held-out")
    parser.add_argument("--only", choices=[*measures])
    options = parser.parse_args()
    async with aiohttp.ClientSession() as session:
        chosen = connect_models(chosen_settings(), session)
        for name in [options.only] if options.only else measures:
            for models in (Services(), chosen):
                began = time.monotonic()
                result = await measures[name](options.part, models)
                model = models.chat.name("smart") if models.chat else "no model"
                print(f"{name}, {model}: {result} ({time.monotonic() - began:.0f} s)")


if __name__ == "__main__":
    asyncio.run(main())
