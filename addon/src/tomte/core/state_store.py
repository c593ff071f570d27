"""The runtime's store, in SQLite."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import closing

from tomte.core.mind_rows import Entries, read_mind, write_mind
from tomte.core.store import Batch, Notes
from tomte.mind.moment import Decision
from tomte.protocol import Change, Effect, decode, dumps, encode, load
from tomte.storage.database import Database
from tomte.storage.documents import read_document, write_document

MAX_HISTORY_ROWS = 3_000_000  # about 200 MB, and what a small computer learns from in a few minutes


class StateStore:
    """The `Store` of a running daemon."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._entries: Entries | None = None

    def instance(self, former: str | None = None) -> str:
        """This Tomte's identity, by which Home Assistant knows it again at another address."""
        with self._database.transaction() as sql:
            new = former or secrets.token_hex(16)
            sql.execute("INSERT OR IGNORE INTO state VALUES ('instance', ?)", [dumps(new)])
        return read_document(self._database, "instance", str) or ""

    def load(self) -> Batch:
        rows = self._database.connection.execute("SELECT value FROM outbox ORDER BY rowid")
        effects = [effect for (value,) in rows if isinstance(effect := decode(value), Effect)]
        mind, self._entries = read_mind(self._database)
        return Batch(mind, read_document(self._database, "notes", Notes), effects)

    def commit(self, batch: Batch) -> None:
        entries = self._entries
        with self._database.transaction() as sql:
            if batch.mind:
                entries = write_mind(sql, batch.mind, entries)
            if batch.notes:
                write_document(sql, "notes", batch.notes)
            sql.executemany("DELETE FROM outbox WHERE key = ?", [(key,) for key in batch.finished])
            sql.executemany(
                "INSERT OR IGNORE INTO outbox VALUES (?, ?)", [(e.key, encode(e)) for e in batch.effects]
            )
            sql.executemany(
                "INSERT INTO decisions (time, value) VALUES (?, ?)",
                [(d.time, dumps(d)) for d in batch.decisions],
            )
            for write in batch.writes:
                write(sql)
            # The recorder's copy of a change that was seen live keeps the cause, which only live ones have.
            sql.executemany(
                "INSERT INTO history VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
                [(round(c.time, 4), c.entity_id, c.state, c.cause) for c in batch.history],
            )
        self._entries = entries

    def decisions(self) -> Iterator[Decision]:
        with (
            self._database.reader() as sql,
            closing(sql.execute("SELECT value FROM decisions ORDER BY id DESC")) as rows,
        ):
            yield from (load(Decision, json.loads(value)) for (value,) in rows)

    def forget(self, unwanted: Callable[[Decision], bool]) -> None:
        self._entries = None
        with self._database.transaction() as sql:
            rows = sql.execute("SELECT time, value FROM decisions ORDER BY id").fetchall()
            kept = [row for row in rows if not unwanted(load(Decision, json.loads(row[1])))]
            if len(kept) < len(rows):
                # Written anew, since deleting some rows can leave copies of them in their neighbours' pages.
                sql.execute("DELETE FROM decisions")
                sql.executemany("INSERT INTO decisions (time, value) VALUES (?, ?)", kept)

    def history(self, after: float, until: float) -> Iterator[Change]:
        """Oldest first, on a connection of its own."""
        query = "SELECT entity_id, state, time, cause FROM history WHERE time > ? AND time <= ? ORDER BY time"
        with self._database.reader() as sql:
            yield from (Change(*row) for row in sql.execute(query, [after, until]))

    def prune(self, *, history_before: float, decisions_before: float) -> None:
        with self._database.transaction() as sql:
            newest_beyond = "SELECT time FROM history ORDER BY time DESC LIMIT 1 OFFSET ?"
            (beyond,) = sql.execute(newest_beyond, [MAX_HISTORY_ROWS]).fetchone() or (0,)
            sql.execute("DELETE FROM history WHERE time < ?", [max(history_before, beyond)])
            sql.execute("DELETE FROM decisions WHERE time < ?", [decisions_before])
