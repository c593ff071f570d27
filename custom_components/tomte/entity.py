"""The base class and helpers of Tomte's entities."""

from collections.abc import Callable

from homeassistant.const import Platform
from homeassistant.core import CoreState, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN, SIGNAL_PEOPLE, SIGNAL_UPDATE
from .household import Resident
from .hub import Hub


class TomteEntity(Entity):
    """An entity of the Tomte device. Its id is set here, so that it is the same in every language."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, hub: Hub, platform: Platform, key: str, person: Resident | None = None) -> None:
        self.hub = hub
        self._attr_translation_key = key
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, hub.entry.entry_id)})
        self._attr_unique_id = (
            f"{_person_prefix(hub)}{person.info.id}" if person else f"{hub.entry.entry_id}_{key}"
        )
        words = [DOMAIN]
        if person:
            self._attr_translation_placeholders = {"name": person.info.name}
            words.append(split_entity_id(person.entity_id)[1])
        if platform is not Platform.NOTIFY:
            words.append(key)
        self.entity_id = f"{platform}.{'_'.join(words)}"

    @property
    def available(self) -> bool:
        return self.hub.status is not None

    @property
    def user_id(self) -> str | None:
        """The user behind the action that is being handled."""
        return self._context.user_id if self._context else None

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_UPDATE, self._async_hub_updated))

    @callback
    def _async_hub_updated(self) -> None:
        self.async_write_ha_state()


@callback
def async_add_for_each_person(
    hub: Hub,
    platform: Platform,
    make: Callable[[Resident], Entity],
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Keep one entity for each person, as people come and go."""
    added: set[str] = set()
    registry = er.async_get(hub.hass)
    prefix = _person_prefix(hub)

    @callback
    def async_follow_people() -> None:
        if new := [person for person_id, person in hub.people.items() if person_id not in added]:
            added.update(person.info.id for person in new)
            async_add_entities([make(person) for person in new])
        if hub.hass.state is not CoreState.running:
            return
        for entry in er.async_entries_for_config_entry(registry, hub.entry.entry_id):
            person_id = entry.unique_id.removeprefix(prefix)
            if (
                entry.domain == platform
                and entry.unique_id.startswith(prefix)
                and person_id not in hub.people
            ):
                added.discard(person_id)
                registry.async_remove(entry.entity_id)

    async_follow_people()
    hub.entry.async_on_unload(async_dispatcher_connect(hub.hass, SIGNAL_PEOPLE, async_follow_people))


def _person_prefix(hub: Hub) -> str:
    return f"{hub.entry.entry_id}_person_"
