"""The event entities for Tomte's messages and wakes."""

from typing import get_args

from homeassistant.components.event import EventEntity
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import SIGNAL_EVENT
from .entity import TomteEntity
from .hub import Hub, TomteConfigEntry
from .protocol import Pressure, Spoke, Urgency, Wake

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    hub = entry.runtime_data
    async_add_entities(
        [
            TomteEvent(hub, "message", Spoke, [*get_args(Urgency)]),
            TomteEvent(hub, "wake", Wake, [*get_args(Pressure), "person", "spike", "silence"]),
        ]
    )


class TomteEvent(TomteEntity, EventEntity):
    """An event entity. A message's event type is its urgency, and a wake's is its reason."""

    _unrecorded_attributes = frozenset({"text"})

    def __init__(self, hub: Hub, key: str, shows: type[Spoke | Wake], event_types: list[str]) -> None:
        super().__init__(hub, Platform.EVENT, key)
        self._shows = shows
        self._attr_event_types = event_types

    @property
    def available(self) -> bool:
        return self.hub.link.connected

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_EVENT, self._async_show))

    @callback
    def _async_show(self, message: Spoke | Wake) -> None:
        if not isinstance(message, self._shows):
            return
        if isinstance(message, Wake):
            level = None if message.level is None else round(message.level * 100)
            self._trigger_event(
                message.reason,
                {"level": level, "desire_id": message.desire_id, "desire_kind": message.desire_kind},
            )
        else:
            people = self.hub.people
            self._trigger_event(
                message.urgency,
                {
                    "source": message.source,
                    "silent": message.silent,
                    "people": [people[person].entity_id for person in message.people if person in people],
                    "text": message.text,
                    "subject": message.subject,
                    "entity_ids": list(message.entity_ids),
                },
            )
        self.async_write_ha_state()
