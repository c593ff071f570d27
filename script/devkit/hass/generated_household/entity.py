"""What the generated devices share."""

from homeassistant.core import Event, EventStateChangedData, callback
from homeassistant.helpers import area_registry, entity_registry
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.restore_state import RestoreEntity
from homeassistant.util import slugify

RUSSIAN_AREAS = {"Bedroom": "Спальня", "Hall": "Прихожая", "Kitchen": "Кухня", "Living room": "Гостиная"}


class GeneratedEntity(Entity):
    """An entity with a fixed id, in an area."""

    _attr_should_poll = False
    _attr_attribution = "Generated for the demo"

    def __init__(self, domain: str, name: str, area: str) -> None:
        super().__init__()
        self.entity_id = self._attr_unique_id = f"{domain}.{slugify(name)}"
        self._attr_name = name
        self._area = area

    async def async_added_to_hass(self) -> None:
        if self.registry_entry and not self.registry_entry.area_id:
            areas = area_registry.async_get(self.hass)
            area = areas.async_get_or_create(self._area)
            if self._area in RUSSIAN_AREAS:
                areas.async_update(area.id, aliases=area.aliases | {RUSSIAN_AREAS[self._area]})
            entity_registry.async_get(self.hass).async_update_entity(self.entity_id, area_id=area.id)


class TwoStateEntity(GeneratedEntity, RestoreEntity):
    """It survives a restart, and takes over a state that was set through the REST API."""

    resting_state, active_state = "off", "on"
    active = False

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        if last := await self.async_get_last_state():
            self.active = last.state == self.active_state
        self.async_on_remove(async_track_state_change_event(self.hass, self.entity_id, self._take_over))

    @callback
    def set_active(self, active: bool) -> None:
        self.active = active
        self.async_write_ha_state()

    @callback
    def _take_over(self, event: Event[EventStateChangedData]) -> None:
        """Writing the state again brings back the name and device class, which that API drops."""
        state = self.hass.states.get(self.entity_id)
        if state and state.state in (self.resting_state, self.active_state):
            self.set_active(state.state == self.active_state)
