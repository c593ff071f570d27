"""The binary sensor for the household's quiet hours."""

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import TomteEntity
from .hub import TomteConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([QuietHoursSensor(entry.runtime_data, Platform.BINARY_SENSOR, "quiet_hours")])


class QuietHoursSensor(TomteEntity, BinarySensorEntity):
    """The binary sensor that is on while Tomte holds back what can wait."""

    @property
    def is_on(self) -> bool:
        return self.hub.require_status().quiet

    @property
    def extra_state_attributes(self) -> dict[str, str]:
        return {"source": self.hub.require_status().quiet_source}
