"""The few deeds that some words could mean. A small model picks well among few, and badly among many."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass

from tomte.conversation.commands.loose import Clues
from tomte.conversation.commands.names import (
    ROBOTS,
    SETTINGS,
    Keys,
    Known,
    Names,
    alike,
    generic_words,
    keys_at,
    keys_of,
    listed,
)
from tomte.conversation.commands.reading import setting
from tomte.conversation.commands.steps import step_of
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.picking.deeds import Deed, verbs_of

MAX_OF_A_KIND = 30


@dataclass(frozen=True)
class Cue:
    """Words that point to a `kind` of device or to its `name`, and to the `verbs` that would help."""

    kind: str | None
    name: str | None
    verbs: tuple[str, ...]
    is_firm: bool

    def is_about(self, device: Known) -> bool:
        return self.kind in device.kinds or bool(self.name and device.own.issuperset(keys_of(self.name)))


@dataclass(frozen=True)
class Shortlist:
    """With no `evidence`, no word points anywhere, and the deeds are those of each kind of device."""

    deeds: Sequence[Deed]
    evidence: bool
    is_firm: bool  # the words of a need are not also a figure of speech, as "cold" is


def shortlist(
    sentence: Sentence, said: Clues, names: Names, room: str | None, recent: Sequence[str]
) -> Shortlist:
    cues, cue_keys = _cues(sentence, names)
    keys = set(said.target.words) - listed("soft")
    telling = keys - generic_words()
    telling = telling.union(*map(alike, telling))
    devices = list(names.by_id.values())
    placed = [known for known in devices if telling & known.placed]
    called = _called(devices, keys, keys - cue_keys, telling)
    cued = [known for known in devices if any(cue.is_about(known) for cue in cues)]
    cued = _preferring(cued, lambda known: known in called)
    cued = _preferring(cued, lambda known: bool(telling & known.own - known.placed))
    cued = _nearby(cued, {known.room for known in placed} or {room})
    spoken_of = [names.by_id[one] for one in recent if one in names.by_id and "it" in said.marks]
    # A part of a name ("the back"), or a word that is only spelled alike, counts when nothing else does.
    hinted = [known for known in devices if (keys | said.near) & (known.own | known.called) - known.placed]
    found = (
        _best_of_each_kind([*called, *cued] or hinted, telling | said.near, keys, room) or spoken_of or placed
    )
    general = [cue for cue in cues if not (cue.kind or cue.name)]
    deeds = [
        Deed(verb, known, is_named=_is_named(known, keys, telling) or known in spoken_of)
        for known in _few_of_each_kind(sorted(found or devices, key=lambda known: known.room != room))
        for verb in _verbs(known, [cue for cue in cues if cue.is_about(known)], general, said)
    ]
    evidence = bool(called or cued or spoken_of)
    return Shortlist(deeds, evidence, evidence and any(cue.is_firm for cue in cues))


def _called(devices: Sequence[Known], keys: Set[str], plain: Set[str], telling: Set[str]) -> list[Known]:
    """Those that the words call by name or by kind. `plain` are the words that are no part of a cue."""
    called = [known for known in devices if _is_said_in_full(known, keys)]
    called = called or [known for known in devices if plain & _words_for(known)]
    called = _preferring(
        called, lambda known: known.domain == "light" or bool(plain & (known.called | known.heads))
    )
    return _preferring(called, lambda known: bool(telling & (known.own | known.placed)))


def _is_said_in_full(known: Known, keys: Set[str]) -> bool:
    return any(len(name) > 1 and name <= keys for name in known.names)


def _is_named(known: Known, keys: Set[str], telling: Set[str]) -> bool:
    return bool(telling & known.own - known.placed) or _is_said_in_full(known, keys)


def _preferring(devices: list[Known], merit: Callable[[Known], bool]) -> list[Known]:
    return list(filter(merit, devices)) or devices


def _few_of_each_kind(devices: Iterable[Known]) -> Iterator[Known]:
    seen = Counter[Keys]()
    for known in devices:
        seen[known.kinds] += 1
        if seen[known.kinds] <= MAX_OF_A_KIND:
            yield known


def _nearby(cued: list[Known], rooms: Set[str | None]) -> list[Known]:
    """Whoever is hot is not helped by another room's fan, if there is a thermostat."""
    if not any(known.domain == "climate" for known in cued):
        return cued
    return [known for known in cued if known.domain == "climate" or (known.room and known.room in rooms)]


def _words_for(known: Known) -> Keys:
    """Those that say what it is. A plug or a scene is only what its name says."""
    own = known.heads if known.domain in SETTINGS | ROBOTS else frozenset()
    return known.called | (known.loosely | own) - known.placed


def _cues(sentence: Sentence, names: Names) -> tuple[list[Cue], set[str]]:
    """With the keys of the words that tell of a need: "blinding" is not about the blinds."""
    keys = [keys_at(token, sentence.text) for token in sentence.tokens]
    cues, used = list[Cue](), set[str]()
    for match in sentence.find_all("cue"):
        if sum(keys[match.start : match.end + 1], ()) in names.phrases:
            continue  # the "floor" of "floor lamp"
        for meaning in match.values("cue"):
            thing, _, verbs = meaning.partition(":")
            kind, _, name = thing.partition("~")
            cues.append(
                Cue(kind or None, name or None, tuple(filter(None, verbs.split("/"))), "firm" in match)
            )
            used.update(*keys[match.start : match.end] if thing else ())
    return cues, used


def _best_of_each_kind(
    devices: Iterable[Known], telling: Set[str], keys: Set[str], room: str | None
) -> list[Known]:
    """Of the lights, those that the words fit best; and so of the fans."""
    by_domain: dict[str, dict[str, Known]] = {}
    for known in devices:
        by_domain.setdefault(known.domain, {})[known.entity.entity_id] = known

    def fit(known: Known) -> tuple[int, int, bool]:
        return (
            len(telling & (known.own | known.placed)),
            len(keys & (known.own | known.called)),
            known.domain != "media_player" and room is not None and known.room == room,
        )

    best = {domain: max(map(fit, kin.values())) for domain, kin in by_domain.items()}
    return [
        known for domain, kin in by_domain.items() for known in kin.values() if fit(known) == best[domain]
    ]


def _verbs(known: Known, own: Sequence[Cue], general: Sequence[Cue], said: Clues) -> list[str]:
    valued = setting({"link": "to", **said.marks}, said.target, None, 0)
    can_be_set = valued is not None and step_of(valued, known) is not None
    if can_be_set and said.marks.keys() & {"colour", "kelvin", "unit"}:
        return ["set"]
    verbs = [verb for verb in verbs_of(known) if verb != "set" or can_be_set]
    for cues in (own, general):
        if helping := [verb for verb in verbs if any(verb in cue.verbs for cue in cues)]:
            return [*helping, *["set"] * can_be_set]
    return verbs
