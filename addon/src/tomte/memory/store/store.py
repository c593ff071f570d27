"""Write memory to tomte.db: the transcript, the lessons, the log of changes, the vectors and the index."""

import asyncio
import logging
import math
from collections.abc import Callable, Collection, Container, Sequence
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from tomte.audience import Viewer
from tomte.errors import StorageError
from tomte.memory.heat import is_cool, warmed
from tomte.memory.schema import SEEN, Item, Lesson, Link, Node, Note, Turn
from tomte.memory.store import removal, rows
from tomte.memory.store.reader import KEPT, MemoryReader
from tomte.memory.store.rows import AMONG_IDS, id_list
from tomte.memory.store.transaction import MemoryTransaction
from tomte.storage.backups import drop_backups
from tomte.storage.damage import drop_damaged_copies
from tomte.storage.database import Database
from tomte.storage.database_files import DatabaseFiles
from tomte.storage.values import StoredValue, write_value

# Smoke alerts share the writer's thread, so long work takes it for this many rows at a time.
BATCH_ROWS = 200

_LOGGER = logging.getLogger(__name__)

T = TypeVar("T")

# Set in the transaction that forgets, so that no kill can spare an older copy of the database.
COPIES_MUST_GO = "copies_must_go"


def _is_kept(item: Item) -> bool:
    return isinstance(item, Turn) and item.origin in KEPT and not item.conversation.startswith(SEEN)


def _revives(connection: Connection, changes: Sequence[Node | Link]) -> bool:
    """Whether a node that holds is archived in the store, or is new and rests only on replaced turns."""
    holding = [
        node for node in changes if isinstance(node, Node) and not node.archived and node.kind != "scar"
    ]
    stored = rows.items(connection, [node.id for node in holding])

    def is_replaced(turn: str) -> bool:
        return {node.archived for node in rows.learned_from(connection, turn) if node.is_by_rule} == {True}

    return any(
        stored[node.id].archived if node.id in stored else all(map(is_replaced, node.sources))
        for node in holding
    )


