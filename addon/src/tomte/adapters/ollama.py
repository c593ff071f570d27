"""Chat models on an Ollama server."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from typing import Any

import aiohttp

from tomte.cognition.models import CutOffError, Line, ModelError, ModelRole

CONTEXT_TOKENS = 8192  # the same in every call: any change reloads the model
KEEP_LOADED = "24h"
CONNECT_SECONDS = 5
ANSWER_SECONDS = 25
BACKGROUND_SECONDS = 600
MOST_ANSWER_BYTES = 2**20


class Ollama:
    """One call at a time, since the server keeps no order. A background call gives way to any other.

    The body is posted whole, as the client library cannot send `truncate`. Without it, a prompt that is too
    long silently loses its instructions.
    """

    def __init__(self, session: aiohttp.ClientSession, url: str, models: Mapping[ModelRole, str]) -> None:
        self._session = session
        self._url = url.rstrip("/")
        self._models = models
        self._turn = asyncio.Lock()
        self._background: asyncio.Task[str] | None = None
        self._foreground_calls = 0

    @property
    def roles(self) -> Sequence[ModelRole]:
        by_cost: list[ModelRole] = [role for role in ("fast", "smart") if role in self._models]
        return by_cost[:1] if len(set(self._models.values())) == 1 else by_cost

    async def ask(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        schema: dict[str, Any],
        *,
        max_tokens: int,
        background: bool = False,
    ) -> str:
        body = {
            "model": self._models.get(role) or self._models[self.roles[0]],
            "messages": [{"role": line.role, "content": line.content} for line in prompt],
            "format": schema,
            "stream": False,
            "think": False,
            "truncate": False,
            "keep_alive": KEEP_LOADED,
            "options": {"num_ctx": CONTEXT_TOKENS, "num_predict": max_tokens, "temperature": 0.3},
        }
        if background:
            return await self._in_background(body)
        self._foreground_calls += 1
        try:
            if self._background:
                self._background.cancel()
            async with self._turn:
                return await self._post(body, ANSWER_SECONDS)
        finally:
            self._foreground_calls -= 1

    async def _in_background(self, body: dict[str, Any]) -> str:
        while True:
            async with self._turn:
                if self._foreground_calls:
                    continue  # to the back of the queue
                call = self._background = asyncio.create_task(self._post(body, BACKGROUND_SECONDS))
                try:
                    await asyncio.wait([call])
                finally:
                    self._background = None
                    call.cancel()
                if not call.cancelled():
                    return call.result()

    async def _post(self, body: dict[str, Any], seconds: float) -> str:
        model, timeout = body["model"], aiohttp.ClientTimeout(seconds, sock_connect=CONNECT_SECONDS)
        try:
            async with self._session.post(f"{self._url}/api/chat", json=body, timeout=timeout) as response:
                raw = b""
                async for chunk in response.content.iter_any():
                    if len(raw := raw + chunk) > MOST_ANSWER_BYTES:
                        raise CutOffError(f"{model} answered at too great a length")
            reply = json.loads(raw)
            if "error" in reply:
                raise ModelError(f"Ollama refused {model}: {str(reply['error'])[:200]}")
            content = reply["message"]["content"]
        except TimeoutError as error:
            raise ModelError(f"{model} did not answer within {seconds} s") from error
        except aiohttp.ClientError as error:
            raise ModelError(f"cannot reach Ollama: {error}") from error
        except (ValueError, TypeError, KeyError) as error:
            raise ModelError("the model server's answer is not Ollama's") from error
        if not reply.get("done") or reply.get("done_reason") == "length":
            raise CutOffError(f"{model} did not finish its answer")
        return str(content)
