"""The config flow: set-up, a new token, and a new address."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry, ConfigFlowResult, ConfigSubentryFlow
from homeassistant.const import CONF_HOST, CONF_PORT, CONF_TOKEN
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import TextSelector, TextSelectorConfig, TextSelectorType

from .const import DOMAIN, NAME, SUBENTRY_NEURON
from .flows.address import split_address
from .flows.cameras import SUBENTRY_CAMERA, CameraFlow
from .flows.discovery import DiscoverySteps
from .flows.extensions import FLOWS
from .flows.neurons import NeuronFlow
from .flows.options import TomteOptionsFlow
from .protocol import DEFAULT_PORT

TOKEN_SCHEMA = probatio.Schema(
    {probatio.Required(CONF_TOKEN): TextSelector(TextSelectorConfig(type=TextSelectorType.PASSWORD))}
)
ADDRESS_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_HOST, default="127.0.0.1"): TextSelector(),
        probatio.Required(CONF_PORT, default=DEFAULT_PORT): cv.port,
    }
).extend(TOKEN_SCHEMA.schema)


class TomteConfigFlow(DiscoverySteps, domain=DOMAIN):
    """The config flow. Each step greets the daemon before it keeps anything."""

    @staticmethod
    @callback
    def async_get_options_flow(config_entry: ConfigEntry) -> TomteOptionsFlow:
        return TomteOptionsFlow()

    @classmethod
    @callback
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {SUBENTRY_NEURON: NeuronFlow, SUBENTRY_CAMERA: CameraFlow, **FLOWS}

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if self._entry:
            return self.async_abort(reason="single_instance_allowed")
        address = _trimmed(user_input)
        if not address:
            return self._show("user", ADDRESS_SCHEMA, {})
        if error := await self._async_try(address):
            return self._show("user", ADDRESS_SCHEMA, address, error)
        return self.async_create_entry(title=NAME, data=address)

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """This may also move to another daemon, and keep the options and the entities."""
        entry, address = self._get_reconfigure_entry(), _trimmed(user_input)
        if not address:
            return self._show("reconfigure", ADDRESS_SCHEMA, entry.data)
        if error := await self._async_try(address):
            return self._show("reconfigure", ADDRESS_SCHEMA, address, error)
        return self.async_update_and_abort(entry, unique_id=self.unique_id, data_updates=address)

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        entry, token = self._get_reauth_entry(), _trimmed(user_input)
        if not token:
            return self._show("reauth_confirm", TOKEN_SCHEMA, {})
        if error := await self._async_greet({**entry.data, **token}):
            return self._show("reauth_confirm", TOKEN_SCHEMA, {}, error)
        self._abort_if_unique_id_mismatch(reason="other_daemon")
        return self.async_update_and_abort(entry, data_updates=token)

    async def _async_try(self, address: dict[str, Any]) -> str | None:
        """Put the host and the port each in its place, and greet the daemon there."""
        if (found := split_address(address[CONF_HOST], address[CONF_PORT])) is None:
            return "invalid_host"
        address[CONF_HOST], address[CONF_PORT] = found
        return await self._async_greet(address)

    def _show(
        self, step: str, schema: probatio.Schema, values: Mapping[str, Any], error: str | None = None
    ) -> ConfigFlowResult:
        return self.async_show_form(
            step_id=step,
            data_schema=self.add_suggested_values_to_schema(schema, values),
            errors={"base": error} if error else None,
        )


def _trimmed(user_input: dict[str, Any] | None) -> dict[str, Any]:
    """A pasted token often ends in a line break."""
    return {
        key: value.strip() if isinstance(value, str) else value for key, value in (user_input or {}).items()
    }
