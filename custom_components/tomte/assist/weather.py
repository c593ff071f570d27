"""The state and the forecasts of a weather entity that is exposed to Assist."""

import asyncio
import math
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import zip_longest
from typing import Any, cast

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_SUPPORTED_FEATURES,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    SUN_EVENT_SUNRISE,
    SUN_EVENT_SUNSET,
    Platform,
)
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..protocol import Called, Conditions, Outlook
from .exposure import async_is_exposed

READ_SECONDS = 5.0  # someone is waiting for the answer
MAX_PERIODS = 240
SUN_DAYS = 8
LAST_STEP, LONGEST_STEP = timedelta(hours=1), timedelta(hours=6)  # an "hourly" forecast may thin out
DAYBREAK, NIGHTFALL = time(6), time(18)

_FORECASTS = {
    "hourly": WeatherEntityFeature.FORECAST_HOURLY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
    "daily": WeatherEntityFeature.FORECAST_DAILY,
}


async def async_read_weather(hass: HomeAssistant, said: ConversationInput, entity_id: str) -> Called:
    """A forecast that cannot be read is left out, and hides nothing else."""
    state = hass.states.get(entity_id)
    if state is None or state.domain != Platform.WEATHER or not async_is_exposed(hass, entity_id):
        return Called(call=0, outcome="refused")
    if state.state == STATE_UNAVAILABLE:
        return Called(call=0, outcome="failed")
    hourly, twice_daily, daily = await asyncio.gather(
        *(async_read_forecast(hass, said.context, state, kind) for kind in _FORECASTS)
    )
    now, condition = dt_util.now(), None if state.state == STATE_UNKNOWN else state.state
    outlook = Outlook(
        now=replace(_conditions(state.attributes, now, now), condition=condition),
        temperature_unit=str(state.attributes.get("temperature_unit") or ""),
        wind_unit=str(state.attributes.get("wind_speed_unit") or ""),
        hourly=hourly,
        twice_daily=twice_daily,
        daily=daily,
        sunrises=_sun_times(hass, SUN_EVENT_SUNRISE),
        sunsets=_sun_times(hass, SUN_EVENT_SUNSET),
    )
    return Called(call=0, outcome="answered", outlook=outlook)


async def async_read_forecast(
    hass: HomeAssistant, context: Context, state: State, kind: str
) -> tuple[Conditions, ...]:
    if not state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & _FORECASTS[kind]:
        return ()
    fields = {ATTR_ENTITY_ID: state.entity_id, "type": kind}
    try:
        async with asyncio.timeout(READ_SECONDS):
            response = await hass.services.async_call(
                Platform.WEATHER,
                "get_forecasts",
                fields,
                blocking=True,
                context=context,
                return_response=True,
            )
        rows = cast(dict[str, Any], response)[state.entity_id]["forecast"][:MAX_PERIODS]
        times = [_local(row["datetime"]) for row in rows]
        return tuple(
            _conditions(row, *_period(kind, row, at, following))
            for row, at, following in zip_longest(rows, times, times[1:])
        )
    except Exception as error:  # a forecast is any integration's code
        LOGGER.warning("Could not read the forecast of %s (%s)", state.entity_id, type(error).__name__)
        return ()


def _local(moment: object) -> datetime:
    return dt_util.as_local(dt_util.parse_datetime(str(moment), raise_on_error=True))


def _period(
    kind: str, row: Mapping[str, Any], at: datetime, following: datetime | None
) -> tuple[datetime, datetime]:
    """Providers stamp a day or a night with any of its hours."""
    day = timedelta(days=1)
    if kind == "hourly":
        start = dt_util.as_utc(at)
        return start, min(following, start + LONGEST_STEP) if following else start + LAST_STEP
    if kind == "daily":
        return dt_util.start_of_local_day(at), dt_util.start_of_local_day(at + day)
    daybreak, nightfall = (datetime.combine(at, edge, at.tzinfo) for edge in (DAYBREAK, NIGHTFALL))
    if row.get("is_daytime"):
        return daybreak, nightfall
    return (nightfall - day, daybreak) if at.hour < 12 else (nightfall, daybreak + day)


def _conditions(values: Mapping[str, Any], start: datetime, end: datetime) -> Conditions:
    def number(name: str) -> float | None:
        value = values.get(name)
        return float(value) if isinstance(value, int | float) and math.isfinite(value) else None

    return Conditions(
        start.timestamp(),
        end.timestamp(),
        condition=str(values.get("condition") or "") or None,
        temperature=number("temperature"),
        low=number("templow"),
        rain_chance=number("precipitation_probability"),
        humidity=number("humidity"),
        wind_speed=number("wind_speed"),
    )


def _sun_times(hass: HomeAssistant, event: str) -> tuple[float, ...]:
    """A polar day or night has none."""
    days = (dt_util.now().date() + timedelta(days=ahead) for ahead in range(SUN_DAYS))
    return tuple(at.timestamp() for day in days if (at := get_astral_event_date(hass, event, day)))
