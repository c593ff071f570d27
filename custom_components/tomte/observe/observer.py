"""Send the daemon snapshots of the home, and its changes as they happen."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from time import time
from typing import Any

from homeassistant import const as ha
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry, ConfigEntryChange
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.area_registry import EVENT_AREA_REGISTRY_UPDATED
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.device_registry import EVENT_DEVICE_REGISTRY_UPDATED
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_call_later, async_track_time_interval
from homeassistant.helpers.label_registry import EVENT_LABEL_REGISTRY_UPDATED
from homeassistant.util.event_type import EventType

from ..const import LOGGER
from ..delivery.channels import MOBILE_APP
from ..delivery.urgent import Urgent
from ..errors import refusal
from ..flows.cameras import SUBENTRY_CAMERA
from ..household import Resident, async_get_household, async_get_people
from ..ledger import Ledger
from ..link import DaemonLink
from ..protocol import (
    ALARM_CLASSES,
    Cause,
    Change,
    Changes,
    EntityInfo,
    Household,
    Snapshot,
    alarm_name,
    is_alarm,
)
from .changes import ChangeQueue, wire_state
from .scope import MOISTURE_WORDS, Scope

FLUSH_SECONDS = 0.5
REFRESH_SECONDS = 1.0
WATCH_CHECK_INTERVAL = timedelta(minutes=10)
OBSERVED_AHEAD_SECONDS = 600
MAX_AUTOMATION_RUNS = 2000

_REFRESH_EVENTS: tuple[EventType[Any] | str, ...] = (
    EVENT_AREA_REGISTRY_UPDATED,
    EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    EVENT_LABEL_REGISTRY_UPDATED,
    ha.EVENT_CORE_CONFIG_UPDATE,
)
_ACTION_EVENTS = (ha.EVENT_SERVICE_REGISTERED, ha.EVENT_SERVICE_REMOVED)
_RUN_EVENTS = ("automation_triggered", "script_started")
_DESCRIBING_ATTRIBUTES = (ha.ATTR_DEVICE_CLASS, ha.ATTR_FRIENDLY_NAME, ha.ATTR_UNIT_OF_MEASUREMENT, "user_id")


class Observer:
    """Tells the daemon what it may know. Changes are not kept while it is away: it asks for the history."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        link: DaemonLink,
        ledger: Ledger,
        urgent: Urgent,
        *,
        on_people: Callable[[dict[str, Resident]], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._ledger = ledger
        self._urgent = urgent
        self._on_people = on_people
        self.household = Household()
        self.entities: dict[str, EntityInfo] = {}
        self._alarms: dict[str, EntityInfo] = {}  # each under the name that its alarm's text uses
        self._registry_ids: dict[str, str] = {}
        self._scope = Scope(hass, entry.options)
        self._watched: set[str] = set()
        self._queue = ChangeQueue()
        self._runs: dict[str, None] = {}
        self._cancel_flush: CALLBACK_TYPE | None = None
        self._debouncer = Debouncer(
            hass, LOGGER, cooldown=REFRESH_SECONDS, immediate=False, function=self.async_refresh
        )

    @callback
    def async_start(self) -> None:
        listen = self._hass.bus.async_listen
        for stop in (
            listen(ha.EVENT_STATE_CHANGED, self._async_state_changed),
            *(listen(event, self._async_note_run) for event in _RUN_EVENTS),
            *(listen(event, self._async_refresh_soon) for event in _REFRESH_EVENTS),
            *(listen(event, self._async_refresh_soon, _is_about_a_channel) for event in _ACTION_EVENTS),
            async_dispatcher_connect(self._hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._async_entry_changed),
            async_track_time_interval(
                self._hass, self._async_end_watches, WATCH_CHECK_INTERVAL, cancel_on_shutdown=True
            ),
            self._debouncer.async_shutdown,
            self.async_flush,
        ):
            self._entry.async_on_unload(stop)
        self.async_refresh()

    @callback
    def async_connected(self) -> None:
        self._queue.take()
        self.async_refresh(force=True)

    @callback
    def async_refresh(self, *, force: bool = False) -> None:
        """Work out what is observed, and send a snapshot if that or the household has changed."""
        people = async_get_people(self._hass, self._entry)
        household = async_get_household(self._hass, self._entry, people)
        needed = [neuron.entity_id for neuron in household.neurons]
        needed += self._promised()
        self._watched = self._live_watches()
        self._scope = Scope(self._hass, self._entry.options, people.values(), [*needed, *self._watched])
        observed = [(s, info) for s in self._hass.states.async_all() if (info := self._scope.describe(s))]
        entities = {info.entity_id: info for _, info in observed}
        registered = self._registered(entities)
        if force or (household, entities, registered) != (self.household, self.entities, self._registry_ids):
            self.household, self.entities, self._registry_ids = household, entities, registered
            self._alarms = {
                entity_id: replace(info, name=alarm_name(info.name, info.area))
                for entity_id, info in entities.items()
                if is_alarm(info, MOISTURE_WORDS)
            }
            states = tuple(self._change(state) for state, _ in observed)
            self.async_flush()
            self._link.async_send(
                Snapshot(
                    household=household, entities=(*entities.values(),), states=states, registered=registered
                )
            )
            self._urgent.async_keep_only(self._alarms)
            for change in states:
                if change.entity_id in self._alarms:
                    self._urgent.async_alarm_changed(self._alarms[change.entity_id], change)
        self._on_people(people)

    def forbids(self, entity_id: str) -> bool:
        return self._scope.forbids(entity_id)

    @callback
    def async_watch(self, entity_id: str, until: float) -> None:
        """Observe an entity that a message waits on, and bring the daemon up to date about it first."""
        if self._hass.states.get(entity_id) is None:
            raise refusal("unknown_entity", entity_id=entity_id)
        if self._scope.forbids(entity_id):
            raise refusal("not_observable", entity_id=entity_id)
        watched = self._ledger.records.watched
        watched[entity_id] = max(until, watched.get(entity_id, 0))
        self._ledger.async_save_soon()
        self.async_flush()
        if entity_id not in self.entities:
            self.async_refresh()

    @callback
    def async_observable(self, entity_ids: Iterable[str]) -> list[str]:
        return [entity_id for entity_id in entity_ids if not self._scope.forbids(entity_id)]

    @callback
    def async_observe(self, entity_ids: Iterable[str]) -> list[str]:
        """Observe those that may be, until the daemon has made its promise. Returns them."""
        allowed = self.async_observable(entity_ids)
        watched = self._ledger.records.watched
        for entity_id in allowed:
            watched[entity_id] = max(time() + OBSERVED_AHEAD_SECONDS, watched.get(entity_id, 0))
        self.async_flush()
        if not self.entities.keys() >= set(allowed):
            self.async_refresh()
        return allowed

    @callback
    def async_promised(self, entities: Iterable[str]) -> None:
        """They are stored, so that the first snapshot after a restart has them."""
        if (promised := list(entities)) != self._ledger.records.promised:
            self._ledger.records.promised = promised
            self._ledger.async_save_soon()
            self._async_refresh_soon()

    @callback
    def async_flush(self) -> None:
        if self._cancel_flush:
            self._cancel_flush()
            self._cancel_flush = None
        overflowed = self._queue.full
        if changes := self._queue.take():
            self._link.async_send(Changes(changes=changes))
        if overflowed:
            self.async_refresh(force=True)

    @callback
    def _async_flush_when_clear(self, _now: datetime) -> None:
        # Changes wait here, where they coalesce, so that a request is never behind more than one batch.
        if self._link.congested:
            self._cancel_flush = async_call_later(self._hass, FLUSH_SECONDS, self._async_flush_when_clear)
        else:
            self.async_flush()

    def _registered(self, observed: Iterable[str]) -> dict[str, str]:
        cameras = (each for each in self._entry.subentries.values() if each.subentry_type == SUBENTRY_CAMERA)
        entity_ids = (*observed, *(camera.data[ha.ATTR_ENTITY_ID] for camera in cameras))
        entries = map(er.async_get(self._hass).async_get, entity_ids)
        return {entry.id: entry.entity_id for entry in entries if entry}

    def _promised(self) -> list[str]:
        registry = er.async_get(self._hass)
        found = (er.async_resolve_entity_id(registry, each) for each in self._ledger.records.promised)
        return [entity_id for entity_id in found if entity_id]

    def _live_watches(self) -> set[str]:
        return {entity_id for entity_id, until in self._ledger.records.watched.items() if until > time()}

    @callback
    def _async_end_watches(self, _now: datetime) -> None:
        if self._watched - self._live_watches():
            self.async_refresh()

    @callback
    def _async_refresh_soon(self, *_: Any) -> None:
        self._debouncer.async_schedule_call()

    @callback
    def _async_entry_changed(self, _change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == MOBILE_APP:
            self._async_refresh_soon()

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        """Runs for every change in the home, so the usual ways through it are short."""
        entity_id, old, new = event.data["entity_id"], event.data["old_state"], event.data["new_state"]
        if new is None:
            if entity_id in self.entities:
                self._async_refresh_soon()
            return
        if (old is None or _redescribed(old, new)) and (
            entity_id in self.entities or self._scope.describe(new)
        ):
            self._async_refresh_soon()
        if entity_id not in self._alarms and new.state == ha.STATE_ON and self._is_alarm(new):
            self.async_refresh()  # an alarm that is new to the home cannot wait
        elif entity_id in self.entities and (
            old is None or wire_state(entity_id, old.state) != wire_state(entity_id, new.state)
        ):
            self._async_report(self._change(new))

    @callback
    def _async_report(self, change: Change) -> None:
        if self._link.connected:
            self._queue.add(change)
            if self._cancel_flush is None:
                self._cancel_flush = async_call_later(self._hass, FLUSH_SECONDS, self._async_flush_when_clear)
        if alarm := self._alarms.get(change.entity_id):
            self.async_flush()
            self._urgent.async_alarm_changed(alarm, change)

    def _is_alarm(self, state: State) -> bool:
        if str(state.attributes.get(ha.ATTR_DEVICE_CLASS)) not in ALARM_CLASSES:
            return False
        info = self._scope.describe(state)
        return info is not None and is_alarm(info, MOISTURE_WORDS)

    def _change(self, state: State) -> Change:
        entity_id = state.entity_id
        return Change(
            entity_id,
            wire_state(entity_id, state.state),
            state.last_changed_timestamp,
            self._cause(state.context),
        )

    def _cause(self, context: Context) -> Cause:
        if context.user_id:
            return "person"
        return "automation" if context.parent_id or context.id in self._runs else "device"

    @callback
    def _async_note_run(self, event: Event[Any]) -> None:
        """A run that the clock started has no parent, so only its context's id gives it away."""
        self._runs[event.context.id] = None
        if len(self._runs) > MAX_AUTOMATION_RUNS:
            del self._runs[next(iter(self._runs))]


@callback
def _is_about_a_channel(event_data: Mapping[str, Any]) -> bool:
    return bool(event_data[ha.ATTR_DOMAIN] == ha.Platform.NOTIFY)


def _redescribed(old: State, new: State) -> bool:
    before, after = old.attributes, new.attributes
    return before is not after and any(before.get(name) != after.get(name) for name in _DESCRIBING_ATTRIBUTES)
