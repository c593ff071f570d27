"""Tomte, a local companion. This integration is its senses and hands; the daemon is its brain."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import llm
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN
from .hub import Hub, TomteConfigEntry
from .ledger import Ledger
from .memory_api import MemoryAPI
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.NOTIFY,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    async_setup_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TomteConfigEntry) -> bool:
    """Load whether or not the daemon answers: alarms must go out without it."""
    hub = entry.runtime_data = Hub(hass, entry)
    await hub.async_load()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    hub.async_connect_when_started()
    entry.async_on_unload(llm.async_register_api(hass, MemoryAPI(hass)))
    daemon = entry.unique_id, entry.data

    async def async_entry_updated(hass: HomeAssistant, entry: TomteConfigEntry) -> None:
        if (entry.unique_id, entry.data) == daemon:
            hub.observer.async_refresh()
            hub.async_check_pipelines()
        else:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    entry.async_on_unload(entry.add_update_listener(async_entry_updated))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TomteConfigEntry) -> bool:
    unloaded = await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
    await entry.runtime_data.ledger.async_save()
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: TomteConfigEntry) -> None:
    await Ledger(hass, entry.entry_id).async_remove()
