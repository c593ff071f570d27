"""The idle daemon's share of a core and its memory, connected to a real Home Assistant with models set.

The peer is that Home Assistant. Measuring starts once Tomte has introduced itself, so it has used its model.
Run: .venv/bin/python -m benchmarks.idle [SECONDS]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

import psutil

from script.devkit.house import running_house
from script.devkit.ollama import running_ollama

SETTLE_S = 240
DEFAULT_S = 300


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


async def main(seconds: float) -> None:
    with tempfile.TemporaryDirectory() as folder, running_ollama() as ollama:
        async with running_house(Path(folder), settings=ollama.settings) as house:
            await house.connect_tomte()
            await house.set_quiet_mode("off")
            await asyncio.sleep(SETTLE_S)
            processes = {s.name: psutil.Process(s.pid) for s in (house.daemon, house.home_assistant)}
            before = {name: cpu_seconds(process) for name, process in processes.items()}
            calls_before = ollama.model_calls
            await asyncio.sleep(seconds)
            if not await house.tomte_is_available():
                sys.exit("The daemon lost its connection, so there is no result.")
            for name, process in processes.items():
                share = (cpu_seconds(process) - before[name]) / seconds
                print(f"{name:<16}{share:>7.2%} of a core{process.memory_info().rss / 1e6:>7.0f} MB")
            print(f"Model calls: {calls_before} before measuring, {ollama.model_calls - calls_before} during")


if __name__ == "__main__":
    asyncio.run(main(float(sys.argv[1]) if sys.argv[1:] else DEFAULT_S))