class MemoryStore(MemoryReader):
    """Writes memory's tables. Only `MemoryService` holds one, and wakes the jobs that follow each write."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.keeps = 0  # grows whenever `kept` may have more to give

    async def put_setting(self, name: str, value: str) -> None:
        await self._database.write(lambda connection: write_value(connection, name, value))

    async def add(self, items: Sequence[Item], *, extracted: Collection[str] = ()) -> int:
        """Store the items whose ids are new, in one transaction, and count them."""

        def add_one(connection: Connection, item: Item) -> bool:
            if isinstance(item, Turn):
                return rows.add_turn(connection, item, extracted=item.id in extracted)
            if isinstance(item, Lesson):
                return rows.add_lesson(connection, item)
            if isinstance(item, Note):
                if is_new := not rows.exists(connection, item.id):
                    rows.put_note(connection, item)
                return is_new
            needed = item.rests_on if isinstance(item, Link) else item.sources
            if rows.exists(connection, item.id) or not all(rows.exists(connection, id_) for id_ in needed):
                return False
            rows.log_change(connection, item)
            return True

        added = await self._database.write(lambda connection: sum(add_one(connection, i) for i in items))
        self.keeps += any(map(_is_kept, items))
        return added

    async def say(self, turn: Turn) -> None:
        """Store a turn, unless something that it drew on has been forgotten meanwhile."""

        def store(connection: Connection) -> None:
            if all(rows.exists(connection, source) for source in turn.context):
                rows.add_turn(connection, turn)

        await self._database.write(store)
        self.keeps += _is_kept(turn)

    async def commit(self, items: Sequence[Turn | Node | Link], extracted: Collection[str]) -> bool:
        """Store these and finish their turns' extraction, unless something beneath them was forgotten.

        Nor may they bring back what was replaced while they were being made.
        """

        def commit(connection: Connection) -> bool:
            # A changed node rests on its turns too, so this also notices that it was forgotten.
            graph = [item for item in items if not isinstance(item, Turn)]
            needed = {source for item in graph for source in item.rests_on} - {item.id for item in items}
            if not all(rows.exists(connection, source) for source in needed) or _revives(connection, graph):
                return False
            for item in items:
                if isinstance(item, Turn):
                    rows.add_turn(connection, item, extracted=True)
                else:
                    rows.log_change(connection, item)
            connection.execute(
                f"UPDATE items SET due = NULL WHERE id {AMONG_IDS}", {"ids": id_list(extracted)}
            )
            return True

        return await self._database.write(commit)

    async def postpone(self, turn_ids: Collection[str], due: float | None, tries: int) -> None:
        """Put off these turns' extraction. With no `due`, give it up."""
        statement = f"UPDATE items SET due = :due, tries = :tries WHERE id {AMONG_IDS}"
        values = {"due": due, "tries": tries, "ids": id_list(turn_ids)}
        await self._database.write(lambda connection: connection.execute(statement, values).rowcount)

    async def warm(self, node_ids: Collection[str], now: float) -> None:
        def warm(connection: Connection) -> None:
            for node in rows.items(connection, node_ids).values():
                if is_cool(node, now):
                    rows.log_change(connection, warmed(node, now))

        await self._database.write(warm)

    async def add_vectors(self, vectors: Sequence[tuple[int, bytes]]) -> None:
        # A turn may have been forgotten while the model worked on it.
        statement = "INSERT OR IGNORE INTO vectors SELECT number, :value FROM items WHERE number = :number"
        values = [{"number": number, "value": value} for number, value in vectors]
        await self._database.write(lambda connection: connection.executemany(statement, values).rowcount)

    async def drop_vectors(self) -> None:
        statement = f"DELETE FROM vectors WHERE number IN (SELECT number FROM vectors LIMIT {BATCH_ROWS * 5})"
        while await self._database.write(lambda connection: connection.execute(statement).rowcount):
            pass

    async def add_entries(self, entries: Sequence[tuple[int, bytes]]) -> None:
        # A turn may have been forgotten while its entry was made.
        statement = "INSERT OR IGNORE INTO search_entries SELECT number, ?2 FROM items WHERE number = ?1"
        await self._database.write(lambda connection: connection.executemany(statement, entries).rowcount)

    async def drop_entries(self) -> None:
        """All at once, which frees and wipes whole pages. Deleting some would move the others."""
        await self._database.write(
            lambda connection: connection.execute("DELETE FROM search_entries").rowcount
        )

    async def forget(self, item_id: str, viewer: Viewer) -> int:
        """Remove an item or a taught text that the viewer may see, with its source text and all derived."""
        return await self._remove(
            partial(removal.source_text, item_id=item_id, viewer=viewer), asked=True, restores=True
        )

    async def erase(self, person: str) -> int:
        """Remove all that is this person's, and all derived from it."""
        return await self._remove(partial(removal.belongings, person=person), asked=True)

    async def expire(self, before: float, kept: Container[str] = ()) -> int:
        """Remove the conversations and lessons from before this time, and all derived from them."""
        return await self._remove(partial(removal.expired, before=before, kept=kept), asked=False)

    async def write(self, work: Callable[[MemoryTransaction], T]) -> tuple[T, bool]:
        """The work's result, and whether it changed the graph."""

        def transact(connection: Connection) -> tuple[T, bool]:
            transaction = MemoryTransaction(connection)
            return work(transaction), transaction.changed_graph

        return await self._database.write(transact)

    async def scrub(self) -> None:
        """Leave no trace of what was removed in the files."""
        await self._drop_copies()
        await self._database.scrub()

    def is_gone(self, item_id: str) -> bool:
        """Whether something has been forgotten. Belongs on the writer's thread."""
        return not rows.exists(self._database.connection, item_id)

    async def _drop_copies(self) -> None:
        """One that cannot be deleted must not hold up the rest of forgetting. The next scrub tries again."""
        must_go = StoredValue(self._database, COPIES_MUST_GO)
        if not await must_go.get():
            return
        files = DatabaseFiles(self._database.path)
        try:
            await asyncio.to_thread(drop_damaged_copies, files)
            await asyncio.to_thread(drop_backups, files, math.inf)
            await must_go.put("")
        except StorageError as error:
            _LOGGER.warning("An older copy of the database may hold what was forgotten: %s", error)

    async def _remove(
        self, find: Callable[[Connection], list[str]], *, asked: bool, restores: bool = False
    ) -> int:
        def read() -> list[str]:
            with self._reader.borrowed() as connection:
                return find(connection)

        def remove(connection: Connection, ids: Collection[str]) -> int:
            if asked:
                write_value(connection, COPIES_MUST_GO, "yes")
            return removal.remove(connection, ids, restores=restores)

        ids, removed = await asyncio.to_thread(read), 0
        for start in range(0, len(ids), BATCH_ROWS):
            removed += await self._database.write(partial(remove, ids=ids[start : start + BATCH_ROWS]))
        return removed
