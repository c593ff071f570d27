"""A model on trial: asked as the daemon asks it, and timed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tomte.llm.chat import ChatModels
from tomte.llm.deadlines import BACKGROUND
from tomte.llm.faults import MalformedCallError, RefusedError
from tomte.llm.models import Line
from tomte.llm.server import Served, Server

TIMED_TOKENS = 48


@dataclass(frozen=True)
class Timing:
    """Of one answer."""

    first_token_seconds: float
    tokens_per_second: float | None


class OnTrial(ChatModels):
    """One model, which is not kept loaded for days afterwards. Its prompts must hold nothing private."""

    def __init__(self, server: Server, model: str, context_tokens: int) -> None:
        super().__init__({"fast": Served(server, model)}, context_tokens, audience=None, keep_loaded=False)

    async def load(self) -> None:
        await self._model("fast").server.load(self._call("fast", (), 1, BACKGROUND))

    async def timed(self, prompt: Sequence[Line], tools: Sequence[dict[str, Any]]) -> Timing:
        """A model that takes no tools is timed without them."""
        call = self._call("fast", prompt, TIMED_TOKENS, BACKGROUND, tools=tools)
        try:
            _, answer = await self._model("fast").server.whole(call)
        except (RefusedError, MalformedCallError):
            if not tools:
                raise
            return await self.timed(prompt, ())
        return Timing(answer.first_token_seconds, answer.tokens_per_second)
