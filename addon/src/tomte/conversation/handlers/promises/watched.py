"""Which entities a watch is about, and who may watch whose comings and goings."""

from collections.abc import Sequence

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.watch_requests import CreateWatch, Limit
from tomte.language import mentions
from tomte.mind.moment import Moment
from tomte.mind.state import Person
from tomte.promises import Condition
from tomte.protocol import Exposed

APPLIANCES = ("washer", "dryer", "dishwasher")
_OPENINGS = {None, "door", "garage_door", "garage", "gate", "window", "opening"}
_MOVING = {"motion", "occupancy", "presence"}
_SWITCHED = {
    "light",
    "switch",
    "fan",
    "media_player",
    "climate",
    "humidifier",
    "input_boolean",
    "binary_sensor",
}
_COUNTED = {"sensor", "number", "input_number", "counter"}
_NO_NUMBERS = {"enum", "date", "timestamp"}
_SCALES = {
    ("°C", "°F"): (1.8, 32.0),
    ("°F", "°C"): (1 / 1.8, -32 / 1.8),
    ("W", "kW"): (1e-3, 0),
    ("kW", "W"): (1e3, 0),
}


def candidates(x: Exchange, request: CreateWatch) -> list[Exposed]:
    """Those that can meet the condition and have all the words. More than one may call for a question."""
    able = [entity for entity in x.devices.by_id.values() if _rank(request, entity)]
    if not request.thing:
        return able
    ids, domains = {entity.entity_id for entity in able}, {_domain(entity) for entity in able}
    found = [e for e in x.devices.named(request.thing, None, domains, every=True) if e.entity_id in ids]
    if not request.any_of:
        nearest = x.devices.named(request.thing, x.request.area, domains)
        found = [entity for entity in found if entity in nearest] or found
    for kind in APPLIANCES if request.condition in ("running", "finished") and not found else ():
        if mentions(request.thing, f"appliance_{kind}"):
            found += [entity for entity in able if mentions(entity.name, f"appliance_{kind}")]
    found = found or [e for e in x.devices.in_other_words(request.thing) if e.entity_id in ids]
    best = max((_rank(request, entity) for entity in found), default=0)
    return [entity for entity in found if _rank(request, entity) == best]


def guess(x: Exchange, request: CreateWatch) -> Exposed | None:
    """One that has some of the words, as "Front lock" has of "the front door"."""
    near = (entity for word in request.thing.split() for entity in x.devices.relevant(word))
    able = {entity.entity_id: entity for entity in near if _rank(request, entity)}
    return next(iter(able.values())) if len(able) == 1 else None


def in_unit(limit: Limit, unit: str) -> float | None:
    """The threshold in an entity's unit. None if it is of another quantity."""
    if limit.unit in ("", unit) or (limit.unit == "degrees" and "°" in unit):
        return limit.value
    factor, offset = _SCALES.get((limit.unit, unit), (None, 0))
    return None if factor is None else limit.value * factor + offset


def presence_of(m: Moment, person: str) -> str | None:
    own = [entity.id for entity in m.home.description.presence if entity.person == person]
    return next((id_ for id_ in own if id_.startswith("person.")), None)


def is_lasting(request: CreateWatch) -> bool:
    return request.every_time or bool(request.when and any(one.rrule for one in request.when.schedules))


def may_follow(follower: Person, request: CreateWatch, *, logged_in: bool) -> bool:
    """A guest follows nobody, and a child only waits for someone to come home.

    At a shared speaker anyone can give any name, so nothing lasting is set there.
    """
    if follower.role == "adult":
        return logged_in or not is_lasting(request)
    return follower.role == "child" and request.condition == "home" and not is_lasting(request)


def shows_movement(condition: Condition, entities: Sequence[Exposed]) -> bool:
    """Whether doors, locks or motion would tell a guest when the family comes and goes."""
    return condition in ("open", "closed", "locked", "unlocked") or any(
        entity.device_class in (_MOVING | _OPENINGS | {"lock"}) - {None} for entity in entities
    )


def _domain(entity: Exposed) -> str:
    return entity.entity_id.partition(".")[0]


def _rank(request: CreateWatch, entity: Exposed) -> int:
    """How well its state tells of the condition: 0 for not at all."""
    domain, kind = _domain(entity), entity.device_class
    match request.condition:
        case "above" | "below":
            return domain in _COUNTED and kind not in _NO_NUMBERS and request.measure in (None, kind)
        case "open" | "closed":
            return domain in ("cover", "valve") or (domain == "binary_sensor" and kind in _OPENINGS)
        case "locked" | "unlocked":
            return domain == "lock" or (domain, kind) == ("binary_sensor", "lock")
        case "detected":
            wanted = _MOVING if request.measure == "motion" else {request.measure}
            return domain == "binary_sensor" and kind in wanted
        case "running" | "finished":
            ranks = {("binary_sensor", "running"): 3, ("vacuum", None): 3, ("lawn_mower", None): 3}
            ranks |= {("sensor", "power"): 2, ("sensor", "enum"): 1, ("binary_sensor", None): 1}
            is_a_status = domain == "sensor" and kind is None and mentions(entity.name, "status")
            return ranks.get((domain, kind), int(is_a_status))
    return domain in _SWITCHED and (1 if domain == "binary_sensor" else 2)
