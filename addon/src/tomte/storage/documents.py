"""Dataclasses that are stored whole, as JSON under a name: the mind, the soul and the runtime's notes."""

import json
from sqlite3 import Connection
from typing import TypeVar

from tomte.errors import StorageError
from tomte.protocol import ProtocolError, dumps, load
from tomte.storage.database import Database

T = TypeVar("T")


def read_document(database: Database, name: str, shape: type[T]) -> T | None:
    """Read a stored dataclass. Belongs on the writer's thread, once the daemon runs."""
    row = database.connection.execute("SELECT value FROM state WHERE name = ?", [name]).fetchone()
    try:
        return load(shape, json.loads(row[0])) if row else None
    except (ProtocolError, ValueError) as error:
        raise StorageError.plain(f"the {name} in {database.path} is damaged: {error}") from error


def write_document(connection: Connection, name: str, value: object) -> None:
    connection.execute(
        "INSERT INTO state VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET value = excluded.value WHERE value != excluded.value",
        (name, dumps(value)),
    )
