"""The learner that the runtime feeds and asks."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from tomte.home.entities import Entity
from tomte.home.rhythm.routines import Routine
from tomte.protocol import Cause

NIGHT_HOURS = 9
LEARNING_SECONDS = 5 * 86400


class Rhythm:
    """Takes the calmest hours of the day for the night."""

    def __init__(self, zone: ZoneInfo, entities: Sequence[Entity], people: Sequence[str], residents: int):
        self._zone = zone
        self._changes = [0] * 24
        self._first: float | None = None
        self._now = 0.0

    def observe(self, entity: Entity, active: bool | None, time: float, cause: Cause) -> None:
        self._first = self._first or time
        if active and cause != "automation":
            self._changes[datetime.fromtimestamp(time, self._zone).hour] += 1

    def advance(self, now: float) -> None:
        self._now = now

    def quiet(self, person: str | None = None) -> bool | None:
        night = self.usual_quiet(self._now)
        return None if night is None else night[0] <= self._now

    def usual_quiet(self, now: float) -> tuple[float, float] | None:
        if self._first is None or now - self._first < LEARNING_SECONDS:
            return None
        twice = self._changes * 2
        hour = min(range(24), key=lambda first: sum(twice[first : first + NIGHT_HOURS]))
        today = datetime.fromtimestamp(now, self._zone).replace(hour=hour, minute=0, second=0, microsecond=0)
        nights = [today.timestamp() + days * 86400 for days in (-1, 0, 1)]
        return next(
            (start, start + NIGHT_HOURS * 3600) for start in nights if now < start + NIGHT_HOURS * 3600
        )

    def routines(self) -> Sequence[Routine]:
        return ()

    def last_seen(self, routine: Routine) -> float | None:
        return None
