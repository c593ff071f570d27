"""Tomte's guesses about the house: that a thing is used more on some days than on others."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from statistics import median
from typing import get_args

from tomte.night.house.facts import Days, Theory, Weather
from tomte.night.house.judging import FACTOR, ordinary_most, step
from tomte.night.house.measuring import Use
from tomte.night.house.things import Thing
from tomte.night.house.weather import DULL

LEAST_DAYS, LEAST_OTHER_DAYS = 3, 10
FITTING_SHARE = 0.75  # of such days must be above the ordinary of the others
GIVEN_UP_BELOW = 1.2  # times the usual of the other days
SATURDAY = 5


def theories_of(
    thing: Thing,
    uses: Sequence[Use],
    dates: Sequence[date],
    weather: Sequence[Weather | None],
    held: Collection[str],
) -> Iterator[Theory]:
    """Those that are `held`, by key, each as it now stands; or else the first that the days bear out."""
    if thing.sort == "door":  # it would be a timetable of comings and goings
        return
    broadest_first = [Theory(thing, days) for days in reversed(get_args(Days))]
    standing = [theory for theory in broadest_first if theory.key in held]
    for theory in standing or broadest_first:
        such, others = list[float](), list[float]()
        for use, day, sky in zip(uses, dates, weather, strict=True):
            if use.is_known and (fits := _fits(theory, day, sky)) is not None:
                (such if fits else others).append(use.amount)
        can_tell = len(such) >= LEAST_DAYS and len(others) >= LEAST_OTHER_DAYS
        if standing:
            yield Theory(thing, theory.days, not can_tell or median(such) > GIVEN_UP_BELOW * median(others))
        elif can_tell and _stands_out(thing, such, others):
            yield theory
            return


def _stands_out(thing: Thing, such: Sequence[float], others: Sequence[float]) -> bool:
    usual, most = median(others), ordinary_most(others)
    is_much = median(such) >= max(FACTOR * usual, usual + step(thing))
    return is_much and sum(amount > most for amount in such) >= FITTING_SHARE * len(such)


def _fits(theory: Theory, day: date, weather: Weather | None) -> bool | None:
    """None where the day says nothing of it. The weather is only thought to move lamps and windows."""
    match theory.days, theory.thing.sort:
        case "weekend", _:
            return day.weekday() >= SATURDAY
        case "dull", "light" if weather:
            return weather.morning in DULL and weather.afternoon in DULL
        case "sunny", "window" if weather:
            return weather.afternoon == "sun"
        case "dull" | "sunny", _:
            return None
    return str(day.weekday()) == theory.days
