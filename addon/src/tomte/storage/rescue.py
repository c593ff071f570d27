"""Read a database that may be damaged, without changing it."""

import json
import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from tomte.storage.database import migrations
from tomte.storage.database_files import DatabaseFiles

# Each part is taken whole or not at all. Every other table is memory, whose tables rest on each other.
PARTS = {
    "the mind and the settings": ("state", "mind_entries", "promises"),
    "the messages on their way": ("outbox",),
    "the record of decisions": ("decisions",),
    "the home's history": ("history",),
    "the skills' approvals and secrets": ("skill_approvals", "skill_secrets"),
}
MEMORY = "memory"
# These go with memory, but it can do without them.
RESTING_ON_MEMORY = {
    "what skills stored": ("skill_data",),
    "the pictures": ("sight_pictures", "dream_pictures"),
    "the embeddings": ("vectors",),
}
# These are made again from memory, so they are never copied and never count as lost.
REBUILT = ("search_entries",)
EVERYTHING, LATEST = "everything", "the latest changes"

# SQLite checks its own structure, and not what a row holds. These are the rows whose `value` must be JSON.
_JSON_ROWS = {
    "state": "1",
    "mind_entries": "1",
    "promises": "1",
    "outbox": "1",
    "decisions": "1",
    "texts": "number IN (SELECT number FROM main.items UNION SELECT text FROM main.graph_log)",
}
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)
_BAD_READS = (sqlite3.SQLITE_IOERR_SHORT_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)  # an error's own text may quote the damage


def is_damaged(files: DatabaseFiles) -> bool:
    if files.has_vanished() or files.has_wrong_journal():
        return True
    return files.database.exists() and _fails_check(_address(files.database))


def copy_what_is_whole(files: DatabaseFiles, target: Path) -> list[str]:
    """Make a new database of the parts that can be read to their end, and name the others."""
    source, lost, version = _address(files.database), [], 0
    if not files.has_vanished():
        alone = f"{source}&immutable=1"  # this leaves the journal out
        if files.has_wrong_journal() or (files.has_journal() and _version(alone) and not _fails_check(alone)):
            source, lost = alone, [LATEST]
        version = _version(source)
    with closing(sqlite3.connect(target.resolve().as_uri(), isolation_level=None, uri=True)) as sql:
        scripts = migrations()[: version or None]
        sql.executescript(";".join(["BEGIN", *scripts, f"PRAGMA user_version = {len(scripts)}", "COMMIT"]))
        if not version:
            return [EVERYTHING]
        tables = _tables(sql).difference(REBUILT)
        _attach(sql, source)
        parts = {**PARTS, MEMORY: tuple(tables.difference(*PARTS.values(), *RESTING_ON_MEMORY.values()))}
        lost += [part for part, names in parts.items() if not _copied(sql, tables.intersection(names))]
        if MEMORY not in lost:
            resting = RESTING_ON_MEMORY.items()
            lost += [part for part, names in resting if not _copied(sql, tables.intersection(names))]
        return [EVERYTHING] if parts.keys() <= set(lost) else lost


def _address(database: Path) -> str:
    return f"{database.resolve().as_uri()}?mode=ro"


def _fails_check(source: str) -> bool:
    """A file that cannot be opened just now, as on a full disk, is not thereby damaged."""
    try:
        with closing(sqlite3.connect(source, uri=True)) as sql:
            if sql.execute("PRAGMA user_version").fetchone()[0] > len(migrations()):
                return False  # not ours to judge
            return sql.execute("PRAGMA quick_check(1)").fetchone() != ("ok",) or _garbled(sql, _tables(sql))
    except _UNREADABLE as error:
        return _shows_damage(error)


def _garbled(sql: sqlite3.Connection, tables: Collection[str]) -> bool:
    for table in _JSON_ROWS.keys() & tables:
        doubtful = f"NOT json_valid(CAST(value AS TEXT)) AND {_JSON_ROWS[table]}"
        for (value,) in sql.execute(f"SELECT CAST(value AS BLOB) FROM main.{table} WHERE {doubtful}"):
            try:
                json.loads(value)  # which takes more than SQLite does, such as NaN
            except (ValueError, TypeError):
                return True
    return False


def _shows_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF in _DAMAGE or code in _BAD_READS


def _tables(sql: sqlite3.Connection) -> set[str]:
    return {name for (name,) in sql.execute("SELECT name FROM main.sqlite_schema WHERE type = 'table'")}


def _attach(sql: sqlite3.Connection, source: str) -> None:
    sql.execute("PRAGMA writable_schema = ON")  # or SQLite reads nothing of a file that has lost its end
    sql.execute("ATTACH ? AS old", [source])


def _version(source: str) -> int:
    """The file's format version, or 0 if it is not known."""
    try:
        with closing(sqlite3.connect(":memory:", uri=True)) as sql:
            _attach(sql, source)
            version: int = sql.execute("PRAGMA old.user_version").fetchone()[0]
            return version if 0 < version <= len(migrations()) else 0
    except _UNREADABLE as error:
        if _shows_damage(error):
            return 0
        raise


def _copied(sql: sqlite3.Connection, tables: Collection[str]) -> bool:
    sql.execute("BEGIN")
    try:
        for table in tables:
            # The WHERE stops SQLite from copying the indexes too, which may be the damaged part.
            sql.execute(f'INSERT INTO main."{table}" SELECT * FROM old."{table}" NOT INDEXED WHERE 1')
        if _garbled(sql, tables):
            return False
        sql.commit()
    except _UNREADABLE as error:
        if _shows_damage(error):
            return False
        raise
    finally:
        sql.rollback()
    return True
