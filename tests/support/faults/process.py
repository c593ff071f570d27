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
from tomte.adapters import skills
from tomte.adapters.data_folder import DataFolder
from tomte.adapters.memory.sqlite_graph import SqliteGraph
from tomte.cli import gallery, memory_access, wiring
from tomte.cognition.models import ModelError
from tomte.memory import schema
from tomte.memory.stores import GraphError


class Process:
    def __init__(self, path, switches, broker, dice):
        self._folder, self._switches, self._witness = DataFolder(path), switches, None
        models = [Flaky(model, switches["model"], ModelError) for model in (Parrot(), Eye(dice))]
        options = SimpleNamespace(connect=lambda session: models)
        self._settings = wiring.Settings("", 0, memory_access.MemoryOptions(), options, broker, ())
        self._ids = Random(dice.random())

    @contextmanager
    def stood_in(self, clock):
        async def paint(scene):
            return SCENES[0]

        def monotonic():
            return asyncio.get_running_loop().time()

        def graph(database):
            return Flaky(SqliteGraph(database), self._switches["graph"], GraphError)

        with (
            patch.object(wiring, "time", SimpleNamespace(time=clock, monotonic=monotonic)),
            patch.object(
                schema, "secrets", SimpleNamespace(token_hex=lambda n: self._ids.randbytes(n).hex())
            ),
            patch.object(memory_access, "SqliteGraph", graph),
            patch.object(skills, "execute", run_diary),
            patch.object(gallery, "paint", paint),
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
        self.daemon, _ = await wiring._assemble(self._folder, self.disk, self._settings, self._stack)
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

    def faculty(self, kind):
        return next(faculty for faculty in self.daemon._faculties if isinstance(faculty, kind))

    def stored(self):
        """Every byte of the database and its journal."""
        return b"".join(path.read_bytes() for path in self._folder.path.glob("tomte.db*"))
