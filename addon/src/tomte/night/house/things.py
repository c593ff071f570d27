"""Which entities the household's journal may tell of, and what is measured of each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from tomte.home.entities import Entity, Kind
from tomte.home.model import Description
from tomte.language import mentions
from tomte.words import stems

Sort = Literal[
    "door", "fridge", "cupboard", "window", "light", "media", "stove", "bell", "gadget", "laundry", "dishes"
]
Measure = Literal["opened", "used", "rang", "ran", "aired", "lit", "played", "heated"]

MEASURES: dict[Sort, Measure] = {
    "door": "opened",
    "fridge": "opened",
    "cupboard": "opened",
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
    """An entity that belongs to the whole household."""

    entity: Entity
    sort: Sort

    @property
    def id(self) -> str:
        return self.entity.id

    @property
    def measure(self) -> Measure:
        return MEASURES[self.sort]

    def is_active(self, state: str) -> bool:
        return state == "playing" if self.sort == "media" else self.entity.is_active(state)


def shared_things(home: Description, names: Collection[str]) -> Iterator[Thing]:
    """Nothing that is someone's own, bears one of these `names`, or is in a bedroom or a bathroom."""
    people = set(stems(" ".join(names)))
    for entity in home.entities:
        words = _words(entity)
        is_personal = entity.person or not people.isdisjoint(stems(words))
        if (sort := _sort(entity)) and not (
            is_personal or mentions(words, "bedroom") or mentions(words, "intimate")
        ):
            yield Thing(entity, sort)


def _sort(entity: Entity) -> Sort | None:
    if entity.kind is Kind.USE and mentions(entity.name, "journal_bell"):
        return "bell"
    if entity.kind is Kind.USE and entity.device_class not in ("running", "power"):
        return None  # a sound, a tremor or a flag of no class may be anything, a person included
    if entity.kind is Kind.CONTACT and mentions(entity.name, "door") and mentions(entity.name, "inside"):
        return None  # the door of a room
    return _SORTS.get(entity.kind)


def _words(entity: Entity) -> str:
    return f"{entity.name} {entity.area or ''} {entity.id.partition('.')[2]}"
