"""What an entity probably is, from its id alone: a download says nothing else about it."""

from tomte.protocol import EntityInfo

from .download import HistoryFile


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


def guess_entities(history: HistoryFile) -> list[EntityInfo]:
    return [guess_entity(entity_id) for entity_id in history.entity_ids]


def guess_entity(entity_id: str) -> EntityInfo:
    domain, object_id = entity_id.split(".", 1)
    name = " ".join(object_id.replace("_", " ").split()).capitalize() or entity_id
    for pair, word in _PAIRS.items():
        object_id = object_id.replace(pair, word)
    words = [word.rstrip("0123456789") for word in object_id.split("_") if not word.isdigit()]
    device_class = _device_class(words, _CLASS_OF_WORD.get(domain, {}))
    unit = _UNIT_OF_CLASS.get(device_class or "") if domain == "sensor" else None
    return EntityInfo(entity_id, name, device_class, unit="kW" if unit == "W" and "kw" in words else unit)


def _device_class(words: list[str], class_of_word: dict[str, str]) -> str | None:
    """An id names the device first and the reading last, as in `front_door_battery`."""
    following = "sensor"
    for word in reversed(words):
        if word in class_of_word and (word not in _DOUBTFUL_WORDS or following in _DETECTOR_WORDS):
            return class_of_word[word]
        following = word
    return None
