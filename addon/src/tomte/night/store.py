"""The nights' change sets and state, in tomte.db."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tomte.audience import Viewer, may_see
from tomte.errors import StorageError
from tomte.memory import Item, Link, MemoryService, MemoryTransaction, Node, Note
from tomte.night.state import Action, Edit, Night, Standing, State
from tomte.protocol import dumps, load
from tomte.storage.database import Database
from tomte.storage.values import read_value, write_value

STATE = "nights"
UNDO_ROWS = 50  # smoke alerts share the writer's thread
CHANGES_READ = 500


class NightStore:
    """Stores the nights' change sets. Plain methods read, and belong on a worker thread."""

    def __init__(self, database: Database, memory: MemoryService) -> None:
        self._database, self._memory = database, memory

    def state(self) -> State | None:
        with self._database.reader() as connection:
            stored = read_value(connection, STATE)
        try:
            return load(State, json.loads(stored)) if stored else None
        except ValueError as error:
            raise StorageError.plain(f"the nights in {self._database.path} are damaged: {error}") from error

    def nights(self, limit: int) -> list[Night]:
        """The nights that changed anything, latest first."""
        found = self._read("SELECT * FROM nights ORDER BY rowid DESC LIMIT :limit", limit=limit)
        return [
            Night(night, time, load(Standing, json.loads(before)), bool(undone))
            for night, time, before, undone in found
        ]

    def changes(self, night: str, viewer: Viewer, limit: int) -> list[tuple[Action, Item]]:
        """A night's changes to the items that still exist and that the viewer may see."""
        query = "SELECT action, id FROM night_changes WHERE night = :night ORDER BY number"
        changes, found = self._read(query, night=night), list[tuple[Action, Item]]()
        for start in range(0, len(changes), CHANGES_READ):
            page = changes[start : start + CHANGES_READ]
            items = self._memory.reader.items([item_id for _, item_id in page])
            kept = ((action, items[item_id]) for action, item_id in page if item_id in items)
            found += [(action, item) for action, item in kept if may_see(viewer, item.private_to)]
            if len(found) >= limit:
                break
        return found[:limit]

    async def commit(self, state: State, edits: Sequence[Edit] = (), shown: Collection[str] = ()) -> bool:
        """Store the edits, as part of `state.night`, together with the state.

        False, with nothing stored, if anything that was `shown` or edited has gone or changed meanwhile.
        """

        def commit(tx: MemoryTransaction) -> bool:
            if not _still_holds(tx, edits, shown):
                return False
            if edits:
                assert state.night
                tx.sql.execute(
                    "INSERT OR IGNORE INTO nights VALUES (?, ?, ?, 0)",
                    (state.night.id, state.night.time, dumps(state.night.before)),
                )
                for edit in edits:
                    _apply(tx, state.night.id, edit)
            write_value(tx.sql, STATE, dumps(state))
            return True

        return await self._memory.write(commit)

    async def restate(self, notes: Sequence[Note]) -> None:
        """Store new states of those of these notes that still exist, as part of no night."""

        def restate(tx: MemoryTransaction) -> None:
            for note in notes:
                if tx.exists(note.id):
                    tx.put(note)

        await self._memory.write(restate)

    async def undo(self, night: str, state: State) -> set[str]:
        """Take back a night's changes and store the state. Gives the ids of the notes that it had written."""

        def finish(tx: MemoryTransaction) -> set[str]:
            write_value(tx.sql, STATE, dumps(state))
            tx.sql.execute("UPDATE nights SET undone = 1 WHERE id = ?", (night,))
            notes = "SELECT id FROM night_changes WHERE night = ? AND action = 'written'"
            return {note for (note,) in tx.sql.execute(notes, (night,))}

        while await self._memory.write(partial(_undo_some, night=night)):
            pass
        return await self._memory.write(finish)

    def _read(self, query: str, **values: object) -> list[Any]:
        with self._database.reader() as connection:
            return connection.execute(query, values).fetchall()


def _still_holds(tx: MemoryTransaction, edits: Sequence[Edit], shown: Collection[str]) -> bool:
    needed = {*shown, *(edit.item.id for edit in edits if edit.action == "retired")}
    needed.update(*(edit.item.rests_on for edit in edits if edit.action in ("written", "linked")))
    before = {edit.before.id: edit.before for edit in edits if edit.before}
    return all(map(tx.exists, needed)) and tx.items(before) == before


def _apply(tx: MemoryTransaction, night: str, edit: Edit) -> None:
    tx.sql.execute(
        "INSERT INTO night_changes VALUES (NULL, ?, ?, ?, ?, ?, 0)",
        (night, edit.action, edit.item.id, *tx.put(edit.item)),
    )


def _undo_some(tx: MemoryTransaction, night: str) -> bool:
    """Last first. Each is marked, so an undoing that was cut short can be run again."""
    changes = tx.sql.execute(
        """SELECT number, action, id, before, after FROM night_changes WHERE night = ? AND undone = 0
        ORDER BY number DESC LIMIT ?""",
        (night, UNDO_ROWS),
    ).fetchall()
    for number, action, item_id, before, after in changes:
        match item := tx.items([item_id]).get(item_id):
            case Note():
                tx.put(replace(item, retired=action == "written"))
            case Link():
                tx.remove_link(item)
            case Node():
                tx.revert(item, before, after)
        tx.sql.execute("UPDATE night_changes SET undone = 1 WHERE number = ?", (number,))
    return bool(changes)
