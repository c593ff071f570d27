"""`tomte serve`: wire the daemon together and run it."""

import asyncio
import logging
import signal
import time
from contextlib import AsyncExitStack, closing
from typing import Annotated

import aiohttp
import typer
from aiohttp import web
from yarl import URL

from tomte import __version__
from tomte.adapters.data_folder import DataFolder
from tomte.adapters.database import Database
from tomte.adapters.night_book import SqliteBook
from tomte.adapters.ollama import CONTEXT_TOKENS, Ollama
from tomte.adapters.state_store import StateStore
from tomte.api.app import application
from tomte.cli.memory import Data, EmbedModel, Neo4jPassword, Neo4jUrl, Neo4jUser, OllamaUrl
from tomte.cli.memory_access import MemoryOptions, build_memory
from tomte.cognition.models import ModelRole
from tomte.errors import TomteError
from tomte.protocol import DEFAULT_PORT
from tomte.runtime.core import Runtime
from tomte.runtime.daemon import Daemon, Services

_LOGGER = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 3


Host = Annotated[str, typer.Option(envvar="TOMTE_HOST", help="The address to listen on.")]
Port = Annotated[int, typer.Option(envvar="TOMTE_PORT", min=0, max=65535, help="0 picks a free one.")]
FastModel = Annotated[str | None, typer.Option(envvar="TOMTE_FAST_MODEL", help="Is asked first.")]
ContextTokens = Annotated[
    int,
    typer.Option(envvar="TOMTE_CONTEXT_TOKENS", min=2048, help="The models' context. Prompts shrink to fit."),
]
SmartModel = Annotated[
    str | None, typer.Option(envvar="TOMTE_SMART_MODEL", help="Retries, and works in the background.")
]


def serve(
    data: Data,
    host: Host = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    ollama_url: OllamaUrl = None,
    fast_model: FastModel = None,
    smart_model: SmartModel = None,
    context_tokens: ContextTokens = CONTEXT_TOKENS,
    embed_model: EmbedModel = None,
    neo4j_url: Neo4jUrl = None,
    neo4j_user: Neo4jUser = None,
    neo4j_password: Neo4jPassword = None,
) -> None:
    """Run the daemon."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tomte").setLevel(logging.INFO)
    models = chosen_models(ollama_url, fast_model, smart_model)
    options = MemoryOptions(ollama_url, embed_model, neo4j_url, neo4j_user, neo4j_password)
    folder = DataFolder(data)
    with folder.locked(), closing(Database(folder.database)) as database:
        asyncio.run(_run(folder, database, host, port, options, models, context_tokens))


def chosen_models(
    ollama_url: str | None, fast_model: str | None, smart_model: str | None
) -> dict[ModelRole, str]:
    chosen: dict[ModelRole, str | None] = {"fast": fast_model, "smart": smart_model}
    models = {role: model for role, model in chosen.items() if model}
    if models and not ollama_url:
        raise TomteError("a model needs --ollama-url")
    if ollama_url and not ollama_url.startswith(("http://", "https://")):
        raise TomteError(f"--ollama-url must start with http:// or https://, not {ollama_url!r}")
    return models


async def _run(
    folder: DataFolder,
    database: Database,
    host: str,
    port: int,
    options: MemoryOptions,
    models: dict[ModelRole, str],
    context_tokens: int,
) -> None:
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        ollama = (
            Ollama(session, options.ollama_url, models, context_tokens)
            if options.ollama_url and models
            else None
        )
        store = StateStore(database)
        runtime = Runtime(store, time.time, has_model=ollama is not None)
        memory = build_memory(database, options, ollama, time.time, lambda: daemon.may_think())
        stack.push_async_callback(memory.close)
        services = Services(database, store.history, time.time, memory, ollama, SqliteBook(database))
        daemon: Daemon = Daemon(runtime, services)
        app = application(daemon, memory, folder.token(), store.instance())

        stack.push_async_callback(daemon.checkpoint)
        running = asyncio.create_task(daemon.run())
        stack.callback(running.cancel)
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        url = await _listen(runner, host, port)
        folder.publish_url(url)
        _LOGGER.info("Tomte %s listens on %s. Its token is in %s", __version__, url, folder.path / "token")
        if ollama is None:
            _LOGGER.info("No model is set, so templates speak")
        await asyncio.wait([running])
        if not running.cancelled():
            running.result()


async def _listen(runner: web.AppRunner, host: str, port: int) -> str:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise TomteError(f"cannot listen on {host}:{port}: {error.strerror}") from error
    reachable = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="http", host=reachable, port=runner.addresses[0][1]))
