"""Adding the entry adds the voice satellite, which Home Assistant allows only in an entry."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from . import DOMAIN


class SatelliteFlow(ConfigFlow, domain=DOMAIN):
    """It asks nothing."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        return self.async_create_entry(title="Generated satellite", data={})
