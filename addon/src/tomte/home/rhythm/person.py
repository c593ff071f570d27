"""Sleep and presence of one person, from their own bed, phone and tracker."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

import numpy as np

from tomte.home.entities import Kind
from tomte.home.rhythm.clock import DAY_MINUTES, DAY_SLOTS, MEMORY_DAYS, SLOT_MINUTES, wall_minute
from tomte.home.rhythm.pattern import (
    LEEWAY_MINUTES,
    MAX_SLEEP_MINUTES,
    SHORTEST_SLEEP_MINUTES,
    Pattern,
    Span,
    calmest_minute,
    learn_pattern,
    night_of,
)
from tomte.home.rhythm.rising import DEEP_RISING_MINUTES, night_depth, rising_minutes

SIGN_KINDS = (Kind.BED, Kind.DO_NOT_DISTURB, Kind.CHARGING)  # the surest first
TRIP_SECONDS = 15 * 60
MAX_TRIP_SECONDS = 60 * DEEP_RISING_MINUTES
MIN_ABSENCE_SECONDS = 30 * 60
# A sign must show on this share of the nights since its first, for its absence to mean anything.
MIN_SHOWN_SHARE = 0.5
_MAX_SPELLS = 12 * MEMORY_DAYS


@dataclass(slots=True)
class Spells:
    """The long stretches for which something was on, in epoch seconds. Short breaks are bridged."""

    least_seconds: float
    known: bool = False
    on: bool = False
    start: float = -np.inf  # of the latest, however short
    end: float = -np.inf
    _earlier: deque[Span] = field(default_factory=lambda: deque(maxlen=_MAX_SPELLS))

    def note(self, active: bool | None, time: float) -> None:
        if active and not self.on and time - self.end > TRIP_SECONDS:
            if self._is_long():
                self._earlier.append((self.start, self.end))
            self.start = time
        if self.on or active:
            self.end = time
        self.known, self.on = active is not None, bool(active)

    def holds(self, now: float, trip_seconds: float) -> bool:
        return self.on or now - self.end <= trip_seconds

    def latest(self) -> tuple[float | None, float | None]:
        """The latest start and the latest end. A spell that still lasts counts as begun, however short."""
        long = self.finished(-np.inf, np.inf)
        start, end = long[-1] if long else (None, None)
        return self.start if self.on else start, end

    def finished(self, since: float, until: float) -> list[Span]:
        spells = (
            [*self._earlier, (self.start, self.end)] if self._is_long() and not self.on else self._earlier
        )
        return [(start, end) for start, end in spells if since <= start and end + TRIP_SECONDS < until]

    def _is_long(self) -> bool:
        return self.end >= self.start + self.least_seconds > -np.inf


@dataclass(slots=True)
class Sign:
    """A bed, or a phone's charger or do-not-disturb. It counts once it has shown a pattern of nights."""

    kind: Kind
    at_any_hour: bool  # or only around its usual night
    spells: Spells = field(default_factory=lambda: Spells(60 * SHORTEST_SLEEP_MINUTES))
    pattern: Pattern | None = None

    def learn(self, zone: ZoneInfo, since: float, until: float, home: Pattern | None) -> None:
        spells = [(wall_minute(zone, a), wall_minute(zone, b)) for a, b in self.spells.finished(since, until)]
        spells = [(start, end) for start, end in spells if end - start <= MAX_SLEEP_MINUTES]
        cover = np.zeros(DAY_SLOTS)
        for start, end in spells:
            cover[np.arange(start // SLOT_MINUTES, end // SLOT_MINUTES) % DAY_SLOTS] += 1
        # A phone also charges on a desk all day, so only the home's own night counts for it.
        middle = (
            home.middle if home and self.kind is Kind.CHARGING else calmest_minute(cover / max(1, *cover))
        )
        nights: dict[int, Span] = {}
        for start, end in spells:
            day = night_of((start + end) / 2, middle)
            if start - LEEWAY_MINUTES < day * DAY_MINUTES + middle < end + LEEWAY_MINUTES:
                nights[day] = (nights[day][0] if day in nights else start, end)
        today = night_of(wall_minute(zone, until), middle)
        shown = len(nights) >= MIN_SHOWN_SHARE * (today - min(nights, default=today))
        self.pattern = learn_pattern(middle, nights) if shown else None

    def is_sound(self, now: float) -> bool:
        """Learned, available and not stuck."""
        stuck = self.spells.on and now - self.spells.start > 60 * MAX_SLEEP_MINUTES
        return self.pattern is not None and self.spells.known and not stuck

    def shows_sleep(self, now: float, minute: float) -> bool:
        if self.pattern is None or not self.spells.holds(now, MAX_TRIP_SECONDS):
            return False
        start, end = night = self.pattern.nearest(minute)
        if not self.spells.holds(now, self._trip_seconds(now, minute, night)):
            return False
        began = minute - (now - self.spells.start) / 60
        return self.at_any_hour or (start - LEEWAY_MINUTES <= minute and began < end)

    def edges(self, now: float, minute: float) -> Iterator[float]:
        """The times at which it may tell otherwise, though its sensor stays as it is."""
        if self.pattern is None:
            return
        start, end = night = self.pattern.nearest(minute)
        for edge in (start - LEEWAY_MINUTES, start, start + LEEWAY_MINUTES, end):
            yield now + 60 * (edge - minute)
        if self.spells.on:
            yield self.spells.start + 60 * MAX_SLEEP_MINUTES
        elif self.spells.holds(now, MAX_TRIP_SECONDS):
            yield self.spells.end + self._trip_seconds(now, minute, night)

    def _trip_seconds(self, now: float, minute: float, night: Span) -> float:
        """How long after it went off they may still come back to bed."""
        rising = rising_minutes(night_depth(night, minute - (now - self.spells.end) / 60))
        return max(TRIP_SECONDS, 60 * rising)


@dataclass(slots=True)
class PersonSensors:
    """One person's bed, phone and presence entities."""

    signs: list[Sign] = field(default_factory=list)
    absences: Spells = field(default_factory=lambda: Spells(MIN_ABSENCE_SECONDS))
    tracked: bool = False

    def best_sign(self) -> Sign | None:
        learned = (sign for sign in self.signs if sign.pattern)
        return min(learned, key=lambda sign: SIGN_KINDS.index(sign.kind), default=None)

    def pattern(self) -> Pattern | None:
        sign = self.best_sign()
        return sign.pattern if sign else None

    def asleep(self, now: float, minute: float, *, someone_up: bool) -> bool | None:
        """None if no sign can tell."""
        if not self.signs:
            return None
        sound, pattern = [sign for sign in self.signs if sign.is_sound(now)], self.pattern()
        if not sound or pattern is None:
            return None
        if any(sign.shows_sleep(now, minute) for sign in sound):
            return True
        start, end = pattern.nearest(minute)
        got_up = any(minute - (now - sign.spells.end) / 60 > (start + end) / 2 for sign in sound)
        # No sign tonight is a late evening at first, and after that a phone left off its charger.
        return not got_up and start + (LEEWAY_MINUTES if someone_up else 0) <= minute < end
