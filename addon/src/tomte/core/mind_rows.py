"""The mind in SQLite: one document, and a row for each entry of the parts that can grow long."""

import json
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from tomte.errors import StorageError
from tomte.mind.state import Draft, Mind
from tomte.protocol import ProtocolError, dumps, load
from tomte.storage.database import Database
from tomte.storage.documents import read_document, write_document

# By part and key, in a form that no later change of the mind alters.
Entries = dict[str, dict[str, Any]]

_SHAPES: dict[str, type[Any]] = {"drafts": Draft, "scheduled": Draft, "done_until": float}
_OLDEST_FIRST = "SELECT * FROM mind_entries ORDER BY json_extract(value, '$.created'), key"
_UPSERT = "INSERT INTO mind_entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"


def read_mind(database: Database) -> tuple[Mind | None, Entries]:
    if (mind := read_document(database, "mind", Mind)) is None:
        return None, {}
    try:
        for part, key, value in database.connection.execute(_OLDEST_FIRST):
            getattr(mind, part)[key] = load(_SHAPES[part], json.loads(value))
    except (ProtocolError, ValueError, AttributeError, KeyError) as error:
        raise StorageError.plain(f"the mind in {database.path} is damaged: {error}") from error
    return mind, _entries(mind)


def write_mind(connection: Connection, mind: Mind, saved: Entries) -> Entries:
    """Write the entries that differ from those `saved`, or all of them anew if there are none."""
    write_document(connection, "mind", replace(mind, drafts={}, scheduled={}, done_until={}))
    if not saved:
        connection.execute("DELETE FROM mind_entries")
    entries = _entries(mind)
    for part, now in entries.items():
        gone, changed = _difference(saved.get(part, {}), now)
        connection.executemany(
            "DELETE FROM mind_entries WHERE part = ? AND key = ?", [(part, k) for k in gone]
        )
        connection.executemany(_UPSERT, [(part, key, dumps(now[key])) for key in changed])
    return entries


def _difference(before: dict[str, Any], now: dict[str, Any]) -> tuple[Iterable[str], Iterable[str]]:
    """The keys that are gone, and those that are new or changed. Mostly some were only added at the end."""
    keys, known = list(now), len(before)
    if keys[:known] == list(before) and list(now.values())[:known] == list(before.values()):
        return (), keys[known:]
    return before.keys() - now.keys(), [key for key, value in now.items() if before.get(key) != value]


def _entries(mind: Mind) -> Entries:
    drafts = {key: vars(draft).copy() for key, draft in mind.drafts.items()}
    return {"drafts": drafts, "scheduled": mind.scheduled.copy(), "done_until": mind.done_until.copy()}
