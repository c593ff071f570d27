"""The daemon's CPU time for one change of state that nobody watches, with no watch and with 1,000 waiting.

Each change is followed by a tick, on a virtual clock. The home has the same 1,000 gauges both times.
Run: .venv/bin/python -m benchmarks.watches
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from tests.support.family import family
from tests.support.promising import table
from tomte.mind.moment import Moment
from tomte.promises import Promise, Target, Watch, make
from tomte.protocol import EntityInfo

WATCHES = 1000
CHANGES = 600
UNWATCHED = "sensor.unwatched"
GAUGES = [f"sensor.gauge_{number}" for number in range(WATCHES)]


async def measure(home: Any) -> list[float]:
    spent = []
    for number in range(CHANGES):
        start = time.process_time()
        await home.set(UNWATCHED, str(number))
        spent.append(time.process_time() - start)
    return spent


async def main() -> None:
    more = {EntityInfo(entity_id, entity_id): "0" for entity_id in (UNWATCHED, *GAUGES)}
    with tempfile.TemporaryDirectory() as folder:
        async with family(Path(folder), more=more) as home:

            def watch_all(m: Moment) -> None:
                for entity_id in GAUGES:
                    watch = Watch((Target(entity_id, entity_id),), "above", 10)
                    promise = Promise(
                        kind="watch", text="if it rises", owner="anna", people=("anna",), watch=watch
                    )
                    make(m, table(home), promise, [])

            for watches in (0, WATCHES):
                if watches:
                    await home.daemon.act(watch_all)
                await home.tick()
                spent = await measure(home)
                median, mean = statistics.median(spent) * 1e6, statistics.mean(spent) * 1e6
                print(f"{watches:>5} watches: median {median:.0f} µs, mean {mean:.0f} µs")


if __name__ == "__main__":
    asyncio.run(main())
