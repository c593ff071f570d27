"""What a large memory costs: a start and a first search, the idle daemon, and an import's peak.

Usage: python -m benchmarks.memory_scale [MEGABYTES_TO_IMPORT ...]

The turns are generated. Seconds are processor time, which other programs on the machine sway less.
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from statistics import median

import psutil

from benchmarks.growth import ask, peak_megabytes, settle
from benchmarks.idle import cpu_seconds
from benchmarks.memory_speed import START, generated, queries, sentences, show
from tests.support.wire import ENVIRONMENT, TOMTE, connected, serving
from tomte import protocol
from tomte.memory.export.jsonl import record_of

SIZES = (500, 50_000)
ROUNDS = 3
SEARCHES = 30
IMPORTED_WORDS = 250  # of each turn: about 1.9 kB a line
DEFAULT_MEGABYTES = 500


def command(*arguments: str | Path) -> tuple[float, float]:
    """The seconds and peak megabytes of `tomte memory`."""
    with subprocess.Popen(
        [TOMTE, "memory", *arguments], env=ENVIRONMENT, stdout=subprocess.DEVNULL
    ) as process:
        peak = 0.0
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            # The system's own figure would count the memory of this process, from which that one was forked.
            with suppress(IndexError):
                peak = peak_megabytes(process.pid)
            time.sleep(0.05)
    if ended[1]:
        sys.exit(f"tomte memory {arguments[0]} failed")
    return ended[2].ru_utime + ended[2].ru_stime, peak


async def daemon(folder: Path, forgotten: str) -> dict[str, float]:
    started = time.perf_counter()
    with serving(folder) as process:
        running = psutil.Process(process.pid)
        async with connected(folder) as client:
            await client.send(protocol.Snapshot(household=protocol.Household(), entities=(), states=()))
            await client.next(protocol.Status)
            await ask(client, protocol.Recall(query=queries_asked()[0]))
            found = {
                "start_and_search_s": cpu_seconds(running),
                "by_the_clock_s": time.perf_counter() - started,
            }
            before = await settle(running)
            for query in queries_asked():
                await ask(client, protocol.Recall(query=query))
            found["warm_search_ms"] = ((searched := cpu_seconds(running)) - before) / SEARCHES * 1000
            await ask(client, protocol.Forget(memory_id=forgotten))
            await ask(client, protocol.Recall(query=queries_asked()[0]))
            found["forget_and_search_s"] = await settle(running) - searched
            return found | {"idle_mb": running.memory_info().rss / 1e6}


@cache
def queries_asked() -> list[str]:
    return queries()[:SEARCHES]


def starts(scratch: Path, turns: int) -> dict[str, float]:
    file, folder = scratch / f"{turns}.jsonl", scratch / str(turns)
    file.write_text("".join(json.dumps(record_of(item)) + "\n" for item in generated(turns, 0)))
    _, peak = command("import", file, "--data", folder)
    rounds = [
        {"command_s": command("search", queries_asked()[0], "--data", folder)[0]}
        | asyncio.run(daemon(folder, f"t{number}"))
        for number in range(ROUNDS)
    ]
    return {name: median(found[name] for found in rounds) for name in rounds[0]} | {"import_mb": peak}


def imported(megabytes: int) -> dict[str, float]:
    texts = sentences(2000, IMPORTED_WORDS, 3)
    with tempfile.TemporaryDirectory() as scratch:
        with (file := Path(scratch, "turns.jsonl")).open("w") as written:
            for n in count():
                turn = {"id": n, "conversation": n // 20, "speaker": "anna", "time": START + n}
                written.write(json.dumps(turn | {"text": texts[n % len(texts)]}) + "\n")
                if n % 100 == 0 and written.tell() >= megabytes * 10**6:
                    break
        seconds, peak = command("import", file, "--data", Path(scratch, "data"))
    return {"turns": n + 1, "seconds": seconds, "peak_mb": peak}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (starts(Path(scratch), turns) for turns in SIZES)
    print(f"{'':<24}{SIZES[0]:>9,}{SIZES[1]:>9,}{'ratio':>7}")
    for name, figure in small.items():
        print(f"{name:<24}{figure:>9.2f}{large[name]:>9.2f}{large[name] / figure:>7.2f}", flush=True)
    for megabytes in [int(given) for given in sys.argv[1:]] or [DEFAULT_MEGABYTES]:
        show(f"Importing {megabytes} MB", imported(megabytes))


if __name__ == "__main__":
    main()
