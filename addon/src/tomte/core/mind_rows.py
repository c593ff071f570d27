"""The mind in SQLite: one document, and a row for each entry of the parts that can grow long."""

import json
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from tomte.errors import StorageError
from tomte.mind.state import Draft, Mind
from tomte.protocol import ProtocolError, dumps, load
from tomte.storage.database import Database
from tomte.storage.documents import read_document, write_document

Entries = dict[str, dict[str, Any]]  # by part and key, in a form that no later change of the mind alters

_UPSERT = "INSERT INTO mind_entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"


def read_mind(database: Database) -> tuple[Mind | None, Entries]:
    if (mind := read_document(database, "mind", Mind)) is None:
        return None, {}
    try:
        for part, key, value in database.connection.execute("SELECT * FROM mind_entries ORDER BY rowid"):
            if part == "drafts":
                mind.drafts[key] = load(Draft, json.loads(value))
            else:
                mind.done_until[key] = load(float, json.loads(value))
    except (ProtocolError, ValueError) as error:
        raise StorageError(f"the mind in {database.path} is damaged: {error}") from error
    return mind, _entries(mind)


def write_mind(connection: Connection, mind: Mind, saved: Entries) -> Entries:
    """Write the entries that differ from those `saved`, or all of them anew if there are none."""
    write_document(connection, "mind", replace(mind, drafts={}, done_until={}))
    if not saved:
        connection.execute("DELETE FROM mind_entries")
    entries = _entries(mind)
    for part, now in entries.items():
        before = saved.get(part, {})
        gone = [(part, key) for key in before.keys() - now.keys()]
        connection.executemany("DELETE FROM mind_entries WHERE part = ? AND key = ?", gone)
        changed = [(part, key, dumps(value)) for key, value in now.items() if before.get(key) != value]
        connection.executemany(_UPSERT, changed)
    return entries


def _entries(mind: Mind) -> Entries:
    drafts = {key: vars(draft).copy() for key, draft in mind.drafts.items()}
    return {"drafts": drafts, "done_until": mind.done_until.copy()}
