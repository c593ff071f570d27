"""The step that a command is for one device, if it is one."""

from tomte import protocol as p
from tomte.conversation.commands.command import Command
from tomte.conversation.commands.names import Known, alike, kind_words, listed
from tomte.protocol import Step

_SWITCHED = {"on": p.TURN_ON, "start": p.TURN_ON, "off": p.TURN_OFF, "stop": p.TURN_OFF, "shut": p.TURN_OFF}
_RUN = {"on": p.TURN_ON, "start": p.TURN_ON}
_MOVED = {"open": p.TURN_ON, "close": p.TURN_OFF, "shut": p.TURN_OFF, "fasten": p.TURN_OFF}
_TO_BASE = ("off", "stop", "shut", "dock", "back")
_ACTS: dict[str, dict[str, str]] = {
    **dict.fromkeys(
        ("light", "switch", "input_boolean", "fan", "climate", "water_heater", "humidifier", "siren"),
        _SWITCHED,
    ),
    **dict.fromkeys(("scene", "script", "button", "input_button"), _RUN),
    "cover": _MOVED | {"stop": p.STOP_MOVING, "pause": p.STOP_MOVING},
    "valve": _SWITCHED | _MOVED,
    "lock": {"lock": p.TURN_ON, "fasten": p.TURN_ON, "unlock": p.TURN_OFF, "open": p.TURN_OFF},
    "media_player": _SWITCHED
    | dict.fromkeys(("pause", "stop"), p.MEDIA_PAUSE)
    | dict.fromkeys(("previous", "back"), p.MEDIA_PREVIOUS)
    | {"resume": p.MEDIA_RESUME, "next": p.MEDIA_NEXT, "mute": p.MEDIA_MUTE, "unmute": p.MEDIA_UNMUTE},
    "vacuum": dict.fromkeys(("on", "start", "resume"), p.VACUUM_START)
    | dict.fromkeys(_TO_BASE, p.VACUUM_DOCK)
    | {"pause": p.PAUSE_ROBOT},
    "lawn_mower": dict.fromkeys(("on", "start", "resume"), p.MOWER_START)
    | dict.fromkeys(_TO_BASE, p.MOWER_DOCK)
    | {"pause": p.PAUSE_ROBOT},
}
# What a number means for each domain, the intent that sets it, and that intent's slot.
_LEVELS = {
    "light": ("brightness", p.LIGHT_SET, "brightness"),
    "fan": ("speed", p.FAN_SET_SPEED, "percentage"),
    "cover": ("position", p.SET_POSITION, "position"),
    "valve": ("position", p.SET_POSITION, "position"),
    "media_player": ("volume", p.SET_VOLUME, "volume_level"),
    "climate": ("temperature", p.SET_TEMPERATURE, "temperature"),
    "water_heater": ("temperature", p.SET_TEMPERATURE, "temperature"),
    "humidifier": ("humidity", p.SET_HUMIDITY, "humidity"),
}
# How far "a bit", no word at all, and "a lot" go: in percent, degrees or kelvins.
_STRIDES = {
    "brightness": (15, 25, 50),
    "speed": (25, 25, 50),
    "position": (20, 20, 50),
    "volume": (5, 10, 20),
    "temperature": (1, 1, 3),
    "humidity": (5, 5, 10),
    "white": (400, 800, 1600),
}
_SIZES = ("little", None, "much")
_ABILITIES = {
    p.FAN_SET_SPEED: "speed",
    p.SET_POSITION: "position",
    p.STOP_MOVING: "stop",
    p.SET_TEMPERATURE: "temperature",
    p.SET_VOLUME: "volume",
    p.STEP_VOLUME: "volume_step",
    p.MEDIA_PAUSE: "pause",
    p.MEDIA_RESUME: "resume",
    p.MEDIA_NEXT: "next",
    p.MEDIA_PREVIOUS: "previous",
    p.MEDIA_MUTE: "mute",
    p.MEDIA_UNMUTE: "mute",
    p.PAUSE_ROBOT: "pause",
    p.VACUUM_ROOMS: "rooms",
    p.TURN_ON: "on",
    p.TURN_OFF: "off",
}
_LIGHT_ABILITIES = {"brightness": "brightness", "color": "colour", "temperature": "white"}
NEUTRAL_KELVIN = 4000


