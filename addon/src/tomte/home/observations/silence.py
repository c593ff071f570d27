"""A sensor in daily use that has gone silent while the house goes on."""

from collections.abc import Iterator

from tomte.home.entities import Entity, Kind
from tomte.home.observations import subjects
from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.observations.past import Past, Series, daily
from tomte.home.observations.subjects import Subject

LEAST_SILENT_DAYS = 3
KNOWN_DAYS = 10
CHANCE = 0.001  # that so many days in a row pass without a use
LEAST_USES_A_DAY = 2  # what is used less is more likely out of fashion than out of battery

# Motion sensors, outside doors and fridges matter more, so their silence is a concern.
_WATCHED = frozenset({Kind.CONTACT, Kind.DOOR, Kind.USE})


def silent_sensors(past: Past) -> Iterator[Observation]:
    for entity in past.description.entities:
        reading = past.home.readings.get(entity.id)
        if entity.kind not in _WATCHED or reading is None or reading.missing_since is not None:
            continue
        before, silent = _split(past, entity)
        if len(silent) < LEAST_SILENT_DAYS or len(before) < KNOWN_DAYS:
            continue
        unused = (list(before.values()).count(0) + 1) / (len(before) + 2)
        unlikely = unused ** len(silent) <= CHANCE and sum(before.values()) >= LEAST_USES_A_DAY * len(before)
        if unlikely and (observation := of_sensor(past, entity)):
            yield observation


def of_sensor(past: Past, entity: Entity) -> Observation | None:
    """Its silence against its use before, with no test."""
    before, silent = _split(past, entity)
    if not (before and silent):
        return None
    last = max(page.day for page in past.days if page.start <= past.home.readings[entity.id].since)
    facts: dict[str, Figure | str] = {
        "name": entity.name,
        "day": Figure(last, "day"),
        "silent": Figure(len(silent), "days"),
        "used": Figure(sum(map(bool, before.values()))),
        "known": Figure(len(before)),
    }
    # That a bathroom or one person's cupboard goes unused may be the truth, and nobody else's business.
    shown = "movements" if subjects.is_intimate(entity, past.description) else subjects.reveals(entity)
    evidence = daily({**before, **silent}, "number", sum(before.values()) / len(before), min(silent))
    claims = [Claim("silent_sensor", facts)]
    return past.observation("silent_sensor", f"{entity.id}:{last}", claims, evidence, shown, [entity.id])


def _split(past: Past, entity: Entity) -> tuple[Series, Series]:
    """Its uses on the ordinary days up to its last change, and on those since."""
    amount, since = (
        Subject(entity.name, (entity.id,), "used", "things").amount,
        past.home.readings[entity.id].since,
    )
    return (
        past.series(amount, (page for page in past.ordinary if page.start <= since)),
        past.series(amount, (page for page in past.ordinary if page.start > since)),
    )
