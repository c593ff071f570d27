"""The cameras' pictures in tomte.db."""

import asyncio
from collections.abc import Mapping
from sqlite3 import Connection

from tomte.memory import MemoryService, MemoryTransaction
from tomte.storage.database import Database

MAX_BYTES = 64 * 2**20


class PictureStore:
    """The kept pictures, each under the id of its observation."""

    def __init__(self, database: Database, memory: MemoryService) -> None:
        self._database, self._memory = database, memory

    async def keep(self, observation: str, entity_id: str, jpeg: bytes, time: float, expires: float) -> None:
        """Store a picture. The oldest make room, if there are too many."""

        def add(connection: Connection) -> None:
            row = observation, entity_id, time, expires, jpeg
            connection.execute("INSERT INTO sight_pictures VALUES (?, ?, ?, ?, ?)", row)
            connection.execute(
                """DELETE FROM sight_pictures WHERE rowid IN (SELECT rowid FROM (
                    SELECT rowid, sum(length(jpeg)) OVER (ORDER BY rowid DESC) AS total FROM sight_pictures
                ) WHERE total > ?)""",
                (MAX_BYTES,),
            )

        await self._database.write(add)

    async def picture(self, observation: str, entity_id: str, now: float) -> bytes | None:
        def read() -> bytes | None:
            with self._database.reader() as connection:
                found = connection.execute(
                    "SELECT jpeg FROM sight_pictures WHERE id = ? AND entity_id = ? AND expires > ?",
                    (observation, entity_id, now),
                )
                return next((bytes(jpeg) for (jpeg,) in found), None)

        return await asyncio.to_thread(read)

    async def limit(self, seconds: Mapping[str, float]) -> None:
        """Let each camera's pictures expire within so long, and those of any other camera at once."""

        def shorten(connection: Connection) -> None:
            for row, entity_id, time, expires in connection.execute(
                "SELECT rowid, entity_id, time, expires FROM sight_pictures"
            ).fetchall():
                if (sooner := time + seconds.get(entity_id, 0)) < expires:
                    connection.execute("UPDATE sight_pictures SET expires = ? WHERE rowid = ?", (sooner, row))

        await self._database.write(shorten)

    async def tidy(self, now: float) -> None:
        """Delete and count those that have expired, or whose observation is forgotten."""

        def drop(tx: MemoryTransaction) -> int:
            kept = tx.sql.execute("SELECT rowid, id, expires FROM sight_pictures").fetchall()
            gone = [
                (row,) for row, observation, expires in kept if expires <= now or not tx.exists(observation)
            ]
            tx.sql.executemany("DELETE FROM sight_pictures WHERE rowid = ?", gone)
            return len(gone)

        if await self._memory.write(drop):
            await self._database.scrub()
