"""The usual time of something that happens once a day, for each kind of day."""

import math
from collections.abc import Mapping
from statistics import median

from tomte.home.rhythm.clock import weekday

EVERY_DAY = frozenset(range(7))
WEEKENDS = (frozenset({5, 6}), frozenset({4, 5}), frozenset({6, 0}))
MIN_WEEKEND_DAYS = 2
MIN_WEEKEND_SHIFT_MINUTES = 30
# How many standard errors apart the weekend must lie, to be a kind of day and not chance.
WEEKEND_ERRORS = 2.5

Kinds = tuple[frozenset[int], ...]


def usual_week(minutes: Mapping[int, float]) -> tuple[float, ...]:
    """From each day's minute, the usual one for each weekday. Medians keep a sick day or a week off out."""
    return _medians(minutes, kinds_of_day(minutes))


def kinds_of_day(minutes: Mapping[int, float]) -> Kinds:
    """Working days and the weekend that fits best, if they differ by more than chance."""
    splits = [(EVERY_DAY - weekend, weekend) for weekend in WEEKENDS if _differs(minutes, weekend)]
    return (
        min(splits, key=lambda kinds: _error(minutes, _medians(minutes, kinds))) if splits else (EVERY_DAY,)
    )


def _medians(minutes: Mapping[int, float], kinds: Kinds) -> tuple[float, ...]:
    usual: dict[int, float] = {}
    for kind in kinds:
        usual |= dict.fromkeys(
            kind, median(minute for day, minute in minutes.items() if weekday(day) in kind)
        )
    return tuple(usual[day] for day in sorted(EVERY_DAY))


def _differs(minutes: Mapping[int, float], weekend: frozenset[int]) -> bool:
    free = sum(weekday(day) in weekend for day in minutes)
    working = len(minutes) - free
    if min(free, working) < MIN_WEEKEND_DAYS:
        return False
    usual = _medians(minutes, (EVERY_DAY - weekend, weekend))
    # For normal scatter, a median's standard error is the mean absolute deviation times pi / 2 / sqrt(n).
    error = math.pi / 2 * _error(minutes, usual) / (len(minutes) - 2) * math.sqrt(1 / free + 1 / working)
    return max(usual) - min(usual) >= max(MIN_WEEKEND_SHIFT_MINUTES, WEEKEND_ERRORS * error)


def _error(minutes: Mapping[int, float], usual: tuple[float, ...]) -> float:
    return sum(abs(minute - usual[weekday(day)]) for day, minute in minutes.items())
