"""Snapshot the database for the Supervisor's backups, and restore it.

The Supervisor copies files while they are written, so its copy of tomte.db may be torn. A snapshot goes
beside it, and takes its place after a restore. A stopped add-on makes none, so tomte.db is in each backup
too, with its journal: after a power cut the latest writes are only there.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tomte.appliance.layout import Layout
from tomte.errors import StorageError
from tomte.home.times import HOUR

BUSY_SECONDS = 30
MAX_BACKUP = 6 * HOUR


def take_snapshot(layout: Layout) -> None:
    """One moment of the database. Writers go on meanwhile."""
    drop_snapshot(layout)
    if not (database := layout.folder.database).exists():
        return
    partial = layout.snapshot.with_suffix(".partial")
    try:
        with closing(_connect(database)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
        with partial.open("rb") as written:
            os.fsync(written.fileno())
        partial.replace(layout.snapshot)
    except (OSError, sqlite3.Error) as error:
        drop_snapshot(layout)
        raise StorageError.plain(f"cannot make the backup's copy of {database}: {error}") from error


def drop_snapshot(layout: Layout) -> None:
    """It would keep what is forgotten later, and take a backup of the stopped add-on back to its moment."""
    for file in layout.folder.path.glob(f"{layout.snapshot.stem}.*"):
        file.unlink(missing_ok=True)


def drop_abandoned_snapshot(layout: Layout, now: float) -> None:
    """A Supervisor that is interrupted never says that its backup is over."""
    with suppress(FileNotFoundError):
        if now - layout.snapshot.stat().st_mtime > MAX_BACKUP:
            drop_snapshot(layout)


def put_back(layout: Layout) -> bool:
    """Say whether this was a restore. A snapshot that a power cut left behind is older than the database."""
    restored = layout.snapshot.exists() and not layout.not_backed_up.exists()
    if restored:
        for companion in layout.folder.path.glob(f"{layout.folder.database.name}-*"):
            companion.unlink()
        layout.snapshot.replace(layout.folder.database)
    drop_snapshot(layout)
    return restored


def _connect(database: Path) -> sqlite3.Connection:
    """Read-only, so that not even closing it checkpoints: from a second process that can damage the file."""
    return sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS)
