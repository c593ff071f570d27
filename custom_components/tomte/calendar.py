"""The calendar of the household's steady routines."""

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
from .protocol import RoutineEvent

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([RoutinesCalendar(entry.runtime_data, Platform.CALENDAR, "routines")])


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
