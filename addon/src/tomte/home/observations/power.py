"""What the meters show: a fridge that runs longer, and a standby load that has risen."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import median

from tomte.home.entities import Entity
from tomte.home.observations.daybook import Page, is_meter
from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.observations.past import Past, Series
from tomte.home.observations.shift import find_shift
from tomte.home.observations.subjects import is_known
from tomte.language import mentions, without_last_word

FRIDGE_POINTS, FRIDGE_SHARE = 4.0, 0.12  # the least rise, in per cent of the day and of the usual
STANDBY_WATTS, STANDBY_SHARE = 2.0, 0.15
STANDBY_HOURS = 6  # of a day must dip to its standby, so that a glitch or a switched-off hour is not it
WEEKLY_POINTS = 2.0
WEEKS, DAYS_OF_A_WEEK = 3, 4
KWH_A_YEAR = 24 * 365 / 1000  # of one watt


def fridges(past: Past) -> Iterator[Observation]:
    for meter, name, series in running_shares(past):
        shift = find_shift(series, past.today.day, FRIDGE_POINTS, FRIDGE_SHARE)
        if shift and shift.now > shift.usual and not past.was_crowded(shift.recent):
            facts = shift.facts("percent") | {"name": name}
            claim = Claim("fridge_longer", facts)
            if weeks := _rising_weeks(series, past.today.day):
                steps = {f"week_{number}": Figure(share, "percent") for number, share in enumerate(weeks, 1)}
                claim = Claim("fridge_weekly", facts | steps)
            yield Observation("fridge", meter.id, (claim,), shift.evidence("percent"), (meter.id,))


def standby_loads(past: Past) -> Iterator[Observation]:
    for meter, name, series in standby_watts(past):
        shift = find_shift(series, past.today.day, STANDBY_WATTS, STANDBY_SHARE)
        if shift and shift.now > shift.usual and not past.was_crowded(shift.recent):
            cost = Figure((round(shift.now) - round(shift.usual)) * KWH_A_YEAR)
            claim = Claim("standby_risen", shift.facts("watts") | {"name": name, "kwh": cost})
            yield Observation("standby", meter.id, (claim,), shift.evidence("watts"), (meter.id,))


def running_shares(past: Past) -> Iterator[tuple[Entity, str, Series]]:
    """Each fridge's meter and name, and the per cent of each day for which it ran."""
    for meter in _meters(past):
        if mentions(meter.name, "fridge"):
            yield meter, without_last_word(meter.name, "power"), past.series(partial(_running, meter.id))


def standby_watts(past: Past) -> Iterator[tuple[Entity, str, Series]]:
    """Each other meter and its name, and what it fell back to each day."""
    for meter in _meters(past):
        if not (mentions(meter.name, "fridge") or mentions(meter.name, "no_standby")):
            series = past.series(partial(_standby, meter.id))
            if all(watts >= 0 for watts in series.values()):  # or it measures what the house makes
                yield meter, without_last_word(meter.name, "power"), series


def _meters(past: Past) -> Iterator[Entity]:
    return (entity for entity in past.description.entities if is_meter(entity) and not entity.person)


def _running(entity_id: str, page: Page) -> float | None:
    return (
        100 * page.active.get(entity_id, 0.0) / page.known[entity_id] if is_known(page, entity_id) else None
    )


def _standby(entity_id: str, page: Page) -> float | None:
    lowest = sorted(filter(math.isfinite, page.lowest.get(entity_id, ())))
    return lowest[STANDBY_HOURS - 1] if is_known(page, entity_id) and len(lowest) >= STANDBY_HOURS else None


def _rising_weeks(series: Series, today: int) -> list[float]:
    """The last weeks' medians, oldest first, if each is above the one before."""
    ends = range(today - 7 * (WEEKS - 1), today + 1, 7)
    weeks = [[value for day, value in series.items() if end - 7 <= day < end] for end in ends]
    if any(len(week) < DAYS_OF_A_WEEK for week in weeks):
        return []
    medians = [median(week) for week in weeks]
    return medians if all(b - a >= WEEKLY_POINTS for a, b in pairwise(medians)) else []
