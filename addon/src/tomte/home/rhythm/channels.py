"""Which entities show that someone is up, pooled into a bounded number of channels."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np

from tomte.home.entities import Entity, Kind
from tomte.home.rhythm.clock import Flags
from tomte.language import mentions

MAX_CHANNELS = 48

_SENSED_KINDS = frozenset(
    {
        Kind.OUTSIDE_DOOR,
        Kind.DOOR,
        Kind.WINDOW,
        Kind.FRIDGE,
        Kind.CONTACT,
        Kind.LOCK,
        Kind.MOTION,
        Kind.OCCUPANCY,
        Kind.USE,
        Kind.LIGHT,
        Kind.MEDIA,
        Kind.HOT,
    }
)
_LIVELY_KINDS = frozenset({Kind.OCCUPANCY, Kind.LIGHT, Kind.MEDIA})
_HANDLED_DOMAINS = ("switch.", "fan.", "cover.")


@dataclass(frozen=True, slots=True)
class Channels:
    """Maps entities to channels, and marks those that are exits, in a bedroom, or on for those awake."""

    of_entity: dict[str, int]
    exits: Flags
    bedrooms: Flags
    lively: Flags


def shows_activity(entity: Entity) -> bool:
    return entity.kind in _SENSED_KINDS or (
        entity.kind is Kind.OTHER and entity.id.startswith(_HANDLED_DOMAINS)
    )


def pool(entities: Sequence[Entity]) -> Channels:
    """Use the finest grouping that fits. Exits and bedrooms are never pooled with the rest."""
    sensed = sorted(filter(shows_activity, entities), key=lambda entity: entity.id)
    roles = [(e.kind is Kind.OUTSIDE_DOOR, mentions(f"{e.area or ''} {e.name}", "bedroom")) for e in sensed]
    groupings: tuple[Callable[[Entity], Hashable], ...] = (
        lambda entity: entity.id,
        lambda entity: (entity.area, entity.kind),
        lambda entity: entity.area or entity.kind,
        lambda entity: entity.kind,
    )
    for grouping in groupings:
        keys = [(role, grouping(entity)) for role, entity in zip(roles, sensed, strict=True)]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        if len(numbers) <= MAX_CHANNELS:
            break
    of_entity = {entity.id: numbers[key] for entity, key in zip(sensed, keys, strict=True)}
    bedrooms = np.array([in_bedroom for (_, in_bedroom), _ in numbers], dtype=bool)
    lively = [of_entity[entity.id] for entity in sensed if entity.kind in _LIVELY_KINDS]
    return Channels(
        of_entity=of_entity,
        exits=np.array([is_exit for (is_exit, _), _ in numbers], dtype=bool),
        bedrooms=bedrooms,
        lively=np.isin(np.arange(len(numbers)), lively) & ~bedrooms,
    )
