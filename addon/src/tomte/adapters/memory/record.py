"""The record in tomte.db: the transcript, the lessons, the log of changes and the vectors."""

import asyncio
import logging
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from sqlite3 import Connection
from typing import Any, TypeVar

from tomte.adapters.backups import drop_backups
from tomte.adapters.damage import drop_damaged_copies
from tomte.adapters.database import Database
from tomte.adapters.database_files import DatabaseFiles
from tomte.adapters.memory import forgetting, rows
from tomte.adapters.memory.reader import Reader
from tomte.adapters.memory.rows import AMONG_IDS, VISIBLE, id_list, unpacked
from tomte.errors import StorageError
from tomte.memory.audience import Audience, Viewer
from tomte.memory.heat import is_cool, warmed
from tomte.memory.schema import SEEN, Item, Lesson, Link, Node, Note, NoteKind, Turn
from tomte.memory.stars import Text
from tomte.memory.stores import Change, Mark, Sitting, Stored

_LOGGER = logging.getLogger(__name__)

T = TypeVar("T")

# Smoke alerts share the writer's thread, so long work takes it for this many rows at a time.
BATCH_ROWS = 200
SCRUB_TRIES = 200
SCRUB_PAUSE_SECONDS = 0.05
KEPT = ("saved", "outside")
# Set in the transaction that forgets, so that no kill can spare an older copy of the database.
COPIES_MUST_GO = "copies_must_go"
ITEMS = "items JOIN texts USING (number)"


async def write(database: Database, work: Callable[[Connection], T]) -> T:
    """Run work as one transaction on the writer's thread."""

    def transact() -> T:
        with database.transaction() as connection:
            return work(connection)

    return await database.call(transact)


def _is_kept(item: Item) -> bool:
    return isinstance(item, Turn) and item.origin in KEPT and not item.conversation.startswith(SEEN)


