"""What `tomte serve` costs with the usual history and memory, and with ten times both.

Each folder starts in the oldest released format, so the first start also backs it up and migrates it.
Run: .venv/bin/python -m benchmarks.growth
"""

import asyncio
import random
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

import psutil

from benchmarks.idle import cpu_seconds
from benchmarks.memory_speed import generated, queries
from tests.support.wire import connected, serving
from tomte import protocol
from tomte.core.runtime import HISTORY_KEPT
from tomte.core.state_store import StateStore
from tomte.core.store import Batch
from tomte.home.times import DAY
from tomte.memory.store.store import MemoryStore
from tomte.storage import database

OLDEST_FORMAT = 3
CHANGES_A_DAY, TURNS, NODES, ROOMS = 2000, 10_000, 2000, 50
SEARCHES = 50
FACTORS = (1, 10)
SENSORS = tuple(protocol.EntityInfo(f"binary_sensor.m{n}", f"M{n}", "motion", f"R{n}") for n in range(ROOMS))


def history(factor: int) -> list[protocol.Change]:
    """Motion from 7 to 23 o'clock, each day."""
    dice, today = random.Random(0), time.time() // DAY * DAY
    moves = (
        (dice.choice(SENSORS).entity_id, today - day * DAY + dice.uniform(7, 23) * 3600)
        for day in range(1, int(HISTORY_KEPT // DAY))
        for _ in range(CHANGES_A_DAY * factor // 2)
    )
    return [protocol.Change(e, state, at + lag) for e, at in moves for state, lag in (("on", 0), ("off", 9))]


async def fill(folder: Path, factor: int) -> None:
    scripts = database.migrations()[:OLDEST_FORMAT]
    with patch.object(database, "migrations", lambda: scripts):
        opened = database.Database(folder / "tomte.db")
    with closing(opened):
        opened.connection.execute("PRAGMA synchronous = OFF")
        StateStore(opened).commit(Batch(history=history(factor)))
        items = generated(TURNS * factor, NODES * factor)
        while batch := list(islice(items, 2000)):
            await MemoryStore(opened).add(batch, extracted={item.id for item in batch})


async def ask(client: Any, request: protocol.Request) -> dict[str, Any]:
    result: protocol.Result = await client.ask(request)
    if result.error:
        raise RuntimeError(result.detail)
    return result.data


def steps(client: Any) -> dict[str, Callable[[], Awaitable[object]]]:
    async def learn() -> None:
        await client.send(protocol.Snapshot(household=protocol.Household(), entities=SENSORS, states=()))
        await client.next(protocol.Status)
        await ask(client, protocol.Recall(query="first"))

    async def search() -> None:
        for query in queries()[:SEARCHES]:
            await ask(client, protocol.Recall(query=query))

    return {
        "Learn the home, build the graph and the index": learn,
        f"{SEARCHES} searches": search,
        "The Memory card's view": lambda: ask(client, protocol.ViewMemory()),
        "A dream without a model": lambda: ask(client, protocol.Dream()),
        "Forget one memory": lambda: ask(client, protocol.Forget(memory_id="t7")),
    }


async def settle(process: psutil.Process) -> float:
    """Its processor time, once its background work is over."""
    while True:
        before = cpu_seconds(process)
        await asyncio.sleep(1)
        if (now := cpu_seconds(process)) - before < 0.03:
            return now


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


async def measure(factor: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        await fill(folder, factor)
        found = {"The file, MB": (folder / "tomte.db").stat().st_size / 1e6}
        with serving(folder) as process:
            daemon = psutil.Process(process.pid)
            found["Check, back up, migrate and start, s"] = spent = cpu_seconds(daemon)
            async with connected(folder) as client:
                for name, step in steps(client).items():
                    await step()
                    before, spent = spent, await settle(daemon)
                    found[f"{name}, s"] = spent - before
            return found | {"Peak memory, MB": peak_megabytes(process.pid)}


def main() -> None:
    usual, large = (asyncio.run(measure(factor)) for factor in FACTORS)
    print(f"{'Seconds are processor time':<52}{'usual':>9}{'tenfold':>9}{'ratio':>7}")
    for name, figure in usual.items():
        print(f"{name:<52}{figure:>9.2f}{large[name]:>9.2f}{large[name] / max(figure, 0.01):>7.1f}")


if __name__ == "__main__":
    main()
