"""The checks of `tomte doctor` on what the daemon depends on. None writes anything."""

import fcntl
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import aiohttp

from tomte.llm.faults import KeyRefusedError, MissingModelError, OutdatedServerError
from tomte.llm.models import ModelError
from tomte.llm.ollama.server import OllamaServer
from tomte.llm.server import Server
from tomte.memory.stores import GraphError
from tomte.protocol import HEALTH_PATH
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import migrations

HEALTH_TIMEOUT = aiohttp.ClientTimeout(10)
RECOMMENDED_EMBED = "embeddinggemma"
_START_OLLAMA = "Start Ollama, or mend --ollama-url. For other machines, Ollama needs OLLAMA_HOST=0.0.0.0."
_START_OTHER = "Start the server, or mend its address. For other machines, it must listen on 0.0.0.0."
_ASK_CONSENT = "{} gets private matter only from those who agree to it, in Tomte's panel."
_SQLITE_MAGIC = b"SQLite format 3\0"
_USER_VERSION = slice(60, 64)


@dataclass(frozen=True)
class Check:
    """The result of one check. Only `failed` means that something does not work."""

    name: str
    status: Literal["ok", "warning", "failed"]
    detail: str
    advice: str | None = None


def data_folder(folder: DataFolder) -> Check:
    path = folder.path
    try:
        nearest = next(place for place in (path.absolute(), *path.absolute().parents) if place.exists())
        if not nearest.is_dir() or not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
            return Check("data", "failed", f"{nearest} is not a folder that this user can write to")
        if not folder.database.exists():
            return Check("data", "ok", f"{path} is not in use yet")
        # Opening it with SQLite would make files beside it.
        with folder.database.open("rb") as file:
            header = file.read(_USER_VERSION.stop)
    except OSError as error:
        return Check("data", "failed", f"cannot read {path}: {error.strerror}")
    if header and not header.startswith(_SQLITE_MAGIC):
        return Check("data", "failed", f"{folder.database} is not a database", "Restore it from a backup.")
    if int.from_bytes(header[_USER_VERSION]) > len(migrations()):
        return Check("data", "failed", f"{folder.database} is from a newer Tomte", "Update Tomte.")
    return Check("data", "ok", str(path))


async def daemon(session: aiohttp.ClientSession, folder: DataFolder) -> Check:
    try:
        if not _is_held(folder.path / "lock"):
            return Check("daemon", "warning", "not running", "Start the daemon with `tomte serve`.")
        url = folder.daemon_url()
        async with session.get(f"{url}{HEALTH_PATH}", timeout=HEALTH_TIMEOUT, ssl=False) as response:
            if response.ok:
                return Check("daemon", "ok", f"running at {url}")
            detail = "running, but stalled"
    except (aiohttp.ClientError, OSError, ValueError):
        detail = "the folder is in use by a Tomte that does not answer"
    return Check("daemon", "failed", detail, "Read the daemon's log, and restart it.")


async def model_server(server: Server) -> Check:
    name = "ollama" if isinstance(server, OllamaServer) else "server"
    try:
        version, outside = await server.version(), await server.outside()
    except KeyRefusedError as error:
        return Check(
            name, "failed", str(error), "Give the server's key in TOMTE_API_KEY, or in that of its role."
        )
    except ModelError as error:
        return Check(name, "failed", str(error), _START_OLLAMA if name == "ollama" else _START_OTHER)
    detail = f"version {version}" if version else f"OpenAI-compatible, at {server.address}"
    if outside:
        return Check(name, "warning", f"{detail}; outside the home", _ASK_CONSENT.format(outside))
    return Check(name, "ok", detail)


async def chat_model(server: Server, name: str, model: str, context_tokens: int) -> Check:
    try:
        facts, faults, outside = (
            await server.facts(model),
            await server.faults([model]),
            await server.outside(model),
        )
    except ModelError as error:
        return model_failure(server, name, model, error)
    able = f"{model}: {', '.join(facts.capabilities) or 'capabilities unknown'}"
    if facts.capabilities and "completion" not in facts.capabilities:
        return Check(name, "failed", able, f"{model} cannot converse. Choose a model that can.")
    if outdated := [fault for fault in faults if isinstance(fault, OutdatedServerError)]:
        return Check(name, "warning", str(outdated[0]), "Update Ollama.")
    if outside and outside != server.host:
        return Check(name, "warning", f"{able}; runs at {outside}", _ASK_CONSENT.format(outside))
    if facts.context_tokens is None:
        return Check(name, "ok", able)
    detail = f"{able}; a context of {facts.context_tokens} tokens"
    if (limit := server.context_limit(model)) and limit < context_tokens:
        advice = f"Prompts shrink to fit {model}. Start its server with a context of {context_tokens} tokens."
        return Check(name, "warning", detail, advice)
    if facts.context_tokens < context_tokens:
        advice = f"{model} will refuse long prompts. Set --context-tokens to {facts.context_tokens} or less."
        return Check(name, "warning", detail, advice)
    return Check(name, "ok", detail)


async def embed_model(server: Server, model: str) -> Check:
    try:
        capabilities = (await server.facts(model)).capabilities
        if capabilities and "embedding" not in capabilities:
            return Check("embed_model", "failed", f"{model} does not embed", f"Try {RECOMMENDED_EMBED}.")
        return Check("embed_model", "ok", f"{model}: {await server.dimensions(model)} dimensions")
    except ModelError as error:
        return model_failure(server, "embed_model", model, error)


async def neo4j(url: str, user: str | None, password: str | None) -> Check:
    from tomte.memory.graph.neo4j import Neo4jGraph

    graph = Neo4jGraph(url, user, password)
    try:
        await graph.mark()
    except GraphError as error:
        return Check("neo4j", "failed", str(error), "Check --neo4j-url, the user and the password.")
    finally:
        await graph.close()
    return Check("neo4j", "ok", "answers")


def model_failure(server: Server, name: str, model: str, error: ModelError) -> Check:
    missing = isinstance(error, MissingModelError)
    advice = how_to_get(server, model) if missing else f"The server's log may say why {model} fails."
    return Check(name, "failed", str(error), advice)


def how_to_get(server: Server, model: str) -> str:
    if isinstance(server, OllamaServer):
        return f"Run `ollama pull {model}`."
    return f"Load {model} on the server, or name a model that it has."


def _is_held(lock: Path) -> bool:
    try:
        with lock.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False
