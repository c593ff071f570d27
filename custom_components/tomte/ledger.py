"""What the integration must still know after a restart. It holds no message's text."""

from dataclasses import asdict, dataclass, field
from time import time
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store

from .const import DOMAIN
from .sure_time import SureTime

STORAGE_VERSION = 1
SAVE_DELAY_SECONDS = 0.1


@dataclass(slots=True)
class Records:
    """The stored form."""

    finished: dict[str, float] = field(default_factory=dict)  # an effect on a channel -> kept until
    alarms: dict[str, float] = field(default_factory=dict)  # an alarm that is not yet off -> its onset
    lost: dict[str, float] = field(default_factory=dict)  # such an alarm, while unavailable -> since
    watched: dict[str, float] = field(default_factory=dict)  # an entity that a message waits on -> until
    rings: dict[str, float] = field(default_factory=dict)  # a camera -> the ring that the daemon has missed
    preview_offered: bool = False
    pruned_at: float = 0.0


class Ledger:
    """The records of one config entry, and their file."""

    def __init__(self, hass: HomeAssistant, entry_id: str) -> None:
        self._store = Store[dict[str, Any]](hass, STORAGE_VERSION, f"{DOMAIN}.{entry_id}", atomic_writes=True)
        self.records = Records()
        self._sure_time = SureTime(time())

    async def async_load(self) -> None:
        stored = await self._store.async_load() or {}
        self.records = Records(**{key: stored[key] for key in asdict(Records()) if key in stored})
        self._sure_time = SureTime(self.records.pruned_at or time())

    @callback
    def async_save_soon(self) -> None:
        self._store.async_delay_save(self._prune_and_dump, SAVE_DELAY_SECONDS)

    async def async_save(self) -> None:
        await self._store.async_save(self._prune_and_dump())

    async def async_remove(self) -> None:
        await self._store.async_remove()

    def _prune_and_dump(self) -> dict[str, Any]:
        now = self.records.pruned_at = self._sure_time()
        for expiries in (self.records.finished, self.records.watched):
            for key in [key for key, until in expiries.items() if until <= now]:
                del expiries[key]
        return asdict(self.records)
