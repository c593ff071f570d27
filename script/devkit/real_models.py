"""Run a command with the real small models: they are built once, and served by Ollama on loopback."""

import fcntl
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import ollama

from . import lora
from .ollama import REAL_CHAT_MODEL, REAL_EMBED_MODEL, REAL_VISION_MODEL, running_ollama
from .paths import DAEMON_ENV, REAL_MODELS, ROOT, TOOLCHAIN
from .setup import Step

CHOSEN = {
    "TOMTE_FAST_MODEL": REAL_CHAT_MODEL,
    "TOMTE_VISION_MODEL": REAL_VISION_MODEL,
    "TOMTE_EMBED_MODEL": REAL_EMBED_MODEL,
}
MODELS = Step(
    "the real small models, which takes some minutes",
    REAL_MODELS,
    [[DAEMON_ENV.relative_to(ROOT) / "bin/python", "-m", "script.devkit.convert_models"]],
    ("script/devkit/convert_models.py",),
)


def build() -> None:
    with (TOOLCHAIN / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if MODELS.is_stale:
            for step in (lora.TORCH, lora.CONVERTER, MODELS):
                step.run_if_stale()


@contextmanager
def serving(log: Path | None = None) -> Iterator[dict[str, str]]:
    """The variables that make a daemon use them."""
    with running_ollama(log, REAL_MODELS) as server:
        # Ollama counts the machine's cores. Given fewer, as by taskset, its threads wait on each other.
        allowed = os.sched_getaffinity(0)
        threads = {"num_thread": len(allowed) if len(allowed) != os.cpu_count() else 0}
        for name in (REAL_CHAT_MODEL, REAL_VISION_MODEL):
            ollama.Client(server.url, trust_env=False).create(name, from_=name, parameters=threads)
        yield {"TOMTE_OLLAMA_URL": server.url, **CHOSEN}


def main(command: list[str]) -> int:
    if not command:
        print("usage: script/with-model COMMAND...", file=sys.stderr)
        return 2
    build()
    with serving() as settings:
        try:
            child = subprocess.Popen(command, env=os.environ | settings)
        except OSError as error:
            print(f"script/with-model: cannot run {command[0]}: {error.strerror}", file=sys.stderr)
            return 2
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda number, _: child.send_signal(number))
        status = child.wait()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
