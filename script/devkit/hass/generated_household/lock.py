"""The front door's lock."""

from typing import Any

from homeassistant.components.lock import LockEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType

from .entity import TwoStateEntity


async def async_setup_platform(
    hass: HomeAssistant, config: ConfigType, add: AddEntitiesCallback, discovery: DiscoveryInfoType | None
) -> None:
    add([GeneratedLock("lock", "Front door", "Hall")])


class GeneratedLock(TwoStateEntity, LockEntity):
    """A lock that starts locked."""

    resting_state, active_state = "locked", "unlocked"

    @property
    def is_locked(self) -> bool:
        return not self.active

    async def async_lock(self, **kwargs: Any) -> None:
        self.set_active(False)

    async def async_unlock(self, **kwargs: Any) -> None:
        self.set_active(True)
