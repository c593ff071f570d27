"""Time how fast a model reads and writes, by Ollama's own clock, which leaves out the wait in its queue."""

import secrets
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

import aiohttp

from tomte.appliance.speed import Speed
from tomte.llm.ollama.server import NANOSECOND, OllamaServer

TRIAL_SECONDS = 900  # even the slowest host must come to a figure
WRITTEN_TOKENS = 24
STORY = "The snow lay deep on the farm, and the cows stood warm in the barn while the family slept. " * 7
TASK = "Go on with this story, at length."


@dataclass(frozen=True)
class SpeedTrial:
    """One chat model on one server. Any other context than the daemon's would load the model again."""

    ollama: OllamaServer
    model: str
    context_tokens: int

    async def warm_up(self) -> None:
        """The first word also reads the weights from the disk, so it is not timed."""
        async with self._asking(1, user="Hello") as response:
            await response.read()

    async def run(self) -> Speed | None:
        """None if the server tells no times. The prompt starts with something that no cache holds."""
        story = f"{secrets.token_hex(4)} {STORY}"
        async with self._asking(WRITTEN_TOKENS, system=story, user=TASK) as response:
            told = await response.json()
            reading, writing = _per_second(told, "prompt_eval"), _per_second(told, "eval")
        return Speed(reading, writing) if reading and writing else None

    def _asking(self, max_tokens: int, **lines: str) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        body = {
            "model": self.model,
            "messages": [{"role": role, "content": content} for role, content in lines.items()],
            "stream": False,
            "think": False,
            "options": {"num_ctx": self.context_tokens, "num_predict": max_tokens},
        }
        return self.ollama.asking("chat", body, TRIAL_SECONDS)


def _per_second(told: dict[str, Any], part: str) -> float | None:
    tokens, seconds = told.get(f"{part}_count", 0), told.get(f"{part}_duration", 0) * NANOSECOND
    return float(tokens / seconds) if tokens > 0 and seconds > 0 else None
