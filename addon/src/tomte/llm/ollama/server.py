"""Ollama's own API.

Bodies are posted whole. The client library would add a tenth to the idle daemon, strips tool schemas,
and cannot send `truncate`, without which a prompt that is too long silently loses its instructions.
"""

import asyncio
import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp
from yarl import URL

from tomte.llm.call import Answer, Call, CallText
from tomte.llm.deadlines import LOADING_SECONDS
from tomte.llm.faults import OutdatedServerError, ServerError, quoted
from tomte.llm.locality import Resolver, system_resolver
from tomte.llm.models import Line, ModelError, ToolCall
from tomte.llm.ollama.versions import needed_version
from tomte.llm.outliving import outliving
from tomte.llm.server import ModelFacts, Server, full_name

KEEP_LOADED = "168h"  # a person who speaks after a quiet day should not wait for the model to load
CLOUD = "ollama.com"
NANOSECOND = 1e-9


class OllamaServer(Server):
    """See `Server`."""

    chat_path = "chat"
    embed_path = "embed"

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        key: str | None = None,
        resolve: Resolver = system_resolver,
    ) -> None:
        super().__init__(session, url, key, resolve)
        self._loads: dict[str, asyncio.Task[None]] = {}
        self._listed: dict[str, dict[str, Any]] = {}  # each model's entry in the latest list
        self._requires: dict[tuple[str, str], str | None] = {}  # by a model's name and digest

    async def version(self) -> str:
        async with self.asking("version") as response:
            return quoted(str((await response.json())["version"]))

    async def installed(self) -> dict[str, str | None]:
        """The digest of each model, by its `full_name`."""
        async with self.asking("tags") as response:
            listed = {full_name(model["name"]): model for model in (await response.json())["models"] or ()}
        self._listed = listed
        return {name: model.get("digest") for name, model in listed.items()}

    async def facts(self, model: str) -> ModelFacts:
        async with self.asking("show", {"model": model}) as response:
            shown = await response.json()
            about = shown.get("model_info") or {}
            sizes = (
                about.get(f"{about.get('general.architecture')}.context_length"),
                about.get(f"{about.get('general.architecture')}.embedding_length"),
                (shown.get("projector_info") or {}).get("clip.vision.projection_dim"),
            )
            context, width, projected = (int(size) if size else None for size in sizes)
            capabilities = tuple(map(str, shown.get("capabilities") or ()))
            # A model without vision does not refuse a picture: it invents an answer.
            return ModelFacts(capabilities, context, width, projected, is_blind="vision" not in capabilities)

    async def gpu_share(self, model: str) -> float | None:
        match await self._loaded(model):
            case {"size": int() | float() as size, "size_vram": int() | float() as on_gpu} if size:
                return on_gpu / size
            case {"size": _}:
                return 0
        return None

    async def load(self, call: Call) -> None:
        """A chat with no messages loads the model."""
        body = self._chat_body(replace(call, prompt=(), schema=None, tools=(), jpeg=None))
        async with self.asking("chat", body, LOADING_SECONDS) as response:
            await response.read()

    async def _loaded(self, model: str) -> dict[str, Any] | None:
        async with self.asking("ps") as response:
            loaded = (await response.json())["models"] or ()
            return next((each for each in loaded if full_name(each["name"]) == full_name(model)), None)

    async def _stream(
        self, call: Call, on_text: Callable[[str], None], on_progress: Callable[[], None]
    ) -> Answer:
        """Ollama abandons a load when its client gives up, so the load is a request of its own."""
        if call.keep_loaded and not self._forwarded_to(call.model):
            if (load := self._loads.get(call.model)) is None or load.done():
                load = self._loads[call.model] = outliving(self._load_if_needed(call))
            await asyncio.shield(load)
        return await super()._stream(call, on_text, on_progress)

    async def _load_if_needed(self, call: Call) -> None:
        try:
            loaded = await self._loaded(call.model)
        except ModelError:
            return  # a proxy may pass on nothing but chats, and the call itself will tell of any other fault
        if not loaded or loaded.get("context_length", call.context_tokens) != call.context_tokens:
            await self.load(call)

    async def _faults(self, models: Sequence[str]) -> list[ServerError]:
        version, installed = await self.version(), await self.installed()
        found: list[ServerError] = []
        for model in models:
            if full_name(model) not in installed and not self._forwarded_to(model):
                found.append(self._missing(model, sorted(name.removesuffix(":latest") for name in installed)))
            elif needed := needed_version(model, await self._required_by(model), version):
                found.append(
                    OutdatedServerError(
                        "server_old", server=self.address, model=model, version=version, needed=needed
                    )
                )
        return found

    async def _required_by(self, model: str) -> str | None:
        """Asked once, since Ollama reads the model's file for it."""
        key = model, str(self._listed.get(full_name(model), {}).get("digest"))
        if key not in self._requires:
            self._requires[key] = None
            with suppress(ModelError):
                async with self.asking("show", {"model": model}) as response:
                    self._requires[key] = quoted(str((await response.json()).get("requires") or ""))
        return self._requires[key]

    def _url_of(self, path: str) -> URL:
        return super()._url_of(f"api/{path}")

    def _forwarded_to(self, model: str) -> str | None:
        """A cloud model has a name on this server, and runs on the maker's."""
        name = full_name(model)
        is_remote = name.endswith((":cloud", "-cloud")) or self._listed.get(name, {}).get("remote_host")
        return CLOUD if is_remote else None

    @property
    def _parts_thoughts(self) -> bool:
        return True

    def _chat_body(self, call: Call) -> dict[str, Any]:
        messages = [_message(line, calls) for line, calls in call.numbered_lines()]
        if call.jpeg:
            messages[-1]["images"] = [b64encode(call.jpeg).decode()]
        optional = {
            "format": call.schema,
            "tools": call.functions or None,
            "keep_alive": KEEP_LOADED if call.keep_loaded else None,
        }
        return {
            "model": call.model,
            "messages": messages,
            "stream": True,
            "think": False,
            "truncate": False,
            "options": {
                "num_ctx": call.context_tokens,  # the same in every call: any change reloads the model
                "num_predict": call.max_tokens,
                "temperature": call.temperature,
            },
        } | {name: value for name, value in optional.items() if value is not None}

    def _read(self, record: Any, answer: Answer) -> str:
        message = record["message"]
        for function in (call["function"] for call in message.get("tool_calls") or ()):
            arguments = json.dumps(function.get("arguments") or {})
            answer.calls[len(answer.calls)] = CallText(str(function["name"]), arguments)
        answer.has_begun = True
        answer.is_finished = bool(record.get("done")) and record.get("done_reason") != "length"
        answer.prompt_tokens = int(record.get("prompt_eval_count") or 0)
        answer.written_tokens = int(record.get("eval_count") or 0)
        answer.writing_seconds = float(record.get("eval_duration") or 0) * NANOSECOND
        return str(message.get("content") or "")

    def _embed_body(self, model: str, texts: Sequence[str], *, keep_loaded: bool) -> dict[str, Any]:
        body = {"model": model, "input": texts, "truncate": True}
        return body | {"keep_alive": KEEP_LOADED} if keep_loaded else body

    def _vectors(self, record: Any) -> Sequence[Sequence[float]]:
        return list(record["embeddings"])


def _message(line: Line, calls: dict[int, ToolCall]) -> dict[str, Any]:
    message: dict[str, Any] = {"role": line.role, "content": line.content}
    if calls and line.role == "tool":
        (answered,) = calls.values()
        message["tool_name"] = answered.name  # or Gemma is shown the result of an unknown tool
    elif calls:
        functions = ({"name": call.name, "arguments": call.arguments} for call in calls.values())
        message["tool_calls"] = [{"function": function} for function in functions]
    return message
