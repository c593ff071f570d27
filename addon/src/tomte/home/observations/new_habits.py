"""A thing that lay unused for weeks, and is now used nearly every day."""

from collections.abc import Iterator

from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.observations.past import Past, daily

RECENT_DAYS, USED_DAYS = 7, 6
DAYS_BEFORE, USED_BEFORE_SHARE = 14, 0.1


def begun(past: Past) -> Iterator[Observation]:
    """Never a door, which would tell of outings."""
    since = past.today.day - RECENT_DAYS
    for thing in (thing for thing in past.things if thing.unit == "used"):
        series = past.series(thing.amount)
        used = [day for day, uses in series.items() if day >= since and uses]
        before = [bool(uses) for day, uses in series.items() if day < since]
        is_new = len(before) >= DAYS_BEFORE and sum(before) <= USED_BEFORE_SHARE * len(before)
        if is_new and len(used) >= USED_DAYS and not past.was_crowded(used, thing.entity_ids):
            facts: dict[str, Figure | str] = {
                "name": thing.name,
                "used": Figure(len(used)),
                "recent": Figure(RECENT_DAYS, "days"),
                "earlier": Figure(sum(before)),
                "known": Figure(len(before), "days"),
            }
            evidence, claims = daily(series, "used", since=since), [Claim("new_habit", facts)]
            yield past.observation("new_habit", thing.id, claims, evidence, thing.reveals, thing.entity_ids)
