"""What sort of machine a power sensor measures, and which switch and door belong to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from tomte.home.appliance.run import Sort
from tomte.home.entities import Entity, Kind
from tomte.language import mentions, split_at

_SORTS: tuple[Sort, ...] = ("dishwasher", "washer", "dryer")


@dataclass(frozen=True, slots=True)
class Part:
    """What an entity is to a machine, which goes by the id of its `power` sensor."""

    role: Literal["power", "switch", "door"]
    power: str
    sort: Sort


def sort_of(name: str) -> Sort:
    """A washer-dryer is a washer, and so is a machine whose name does not say."""
    return named[0] if (named := _sorts_named(name)) else "washer"


def parts_of(entities: Sequence[Entity]) -> dict[str, Part]:
    """Those entities that belong to a machine, by their ids."""
    switches = [entity for entity in entities if entity.id.startswith("switch.")]
    # "Laundry door" is a room's.
    doors = [e for e in entities if e.kind is Kind.CONTACT and _sorts_named(f"{e.name} {e.id}")]
    parts = {}
    for power in (entity for entity in entities if entity.kind is Kind.APPLIANCE):
        sort = sort_of(f"{power.name} {power.id}")
        parts[power.id] = Part("power", power.id, sort)
        if switch := _namesake(power, switches):
            parts[switch] = Part("switch", power.id, sort)
        if door := _namesake(power, doors):
            parts[door] = Part("door", power.id, sort)
    return parts


def _sorts_named(name: str) -> list[Sort]:
    return [sort for sort in _SORTS if mentions(name, f"machine_{sort}")]


def _namesake(power: Entity, entities: Iterable[Entity]) -> str | None:
    """The only one that is called the same, but for words such as "plug" and "door"."""
    names = _bare_names(power)
    found = [entity.id for entity in entities if names & _bare_names(entity)]
    return found[0] if len(found) == 1 else None


def _bare_names(entity: Entity) -> set[str]:
    names = (entity.name, entity.id.partition(".")[2])
    return {" ".join(" ".join(split_at(name, "machine_part")).split()) for name in names} - {""}
