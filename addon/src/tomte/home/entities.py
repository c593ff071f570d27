"""What each entity means for the household, from its domain, device class, labels and name."""

from dataclasses import dataclass
from enum import StrEnum
from importlib.resources import files

from tomte.language import mentions
from tomte.protocol import EntityInfo, is_alarm
from tomte.protocol.moisture import MoistureWords

UNKNOWN_STATES = frozenset({"unknown", "unavailable", ""})
_RESTING_STATES = frozenset({"off", "closed", "locked", "not_home", "idle", "standby", "paused", "none"})


class Kind(StrEnum):
    """The part that an entity plays."""

    ALARM = "alarm"
    OUTSIDE_DOOR = "outside_door"
    DOOR = "door"  # nothing says where it leads
    WINDOW = "window"
    FRIDGE = "fridge"
    CONTACT = "contact"  # an inner door, a cupboard, a drawer
    LOCK = "lock"
    MOTION = "motion"
    OCCUPANCY = "occupancy"  # stays on while someone is there
    BED = "bed"
    USE = "use"  # a tap, a toaster: on while someone uses it
    LIGHT = "light"
    MEDIA = "media"
    HOT = "hot"  # an oven or an iron, which should not be left on
    APPLIANCE = "appliance"  # the power that a washer, dryer or dishwasher draws
    BATTERY = "battery"
    PRESENCE = "presence"
    CHARGING = "charging"
    DO_NOT_DISTURB = "do_not_disturb"
    OTHER = "other"


_ACTIVE_STATES = {
    Kind.PRESENCE: {"home"},
    Kind.CHARGING: {"on", "charging", "full"},
    Kind.LOCK: {"on", "unlocked", "open", "jammed"},
}
# A label such as `tomte_outside_door` settles what a name leaves open.
KIND_OF_LABEL = {f"tomte_{kind}": kind for kind in Kind if kind is not Kind.ALARM}
_KIND_OF_DOMAIN = {
    "person": Kind.PRESENCE,
    "lock": Kind.LOCK,
    "light": Kind.LIGHT,
    "media_player": Kind.MEDIA,
}
_OPENING_CLASSES = frozenset({"door", "garage_door", "garage", "gate", "window", "opening"})
_MOISTURE_WORDS = MoistureWords(files("tomte") / "translations")
_USE_CLASSES = frozenset({None, "running", "power", "moving", "vibration", "sound", "heat"})


@dataclass(frozen=True, slots=True)
class Entity:
    """An observed entity. `person` is the Tomte id of its owner."""

    id: str
    name: str
    kind: Kind
    area: str | None = None
    device_class: str | None = None
    unit: str | None = None
    person: str | None = None

    def is_active(self, state: str) -> bool:
        """Whether a known state means on, open, unlocked, playing, charging or home."""
        active = _ACTIVE_STATES.get(self.kind)
        return state in active if active else state not in _RESTING_STATES


def classify(info: EntityInfo, person: str | None = None) -> Entity:
    return Entity(info.entity_id, info.name, _kind(info), info.area, info.device_class, info.unit, person)


def _kind(info: EntityInfo) -> Kind:
    domain, _, object_id = info.entity_id.partition(".")
    name = f"{info.name} {object_id}"
    if is_alarm(info, _MOISTURE_WORDS):
        return Kind.ALARM
    if labelled := next((KIND_OF_LABEL[label] for label in info.labels if label in KIND_OF_LABEL), None):
        return labelled
    if domain in _KIND_OF_DOMAIN:
        return _KIND_OF_DOMAIN[domain]
    if info.person and (own := _phone_kind(info, name)):
        return own
    if info.device_class == "battery":
        return Kind.BATTERY if _is_small_battery(info, name) else Kind.OTHER
    if domain in ("binary_sensor", "cover") and info.device_class in _OPENING_CLASSES:
        return _opening_kind(info, name)
    if domain == "binary_sensor":
        return _binary_kind(info, name)
    if domain == "sensor" and info.device_class == "power" and mentions(name, "appliance"):
        return Kind.OTHER if mentions(name, "not_appliance") else Kind.APPLIANCE
    hot = domain == "switch" and mentions(name, "hot") and not mentions(name, "setting")
    return Kind.HOT if hot else Kind.OTHER


def _phone_kind(info: EntityInfo, name: str) -> Kind | None:
    if info.device_class in ("battery_charging", "plug") or mentions(name, "charging"):
        return Kind.CHARGING
    return Kind.DO_NOT_DISTURB if mentions(name, "do_not_disturb") else None


def _is_small_battery(info: EntityInfo, name: str) -> bool:
    """Whether it is a small device's charge in percent, or its flag. A house's runs low by design."""
    # A flag that is called "battery health" is how some smoke alarms ask for a new cell.
    is_flag = info.entity_id.startswith("binary_sensor.")
    if not is_flag and ((info.unit or "%").strip() != "%" or mentions(name, "battery_figure")):
        return False
    whole = f"{name} {info.device or ''}"
    return not mentions(whole, "large_battery") or mentions(whole, "small_device")


def _opening_kind(info: EntityInfo, name: str) -> Kind:
    if mentions(name, "vehicle"):
        return Kind.OTHER
    if mentions(name, "fridge"):
        return Kind.FRIDGE
    if info.device_class == "window" or mentions(name, "window"):
        return Kind.WINDOW
    if info.device_class in ("garage_door", "garage", "gate"):
        return Kind.OUTSIDE_DOOR
    if mentions(name, "furniture") or not (info.device_class == "door" or mentions(name, "door")):
        return Kind.CONTACT
    if mentions(name, "outside"):
        return Kind.OUTSIDE_DOOR
    if mentions(name, "inside"):
        return Kind.CONTACT
    return Kind.OUTSIDE_DOOR if mentions(name, "side") or mentions(info.area or "", "outside") else Kind.DOOR


def _binary_kind(info: EntityInfo, name: str) -> Kind:
    if info.device_class == "lock":
        return Kind.LOCK
    if info.device_class in ("occupancy", "presence", None) and mentions(name, "bed"):
        return Kind.BED
    if info.device_class in ("occupancy", "presence"):
        return Kind.OCCUPANCY
    if info.device_class == "motion":
        return Kind.MOTION
    return Kind.USE if info.device_class in _USE_CLASSES else Kind.OTHER
