"""Recover from a damaged database: keep it aside, and copy what is whole into a new one."""

import shutil
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from tomte.errors import Problem, StorageError
from tomte.storage import rescue
from tomte.storage.database_files import RESCUED, DatabaseFiles, flush

LOST = "lost.txt"
# What that file may list. It holds the English, as `rescue` names the parts.
LOST_PARTS = (
    Problem("lost_nothing"),
    Problem("lost_everything"),
    Problem("lost_latest"),
    Problem("lost_mind"),
    Problem("lost_outbox"),
    Problem("lost_decisions"),
    Problem("lost_history"),
    Problem("lost_approvals"),
    Problem("lost_memory"),
    Problem("lost_skill_data"),
    Problem("lost_pictures"),
    Problem("lost_embeddings"),
)


def set_aside_if_damaged(database: Path) -> None:
    """Nothing is moved until the new file is whole, and the next start finishes what was cut short."""
    files = DatabaseFiles(database)
    try:
        if not files.unfinished_rescue() and rescue.is_damaged(files):
            _prepare(files)
        if rescued := files.unfinished_rescue():
            _swap(files, rescued)
    except (OSError, sqlite3.Error) as error:
        raise StorageError.plain(f"{database} is damaged, and cannot be set aside: {error}") from error


def damage_report(database: Path) -> Problem | None:
    """One line, for as long as a damaged file is kept."""
    notes = sorted(DatabaseFiles(database).damaged.glob(f"*/{LOST}"))
    if not notes:
        return None
    names = notes[-1].read_text("utf-8", errors="replace").split(", ")
    lost = Problem.joined(", ", (Problem.among(LOST_PARTS, name) for name in names)) or ""
    if not _kept_beside(notes[-1]):
        return Problem("database_was_damaged", lost=lost, folder=notes[-1].parent)
    return Problem("database_damaged", folder=notes[-1].parent, lost=lost)


def drop_damaged_copies(files: DatabaseFiles) -> None:
    """They hold what is forgotten. One whose memory could not be saved stays, as the only copy of that."""
    try:
        for note in files.damaged.glob(f"*/{LOST}"):
            lost = note.read_text("utf-8", errors="replace").split(", ")
            if rescue.MEMORY not in lost and rescue.EVERYTHING not in lost:
                for path in _kept_beside(note):
                    if path.is_dir():
                        shutil.rmtree(path)
                    else:
                        path.unlink()
    except OSError as error:
        raise StorageError("cannot_use", path=files.damaged, cause=error.strerror) from error


def _kept_beside(note: Path) -> list[Path]:
    return [path for path in note.parent.glob("*") if path != note]


def _prepare(files: DatabaseFiles) -> None:
    """Make the folder that will take the damaged file. For now it holds the new one."""
    partial = files.damaged.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    try:
        partial.mkdir()
        lost = rescue.copy_what_is_whole(files, partial / RESCUED)
        (partial / LOST).write_text(", ".join(lost) or "nothing", "utf-8")
        flush(partial / RESCUED, partial / LOST, partial)
        files.damaged.mkdir(exist_ok=True)
        partial.rename(files.damaged / f"{datetime.now(UTC):%Y-%m-%dT%H%M%S}")
        flush(files.damaged, files.folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _swap(files: DatabaseFiles, rescued: Path) -> None:
    """A migration's backup goes along: it may now be the best copy, so it must not expire or be replaced."""
    aside, database = rescued.parent, files.database
    if (aside / database.name).exists() and database.exists():  # someone has restored one meanwhile
        rescued.unlink()
        return
    for path in (files.backups, *files.folder.glob(f"{database.name}-*"), database):
        if path.exists():
            path.rename(aside / path.name)
    flush(aside, files.folder)
    rescued.rename(database)
    flush(aside, files.folder)
