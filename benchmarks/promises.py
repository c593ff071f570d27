"""What making 100 and 1,000 waiting promises costs. Ten times as many may cost twelve times as much.

The whole daemon runs on a virtual clock, which ticks once after each request.
Run: .venv/bin/python -m benchmarks.promises [WAY...]
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import psutil

from tests.support.house import ANNA
from tests.support.household import household
from tomte import protocol

COUNTS = (100, 1000)
MAX_GROWTH = 12
ROUNDS = 3  # of which the quickest counts, since other programs only ever add time
DAY = 86400

Way = Callable[[Any, int], Awaitable[None]]


async def by_conversation(home: Any, number: int) -> None:
    answer = await home.talk(f"Remind me in {2000 + number} minutes to fetch parcel{number}x")
    if not answer.startswith("I'll remind"):
        raise RuntimeError(answer)


async def by_action(home: Any, number: int) -> None:
    at = home.clock.now + DAY + 60 * number
    await home.ask(protocol.CreatePromise(text=f"Fetch parcel {number}", at=at, repeat="FREQ=WEEKLY"))


async def by_notify(home: Any, number: int) -> None:
    at = home.clock.now + DAY + 60 * number
    await home.ask(protocol.Notify(key=f"key {number}", text=f"Parcel {number}", people=(ANNA.id,), at=at))


WAYS: dict[str, Way] = {"conversation": by_conversation, "create_promise": by_action, "notify": by_notify}


async def cost(way: Way, count: int) -> tuple[float, int]:
    """CPU seconds, and bytes written."""
    with tempfile.TemporaryDirectory() as folder:
        async with household(Path(folder), models=()) as home:
            cpu, written = time.process_time(), psutil.Process().io_counters().write_chars
            for number in range(count):
                await way(home, number)
                home.clock.now += 1
                await home.daemon.tick()
                await home.daemon.settle()
            return time.process_time() - cpu, psutil.Process().io_counters().write_chars - written


async def main(*names: str) -> int:
    worst = 0.0
    print(f"{'':<16}{'count':>6}{'CPU, s':>9}{'written, MB':>13}")
    for name in names or WAYS:
        few, many = [min([await cost(WAYS[name], count) for _ in range(ROUNDS)]) for count in COUNTS]
        for count, (cpu, written) in zip(COUNTS, (few, many), strict=True):
            print(f"{name:<16}{count:>6}{cpu:>9.2f}{written / 1e6:>13.1f}")
        growth = many[0] / few[0], many[1] / few[1]
        print(f"{name:<16}{'growth':>6}{growth[0]:>9.1f}{growth[1]:>13.1f}", flush=True)
        worst = max(worst, *growth)
    return int(worst > MAX_GROWTH)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])))
