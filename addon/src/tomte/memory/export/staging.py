"""A file's items while they are checked. They wait in a nameless temporary file, so any number fit."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tomte.memory.schema import TYPES, Item, type_of
from tomte.memory.store.rows import AMONG_IDS, id_list, packed, unpacked

# Smoke alerts share the writer's thread, so a batch must be quick to store.
BATCH_ITEMS = 200
BATCH_BYTES = 2**20


@dataclass(frozen=True)
class Staged:
    """An item, and the words that name its place in the file."""

    item: Item
    place: str
    extracted: bool


class Staging:
    """One thread at a time may use it. Closing it, or the end of the process, leaves nothing behind."""

    def __init__(self) -> None:
        self._sql = sqlite3.connect("", check_same_thread=False)
        self._sql.executescript(
            """PRAGMA journal_mode = OFF;
            CREATE TABLE staged (id TEXT UNIQUE, type TEXT, place TEXT, extracted INTEGER, value BLOB);
            CREATE INDEX staged_by_type ON staged (type)"""
        )

    def add(self, staged: Staged) -> str | None:
        """Gives the place of another item with this id, if there is one. A repetition is none."""
        item, value = staged.item, packed(vars(staged.item))
        row = (item.id, type_of(item), json.dumps(staged.place), staged.extracted, value)
        if self._sql.execute("INSERT OR IGNORE INTO staged VALUES (?, ?, ?, ?, ?)", row).rowcount:
            return None
        other = self._sql.execute("SELECT place FROM staged WHERE id = ? AND value != ?", (item.id, value))
        return next((json.loads(place) for (place,) in other), None)

    def has(self, item_id: str) -> bool:
        return bool(self._sql.execute("SELECT 1 FROM staged WHERE id = ?", (item_id,)).fetchall())

    def items(self, ids: Collection[str]) -> dict[str, Item]:
        found = self._sql.execute(
            f"SELECT id, type, value FROM staged WHERE id {AMONG_IDS}", {"ids": id_list(ids)}
        )
        return {item_id: unpacked(kind, value) for item_id, kind, value in found}

    def batches(self) -> Iterator[list[Staged]]:
        """Each item comes after those that it rests on."""
        query = "SELECT place, extracted, value FROM staged WHERE type = ? ORDER BY rowid"
        batch, size = list[Staged](), 0
        for kind in TYPES:
            for place, extracted, value in self._sql.execute(query, (kind,)):
                batch.append(Staged(unpacked(kind, value), json.loads(place), bool(extracted)))
                size += len(value)
                if len(batch) == BATCH_ITEMS or size >= BATCH_BYTES:
                    yield batch
                    batch, size = [], 0
        if batch:
            yield batch

    def close(self) -> None:
        self._sql.close()
