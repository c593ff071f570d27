"""How fast search is: at 100,000 turns, and beside mem0 at 5,000.

Usage: python -m benchmarks.memory_speed

The turns are generated, with words as unevenly common as real ones. Vectors are random, so no
embedding model is timed. mem0 is installed in a scratch environment, which needs the network.
"""

import asyncio
import json
import multiprocessing
import os
import subprocess
import tempfile
import time
import zlib
from collections.abc import AsyncIterator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from script.devkit.paths import BOOTSTRAP, DAEMON_ENV
from tomte.memory.export.jsonl import record_of
from tomte.memory.graph.sqlite import SqliteGraph
from tomte.memory.schema import Item, Link, Node, Turn
from tomte.memory.service import MemoryService
from tomte.memory.store.store import MemoryStore
from tomte.storage.database import Database

PEER = "mem0ai==2.2.1"
LARGE_TURNS, LARGE_NODES, SMALL_TURNS, QUERIES = 100_000, 20_000, 5000, 200
DIMENSIONS = 768  # as embeddinggemma has
VOCABULARY = 30_000
SYLLABLES = [a + b for a in "bdfgklmnprstvz" for b in "aeiou"]
START = 1.7e9
TICK_SECONDS = 0.005


class RandomEmbedder:
    """The same random vector for the same text."""

    name = "random"

    async def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]]:
        draws = (np.random.default_rng(zlib.crc32(text.encode())) for text in texts)
        return [draw.standard_normal(DIMENSIONS, np.float32).tolist() for draw in draws]


def sentences(count: int, length: int, seed: int) -> list[str]:
    """Words are drawn by Zipf's law, so some queries have words that most turns have too."""
    words = ["".join(parts) for parts in np.random.default_rng(0).choice(SYLLABLES, (VOCABULARY, 3))]
    chance = 1 / np.arange(1, VOCABULARY + 1)
    drawn = np.random.default_rng(seed).choice(VOCABULARY, (count, length), p=chance / chance.sum())
    return [" ".join(words[word] for word in row) for row in drawn]


def generated(turns: int, nodes: int) -> Iterator[Item]:
    texts = sentences(turns, 16, 1)
    for n, text in enumerate(texts):
        said = f"I think that the {text}{' last week' * (n % 8 == 0)}{'.?'[n % 4 == 0]}"
        yield Turn(
            id=f"t{n}",
            conversation=f"c{n // 20}",
            speaker=("Anna", "Ben")[n % 2],
            time=START + n * 600,
            text=said,
        )
    for n in range(nodes):
        text, source = texts[n * 5], (f"t{n * 5}",)
        words: dict[str, Any] = {"name": text[:13], "summary": text, "quote": text, "speaker": "Anna"}
        yield Node(id=f"n{n}", kind="topic", sources=source, said=START, since=START, heated=START, **words)
        yield Link(id=f"l{n}", start=f"n{n}", relation="because", end=f"n{n // 3}", sources=source)


def queries() -> list[str]:
    return [f"When did Anna {text}?" for text in sentences(QUERIES, 5, 2)]


@asynccontextmanager
async def opened(folder: Path) -> AsyncIterator[MemoryService]:
    async def never() -> bool:
        return False

    with closing(Database(folder / "tomte.db")) as database:
        stores = MemoryStore(database), SqliteGraph(database)
        memory = MemoryService(*stores, embedder=RandomEmbedder(), now=time.time, may_think=never)
        yield memory
        await memory.close()


@asynccontextmanager
async def watching_the_loop(stalls: list[float]) -> AsyncIterator[None]:
    async def tick() -> None:
        while True:
            before = time.perf_counter()
            await asyncio.sleep(TICK_SECONDS)
            stalls.append((time.perf_counter() - before - TICK_SECONDS) * 1000)

    task = asyncio.create_task(tick())
    yield
    task.cancel()


async def fill(folder: Path, turns: int, nodes: int) -> None:
    content = "".join(json.dumps(record_of(item)) + "\n" for item in generated(turns, nodes)).encode()
    (folder / "turns.jsonl").write_bytes(content)
    async with opened(folder) as memory:
        await memory.import_file(content, "generated")
        await memory.settle()


async def measure(folder: Path) -> dict[str, float]:
    asked, times, work, stalls, peak = queries(), [], [], list[float](), 0
    async with opened(folder) as memory:
        async with watching_the_loop(stalls):
            started = time.perf_counter()
            await memory.settle()
            await memory.search(asked[-1], None, 10)
            first = time.perf_counter() - started
        for query in asked:
            started, worked = time.perf_counter(), time.process_time()
            hits = await memory.search(query, None, 10)
            times.append((time.perf_counter() - started) * 1000)
            work.append((time.process_time() - worked) * 1000)
            peak = max(peak, psutil.Process().memory_info().rss)
            assert len(hits) == 10
    return percentiles(times) | {
        "p95_cpu_ms": percentiles(work)["p95_ms"],  # which other programs on the machine sway less
        "first_search_s": first,
        "longest_stall_ms": max(stalls),
        "mb": peak / 1e6,
    }


def percentiles(times: Sequence[float]) -> dict[str, float]:
    return {f"p{rank}_ms": float(np.percentile(times, rank)) for rank in (50, 95)}


def measured(folder: Path) -> dict[str, float]:
    return asyncio.run(measure(folder))


def in_a_fresh_process(folder: Path) -> dict[str, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measured, folder).result()


def peer(folder: Path) -> dict[str, float]:
    uv, python = BOOTSTRAP / "bin/uv", folder / "env/bin/python"
    subprocess.run([uv, "venv", "--quiet", "--python", DAEMON_ENV / "bin/python", folder / "env"], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, PEER], check=True)
    (folder / "queries.jsonl").write_text("".join(json.dumps({"query": text}) + "\n" for text in queries()))
    texts = [turn.text for turn in generated(SMALL_TURNS, 0) if isinstance(turn, Turn)]
    np.save(folder / "vectors.npy", asyncio.run(RandomEmbedder().embed([*texts, *queries()])))
    done = subprocess.run(
        [python, "-P", Path(__file__).with_name("memory_peer.py"), folder],
        env=os.environ | {"MEM0_TELEMETRY": "False", "MEM0_DIR": str(folder / "mem0")},
        stdout=subprocess.PIPE,
        check=True,
    )
    return percentiles(json.loads(done.stdout))


def show(title: str, figures: dict[str, float]) -> None:
    print(f"{title}: " + ", ".join(f"{name} {value:.1f}" for name, value in figures.items()), flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        large, small = Path(scratch, "large"), Path(scratch, "small")
        large.mkdir()
        small.mkdir()
        asyncio.run(fill(large, LARGE_TURNS, LARGE_NODES))
        show(f"Tomte, {LARGE_TURNS:,} turns and {LARGE_NODES:,} nodes", in_a_fresh_process(large))
        asyncio.run(fill(small, SMALL_TURNS, 0))
        theirs, ours = peer(small), in_a_fresh_process(small)
        show(f"Tomte, {SMALL_TURNS:,} turns", ours)
        show(f"{PEER}, {SMALL_TURNS:,} turns", theirs)
        show("Times faster", {name.removesuffix("_ms"): theirs[name] / ours[name] for name in theirs})


if __name__ == "__main__":
    main()
