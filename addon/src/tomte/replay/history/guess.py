"""What an entity probably is, from its id alone: a download seldom says more about it."""

from tomte.home.units import WATTS_IN
from tomte.protocol import EntityInfo

from .spelling import DEVICE_CLASSES, nearest


def _by_word(words_of_class: dict[str, str]) -> dict[str, str]:
    return {word: device_class for device_class, words in words_of_class.items() for word in words.split()}


# Ids are ASCII and most integrations write them in English, whatever the household's language.
_CLASS_OF_WORD = {
    "binary_sensor": _by_word(
        {
            "battery": "battery",
            "battery_charging": "charging",
            "carbon_monoxide": "co monoxide",
            "connectivity": "connected connectivity connection online reachable status",
            "door": "door frontdoor backdoor gate",
            "gas": "gas",
            "heat": "heat",
            "light": "light illuminance",
            "lock": "lock locked",
            "moisture": "leak leakage flood moisture",
            "motion": "motion movement pir",
            "occupancy": "occupancy occupied presence bed couch sofa chair seat",
            "opening": "opening contact fridge freezer refrigerator cupboard cabinet wardrobe drawer",
            "plug": "plug plugged",
            "power": "power",
            "problem": "problem fault error test muted silenced expired life",
            "running": "running flush",
            "smoke": "smoke",
            "sound": "sound noise doorbell ding",
            "tamper": "tamper tampered",
            "update": "update firmware",
            "vibration": "vibration",
            "window": "window skylight",
        }
    ),
    "cover": _by_word(
        {
            "blind": "blind blinds curtain curtains shade shades shutter shutters awning",
            "door": "door",
            "garage": "garage",
            "gate": "gate",
            "window": "window skylight",
        }
    ),
    "sensor": _by_word(
        {
            "battery": "battery",
            "current": "current",
            "energy": "energy kwh",
            "enum": "state status health type mode",
            "humidity": "humidity",
            "illuminance": "illuminance lux",
            "power": "power watt watts kw",
            "power_factor": "factor",
            "temperature": "temperature temp",
            "voltage": "voltage",
        }
    ),
}
# A battery has none here, since its id does not say whether it reads in percent or in volts.
_UNIT_OF_CLASS = {"energy": "kWh", "humidity": "%", "illuminance": "lx", "power": "W"}
# A gas boiler is no gas alarm, so these count only at the end of an id or before a word for a detector.
_DOUBTFUL_WORDS = frozenset({"gas", "co", "moisture"})
_DETECTOR_WORDS = frozenset({"alarm", "detected", "detection", "detector", "leak", "sensor"})
_PAIRS = {"current_consumption": "power", "gas_leak": "gas", "flood_light": "light", "bed_room": "bedroom"}


def guess_entity(entity_id: str, unit: str | None = None) -> EntityInfo:
    """`unit` is the one that is known. It is not guessed here."""
    domain, object_id = entity_id.split(".", 1)
    name = " ".join(object_id.replace("_", " ").split()).capitalize() or entity_id
    for pair, word in _PAIRS.items():
        object_id = object_id.replace(pair, word)
    words = [word.rstrip("0123456789") for word in object_id.split("_") if not word.isdigit()]
    is_power = domain == "sensor" and unit in WATTS_IN
    device_class = "power" if is_power else _device_class(words, _CLASS_OF_WORD.get(domain, {}))
    return EntityInfo(entity_id, name, device_class, unit=unit)


def guess_unit(entity: EntityInfo) -> str | None:
    domain, object_id = entity.entity_id.split(".", 1)
    unit = _UNIT_OF_CLASS.get(entity.device_class or "") if domain == "sensor" else None
    return "kW" if unit == "W" and "kw" in object_id.split("_") else unit


def meant_class(domain: str, mistaken: str) -> str | None:
    """The device class that is nearest to a word that is none: by meaning, or else by spelling."""
    class_of_word = _CLASS_OF_WORD[domain] | {name: name for name in DEVICE_CLASSES[domain]}
    by_meaning = _device_class(mistaken.split("_"), class_of_word)
    return by_meaning or class_of_word.get(nearest(mistaken, class_of_word) or "")


def _device_class(words: list[str], class_of_word: dict[str, str]) -> str | None:
    """An id names the device first and the reading last, as in `front_door_battery`."""
    following = "sensor"
    for word in reversed(words):
        if word in class_of_word and (word not in _DOUBTFUL_WORDS or following in _DETECTOR_WORDS):
            return class_of_word[word]
        following = word
    return None
