"""Removing items from tomte.db so that nothing of them stays in the file."""

from collections.abc import Collection, Container
from sqlite3 import Connection

from tomte.audience import Viewer, may_see
from tomte.memory.schema import Link, Node
from tomte.memory.store import rows
from tomte.memory.store.restoring import restore_replaced
from tomte.memory.store.rows import AMONG_IDS, VISIBLE, id_list
from tomte.memory.store.tags import drop_borrowed_tags


def source_text(connection: Connection, item_id: str, viewer: Viewer) -> list[str]:
    """What must go with an id: a node's turns, all passages of a taught text, or else the item itself."""
    item = rows.items(connection, [item_id]).get(item_id)
    if item is not None and may_see(viewer, item.private_to):
        return [item_id, *item.sources] if isinstance(item, Node | Link) else [item_id]
    passages = connection.execute(
        f"SELECT id FROM items WHERE conversation = :id AND {VISIBLE}", {"id": item_id, "viewer": viewer}
    )
    found = rows.items(connection, [passage for (passage,) in passages])
    return [turn.id for turn in found.values() if turn.origin == "outside"]


def belongings(connection: Connection, person: str) -> list[str]:
    """What a person said, what was learned from dealing with them, and what is private to them alone."""
    found = connection.execute(
        "SELECT id FROM items WHERE person = ? OR private_to = ?", (person, rows.audience_column((person,)))
    )
    return [item_id for (item_id,) in found]


def expired(connection: Connection, before: float, kept: Container[str]) -> list[str]:
    """Older conversations, lessons and sightings. What was saved, taught or pinned on purpose stays."""
    found = connection.execute(
        """WITH RECURSIVE pinned (id) AS (
            SELECT id FROM working CROSS JOIN items USING (number) CROSS JOIN texts USING (number)
            WHERE kind = 'node' AND json_extract(CAST(value AS TEXT), '$.pinned')
            UNION SELECT source FROM derived JOIN pinned USING (id)
        ) SELECT id FROM items JOIN texts USING (number) WHERE type IN ('turn', 'lesson') AND id NOT IN pinned
        AND json_extract(CAST(value AS TEXT), '$.time') < ?
        AND (coalesce(json_extract(CAST(value AS TEXT), '$.origin'), '') NOT IN ('saved', 'outside')
            OR conversation GLOB 'seen:*')""",
        (before,),
    )
    return [item_id for (item_id,) in found if item_id not in kept]


def remove(connection: Connection, ids: Collection[str], *, restores: bool = False) -> int:
    """Remove these items and all that was derived from them, and count them.

    If it `restores`, what they had replaced holds again. Mere age must not bring back an old fact.
    """
    found = rows.resting_on(connection, ids)
    gone = {"ids": id_list(item_id for item_id, _ in found)}
    nodes = rows.items(connection, [item_id for item_id, kind in found if kind == "node"]).values()
    links = rows.items(connection, [item_id for item_id, kind in found if kind == "link" and restores])
    _extract_again(connection, nodes)
    numbers = f"SELECT number FROM items WHERE id {AMONG_IDS}"
    states = f"SELECT text FROM graph_log WHERE id {AMONG_IDS}"
    for statement in (
        f"UPDATE texts SET value = zeroblob(length(value)) WHERE number IN ({numbers} UNION {states})",
        f"UPDATE vectors SET value = zeroblob(length(value)) WHERE number IN ({numbers})",
        f"UPDATE search_entries SET value = zeroblob(length(value)) WHERE number IN ({numbers})",
        f"UPDATE graph_log SET text = NULL WHERE id {AMONG_IDS}",
        f"DELETE FROM derived WHERE id {AMONG_IDS}",
        f"DELETE FROM items WHERE id {AMONG_IDS}",
    ):
        connection.execute(statement, gone)
    for item_id, kind in found:
        if kind in ("node", "link"):
            rows.append_to_log(connection, item_id, kind, None)
    drop_borrowed_tags(connection, nodes)
    restore_replaced(connection, nodes, [*links.values()])
    return len(found)


def _extract_again(connection: Connection, nodes: Collection[Node]) -> None:
    """A node goes whole, so what its other turns said must be learned anew."""
    learned = [n for n in nodes if n.kind != "scar" and not (n.is_by_rule and len(n.rests_on) == 1)]
    turns = {turn for node in learned for turn in node.sources}
    connection.execute(f"UPDATE items SET due = 0, tries = 0 WHERE id {AMONG_IDS}", {"ids": id_list(turns)})
