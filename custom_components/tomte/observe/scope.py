"""Which entities Tomte observes, and what it is told about each."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.util import slugify

from ..const import CONF_EXCLUDE, CONF_INCLUDE, DOMAIN
from ..delivery.channels import MOBILE_APP
from ..household import Resident
from ..protocol import ALARM_CLASSES, EntityInfo, is_alarm
from ..protocol.moisture import LABEL_NOT_A_LEAK, MoistureWords

LABEL_IGNORE = "tomte_ignore"
# Home Assistant imports an integration outside its event loop, so this read blocks nothing.
MOISTURE_WORDS = MoistureWords(Path(__file__).parents[1] / "reading")

_DOMAINS = frozenset({"light", "lock", "media_player", "person", "switch", "weather"})
_DEVICE_CLASSES = {
    "binary_sensor": {"door", "garage_door", "opening", "window", "lock"}
    | {"motion", "occupancy", "presence", "running", "vibration", "battery"},
    "cover": {"door", "garage", "gate", "window"},
    "sensor": {"battery", "power"},
}
_JUDGED_BY_DEVICE = frozenset({"battery", "moisture"})
# The apps' own ids for these sensors, which hold whatever the entity is called and in any language.
_PHONE_SENSORS = {
    "_is_charging": "tomte_charging",
    "_battery_state": "tomte_charging",
    "_dnd_sensor": "tomte_do_not_disturb",
    "_focus": "tomte_do_not_disturb",
}


class Scope:
    """Decides which entities are observed. `needed` entities are those that a neuron or a message reads."""

    def __init__(
        self,
        hass: HomeAssistant,
        options: Mapping[str, Any],
        people: Collection[Resident] = (),
        needed: Iterable[str] = (),
    ) -> None:
        self._hass = hass
        self._registry = er.async_get(hass)
        self._owners = {
            entity_id: person.info.id
            for person in people
            for entity_id in (*person.entities, person.entity_id)
        }
        user_people = {person.info.user_id: person.info.id for person in people}
        self._phone_owners: dict[str | None, str | None] = {
            phone.entry_id: user_people.get(phone.data["user_id"])
            for phone in hass.config_entries.async_entries(MOBILE_APP)
        }
        self._included = {*options.get(CONF_INCLUDE, ()), *self._owners, *needed}
        self._excluded = set(options.get(CONF_EXCLUDE, ()))
        slugs = {label.label_id: slugify(label.name) for label in lr.async_get(hass).async_list_labels()}
        self._labels = {label: slug for label, slug in slugs.items() if slug.split("_")[0] == DOMAIN}

    def forbids(self, entity_id: str) -> bool:
        """Whether the entity is Tomte's own, or was excluded in so many words."""
        if entity_id in self._excluded:
            return True
        if (entry := self._registry.async_get(entity_id)) is None:
            return False
        device = dr.async_get(self._hass).async_get(entry.device_id) if entry.device_id else None
        labels = entry.labels | device.labels if device else entry.labels
        return entry.platform == DOMAIN or LABEL_IGNORE in self._slugs(labels)

    def describe(self, state: State) -> EntityInfo | None:
        """What the daemon is told about an entity, or None if it is not observed."""
        entry = self._registry.async_get(state.entity_id)
        device_class = _text(state.attributes.get(ATTR_DEVICE_CLASS))
        owner = self._owners.get(state.entity_id)
        labels: list[str] = []
        if entry:
            device_class = device_class or entry.device_class or entry.original_device_class
            labels = self._slugs(entry.labels)
            if phone_owner := self._phone_owners.get(entry.config_entry_id):
                owner = owner or phone_owner
                labels += [label for end, label in _PHONE_SENSORS.items() if entry.unique_id.endswith(end)]
        labelled = any(label != LABEL_NOT_A_LEAK for label in labels)
        wanted = labelled or state.entity_id in self._included or _is_default(state, entry, device_class)
        if not wanted and device_class not in ALARM_CLASSES:
            return None
        area_id = er.async_get_effective_area_id(self._hass, entry) if entry else None
        area = ar.async_get(self._hass).async_get_area(area_id) if area_id else None
        info = EntityInfo(
            entity_id=state.entity_id,
            name=str(state.name),
            device_class=device_class,
            area=area.name if area else None,
            unit=_text(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)),
            labels=tuple(label for label in labels if label != DOMAIN),
            person=owner,
            # An entry from before the registry kept dates has the epoch.
            added=(entry.created_at.timestamp() or None) if entry else None,
            device=self._device_words(entry) if entry and device_class in _JUDGED_BY_DEVICE else None,
        )
        if not (wanted or is_alarm(info, MOISTURE_WORDS)) or self.forbids(state.entity_id):
            return None
        return info

    def _device_words(self, entry: er.RegistryEntry) -> str | None:
        device = dr.async_get(self._hass).async_get(entry.device_id) if entry.device_id else None
        if device is None:
            return None
        make = (device.manufacturer, device.model) if isinstance(device, dr.DeviceEntry) else ()
        parts = (device.name_by_user or device.name, *make)
        return ", ".join(str(part) for part in parts if part) or None

    def _slugs(self, label_ids: Collection[str]) -> list[str]:
        if not label_ids:
            return []
        return sorted(self._labels[label] for label in label_ids if label in self._labels)


def _is_default(state: State, entry: er.RegistryEntry | None, device_class: str | None) -> bool:
    if state.domain not in _DOMAINS and device_class not in _DEVICE_CLASSES.get(state.domain, ()):
        return False
    if ATTR_ENTITY_ID in state.attributes:  # a group only repeats its members
        return False
    if entry is None:
        return True
    return entry.platform != MOBILE_APP and (entry.entity_category is None or device_class == "battery")


def _text(value: object) -> str | None:
    """Anything may stand in an attribute, and one of the wrong type would spoil the whole snapshot."""
    return None if value is None else str(value)
