"""Which devices a command means: by names, kinds and places, the speaker's room, and what is playing."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tomte.conversation.commands.command import Command, Target
from tomte.conversation.commands.names import (
    ROBOTS,
    SETTINGS,
    Keys,
    Known,
    Names,
    alike,
    content_words,
    generic_words,
    listed,
)
from tomte.conversation.commands.steps import lacking, step_of

_PLAYERS = frozenset({"media_player"})
# What a command is about when only a place is said, or nothing at all.
_IMPLIED: dict[str | None, frozenset[str]] = {
    **dict.fromkeys(("pause", "resume", "next", "previous", "back", "mute", "unmute", "volume"), _PLAYERS),
    **dict.fromkeys(("brightness", "colour"), frozenset({"light"})),
    **dict.fromkeys(("lock", "unlock"), frozenset({"lock"})),
    **dict.fromkeys(("warmth", "degrees"), frozenset({"climate"})),
    "stop": _PLAYERS,
    "dock": ROBOTS,
    "speed": frozenset({"fan"}),
    "humidity": frozenset({"humidifier"}),
}
_IMPLIED_BY_A_PLACE = {
    **dict.fromkeys(("on", "off", "percent", "level"), frozenset({"light"})),
    **dict.fromkeys(("open", "close", "fasten", "position"), frozenset({"cover"})),
    "set": frozenset({"light", "climate"}),
    "change": frozenset({"light", "media_player"}),
}
_EVERYTHING = frozenset({"light", "fan", "media_player"})  # a switch may be the freezer's


@dataclass(frozen=True)
class Choice:
    """The devices that are meant, or, unless it is `sure`, those to ask about."""

    devices: tuple[Known, ...]
    sure: bool = True


def candidates(command: Command, names: Names, recent: Sequence[str] = ()) -> list[Known]:
    """All that the words fit and the command can be about. `recent` is what "it" would mean."""
    target = command.target

    def taking(devices: Iterable[Known]) -> list[Known]:
        return [known for known in devices if step_of(command, known)]

    if target.words:
        return _excepting(_worded(command, taking(fitting(target.words, names))), target, names)
    if target.hints and (hinted := _worded(_as_hinted(command), taking(fitting(target.hints, names)))):
        return hinted
    if is_about_recent(command, names, recent):
        return [names.by_id[entity_id] for entity_id in recent]
    domains = _implied(command)
    if target.it and target.hints and not domains:
        return []  # the reason has named something else
    if target.every and command.act == "off":
        domains = _EVERYTHING
    elif target.every and command.act == "fasten":
        domains = _IMPLIED["lock"]
    elif target.here:
        domains = domains or _implied_by_a_place(command)
    elif target.it and command.way and not domains:
        domains = _PLAYERS
    return _excepting(taking(k for k in names.by_id.values() if k.domain in domains), target, names)


def is_about_recent(command: Command, names: Names, recent: Sequence[str]) -> bool:
    """A bare "brighter" goes on with what was spoken of, as "it" does."""
    target = command.target
    if target.words or target.here or not recent or not (target.it or command.act in ("change", "set")):
        return False
    if target.hints:
        return False
    return all((known := names.by_id.get(id_)) and step_of(command, known) for id_ in recent)


def choose(
    command: Command, devices: Sequence[Known], room: str | None, busy: Collection[str] = ()
) -> Choice | None:
    """Narrow the candidates as a person would. `busy` are those whose state invites the command."""
    target = command.target
    said = frozenset(target.words or _said_of(target.hints, devices)) - listed("soft")
    meaning = said.union(*map(alike, said))
    if target.here and room and not (devices := [known for known in devices if known.room == room]):
        return None
    is_placed = any(
        said & known.placed - known.called or (meaning - said) & known.placed for known in devices
    )
    devices = _best(devices, lambda known: bool(said & known.called) or _is_named(known, said, target))
    if not (target.every or target.plural):  # a "Space heater" is more the heater than a thermostat is
        devices = _best(devices, lambda known: bool(said & (known.called | known.heads - known.placed)))
    if command.act in ("on", "start"):  # "the radio" is a device's name here, or it would be resumed
        devices = _best(devices, lambda known: bool(said & content_words() & known.heads))
    if not (target.every or is_placed or _is_specific(said)):
        if rivals := _rivals_to_make_noise(command, devices, room, busy):
            return Choice(rivals, sure=False)
        devices = _nearest(command, devices, room, busy)
    devices = _best(devices, lambda known: _is_exact(known, said, meaning))
    if not (target.every or target.plural):
        devices = _best(devices, lambda known: _named_length(known, said))
        devices = _best(
            devices, lambda known: len(known.own & listed("soft") & {*target.words} - known.placed)
        )
    if namesakes := _in_rival_places(devices, said, meaning):
        return Choice(namesakes, target.every or _go_together(command, namesakes, said, meaning))
    devices = _best(devices, lambda known: max((len(p) for p in known.places if p <= meaning), default=0))
    if not target.every:
        devices = _best(devices, lambda known: known.entity.entity_id in busy)
    if not (target.plural and is_placed):
        devices = _best(devices, lambda known: len(said & (known.own | known.placed | known.called)))
    if command.act in ("open", "fasten") and _is_specific(said) | is_placed:
        devices = _best(devices, lambda known: known.domain != "lock")
    devices = _best(devices, lambda known: not ((s := step_of(command, known)) and lacking(s, known)))
    if not target.every and not _go_together(command, devices, said, meaning):
        devices = _best(devices, lambda known: room is not None and known.room == room)
    sure = target.every or _go_together(command, devices, said, meaning)
    return Choice(tuple(devices), sure) if devices else None


def narrow(command: Command, options: Sequence[Known], answer: Target, room: str | None) -> Choice | None:
    """The options that an answer leaves."""
    fits = [known for known in options if all(_fits(key, known) for key in answer.words)]
    if not fits or not (answer.words or answer.every or (answer.here and room)):
        return None
    words = tuple(dict.fromkeys((*command.target.words, *answer.words)))
    target = replace(answer, words=words, plural=answer.plural or command.target.plural)
    return choose(replace(command, target=target), fits, room)


def fitting(words: Sequence[str], names: Names) -> list[Known]:
    telling = [key for key in words if key not in listed("soft")]
    if not telling:
        return [known for known in names.having(words[0]) if known.own.issuperset(words)]
    fewest = min((names.having(key) for key in telling), key=len)
    return [known for known in fewest if all(_fits(key, known) for key in telling)]


def _fits(key: str, known: Known) -> bool:
    if any(key in keys for keys in (known.own, known.placed, known.called, known.loosely, listed("soft"))):
        return True
    return not alike(key).isdisjoint(known.own.union(known.placed, *known.rooms.values())) or any(
        key in keys for keys in known.rooms.values()
    )


def _worded(command: Command, devices: Sequence[Known]) -> list[Known]:
    """Without those of which too little is said."""
    said = frozenset(command.target.words)
    meaning = said.union(*map(alike, said))
    implied = _implied(command) or _implied_by_a_place(command)

    def is_enough(known: Known) -> bool:
        if said & (known.called | known.loosely) - known.placed or said & known.called & generic_words():
            return True
        if not meaning & known.own - known.placed:
            return known.domain in implied
        return known.domain not in SETTINGS or bool(meaning & known.heads - known.placed)

    return [k for k in devices if is_enough(k)] or [k for k in devices if said - listed("soft") in k.names]


def _excepting(devices: list[Known], target: Target, names: Names) -> list[Known]:
    """None at all if an exception is not among them, for then it was misheard."""
    spared = []
    for words in target.excepted:
        said = frozenset(words) - listed("soft")
        exact = partial(_is_exact, said=said, meaning=said.union(*map(alike, said)))
        spared.append({known.entity.entity_id for known in _best(fitting(words, names), exact)})
    if any(ids.isdisjoint(known.entity.entity_id for known in devices) for ids in spared):
        return []
    return [known for known in devices if not any(known.entity.entity_id in ids for ids in spared)]


def _implied(command: Command) -> frozenset[str]:
    colour = "colour" if command.colour or command.kelvin else None
    mode = "warmth" if command.mode else None
    clues = (command.act, mode, colour, command.aspect, command.unit)
    return next((_IMPLIED[clue] for clue in clues if clue in _IMPLIED), frozenset())


def _implied_by_a_place(command: Command) -> frozenset[str]:
    clues = (command.aspect, command.unit, command.act)
    return next((_IMPLIED_BY_A_PLACE[clue] for clue in clues if clue in _IMPLIED_BY_A_PLACE), frozenset())


def _as_hinted(command: Command) -> Command:
    return replace(command, target=replace(command.target, words=command.target.hints))


def _said_of(hints: Sequence[str], devices: Sequence[Known]) -> Sequence[str]:
    return hints if all(_fits(key, known) for known in devices for key in hints) else ()


def _nearest(
    command: Command, devices: Sequence[Known], room: str | None, busy: Collection[str]
) -> Sequence[Known]:
    """Where no place is said: the one that a reason names, what is playing, or else the speaker's room."""
    hints = frozenset(command.target.hints)
    hints = hints.union(*map(alike, hints))
    if hinted := [known for known in devices if any(place <= hints for place in known.places)]:
        return hinted
    here = [known for known in devices if room and known.room == room]
    playing = [known for known in devices if known.entity.entity_id in busy]
    return [known for known in here if known in playing] or playing or here or devices


