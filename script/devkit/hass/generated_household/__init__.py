"""The devices of a made-up house, for the demo and the end-to-end tests."""

import probatio
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, SupportsResponse
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.typing import ConfigType

from .churn import async_churn
from .described import async_furnish
from .screens import async_setup_screens

DOMAIN = "generated_household"
CONFIG_SCHEMA = probatio.Schema({DOMAIN: probatio.Any(None, dict)}, extra=probatio.ALLOW_EXTRA)
PLATFORMS = (Platform.BINARY_SENSOR, Platform.CAMERA, Platform.LIGHT, Platform.LOCK)
VOICE_PLATFORMS = (Platform.ASSIST_SATELLITE, Platform.STT, Platform.TTS)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """With a description of a home as its configuration, adding the entry makes that home and no other."""
    hass.data[DOMAIN] = config.get(DOMAIN)
    if hass.data[DOMAIN]:
        return True
    hass.services.async_register(DOMAIN, "churn", async_churn, supports_response=SupportsResponse.ONLY)
    await async_setup_screens(hass)
    for platform in PLATFORMS:
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    if home := hass.data[DOMAIN]:
        await async_furnish(hass, entry, home)
    else:
        await hass.config_entries.async_forward_entry_setups(entry, VOICE_PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    return await hass.config_entries.async_unload_platforms(entry, VOICE_PLATFORMS)
