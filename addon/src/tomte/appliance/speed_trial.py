"""Time how fast a model reads and writes, by Ollama's own clock, which leaves out the wait in its queue."""

import secrets
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

import aiohttp

from tomte.appliance.speed import Speed
from tomte.llm.ollama.server import OllamaServer

TRIAL_SECONDS = 900  # even the slowest host must come to a figure
WRITTEN_TOKENS = 24
NANOSECONDS = 10**9
STORY = "The snow lay deep on the farm, and the cows stood warm in the barn while the family slept. " * 7
TASK = "Go on with this story, at length."


@dataclass(frozen=True)
class SpeedTrial:
    """One chat model on one server. Any other context than the daemon's would load the model again."""

    probe: OllamaServer
    model: str
    context_tokens: int

    async def warm_up(self) -> None:
        """The first word also reads the weights from the disk, so it is not timed."""
        async with self._asking(1, user="Hello") as response:
            await response.read()

    async def run(self) -> Speed | None:
        """None if the server tells no times. The prompt starts with something that no cache holds."""
        async with self._asking(
            WRITTEN_TOKENS, system=f"{secrets.token_hex(4)} {STORY}", user=TASK
        ) as response:
            told = await response.json()
            parts = [
                (told.get(f"{part}_count", 0), told.get(f"{part}_duration", 0))
                for part in ("prompt_eval", "eval")
            ]
            if not all(tokens > 0 and duration > 0 for tokens, duration in parts):
                return None
            return Speed(*(tokens * NANOSECONDS / duration for tokens, duration in parts))

    def _asking(self, max_tokens: int, **lines: str) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        body = {
            "model": self.model,
            "messages": [{"role": role, "content": content} for role, content in lines.items()],
            "stream": False,
            "think": False,
            "options": {"num_ctx": self.context_tokens, "num_predict": max_tokens},
        }
        return self.probe.asking("chat", body, TRIAL_SECONDS)
