"""The notifications that were swiped away, which a revision would bring back. Only Android tells of them."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID
from homeassistant.core import Event, HomeAssistant, callback

from ..const import ATTR_TAG, EVENT_NOTIFICATION_CLEARED
from ..protocol import Clear, Deliver
from .push import short_tag

MAX_KNOWN = 1000  # the event also comes for every other integration's notifications

type Swipe = tuple[str | None, str, str]  # a user, their phone's device id, and a tag


class Swipes:
    """They are not stored, so after a restart one may come back, without sound."""

    def __init__(self) -> None:
        self._known: dict[Swipe, None] = {}  # oldest first

    @callback
    def async_start(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        entry.async_on_unload(hass.bus.async_listen(EVENT_NOTIFICATION_CLEARED, self._async_swiped))

    @callback
    def async_admit(self, phone: ConfigEntry, effect: Deliver | Clear) -> bool:
        """Whether the effect may go to this phone. Any but a revision makes its tag new there."""
        swipe = (phone.data["user_id"], phone.data[ATTR_DEVICE_ID], short_tag(effect.tag))
        if isinstance(effect, Deliver) and effect.revises:
            return swipe not in self._known
        self._known.pop(swipe, None)
        return True

    @callback
    def _async_swiped(self, event: Event[Any]) -> None:
        device_id, tag = event.data.get(ATTR_DEVICE_ID), event.data.get(ATTR_TAG)
        if isinstance(device_id, str) and isinstance(tag, str):
            self._known[event.context.user_id, device_id, tag] = None
            if len(self._known) > MAX_KNOWN:
                del self._known[next(iter(self._known))]
