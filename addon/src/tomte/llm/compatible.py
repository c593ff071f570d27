"""The OpenAI-compatible API, as llama.cpp, LM Studio and vLLM speak it.

Bodies are posted whole, as the `openai` package would add a quarter to the idle daemon.
"""

import json
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import aiohttp

from tomte.llm.call import Answer, Call, CallText
from tomte.llm.faults import AddressError, RefusedError, ServerError
from tomte.llm.locality import Resolver, system_resolver
from tomte.llm.models import Line, ToolCall
from tomte.llm.server import ModelFacts, Server, full_name

# No one way to switch thinking off suits all servers. One that refuses a field is not sent it again.
_EXTRAS = {
    "chat_template_kwargs": {"enable_thinking": False},
    "reasoning_effort": "none",
    "stream_options": {"include_usage": True},
}
_ANY_NAME = ""


class CompatibleServer(Server):
    """See `Server`."""

    chat_path = "chat/completions"
    embed_path = "embeddings"

    def __init__(
        self,
        session: aiohttp.ClientSession,
        url: str,
        key: str | None = None,
        resolve: Resolver = system_resolver,
    ) -> None:
        super().__init__(session, url, key, resolve)
        self._extras = dict(_EXTRAS)
        self._listed: dict[str, ModelFacts] = {}  # by `full_name`, as of the latest list
        self._is_llama_cpp = False

    async def version(self) -> None:
        await self._list()

    async def facts(self, model: str) -> ModelFacts:
        names = await self._list()
        if (facts := self._facts(model)) is None:
            raise self._missing(model, names)
        return facts

    async def load(self, call: Call) -> None:
        """The API has no call for it, but a server that loads on demand does so for one token."""
        await self.whole(replace(call, prompt=[Line("user", "Hello")], max_tokens=1))

    def context_limit(self, model: str) -> int | None:
        return facts.context_tokens if (facts := self._facts(model)) else None

    def _facts(self, model: str) -> ModelFacts | None:
        return self._listed.get(full_name(model)) or self._listed.get(_ANY_NAME)

    async def _faults(self, models: Sequence[str]) -> list[ServerError]:
        names = await self._list()
        return [self._missing(model, names) for model in models if self._facts(model) is None]

    async def _list(self) -> list[str]:
        async with self.asking("models") as response:
            listing = await response.json()
            entries = listing["data"] or []
            self._is_llama_cpp = any(entry.get("owned_by") == "llamacpp" for entry in entries)
            self._listed = {
                full_name(name): _facts_of(entry)
                for entry in entries
                for name in (entry["id"], *(entry.get("aliases") or ()))
            }
            if self._is_llama_cpp and (alone := listing.get("models")):  # its one model answers to any name
                is_blind = "multimodal" not in alone[0].get("capabilities", ["multimodal"])
                self._listed = {_ANY_NAME: replace(_facts_of(entries[0]), is_blind=is_blind)}
        if self._is_llama_cpp:
            await self._try_key()
        return sorted(entry["id"] for entry in entries)

    async def _try_key(self) -> None:
        """llama.cpp lists its models for anyone. Its properties take the key, and wake no model."""
        with suppress(AddressError):  # a proxy may not pass them on
            async with self.asking("../props") as response:
                await response.read()

    async def _stream(
        self, call: Call, on_text: Callable[[str], None], on_progress: Callable[[], None]
    ) -> Answer:
        while True:
            try:
                return await super()._stream(call, on_text, on_progress)
            except RefusedError as error:
                kept = {name: value for name, value in self._extras.items() if name not in str(error)}
                if kept == self._extras:
                    raise
                self._extras = kept

    @property
    def _parts_thoughts(self) -> bool:
        return self._is_llama_cpp

    def _chat_body(self, call: Call) -> dict[str, Any]:
        messages = [_message(line, calls) for line, calls in call.numbered_lines()]
        if call.jpeg:
            picture = {"url": f"data:image/jpeg;base64,{b64encode(call.jpeg).decode()}"}
            text = {"type": "text", "text": messages[-1]["content"]}
            messages[-1]["content"] = [{"type": "image_url", "image_url": picture}, text]
        body = {
            "model": call.model,
            "messages": messages,
            "stream": True,
            "max_tokens": call.max_tokens,
            "temperature": call.temperature,
            **self._extras,
        }
        if call.schema is not None:
            named = {"name": "answer", "schema": call.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return body | {"tools": call.functions} if call.tools else body

    def _read(self, record: Any, answer: Answer) -> str:
        if usage := record.get("usage"):
            answer.prompt_tokens = int(usage.get("prompt_tokens") or 0)
            answer.written_tokens = int(usage.get("completion_tokens") or 0)
        if timings := record.get("timings"):  # only llama.cpp tells them
            answer.writing_seconds = float(timings.get("predicted_ms") or 0) / 1000
        if not record["choices"]:
            return ""
        choice = record["choices"][0]
        delta = choice.get("delta") or {}
        for place, part in enumerate(delta.get("tool_calls") or ()):
            written = answer.calls.setdefault(int(part.get("index", place)), CallText())
            function = part.get("function") or {}
            written.name = written.name or str(function.get("name") or "")
            arguments = function.get("arguments") or ""
            written.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)
        # The role comes ahead, and may come before the prompt has been read.
        answer.has_begun |= any(value for name, value in delta.items() if name != "role")
        if reason := choice.get("finish_reason"):
            answer.is_finished = reason in ("stop", "tool_calls", "eos")
        return str(delta.get("content") or "")

    def _embed_body(self, model: str, texts: Sequence[str], *, keep_loaded: bool) -> dict[str, Any]:
        return {"model": model, "input": texts}

    def _vectors(self, record: Any) -> Sequence[Sequence[float]]:
        return [entry["embedding"] for entry in sorted(record["data"], key=lambda e: e.get("index", 0))]


def _facts_of(entry: dict[str, Any]) -> ModelFacts:
    """These servers refuse a picture that the model cannot see, so one of which nothing is told is tried."""
    context = (entry.get("meta") or {}).get("n_ctx") or entry.get("max_model_len")
    inputs = (entry.get("architecture") or {}).get("input_modalities") or ["image"]
    return ModelFacts((), int(context) if context else None, is_blind="image" not in inputs)


def _message(line: Line, calls: dict[int, ToolCall]) -> dict[str, Any]:
    message: dict[str, Any] = {"role": line.role, "content": line.content}
    by_id = {f"call{number:05}": call for number, call in calls.items()}  # Mistral wants nine characters
    if calls and line.role == "tool":
        ((id_, answered),) = by_id.items()
        message |= {"tool_call_id": id_, "name": answered.name}
    elif calls:
        message["tool_calls"] = [
            {
                "id": id_,
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)},
            }
            for id_, call in by_id.items()
        ]
    return message
