"""Small named texts that a feature keeps beside the memory, and that are rescued or lost with it."""

import asyncio
from dataclasses import dataclass
from sqlite3 import Connection

from tomte.storage.database import Database


@dataclass(frozen=True)
class StoredValue:
    """One named text in tomte.db."""

    database: Database
    name: str

    async def get(self) -> str | None:
        def read() -> str | None:
            with self.database.reader() as connection:
                return read_value(connection, self.name)

        return await asyncio.to_thread(read)

    async def put(self, value: str) -> None:
        await self.database.write(lambda connection: write_value(connection, self.name, value))


def read_value(connection: Connection, name: str) -> str | None:
    row = connection.execute("SELECT value FROM memory_settings WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def write_value(connection: Connection, name: str, value: str) -> None:
    connection.execute("INSERT OR REPLACE INTO memory_settings VALUES (?, ?)", (name, value))
