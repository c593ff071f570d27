"""Levels as closed functions of time, so that no result depends on the tick."""

import math
from dataclasses import dataclass

from tomte.home.times import HOUR, MINUTE

# Pressure is shown in whole percent, and one that passes 60 % must show as more than 60.
MARGIN = 0.006


def passes(level: float, threshold: float) -> bool:
    return level >= threshold + MARGIN


def halved(value: float, elapsed: float, half_life: float) -> float:
    return value * math.pow(0.5, elapsed / half_life) if elapsed > 0 else value


@dataclass(frozen=True, slots=True)
class Charge:
    """A level that starts at `level` and saturates toward 1, closing the gap at `rate` an hour."""

    level: float
    since: float
    rate: float

    @classmethod
    def timed(cls, since: float, due: float, threshold: float) -> "Charge":
        """The charge that rises from nothing and passes the threshold just as it is due."""
        since = min(since, due - MINUTE)
        return cls(0.0, since, -math.log(1 - threshold - MARGIN) * HOUR / (due - since - 0.01))

    def at(self, now: float) -> float:
        return 1 - (1 - self.level) * math.exp(-self.rate * max(0.0, now - self.since) / HOUR)

    def passes_at(self, threshold: float) -> float:
        if passes(self.level, threshold):
            return self.since
        return self.since + HOUR * math.log((1 - self.level) / (1 - threshold - MARGIN)) / self.rate
