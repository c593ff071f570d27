"""A model's speed: whether it is enough for conversation, and when to measure it again."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tomte.home.times import DAY, HOUR, MINUTE


class Turn(NamedTuple):
    """The tokens of a kind of turn that no cache holds, and how long a person will wait for it."""

    read: int
    written: int
    patience_seconds: float


COMMAND, ANSWER = Turn(150, 5, 12), Turn(300, 40, 30)
SURE_AFTER = HOUR  # until then a slow host may only be busy
FIRST_PAUSE, LAST_PAUSE = 10 * MINUTE, 19 * HOUR  # not a day, or each trial would meet the same daily job
QUICK_PAUSE = 7 * DAY


@dataclass(frozen=True)
class Speed:
    """Tokens a second."""

    reading: float
    writing: float

    def seconds(self, turn: Turn) -> float:
        return turn.read / self.reading + turn.written / self.writing

    @property
    def converses(self) -> bool:
        return all(self.seconds(turn) <= turn.patience_seconds for turn in (COMMAND, ANSWER))


@dataclass(frozen=True)
class Measurement:
    """What the trials of a model have shown, as of the last one.

    It holds for one `setup`: the hardware, the server and the weights.
    """

    setup: str
    speed: Speed
    time: float
    slow_since: float | None = None  # every trial from then on was too slow

    @classmethod
    def first(cls, setup: str, speed: Speed, now: float) -> "Measurement":
        return cls(setup, speed, now, None if speed.converses else now)

    @property
    def slow_for(self) -> float:
        return 0.0 if self.slow_since is None else self.time - self.slow_since

    @property
    def is_surely_slow(self) -> bool:
        return self.slow_for >= SURE_AFTER

    def is_due(self, now: float) -> bool:
        pause = min(max(2 * self.slow_for, FIRST_PAUSE), LAST_PAUSE)
        return not 0 <= now - self.time < (QUICK_PAUSE if self.slow_since is None else pause)

    def after(self, speed: Speed, now: float) -> "Measurement":
        """Other work makes a trial slower, but never quicker. So one quick trial outweighs the slow ones."""
        if speed.converses:
            return self.first(self.setup, speed, now)
        later = replace(
            self, time=now, slow_since=now if self.slow_since is None else min(self.slow_since, now)
        )
        if self.speed.converses:
            return replace(later, speed=speed) if later.is_surely_slow else later
        return replace(later, speed=min(self.speed, speed, key=lambda each: each.seconds(ANSWER)))
