"""Settle what each entity of a download is, and say what was guessed and what will go unwatched."""

from collections.abc import Iterator
from dataclasses import replace

from tomte.home.entities import UNKNOWN_STATES, Kind, classify
from tomte.home.model import number
from tomte.home.units import WATTS_IN
from tomte.protocol import EntityInfo

from .download import HistoryFile
from .guess import guess_entity, guess_unit
from .home_file import HomeFile
from .spelling import did_you_mean, nearest
from .text import shown

# A household machine peaks between these in kilowatts. In watts it would never have run.
LEAST_PEAK_KW, MOST_PEAK_KW = 0.2, 10.0
PEAK_OVER_STANDBY = 5
_MAX_NAMED = 5


def settle_entities(history: HistoryFile, home: HomeFile | None) -> tuple[list[EntityInfo], list[str]]:
    """The entities, and notes for the user. The home file's word holds, then the download's, then a guess."""
    described = {entity.entity_id: entity for entity in home.entities} if home else {}
    guessed = [entity_id for entity_id in history.entity_ids if entity_id not in described]
    notes = list(_coverage_notes(history, home, guessed))
    entities = [*(guess_entity(id_, history.units.get(id_)) for id_ in guessed), *described.values()]
    recorded = set(history.entity_ids)
    entities = [_with_unit(e, history, notes) if e.entity_id in recorded else e for e in entities]
    if not any(_is_recognised(entity) for entity in entities if entity.entity_id in recorded):
        notes.append(
            "No entity was recognised as a door, a motion sensor, an appliance or anything else that Tomte "
            "watches, so this replay says little. Give each a device_class in the --home file."
        )
    return entities, notes


def _coverage_notes(history: HistoryFile, home: HomeFile | None, guessed: list[str]) -> Iterator[str]:
    if home is None:
        yield "No --home file: the kinds of entities are guessed from their names, and the time zone is UTC."
        return
    if guessed:
        yield f"Not in the home file, so guessed from names: {min(guessed)} ({len(guessed)} in all)."
    absent = sorted({entity.entity_id for entity in home.entities} - set(history.entity_ids))
    for entity_id in absent[:_MAX_NAMED]:
        domain, _, name = entity_id.partition(".")
        alike = {other.partition(".")[2]: other for other in guessed}
        own = [key for key, other in alike.items() if key == name or other.startswith(f"{domain}.")]
        meant = alike.get(nearest(name, own) or "")
        yield f"{entity_id} is in the home file, but has no rows in the history.{did_you_mean(meant)}"
    if len(absent) > _MAX_NAMED:
        yield f"{len(absent)} entities of the home file have no rows in all."


def _with_unit(entity: EntityInfo, history: HistoryFile, notes: list[str]) -> EntityInfo:
    stated = entity.unit or history.units.get(entity.entity_id)
    entity = replace(entity, unit=stated or guess_unit(entity))
    if entity.device_class != "power" or not entity.entity_id.startswith("sensor."):
        return entity
    if entity.unit not in WATTS_IN:
        notes.append(
            f"{entity.entity_id} is not read as power, since {shown(entity.unit or '')} is no unit of power "
            "such as W or kW."
        )
        return replace(entity, device_class=None)
    if classify(entity).kind is not Kind.APPLIANCE:
        return entity
    states = history.states_of(entity.entity_id) - UNKNOWN_STATES
    if words := [state for state in states if number(state) is None]:
        notes.append(f"{entity.entity_id} has states that are no number, such as {shown(min(words))}.")
    if stated:
        return entity
    drawn = [value for state in states if (value := number(state)) and value > 0]
    if drawn and max(LEAST_PEAK_KW, PEAK_OVER_STANDBY * min(drawn)) <= max(drawn) < MOST_PEAK_KW:
        entity = replace(entity, unit="kW")
    notes.append(
        f"{entity.entity_id} has no unit and peaks at {max(drawn, default=0):g}, so it was read as "
        f"{entity.unit}. If that is wrong, give its unit_of_measurement in the --home file."
    )
    return entity


def _is_recognised(info: EntityInfo) -> bool:
    """Any binary sensor without a class counts as something in use, which says nothing about it."""
    kind = classify(info).kind
    if kind is Kind.USE:
        return bool(info.device_class or info.labels)
    return kind is not Kind.OTHER or info.device_class == "power"
