"""Lights."""

from typing import Any

from homeassistant.components.light import LightEntity
from homeassistant.components.light.const import ATTR_BRIGHTNESS, ColorMode
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType

from .entity import TwoStateEntity


async def async_setup_platform(
    hass: HomeAssistant, config: ConfigType, add: AddEntitiesCallback, discovery: DiscoveryInfoType | None
) -> None:
    add(GeneratedLight("light", room, room) for room in ("Kitchen", "Living room", "Bedroom"))


class GeneratedLight(TwoStateEntity, LightEntity):
    """A dimmable light that starts off."""

    _attr_brightness = 255
    _attr_color_mode = ColorMode.BRIGHTNESS

    @property
    def supported_color_modes(self) -> set[ColorMode]:
        return {ColorMode.BRIGHTNESS}

    @property
    def is_on(self) -> bool:
        return self.active

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_brightness = kwargs.get(ATTR_BRIGHTNESS, self._attr_brightness)
        self.set_active(True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.set_active(False)
