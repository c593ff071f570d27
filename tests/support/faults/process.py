"""The daemon's process, from its start to its death."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, contextmanager
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from tests.support.faults.flaky import Disk, Flaky
from tests.support.faults.parrot import Eye, Parrot, run_diary
from tests.support.faults.porch import SCENES
from tomte.app import Services, build_app
from tomte.llm.models import ModelError
from tomte.memory import schema
from tomte.memory import wiring as memory_wiring
from tomte.memory.graph.sqlite import SqliteGraph
from tomte.memory.stores import GraphError
from tomte.settings import Settings
from tomte.skills import wiring
from tomte.storage.data_folder import DataFolder


async def _paint(scene):
    return SCENES[0]


class Process:
    def __init__(self, path, switches, broker, dice):
        self._folder, self._switches, self._witness = DataFolder(path), switches, None
        models = [Flaky(model, switches["model"], ModelError) for model in (Parrot(), Eye(dice))]
        self._services = {"chat": models[0], "vision": models[1], "broker": broker, "paint": _paint}
        self._services["settings"] = Settings(tool_calling="always")  # its scripted model calls tools
        self._ids = Random(dice.random())

    @contextmanager
    def stood_in(self, clock):
        self._clock = clock

        def graph(database):
            return Flaky(SqliteGraph(database), self._switches["graph"], GraphError)

        with (
            patch.object(
                schema, "secrets", SimpleNamespace(token_hex=lambda n: self._ids.randbytes(n).hex())
            ),
            patch.object(memory_wiring, "SqliteGraph", graph),
            patch.object(wiring, "execute", run_diary),
        ):
            try:
                yield
            finally:
                if self._witness:
                    self._witness.close()

    async def start(self):
        self.disk, self._stack = Disk(self._folder.database), AsyncExitStack()
        if self._witness is None:  # SQLite tidies its journal when the last one closes, and a kill does not
            self._witness = sqlite3.connect(self._folder.database)
            self._witness.execute("PRAGMA user_version").fetchall()
        services = Services(clock=self._clock, monotonic=asyncio.get_running_loop().time, **self._services)
        self.daemon = (await self._stack.enter_async_context(build_app(self.disk, services))).daemon
        self.disk.switch = self._switches["disk"]  # wiring changes no row, and so needs no room
        self.running = asyncio.create_task(self.daemon.run())

    async def kill(self):
        self.disk.dead = True
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        await self._stack.aclose()
        self.disk.close()

    def feature(self, kind):
        return self.daemon.feature(kind)

    def stored(self):
        """Every byte of the database and its journal."""
        return b"".join(path.read_bytes() for path in self._folder.path.glob("tomte.db*"))
