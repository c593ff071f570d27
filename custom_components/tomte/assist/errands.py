"""The daemon's calls about calendars, lists and the weather."""

from typing import assert_never

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import HomeAssistant

from ..protocol import Called, ChangeList, CreateEvent, FindCalendars, ReadEvents, ReadLists, ReadWeather
from .calendars import async_create_event, async_find_calendars, async_read_events
from .lists import async_change_list, async_read_lists
from .weather import async_read_weather

Errand = ReadEvents | FindCalendars | CreateEvent | ReadLists | ChangeList | ReadWeather


async def async_run_errand(hass: HomeAssistant, said: ConversationInput, call: Errand) -> Called:
    match call:
        case ReadEvents():
            return await async_read_events(hass, said, call.start, call.end)
        case FindCalendars():
            return await async_find_calendars(hass, said)
        case CreateEvent():
            return await async_create_event(hass, said, call)
        case ReadLists():
            return await async_read_lists(hass, said, call.entity_ids)
        case ChangeList():
            return await async_change_list(hass, said, call)
        case ReadWeather():
            return await async_read_weather(hass, said, call.entity_id)
    assert_never(call)
