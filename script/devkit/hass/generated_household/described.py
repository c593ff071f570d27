"""A home made from a description, in place of the usual one. benchmarks/data/family_home.yaml is one."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, ServiceCall, ServiceResponse, SupportsResponse, split_entity_id
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from .described_devices import KINDS, Described


async def async_furnish(hass: HomeAssistant, entry: ConfigEntry, home: dict[str, Any]) -> None:
    """Each area also gets a device to speak from, which has the area's name."""
    rooms = ar.async_get(hass)
    areas = {
        name: rooms.async_update(rooms.async_get_or_create(name).id, aliases={alias}).id
        for name, alias in home["areas"].items()
    }
    for name, area_id in areas.items():
        speaker = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={(entry.domain, area_id)}, name=name
        )
        dr.async_get(hass).async_update_device(speaker.id, area_id=area_id)
    devices = [await _async_add(hass, id_, each, areas) for id_, each in home["devices"].items()]

    async def async_reset(call: ServiceCall) -> None:
        for device in devices:
            device.reset(call.data["values"].get(device.entity_id, {}))

    async def async_read(call: ServiceCall) -> ServiceResponse:
        return {
            "values": {device.entity_id: dict(device.values) for device in devices},
            "commanded": [device.entity_id for device in devices if device.commanded],
        }

    hass.services.async_register(entry.domain, "reset", async_reset)
    hass.services.async_register(entry.domain, "read", async_read, supports_response=SupportsResponse.ONLY)


async def _async_add(
    hass: HomeAssistant, entity_id: str, description: dict[str, Any], areas: dict[str, str]
) -> Described:
    domain = split_entity_id(entity_id)[0]
    await async_setup_component(hass, domain, {})
    device = KINDS[domain](entity_id, description)
    await hass.data[DATA_INSTANCES][domain].async_add_entities([device])
    registry = er.async_get(hass)
    entry = registry.async_update_entity(entity_id, area_id=areas.get(description.get("area", "")))
    if alias := description.get("alias"):
        registry.async_update_entity(entity_id, aliases=[*entry.aliases, alias])
    return device
