"""Plugs that are in use, and whose names do not say for what. No question tells when one was used."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from tomte.home.entities import Entity, Kind
from tomte.home.model import Description
from tomte.home.observations import subjects
from tomte.home.observations.daybook import Page, is_meter
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation
from tomte.home.observations.past import Past, daily
from tomte.language import consists_of, fold, mentions, without_last_word

DAYS, FEWEST_DAYS, FEWEST_USED = 14, 5, 3
IN_USE_WATTS = 4.0  # above what a plug and a charger with nothing on it draw
STEADY_FACTOR = 1.5
SHORTEST_RUN = 5 * 60  # seconds in a day
_SERIAL = re.compile(r"\d+|[a-z]|[a-z]{1,2}\d{3}|(?=.*\d)[0-9a-fx]{4,}")


@dataclass(frozen=True)
class Plug:
    """A switch, a power meter, or the two of one name."""

    name: str
    switch: Entity | None
    meter: Entity | None

    @property
    def entities(self) -> list[Entity]:
        return [entity for entity in (self.meter, self.switch) if entity]

    @property
    def entity_ids(self) -> tuple[str, ...]:
        return tuple(entity.id for entity in self.entities)


def stem_of(name: str) -> str:
    """The part of its name that a plug's meter shares with its switch."""
    return without_last_word(name, "metering")


def unnamed(home: Description) -> Iterator[Plug]:
    """Not those that share a name, since nobody could tell which is meant."""
    found: dict[str, list[Entity]] = {}
    for entity in home.entities:
        is_plug = entity.kind is Kind.OTHER and (is_meter(entity) or entity.id.startswith("switch."))
        if is_plug and _says_nothing(name := stem_of(entity.name)):
            found.setdefault(name, []).append(entity)
    for name, own in found.items():
        meters, switches = [e for e in own if is_meter(e)], [e for e in own if not is_meter(e)]
        if not (meters[1:] or switches[1:]):
            yield Plug(name, next(iter(switches), None), next(iter(meters), None))


def in_use(past: Past) -> Iterator[Observation]:
    """Each with what may be told of it, the fullest account first."""
    for plug in unnamed(past.description):
        first = plug.entities[0]
        pages = [page for page in past.ordinary[-DAYS:] if subjects.is_known(page, first.id)]
        if len(pages) < FEWEST_DAYS or any(subjects.is_intimate(e, past.description) for e in plug.entities):
            continue
        for claim, evidence in _drawn(past, first, pages) if plug.meter else _switched(first, pages):
            facts: dict[str, Figure | str] = {"name": plug.name, "known": Figure(len(pages), "days")}
            reveals = subjects.reveals(first) if claim.template == "plug_runs" else "things"
            claims = (Claim(claim.template, facts | claim.facts),)
            yield Observation(
                "plug",
                fold(plug.name),
                claims,
                evidence,
                plug.entity_ids,
                reveals,
                absent=past.absent,
            )


def _says_nothing(name: str) -> bool:
    """A maker's name may have any model number after it, while "PS5 plug" says enough."""
    has_maker = mentions(name, "plug_maker")

    def is_empty(word: str) -> bool:
        is_model = has_maker and any(map(str.isdigit, word))
        return is_model or bool(_SERIAL.fullmatch(word)) or consists_of(word, "plug_filler")

    words = (word for word in fold(name).split() if not mentions(word, "plug"))
    return mentions(name, "plug") and not mentions(name, "not_a_plug") and all(map(is_empty, words))


def _drawn(past: Past, meter: Entity, pages: Sequence[Page]) -> Iterator[tuple[Claim, Evidence | None]]:
    """A series by day would show when people were in, so only an account of its use carries one."""
    used = [page for page in pages if page.highest[meter.id] >= IN_USE_WATTS]
    floor = min(watts for page in pages for watts in page.lowest[meter.id] if math.isfinite(watts))
    if len(used) < FEWEST_USED or floor < 0:  # it measures what the house makes
        return
    peak = median(page.highest[meter.id] for page in used)
    if peak <= STEADY_FACTOR * floor:
        yield Claim("plug_steady", {"watts": Figure((floor + peak) / 2, "watts")}), None
        return
    facts: dict[str, Figure | str] = {"watts": Figure(peak, "watts")}
    minutes = past.series(lambda page: page.active.get(meter.id, 0.0) / 60, pages)
    runs = [length for length in minutes.values() if length * 60 >= SHORTEST_RUN]
    if len(runs) >= FEWEST_USED:
        use = {"used": Figure(len(runs)), "lasts": Figure(median(runs), "minutes")}
        yield Claim("plug_runs", facts | use), daily(minutes, "minutes")
    yield Claim("plug_draws", facts), None


def _switched(switch: Entity, pages: Sequence[Page]) -> Iterator[tuple[Claim, Evidence | None]]:
    changing = (0 < page.active.get(switch.id, 0.0) < page.known[switch.id] - 60 for page in pages)
    if sum(changing) >= FEWEST_USED:
        yield Claim("plug_switched"), None
