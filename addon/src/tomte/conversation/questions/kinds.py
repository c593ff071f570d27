"""Kinds of entities: which can answer for a topic, and which can be in a state.

A kind is a domain, or a domain and a device class. The words for each are in talk.questions.json.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

from tomte.protocol import Exposed


@dataclass(frozen=True)
class Topic:
    """What is measured or detected: by entities of these `kinds`, or in an attribute of some domains."""

    kinds: frozenset[str] = frozenset()
    attributes: dict[str, str] = field(default_factory=dict)


def _sensors(classes: str) -> frozenset[str]:
    return frozenset(f"sensor.{name}" for name in classes.split())


def _detectors(classes: str) -> frozenset[str]:
    return frozenset(f"binary_sensor.{name}" for name in classes.split())


TOPICS = {
    "temperature": Topic(
        _sensors("temperature"), dict.fromkeys(("climate", "water_heater"), "current_temperature")
    ),
    "target": Topic(attributes=dict.fromkeys(("climate", "water_heater"), "temperature")),
    "humidity": Topic(
        _sensors("humidity moisture"), dict.fromkeys(("climate", "humidifier"), "current_humidity")
    ),
    "battery": Topic(_sensors("battery") | _detectors("battery"), {"vacuum": "battery_level"}),
    "power": Topic(_sensors("power")),
    "energy": Topic(_sensors("energy")),
    "water": Topic(_sensors("water")),
    "gas_used": Topic(_sensors("gas")),
    "co2": Topic(_sensors("carbon_dioxide")),
    "air": Topic(_sensors("aqi pm25 pm10 carbon_dioxide volatile_organic_compounds")),
    "pressure": Topic(_sensors("pressure atmospheric_pressure")),
    "noise": Topic(_sensors("sound_pressure"), {"media_player": "volume_level"}),
    "brightness": Topic(_sensors("illuminance"), {"light": "brightness"}),
    "speed": Topic(_sensors("speed wind_speed data_rate"), {"fan": "percentage"}),
    "leak": Topic(_detectors("moisture")),
    "smoke": Topic(_detectors("smoke")),
    "gas": Topic(_detectors("gas")),
    "monoxide": Topic(_detectors("carbon_monoxide")),
    "motion": Topic(_detectors("motion occupancy presence")),
}
ALARMS = _detectors("moisture smoke gas carbon_monoxide")
DETECTORS = ALARMS | TOPICS["motion"].kinds
METERS = _sensors("energy water gas")

PEOPLE = frozenset({"person", "device_tracker"})
LOCKS = frozenset({"lock", "binary_sensor.lock"})
CONTACTS = _detectors("door window opening garage_door")
WAYS_IN = CONTACTS | {"cover.door", "cover.window", "cover.garage", "cover.gate"}
OPENABLE = CONTACTS | {"cover", "valve"}
PANELS = frozenset({"alarm_control_panel"})
MOBILE = frozenset({"vacuum", "lawn_mower"})
PLAYERS = frozenset({"media_player"})
SWITCHED = (
    MOBILE
    | PLAYERS
    | {"light", "switch", "fan", "climate", "humidifier", "water_heater", "input_boolean", "siren"}
)
_WORKING = SWITCHED | PANELS | {"valve"} | _detectors("running power plug heat light moving vibration")

# By the state that is asked after. A second set is tried where none of the first fits the words.
BEARERS: dict[str, tuple[frozenset[str], ...]] = {
    **dict.fromkeys(("open", "closed"), (OPENABLE, LOCKS)),
    **dict.fromkeys(("locked", "unlocked"), (LOCKS, WAYS_IN)),
    **dict.fromkeys(("on", "off", "running", "stopped"), (_WORKING, DETECTORS | _sensors("power"))),
    **dict.fromkeys(("playing", "paused", "muted"), (PLAYERS, MOBILE)),
    **dict.fromkeys(("home", "away"), (PEOPLE, MOBILE)),
    **dict.fromkeys(("armed", "disarmed"), (PANELS,)),
    **dict.fromkeys(("online", "offline"), (_detectors("connectivity plug"),)),
    "docked": (MOBILE,),
    "charging": (_detectors("battery_charging plug"),),
}


def domain(entity: Exposed) -> str:
    return entity.entity_id.partition(".")[0]


def kind(entity: Exposed) -> str:
    return f"{domain(entity)}.{entity.device_class}"


def is_a(entity: Exposed, kinds: Collection[str]) -> bool:
    return domain(entity) in kinds or kind(entity) in kinds
