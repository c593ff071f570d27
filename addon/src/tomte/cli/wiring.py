"""Wire the daemon together and run it."""

import asyncio
import logging
import signal
import socket
import time
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial

import aiohttp
from aiohttp import web
from yarl import URL

from tomte import __version__
from tomte.adapters.album import SqliteAlbum
from tomte.adapters.caretaker import Caretaker
from tomte.adapters.certificate import server_context
from tomte.adapters.damage import damage_report
from tomte.adapters.data_folder import DataFolder
from tomte.adapters.database import Database
from tomte.adapters.memory.private import has_private_items
from tomte.adapters.night_book import SqliteBook
from tomte.adapters.skills import ports as skill_ports
from tomte.adapters.state_store import StateStore
from tomte.api import tls
from tomte.api.app import application
from tomte.api.dreams import routes as dream_routes
from tomte.api.sight import routes as sight_routes
from tomte.api.skills import routes as skill_routes
from tomte.cli import mqtt
from tomte.cli.extending import Extended
from tomte.cli.gallery import join_gallery
from tomte.cli.memory_access import MemoryOptions, build_memory
from tomte.cli.model_options import (
    ModelOptions,
)
from tomte.errors import TomteError
from tomte.protocol.tls import stays_on_host
from tomte.runtime.cards import Cards
from tomte.runtime.core import Runtime
from tomte.runtime.daemon import Daemon, Services
from tomte.runtime.faculty import Body, Faculty
from tomte.runtime.former_people import FormerPeopleEraser
from tomte.runtime.memory_card import MemoryCard
from tomte.runtime.sight.faculty import Sight
from tomte.runtime.skills.faculty import Skills

_LOGGER = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 3


@dataclass(frozen=True)
class Settings:
    """The checked options. The last two are a caller's, such as the add-on's."""

    host: str
    port: int
    memory: MemoryOptions
    models: ModelOptions
    broker: mqtt.MqttOptions | None
    faculties: Iterable[Callable[[Body], Faculty]]
    supervised: bool = False


@dataclass(frozen=True)
class Extras:
    """What the add-on gives `tomte serve` beside its options."""

    faculties: Iterable[Callable[[Body], Faculty]] = ()
    supervised: bool = False  # so plain text is served inside the Supervisor's network


async def run(folder: DataFolder, database: Database, settings: Settings) -> None:
    """Until a signal, or the death of a core task."""
    async with AsyncExitStack() as stack:
        daemon, app = await _assemble(folder, database, settings, stack)
        stack.push_async_callback(daemon.checkpoint)
        running = asyncio.create_task(daemon.run())
        stack.callback(running.cancel)
        for stop in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(stop, running.cancel)
        try:
            url = await _listen(app, folder, settings, stack)
        except OSError as error:
            raise TomteError(f"cannot listen on {settings.host}:{settings.port}: {error.strerror}") from error
        folder.publish_url(url)
        _LOGGER.info("Tomte %s listens on %s. Its token is in %s", __version__, url, folder.path / "token")
        if daemon.body.models is None:
            _LOGGER.info("No model is set, so templates speak")
        await asyncio.wait([running])
        if not running.cancelled():
            running.result()


async def _assemble(
    folder: DataFolder, database: Database, settings: Settings, stack: AsyncExitStack
) -> tuple[Daemon, web.Application]:
    session = await stack.enter_async_context(aiohttp.ClientSession())
    ollama, vision = settings.models.connect(session)
    extended = Extended(ollama, lambda: daemon)
    store = StateStore(database)
    instance = store.instance(folder.instance() if damage_report(folder.database) else None)
    folder.keep_instance(instance)
    runtime = Runtime(store, time.time, has_model=ollama is not None, monotonic=time.monotonic)
    memory = build_memory(database, settings.memory, extended.models, time.time, lambda: daemon.may_think())
    stack.push_async_callback(memory.close)
    services = Services(database, store.history, time.time, memory, extended.models, SqliteBook(database))
    daemon: Daemon = Daemon(runtime, services)
    body, app = daemon.body, application(daemon, memory, folder.token(), instance)

    daemon.add(Caretaker(body, folder.database))

    daemon.add(Cards(body))
    daemon.add(MemoryCard(body))
    daemon.add(FormerPeopleEraser(body, partial(has_private_items, database)))

    frigate = bool(settings.broker and settings.broker.topics.frigate)
    daemon.add(sight := Sight(body, vision, SqliteAlbum(database), frigate=frigate))
    app.add_routes(sight_routes(sight))

    app.add_routes(dream_routes(join_gallery(daemon, database, vision)))

    daemon.add_skills(skills := Skills(body, skill_ports(folder.path, database)))
    app.add_routes(skill_routes(skills.service))

    app.add_routes(extended.join())

    if settings.broker:
        settings.broker.join(daemon, instance, sight.review)
    for make in settings.faculties:
        daemon.add(make(body))
    return daemon, app


async def _listen(app: web.Application, folder: DataFolder, settings: Settings, stack: AsyncExitStack) -> str:
    """Gives the URL at which this host reaches the daemon."""
    host, context = settings.host, None
    if not await _is_loopback(host):
        context, voucher = await asyncio.to_thread(server_context, folder)
        tls.show_voucher(app, voucher)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_SECONDS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    if context:
        assert runner.server
        port = await stack.enter_async_context(
            tls.listening(runner.server, host, settings.port, context, supervised=settings.supervised)
        )
    else:
        await web.TCPSite(runner, host, settings.port).start()
        port = runner.addresses[0][1]
    reachable = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return str(URL.build(scheme="https" if context else "http", host=reachable, port=port))


async def _is_loopback(host: str) -> bool:
    """Of all the addresses that would be listened on. No name means every one."""
    found = await asyncio.get_running_loop().getaddrinfo(host or None, 0, flags=socket.AI_PASSIVE)
    return all(stays_on_host(str(address[0]), supervised=False) for *_, address in found)
