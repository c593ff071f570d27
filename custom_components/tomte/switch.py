"""The switch for whether Tomte speaks up by itself."""

from dataclasses import replace
from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import TomteEntity
from .hub import TomteConfigEntry
from .protocol import Configure

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([ProactiveSwitch(entry.runtime_data, Platform.SWITCH, "proactive")])


class ProactiveSwitch(TomteEntity, SwitchEntity):
    """The switch for proactive messages. Alarms go out either way."""

    _attr_entity_category = EntityCategory.CONFIG

    @property
    def is_on(self) -> bool:
        return self.hub.require_status().proactive

    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._async_set(proactive=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._async_set(proactive=False)

    async def _async_set(self, *, proactive: bool) -> None:
        await self.hub.link.async_request(Configure(user_id=self.user_id, proactive=proactive))
        self.hub.async_show(replace(self.hub.require_status(), proactive=proactive))
