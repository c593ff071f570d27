"""Good night: what is still open, unlocked or on, and an offer to see to it."""

from collections.abc import Mapping, Sequence
from functools import partial

from tomte.conversation import reports
from tomte.conversation.asking import ask_yes_no
from tomte.conversation.devices import label
from tomte.conversation.exchange import Exchange
from tomte.conversation.handlers.everyday.briefing import greeting
from tomte.conversation.handlers.everyday.window_words import local
from tomte.home.times import HOUR
from tomte.language import capitalised, say
from tomte.mind.moment import Moment
from tomte.promises import joined, waiting
from tomte.protocol import Action, Control, Exposed, ReadStates

MAX_NAMED = 5
ALARM_SAID_WITHIN = 14 * HOUR

_OPENINGS = ("door", "window", "opening", "garage", "garage_door", "gate")
_AT_REST = {
    "lock": ("locked", "locking"),
    "cover": ("closed", "closing"),
    "binary_sensor": ("off",),
}
_UNSURE = ("unavailable", "unknown", "jammed")
_REMEDIES: dict[str, Action] = {"lock": "lock", "cover": "close", "light": "off", "media_player": "off"}


async def say_good_night(x: Exchange) -> str:
    watched = {entity.entity_id: entity for entity in x.devices.by_id.values() if _matters(entity)}
    states = (await x.home_calls.call(ReadStates(entity_ids=tuple(watched)))).states if watched else ()
    known = {live.entity_id: live.state for live in states}
    found: dict[str, list[Exposed]] = {"open": [], "unlocked": [], "unsure": [], "on": []}
    for entity_id, entity in watched.items():
        if fault := _fault(entity, known.get(entity_id, "unknown")):
            found[fault].append(entity)
    said = [greeting(x, "night"), await x.peek(lambda m: _next_alarm(m, x))]
    if any(_domain(e) in _AT_REST for e in watched.values()) and not any(
        found[k] for k in found if k != "on"
    ):
        said.append(_say(x, "all_shut"))
    said += [_say(x, f"still_{fault}", names=_names(x, these)) for fault, these in found.items() if these]
    remedies: dict[Action, list[str]] = {}
    for entity in (*found["open"], *found["unlocked"], *found["on"]):
        if action := _REMEDIES.get(_domain(entity)):
            remedies.setdefault(action, []).append(entity.entity_id)
    if remedies:
        deeds = joined([_deed(x, action, ids) for action, ids in remedies.items()], x.language)
        offer = _say(x, "offer", deeds=deeds)
        said.append(ask_yes_no(x, offer, partial(_see_to, remedies=remedies), "sleep_well"))
    return " ".join(filter(None, said))


async def _see_to(x: Exchange, remedies: Mapping[Action, Sequence[str]]) -> str:
    x.acted, said = True, []
    for action, ids in remedies.items():
        called = await x.home_calls.call(Control(entity_ids=tuple(ids), action=action))
        said.append(reports.of_action(called, action, x.language))
    return " ".join(dict.fromkeys(said))


def _matters(entity: Exposed) -> bool:
    """Not a speaker, a fan or a switch, any of which may be meant to run all night."""
    domain = _domain(entity)
    if domain in ("cover", "binary_sensor"):
        return entity.device_class in _OPENINGS
    return domain in ("lock", "light") or (domain, entity.device_class) == ("media_player", "tv")


def _fault(entity: Exposed, state: str) -> str | None:
    domain = _domain(entity)
    if domain not in _AT_REST:
        return None if state in (*_UNSURE, "off", "standby") else "on"
    if state in _AT_REST[domain]:
        return None
    return "unsure" if state in _UNSURE else "unlocked" if domain == "lock" else "open"


def _deed(x: Exchange, action: Action, ids: Sequence[str]) -> str:
    """What it would close is named, since a door with only a sensor is not among it."""
    return _say(x, f"to_{action}", names=_names(x, [x.devices.by_id[one] for one in ids]))


def _names(x: Exchange, entities: Sequence[Exposed]) -> str:
    plain = [entity.name for entity in entities]
    names = [label(entity) if plain.count(entity.name) > 1 else entity.name for entity in entities]
    if names[MAX_NAMED + 1 :]:
        names[MAX_NAMED:] = [_say(x, "others", number=len(names) - MAX_NAMED)]
    return joined(names, x.language)


def _next_alarm(m: Moment, x: Exchange) -> str:
    for one in waiting(m, x.promises, None, x.person):
        is_theirs = not (x.person and one.promise.people) or x.person in one.promise.people
        if (
            one.promise.kind == "alarm"
            and is_theirs
            and one.time
            and 0 < one.time - m.now < ALARM_SAID_WITHIN
        ):
            return capitalised(_say(x, "alarm", when=x.spoken(local(x, one.time))))
    return ""


def _domain(entity: Exposed) -> str:
    return entity.entity_id.partition(".")[0]


def _say(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"manners.{key}", **values)
