"""The words by which a home's devices go: their names, places and kinds, in every shipped language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import pairwise

from tomte.conversation.grammar.lexicon import lexicon as grammar_of
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.spelling import is_one_slip
from tomte.conversation.grammar.tokens import Token, split
from tomte.conversation.lexicons import lexicon, lexicons
from tomte.language import FALLBACK, has_the_alphabet
from tomte.protocol import Exposed, respelled
from tomte.vocabulary import common_words, languages_of, parts_of_word, read_word
from tomte.words import stem, words

Keys = frozenset[str]

MIN_SLIP_LETTERS = 4
NEAR = 0.78
CACHED_NAMES = 4000
# Of these, one device has many, so a part of a name is not enough: "Oven child lock" is not the oven.
SETTINGS = frozenset({"switch", "input_boolean", "scene", "script", "button", "input_button", "automation"})
ROBOTS = frozenset({"vacuum", "lawn_mower"})
_OPERATED = SETTINGS | {
    *("light", "fan", "cover", "valve", "lock", "climate", "water_heater", "humidifier"),
    *("media_player", "vacuum", "lawn_mower", "siren"),
}
_OPENINGS = ("cover.garage", "cover.gate", "cover.door", "cover.window", "cover.damper")


@dataclass(frozen=True)
class Known:
    """A device, and the keys of the words for it."""

    entity: Exposed
    domain: str
    kinds: Keys
    names: tuple[Keys, ...]
    heads: Keys  # what each name says that it is: the "pump" of "Pool pump"
    own: Keys  # all of `names`
    places: tuple[Keys, ...]
    placed: Keys  # all of `places`
    called: Keys  # the words for its kinds
    loosely: Keys
    rooms: Mapping[str, Keys]  # those that a vacuum may be asked to clean

    @property
    def room(self) -> str | None:
        return next(iter(self.entity.places), None)


class Names:
    """An index of the devices that can be operated."""

    def __init__(self, exposed: Iterable[Exposed]) -> None:
        entities = [entity for entity in exposed if entity.entity_id.partition(".")[0] in _OPERATED]
        texts = {text for e in entities for text in (e.name, *e.aliases, *e.places, *e.rooms)}
        self.phrases = {keys for text in texts if len(keys := keys_of(text)) > 1}
        self._spellings = _spellings(texts)
        self._own = {key for text in texts for key in keys_of(text)} | set(self._spellings.values())
        self._keys = self._own.union(*(_listed(language).values() for language in lexicons()))
        self._pairs = {stem(a + b): (stem(a), stem(b)) for t in texts for a, b in pairwise(words(t))}
        self._joined = {pair: key for key, pair in self._pairs.items() if key in self._keys}
        levels = {e.floor_level for e in entities if e.floor_level is not None and e.floor_level >= 0}
        self._ground = min(levels) if len(levels) > 1 else None
        self.by_id = {entity.entity_id: self._known(entity) for entity in entities}
        self._having: dict[str, list[Known]] = defaultdict(list)
        for known in self.by_id.values():
            for key in known.own.union(known.placed, known.called, known.loosely, *known.rooms.values()):
                self._having[key].append(known)

    def __contains__(self, key: str) -> bool:
        return key in self._keys or key in self._pairs

    def having(self, key: str) -> list[Known]:
        """Those that the word may be about."""
        found = {k.entity.entity_id: k for each in (key, *alike(key)) for k in self._having.get(each, ())}
        return list(found.values())

    def meant(self, word: str, language: str) -> str | None:
        """The key of the one known word from which this differs by a slip."""
        if len(word) < MIN_SLIP_LETTERS:
            return None
        near = {
            key
            for known, key in self._words_in(language).items()
            if known[0] == word[0] and len(known) >= MIN_SLIP_LETTERS and is_one_slip(word, known)
        }
        # Of short words, "tube" and "shop" are seldom slips for "tune" and "show".
        near -= content_words() if len(word) == MIN_SLIP_LETTERS else frozenset()
        return near.pop() if len(near) == 1 else None

    def known(self, token: Token, sentence: Sentence) -> tuple[str, ...]:
        """The keys of a word, with slips mended. Empty unless the home knows every part of it."""
        text, language = sentence.text, sentence.lexicon.language
        keys = keys_at(token, text)
        found = [
            key if self._knows(key, part, language) else self.meant(part, language)
            for key, part in zip(keys, _parts(text[token.start : token.end]) or keys, strict=False)
        ]
        return tuple(filter(None, found)) if all(found) else ()

    def _knows(self, key: str, word: str, language: str) -> bool:
        """Another language's word must show itself to be one: an English "store" is no Swiss blind."""
        if key in self._own or key in self._pairs or key in _small(language):
            return True
        return any(key in _listed(tag).values() for tag in {language, *languages_of([word])})

    def near(self, word: str, language: str) -> str | None:
        """The key of a known word that this is much like. It is only a hint: "lighter" is like "light"."""
        spellings = self._words_in(language)
        alike = [known for known in spellings if known[0] == word[0] and len(word) >= MIN_SLIP_LETTERS]
        return next((spellings[known] for known in get_close_matches(word, alike, 1, NEAR)), None)

    def _words_in(self, language: str) -> dict[str, str]:
        """What a slip may be of: "oven" is no slip for the "oben" of another language."""
        return self._spellings | _listed(language)

    def regular(self, keys: Sequence[str]) -> tuple[str, ...]:
        """With "back yard" and "livingroom" written as this home writes them."""
        written: list[str] = []
        for key in keys:
            if written and (joined := self._joined.get((written[-1], key)) or self._glued(written[-1], key)):
                written[-1] = joined
            else:
                written += (key,) if key in self._keys else self._pairs.get(key, (key,))
        return tuple(written)

    def _glued(self, first: str, second: str) -> str | None:
        key = stem(first + second)
        return key if key in self._keys and first.isalpha() and (first, second) not in self.phrases else None

    def _known(self, entity: Exposed) -> Known:
        spelled = [self.regular(keys_of(name)) for name in (entity.name, *entity.aliases)]
        own = frozenset().union(*spelled)
        places = [frozenset(self.regular(keys_of(place))) for place in entity.places]
        naming = " ".join((entity.name, *entity.aliases, *entity.places[:1]))
        is_outdoors = not listed("outdoors").isdisjoint(own.union(*places[:1]) - _false_friends(naming))
        regions = ["outside"] * is_outdoors
        if self._ground is not None and (level := entity.floor_level) is not None and level >= self._ground:
            regions.append("upstairs" if level > self._ground else "downstairs")
        places += [frozenset({key}) for region in regions for key in listed(region)]
        placed, kinds = frozenset().union(*places), frozenset(_kinds(entity, own, is_outdoors=is_outdoors))
        called = frozenset().union(*(kind_words(kind) for kind in kinds))
        return Known(
            entity=entity,
            domain=entity.entity_id.partition(".")[0],
            kinds=kinds,
            names=tuple(frozenset(name) - listed("soft") or frozenset(name) for name in spelled if name),
            heads=frozenset(_head(name, placed | called) for name in spelled if name),
            own=own,
            places=tuple(place - listed("soft") or place for place in places if place),
            placed=placed,
            called=called,
            loosely=frozenset().union(*(kind_words(kind, "loosely") for kind in kinds)),
            rooms={room: frozenset(self.regular(keys_of(room))) for room in entity.rooms},
        )


