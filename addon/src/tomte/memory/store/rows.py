"""Items as rows of tomte.db. Each function that writes runs inside its caller's transaction."""

import json
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Any

from tomte.audience import Audience
from tomte.memory.schema import TYPES, Item, Lesson, Link, Node, Note, Turn, new_id, type_of

# A conversation counts as over, and is extracted from, after this long a pause.
PAUSE_SECONDS = 300
VISIBLE = "(private_to IS NULL OR :viewer IN (SELECT value FROM json_each(private_to)))"
AMONG_IDS = "IN (SELECT value FROM json_each(:ids))"


def add_turn(connection: Connection, turn: Turn, *, extracted: bool = False) -> bool:
    """Store a turn, unless its id is known. No fact is drawn from Tomte's own words, or from a request."""
    if exists(connection, turn.id):
        return False
    pause = PAUSE_SECONDS if turn.origin == "said" else 0
    due = None if extracted or turn.origin in ("tomte", "asked") else turn.time + pause
    _insert(connection, turn, turn.speaker, turn.conversation, due)
    connection.executemany(
        "INSERT OR IGNORE INTO derived VALUES (?, ?)", [(id_, turn.id) for id_ in turn.context]
    )
    return True


def add_lesson(connection: Connection, lesson: Lesson) -> bool:
    """Store a lesson, unless its id is known."""
    if exists(connection, lesson.id):
        return False
    _insert(connection, lesson, lesson.person)
    return True


def log_change(connection: Connection, item: Node | Link) -> int | None:
    """Store a new node or link, or a new state of one, and give its number. Earlier ones stay in the log."""
    number = _replace(connection, item)
    append_to_log(connection, item.id, type_of(item), number)
    if isinstance(item, Node) and item.is_working:
        connection.execute("INSERT INTO working VALUES (?, 'node', ?)", (number, item.said))
    return number


def put_note(connection: Connection, note: Note) -> None:
    """Store a note, or a new state of one. No log points to the earlier one, so it is wiped now."""
    wipe = "UPDATE texts SET value = zeroblob(length(value)) WHERE number"
    connection.execute(f"{wipe} IN (SELECT number FROM items WHERE id = ?)", (note.id,))
    number = _replace(connection, note)
    if not note.retired:
        connection.execute("INSERT INTO working VALUES (?, ?, ?)", (number, note.kind, note.time))


def append_to_log(connection: Connection, item_id: str, kind: str, text: int | None) -> None:
    connection.execute("INSERT INTO graph_log VALUES (NULL, ?, ?, ?, ?)", (new_id(), item_id, kind, text))


def exists(connection: Connection, item_id: str) -> bool:
    return connection.execute("SELECT 1 FROM items WHERE id = ?", (item_id,)).fetchone() is not None


def items(connection: Connection, ids: Iterable[str]) -> dict[str, Any]:
    rows = connection.execute(
        f"SELECT id, type, value FROM items JOIN texts USING (number) WHERE id {AMONG_IDS}",
        {"ids": id_list(ids)},
    )
    return {item_id: unpacked(kind, value) for item_id, kind, value in rows}


def resting_on(connection: Connection, ids: Iterable[str]) -> list[tuple[str, str]]:
    """The id and the type of these items, and of all that was derived from them."""
    return connection.execute(
        """WITH RECURSIVE gone (id) AS (
            SELECT value FROM json_each(:ids)
            UNION SELECT derived.id FROM derived, gone WHERE source = gone.id
        ) SELECT id, type FROM gone JOIN items USING (id)""",
        {"ids": id_list(ids)},
    ).fetchall()


def learned_from(connection: Connection, turn_id: str) -> list[Node]:
    """The nodes that have this turn as a source."""
    query = "SELECT id FROM derived JOIN items USING (id) WHERE source = ? AND type = 'node'"
    nodes = items(connection, [node_id for (node_id,) in connection.execute(query, (turn_id,))])
    return [node for _, node in sorted(nodes.items()) if turn_id in node.sources]


def packed(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def unpacked(kind: str, value: bytes) -> Any:
    raw = json.loads(value)
    values: dict[str, Any] = {name: tuple(part) if type(part) is list else part for name, part in raw.items()}
    return TYPES[kind](**values)


def id_list(ids: Iterable[str]) -> str:
    return json.dumps(list(ids))


def audience_column(audience: Audience) -> str | None:
    return None if audience is None else json.dumps(sorted(audience))


def _replace(connection: Connection, item: Node | Link | Note) -> int | None:
    connection.execute("DELETE FROM items WHERE id = ?", (item.id,))
    connection.executemany(
        "INSERT OR IGNORE INTO derived VALUES (?, ?)", [(source, item.id) for source in item.rests_on]
    )
    return _insert(connection, item)


def _insert(
    connection: Connection,
    item: Item,
    person: str | None = None,
    conversation: str | None = None,
    due: float | None = None,
) -> int | None:
    value = packed(vars(item))
    number = connection.execute("INSERT INTO texts VALUES (NULL, ?)", (value,)).lastrowid
    connection.execute(
        "INSERT INTO items VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
        (number, item.id, type_of(item), audience_column(item.private_to), person, conversation, due),
    )
    return number
