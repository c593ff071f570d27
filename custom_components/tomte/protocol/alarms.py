"""Both sides can send what is urgent, so both must give it the same name, key and tag."""

import re

from .moisture import MoistureWords
from .records import Change, EntityInfo

ALARM_CLASSES = frozenset({"smoke", "gas", "carbon_monoxide", "moisture"})


def is_alarm(entity: EntityInfo, words: MoistureWords) -> bool:
    """Whether this entity's turning on is urgent. A rain or soil sensor is wet without a leak."""
    if not entity.entity_id.startswith("binary_sensor.") or entity.device_class not in ALARM_CLASSES:
        return False
    return entity.device_class != "moisture" or words.is_leak_sensor(entity)


def alarm_name(name: str, area: str | None) -> str:
    """What an alarm calls its sensor: the name, and the area unless the name has it."""
    if not area or re.search(rf"(?<!\w){re.escape(area)}(?!\w)", name, re.IGNORECASE):
        return name
    return f"{name} ({area})"


def alarm_key(change: Change) -> str:
    return f"alarm:{change.entity_id}:{round(change.time * 1000)}"


def alarm_tag(entity_id: str) -> str:
    return f"tomte-alarm-{entity_id}"


def urgent_effect_key(key: str, person: str) -> str:
    """The key of one person's copy of an alarm, or of an urgent `Notify`."""
    return f"{key}:{person}"