def step_of(command: Command, known: Known) -> Step | None:
    """None if such a device is not what the command can be about. It may still lack the ability."""
    entity_id = known.entity.entity_id
    if command.act == "set":
        return _setting(command, known)
    if command.act == "change":
        return _change(command, known)
    if (intent_type := _ACTS.get(known.domain, {}).get(command.act)) is None:
        return None
    if known.domain == "climate" and intent_type == p.TURN_ON and (mode := _mode_said(command, known)):
        return Step(p.SET_MODE, entity_id, {"hvac_mode": mode})
    if intent_type == p.VACUUM_START and (rooms := rooms_said(command, known)):
        return Step(p.VACUUM_ROOMS, entity_id, {"rooms": rooms})
    if known.domain == "media_player" and intent_type == p.TURN_OFF and "off" in known.entity.lacks:
        return Step(p.MEDIA_PAUSE, entity_id)
    return Step(intent_type, entity_id)


def lacking(step: Step, known: Known) -> str | None:
    """The ability that the step needs and the device has not."""
    needed = [_ABILITIES.get(step.intent_type), step.values.get("aspect"), step.values.get("hvac_mode")]
    if step.intent_type == p.LIGHT_SET:
        needed = [_LIGHT_ABILITIES[slot] for slot in step.values]
    return next((ability for ability in needed if ability and ability in known.entity.lacks), None)


def rooms_said(command: Command, known: Known) -> list[str]:
    said = set(command.target.words).union(*map(alike, command.target.words)) | listed("soft")
    telling = said - known.own - known.called - listed("soft")
    named = {room: keys for room, keys in known.rooms.items() if keys & telling}
    whole = {room: keys for room, keys in named.items() if keys <= said} or named
    return [room for room, keys in whole.items() if not any(keys < other for other in whole.values())]


def _mode_said(command: Command, known: Known) -> str | None:
    """Turning on "the heating" must not start cooling. One that can do nothing else is simply turned on."""
    for use, mode, other in (("heating", "heat", "cool"), ("cooling", "cool", "heat")):
        if kind_words(use) & {*command.target.words} - known.own and other not in known.entity.lacks:
            return mode
    return None


def _setting(command: Command, known: Known) -> Step | None:
    entity_id, values = known.entity.entity_id, dict[str, object]()
    if known.domain == "climate" and command.mode and command.number is None:
        return Step(p.SET_MODE, entity_id, {"hvac_mode": command.mode})
    if command.colour or command.kelvin:
        if known.domain != "light" or command.aspect not in (None, "colour", "brightness", "warmth"):
            return None
        is_white = command.colour == "white" and "colour" in known.entity.lacks
        kelvin = NEUTRAL_KELVIN if is_white else command.kelvin
        values = {"temperature": kelvin} if kelvin else {"color": command.colour}
        if command.number is None:
            return Step(p.LIGHT_SET, entity_id, values)
    if command.number is None or command.mode or (aspect := _aspect(command, known)) in (None, "white"):
        return None
    _, intent_type, slot = _LEVELS[known.domain]
    if aspect == "temperature":
        scale = {"scale": command.scale} if command.scale else {}
        return Step(intent_type, entity_id, {slot: command.number} | scale)
    percent = round(command.number)
    if aspect == "position" and command.unit == "level" and percent in (1, 100):
        percent = 100 * (percent == 100)
    if percent in (0, 100) and not values and aspect in known.entity.lacks and aspect != "volume":
        return Step(p.TURN_ON if percent else p.TURN_OFF, entity_id)
    return Step(intent_type, entity_id, values | {slot: percent})


def _change(command: Command, known: Known) -> Step | None:
    entity_id, is_plain = known.entity.entity_id, command.number is None and command.size is None
    if (aspect := _aspect(command, known)) is None:
        return None
    if known.domain == "cover" and is_plain:
        return Step(p.TURN_ON if command.way > 0 else p.TURN_OFF, entity_id)
    if aspect == "volume" and command.number is None and command.size != "much":
        # The player's own stride: ten points may be a whisper on one, and a shock on another.
        return Step(p.STEP_VOLUME, entity_id, {"volume_step": "up" if command.way > 0 else "down"})
    by = command.way * (command.number or _STRIDES[aspect][_SIZES.index(command.size)])
    # To some, an air conditioner that is turned up cools more, and to others less.
    cools = command.aspect is None and not kind_words("cooling").isdisjoint(command.target.words)
    if cools and command.number is None:
        return None
    by = -by if aspect == "white" else by  # a warmer white has fewer kelvins
    return Step(p.ADJUST, entity_id, {"aspect": aspect, "by": by})


def _aspect(command: Command, known: Known) -> str | None:
    """What of the device the number or the way is about."""
    if known.domain not in _LEVELS:
        return None
    own = _LEVELS[known.domain][0]
    if command.aspect == "warmth" and known.domain == "light":
        return "white" if command.number is None else None
    said = "temperature" if command.aspect == "warmth" or command.unit == "degrees" else command.aspect
    if own == "temperature" and command.unit in ("percent", "level"):
        return None
    return own if said in (None, own) or (said == "colour" and own == "brightness") else None
