"""Services that can go away or hang, and a disk that can fill."""

import asyncio
import sqlite3

from tomte.storage.database import Database


class Switch:
    """A service that is `up`, `away` or `hanging`."""

    def __init__(self):
        self.state, self._freed = "up", asyncio.Event()

    @property
    def is_up(self):
        return self.state == "up"

    def set(self, state):
        self.state = state
        self._freed.set()
        self._freed = asyncio.Event()

    async def reach(self, error):
        if self.state == "hanging":
            await self._freed.wait()
            raise error  # as its time-out would
        if self.state == "away":
            raise error


class Flaky:
    """Each coroutine of the wrapped service goes through the switch."""

    def __init__(self, service, switch, error):
        self._service, self._switch, self._error = service, switch, error

    def __getattr__(self, name):
        found = getattr(self._service, name)
        if name == "close" or not asyncio.iscoroutinefunction(found):
            return found

        async def call(*arguments, **named):
            await self._switch.reach(self._error.plain("the service does not answer"))
            return await found(*arguments, **named)

        return call


class Disk(Database):
    """A file whose writes fail while the disk is full, and that takes none once its process is dead.

    The process dies, or the disk fills, after so many commits. With a half, the next is still on the disk.
    """

    def __init__(self, path):
        super().__init__(path)
        self.connection.execute("PRAGMA synchronous = OFF")
        self.switch, self.dead = Switch(), False
        self.dies_after = self.fills_after = None
        self.connection.set_authorizer(self._authorize)

    def _authorize(self, action, word, *_):
        # Refusing the COMMIT fails the write at its last moment.
        if (action, word) not in (
            (sqlite3.SQLITE_TRANSACTION, "COMMIT"),
            (sqlite3.SQLITE_PRAGMA, "wal_checkpoint"),
        ):
            return sqlite3.SQLITE_OK
        if self.fills_after == 0:
            self.switch.set("away")
        self.fills_after = self.fills_after - 1 if self.fills_after else None
        refused = self.dead or self.dies_after == 0 or not self.switch.is_up
        if self.dies_after is not None:
            self.dies_after -= 1
            self.dead |= self.dies_after < 0
        return sqlite3.SQLITE_DENY if refused else sqlite3.SQLITE_OK


class Broker:
    """Gives all that is published to `watch`, whatever its state: anyone might read it."""

    def __init__(self, watch):
        self.listener, self._watch = None, watch

    def open(self, listener, topics, will):
        self.listener = listener
        listener.connected()

    def publish(self, topic, payload, *, retain):
        self._watch(payload, None, topic)

    def close(self):
        self.listener = None
