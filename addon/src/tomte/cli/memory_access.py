"""Wiring the memory, and reaching it from a command: through the daemon if one runs, or else directly."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from itertools import takewhile
from pathlib import Path
from typing import IO, Any

import aiohttp
from yarl import URL

from tomte.cli.daemon_client import DAEMON_TIMEOUT, open_session
from tomte.errors import BusyError, TomteError
from tomte.llm.connecting import connect
from tomte.llm.embeddings import EmbeddingModel
from tomte.memory.answering.asking import Asked, ask
from tomte.memory.routes import (
    ASK_PATH,
    EXPORT_PATH,
    IMPORT_PATH,
    PEOPLE_PATH,
    SEARCH_PATH,
    UPLOAD_CHUNK_BYTES,
)
from tomte.memory.service import MemoryService
from tomte.memory.wiring import build_memory
from tomte.protocol import FoundTurn
from tomte.protocol.tls import EndpointError
from tomte.settings import Settings
from tomte.skills.export import SkillSection
from tomte.skills.store import SkillStore
from tomte.soul.export import HabitSection
from tomte.soul.store import SoulStore
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database

NO_ANSWER = "the data folder is in use by another Tomte, which does not answer"


class DaemonMemory:
    """The memory of a running daemon, with the methods of `MemoryService` that commands use."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    async def import_file(self, content: IO[bytes], name: str, zone: str | None) -> dict[str, int]:
        async def chunks() -> AsyncIterator[bytes]:  # a pipe has no size to declare
            while chunk := await asyncio.to_thread(content.read, UPLOAD_CHUNK_BYTES):
                yield chunk

        params = {"name": name} | ({"time_zone": zone} if zone else {})
        # The daemon answers when all is stored, which takes long for a large file on a small computer.
        patient = aiohttp.ClientTimeout(sock_connect=DAEMON_TIMEOUT.sock_connect)
        return await self._ask("POST", IMPORT_PATH, data=chunks(), params=params, timeout=patient)

    async def search(self, query: str, viewer: str | None, limit: int) -> list[FoundTurn]:
        answer = await self._ask("POST", SEARCH_PATH, json={"query": query, "person": viewer, "limit": limit})
        return list(answer["hits"])

    async def ask(self, query: str, viewer: str | None) -> Asked:
        answer = await self._ask("POST", ASK_PATH, json={"query": query, "person": viewer})
        return {"answer": answer["answer"], "ids": answer["ids"]}

    async def export_page(self, after: str | None) -> tuple[list[dict[str, Any]], str | None]:
        answer = await self._ask("GET", EXPORT_PATH, params={"after": after} if after else {})
        return answer["records"], answer["next"]

    async def people(self) -> list[str]:
        return list((await self._ask("GET", PEOPLE_PATH))["people"])

    async def settle(self) -> None:
        """The daemon does its own background work."""

    async def _ask(self, method: str, path: str, **request: Any) -> dict[str, Any]:
        return await ask_daemon(self._session, method, path, **request)


async def ask_memory(memory: MemoryService | DaemonMemory, query: str, viewer: str | None) -> Asked:
    return await (
        memory.ask(query, viewer) if isinstance(memory, DaemonMemory) else ask(memory, query, viewer)
    )


async def ask_daemon(
    session: aiohttp.ClientSession, method: str, path: str, **request: Any
) -> dict[str, Any]:
    try:
        async with session.request(method, path, **request) as response:
            if response.content_type != "application/json":
                raise TomteError.plain(f"the daemon answered {response.status} {response.reason}")
            answer: dict[str, Any] = await response.json()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise BusyError.plain(NO_ANSWER) from error
    if "error" in answer:
        raise TomteError.plain(answer["error"])
    return answer


async def daemon_session(folder: DataFolder, stack: AsyncExitStack) -> aiohttp.ClientSession | None:
    """A session with the running daemon. With none, the stack now holds the folder's lock."""
    try:
        stack.enter_context(folder.locked())
    except BusyError:
        if not (url := folder.daemon_url()):
            raise
        try:
            return await stack.enter_async_context(await open_session(URL(url), folder.token()))
        except EndpointError as error:
            if error.code == "invalid_auth":
                raise TomteError.plain(
                    "the token has changed since the daemon started, so restart it"
                ) from error
            raise BusyError.plain(NO_ANSWER) from error
    return None


async def _embedder(settings: Settings, stack: AsyncExitStack) -> EmbeddingModel | None:
    if not settings.embed_model:
        return None
    settings.check_models()
    session = await stack.enter_async_context(aiohttp.ClientSession())
    server = connect(session, settings.model_url("embed"), settings.model_key("embed"))
    return EmbeddingModel(server, settings.embed_model)


@asynccontextmanager
async def opened(folder: DataFolder, settings: Settings) -> AsyncIterator[MemoryService | DaemonMemory]:
    missing = list(takewhile(lambda path: not path.exists(), (folder.path, *folder.path.parents)))
    async with AsyncExitStack() as stack:
        if session := await daemon_session(folder, stack):
            yield DaemonMemory(session)
            return
        if not folder.database.exists():
            stack.enter_context(_unmade_if_refused(folder, missing))
        database = stack.enter_context(closing(Database(folder.database)))
        memory = build_memory(database, settings, None, time.time, _never, await _embedder(settings, stack))
        stack.push_async_callback(memory.close)
        memory.names = memory.reader.names()
        souls = SoulStore(database)
        memory.sections["habit"] = HabitSection(souls, lambda change: souls.save(change(souls.soul)))
        memory.sections["skill_data"] = SkillSection(SkillStore(database))
        yield memory
        for problem in memory.problems.values():
            warn(problem)


@contextmanager
def _unmade_if_refused(folder: DataFolder, made: Sequence[Path]) -> Iterator[None]:
    """Bad input leaves no new memory behind, nor the folders that were made for it."""
    had = set(folder.path.iterdir()) - {folder.lock}
    try:
        yield
    except TomteError:
        with suppress(OSError):
            for file in {*folder.path.glob(f"{folder.database.name}*"), folder.lock} - had:
                file.unlink()
            for path in made:
                path.rmdir()
        raise


def warn(text: str) -> None:
    print(f"tomte: warning: {text}", file=sys.stderr)


async def _never() -> bool:
    return False
