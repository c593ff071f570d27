"""Filter the state changes that a person caused. Each is judged by its own entity's past."""

from bisect import bisect_left
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from tomte.home.entities import Entity, Kind
from tomte.home.rhythm.clock import DAY_SECONDS, HOUR_SLOTS, SLOT_SECONDS, wall_seconds

# An entity chatters once it has changed in this share of the recent slots.
CHATTER_SHARE = 0.9
CHATTER_SLOTS = HOUR_SLOTS
MOTION_CHATTER_SLOTS = 4 * HOUR_SLOTS  # a person does keep a motion sensor busy for an evening
# A change is a timer's if it came at the same second on this many days of the past week.
TIMER_DAYS = 2
TIMER_SECONDS = 3
# Or the sun's, if it came a steady step later or earlier on each of the last two days.
SUN_STEP_SECONDS = 300
SUN_SECONDS = 10
MAX_REMEMBERED_CHANGES = 200

_WEEK_DAYS = 7
_SWITCHED_KINDS = frozenset({Kind.LIGHT, Kind.MEDIA, Kind.LOCK, Kind.HOT, Kind.OTHER})


@dataclass(slots=True)
class Source:
    """One entity's recent changes."""

    entity: Entity
    _slot: int = 0
    _busy_slots: int = 0  # one bit each, the latest lowest
    _chatters: bool = False
    _changes: dict[bool, list[float]] = field(default_factory=dict)

    def chatters(self, time: float) -> bool:
        """Note a change, and say whether it is one of too many."""
        slot = int(time // SLOT_SECONDS)
        if slot != self._slot:
            moving = self.entity.kind in (Kind.MOTION, Kind.OCCUPANCY)
            span = MOTION_CHATTER_SLOTS if moving else CHATTER_SLOTS
            self._busy_slots = (self._busy_slots << min(span, slot - self._slot) | 1) & ((1 << span) - 1)
            self._slot, self._chatters = slot, self._busy_slots.bit_count() >= CHATTER_SHARE * span
        return self._chatters

    def is_clockwork(self, zone: ZoneInfo, time: float, *, active: bool) -> bool:
        """Note a change, and say whether it is too punctual for a person. The recorder gives no cause."""
        if self.entity.kind not in _SWITCHED_KINDS and not self.entity.id.startswith("cover."):
            return False
        past, now = self._changes.setdefault(active, []), wall_seconds(zone, time)
        days = range(1, _WEEK_DAYS + 1)
        timer = sum(_near(past, now - day * DAY_SECONDS, TIMER_SECONDS) is not None for day in days)
        yesterday = _near(past, now - DAY_SECONDS, SUN_STEP_SECONDS)
        sun = yesterday is not None and _near(past, 2 * yesterday - now, SUN_SECONDS) is not None
        past.insert(bisect_left(past, now), now)
        del past[:-MAX_REMEMBERED_CHANGES]
        return timer >= TIMER_DAYS or sun


def _near(times: list[float], time: float, seconds: float) -> float | None:
    index = bisect_left(times, time - seconds)
    return times[index] if index < len(times) and times[index] <= time + seconds else None
