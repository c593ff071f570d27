"""Combining the pieces of one phrase into one spoken time, with its lists, limits and corrections."""

from dataclasses import dataclass, replace
from typing import Any

from tomte.conversation.grammar.sentence import Match
from tomte.conversation.grammar.times.spoken import Clock, SpokenTime

_LISTS = ("clocks", "parts", "days", "weekdays", "dates")


@dataclass(frozen=True)
class Piece:
    """One piece of a phrase. It starts at the first of the links that lead to it."""

    start: int
    links: tuple[str, ...]
    match: Match
    said: SpokenTime


def combine(pieces: list[Piece]) -> SpokenTime:
    for index, piece in enumerate(pieces):
        if index and "correction" in piece.links:
            return correct(combine(pieces[:index]), combine(pieces[index:]))
    roles: dict[str, list[Piece]] = {"main": [], "from": [], "until": [], "except": []}
    role = "main"
    for piece in pieces:
        role = _role(piece, role, roles[role])
        roles[role].append(piece)
    said, start, until, left_out = (_listed(roles[name]) for name in ("main", "from", "until", "except"))
    if start and not said.repeat and not until:
        said, start = start.plus(said), SpokenTime()
    return said.plus(
        SpokenTime(
            start=start or None,
            until=until or None,
            except_weekdays=left_out.weekdays,
            vague=bool(left_out.without("weekdays", "repeat", "next_week")),
        )
    )


def _role(piece: Piece, current: str, earlier: list[Piece]) -> str:
    links = set(piece.links)
    if "except" in links:
        return "except"
    if "until" in links or (current == "from" and links & {"to", "and"}):
        return "until"
    if links & {"from", "between"}:
        return "from"
    if current == "except":
        return current if piece.said.weekdays else "main"
    # "Until June at eight": the hour belongs to each occurrence. "Until 5 pm tomorrow" is one limit.
    after_clock = bool(earlier and earlier[-1].said.clocks)
    return current if after_clock and not (piece.said.repeat or piece.said.length) else "main"


def correct(first: SpokenTime, second: SpokenTime) -> SpokenTime:
    """The first time, changed by the second. After "7 pm", a bare "8" is in the evening too."""
    if len(first.clocks) == len(second.clocks) == 1 and not second.parts:
        second = replace(second, clocks=(_in_half_of(second.clocks[0], first.clocks[0]),))
    return first.corrected(second)


def _in_half_of(clock: Clock, model: Clock) -> Clock:
    if clock.settled or not model.settled or 12 in (clock.hour, model.hour):
        return clock
    return Clock(clock.hour + 12 * (12 <= model.hour < 24), clock.minute, settled=True)


def _listed(pieces: list[Piece]) -> SpokenTime:
    """A day or an hour that comes again after the other kind begins a second time."""
    groups = [SpokenTime()]
    kinds: list[str] = []
    for piece in pieces:
        said = piece.said
        kind = "clock" if said.clocks else "day" if said.has_day else ""
        again = kind in kinds[:-1] and kinds[-1] != kind
        if again and ("and" in piece.links or _overlap(groups[-1], said)):
            groups.append(SpokenTime())
            kinds = []
        kinds += [kind] * bool(kind)
        groups[-1] = _add(groups[-1], piece)
    first, *others = groups
    if not others:
        return first
    repeat = next((group.repeat for group in groups if group.repeat), None)
    first = replace(first, repeat=first.repeat or repeat)
    return replace(first, also=tuple(first.corrected(other) for other in others))


def _overlap(one: SpokenTime, other: SpokenTime) -> bool:
    return any(
        getattr(one, name) and getattr(other, name) for name in ("clocks", "weekdays", "dates", "span")
    )


def _add(said: SpokenTime, piece: Piece) -> SpokenTime:
    new, links = piece.said, piece.links
    if new.parts and said.clocks and not said.clocks[-1].settled and len(said.clocks) > 1 and said.parts:
        # "At eight in the morning and eight in the evening": each hour has its own part.
        clocks = (
            *(settle(clock, said.parts[-1]) for clock in said.clocks[:-1]),
            settle(said.clocks[-1], new.parts[0]),
        )
        return replace(said, clocks=clocks, parts=new.parts)
    lists: dict[str, Any] = {
        name: tuple(dict.fromkeys(getattr(said, name) + getattr(new, name))) for name in _LISTS
    }
    if new.clocks and said.clocks:
        lists["clocks"] = said.clocks + new.clocks
    if new.parts and said.parts and "and" not in links:
        lists["parts"] = new.parts  # "tonight in the evening"
    if new.dates and new.dates[0].month:  # "the 10th and 15th of May"
        lists["dates"] = tuple(replace(day, month=day.month or new.dates[0].month) for day in lists["dates"])
    repeat = new.repeat
    if said.repeat and said.repeat.frequency and (not repeat or not repeat.frequency or new.weekdays):
        repeat = said.repeat  # "every two weeks on Mondays"
    bound = "before" if "before" in links else "after" if "after" in links else said.bound
    is_listed = "and" in links or piece.match.sentence.tokens[piece.start].pause
    is_rival = new.clocks and said.clocks and "at" in links and not is_listed  # "the meeting at 4 at 3"
    vague = said.vague or new.vague or "or" in links or bool(is_rival or (said.delay and new.delay))
    return replace(said.plus(new), **lists, repeat=repeat or said.repeat, bound=bound, vague=vague)


def settle(clock: Clock, part: str) -> Clock:
    """The clock time within a part of the day. The small hours of a night count on from 24."""
    if clock.settled:
        is_after_midnight = part in ("evening", "night") and clock.hour < 6
        return Clock(clock.hour + 24 * is_after_midnight, clock.minute, settled=True)
    hour = clock.hour % 12
    if part == "morning":
        hour = clock.hour if clock.hour == 12 and not clock.minute > 0 else hour
    elif hour < {"night": 6, "evening": 3}.get(part, 0):
        hour += 24
    elif part in ("evening", "night") or hour < 9:  # "eleven in the day" is before noon
        hour += 12
    return Clock(hour, clock.minute, settled=True)