class SqliteRecord:
    """See `Record`."""

    def __init__(self, database: Database) -> None:
        self._database, self._reader = database, Reader(database)
        self.keeps = 0

    def turns(self, viewer: Viewer, after: int, limit: int) -> list[tuple[int, Turn]]:
        return self._turns(f"number > :after AND {VISIBLE}", viewer=viewer, after=after, limit=limit)

    def latest(self, viewer: Viewer, limit: int) -> list[Turn]:
        newest = f"SELECT number FROM items WHERE type = 'turn' AND {VISIBLE} ORDER BY 1 DESC LIMIT :limit"
        return [turn for _, turn in self._turns(f"number IN ({newest})", viewer=viewer, limit=limit)]

    def conversation(self, conversation: str, limit: int) -> list[Turn]:
        return [turn for _, turn in self._turns("conversation = :id", id=conversation, limit=limit)]

    def kept(self, viewer: Viewer, limit: int) -> list[Text]:
        # Within a JSON string a quote is escaped, so no text can pass for this. It is quicker than parsing.
        saved, taught = (f"""instr(value, CAST('"origin":"{o}"' AS BLOB))""" for o in KEPT)
        found = self._read(
            f"""SELECT value, passages FROM texts JOIN (
                SELECT min(number) AS number, count(*) AS passages FROM {ITEMS}
                WHERE type = 'turn' AND {VISIBLE} AND conversation NOT GLOB '{SEEN}*'
                    AND ({saved} OR {taught})
                GROUP BY iif({taught}, conversation, number) ORDER BY 1 DESC LIMIT :limit
            ) USING (number) ORDER BY number DESC""",
            viewer=viewer,
            limit=limit,
        )
        return [Text(unpacked("turn", value), passages) for value, passages in found]

    def unembedded(self, limit: int) -> list[tuple[int, Turn]]:
        return self._turns("number > (SELECT coalesce(max(number), 0) FROM vectors)", limit=limit)

    def lessons(self, viewer: Viewer, limit: int) -> list[Lesson]:
        found = self._read(
            f"""SELECT value FROM {ITEMS} WHERE type = 'lesson' AND {VISIBLE}
            ORDER BY number DESC LIMIT :limit""",
            viewer=viewer,
            limit=limit,
        )
        return [unpacked("lesson", value) for (value,) in found]

    def notes(self, audience: Audience, limits: Mapping[NoteKind, int]) -> list[Note]:
        query = """SELECT value FROM working CROSS JOIN items USING (number) CROSS JOIN texts USING (number)
            WHERE kind = ? AND private_to IS ? ORDER BY time DESC, number DESC LIMIT ?"""
        with self._database.reader() as connection:
            return [
                unpacked("note", value)
                for kind, limit in limits.items()
                for (value,) in reversed(
                    connection.execute(query, (kind, rows.audience_column(audience), limit)).fetchall()
                )
            ]

    def items(self, ids: Collection[str]) -> dict[str, Item]:
        with self._reader.borrowed() as connection:
            return rows.items(connection, ids)

    def page(self, kind: str, after: int, limit: int) -> list[Stored]:
        found = self._read(
            f"""SELECT number, value, due FROM {ITEMS} WHERE type = :kind AND number > :after
            ORDER BY number LIMIT :limit""",
            kind=kind,
            after=after,
            limit=limit,
        )
        return [Stored(number, unpacked(kind, value), due is not None) for number, value, due in found]

    def changes(self, after: int, limit: int) -> list[Change]:
        found = self._read(
            """SELECT log.number, stamp, id, type, value FROM graph_log AS log
            LEFT JOIN texts ON texts.number = text WHERE log.number > :after ORDER BY 1 LIMIT :limit""",
            after=after,
            limit=limit,
        )
        return [
            Change(Mark(number, stamp), item_id, unpacked(kind, value) if value else None)
            for number, stamp, item_id, kind, value in found
        ]

    def last_removal(self) -> Mark:
        found = self._read("SELECT number, stamp FROM graph_log WHERE text IS NULL ORDER BY 1 DESC LIMIT 1")
        return Mark(*found[0]) if found else Mark()

    def sitting(self, size: int, now: float) -> Sitting | None:
        # Beside max(), SQLite takes `due` from that same row: a conversation waits as long as its last turn.
        nearest = """SELECT conversation, private_to, due, max(number) FROM items INDEXED BY items_by_due
            WHERE due IS NOT NULL GROUP BY 1, 2 ORDER BY due > :now, abs(due - :now) LIMIT 1"""
        if not (waiting := self._read(nearest, now=now)):
            return None
        conversation, audience, due, _ = waiting[0]
        same = "conversation = :conversation AND private_to IS :audience"
        turns = f"SELECT value, due, tries FROM {ITEMS} WHERE {same} AND number"
        first = f"(SELECT min(number) FROM items WHERE {same} AND due IS NOT NULL)"
        read = partial(self._read, conversation=conversation, audience=audience, size=size)
        earlier = read(f"{turns} < {first} ORDER BY number DESC LIMIT :size")
        later = read(f"{turns} >= {first} ORDER BY number LIMIT :size")
        window = [(unpacked("turn", value), *rest) for value, *rest in [*reversed(earlier), *later][-size:]]
        tries = {turn.id: tried for turn, waits, tried in window if waits is not None}
        return Sitting(tuple(turn for turn, *_ in window), tries, due) if tries else None

    def vectors(self, after: int, limit: int) -> list[tuple[int, bytes]]:
        query = "SELECT number, value FROM vectors WHERE number > :after ORDER BY number LIMIT :limit"
        return self._read(query, after=after, limit=limit)

    def people(self) -> set[str]:
        found = self._read(
            "SELECT met.key FROM state, json_each(state.value, '$.people') AS met WHERE name = 'mind'"
        ) or self._read("SELECT DISTINCT person FROM items WHERE person NOT IN ('', 'tomte')")
        return {person for (person,) in found}

    def setting(self, name: str) -> str | None:
        with self._reader.borrowed() as connection:
            return rows.setting(connection, name)

    async def put_setting(self, name: str, value: str) -> None:
        await write(self._database, lambda connection: rows.put_setting(connection, name, value))

    async def add(self, items: Sequence[Item], *, extracted: Collection[str] = ()) -> int:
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

        added = await write(self._database, lambda connection: sum(add_one(connection, i) for i in items))
        self.keeps += any(map(_is_kept, items))
        return added

    async def say(self, turn: Turn) -> None:
        def store(connection: Connection) -> None:
            if all(rows.exists(connection, source) for source in turn.context):
                rows.add_turn(connection, turn)

        await write(self._database, store)
        self.keeps += _is_kept(turn)

    async def commit(self, items: Sequence[Turn | Node | Link], extracted: Collection[str]) -> bool:
        def commit(connection: Connection) -> bool:
            # A changed node rests on its turns too, so this also notices that it was forgotten.
            graph = [item for item in items if not isinstance(item, Turn)]
            needed = {source for item in graph for source in item.rests_on} - {item.id for item in items}
            if not all(rows.exists(connection, source) for source in needed):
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

        return await write(self._database, commit)

    async def postpone(self, turn_ids: Collection[str], due: float | None, tries: int) -> None:
        statement = f"UPDATE items SET due = :due, tries = :tries WHERE id {AMONG_IDS}"
        values = {"due": due, "tries": tries, "ids": id_list(turn_ids)}
        await write(self._database, lambda connection: connection.execute(statement, values).rowcount)

    async def warm(self, node_ids: Collection[str], now: float) -> None:
        def warm(connection: Connection) -> None:
            for node in rows.items(connection, node_ids).values():
                if is_cool(node, now):
                    rows.log_change(connection, warmed(node, now))

        await write(self._database, warm)

    async def add_vectors(self, vectors: Sequence[tuple[int, bytes]]) -> None:
        # A turn may have been forgotten while the model worked on it.
        statement = "INSERT OR IGNORE INTO vectors SELECT number, :value FROM items WHERE number = :number"
        values = [{"number": number, "value": value} for number, value in vectors]
        await write(self._database, lambda connection: connection.executemany(statement, values).rowcount)

    async def drop_vectors(self) -> None:
        statement = f"DELETE FROM vectors WHERE number IN (SELECT number FROM vectors LIMIT {BATCH_ROWS * 5})"
        while await write(self._database, lambda connection: connection.execute(statement).rowcount):
            pass

    async def forget(self, item_id: str, viewer: Viewer) -> int:
        return await self._remove(partial(forgetting.source_text, item_id=item_id, viewer=viewer), asked=True)

    async def erase(self, person: str) -> int:
        return await self._remove(partial(forgetting.belongings, person=person), asked=True)

    async def expire(self, before: float) -> int:
        return await self._remove(partial(forgetting.expired, before=before), asked=False)

    async def scrub(self) -> None:
        await self._drop_copies()
        for _ in range(SCRUB_TRIES):
            if await self._database.call(lambda: forgetting.empty_journal(self._database.connection)):
                return
            await asyncio.sleep(SCRUB_PAUSE_SECONDS)
        raise StorageError(f"another program is reading {self._database.path}, so its journal keeps old text")

    def close(self) -> None:
        self._reader.close()

    async def _drop_copies(self) -> None:
        """One that cannot be deleted must not hold up the rest of forgetting. The next scrub tries again."""
        if not await asyncio.to_thread(self.setting, COPIES_MUST_GO):
            return
        files = DatabaseFiles(self._database.path)
        try:
            await asyncio.to_thread(drop_damaged_copies, files)
            await asyncio.to_thread(drop_backups, files, math.inf)
            await self.put_setting(COPIES_MUST_GO, "")
        except StorageError as error:
            _LOGGER.warning("An older copy of the database may hold what was forgotten: %s", error)

    async def _remove(self, find: Callable[[Connection], list[str]], *, asked: bool) -> int:
        def read() -> list[str]:
            with self._reader.borrowed() as connection:
                return find(connection)

        def remove(connection: Connection, ids: Collection[str]) -> int:
            if asked:
                rows.put_setting(connection, COPIES_MUST_GO, "yes")
            return forgetting.remove(connection, ids)

        ids, removed = await asyncio.to_thread(read), 0
        for start in range(0, len(ids), BATCH_ROWS):
            removed += await write(self._database, partial(remove, ids=ids[start : start + BATCH_ROWS]))
        return removed

    def _turns(self, condition: str, **values: object) -> list[tuple[int, Turn]]:
        query = (
            f"SELECT number, value FROM {ITEMS} WHERE type = 'turn' AND {condition} ORDER BY 1 LIMIT :limit"
        )
        return [(number, unpacked("turn", value)) for number, value in self._read(query, **values)]

    def _read(self, query: str, **values: object) -> list[Any]:
        with self._reader.borrowed() as connection:
            return connection.execute(query, values).fetchall()
