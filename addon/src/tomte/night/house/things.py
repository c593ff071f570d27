"""Which entities the household's journal may tell of, and what is measured of each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tomte.home.appliance import sort_of
from tomte.home.entities import Entity, Kind
from tomte.home.model import Description
from tomte.home.observations.subjects import is_intimate, reveals
from tomte.language import mentions
from tomte.words import stems

Sort = Literal[
    "door",
    "fridge",
    "cupboard",
    "hatch",
    "window",
    "light",
    "media",
    "stove",
    "bell",
    "gadget",
    "laundry",
    "dishes",
]
Measure = Literal["opened", "used", "rang", "ran", "aired", "lit", "played", "heated"]

MEASURES: dict[Sort, Measure] = {
    "door": "opened",
    "fridge": "opened",
    "cupboard": "opened",
    "hatch": "opened",
    "window": "aired",
    "light": "lit",
    "media": "played",
    "stove": "heated",
    "bell": "rang",
    "gadget": "used",
    "laundry": "ran",
    "dishes": "ran",
}
IN_SECONDS: tuple[Measure, ...] = ("aired", "lit", "played", "heated")  # the others are counts
# Presence, motion, occupancy, beds and locks are missing: they tell where someone was.
_SORTS: dict[Kind, Sort] = {
    Kind.OUTSIDE_DOOR: "door",
    Kind.FRIDGE: "fridge",
    Kind.CONTACT: "cupboard",
    Kind.WINDOW: "window",
    Kind.LIGHT: "light",
    Kind.MEDIA: "media",
    Kind.HOT: "stove",
    Kind.USE: "gadget",
}


@dataclass(frozen=True)
class Thing:
    """An entity that belongs to the whole household. Unless `use_is_told`, only a mishap with it is."""

    entity: Entity
    sort: Sort
    use_is_told: bool = True

    @property
    def id(self) -> str:
        return self.entity.id

    @property
    def measure(self) -> Measure:
        return MEASURES[self.sort]

    def is_active(self, state: str) -> bool:
        return state == "playing" if self.sort == "media" else self.entity.is_active(state)


def things_in(home: Description, names: Collection[str], *, all_agree: bool) -> Iterator[Thing]:
    """Nothing that is of a bed, a bathroom or one person, or that bears one of these `names`.

    The use of an outside door, or of a room that may be one person's, is told only if `all_agree`.
    """
    people = set(stems(" ".join(names)))
    for entity in home.entities:
        if not (sort := _sort(entity)) or not people.isdisjoint(stems(f"{entity.name} {entity.area or ''}")):
            continue
        # Many a washer stands in the bathroom, and tells nothing of it.
        if is_intimate(replace(entity, area=None) if entity.kind is Kind.APPLIANCE else entity, home):
            continue
        is_open = all_agree or sort in ("bell", "laundry", "dishes") or reveals(entity) == "use"
        if is_open or sort == "door":
            yield Thing(entity, sort, is_open)


def _sort(entity: Entity) -> Sort | None:
    if entity.kind is Kind.APPLIANCE:
        return "dishes" if sort_of(f"{entity.name} {entity.id}") == "dishwasher" else "laundry"
    if entity.kind is Kind.USE and mentions(entity.name, "journal_bell"):
        return "bell"
    if entity.kind is Kind.USE and entity.device_class not in ("running", "power"):
        return None  # a sound, a tremor or a flag of no class may be anything, a person included
    if entity.kind is Kind.CONTACT and not mentions(entity.name, "journal_cupboard"):
        return "hatch" if mentions(entity.name, "furniture") else None  # or else a room's door, or a safe
    return _SORTS.get(entity.kind)
