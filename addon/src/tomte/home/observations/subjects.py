"""What an observation may be about: things and rooms, and how much their use gives away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from statistics import median

from tomte.home.entities import Entity, Kind
from tomte.home.model import OPENINGS, Description
from tomte.home.observations.daybook import Page
from tomte.home.observations.observation import Figure, Reveals, Unit
from tomte.home.times import DAY, HOUR
from tomte.language import fold, mentions

KNOWN_FOR = 21 * HOUR  # of a day, or its figures do not count
MOST_USES_A_MINUTE = 1.6  # on average, in the minutes with any. More is a contact that bounces
MOST_OPEN_SHARE = 0.25  # of a day. More is a contact that is stuck or reversed, or a door that stands open

_OPENED = (OPENINGS - {Kind.WINDOW}) | {Kind.CONTACT}
_USED = frozenset({Kind.USE, Kind.MEDIA, Kind.HOT})
_SENSED = frozenset({"heat", "sound"})  # device classes that come on without anyone using them


@dataclass(frozen=True)
class Subject:
    """A thing whose uses are counted, or a room whose minutes with movement are."""

    name: str
    entity_ids: tuple[str, ...]
    unit: Unit
    reveals: Reveals
    is_minor: bool = False  # such as a cupboard, whose mere count is of no interest

    @property
    def id(self) -> str:
        return fold(self.name) if self.is_room else self.entity_ids[0]

    @property
    def is_room(self) -> bool:
        return self.unit == "minutes"

    def minutes(self, page: Page) -> int:
        return reduce(or_, (page.minutes.get(entity_id, 0) for entity_id in self.entity_ids))

    def amount(self, page: Page) -> int | None:
        """None if its sensor was away for part of that day."""
        if not all(is_known(page, entity_id) for entity_id in self.entity_ids):
            return None
        return self.minutes(page).bit_count() if self.is_room else page.uses.get(self.entity_ids[0], 0)

    def figure(self, amount: float) -> Figure:
        return Figure(amount, self.unit)


def is_known(page: Page, entity_id: str) -> bool:
    return page.known.get(entity_id, 0.0) >= KNOWN_FOR


def is_intimate(entity: Entity, home: Description) -> bool:
    """Whether it is of a bed, a bathroom or one person. Its use is never a subject, whoever has agreed."""
    words = f"{entity.name} {entity.area or ''} {entity.id.partition('.')[2]}"
    named = any(f" {fold(person)} " in f" {fold(words)} " for person in home.people)
    is_private = mentions(words, "intimate") or mentions(entity.area or "", "intimate")
    return bool(entity.person) or entity.kind is Kind.BED or named or is_private


def reveals(entity: Entity) -> Reveals:
    """What everyone uses says nothing of anyone. A study may be one person's, and a door shows outings."""
    shared = entity.kind is Kind.FRIDGE or mentions(f"{entity.name} {entity.area or ''}", "shared")
    return "use" if shared and entity.kind not in (Kind.OUTSIDE_DOOR, Kind.DOOR) else "movements"


def things(home: Description, pages: Sequence[Page]) -> Iterator[Subject]:
    for entity in home.entities:
        counted = entity.kind in _OPENED or (entity.kind in _USED and entity.device_class not in _SENSED)
        if counted and _counts_truly(entity, pages) and not is_intimate(entity, home):
            unit: Unit = "opened" if entity.kind in _OPENED else "used"
            yield Subject(entity.name, (entity.id,), unit, reveals(entity), entity.kind is Kind.CONTACT)


def rooms(home: Description) -> Iterator[Subject]:
    sensors: dict[str, list[Entity]] = {}
    for entity in home.entities:
        if entity.kind is Kind.MOTION and entity.area and not is_intimate(entity, home):
            sensors.setdefault(entity.area, []).append(entity)
    for area, own in sensors.items():
        shown: Reveals = "use" if mentions(area, "shared") else "movements"
        yield Subject(area, tuple(entity.id for entity in own), "minutes", shown)


def _counts_truly(entity: Entity, pages: Sequence[Page]) -> bool:
    uses = sum(page.uses.get(entity.id, 0) for page in pages)
    minutes = sum(page.minutes.get(entity.id, 0).bit_count() for page in pages)
    if not 0 < uses <= MOST_USES_A_MINUTE * minutes:
        return False
    open_for = median(page.active.get(entity.id, 0.0) for page in pages)
    return entity.kind not in _OPENED or open_for <= MOST_OPEN_SHARE * DAY
