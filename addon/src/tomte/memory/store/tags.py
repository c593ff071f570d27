"""Remove a forgotten node's tags from the nodes that only borrowed them."""

import json
from collections.abc import Collection, Sequence
from sqlite3 import Connection

from tomte.memory.schema import Node
from tomte.memory.store import rows
from tomte.words import stems


def drop_borrowed_tags(connection: Connection, gone: Collection[Node]) -> None:
    """A detail takes its hub's tag without resting on it, or forgetting a hub would take all its details."""
    spoken = {tag for node in gone for tag in node.tags if _says(node, tag)}
    if not (doubtful := spoken.union(*(node.tags for node in gone if node.is_hub))):
        return
    holders = _holders(connection, doubtful)
    # The audiences to which a tag is still known on other grounds.
    known = {
        (tag, node.private_to)
        for node in holders
        for tag in doubtful.intersection(node.tags)
        if _says(node, tag) or (node.is_hub and tag not in spoken)
    }
    for node in holders:
        if lost := {
            tag
            for tag in doubtful.intersection(node.tags)
            if known.isdisjoint({(tag, None), (tag, node.private_to)})
        }:
            _rewrite(connection, node.id, lost)


def _says(node: Node, tag: str) -> bool:
    return set(stems(tag)) <= set(stems(f"{node.name} {node.summary} {node.quote}"))


def _holders(connection: Connection, tags: Collection[str]) -> Sequence[Node]:
    found = connection.execute(
        """SELECT texts.value FROM items JOIN texts USING (number) WHERE items.type = 'node' AND EXISTS (
            SELECT 1 FROM json_each(CAST(texts.value AS TEXT), '$.tags') AS tag
            WHERE tag.value IN (SELECT value FROM json_each(?))
        )""",
        (rows.id_list(tags),),
    )
    return [rows.unpacked("node", value) for (value,) in found]


def _rewrite(connection: Connection, node_id: str, lost: Collection[str]) -> None:
    """Each state in the log keeps its length, since a row that is resized can leave a copy in the file."""
    states = connection.execute(
        """SELECT number, value FROM texts
        WHERE number IN (SELECT text FROM graph_log WHERE id = ?) ORDER BY number""",
        (node_id,),
    ).fetchall()
    for number, value in states:
        fields = json.loads(value)  # not a Node, which would gain the fields that an older row lacks
        shorter = rows.packed(fields | {"tags": [tag for tag in fields["tags"] if tag not in lost]})
        connection.execute("UPDATE texts SET value = ? WHERE number = ?", (shorter.ljust(len(value)), number))
    rows.append_to_log(connection, node_id, "node", states[-1][0])
