"""Wiring the memory, and reaching it from a command: through the daemon if one runs, or else directly."""

import io
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from typing import Any

import aiohttp
from yarl import URL

from tomte.adapters.data_folder import DataFolder
from tomte.adapters.database import Database
from tomte.adapters.memory.embeddings import OllamaEmbedder
from tomte.adapters.memory.record import SqliteRecord
from tomte.adapters.memory.sqlite_graph import SqliteGraph
from tomte.adapters.skills.ledger import SqliteLedger
from tomte.adapters.state_store import StateStore
from tomte.api.memory import EXPORT_PATH, IMPORT_PATH, PEOPLE_PATH, SEARCH_PATH
from tomte.cli.daemon_client import open_session
from tomte.cognition.models import Models
from tomte.errors import BusyError, TomteError
from tomte.memory.stores import Embedder, Graph
from tomte.protocol.tls import EndpointError
from tomte.runtime.memory import MemoryService
from tomte.runtime.memory_annexes import HabitAnnex, SkillAnnex
from tomte.runtime.store import Batch
from tomte.soul.state import Soul

NO_ANSWER = "the data folder is in use by another Tomte, which does not answer"


@dataclass(frozen=True)
class MemoryOptions:
    """With none set, the memory contacts nothing."""

    ollama_url: str | None = None
    embed_model: str | None = None
    neo4j_url: str | None = None
    neo4j_user: str | None = None
    neo4j_password: str | None = field(default=None, repr=False)


def build_memory(
    database: Database,
    options: MemoryOptions,
    models: Models | None,
    now: Callable[[], float],
    may_think: Callable[[], Awaitable[bool]],
) -> MemoryService:
    """Neo4j's driver is large and slow to load, so it is imported only when it is used."""
    embedder: Embedder | None = None
    if options.embed_model:
        if not (options.ollama_url or "").startswith(("http://", "https://")):
            raise TomteError("--embed-model needs an --ollama-url that starts with http:// or https://")
        embedder = OllamaEmbedder(str(options.ollama_url), options.embed_model)
    graph: Graph = SqliteGraph(database)
    unused = None
    if options.neo4j_url:
        from tomte.adapters.memory.neo4j_graph import Neo4jGraph

        graph, unused = Neo4jGraph(options.neo4j_url, options.neo4j_user, options.neo4j_password), graph
    record = SqliteRecord(database)
    memory = MemoryService(
        record, graph, unused=unused, embedder=embedder, models=models, now=now, may_think=may_think
    )
    memory.annexes["skill_data"] = SkillAnnex(SqliteLedger(database))
    return memory


class DaemonMemory:
    """The memory of a running daemon, with the methods of `MemoryService` that commands use."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    async def import_file(self, content: bytes, name: str) -> dict[str, int]:
        return await self._ask("POST", IMPORT_PATH, data=io.BytesIO(content), params={"name": name})

    async def search(self, query: str, viewer: str | None, limit: int) -> list[dict[str, Any]]:
        answer = await self._ask("POST", SEARCH_PATH, json={"query": query, "person": viewer, "limit": limit})
        return list(answer["hits"])

    async def export_page(self, after: str | None) -> tuple[list[dict[str, Any]], str | None]:
        answer = await self._ask("GET", EXPORT_PATH, params={"after": after} if after else {})
        return answer["records"], answer["next"]

    async def people(self) -> list[str]:
        return list((await self._ask("GET", PEOPLE_PATH))["people"])

    async def settle(self) -> None:
        """The daemon does its own background work."""

    async def _ask(self, method: str, path: str, **request: Any) -> dict[str, Any]:
        return await ask_daemon(self._session, method, path, **request)


async def ask_daemon(
    session: aiohttp.ClientSession, method: str, path: str, **request: Any
) -> dict[str, Any]:
    try:
        async with session.request(method, path, **request) as response:
            if response.content_type != "application/json":
                raise TomteError(f"the daemon answered {response.status} {response.reason}")
            answer: dict[str, Any] = await response.json()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise BusyError(NO_ANSWER) from error
    if "error" in answer:
        raise TomteError(answer["error"])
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
                raise TomteError("the token has changed since the daemon started, so restart it") from error
            raise BusyError(NO_ANSWER) from error
    return None


@asynccontextmanager
async def opened(folder: DataFolder, options: MemoryOptions) -> AsyncIterator[MemoryService | DaemonMemory]:
    async with AsyncExitStack() as stack:
        if session := await daemon_session(folder, stack):
            yield DaemonMemory(session)
            return
        database = stack.enter_context(closing(Database(folder.database)))
        memory = build_memory(database, options, None, time.time, _never)
        stack.push_async_callback(memory.close)
        memory.annexes["habit"] = _stored_habits(database)
        yield memory
        for problem in memory.problems.values():
            warn(problem)


def warn(text: str) -> None:
    print(f"tomte: warning: {text}", file=sys.stderr)


def _stored_habits(database: Database) -> HabitAnnex:
    """For a command that holds the folder's lock, so that no runtime holds the soul."""
    store = StateStore(database)

    async def soul() -> Soul:
        return (await database.call(store.load)).soul or Soul()

    async def change(changed: Callable[[Soul], Soul]) -> None:
        batch = Batch(soul=changed(await soul()))
        await database.call(lambda: store.commit(batch))

    return HabitAnnex(soul, change)


async def _never() -> bool:
    return False
