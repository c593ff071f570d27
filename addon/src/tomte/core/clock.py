"""The one clock. Production passes `time.time`, and `time.monotonic` to tell when that jumps."""

from collections.abc import Callable
from dataclasses import dataclass

Clock = Callable[[], float]


@dataclass
class VirtualClock:
    """A clock that stands still until it is set."""

    now: float

    def __call__(self) -> float:
        return self.now
