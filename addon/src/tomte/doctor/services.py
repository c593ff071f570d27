"""The checks of `tomte doctor` on what the daemon depends on. None writes anything."""

import fcntl
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import aiohttp

from tomte.llm.models import ModelError
from tomte.llm.ollama.probe import MissingModelError, Probe
from tomte.memory.stores import GraphError
from tomte.protocol import HEALTH_PATH
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import migrations

HEALTH_TIMEOUT = aiohttp.ClientTimeout(10)
RECOMMENDED_EMBED = "embeddinggemma"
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


async def ollama(probe: Probe) -> Check:
    try:
        return Check("ollama", "ok", f"version {await probe.version()}")
    except ModelError as error:
        advice = "Start Ollama, or mend --ollama-url. For other machines, Ollama needs OLLAMA_HOST=0.0.0.0."
        return Check("ollama", "failed", str(error), advice)


async def chat_model(probe: Probe, name: str, model: str, context_tokens: int) -> Check:
    try:
        facts = await probe.facts(model)
    except ModelError as error:
        return model_failure(name, model, error)
    able = f"{model}: {', '.join(facts.capabilities) or 'capabilities unknown'}"
    if facts.capabilities and "tools" not in facts.capabilities:
        return Check(name, "failed", able, f"{model} cannot call tools. Choose a model that can.")
    if facts.context_tokens is None:
        return Check(name, "ok", able)
    detail = f"{able}; a context of {facts.context_tokens} tokens"
    if facts.context_tokens < context_tokens:
        advice = f"{model} will refuse long prompts. Set --context-tokens to {facts.context_tokens} or less."
        return Check(name, "warning", detail, advice)
    return Check(name, "ok", detail)


async def embed_model(probe: Probe, model: str) -> Check:
    try:
        capabilities = (await probe.facts(model)).capabilities
        if capabilities and "embedding" not in capabilities:
            return Check("embed_model", "failed", f"{model} does not embed", f"Try {RECOMMENDED_EMBED}.")
        return Check("embed_model", "ok", f"{model}: {await probe.dimensions(model)} dimensions")
    except ModelError as error:
        return model_failure("embed_model", model, error)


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


def model_failure(name: str, model: str, error: ModelError) -> Check:
    missing = isinstance(error, MissingModelError)
    advice = f"Run `ollama pull {model}`." if missing else f"Ollama's log may say why {model} fails."
    return Check(name, "failed", f"{model}: {error}", advice)


def _is_held(lock: Path) -> bool:
    try:
        with lock.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except FileNotFoundError:
        return False
    except BlockingIOError:
        return True
    return False
