"""The copy of the database that a migration makes first."""

import sqlite3
from contextlib import suppress

from tomte.errors import StorageError
from tomte.home.times import DAY
from tomte.storage.database_files import DatabaseFiles, flush

KEPT = 14 * DAY


def back_up(connection: sqlite3.Connection, files: DatabaseFiles, version: int) -> None:
    """A copy that was cut short never has the final name."""
    target = files.backups / f"format-{version}.db"
    partial = target.with_suffix(".partial")
    try:
        files.backups.mkdir(exist_ok=True)
        partial.unlink(missing_ok=True)
        connection.execute("VACUUM INTO ?", [str(partial)])
        flush(partial)
        partial.replace(target)
        flush(files.backups, files.folder)
    except (OSError, sqlite3.DatabaseError) as error:
        with suppress(OSError):
            partial.unlink()
        raise StorageError.plain(
            f"cannot back {files.database} up, so it was not upgraded: {error}"
        ) from error


def drop_backups(files: DatabaseFiles, made_before: float) -> None:
    try:
        for backup in files.backups.glob("format-*"):
            with suppress(FileNotFoundError):
                if backup.stat().st_mtime < made_before:
                    backup.unlink()
    except OSError as error:
        raise StorageError("cannot_use", path=files.backups, cause=error.strerror) from error
