"""`tomte serve`: wire the daemon together and run it."""

import asyncio
import logging
import signal
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from typing import Annotated

import aiohttp
import typer
from aiohttp import web
from yarl import URL

from tomte import __version__
from tomte.adapters.data_folder import DataFolder
from tomte.adapters.database import Database
from tomte.adapters.ollama import Ollama
from tomte.adapters.state_store import StateStore
from tomte.api.app import application
from tomte.cognition.models import ModelRole
from tomte.errors import TomteError
from tomte.protocol import DEFAULT_PORT
from tomte.runtime.core import Runtime
from tomte.runtime.daemon import Daemon, Services

_LOGGER = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 3


def serve(
    data: Annotated[
        Path, typer.Option(envvar="TOMTE_DATA", help="The folder that holds all that Tomte knows.")
    ],
    host: Annotated[str, typer.Option(envvar="TOMTE_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="TOMTE_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    ollama_url: Annotated[
        str | None, typer.Option(envvar="TOMTE_OLLAMA_URL", help="Without it, templates speak.")
    ] = None,
    fast_model: Annotated[str | None, typer.Option(envvar="TOMTE_FAST_MODEL", help="Is asked first.")] = None,
    smart_model: Annotated[
        str | None, typer.Option(envvar="TOMTE_SMART_MODEL", help="Retries, and works in the background.")
    ] = None,
) -> None:
    """Run the daemon."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("tomte").setLevel(logging.INFO)
    chosen: dict[ModelRole, str | None] = {"fast": fast_model, "smart": smart_model}
    models = {role: model for role, model in chosen.items() if model}
    if models and not ollama_url:
        raise TomteError("a model needs --ollama-url")
    if ollama_url and not ollama_url.startswith(("http://", "https://")):
        raise TomteError(f"--ollama-url must start with http:// or https://, not {ollama_url!r}")
    folder = DataFolder(data)
    with folder.locked(), closing(Database(folder.database)) as database:
        asyncio.run(_run(folder, database, host, port, ollama_url, models))


async def _run(
    folder: DataFolder,
    database: Database,
    host: str,
    port: int,
    ollama_url: str | None,
    models: dict[ModelRole, str],
) -> None:
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        ollama = Ollama(session, ollama_url, models) if ollama_url and models else None
        store = StateStore(database)
        runtime = Runtime(store, time.time, has_model=ollama is not None)
        daemon = Daemon(runtime, Services(database, store.history, time.time, ollama))
        app = application(daemon, folder.token(), store.instance())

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
