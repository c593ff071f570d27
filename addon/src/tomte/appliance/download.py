"""Download a model through Ollama."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import Any, cast

from tomte.llm.models import ModelError
from tomte.llm.ollama.client import managing
from tomte.llm.ollama.server import OllamaServer

# Ollama saves how far it has come only when a request ends, so a power cut would lose the whole of one.
STRETCH_SECONDS = 120.0
PAUSE_SECONDS = 1.0
SILENCE_SECONDS = 1800  # it says nothing while it checks a large file on a slow disk
SAVING_BYTES = 50 * 2**20  # a smaller rest is not worth a new request

Progress = Callable[[int, int], Awaitable[None]]


async def download(ollama: OllamaServer, model: str, on_progress: Progress) -> None:
    """`on_progress` gets the bytes so far and in all, as soon as they are known. It may raise to stop."""
    layers: dict[str, tuple[int, int]] = {}
    while not await _stretch(ollama, model, layers, on_progress):  # noqa: ASYNC110
        await asyncio.sleep(PAUSE_SECONDS)


async def _stretch(
    ollama: OllamaServer, model: str, layers: dict[str, tuple[int, int]], on_progress: Progress
) -> bool:
    loop = asyncio.get_running_loop()
    async with (
        managing(ollama.url, STRETCH_SECONDS + SILENCE_SECONDS) as client,
        aclosing(cast("AsyncGenerator[Any]", await client.pull(model, stream=True))) as stream,
    ):
        until = loop.time() + STRETCH_SECONDS
        async for news in stream:
            if news.status == "success":
                return True
            if news.total:
                layers[news.digest] = news.completed or 0, news.total
                done, size = (sum(part) for part in zip(*layers.values(), strict=True))
                await on_progress(done, size)
                if loop.time() > until and size - done > SAVING_BYTES:
                    return False
    raise ModelError("ollama_stopped")
