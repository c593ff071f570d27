"""Chat models on Ollama servers."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import aiohttp

from tomte.llm.models import CutOffError, Hurry, Line, ModelError, ModelRole, ToolCall
from tomte.llm.priority import Priority

CONTEXT_TOKENS = 8192
KEEP_LOADED = "168h"  # a person who speaks after a quiet day should not wait for the model to load
CONNECT_SECONDS = 5
PERSON, OWN_WORDS, WATCHING, BACKGROUND = range(4)
SECONDS = {PERSON: 120, OWN_WORDS: 25, WATCHING: 180, BACKGROUND: 600}
_RANKS: dict[Hurry, int] = {"person": PERSON, "soon": OWN_WORDS, "background": BACKGROUND}
MAX_ANSWER_BYTES = 2**20
# An escaped emoji, also inside an answer that is itself JSON. Half of one could be neither stored nor sent.
_SURROGATE = re.compile(rb"\\{1,2}u[dD][89a-fA-F][0-9a-fA-F]{2}")
_NOT_OLLAMA = (
    ValueError,
    TypeError,
    KeyError,
    AttributeError,
    RecursionError,
    aiohttp.http.HttpProcessingError,
)


class RefusedError(ModelError):
    """The server answered, with an error."""


class Ollama:
    """The body is posted whole, as the client library strips tool schemas and cannot send `truncate`.

    Without `truncate`, a prompt that is too long silently loses its instructions.
    """

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        models: Mapping[ModelRole, str],
        context_tokens: int = CONTEXT_TOKENS,
        *,
        urls: Mapping[ModelRole, str] | None = None,
        queues: defaultdict[str, Priority] | None = None,
    ) -> None:
        """`urls` are for the roles that are not at `url`. `queues` holds one for each server, by its URL."""
        self._session, self._models = session, models
        self._urls = {role: (urls or {}).get(role, url).rstrip("/") for role in models}
        self.context_tokens = context_tokens  # the same in every call: any change reloads the model
        self.stand_ins: dict[str, str] = {}  # a tuned model, by the name of the one that it replaces
        self._queues = defaultdict(Priority) if queues is None else queues

    @property
    def roles(self) -> Sequence[ModelRole]:
        by_cost: list[ModelRole] = [role for role in ("fast", "smart") if role in self._models]
        distinct = {(self._urls[role], self._models[role]) for role in by_cost}
        return by_cost[: len(distinct)]

    def name(self, role: ModelRole) -> str:
        chosen = self._models.get(role) or self._models[self.roles[0]]
        return self.stand_ins.get(chosen, chosen)

    async def ask(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        schema: dict[str, Any],
        *,
        max_tokens: int,
        hurry: Hurry = "soon",
        temperature: float | None = None,
    ) -> str:
        body = self._body(role, prompt, max_tokens) | {"format": schema}
        if temperature is not None:
            body["options"]["temperature"] = temperature
        return await self._whole(role, body, _RANKS[hurry])

    async def chat(
        self,
        role: ModelRole,
        prompt: Sequence[Line],
        tools: Sequence[dict[str, Any]],
        on_text: Callable[[str], None],
        *,
        max_tokens: int,
    ) -> list[ToolCall]:
        offered = [{"type": "function", "function": tool} for tool in tools]
        body = self._body(role, prompt, max_tokens) | {"stream": True} | ({"tools": offered} if tools else {})
        url = self._url(role)
        return await self._queues[url].run(PERSON, partial(self._post, url, body, SECONDS[PERSON], on_text))

    def _url(self, role: ModelRole) -> str:
        return self._urls.get(role) or self._urls[self.roles[0]]

    async def _whole(self, role: ModelRole, body: dict[str, Any], rank: int) -> str:
        url = self._url(role)

        async def call() -> str:
            pieces: list[str] = []
            await self._post(url, body | {"stream": False}, SECONDS[rank], pieces.append)
            return "".join(pieces)

        return await self._queues[url].run(rank, call)

    def _body(self, role: ModelRole, prompt: Sequence[Line], max_tokens: int) -> dict[str, Any]:
        return {
            "model": self.name(role),
            "messages": [_message(line) for line in prompt],
            "think": False,
            "truncate": False,
            "keep_alive": KEEP_LOADED,
            "options": {"num_ctx": self.context_tokens, "num_predict": max_tokens, "temperature": 0.3},
        }

    async def _post(
        self, url: str, body: dict[str, Any], seconds: float, on_text: Callable[[str], None]
    ) -> list[ToolCall]:
        model, timeout = body["model"], aiohttp.ClientTimeout(seconds, sock_connect=CONNECT_SECONDS)
        calls: list[ToolCall] = []
        last: dict[str, Any] = {}
        try:
            async with self._session.post(f"{url}/api/chat", json=body, timeout=timeout) as response:
                async for line in response.content:
                    if response.content.total_bytes > MAX_ANSWER_BYTES:
                        raise CutOffError("model_long", model=model)
                    last = json.loads(_SURROGATE.sub(b"", line))
                    if "error" in last:
                        raise RefusedError("ollama_refused", model=model, cause=str(last["error"])[:200])
                    functions = (call["function"] for call in last["message"].get("tool_calls") or ())
                    calls += [ToolCall(str(f["name"]), dict(f.get("arguments") or {})) for f in functions]
                    on_text(str(last["message"].get("content") or ""))
        except TimeoutError as error:
            raise ModelError("model_slow", model=model, seconds=seconds) from error
        except aiohttp.ClientError as error:
            raise ModelError("ollama_away", cause=error) from error
        except _NOT_OLLAMA as error:
            raise ModelError("ollama_other") from error
        if not last.get("done") or last.get("done_reason") == "length":
            raise CutOffError("model_unfinished", model=model)
        return calls


def _message(line: Line) -> dict[str, Any]:
    calls = [{"function": {"name": call.name, "arguments": call.arguments}} for call in line.calls]
    return {"role": line.role, "content": line.content} | ({"tool_calls": calls} if calls else {})
