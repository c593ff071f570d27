"""Find routines: what the household does at about the same time on the same kind of day."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from tomte.home.rhythm.clock import DAY_MINUTES, weekday
from tomte.home.rhythm.pattern import from_middle
from tomte.home.rhythm.week import EVERY_DAY, WEEKENDS, kinds_of_day
from tomte.protocol import RoutineKind

# A routine is steady if it came within the widest spread on this share of its days, and often enough.
STEADY_SHARE = 0.7
MIN_TIMES = 4
WIDEST_SPREAD_MINUTES = 60
# Among many devices and hours, chance alone would make some routines that loose.
WIDEST_DEVICE_SPREAD_MINUTES = 30
MIN_SPREAD_MINUTES = 5
SPREAD_QUANTILE = 0.9  # of the times that kept to it
MIN_WEEKDAY_SHARE = 0.4  # on each weekday of its kind
# Chance easily makes a routine of one or two weekdays, so it must stand out from the other days.
FEW_WEEKDAYS = 2
MAX_OTHER_DAYS_SHARE = 0.25
MAX_TIMES_A_DAY = 3
# Going to bed before this minute belongs to the day before.
EARLIEST_BEDTIME_MINUTE = 6 * 60

_KINDS_OF_DAY = (
    *(kind for weekend in WEEKENDS for kind in (EVERY_DAY - weekend, weekend)),
    *(frozenset({day}) for day in sorted(EVERY_DAY)),
)


@dataclass(frozen=True, slots=True)
class Routine:
    """A steady habit. `minute` counts from the local midnight of its day, so a bedtime may exceed 1440."""

    kind: RoutineKind
    weekdays: frozenset[int]
    minute: int
    spread: int
    person: str | None = None
    entity_id: str | None = None


def steady_routines(
    kind: RoutineKind,
    times: Sequence[float],
    days: Collection[int],
    person: str | None = None,
    entity_id: str | None = None,
) -> list[Routine]:
    """The routines among these wall minutes. `days` are those on which it could have been seen."""
    routines: list[Routine] = []
    widest = WIDEST_DEVICE_SPREAD_MINUTES if kind == "device" else WIDEST_SPREAD_MINUTES
    for minutes in _clusters(kind, times):
        covered = frozenset[int]()
        for weekdays in (*kinds_of_day(minutes), *_KINDS_OF_DAY):
            if not weekdays & covered and (found := _steady(minutes, days, weekdays, covered, widest)):
                covered |= weekdays
                routines.append(Routine(kind, weekdays, *found, person, entity_id))
    return routines


def _clusters(kind: RoutineKind, times: Sequence[float]) -> Iterable[dict[int, float]]:
    """Each day's first time around the commonest hour, then around the commonest of the rest."""
    left = np.array(times, dtype=np.int64)
    reach = 2 * WIDEST_SPREAD_MINUTES if kind == "device" else DAY_MINUTES // 4
    earliest = EARLIEST_BEDTIME_MINUTE if kind == "bedtime" else 0
    for _ in range(MAX_TIMES_A_DAY):
        if len(left) < MIN_TIMES:
            return
        crowd = (from_middle(left - left[:, None], 0) <= WIDEST_SPREAD_MINUTES).sum(axis=1)
        centre = (int(left[crowd.argmax()]) - earliest) % DAY_MINUTES + earliest
        near = from_middle(left, centre) <= reach
        days = np.round((left[near] - centre) / DAY_MINUTES).astype(int).tolist()
        yield {
            day: t - day * DAY_MINUTES for day, t in zip(days[::-1], left[near][::-1].tolist(), strict=True)
        }
        left = left[~near]


def _steady(
    minutes: Mapping[int, float],
    days: Collection[int],
    weekdays: frozenset[int],
    covered: frozenset[int],
    widest: int,
) -> tuple[int, int] | None:
    """The usual minute and its spread, if it is steady on these weekdays. The `covered` have their own."""
    own = [minute for day, minute in minutes.items() if weekday(day) in weekdays]
    if len(own) < MIN_TIMES:
        return None
    usual = median(own)
    kept = {day for day, minute in minutes.items() if abs(minute - usual) <= widest}
    distances = sorted(abs(minutes[day] - usual) for day in kept if weekday(day) in weekdays)
    seen = {*days, *minutes}

    def share(chosen: Collection[int]) -> float:
        among = {day for day in seen if weekday(day) in chosen}
        return len(among & kept) / len(among) if among else STEADY_SHARE

    few = len(weekdays) <= FEW_WEEKDAYS and weekdays | covered != EVERY_DAY
    if (
        len(distances) < MIN_TIMES
        or share(weekdays) < STEADY_SHARE
        or any(share({day}) < MIN_WEEKDAY_SHARE for day in weekdays)
        or (few and share(EVERY_DAY - weekdays) > MAX_OTHER_DAYS_SHARE)
    ):
        return None
    spread = distances[math.ceil(SPREAD_QUANTILE * len(distances)) - 1]
    return max(0, round(usual)), max(MIN_SPREAD_MINUTES, round(spread))