def _rivals_to_make_noise(
    command: Command, devices: Sequence[Known], room: str | None, busy: Collection[str]
) -> tuple[Known, ...]:
    """The speaker's own player is silent, and the other may stand where someone sleeps."""
    here = [known for known in devices if room and known.room == room and known.domain in _PLAYERS]
    away = [known for known in devices if known.entity.entity_id in busy]
    is_louder = command.act in ("resume", "unmute", "set", "change") and command.way >= 0
    return (*here, *away) if is_louder and here and away and all(k.room != room for k in away) else ()


def _in_rival_places(devices: Sequence[Known], said: Keys, meaning: Keys) -> tuple[Known, ...]:
    """No place is said in full, and "the yard" is both a word for the garden and half of "Front yard"."""
    if any(place <= said for known in devices for place in known.places):
        return ()
    by_likeness = [known for known in devices if any(place <= meaning for place in known.places)]
    in_part = [known for known in devices if known not in by_likeness and said & known.placed - known.called]
    return (*by_likeness, *in_part) if by_likeness and in_part else ()


def _is_specific(said: Keys) -> bool:
    return bool(said - generic_words())


def _named_length(known: Known, said: Keys) -> int:
    """Of its longest name that is said in full. "Light" is no name, and a room's name only half of one."""
    telling = (name for name in known.names if name <= said and (len(name) > 1 or _is_specific(name)))
    return max((len(name) for name in telling if not name <= known.placed), default=0)


