"""The steps that follow the add-on's announcing itself through the Supervisor."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import probatio
from homeassistant.config_entries import (
    SOURCE_HASSIO,
    ConfigEntry,
    ConfigEntryState,
    ConfigFlow,
    ConfigFlowResult,
)
from homeassistant.const import CONF_HOST, CONF_PORT, CONF_TOKEN
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service_info.hassio import HassioServiceInfo

from ..const import NAME
from ..link import LinkError, async_connect

ADDRESS = (CONF_HOST, CONF_PORT, CONF_TOKEN)
ANNOUNCEMENT = probatio.Schema(
    {
        probatio.Required(CONF_HOST): str,
        probatio.Required(CONF_PORT): cv.port,
        probatio.Required(CONF_TOKEN): str,
        probatio.Required("instance"): str,
    },
    extra=probatio.ALLOW_EXTRA,
)


class DiscoverySteps(ConfigFlow):
    """The config flow's steps for a discovered add-on.

    There is one entry at most, but the manifest cannot say so: no later announcement would be heard.
    """

    _address: dict[str, Any]

    @property
    def _entry(self) -> ConfigEntry | None:
        return next(iter(self._async_current_entries(include_ignore=False)), None)

    async def async_step_hassio(self, discovery_info: HassioServiceInfo) -> ConfigFlowResult:
        """Home Assistant replays this at each start, when the add-on may not be up."""
        try:
            announced = ANNOUNCEMENT(discovery_info.config)
        except probatio.Invalid:
            return self.async_abort(reason="invalid_discovery_info")
        self._address = {key: announced[key] for key in ADDRESS}
        for older in self._async_in_progress(match_context={"source": SOURCE_HASSIO}):
            self.hass.config_entries.flow.async_abort(older["flow_id"])
        await self.async_set_unique_id(announced["instance"], raise_on_progress=False)
        if (entry := self._entry) and entry.unique_id == self.unique_id:
            await self._async_follow(entry)
        self._abort_if_unique_id_configured()
        return await self.async_step_hassio_confirm()

    async def async_step_hassio_confirm(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if self._entry:
            return await self.async_step_hassio_move()
        if user_input is None:
            self._set_confirm_only()
            return self.async_show_form(step_id="hassio_confirm")
        if error := await self._async_greet(self._address):
            return self.async_show_form(step_id="hassio_confirm", errors={"base": error})
        return self.async_create_entry(title=NAME, data=self._address)

    async def async_step_hassio_move(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """The entry is another daemon's, as after a new install of the add-on. Only a person may move it."""
        if not (entry := self._entry):
            return await self.async_step_hassio_confirm()
        error = None
        if user_input is not None and not (error := await self._async_greet(self._address)):
            return self.async_update_and_abort(
                entry, unique_id=self.unique_id, data_updates=self._address, reason="moved"
            )
        return self.async_show_form(step_id="hassio_move", errors={"base": error} if error else None)

    async def _async_follow(self, entry: ConfigEntry) -> None:
        """A new token or host. An add-on whose data has moved away must not pull the entry back."""
        connected = entry.state is ConfigEntryState.LOADED and entry.runtime_data.link.connected
        if connected or self._address.items() <= entry.data.items():
            return
        with suppress(LinkError):
            async with async_connect(self.hass, self._address) as (_, hello, _):
                if hello.instance == entry.unique_id:
                    self.hass.config_entries.async_update_entry(entry, data={**entry.data, **self._address})

    async def _async_greet(self, address: Mapping[str, Any]) -> str | None:
        """Take the daemon's instance as the unique id, or return the form's error."""
        try:
            async with async_connect(self.hass, address) as (_, hello, _):
                await self.async_set_unique_id(hello.instance, raise_on_progress=False)
        except LinkError as error:
            return error.code
        return None
