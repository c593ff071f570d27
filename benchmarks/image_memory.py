r"""The memory of each configuration of the add-on's image, at rest, with 5,000 turns and 2,000 nodes.

It is the proportional set size, so a shared page counts once. The models are the tiny test ones.
Run as root, after script/test-image:

    unshare --net .venv/bin/python -m script.devkit.isolated --inside \
        .venv/bin/python -m benchmarks.image_memory
"""

import asyncio
import json
import tempfile
from pathlib import Path
from typing import Any

from script.devkit.image.container import Container, created_container
from script.devkit.image.registry import running_registry
from script.devkit.image.supervisor import running_supervisor
from tomte.appliance.fitting import EMBED, FAST
from tomte.appliance.layout import Layout
from tomte.memory.export.jsonl import record_of
from tomte.memory.schema import Node, Turn

TURNS, NODES = 5000, 2000
SETTLE_S = 30
CONFIGURATIONS: dict[str, dict[str, Any]] = {
    "SQLite, no Ollama": {"store": "sqlite", "propose_models": False},
    "Neo4j, no Ollama": {"propose_models": False},
    "Neo4j, Ollama with no model": {},
    "Neo4j, Ollama with two tiny models": {"fast_model": FAST, "embed_model": EMBED},
    "SQLite, Ollama with two tiny models": {"store": "sqlite", "fast_model": FAST, "embed_model": EMBED},
}


def generated_memory() -> str:
    """An export, so that no model is asked to learn from it."""
    time = 1_800_000_000.0
    turns = [
        Turn(
            id=f"t{n}",
            conversation=f"c{n // 10}",
            speaker="anna",
            time=time,
            text=f"Box {n} is on shelf {n % 97}",
        )
        for n in range(TURNS)
    ]
    nodes = [
        Node(
            id=f"n{n}",
            kind="topic",
            name=f"box {n}",
            summary=turn.text,
            quote=turn.text,
            sources=(turn.id,),
            speaker="anna",
            said=time,
            since=time,
            heated=time,
        )
        for n, turn in enumerate(turns[:NODES])
    ]
    items: list[Turn | Node] = [*turns, *nodes]
    return "".join(
        json.dumps(record) + "\n"
        for record in ({"type": "tomte_memory", "version": 1}, *map(record_of, items))
    )


def megabytes(container: Container) -> list[float]:
    users = Layout()
    groups = [container.of_user(user) for user in (users.daemon_user, users.neo4j_user, users.ollama_user)]
    return [
        sum(each.memory_full_info().pss for each in group) / 1e6 for group in (*groups, container.processes)
    ]


async def main() -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        created_container(Path(scratch, "data"), Path(scratch, "log")) as container,
    ):
        async with running_registry(container, Path(scratch)), running_supervisor(container) as supervisor:
            (container.root / "tmp/memory.jsonl").write_text(generated_memory())
            await supervisor.start(store="sqlite", propose_models=False)
            await container.execute("tomte", "memory", "import", "/tmp/memory.jsonl")
            print(f"{'MB':<38}{'Daemon':>8}{'Neo4j':>8}{'Ollama':>8}{'All':>8}")
            for name, options in CONFIGURATIONS.items():
                await supervisor.restart(**options)
                if "fast_model" in options:
                    await container.until(
                        lambda: asyncio.to_thread(lambda: "tokens a second" in container.log.read_text())
                    )
                await container.execute("tomte", "memory", "search", "Which shelf is box 7 on?")
                await asyncio.sleep(SETTLE_S)
                print(f"{name:<38}" + "".join(f"{size:>8.0f}" for size in megabytes(container)), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
