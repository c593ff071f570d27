"""The calendars of the household's steady routines, and of its promises."""

import math
from collections.abc import Iterator
from datetime import datetime
from operator import attrgetter
from time import time

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import TomteEntity
from .hub import TomteConfigEntry
from .protocol import Agenda, Occurrence, ReadAgenda, RoutineEvent
from .protocol.codec import load

PARALLEL_UPDATES = 0
PROMISE_SECONDS = 60  # a promise is due at a moment, but an event needs a length


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    hub = entry.runtime_data
    async_add_entities(
        [
            RoutinesCalendar(hub, Platform.CALENDAR, "routines"),
            PromisesCalendar(hub, Platform.CALENDAR, "promises"),
        ]
    )


class RoutinesCalendar(TomteEntity, CalendarEntity):
    """The calendar of the coming days' routines. An event's length is the routine's spread."""

    _shown: tuple[bool, tuple[RoutineEvent, ...]] | None = None

    @property
    def event(self) -> CalendarEvent | None:
        return next(self._events(time(), math.inf), None)

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return list(self._events(start_date.timestamp(), end_date.timestamp()))

    @callback
    def _async_hub_updated(self) -> None:
        # A write makes every open calendar view fetch its events again.
        if (shown := (self.available, self.hub.routines)) != self._shown:
            self._shown = shown
            self.async_write_ha_state()

    def _events(self, start: float, end: float) -> Iterator[CalendarEvent]:
        zone = dt_util.get_default_time_zone()
        for routine in sorted(self.hub.routines, key=attrgetter("start")):
            if routine.start < end and routine.end > start:
                yield CalendarEvent(
                    start=datetime.fromtimestamp(routine.start, zone),
                    end=datetime.fromtimestamp(routine.end, zone),
                    summary=routine.summary,
                    description=routine.description,
                )


class PromisesCalendar(TomteEntity, CalendarEntity):
    """The household's reminders, wake-up alarms and timed commands. Nobody's private ones are here."""

    _agenda = Agenda()
    _was_available = False
    _due: Occurrence | None = None  # the daemon moves on from it at once, but its event is not yet over

    @property
    def event(self) -> CalendarEvent | None:
        shown = self._due if _is_under_way(self._due) else self.hub.agenda.next
        return _as_event(shown) if shown else None

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        start, end = start_date.timestamp() - PROMISE_SECONDS, end_date.timestamp()
        data = await self.hub.link.async_request(ReadAgenda(start=start, end=end))
        occurrences = (load(Occurrence, each) for each in data.get("occurrences", ()))
        return [_as_event(each) for each in occurrences if start < each.time < end]

    @callback
    def _async_hub_updated(self) -> None:
        # An agenda that equals the last one means that a later promise changed, so open views must fetch.
        if self.hub.agenda is self._agenda and self.available == self._was_available:
            return
        if _is_under_way(self._agenda.next):
            self._due = self._agenda.next
        self._agenda, self._was_available = self.hub.agenda, self.available
        self.async_write_ha_state()


def _is_under_way(occurrence: Occurrence | None) -> bool:
    return occurrence is not None and 0 <= dt_util.utcnow().timestamp() - occurrence.time < PROMISE_SECONDS


def _as_event(occurrence: Occurrence) -> CalendarEvent:
    # In local time, the end of an event might lie before its start as the clocks go back.
    return CalendarEvent(
        start=dt_util.utc_from_timestamp(occurrence.time),
        end=dt_util.utc_from_timestamp(occurrence.time + PROMISE_SECONDS),
        summary=occurrence.summary,
        uid=occurrence.promise_id,
    )
