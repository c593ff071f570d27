"""Routines that have moved. Only working days are compared, and by the clock on the wall."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from functools import partial
from statistics import median

from tomte.home.observations.daybook import Page
from tomte.home.observations.nights import nights
from tomte.home.observations.observation import Claim, Observation
from tomte.home.observations.past import Past, Series, first_after, is_weekend
from tomte.home.observations.shift import Shift, find_shift

LEAST_MINUTES = 40
SUN_MINUTES = 25  # a move this near to that of the clocks is theirs
DAY_BEGINS_MINUTE = 4 * 60
NOON = 12 * 60
HABIT_SHARE = 0.8  # of the working days
MOST_THINGS = 8


@dataclass(frozen=True)
class _Habit:
    """The minute of each day at which something happens."""

    template: str
    series: Series
    name: str = ""
    entity_ids: tuple[str, ...] = ()
    person: str | None = None


def moved(past: Past) -> Iterator[Observation]:
    """A morning moves as a whole, so all that moves with it is the same observation."""
    workdays = [page.day for page in past.ordinary if not is_weekend(page.day)]
    for habit in _habits(past):
        series = {day: minute for day, minute in habit.series.items() if not is_weekend(day)}
        shift = find_shift(series, past.today.day, LEAST_MINUTES)
        if not shift or len(series) < HABIT_SHARE * len(workdays):
            continue
        if past.was_crowded(shift.recent) or _follows_the_sun(past, shift):
            continue
        claim = Claim(f"moved_{habit.template}", shift.facts("clock") | {"name": habit.name})
        about = "morning" if shift.usual < NOON else "evening"
        found = past.observation(
            "routine", about, [claim], shift.evidence("clock"), "movements", habit.entity_ids
        )
        if habit.person and past.home.daybook.residents > 1:
            found = replace(found, about=f"{about}:{habit.person}")
        yield replace(found, person=habit.person)


def _habits(past: Past) -> Iterator[_Habit]:
    wakings, bedtimes = nights(past)
    yield _Habit("waking", wakings)
    yield _Habit("bedtime", bedtimes)
    for entity in past.description.presence:
        if entity.person in past.description.people:
            for template, minute in (("leaving", _left), ("returning", _returned)):
                series = past.series(partial(minute, entity.id))
                yield _Habit(template, series, entity_ids=(entity.id,), person=entity.person)
    for thing in past.things[:MOST_THINGS]:
        yield _Habit("thing", past.series(partial(_first_used, thing.id)), thing.name, thing.entity_ids)


def _left(entity_id: str, page: Page) -> int | None:
    return first_after(page.departures.get(entity_id, 0), DAY_BEGINS_MINUTE)


def _returned(entity_id: str, page: Page) -> int | None:
    left = _left(entity_id, page)
    return None if left is None else first_after(page.minutes.get(entity_id, 0), left)


def _first_used(entity_id: str, page: Page) -> int | None:
    return first_after(page.minutes.get(entity_id, 0), DAY_BEGINS_MINUTE)


def _follows_the_sun(past: Past, shift: Shift) -> bool:
    """Whether it is the clocks that moved, as for a dog's breakfast or a timer that knows no summer time."""

    def offset(day: int) -> float:
        noon = datetime.combine(date.fromordinal(day), time(12), past.description.zone)
        return (noon.utcoffset() or timedelta()) / timedelta(minutes=1)

    clocks_moved = offset(shift.recent[-1]) - median(
        offset(day) for day in shift.series if day < shift.recent[0]
    )
    return abs(shift.now - shift.usual - clocks_moved) < SUN_MINUTES
