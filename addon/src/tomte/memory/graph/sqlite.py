"""The embedded graph store: tables in tomte.db."""

import asyncio
from collections.abc import Collection, Sequence
from sqlite3 import Connection
from typing import Any

from tomte.audience import Viewer
from tomte.memory.schema import Link, Node
from tomte.memory.store import rows
from tomte.memory.store.rows import AMONG_IDS, VISIBLE, audience_column, id_list
from tomte.memory.store.store import BATCH_ROWS
from tomte.memory.stores import GraphChange, Mark
from tomte.storage.database import Database
from tomte.storage.reader import Reader
from tomte.storage.values import read_value, write_value

APPLIED = "sqlite_graph_mark"
WORDS = "CROSS JOIN graph_log ON graph_log.number = entry CROSS JOIN texts ON texts.number = text"


class SqliteGraph:
    """The `Graph` in SQLite. Words stay in the log, so forgetting them there leaves no copy here."""

    name = "sqlite"

    def __init__(self, database: Database) -> None:
        self._database, self._reader = database, Reader(database)

    async def mark(self) -> Mark:
        def read() -> Mark:
            with self._reader.borrowed() as connection:
                return _mark(connection)

        return await asyncio.to_thread(read)

    async def apply(self, changes: Sequence[GraphChange]) -> None:
        def apply(connection: Connection) -> None:
            applied = _mark(connection).number
            for change in changes:
                if change.mark.number > applied:
                    _apply(connection, change)
                    write_value(connection, APPLIED, f"{change.mark.number} {change.mark.stamp}")

        await self._database.write(apply)

    async def clear(self) -> None:
        def clear_some(connection: Connection) -> int:
            # Until the last node has gone, the mark matches no entry of the log.
            some = f"DELETE FROM graph_nodes WHERE id IN (SELECT id FROM graph_nodes LIMIT {BATCH_ROWS})"
            count = connection.execute(some).rowcount
            write_value(connection, APPLIED, "1 clearing" if count else "0 ")
            return count

        while await self._database.write(clear_some):
            pass

    async def dump(self, after: str, limit: int) -> tuple[list[Node], list[Link]]:
        nodes = await self._read("node", "own.id > :after", after=after, limit=limit)
        return nodes, await self._read("link", f"start_node {AMONG_IDS}", ids=id_list(n.id for n in nodes))

    async def nodes(self, viewer: Viewer, ids: Collection[str]) -> list[Node]:
        return await self._read("node", f"own.id {AMONG_IDS} AND {VISIBLE}", viewer=viewer, ids=id_list(ids))

    async def citing(self, viewer: Viewer, turn_ids: Collection[str]) -> list[Node]:
        condition = f"own.id IN (SELECT node FROM graph_sources WHERE turn {AMONG_IDS}) AND {VISIBLE}"
        return await self._read("node", condition, viewer=viewer, ids=id_list(turn_ids))

    async def links(self, viewer: Viewer, node_ids: Collection[str], limit: int | None = None) -> list[Link]:
        touching = " UNION ".join(
            f"SELECT id FROM graph_links WHERE {end} {AMONG_IDS}" for end in ("start_node", "end_node")
        )
        condition = f"own.id IN ({touching}) AND {VISIBLE}"
        return await self._read("link", condition, viewer=viewer, ids=id_list(node_ids), limit=limit or -1)

    async def links_from(self, viewer: Viewer, node_ids: Collection[str]) -> list[Link]:
        return await self._read(
            "link", f"start_node {AMONG_IDS} AND {VISIBLE}", viewer=viewer, ids=id_list(node_ids)
        )

    async def warmest(self, viewer: Viewer, limit: int) -> list[str]:
        # A node that was forgotten a moment ago has no text in the log, and so drops out of the join.
        query = f"""SELECT id FROM (
                SELECT own.id, CAST(texts.value AS TEXT) AS node
                FROM graph_nodes AS own {WORDS} WHERE {VISIBLE}
            ) ORDER BY (json_extract(node, '$.origin') = 'saved' OR json_extract(node, '$.pinned') IS 1)
                AND NOT json_extract(node, '$.archived') DESC, json_extract(node, '$.heated') DESC, id
            LIMIT :limit"""

        def read() -> list[str]:
            with self._reader.borrowed() as connection:
                return [id_ for (id_,) in connection.execute(query, {"viewer": viewer, "limit": limit})]

        return await asyncio.to_thread(read)

    async def hubs(self, viewer: Viewer, limit: int) -> list[Node]:
        condition = f"hub_weight IS NOT NULL AND {VISIBLE}"
        return await self._read("node", condition, "hub_weight DESC, own.id", viewer=viewer, limit=limit)

    async def close(self) -> None:
        self._reader.close()

    async def _read(self, kind: str, condition: str, order: str = "own.id", **values: object) -> list[Any]:
        query = f"""SELECT texts.value FROM graph_{kind}s AS own {WORDS}
            WHERE {condition} ORDER BY {order} LIMIT :limit"""

        def read() -> list[Any]:
            with self._reader.borrowed() as connection:
                found = connection.execute(query, {"limit": -1} | values).fetchall()
            return [rows.unpacked(kind, value) for (value,) in found]

        return await asyncio.to_thread(read)


def _mark(connection: Connection) -> Mark:
    number, stamp = (read_value(connection, APPLIED) or "0 ").split(" ")
    return Mark(int(number), stamp)


def _apply(connection: Connection, change: GraphChange) -> None:
    item = change.item
    if item is None:
        connection.execute("DELETE FROM graph_nodes WHERE id = ?", (change.id,))
        connection.execute("DELETE FROM graph_links WHERE id = ?", (change.id,))
        return
    common = (item.id, change.mark.number, audience_column(item.private_to))
    if isinstance(item, Link):
        connection.execute(
            """INSERT OR REPLACE INTO graph_links SELECT ?, ?, ?, one.id, other.id
            FROM graph_nodes AS one, graph_nodes AS other WHERE one.id = ? AND other.id = ?""",
            (*common, item.start, item.end),
        )
        return
    connection.execute(
        """INSERT INTO graph_nodes VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET entry = excluded.entry, private_to = excluded.private_to, hub_weight = excluded.hub_weight""",
        (*common, item.weight if item.is_hub else None),
    )
    connection.execute("DELETE FROM graph_sources WHERE node = ?", (item.id,))
    connection.executemany(
        "INSERT OR IGNORE INTO graph_sources VALUES (?, ?)", [(turn, item.id) for turn in item.sources]
    )
