"""Changing memory in the same transaction as a feature's own tables."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from sqlite3 import Connection

from tomte.memory.schema import SUBJECT, Item, Link, Node, Note
from tomte.memory.store import removal, rows
from tomte.storage.values import write_value


@dataclass
class MemoryTransaction:
    """An open transaction. `sql` is for the caller's own tables, and the methods are for memory's."""

    sql: Connection
    changed_graph: bool = False

    def exists(self, item_id: str) -> bool:
        return rows.exists(self.sql, item_id)

    def items(self, ids: Collection[str]) -> dict[str, Item]:
        return rows.items(self.sql, ids)

    def learned_from(self, turn_id: str) -> list[Node]:
        return rows.learned_from(self.sql, turn_id)

    def subjects(self) -> list[Node]:
        """The hubs that rules have made, whatever their audience."""
        query = (
            f"SELECT id FROM working JOIN items USING (number) WHERE kind = 'node' AND id GLOB '*{SUBJECT}'"
        )
        return [*rows.items(self.sql, [node_id for (node_id,) in self.sql.execute(query)]).values()]

    def finish_learning(self, turn_ids: Collection[str]) -> None:
        """No model will draw facts from these turns."""
        self.sql.execute(
            f"UPDATE items SET due = NULL WHERE id {rows.AMONG_IDS}", {"ids": rows.id_list(turn_ids)}
        )

    def put_setting(self, name: str, value: str) -> None:
        write_value(self.sql, name, value)

    def put(self, item: Node | Link | Note) -> tuple[int | None, int | None]:
        """Store an item or its new state. Gives the numbers of the states before and after, for `revert`."""
        (before,) = self.sql.execute("SELECT max(number) FROM items WHERE id = ?", (item.id,)).fetchone()
        if isinstance(item, Note):
            rows.put_note(self.sql, item)
            return before, None
        self.changed_graph = True
        return before, rows.log_change(self.sql, item)

    def remove_link(self, link: Link) -> None:
        self.changed_graph = True
        removal.remove(self.sql, [link.id])

    def revert(self, node: Node, before: int, after: int) -> None:
        """Take back what changed between two states, but only where nothing has changed it since."""
        query, reverted = "SELECT value FROM texts WHERE number = ?", node
        texts = [self.sql.execute(query, (number,)).fetchone()[0] for number in (before, after)]
        if all(text.startswith(b"{") for text in texts):  # or else forgotten, and imported again
            old, new = (vars(rows.unpacked("node", text)) for text in texts)
            reverted = replace(
                node, **{name: old[name] for name, now in vars(node).items() if now == new[name]}
            )
        self.put(reverted)
        unmerged = [(turn, node.id) for turn in node.sources if turn not in reverted.rests_on]
        self.sql.executemany("DELETE FROM derived WHERE source = ? AND id = ?", unmerged)
