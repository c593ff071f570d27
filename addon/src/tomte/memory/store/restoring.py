"""When a correction is forgotten, what it had replaced holds again."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from sqlite3 import Connection

from tomte.memory.schema import Link, Node, new_id
from tomte.memory.store import rows


def restore_replaced(connection: Connection, nodes: Collection[Node], links: Sequence[Link]) -> None:
    """`nodes` and `links` have just been removed. From the middle of a chain, its ends are joined."""
    replacing = {link.end: link for link in links if link.relation == "replaces"}
    times = {time for node in nodes for time in (node.said, node.since)}
    for old in rows.items(connection, replacing).values():
        if _is_replaced(connection, old):
            continue
        if last := _surviving_successor(connection, old, replacing):
            rows.log_change(connection, replace(last, id=new_id(), end=old.id, private_to=old.private_to))
        else:
            until = None if old.until in (*times, old.since) else old.until
            rows.log_change(connection, replace(old, archived=False, until=until))


def _is_replaced(connection: Connection, node: Node) -> bool:
    ids = [id_ for (id_,) in connection.execute("SELECT id FROM derived WHERE source = ?", (node.id,))]
    links = [item for item in rows.items(connection, ids).values() if isinstance(item, Link)]
    return any(link.relation == "replaces" and link.end == node.id for link in links)


def _surviving_successor(connection: Connection, old: Node, replacing: dict[str, Link]) -> Link | None:
    """The link from the first node up the chain that is still there."""
    link = replacing.get(old.id)
    for _ in replacing:  # an imported chain may be a circle
        if link is None or all(rows.exists(connection, id_) for id_ in (link.start, *link.sources)):
            return link if link and link.start != old.id else None
        link = replacing.get(link.start)
    return None
