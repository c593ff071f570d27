"""Which API an address speaks. One that ends in /v1 is OpenAI-compatible, and any other is Ollama's."""

import re

import aiohttp
from yarl import URL

from tomte.llm.compatible import CompatibleServer
from tomte.llm.locality import Resolver, system_resolver
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.server import Server

OLLAMA_PORT = 11434
_PASTED_CALL = re.compile(r"(?<=/v1)/(chat/completions|completions|embeddings|models)$")


def base_url(url: str) -> str:
    """An address as it was pasted, cut to the server's own. Raises `ValueError` if it is none.

    Ollama's /v1 gives way to its own API, since there it silently cuts a prompt to its default context.
    """
    base = _PASTED_CALL.sub("", url.strip().rstrip("/"))
    return base.removesuffix("/v1") if URL(base).port == OLLAMA_PORT and URL(base).path == "/v1" else base


def is_ollama(url: str) -> bool:
    return not URL(base_url(url)).path.endswith("/v1")


def connect(
    session: aiohttp.ClientSession, url: str, key: str | None = None, resolve: Resolver = system_resolver
) -> Server:
    """This contacts nothing."""
    return (OllamaServer if is_ollama(url) else CompatibleServer)(session, base_url(url), key, resolve)
