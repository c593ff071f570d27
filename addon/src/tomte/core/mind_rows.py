"""The mind in SQLite: one document, and a row for each entry of the parts that can grow long."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any

from tomte.errors import StorageError
from tomte.mind.state import Draft, Mind
from tomte.protocol import ProtocolError, dumps, load
from tomte.storage.database import Database
from tomte.storage.documents import read_document, write_document

_IN_ORDER = "SELECT * FROM mind_entries ORDER BY number"
_SHAPES: dict[str, type[Any]] = {"drafts": Draft, "scheduled": Draft, "done_until": float}


@dataclass(frozen=True)
class Entries:
    """What is stored, by part and key. With the numbers of the rows here, no index has to be written."""

    values: dict[str, dict[str, Any]]  # in a form that no later change of the mind alters
    rows: dict[str, dict[str, int | None]]


def read_mind(database: Database) -> tuple[Mind | None, Entries | None]:
    if (mind := read_document(database, "mind", Mind)) is None:
        return None, None
    rows: dict[str, dict[str, int | None]] = {part: {} for part in _SHAPES}
    try:
        for row, part, key, value in database.connection.execute(_IN_ORDER):
            rows[part][key] = row
            getattr(mind, part)[key] = load(_SHAPES[part], json.loads(value))
    except (ProtocolError, ValueError, KeyError) as error:
        raise StorageError.plain(f"the mind in {database.path} is damaged: {error}") from error
    return mind, Entries(_values(mind), rows)


def write_mind(connection: Connection, mind: Mind, saved: Entries | None) -> Entries:
    """Write the entries that differ from those `saved`, or all of them anew if there are none."""
    write_document(connection, "mind", replace(mind, drafts={}, scheduled={}, done_until={}))
    if saved is None:
        connection.execute("DELETE FROM mind_entries")
    entries = Entries(_values(mind), {part: saved.rows[part].copy() if saved else {} for part in _SHAPES})
    for part, now in entries.values.items():
        rows, (gone, changed) = entries.rows[part], _difference(saved.values[part] if saved else {}, now)
        connection.executemany(
            "DELETE FROM mind_entries WHERE number = ?", [(rows.pop(key),) for key in gone]
        )
        for key in changed:
            row = (rows.get(key), part, key, dumps(now[key]))
            rows[key] = connection.execute("REPLACE INTO mind_entries VALUES (?, ?, ?, ?)", row).lastrowid
    return entries


def _difference(before: dict[str, Any], now: dict[str, Any]) -> tuple[Iterable[str], Iterable[str]]:
    """The keys that are gone, and those that are new or changed. Mostly some were only added at the end."""
    keys, known = list(now), len(before)
    if keys[:known] == list(before) and list(now.values())[:known] == list(before.values()):
        return (), keys[known:]
    return before.keys() - now.keys(), [key for key, value in now.items() if before.get(key) != value]


def _values(mind: Mind) -> dict[str, dict[str, Any]]:
    drafts = {key: vars(draft).copy() for key, draft in mind.drafts.items()}
    return {"drafts": drafts, "scheduled": mind.scheduled.copy(), "done_until": mind.done_until.copy()}
