"""A connection for reading. It is kept, as opening one takes longer than most reads."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock

from tomte.errors import StorageError
from tomte.storage.database import Database


class Reader:
    """One connection, lent to one thread at a time. While idle it holds no lock on the file."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = Lock()
        self._opened = ExitStack()
        self._connection = self._opened.enter_context(database.reader())

    @contextmanager
    def borrowed(self) -> Iterator[sqlite3.Connection]:
        """A thread that finds the connection in use gets one of its own, and so never waits."""
        if not self._lock.acquire(blocking=False):
            with self._database.reader() as connection:
                yield connection
            return
        try:
            yield self._connection
        except sqlite3.DatabaseError as error:
            raise StorageError("cannot_read", path=self._database.path, cause=error) from error
        finally:
            self._lock.release()

    def close(self) -> None:
        with self._lock:
            self._opened.close()
