"""Take turns at something that serves one at a time and keeps no order of its own."""

import asyncio
from collections.abc import Callable, Coroutine
from itertools import count
from typing import Any, TypeVar

T = TypeVar("T")


class Priority:
    """The lowest rank goes first. Work of a higher rank is cancelled for it, and begins again afterwards."""

    def __init__(self) -> None:
        self._queue: dict[tuple[int, int], asyncio.Event] = {}
        self._tickets = count()
        self._running: tuple[int, asyncio.Task[Any]] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    async def run(self, rank: int, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        ticket = rank, next(self._tickets)
        called = self._queue[ticket] = asyncio.Event()
        try:
            if self._running and self._running[0] > rank:
                self._running[1].cancel()
            while True:
                while self._running or min(self._queue) != ticket:
                    called.clear()
                    await called.wait()
                task = asyncio.create_task(work())
                self._running = rank, task
                try:
                    await asyncio.wait([task])
                finally:
                    self._running = None
                    task.cancel()
                if not task.cancelled():
                    return task.result()
                self._call_next()
        finally:
            del self._queue[ticket]
            self._call_next()

    def _call_next(self) -> None:
        if self._queue:
            self._queue[min(self._queue)].set()
