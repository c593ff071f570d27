"""Which entities a question means. Each of its words must fit an entity's name, place or kind."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from tomte.conversation.devices import Devices, synonyms
from tomte.conversation.grammar import HomeQuestion, Name, name_of
from tomte.conversation.lexicons import lexicons
from tomte.conversation.questions import kinds
from tomte.conversation.questions.kinds import BEARERS, TOPICS, domain, is_a, kind
from tomte.protocol import Exposed
from tomte.words import stems

Stems = frozenset[str]

CACHED_ENTRIES = 4096

_SILENT_DOMAINS = frozenset(
    {
        "automation",
        "button",
        "calendar",
        "camera",
        "conversation",
        "scene",
        "script",
        "todo",
        "weather",
        "zone",
    }
)
_OTHER_MODES = {"heat": "cooling", "cool": "heating"}
_OF_THE_AIR = ("temperature", "humidity")


@dataclass(frozen=True)
class Entry:
    """An entity with the stems of its words."""

    entity: Exposed
    names: tuple[Stems, ...]
    own: Stems  # of its names and its kind
    places: Stems


@dataclass(frozen=True)
class Meant:
    """Entities, and the topic to read from them. If they are `rivals`, only one was meant."""

    entities: tuple[Exposed, ...]
    topic: str | None = None
    rivals: bool = False


class Index:
    """The exposed entities that have a state to ask about."""

    def __init__(self, exposed: Iterable[Exposed]) -> None:
        self.entries = _with_storeys([_entry(e) for e in exposed if domain(e) not in _SILENT_DOMAINS])
        phrases = {
            text for e in self.entries for text in (e.entity.name, *e.entity.aliases, *e.entity.places)
        }
        self.names: set[Name] = {*map(name_of, phrases)}
        self._words = frozenset().union(*(entry.own | entry.places for entry in self.entries))
        self._places = frozenset().union(*(entry.places for entry in self.entries))

    def known_words(self, thing: str) -> str:
        return " ".join(word for word in thing.split() if stems_in(word) <= self._words)

    def find(self, question: HomeQuestion, thing: str, topic: str | None, area: str | None) -> Meant | None:
        said = stems_in(thing)
        if found := self._find(question, said, topic, area):
            return found
        if topic is None or not (said or question.state in BEARERS):
            return None
        # "Is the power strip on?", or a sensor that has its topic only in its name.
        for words in (question.topic_words, _topic_nouns(topic)):
            for word in sorted(stems_in(words)):
                if found := self._find(question, said | {word}, None, area):
                    return found
        return None

    def _find(self, question: HomeQuestion, said: Stems, topic: str | None, area: str | None) -> Meant | None:
        said = said - _listed("whole") if topic or said - _listed("whole") else said
        fits = [entry for entry in self.entries if said <= entry.own | entry.places]
        if topic in _OF_THE_AIR or question.state in ("open", "closed"):
            # The freezer stands in the kitchen, but says nothing of how warm the kitchen is.
            apart = _listed("appliances") | (_listed("outdoors") if topic else frozenset())
            fits = [
                e
                for e in fits
                if said & apart & e.own or not apart & (e.own | e.places) or said & apart & e.places
            ]
        is_place = said <= self._places
        fits = self._able(question, fits, said, topic)
        if not fits:
            return None
        if not is_place or not (topic or question.scope):
            fits = _preferring(fits, lambda entry: bool(said & entry.own))
        is_group = bool(question.scope) or question.state == "playing" or question.form in ("which", "who")
        if topic:
            fits = _best_sources(fits, said, topic)
            is_group = (
                is_group or (is_place and bool(said)) or (not said and is_a(fits[0].entity, kinds.DETECTORS))
            )
        elif not said:
            is_group = True
        if not is_group:
            fits = _preferring(fits, lambda entry: said in entry.names and len(said) > 1)
            fits = _preferring(
                fits, lambda entry: said in entry.names and not is_place and not said <= _kind_stems()
            )
            fits = _preferring(fits, lambda entry: area in entry.entity.places)
            if topic in _OF_THE_AIR and not said:
                fits = _preferring(fits, lambda entry: bool(entry.own & _listed("thermostat")))
            is_group = _are_one_thing(fits)
        return Meant(tuple(entry.entity for entry in fits), topic, rivals=not is_group and len(fits) > 1)

    def _able(self, question: HomeQuestion, fits: list[Entry], said: Stems, topic: str | None) -> list[Entry]:
        """Those that can answer what is asked."""
        if topic:
            source = TOPICS[topic]
            return [e for e in fits if is_a(e.entity, source.kinds) or domain(e.entity) in source.attributes]
        if question.people:
            return [entry for entry in fits if domain(entry.entity) == "person"]
        if question.form == "where":
            return [
                entry
                for entry in fits
                if said & entry.own and is_a(entry.entity, kinds.PEOPLE | kinds.MOBILE)
            ]
        for bearers in BEARERS.get(question.state or "", ()):
            if able := [entry for entry in fits if is_a(entry.entity, bearers)]:
                return _preferring(able, lambda entry: domain(entry.entity) == "person")
            if not said:
                return []
        if question.state in ("home", "away"):
            return []
        # With nothing else to go by, a mere room or a person is no question about a device.
        telling = said - _listed("outdoors")
        named = [entry for entry in fits if telling & entry.own - entry.places or said in entry.names]
        if any(domain(entry.entity) == "person" for entry in named):
            return []
        named = _preferring(named, lambda entry: said in entry.names)
        return _preferring(named, lambda entry: domain(entry.entity) not in ("sensor", "binary_sensor"))


@lru_cache(maxsize=1)
def index_of(devices: Devices) -> Index:
    return Index(devices.by_id.values())


def narrowed(meant: Meant, text: str) -> Meant | None:
    """Those of the rivals that an answer to "which one?" names."""
    said = stems_in(text)
    if any(word in _raw("both") for word in name_of(text)):
        return replace(meant, rivals=False)
    said -= _listed("one")
    fits = [entry for entry in map(_entry, meant.entities) if said and said <= entry.own | entry.places]
    fits = _preferring(fits, lambda entry: said in entry.names)
    return replace(meant, entities=tuple(entry.entity for entry in fits), rivals=False) if fits else None


def is_appliance(entity: Exposed) -> bool:
    """Whether it belongs to a fridge, a car or the like, and not to a room."""
    return bool(_entry(entity).own & _listed("appliances"))


def is_unclassed_way_in(entity: Exposed) -> bool:
    """Whether it is a cover that only its name shows to be a garage door or a gate."""
    return kind(entity) == "cover.None" and bool(stems_in(entity.name) & _listed("ways_in"))


def is_outdoors(entity: Exposed) -> bool:
    entry = _entry(entity)
    return bool((entry.own | entry.places) & _listed("outdoors"))


def is_other_mode(thing: str, mode: str) -> bool:
    """A thermostat that heats is on, but "is the air conditioning on?" does not ask that."""
    return mode in _OTHER_MODES and bool(stems_in(thing) & _listed(_OTHER_MODES[mode]))


def without_topic(name: str, topic: str) -> str:
    nouns = stems_in(_topic_nouns(topic))
    return " ".join(word for word in name.split() if not stems_in(word) & nouns) or name


def stems_in(text: str) -> Stems:
    """With one stem for all the words that mean the same."""
    found = frozenset(synonyms().get(stem, stem) for stem in stems(text))
    # Russian has one word for a car and a washing machine.
    return found - {"car"} if found & {"washer", "dishwasher", "dryer"} else found


def _with_storeys(entries: list[Entry]) -> list[Entry]:
    """Floors that have levels are upstairs or downstairs, whatever they are called."""
    levels = {level for e in entries if (level := e.entity.floor_level) is not None and level >= 0}
    if len(levels) < 2:
        return entries
    storeys = dict.fromkeys(levels, "upstairs") | {min(levels): "downstairs"}
    return [
        replace(e, places=e.places | {storeys[level]})
        if (level := e.entity.floor_level) is not None and level >= 0
        else e
        for e in entries
    ]


def _best_sources(fits: list[Entry], said: Stems, topic: str) -> list[Entry]:
    """A sensor is better than an attribute or a flag in its place, and the home's meter than a plug's."""
    if topic in ("brightness", "noise", "speed") and any(said & e.own - e.places for e in fits):
        return [entry for entry in fits if said & entry.own - entry.places]
    if not said and topic in ("power", "energy", "water", "gas_used"):
        fits = _preferring(fits, lambda entry: not entry.own & _listed("producing"))
        return _preferring(fits, lambda entry: bool(entry.own & (_listed("whole") | _listed("mains"))))
    measured = [entry for entry in fits if domain(entry.entity) == "sensor"]
    return [
        entry
        for entry in fits
        if domain(entry.entity) == "sensor"
        or not any(_is_beside(entry, sensor, topic) for sensor in measured)
    ]


def _is_beside(entry: Entry, sensor: Entry, topic: str) -> bool:
    same_room = topic in _OF_THE_AIR and bool(entry.places) and entry.places == sensor.places
    return same_room or entry.names[0] - _listed("flag") <= sensor.own


def _are_one_thing(fits: Sequence[Entry]) -> bool:
    """The lamps of one room, or a garage door and the contact on it."""
    entities = [entry.entity for entry in fits]
    if all(domain(entity) == "light" for entity in entities):
        return len({entity.places for entity in entities}) == 1 and bool(entities[0].places)
    return len({(entry.names[0], entry.places) for entry in fits}) == 1


def _preferring(entries: list[Entry], test: Callable[[Entry], bool]) -> list[Entry]:
    return list(filter(test, entries)) or entries


@lru_cache(maxsize=CACHED_ENTRIES)
def _entry(entity: Exposed) -> Entry:
    names = tuple(stems_in(name) for name in (entity.name, *entity.aliases))
    own = _kind_words(domain(entity)).union(
        _kind_words("cover" if is_unclassed_way_in(entity) else kind(entity)), *names
    )
    return Entry(entity, names, own, stems_in(" ".join(entity.places)))


def _texts(table: str, key: str) -> str:
    return " ".join(lexicon["questions"][table].get(key, "") for lexicon in lexicons().values())


def _topic_nouns(topic: str) -> str:
    return _texts("topics", topic)


@cache
def _kind_words(key: str) -> Stems:
    return stems_in(_texts("kinds", key))


@cache
def _kind_stems() -> Stems:
    return frozenset().union(
        *(_kind_words(key) for lexicon in lexicons().values() for key in lexicon["questions"]["kinds"])
    )


@cache
def _listed(name: str) -> Stems:
    return stems_in(_texts("lists", name))


@cache
def _raw(name: str) -> Name:
    return name_of(_texts("lists", name))
