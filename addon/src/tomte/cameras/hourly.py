"""A limit on how often something happens in any one hour."""

from dataclasses import dataclass, field

from tomte.home.times import HOUR


@dataclass
class Hourly:
    """A rate limit over a sliding hour.

    A time in the future, left by a clock that was set back, does not count.
    """

    most: int
    _times: list[float] = field(default_factory=list)

    def taken(self, now: float) -> int:
        self._times = [time for time in self._times if 0 <= now - time < HOUR]
        return len(self._times)

    def take(self, now: float) -> bool:
        if free := self.taken(now) < self.most:
            self._times.append(now)
        return free
