"""Which exposed entities some words are about, whatever their accents, case or endings."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from tomte.conversation.commands.names import Names
from tomte.conversation.lexicons import lexicons
from tomte.language import fold, mentioned
from tomte.mind import naming
from tomte.mind.state import Naming
from tomte.protocol import Action, Exposed
from tomte.words import stem, stems

_SWITCHED = frozenset(
    {"light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean", "scene", "script"}
)
DOMAINS: dict[Action, frozenset[str]] = {
    "on": _SWITCHED,
    "off": _SWITCHED,
    "open": frozenset({"cover", "valve"}),
    "close": frozenset({"cover", "valve"}),
    "lock": frozenset({"lock"}),
    "unlock": frozenset({"lock"}),
}


@dataclass(frozen=True)
class _Entry:
    entity: Exposed
    names: tuple[frozenset[str], ...]
    stems: frozenset[str]  # of its names, its places and its kind


class Devices:
    """An index, so that neither the prompt nor the time to make it grows with the home."""

    def __init__(self, exposed: Iterable[Exposed] = (), namings: Mapping[str, Naming] | None = None) -> None:
        self.exposed, self.namings = tuple(exposed), namings or {}
        self.by_id = {entity.entity_id: _as_called(entity, self.namings) for entity in self.exposed}
        self.namesakes = Counter(entity.name for entity in self.by_id.values())
        self.names = Names(self.by_id.values())
        self._entries = [_entry(entity) for entity in self.by_id.values()]
        self._having: dict[str, list[int]] = defaultdict(list)
        for number, entry in enumerate(self._entries):
            for own in entry.stems:
                self._having[own].append(number)

    def relevant(self, text: str, area: str | None = None) -> list[Exposed]:
        """Those that match the most words, then the runners-up that are named in full; the nearest first."""
        said = _stems(text)
        matches = Counter(number for word in said for number in self._having.get(word, ()))
        most = max(matches.values(), default=0)
        entries = [
            entry
            for number, count in matches.most_common()
            if (entry := self._entries[number]) and (count == most or _is_named(entry, said))
        ]
        entries.sort(key=lambda entry: (not _is_named(entry, said), not _is_in(entry, area)))
        return [entry.entity for entry in entries]

    def named(
        self, name: str, area: str | None, domains: Container[str] | None = None, *, every: bool = False
    ) -> list[Exposed]:
        """What a name means. More than one, unless `every` was meant, calls for a question."""
        # "Lights" means every one, but also says of what: the kitchen's fridge is not among them.
        said = _stems(name) - ({stem(word) for word in mentioned(name, "every")} - _kind_stems())
        fits = [
            entry
            for entry in self._entries
            if (name == entry.entity.entity_id or (said and said <= entry.stems))
            and (domains is None or entry.entity.entity_id.split(".")[0] in domains)
        ]
        if not every:
            fits = [entry for entry in fits if said in entry.names] or fits
            fits = [entry for entry in fits if _is_in(entry, area)] or fits
        return [entry.entity for entry in fits]

    def in_other_words(self, name: str) -> list[Exposed]:
        """Those that have each word or a synonym, which may be of another language."""
        said = _as_synonyms(_stems(name))
        return [entry.entity for entry in self._entries if said and said <= _as_synonyms(entry.stems)]


def one_rooms_lights(entities: Sequence[Exposed]) -> bool:
    """Whoever says "the kitchen light" of three lamps means them all."""
    rooms = {entity.places[:1] for entity in entities}
    return len(rooms) == 1 and rooms != {()} and all(e.entity_id.startswith("light.") for e in entities)


def label(entity: Exposed) -> str:
    """A name that tells it from its namesakes."""
    place = entity.places[0] if entity.places else ""
    return entity.name if fold(place) in fold(entity.name) else f"{entity.name} ({place})"


@cache
def synonyms() -> dict[str, str]:
    """One key for the stems of all the words that mean the same."""
    rows = [row for lexicon in lexicons().values() for row in lexicon["questions"]["synonyms"].items()]
    return {own: key for key, text in sorted(rows) for own in stems(text)}


def _as_synonyms(found: frozenset[str]) -> frozenset[str]:
    return frozenset(synonyms().get(own, own) for own in found)


def _as_called(entity: Exposed, namings: Mapping[str, Naming]) -> Exposed:
    name = naming.called(namings, entity.entity_id, entity.name)
    return (
        entity if name == entity.name else replace(entity, name=name, aliases=(entity.name, *entity.aliases))
    )


def _stems(text: str) -> frozenset[str]:
    return frozenset(stems(text))


@cache
def _kind_stems() -> frozenset[str]:
    return _stems(" ".join(said for lexicon in lexicons().values() for said in lexicon["devices"].values()))


def _entry(entity: Exposed) -> _Entry:
    kinds: Sequence[str | None] = (entity.entity_id.split(".")[0], entity.device_class)
    kind_words = [lexicon["devices"].get(kind, "") for lexicon in lexicons().values() for kind in kinds]
    names = tuple(_stems(name) for name in (entity.name, *entity.aliases))
    return _Entry(entity, names, _stems(" ".join([*entity.places, *kind_words])).union(*names))


def _is_named(entry: _Entry, said: frozenset[str]) -> bool:
    return any(len(name) > 1 and name <= said for name in entry.names)


def _is_in(entry: _Entry, area: str | None) -> bool:
    return area is not None and area in entry.entity.places
