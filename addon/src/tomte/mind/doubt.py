"""Doubt about the clock after it has jumped. Whatever deletes or expires by the time asks here."""

import math
from dataclasses import dataclass

Span = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Rival:
    """A clock that was left in the last hours: what it would show, and the usual night by it."""

    now: float
    night: Span | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    """Doubt about the present clock.

    The present clock began `since` a time. It is `settled` once it has lasted longer than a glitch.
    """

    rivals: tuple[Rival, ...] = ()
    since: float = -math.inf
    settled: bool = True

    def earliest(self, now: float) -> float:
        """The time that has surely come."""
        return min(now, *(rival.now for rival in self.rivals)) if self.rivals else now

    def latest(self, now: float) -> float:
        return max(now, *(rival.now for rival in self.rivals)) if self.rivals else now

    def is_over(self, time: float, now: float) -> bool:
        """Whether this time was lived through, and not only jumped over."""
        return time <= now and (time >= self.since or time <= self.earliest(now))


NO_DOUBT = Doubt()
