"""Register a GGUF in Ollama, to be spoken to just as the model that it replaces."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp

from tomte.llm.models import ModelError
from tomte.llm.ollama.client import managing
from tomte.llm.ollama.gguf_import import upload
from tomte.llm.ollama.server import OllamaServer

SLOW_SECONDS = 3600


@dataclass(frozen=True)
class Original:
    """The model that a tuned one replaces.

    `settings` are all of its Modelfile but FROM, as the API takes them.
    """

    precision: str
    width: int | None
    settings: dict[str, Any]


async def original(server: OllamaServer, model: str) -> Original:
    width = (await server.facts(model)).width
    async with managing(server.url, key=server.key) as client:
        shown = await client.show(model)
    if not shown.details or shown.details.quantization_level is None:
        raise ModelError("ollama_foreign")
    named = re.findall(r"^(RENDERER|PARSER) (\S+)$", shown.modelfile or "", re.MULTILINE)
    settings: dict[str, Any] = {key.lower(): value for key, value in named}
    settings["parameters"] = _parameters(shown.parameters or "")
    # A Jinja template is the GGUF's own, and the new file has it too.
    if shown.template and "{%" not in shown.template:
        settings["template"] = shown.template
    if shown.license:
        settings["license"] = shown.license
    return Original(shown.details.quantization_level.upper(), width, settings)


async def register(server: OllamaServer, name: str, gguf: Path, like: Original) -> None:
    """As a Modelfile with FROM would, but also on another computer. Ollama no longer takes an ADAPTER."""
    try:
        digest = await upload(server, gguf)
    except (aiohttp.ClientError, OSError) as error:
        raise ModelError.plain(f"it did not take the file: {str(error) or 'no answer in time'}") from error
    # Posted whole, as the client's `create` can send neither a renderer nor a parser.
    body = {"model": name, "files": {gguf.name: digest}, "stream": False, **like.settings}
    async with server.asking("create", body, SLOW_SECONDS) as response:
        await response.read()


def _parameters(listing: str) -> dict[str, Any]:
    """Ollama lists one on each line, and `stop` as often as it has values."""
    found: dict[str, list[Any]] = defaultdict(list)
    for name, value in re.findall(r"^(\w+) +(.+)$", listing, re.MULTILINE):
        with suppress(ValueError):
            found[name].append(json.loads(value))
    return {name: values if name == "stop" else values[-1] for name, values in found.items() if values}
