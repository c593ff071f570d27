"""What an entity's state comes to, and whether that is what was asked. A fault is never a yes or a no."""

from tomte.conversation.questions import kinds
from tomte.conversation.questions.kinds import domain, is_a
from tomte.protocol import Exposed

UNSEEN = frozenset({"unavailable", "unknown", ""})
FAULTS = UNSEEN | {"jammed", "error"}

# What "on" and "off" mean, by a binary sensor's device class.
_BINARY: dict[str | None, tuple[str, str]] = {
    **dict.fromkeys(("door", "window", "opening", "garage_door"), ("open", "closed")),
    **dict.fromkeys(("smoke", "gas", "carbon_monoxide"), ("alarming", "clear")),
    **dict.fromkeys(("occupancy", "presence"), ("occupied", "clear")),
    "motion": ("motion", "clear"),
    "moisture": ("wet", "dry"),
    "lock": ("unlocked", "locked"),
    "battery": ("low", "normal"),
    "battery_charging": ("charging", "not_charging"),
    "plug": ("plugged_in", "unplugged"),
    "connectivity": ("connected", "disconnected"),
    "running": ("running", "stopped"),
    "problem": ("problem", "normal"),
}
_NEITHER_GOOD_NOR_BAD = {"battery_charging", "plug", "connectivity", "running"}
_AT_REST = frozenset(
    {"off", "closed", "locked", "standby", "docked", "disarmed", "clear", "dry", "normal", "stopped"}
    | {"not_charging", "unplugged", "disconnected"}
)
_BETWEEN = frozenset({"locking", "arming", "pending"})
_OPPOSITES = {
    "off": "on",
    "closed": "open",
    "locked": "unlocked",
    "stopped": "running",
    "away": "home",
    "disarmed": "armed",
    "offline": "online",
}
_EXACT = {
    "playing": ("playing", "buffering"),
    "paused": ("paused",),
    "docked": ("docked",),
    "home": ("home", "docked"),
    "low": ("low",),
}


def condition(entity: Exposed, state: str) -> str:
    """The state in the words of its kind: a door is "open", not "on"."""
    if domain(entity) == "binary_sensor" and state in ("on", "off"):
        return _BINARY.get(entity.device_class, ("on", "off"))[state == "off"]
    return state or "unknown"


def holds(entity: Exposed, state: str, asked: str) -> bool | None:
    """None where the state does not say: a lock cannot tell whether its door is open."""
    word = condition(entity, state)
    if word in FAULTS or not can_be(entity, asked):
        return None
    if asked == "fine":
        return word in _AT_REST
    if asked == "stopped" and word == "paused":
        return False  # it has not finished
    if asked in _OPPOSITES:
        opposite = holds(entity, state, _OPPOSITES[asked])
        return None if opposite is None else not opposite
    if asked in _EXACT:
        return word in _EXACT[asked]
    if word in _BETWEEN:
        return None
    if word in ("idle", "paused", "returning") and (asked == "running" or is_a(entity, kinds.MOBILE)):
        return word == "returning" and asked == "on"
    return word not in _AT_REST


def usual_question(entity: Exposed) -> str:
    """The state that "when was it last used?" means."""
    for kind, asked in ((kinds.PEOPLE, "home"), (kinds.LOCKS, "unlocked"), (kinds.OPENABLE, "open")):
        if is_a(entity, kind):
            return asked
    return "running" if is_a(entity, kinds.MOBILE | {"sensor.power"}) else "on"


def can_be(entity: Exposed, asked: str) -> bool:
    if asked in ("fine", "low"):
        return (
            domain(entity) == "binary_sensor"
            and entity.device_class in _BINARY.keys() - _NEITHER_GOOD_NOR_BAD
        )
    if asked in ("on", "off", "running", "stopped"):
        return is_a(entity, kinds.SWITCHED | kinds.PANELS | {"binary_sensor", "valve", "sensor.power"})
    if asked in ("home", "away"):
        return is_a(entity, kinds.PEOPLE | kinds.MOBILE)
    if asked == "paused":
        return is_a(entity, kinds.PLAYERS | kinds.MOBILE)
    return asked in kinds.BEARERS and is_a(entity, kinds.BEARERS[asked][0])
