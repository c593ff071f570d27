"""How often a sensor may write: lively after a rest, and within the recorder's budget over a day."""

from dataclasses import dataclass

BURST_WRITES = 60
WRITES_PER_DAY = 200
MIN_GAP_SECONDS = 3.0
_REFILL_SECONDS = 86400 / WRITES_PER_DAY


@dataclass(slots=True)
class Throttle:
    """A token bucket of state writes. The emptier it is, the longer the gap between small steps."""

    writes_left: float = BURST_WRITES
    last_write: float = float("-inf")

    def next_write(self, *, leap: bool) -> float:
        """The time from which a write is allowed. A leap only needs a write to be left."""
        refilled = self.last_write + (1 - self.writes_left) * _REFILL_SECONDS
        if leap:
            return refilled
        emptiness = 1 - max(self.writes_left, 0) / BURST_WRITES
        gap: float = MIN_GAP_SECONDS * (_REFILL_SECONDS / MIN_GAP_SECONDS) ** emptiness
        return max(refilled, self.last_write + gap)

    def spend(self, now: float) -> None:
        """Count a write. One that could not wait may overdraw the bucket, and later ones pay it back."""
        refilled = min(BURST_WRITES, self.writes_left + (now - self.last_write) / _REFILL_SECONDS)
        self.writes_left, self.last_write = max(refilled - 1, -BURST_WRITES), now
