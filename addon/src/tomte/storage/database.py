"""The SQLite file: connections, transactions, numbered migrations and the thread that writes."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from tomte.errors import StorageError
from tomte.storage.backups import back_up
from tomte.storage.database_files import DatabaseFiles, empty_journal

SCRUB_TRIES = 200
SCRUB_PAUSE_SECONDS = 0.05

T = TypeVar("T")


def migrations() -> list[str]:
    """The scripts in migrations/. The format version is the number of them that a file has had."""
    folder = files("tomte.storage") / "migrations"
    return [script.read_text("utf-8") for script in sorted(folder.iterdir(), key=lambda script: script.name)]


class Database:
    """The SQLite database. One connection writes, on one thread, so no event loop waits for the disk."""

    def __init__(self, path: Path) -> None:
        self.path = path
        around = DatabaseFiles(path)
        if around.has_vanished() or around.has_wrong_journal() or around.unfinished_rescue():
            raise StorageError.plain(
                f"{path} or its journal is missing or damaged: `tomte serve` saves what it can"
            )
        with self._explained():
            self.connection = self._connect()
            try:
                self._migrate()
            except BaseException:
                self.connection.close()
                raise
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="writer")

    async def call(self, work: Callable[[], T]) -> T:
        """Run work on the writer's thread. In the daemon, all use of `connection` goes through here."""
        return await asyncio.get_running_loop().run_in_executor(self._writer, work)

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run work as one transaction on the writer's thread."""

        def transact() -> T:
            with self.transaction() as connection:
                return work(connection)

        return await self.call(transact)

    async def scrub(self) -> None:
        """Leave no trace in the files of what was removed."""
        for _ in range(SCRUB_TRIES):
            if await self.call(lambda: empty_journal(self.connection)):
                return
            await asyncio.sleep(SCRUB_PAUSE_SECONDS)
        raise StorageError("database_shared", path=self.path)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when the block ends."""
        with self._explained(), self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    @contextmanager
    def reader(self) -> Iterator[sqlite3.Connection]:
        """A connection for long reads on another thread, which never holds up the writer."""
        with self._explained(), closing(self._connect()) as connection:
            connection.execute("PRAGMA query_only = ON")
            yield connection

    def close(self) -> None:
        self._writer.shutdown()
        self.connection.close()

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)

    def _migrate(self) -> None:
        scripts = migrations()
        (version,) = self.connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise StorageError.plain(
                f"{self.path} is from a newer Tomte (format {version}; this one reads up to {len(scripts)})"
            )
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self.connection.execute(f"PRAGMA {pragma}")
        if 0 < version < len(scripts):
            back_up(self.connection, DatabaseFiles(self.path), version)
        for number, script in enumerate(scripts[version:], start=version + 1):
            self.connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise StorageError("cannot_use", path=self.path, cause=error) from error
