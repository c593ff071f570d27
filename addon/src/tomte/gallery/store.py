"""The pixels of the dream pictures, in tomte.db."""

import json
from collections.abc import Collection
from typing import Literal

from tomte.memory import MemoryService, MemoryTransaction, Note
from tomte.storage.database import Database
from tomte.storage.values import StoredValue

Size = Literal["picture", "thumbnail"]


class GalleryStore:
    """Stores the dream pictures. Plain methods read, and belong on a worker thread."""

    def __init__(self, database: Database, memory: MemoryService) -> None:
        self._database, self._memory = database, memory
        self.offered = StoredValue(
            database, "picture_offered"
        )  # the time of the last that a generator was given

    def get(self, picture_id: str, size: Size) -> bytes | None:
        query = "SELECT iif(? = 'thumbnail', thumbnail, picture) FROM dream_pictures WHERE id = ?"
        with self._database.reader() as connection:
            found = connection.execute(query, (size, picture_id)).fetchone()
        return found[0] if found and self._memory.reader.items([picture_id]) else None

    def received(self) -> dict[str, float]:
        """When each picture that an image generator made came in."""
        with self._database.reader() as connection:
            return dict(connection.execute("SELECT id, received FROM dream_pictures WHERE received"))

    async def put(self, picture_id: str, picture: bytes, thumbnail: bytes, received: float | None) -> None:
        """Store a picture, but only while its note stands."""

        def put(tx: MemoryTransaction) -> None:
            note = tx.items([picture_id]).get(picture_id)
            if isinstance(note, Note) and not note.retired:
                row = (picture_id, received, thumbnail, picture)
                tx.sql.execute("INSERT OR REPLACE INTO dream_pictures VALUES (?, ?, ?, ?)", row)

        await self._memory.write(put)

    async def keep_only(self, picture_ids: Collection[str]) -> None:
        statement = "DELETE FROM dream_pictures WHERE id NOT IN (SELECT value FROM json_each(?))"
        await self._database.write(lambda sql: sql.execute(statement, [json.dumps([*picture_ids])]).rowcount)
