"""The household's steady routines."""

from datetime import datetime
from operator import attrgetter

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util

from .entity import TomteEntity
from .hub import TomteConfigEntry

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([RoutinesCalendar(entry.runtime_data, Platform.CALENDAR, "routines")])


class RoutinesCalendar(TomteEntity, CalendarEntity):
    """What Tomte expects in the coming days. An event's length is the routine's spread."""

    @property
    def event(self) -> CalendarEvent | None:
        now = dt_util.now()
        return next((event for event in self._events() if event.end_datetime_local > now), None)

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return [
            event
            for event in self._events()
            if event.start_datetime_local < end_date and event.end_datetime_local > start_date
        ]

    def _events(self) -> list[CalendarEvent]:
        zone = dt_util.get_default_time_zone()
        return [
            CalendarEvent(
                start=datetime.fromtimestamp(routine.start, zone),
                end=datetime.fromtimestamp(routine.end, zone),
                summary=routine.summary,
                description=routine.description,
            )
            for routine in sorted(self.hub.routines, key=attrgetter("start"))
        ]
