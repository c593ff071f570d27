"""The files around the database, and what can be told from them before SQLite opens it."""

import os
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection, DatabaseError

from tomte.errors import StorageError

RESCUED = "rescued.db"
_HEADER_BYTES = 100
_JOURNAL_MODE, _ROLLBACK, _WRITE_AHEAD = slice(18, 19), b"\x01", b"\x02"


@dataclass(frozen=True)
class DatabaseFiles:
    """The database's journal, backups and other files, and what is wrong with them.

    SQLite would pass over each of these mishaps in silence, and destroy the traces.
    """

    database: Path

    @property
    def folder(self) -> Path:
        return self.database.parent

    @property
    def backups(self) -> Path:
        return self.folder / "backups"

    @property
    def snapshot(self) -> Path:
        """The path of the snapshot, which exists while the add-on is being backed up."""
        return self.folder / "snapshot.db"

    @property
    def damaged(self) -> Path:
        return self.folder / "damaged"

    def has_journal(self) -> bool:
        return _size(self._beside("wal")) > 0

    def has_vanished(self) -> bool:
        """Missing or emptied, in a folder where Tomte has run."""
        traces = self.has_journal() or any((self.folder / name).exists() for name in ("instance", "url"))
        return traces and _size(self.database) < _HEADER_BYTES

    def has_wrong_journal(self) -> bool:
        """One was left beside a migration's backup, which has none; or only its index is still there."""
        if self.has_journal():
            return self._journal_mode() == _ROLLBACK
        orphan = self._beside("shm").exists() and not self._beside("wal").exists()
        return orphan and self._journal_mode() == _WRITE_AHEAD

    def unfinished_rescue(self) -> Path | None:
        return next(self.damaged.glob(f"*/{RESCUED}"), None)

    def _beside(self, suffix: str) -> Path:
        return self.database.with_name(f"{self.database.name}-{suffix}")

    def _journal_mode(self) -> bytes:
        """Closing a file drops this process's locks on it, so this is for before the first connection."""
        try:
            with self.database.open("rb") as file:
                return file.read(_HEADER_BYTES)[_JOURNAL_MODE]
        except OSError:  # SQLite will say what is wrong
            return b""


def flush(*paths: Path) -> None:
    """Make these files, or the names in these folders, outlast a power cut."""
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def empty_journal(connection: Connection) -> bool:
    """Empty the write-ahead log, which holds old pages. False if a reader is in the way: this never waits."""
    (patience,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except DatabaseError as error:  # its pages move into the database, which may have to grow
        raise StorageError("database_journal", cause=error) from error
    finally:
        connection.execute(f"PRAGMA busy_timeout = {patience}")
