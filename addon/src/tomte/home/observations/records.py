"""A day on which a thing was used more than on any other that Tomte knows, by a clear margin."""

from collections.abc import Iterator
from statistics import median

from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.observations.past import CROWDED_FACTOR, Past, daily

KNOWN_DAYS = 12
MARGIN, LEAST_MORE = 1.3, 5  # over the best before


def records(past: Past) -> Iterator[Observation]:
    if not past.ordinary or (page := past.ordinary[-1]) is not past.days[-1]:
        return
    for thing in past.things:
        series = past.series(thing.amount)
        if page.day not in series or len(series) <= KNOWN_DAYS:
            continue
        # Every day counts against a record, whoever was there; and a bouncing contact sets none.
        earlier = past.days[:-1]
        best = max(other.uses.get(thing.id, 0) for other in earlier)
        most_minutes = max(thing.minutes(other).bit_count() for other in earlier)
        needed = max(MARGIN * best, best + LEAST_MORE)
        if series[page.day] < needed or thing.minutes(page).bit_count() <= most_minutes:
            continue
        bustle = past.bustle([page.day], thing.entity_ids)
        if bustle > CROWDED_FACTOR and series[page.day] < bustle * needed:  # a full house explains it
            continue
        usual = median(series.values())
        facts: dict[str, Figure | str] = {
            "name": thing.name,
            "day": Figure(page.day, "day"),
            "uses": thing.figure(series[page.day]),
            "best": Figure(best),
            "usual": Figure(usual),
            "known": Figure(len(past.days), "days"),
        }
        evidence = daily(series, thing.unit, usual, page.day)
        yield past.observation(
            "record", thing.id, [Claim("record", facts)], evidence, thing.reveals, [thing.id]
        )
        return
