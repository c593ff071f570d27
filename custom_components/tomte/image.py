"""The image entity for Tomte's latest dream."""

from datetime import datetime
from typing import Any

from homeassistant.components.image import ImageEntity
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .const import SIGNAL_MESSAGE
from .dreams import async_dream_picture, async_follow_dreams
from .entity import TomteEntity
from .hub import Hub, TomteConfigEntry
from .protocol import LatestPicture, Message

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_follow_dreams(entry.runtime_data)
    async_add_entities([DreamImage(entry.runtime_data)])


class DreamImage(TomteEntity, ImageEntity):
    """The latest dream's picture.

    It keeps no copy, and the recorder no title, since a picture goes when its source is forgotten.
    """

    _unrecorded_attributes = frozenset({"title"})

    def __init__(self, hub: Hub) -> None:
        TomteEntity.__init__(self, hub, Platform.IMAGE, "dream")
        ImageEntity.__init__(self, hub.hass)
        self._latest = LatestPicture()

    @property
    def image_last_updated(self) -> datetime | None:
        return dt_util.utc_from_timestamp(self._latest.time) if self._latest.picture_id else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        return {"title": self._latest.title or None}

    async def async_image(self) -> bytes | None:
        picture_id = self._latest.picture_id
        return await async_dream_picture(self.hub, picture_id, "picture") if picture_id else None

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_MESSAGE, self._async_receive))

    @callback
    def _async_receive(self, message: Message) -> None:
        if isinstance(message, LatestPicture):
            self._latest = message
            self.async_write_ha_state()
