"""The few deeds that some words could mean. A small model picks well among few, and badly among many."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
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
    key_of,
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

    def is_about(self, device: Known) -> bool:
        return self.kind in device.kinds or bool(self.name and device.own.issuperset(keys_of(self.name)))


@dataclass(frozen=True)
class Shortlist:
    """With no `evidence`, no word points anywhere, and the deeds are those of each kind of device."""

    deeds: Sequence[Deed]
    evidence: bool


def shortlist(
    sentence: Sentence, said: Clues, names: Names, room: str | None, recent: Sequence[str]
) -> Shortlist:
    cues, cue_keys = _cues(sentence, names)
    keys = set(said.target.words) - listed("soft")
    telling = keys - generic_words()
    telling = telling.union(*map(alike, telling))
    devices = list(names.by_id.values())
    about = {known.entity.entity_id: [cue for cue in cues if cue.is_about(known)] for known in devices}
    plain = keys - cue_keys
    in_full = [k for k in devices if any(len(name) > 1 and name <= keys for name in k.names)]
    called = in_full or [known for known in devices if plain & _words_for(known)]
    cued = [known for known in devices if about[known.entity.entity_id]]
    spoken_of = [names.by_id[one] for one in recent if one in names.by_id and "it" in said.marks]
    # A part of a name ("the back"), or a word that is only spelled alike, counts when nothing else does.
    hinted = [k for k in devices if (keys | said.near) & (k.own | k.called) - k.placed]
    placed = [known for known in devices if telling & known.placed]
    called = [known for known in called if telling & (known.own | known.placed)] or called
    cued = [known for known in cued if telling & known.own - known.placed] or cued
    cued = _nearby(cued, {known.room for known in placed} or {room})
    found = _best_of_each_kind([*called, *cued] or hinted, telling | said.near, keys) or spoken_of or placed
    general = [cue for cue in cues if not (cue.kind or cue.name)]
    deeds = [
        Deed(
            verb, known, is_named=bool(telling & known.own - known.placed) or known in (*in_full, *spoken_of)
        )
        for known in _few_of_each_kind(sorted(found or devices, key=lambda known: known.room != room))
        for verb in _verbs(known, about[known.entity.entity_id], general, said)
    ]
    return Shortlist(deeds, bool(called or cued or spoken_of))


def _few_of_each_kind(devices: Iterable[Known]) -> Iterator[Known]:
    seen = Counter[Keys]()
    for known in devices:
        seen[known.kinds] += 1
        if seen[known.kinds] <= MAX_OF_A_KIND:
            yield known


def _nearby(cued: Sequence[Known], rooms: Set[str | None]) -> Sequence[Known]:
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
    keys = [key_of(token, sentence.text) for token in sentence.tokens]
    cues, used = list[Cue](), set[str]()
    for match in sentence.find_all("cue"):
        if tuple(keys[match.start : match.end + 1]) in names.phrases:
            continue  # the "floor" of "floor lamp"
        for meaning in match.values("cue"):
            thing, _, verbs = meaning.partition(":")
            kind, _, name = thing.partition("~")
            cues.append(Cue(kind or None, name or None, tuple(filter(None, verbs.split("/")))))
            used.update(keys[match.start : match.end] if thing else ())
    return cues, used


def _best_of_each_kind(devices: Iterable[Known], telling: Set[str], keys: Set[str]) -> list[Known]:
    """Of the lights, those that the words fit best; and so of the fans."""
    by_domain: dict[str, dict[str, Known]] = {}
    for known in devices:
        by_domain.setdefault(known.domain, {})[known.entity.entity_id] = known

    def fit(known: Known) -> tuple[int, int]:
        return len(telling & (known.own | known.placed)), len(keys & (known.own | known.called))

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