def keys_at(token: Token, text: str) -> tuple[str, ...]:
    """A number as its digits, a compound as the stems of its parts, and any other word as its stem."""
    if token.word.lstrip("#").isdecimal():
        return (token.word,)
    return tuple(map(stem, parts_of_word(next(iter(words(text[token.start : token.end])), token.word))))


@lru_cache(CACHED_NAMES)
def keys_of(name: str) -> tuple[str, ...]:
    tokens, said = split(name), words(name)
    spelled = [word for word in said if not word.isdecimal()]
    own = [tag for tag in languages_of(said, name) if any(has_the_alphabet(word, tag) for word in spelled)]
    for language in own or [FALLBACK]:  # "Elf lights" are not the eleventh
        tokens = grammar_of(language).numbers.read(tokens, name)
    keys = (key for token in tokens if token.word[-1].isalnum() for key in keys_at(token, name))
    return tuple(key for key in keys if key not in listed("small"))


@cache
def listed(name: str) -> Keys:
    return frozenset(stem(word) for each in lexicons().values() for word in words(each["commands"][name]))


@cache
def kind_words(kind: str, table: str = "kinds") -> Keys:
    texts = (each["commands"][table].get(kind, "") for each in lexicons().values())
    return frozenset(stem(word) for text in texts for word in _parts(text))


