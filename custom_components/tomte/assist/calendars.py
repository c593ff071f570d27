"""The events in the calendars that are exposed to Assist."""

import asyncio
from operator import attrgetter
from typing import Any, cast

from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.components.conversation import ConversationInput
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..protocol import MAX_ITEM_CHARS, CalendarEntry, Called, CreateEvent, LiveState
from ..wording import async_translate
from .exposure import async_is_exposed
from .rights import async_may_change

READ_SECONDS = 5.0  # someone is waiting for the answer
CREATE_SECONDS = 12.0
MAX_DAYS = 400
MAX_EVENTS = 500


async def async_read_events(hass: HomeAssistant, said: ConversationInput, start: float, end: float) -> Called:
    """The earliest events. The `text` names each calendar that could not be read."""
    if not 0 < end - start <= MAX_DAYS * 24 * 3600:
        text = await async_translate(hass, said.language, "calendar_span", days=str(MAX_DAYS))
        return Called(call=0, outcome="refused", text=text)
    calendars = [c for c in hass.states.async_all(Platform.CALENDAR) if async_is_exposed(hass, c.entity_id)]
    found = await asyncio.gather(
        *(_async_read(hass, said.context, c.entity_id, start, end) for c in calendars)
    )
    unread = [
        await async_translate(hass, said.language, "calendar_unread", name=str(calendar.name))
        for calendar, entries in zip(calendars, found, strict=True)
        if entries is None
    ]
    events = sorted((entry for entries in found for entry in entries or ()), key=attrgetter("start"))
    return Called(
        call=0,
        outcome="failed" if unread and len(unread) == len(calendars) else "answered",
        text=" ".join(unread),
        events=tuple(events[:MAX_EVENTS]),
    )


async def async_find_calendars(hass: HomeAssistant, said: ConversationInput) -> Called:
    states = [
        LiveState(calendar.entity_id, str(calendar.name), calendar.state)
        for calendar in hass.states.async_all(Platform.CALENDAR)
        if await _async_takes_events(hass, said.context, calendar)
    ]
    return Called(call=0, outcome="answered", states=tuple(states))


async def async_create_event(hass: HomeAssistant, said: ConversationInput, call: CreateEvent) -> Called:
    calendar = hass.states.get(call.entity_id)
    if calendar is None or not await _async_takes_events(hass, said.context, calendar):
        return Called(call=0, outcome="refused")
    start, end = (dt_util.as_local(dt_util.utc_from_timestamp(edge)) for edge in (call.start, call.end))
    fields: dict[str, Any] = {ATTR_ENTITY_ID: call.entity_id, "summary": call.summary[:MAX_ITEM_CHARS]}
    if call.all_day:
        fields |= {"start_date": start.date(), "end_date": end.date()}
    else:
        fields |= {"start_date_time": start, "end_date_time": end}
    try:
        async with asyncio.timeout(CREATE_SECONDS):
            await hass.services.async_call(
                Platform.CALENDAR, "create_event", fields, blocking=True, context=said.context
            )
    except Exception as error:  # a calendar is any integration's code
        LOGGER.warning("Could not add to %s (%s)", call.entity_id, type(error).__name__)
        return Called(call=0, outcome="failed")
    return Called(call=0, outcome="done")


async def _async_takes_events(hass: HomeAssistant, context: Context, calendar: State) -> bool:
    """An action passes over an unavailable entity without an error."""
    return (
        calendar.domain == Platform.CALENDAR
        and calendar.state != STATE_UNAVAILABLE
        and bool(calendar.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & CalendarEntityFeature.CREATE_EVENT)
        and await async_may_change(hass, context, calendar.entity_id)
    )


async def _async_read(
    hass: HomeAssistant, context: Context, calendar: str, start: float, end: float
) -> list[CalendarEntry] | None:
    fields = {
        ATTR_ENTITY_ID: calendar,
        "start_date_time": dt_util.utc_from_timestamp(start),
        "end_date_time": dt_util.utc_from_timestamp(end),
    }
    try:
        async with asyncio.timeout(READ_SECONDS):
            response = await hass.services.async_call(
                Platform.CALENDAR, "get_events", fields, blocking=True, context=context, return_response=True
            )
        return [_entry(calendar, event) for event in cast(dict[str, Any], response)[calendar]["events"]]
    except Exception as error:  # a calendar is any integration's code
        LOGGER.warning("Could not read %s (%s)", calendar, type(error).__name__)
        return None


def _entry(calendar: str, event: dict[str, str]) -> CalendarEntry:
    """An all-day event has dates, which stand for local midnights."""
    start, end = (
        dt_util.as_local(dt_util.parse_datetime(event[edge], raise_on_error=True)).timestamp()
        for edge in ("start", "end")
    )
    summary, location, description = (
        event.get(part, "")[:MAX_ITEM_CHARS] for part in ("summary", "location", "description")
    )
    return CalendarEntry(calendar, summary, start, end, "T" not in event["start"], location, description)
