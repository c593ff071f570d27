"""Ask an Ollama server about itself and its models, and time them.

Every daemon does, so Ollama's client is not loaded for it. That also lacks `version` and `projector_info`.
"""

import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import aiohttp

from tomte.llm.models import Line, ModelError, ModelRole
from tomte.llm.ollama.chat import CONNECT_SECONDS, Ollama

ABOUT_SECONDS = 20
LOADING_SECONDS = 300
TIMED_TOKENS = 48
NANOSECOND = 1e-9


class MissingModelError(ModelError):
    """The server does not have this model."""


@dataclass(frozen=True)
class ModelFacts:
    """An old server names no capabilities."""

    capabilities: tuple[str, ...]
    context_tokens: int | None
    width: int | None = None  # of the model's embeddings
    projected_width: int | None = None  # of those that its mmproj makes


@dataclass(frozen=True)
class Timing:
    """Of one answer."""

    first_token_seconds: float
    tokens_per_second: float | None


@dataclass(frozen=True)
class Probe:
    """It sends no `keep_alive`, so a model stays loaded for as long as it would have."""

    session: aiohttp.ClientSession
    url: str

    async def version(self) -> str:
        async with self.asking("version") as response:
            return str((await response.json())["version"])

    async def facts(self, model: str) -> ModelFacts:
        async with self.asking("show", {"model": model}) as response:
            shown = await response.json()
            about = shown.get("model_info") or {}
            sizes = (
                about.get(f"{about.get('general.architecture')}.context_length"),
                about.get(f"{about.get('general.architecture')}.embedding_length"),
                (shown.get("projector_info") or {}).get("clip.vision.projection_dim"),
            )
            capabilities = tuple(map(str, shown.get("capabilities") or ()))
            return ModelFacts(capabilities, *(int(size) if size else None for size in sizes))

    async def gpu_share(self, model: str) -> float | None:
        """How much of a model is on the GPU. None if it is not loaded."""
        async with self.asking("ps") as response:
            loaded = (await response.json())["models"]
            names = (model.lower(), f"{model.lower()}:latest")
            shares = (m.get("size_vram", 0) / m["size"] for m in loaded if m["name"].lower() in names)
            return next(shares, None)

    async def dimensions(self, model: str) -> int:
        async with self.asking("embed", {"model": model, "input": ["Hello"]}, LOADING_SECONDS) as response:
            return len((await response.json())["embeddings"][0])

    @asynccontextmanager
    async def asking(
        self, path: str, body: dict[str, Any] | None = None, seconds: float = ABOUT_SECONDS
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """Whatever the block cannot read in the answer is the server's fault."""
        method, url = "POST" if body else "GET", f"{self.url.rstrip('/')}/api/{path}"
        timeout = aiohttp.ClientTimeout(seconds, sock_connect=CONNECT_SECONDS)
        try:
            async with self.session.request(method, url, json=body, timeout=timeout) as response:
                if response.status == HTTPStatus.NOT_FOUND and body:
                    raise MissingModelError("ollama_lacks")
                if not response.ok:
                    raise ModelError.plain(
                        f"answered {response.status}: {(await response.text())[:200].strip()}"
                    )
                yield response
        except TimeoutError as error:
            raise ModelError("ollama_late") from error
        except (aiohttp.ContentTypeError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise ModelError("ollama_foreign") from error
        except aiohttp.ClientError as error:
            raise ModelError("ollama_silent", cause=error) from error


class OnTrial(Ollama):
    """One model, asked as the daemon asks it, but not kept loaded for days afterwards."""

    def __init__(self, probe: Probe, model: str, context_tokens: int) -> None:
        super().__init__(probe.session, probe.url, {"fast": model}, context_tokens)
        self._probe = probe

    async def load(self) -> None:
        """A chat with no messages loads the model."""
        async with self._probe.asking("chat", self._body("fast", [], 1), LOADING_SECONDS) as response:
            await response.read()

    async def timed(self, prompt: Sequence[Line], tools: Sequence[dict[str, Any]]) -> Timing:
        offered = [{"type": "function", "function": tool} for tool in tools]
        body = self._body("fast", prompt, TIMED_TOKENS) | {"tools": offered}
        start = time.monotonic()
        async with self._probe.asking("chat", body, LOADING_SECONDS) as response:
            pieces = [(time.monotonic(), json.loads(line)) async for line in response.content]
            last = pieces[-1][1]
            if "error" in last:
                raise ModelError.plain(str(last["error"])[:200])
            seconds = last.get("eval_duration", 0) * NANOSECOND
            return Timing(pieces[0][0] - start, last["eval_count"] / seconds if seconds else None)

    def _body(self, role: ModelRole, prompt: Sequence[Line], max_tokens: int) -> dict[str, Any]:
        body = super()._body(role, prompt, max_tokens)
        del body["keep_alive"]
        return body
