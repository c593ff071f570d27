"""Home Assistant's classic notify group, added after the notify integration has been set up."""

from homeassistant.components.group.notify import PLATFORM_SCHEMA, async_get_service


async def add_classic_group(hass, config):
    group = await async_get_service(hass, PLATFORM_SCHEMA(config))
    await group.async_setup(hass, config["name"], config["name"])
    await group.async_register_services()
