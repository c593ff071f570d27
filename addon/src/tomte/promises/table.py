"""The table of promises: a row each in SQLite, and indexes in memory, so that no step reads them all."""

import json
import math
from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Iterator
from sqlite3 import Connection

from tomte.audience import Viewer
from tomte.errors import StorageError
from tomte.promises.promise import Promise
from tomte.protocol import ProtocolError, dumps, load
from tomte.storage.database import Database

_Order = list[tuple[float, str]]


class PromiseTable:
    """Belongs on the writer's thread. A change is stored with the mind's next commit, or undone with it."""

    def __init__(self, database: Database) -> None:
        self.by_id: dict[str, Promise] = {}
        self.owned = Counter[Viewer]()  # the unfinished ones
        self.rows = Counter[Viewer]()
        self.awaiting: set[str] = set()  # an arrival or a leaving
        self.ringing: set[str] = set()
        self.revision = 0
        self._by_next_step: _Order = []
        self._by_viewer: dict[Viewer, _Order] = defaultdict(list)
        self._before: dict[str, Promise | None] = {}  # as last committed, of those changed since
        self._write_anew = False
        for (value,) in database.connection.execute("SELECT value FROM promises ORDER BY rowid"):
            try:
                promise = load(Promise, json.loads(value))
            except (ProtocolError, ValueError) as error:
                raise StorageError.plain(f"a promise in {database.path} is damaged: {error}") from error
            self._set(promise.id, promise)

    @property
    def has_changes(self) -> bool:
        return bool(self._before) or self._write_anew

    def put(self, promise: Promise) -> None:
        self._before.setdefault(promise.id, self.by_id.get(promise.id))
        self._set(promise.id, promise)

    def remove(self, promise_id: str) -> None:
        self._before.setdefault(promise_id, self.by_id.get(promise_id))
        self._set(promise_id, None)

    def leave_no_trace(self) -> None:
        """Have every row written anew, since deleting some can leave copies in their neighbours' pages."""
        self._write_anew = True

    def with_a_step_due(self, now: float) -> list[str]:
        due = self._by_next_step[: bisect_left(self._by_next_step, (math.nextafter(now, math.inf), ""))]
        return [promise_id for _, promise_id in due]

    def of(self, viewer: Viewer) -> Iterator[Promise]:
        """The household's unfinished promises, or those that are private to a person. Soonest first."""
        return (self.by_id[promise_id] for _, promise_id in self._by_viewer.get(viewer, ()))

    def write(self, connection: Connection) -> None:
        changed = self.by_id.keys() if self._write_anew else self._before.keys()
        if self._write_anew:
            connection.execute("DELETE FROM promises")
        for promise_id in changed:
            if promise := self.by_id.get(promise_id):
                upsert = "INSERT INTO promises VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"
                connection.execute(upsert, (promise_id, dumps(promise)))
            else:
                connection.execute("DELETE FROM promises WHERE id = ?", (promise_id,))

    def committed(self) -> None:
        self._before, self._write_anew = {}, False

    def roll_back(self) -> None:
        for promise_id, promise in self._before.items():
            self._set(promise_id, promise)
        self.committed()

    def _set(self, promise_id: str, new: Promise | None) -> None:
        self.revision += 1
        self.awaiting.discard(promise_id)
        self.ringing.discard(promise_id)
        if old := self.by_id.pop(promise_id, None):
            self.owned[old.owner] -= not old.is_finished
            self.rows[old.owner] -= 1
            for order, time in self._places(old):
                del order[bisect_left(order, (time, promise_id))]
        if new:
            self.by_id[promise_id] = new
            self.owned[new.owner] += not new.is_finished
            self.rows[new.owner] += 1
            for order, time in self._places(new):
                insort(order, (time, promise_id))
            if new.awaited:
                self.awaiting.add(promise_id)
            if new.kind == "alarm" and new.unanswered and new.unanswered.tries:
                self.ringing.add(promise_id)

    def _places(self, promise: Promise) -> Iterator[tuple[_Order, float]]:
        if promise.is_finished:
            return
        due = math.inf if promise.due is None else promise.due
        next_step = min(due, promise.unanswered.next_try) if promise.unanswered else due
        yield self._by_next_step, next_step
        for viewer in promise.private_to or (None,):
            yield self._by_viewer[viewer], next_step