@cache
def generic_words() -> Keys:
    """Those that say what a device is, and not which."""
    tables = [(table, each["commands"][table]) for each in lexicons().values() for table in _TABLES]
    found = frozenset().union(*(kind_words(kind, table) for table, kinds in tables for kind in kinds))
    return found - listed("outdoors")


def content_words() -> Keys:
    """Those for what a player plays."""
    return kind_words("music") | kind_words("video") | kind_words("media_player")


def alike(key: str) -> Keys:
    """The other words that a name may have for it."""
    return _alike().get(key, frozenset())


def is_plural(spelling: str) -> bool:
    """A compound is, if its last part is."""
    return any(
        word in _plurals() or (parts_of_word(word)[1:] and word.endswith(_plurals()))
        for word in map(respelled, words(spelling))
    )


@cache
def _plurals() -> tuple[str, ...]:
    return tuple(
        respelled(word) for each in lexicons().values() for word in words(each["commands"]["plurals"])
    )


def _parts(text: str) -> list[str]:
    return [part for word in words(text) for part in parts_of_word(word)]


_TABLES = ("kinds", "loosely")


@cache
def _alike() -> dict[str, Keys]:
    table: dict[str, Keys] = defaultdict(frozenset)
    for each in lexicons().values():
        for word, others in each["commands"]["alike"].items():
            table[stem(word)] |= {stem(other) for other in words(others)}
    return dict(table)


@cache
def _listed(language: str) -> dict[str, str]:
    """The words of a language that are known in any home."""
    section = lexicon(language)["commands"]
    lists = (section[name] for name in ("soft", "plurals", "outside", "upstairs", "downstairs"))
    return _spellings((*lists, *section["kinds"].values(), *section["loosely"].values(), *section["alike"]))


@cache
def _small(language: str) -> Keys:
    """Without those of the other languages of its alphabet: in English, "Des" is somebody."""
    rivals = common_words().rivals(language)
    lists = (own["commands"]["small"] for tag, own in lexicons().items() if tag not in rivals)
    return frozenset(_spellings(lists).values())


def _spellings(texts: Iterable[str]) -> dict[str, str]:
    """The key of each word."""
    return {word: stem(word) for text in texts for word in _parts(text)}


def _false_friends(text: str) -> Keys:
    """The keys that are no words for outdoors in their own language: a "Decke" is no deck."""
    tagged = ((read_word(part)[0], stem(part)) for part in _parts(text))
    return frozenset(key for tag, key in tagged if tag and key not in _outdoors(tag))


@cache
def _outdoors(language: str) -> Keys:
    return frozenset(map(stem, words(lexicons()[language]["commands"]["outdoors"])))


def _head(name: Sequence[str], aside: Keys) -> str:
    telling = [key for key in name if key not in aside and key not in listed("soft") and key.isalpha()]
    # An English name ends in its noun, and a Russian one mostly begins with it.
    return (telling or name)[-1 if name[0].isascii() else 0]


def _kinds(entity: Exposed, own: Keys, *, is_outdoors: bool) -> Iterator[str]:
    domain = entity.entity_id.partition(".")[0]
    kind = f"{domain}.{entity.device_class}"
    if entity.device_class is None:
        guesses = (*_OPENINGS, "media_player.tv")
        named = (g for g in guesses if g.startswith(domain) and own & (kind_words(g) - kind_words("lock")))
        kind = next(named, "cover.door" if domain == "cover" and own & kind_words("cover.door") else kind)
    yield from (domain, kind)
    if domain == "cover" and kind not in _OPENINGS:
        yield "shading"
    if domain == "media_player":
        yield "video" if kind == "media_player.tv" else "music"
    if domain == "climate":
        yield from (
            use for use, mode in (("heating", "heat"), ("cooling", "cool")) if mode not in entity.lacks
        )
    if domain == "lock" and not entity.places and own <= kind_words("lock") | listed("soft"):
        yield "nameless_lock"
    waters = domain == "valve" and is_outdoors and kind != "valve.gas"
    if waters or (domain in ("valve", "switch") and own & kind_words("sprinkler")):
        yield "sprinkler"
