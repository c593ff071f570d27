"""The last weeks in five-minute slots: which channels moved, and which were on."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.clock import (
    DAY_SLOTS,
    MEMORY_DAYS,
    SLOT_MINUTES,
    SLOT_SECONDS,
    Flags,
    Integers,
    wall_minute,
)

STUCK_SECONDS = 12 * 3600
_KEPT_SLOTS = (MEMORY_DAYS + 2) * DAY_SLOTS
_CAPACITY = _KEPT_SLOTS + 3 * DAY_SLOTS


@dataclass(frozen=True, slots=True)
class Slots:
    """A run of slots, one row each.

    `moved` ranks the channels by their last move in the slot; 0 is none. In a `blind` slot the sensors say
    nothing about the household: all are unavailable, or everyone is known to be out. In an `occupied` one,
    someone is known to be in.
    """

    first: int
    minutes: Integers
    moved: NDArray[np.uint16]
    on: Flags
    blind: Flags
    occupied: Flags


class Timeline:
    """The recent slots of every channel. Slots are numbered from 1970. `slot` is the one being written."""

    def __init__(self, zone: ZoneInfo, channels: Channels) -> None:
        self._zone = zone
        self._channel_of = channels.of_entity
        width = len(channels.exits)
        self._minutes = np.zeros(_CAPACITY, dtype=np.int64)
        self._moved = np.zeros((_CAPACITY, width), dtype=np.uint16)
        self._on = np.zeros((_CAPACITY, width), dtype=bool)
        self._blind = np.zeros(_CAPACITY, dtype=bool)
        self._occupied = np.zeros(_CAPACITY, dtype=bool)
        self._tables = (self._minutes, self._moved, self._on, self._blind, self._occupied)
        self.blind, self.occupied = True, False
        self._members_on: list[dict[str, float]] = [{} for _ in range(width)]
        self._on_until = [0.0] * width
        self._moves: dict[int, None] = {}  # in order of the last move
        self._first = self.slot = -_CAPACITY

    def advance(self, time: float) -> None:
        slot = int(time // SLOT_SECONDS)
        if slot <= self.slot:
            return
        if slot - self.slot > _KEPT_SLOTS:
            self._first = self.slot = slot
            self._moves.clear()
        while self.slot < slot:
            self._close()
            if (still := min(slot - self.slot, self._first + _CAPACITY - self.slot, DAY_SLOTS)) > 1:
                self._close_still(still)

    def move(self, entity_id: str) -> None:
        channel = self._channel_of[entity_id]
        self._moves.pop(channel, None)
        self._moves[channel] = None

    def switch(self, entity_id: str, time: float, *, on: bool) -> None:
        """Note a state. One that stays on for very long is stuck, and lapses."""
        channel = self._channel_of[entity_id]
        members = self._members_on[channel]
        if on:
            self._on_until[channel] = members[entity_id] = time + STUCK_SECONDS
        elif members.pop(entity_id, None) is not None:
            self._on_until[channel] = max(members.values()) if members else 0.0

    def between(self, first: int, end: int) -> Slots:
        """The finished slots in this range."""
        first = max(first, self._first)
        rows = slice(first - self._first, max(first, min(end, self.slot)) - self._first)
        return Slots(
            first,
            self._minutes[rows],
            self._moved[rows],
            self._on[rows],
            self._blind[rows],
            self._occupied[rows],
        )

    def _close(self) -> None:
        if self.slot - self._first == _CAPACITY:
            for table in self._tables:
                table[:_KEPT_SLOTS] = table[-_KEPT_SLOTS:]
            self._first = self.slot - _KEPT_SLOTS
        row, start = self.slot - self._first, self.slot * SLOT_SECONDS
        self._minutes[row] = wall_minute(self._zone, start)
        self._on[row] = [until > start for until in self._on_until]
        self._blind[row], self._occupied[row] = self.blind, self.occupied
        self._moved[row] = 0
        for rank, channel in enumerate(self._moves, 1):
            self._moved[row, channel] = rank
        self._moves.clear()
        self.slot += 1

    def _close_still(self, count: int) -> None:
        """Close a run of slots without a move. The clocks are changed once at most within it."""
        rows = slice(self.slot - self._first, self.slot - self._first + count)
        starts = np.arange(self.slot, self.slot + count) * SLOT_SECONDS
        first, last = (wall_minute(self._zone, int(starts[end])) for end in (0, -1))
        if last - first == (count - 1) * SLOT_MINUTES:
            self._minutes[rows] = np.arange(first, last + 1, SLOT_MINUTES)
        else:
            self._minutes[rows] = [wall_minute(self._zone, start) for start in starts.tolist()]
        self._on[rows] = starts[:, None] < self._on_until
        self._blind[rows], self._occupied[rows], self._moved[rows] = self.blind, self.occupied, 0
        self.slot += count
