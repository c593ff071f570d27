"""An entity that an admin has picked is followed to its new id."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from .. import const
from ..const import DOMAIN


@callback
def async_follow_renames(hass: HomeAssistant) -> None:
    """Also while the entry is not loaded: what was excluded must stay so under its new id."""

    @callback
    def async_renamed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        if event.data["action"] != "update" or not (old := event.data.get("old_entity_id")):
            return
        if is_notify_action(hass, old):  # a channel of this name means the action, which stays
            return
        new, entries = event.data["entity_id"], hass.config_entries
        for entry in entries.async_entries(DOMAIN):
            options = _renamed(entry.options, old, new)
            if old in (excluded := entry.options.get(const.CONF_EXCLUDE, ())):
                # Its state lingers under the old id for a moment, so that stays excluded too.
                options[const.CONF_EXCLUDE] = list(dict.fromkeys([*excluded, new]))
            entries.async_update_entry(entry, options=options)
            for subentry in entry.subentries.values():
                entries.async_update_subentry(entry, subentry, data=_renamed(subentry.data, old, new))

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, async_renamed)


def _renamed(value: Any, old: str, new: str) -> Any:
    """Wherever the id is a whole value, as a filter's conditions have it in many places."""
    if isinstance(value, Mapping):
        return {key: _renamed(inner, old, new) for key, inner in value.items()}
    if isinstance(value, list):
        return [_renamed(inner, old, new) for inner in value]
    return new if value == old else value


def is_notify_action(hass: HomeAssistant, pick: str) -> bool:
    domain, _, action = pick.partition(".")
    return domain == Platform.NOTIFY and hass.services.has_service(domain, action)