def _is_named(known: Known, said: Keys, target: Target) -> bool:
    """Whether a name stands against those of the right kind: a plug called "Desk lamp" is the desk lamp."""
    return (
        not (target.plural or target.every) and bool(said & known.heads) and said >= known.own - known.placed
    )


def _is_exact(known: Known, said: Keys, meaning: Keys) -> bool:
    """Whether nothing is said in part: "the bedroom light" is not that of the guest bedroom."""
    whole = [keys for keys in (*known.names, *known.places) if keys <= meaning]
    covered = known.called.union(known.loosely, *whole)
    return all(key in covered or alike(key) & covered for key in said)


def _go_together(command: Command, devices: Sequence[Known], said: Keys, meaning: Keys) -> bool:
    """Whether whoever said this means all of these."""
    if len(devices) == 1:
        return True
    domains, rooms = {known.domain for known in devices}, {known.room for known in devices}
    in_one_room = len(rooms) == 1 and None not in rooms
    if len(domains) > 1 and not command.target.plural:
        return False
    # "The kitchen light" of three lamps is all three, but "the lamp" is one of them.
    is_the_light = all(key in k.called or {key, *alike(key)} & k.placed for k in devices for key in said)
    if domains == {"light"} and in_one_room and is_the_light:
        return True
    comes_to_rest = command.act in ("off", "stop", "close", "shut", "fasten")
    if comes_to_rest and all("sprinkler" in known.kinds for known in devices):
        return True
    is_all_of_a_place = all(any(place <= meaning for place in known.places) for known in devices)
    if domains == {"light"} and is_all_of_a_place and not said & generic_words():
        return True
    if command.act in ("lock", "fasten") and domains == {"lock"} and (command.target.plural or not said):
        return True
    return command.target.plural and (in_one_room or is_all_of_a_place)


def _best(devices: Sequence[Known], merit: Callable[[Known], int]) -> list[Known]:
    merits = [merit(known) for known in devices]
    most = max(merits, default=0)
    return [known for known, own in zip(devices, merits, strict=True) if own == most]
