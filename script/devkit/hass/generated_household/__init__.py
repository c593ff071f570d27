"""The devices of a made-up house, for the demo and the end-to-end tests."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.typing import ConfigType

DOMAIN = "generated_household"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
PLATFORMS = (Platform.BINARY_SENSOR, Platform.CAMERA, Platform.LIGHT, Platform.LOCK)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    for platform in PLATFORMS:
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True
