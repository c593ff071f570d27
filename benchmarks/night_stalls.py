"""The longest stall of the event loop and of the writer's thread, in a night over a large memory.

Usage: python -m benchmarks.night_stalls [--nodes N]

Every node is new and cold, so the night reviews them, fades them all, and is then undone.
"""

import argparse
import asyncio
import json
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.memory_speed import START as LONG_AGO
from benchmarks.memory_speed import TICK_SECONDS, sentences, watching_the_loop
from benchmarks.year import START
from tests.support.dreamer import StandIn
from tomte.cli.simulate import simulated
from tomte.home.times import HOUR
from tomte.memory.schema import Item, Node, Turn
from tomte.memory.store.store import MemoryStore
from tomte.protocol import Dream, UndoNight
from tomte.settings import Settings
from tomte.storage.database import Database


class TimedDatabase(Database):
    """Notes the processor time of each turn at the writer's thread, which other programs sway less."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.held_ms: list[float] = []

    async def call(self, work: Callable[[], Any]) -> Any:
        def timed() -> Any:
            began = time.thread_time()
            try:
                return work()
            finally:
                self.held_ms.append((time.thread_time() - began) * 1000)

        return await super().call(timed)


async def loop_work(busy_ms: list[float]) -> None:
    """The loop's own processor time between two ticks."""
    while True:
        began = time.thread_time()
        await asyncio.sleep(TICK_SECONDS)
        busy_ms.append((time.thread_time() - began) * 1000)


def memory_of(number: int, text: str) -> list[Item]:
    turn = Turn(conversation=f"c{number // 20}", speaker="clara", time=LONG_AGO, text=text)
    words: dict[str, Any] = {"name": text[:13], "summary": text, "quote": text, "speaker": "clara"}
    return [
        turn,
        Node(kind="topic", sources=(turn.id,), said=LONG_AGO, since=LONG_AGO, heated=LONG_AGO, **words),
    ]


async def measure(database: TimedDatabase, nodes: int) -> None:
    async def report(name: str, work: Awaitable[object]) -> None:
        stalls, busy, began = [0.0], [0.0], time.perf_counter()
        database.held_ms.clear()
        watching = asyncio.create_task(loop_work(busy))
        async with watching_the_loop(stalls):
            await work
        watching.cancel()
        found = {
            "loop_ms": max(stalls),
            "loop_cpu_ms": max(busy),
            "writer_cpu_ms": max(database.held_ms),
            "seconds": time.perf_counter() - began,
        }
        print(name, json.dumps({key: round(value, 1) for key, value in found.items()}), flush=True)

    database.connection.execute("PRAGMA synchronous = OFF")
    items = (item for number, text in enumerate(sentences(nodes, 12, 1)) for item in memory_of(number, text))
    while batch := list(islice(items, 2000)):
        await MemoryStore(database).add(batch, extracted={item.id for item in batch})
    async with simulated(database, Settings(tool_calling="always"), StandIn(), 1, START + 11 * HOUR) as home:
        await report("dream", home.daemon.answer(Dream(), home))
        await report("forgetting", home.run_until(START + 12 * HOUR))
        await report("undo", home.daemon.answer(UndoNight(admin=True), home))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=50_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(TimedDatabase(Path(folder) / "tomte.db")) as database,
    ):
        asyncio.run(measure(database, parser.parse_args().nodes))


if __name__ == "__main__":
    main()
