"""The daemon as `tomte serve` wires it, but in this process and with no model."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass

from aiohttp.test_utils import TestClient, TestServer

from tests.support.wire import Client
from tomte.app import Services, build_app
from tomte.core.daemon import Daemon
from tomte.core.state_store import StateStore
from tomte.memory.service import MemoryService
from tomte.protocol import Hello
from tomte.server.app import application
from tomte.storage.data_folder import DataFolder
from tomte.storage.database import Database


@dataclass
class Served:
    daemon: Daemon
    http: TestClient
    token: str
    database: Database
    memory: MemoryService

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    @asynccontextmanager
    async def connected(self):
        async with self.http.ws_connect("/ws", headers=self.headers) as socket:
            client = Client(socket)
            await client.send(Hello(version="test"))
            await client.next(Hello)
            yield client


@asynccontextmanager
async def wired(path):
    folder = DataFolder(path)
    async with AsyncExitStack() as stack:
        database = stack.enter_context(closing(Database(folder.database)))
        database.connection.execute("PRAGMA synchronous = OFF")
        built = await stack.enter_async_context(build_app(database, Services()))
        daemon = built.daemon
        app = application(daemon, folder.token(), StateStore(database).instance())
        running = asyncio.create_task(daemon.run())
        stack.push_async_callback(asyncio.wait, [running])
        stack.callback(running.cancel)
        http = await stack.enter_async_context(TestClient(TestServer(app, host="127.0.0.1")))
        yield Served(daemon, http, folder.token(), database, built.memory)
        assert not running.done(), running.exception()
