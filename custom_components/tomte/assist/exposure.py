"""What Assist may use, which is all that Tomte may read or control in a conversation."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.debounce import Debouncer

from ..const import DOMAIN, LOGGER
from ..link import DaemonLink
from ..protocol import Exposed, Exposure
from .abilities import ABILITY_ATTRIBUTES, lacks
from .guard import Guard

REFRESH_SECONDS = 1.0


class _Place(NamedTuple):
    names: tuple[str, ...] = ()
    level: int | None = None


@callback
def async_is_exposed(hass: HomeAssistant, entity_id: str) -> bool:
    # Asking about an entity that does not exist would make Home Assistant store a setting for it.
    try:
        if hass.states.get(entity_id) is None or not async_should_expose(hass, ASSISTANT, entity_id):
            return False
    except TypeError:  # it trips over a device class that is not text
        return False
    entry = er.async_get(hass).async_get(entity_id)
    return entry is None or entry.platform != DOMAIN


class ExposureWatch:
    """Keeps the daemon's list of exposed entities up to date."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, link: DaemonLink, *, on_refresh: Callable[[], None]
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._on_refresh = on_refresh
        self.entities: dict[str, Exposed] = {}
        self._called: dict[str, set[str]] | None = None  # None while a refresh is awaited
        self._debouncer = Debouncer(
            hass, LOGGER, cooldown=REFRESH_SECONDS, immediate=False, function=self.async_refresh
        )

    @callback
    def async_start(self) -> None:
        listen, soon = self._hass.bus.async_listen, self._async_refresh_soon
        for stop in (
            listen(EVENT_STATE_CHANGED, soon, self._async_matters),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, soon),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, soon),
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, soon),
            listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, soon),
            async_listen_entity_updates(self._hass, ASSISTANT, soon),
            self._debouncer.async_shutdown,
        ):
            self._entry.async_on_unload(stop)
        self.async_refresh()

    @callback
    def async_refresh(self, *, force: bool = False) -> None:
        places, guard = self._async_places(), Guard(self._hass, self._entry)
        entities = {
            state.entity_id: self._async_describe(state, places, guard)
            for state in self._hass.states.async_all()
            if async_is_exposed(self._hass, state.entity_id)
        }
        self._called = defaultdict(set)
        for entity in entities.values():
            for name in (entity.name, *entity.aliases, *entity.places):
                self._called[_folded(name)].add(entity.entity_id)
        if force or entities != self.entities:
            self.entities = entities
            self._link.async_send(Exposure(entities=tuple(entities.values())))
        self._on_refresh()

    @callback
    def async_called(self, name: str) -> list[State]:
        """At least all that is exposed with that name or in that place, or nothing if that is not sure."""
        if not (ids := (self._called or {}).get(_folded(name))) or ar.async_get(self._hass).async_get_area(
            name
        ):
            return []
        own = er.async_entries_for_config_entry(er.async_get(self._hass), self._entry.entry_id)
        return list(filter(None, map(self._hass.states.get, [*sorted(ids), *(e.entity_id for e in own)])))

    @callback
    def _async_refresh_soon(self, *_: Any) -> None:
        self._called = None
        self._debouncer.async_schedule_call()

    @callback
    def _async_matters(self, change: EventStateChangedData) -> bool:
        """Runs for every change in the home."""
        known, new = self.entities.get(change["entity_id"]), change["new_state"]
        if known is None:
            return change["old_state"] is None
        if new is None or (known.name, known.device_class) != (str(new.name), _device_class(new)):
            return True
        old = change["old_state"]
        return old is None or any(old.attributes.get(a) != new.attributes.get(a) for a in ABILITY_ATTRIBUTES)

    @callback
    def _async_places(self) -> dict[str | None, _Place]:
        places: dict[str | None, _Place] = {}
        for area in ar.async_get(self._hass).async_list_areas():
            floor = fr.async_get(self._hass).async_get_floor(area.floor_id) if area.floor_id else None
            above = (floor.name, *sorted(floor.aliases)) if floor else ()
            places[area.id] = _Place(
                (area.name, *sorted(area.aliases), *above), floor.level if floor else None
            )
        return places

    @callback
    def _async_describe(self, state: State, places: dict[str | None, _Place], guard: Guard) -> Exposed:
        name, entry = str(state.name), er.async_get(self._hass).async_get(state.entity_id)
        aliases = er.async_get_entity_aliases(self._hass, entry) if entry else ()
        place = places.get(er.async_get_effective_area_id(self._hass, entry) if entry else None, _Place())
        return Exposed(
            state.entity_id,
            name,
            aliases=tuple(alias for alias in aliases if alias and alias != name),
            places=place.names,
            device_class=_device_class(state),
            floor_level=place.level,
            lacks=lacks(state),
            rooms=tuple(each.names[0] for each in places.values()) if state.domain == "vacuum" else (),
            guarded=guard.watches([state.entity_id]),
        )


def _folded(name: str) -> str:
    return name.strip().casefold()


def _device_class(state: State) -> str | None:
    return str(state.attributes.get(ATTR_DEVICE_CLASS) or "") or None
