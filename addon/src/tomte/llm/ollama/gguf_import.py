"""Import a GGUF and its mmproj from a folder into Ollama."""

import asyncio
import hashlib
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

import aiohttp

from tomte.errors import Problem
from tomte.llm.deadlines import CONNECT_SECONDS, LOADING_SECONDS
from tomte.llm.faults import MissingModelError, ServerError
from tomte.llm.models import ModelError
from tomte.llm.ollama.client import delete, managing
from tomte.llm.ollama.server import OllamaServer

NAME = "tomte-vision"
UPLOAD_TIMEOUT = aiohttp.ClientTimeout(3600, sock_connect=CONNECT_SECONDS)
_MAGIC = b"GGUF"


def pair_in(folder: Path) -> tuple[Path, Path]:
    """The model's file and its projector's."""
    try:
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".gguf")
        projectors = [path for path in files if "mmproj" in path.name.lower()]
        if (len(files), len(projectors)) != (2, 1):
            raise ModelError(
                "vision_files", folder=folder, files=", ".join(path.name for path in files[:5]) or "none"
            )
        for path in files:
            with path.open("rb") as file:
                if file.read(len(_MAGIC)) != _MAGIC:
                    raise ModelError("vision_gguf", file=path)
    except OSError as error:
        raise ModelError("cannot_read", path=error.filename, cause=error.strerror) from error
    return next(path for path in files if path not in projectors), projectors[0]


def imported_name(folder: Path) -> str:
    """Its tag changes with the files, so that gigabytes are read only when they are new."""
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in pair_in(folder)]
    return f"{NAME}:{hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]}"


async def import_folder(server: OllamaServer, folder: Path) -> str:
    """Return the model's name in Ollama. It replaces any earlier import."""
    name = await asyncio.to_thread(imported_name, folder)
    try:
        with suppress(MissingModelError):
            await server.facts(name)
            return name
        files = {path.name: await upload(server, path) for path in await asyncio.to_thread(pair_in, folder)}
        async with managing(server.url, LOADING_SECONDS, key=server.key) as client:
            await client.create(name, files=files)
            known = [str(model.model) for model in (await client.list()).models]
        for earlier in (other for other in known if other.startswith(f"{NAME}:") and other != name):
            await delete(server.url, earlier, key=server.key)
    except ServerError:
        raise
    except (ModelError, aiohttp.ClientError, OSError) as error:
        raise ModelError(
            "vision_import", folder=folder, cause=error if str(error) else Problem("ollama_late")
        ) from error
    return name


async def upload(server: OllamaServer, path: Path) -> str:
    """Give Ollama the file, unless it has it. Returns its digest.

    The client's `create_blob` does not ask first, and Ollama hangs up on a large file that it already has.
    """
    with await asyncio.to_thread(path.open, "rb") as file:
        digest = f"sha256:{(await asyncio.to_thread(hashlib.file_digest, file, 'sha256')).hexdigest()}"
        url = f"{server.url}/api/blobs/{digest}"
        async with server.session.head(url, headers=server.headers, timeout=UPLOAD_TIMEOUT) as known:
            if known.status == HTTPStatus.OK:
                return digest
        file.seek(0)
        async with server.session.post(
            url, data=file, headers=server.headers, timeout=UPLOAD_TIMEOUT, allow_redirects=False
        ) as response:
            if response.status >= HTTPStatus.MULTIPLE_CHOICES:
                raise ModelError("vision_upload", file=path.name)
    return digest
