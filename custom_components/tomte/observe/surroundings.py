"""While a window is open, tell the daemon whether the heating is on, and whether rain or frost is near."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from homeassistant.components.climate.const import ATTR_HVAC_ACTION, HVACAction
from homeassistant.components.weather.const import ATTR_WEATHER_TEMPERATURE, ATTR_WEATHER_TEMPERATURE_UNIT
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_ON, STATE_OPEN, STATE_UNAVAILABLE, Platform, UnitOfTemperature
from homeassistant.core import Context, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_time_interval

from ..assist.weather import async_read_forecast
from ..link import DaemonLink
from ..protocol import Conditions, Surroundings
from .changes import number
from .observer import Observer

CHECK_INTERVAL = timedelta(minutes=10)
RAIN_WITHIN, FROST_WITHIN = timedelta(hours=3), timedelta(hours=8)
LIKELY_PERCENT = 50
_WINDOW_CLASSES = ("window", "opening")
_WET = frozenset({"rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail"})


class SurroundingsWatch:
    """Reads thermostats and the weather, which are otherwise not observed. An excluded one is left out."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, link: DaemonLink, observer: Observer) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._observer = observer

    @callback
    def async_start(self) -> None:
        self._entry.async_on_unload(
            async_track_time_interval(self._hass, self._async_check, CHECK_INTERVAL, cancel_on_shutdown=True)
        )

    async def _async_check(self, now: datetime) -> None:
        if not (self._link.connected and self._is_a_window_open()):
            return
        rain_at, frost_at = await self._async_bad_weather(now)
        surroundings = Surroundings(heated=tuple(self._heated()), rain_at=rain_at, frost_at=frost_at)
        if surroundings != Surroundings():
            self._link.async_send(surroundings)

    def _is_a_window_open(self) -> bool:
        return any(
            (state := self._hass.states.get(info.entity_id)) and state.state in (STATE_ON, STATE_OPEN)
            for info in self._observer.entities.values()
            if info.device_class in _WINDOW_CLASSES or "tomte_window" in info.labels
        )

    def _allowed(self, domain: Platform) -> list[State]:
        states = self._hass.states.async_all(domain)
        return [s for s in states if s.state != STATE_UNAVAILABLE and not self._observer.forbids(s.entity_id)]

    def _heated(self) -> Iterator[str | None]:
        """A home's only thermostat serves all of it. One of several serves its area, if it has any."""
        is_central = self._hass.states.async_entity_ids_count(Platform.CLIMATE) == 1
        for state in self._allowed(Platform.CLIMATE):
            if state.attributes.get(ATTR_HVAC_ACTION) != HVACAction.HEATING:
                continue
            if is_central:
                yield None
            elif area := self._area_of(state.entity_id):
                yield area.name

    def _area_of(self, entity_id: str) -> ar.AreaEntry | None:
        entry = er.async_get(self._hass).async_get(entity_id)
        area_id = er.async_get_effective_area_id(self._hass, entry) if entry else None
        return ar.async_get(self._hass).async_get_area(area_id) if area_id else None

    async def _async_bad_weather(self, now: datetime) -> tuple[float | None, float | None]:
        """When rain and frost begin, by the first weather entity that has an hourly forecast."""
        for state in self._allowed(Platform.WEATHER):
            if not (hours := await async_read_forecast(self._hass, Context(), state, "hourly")):
                continue
            fahrenheit = state.attributes.get(ATTR_WEATHER_TEMPERATURE_UNIT) == UnitOfTemperature.FAHRENHEIT
            freezing, outside = (
                32 if fahrenheit else 0,
                number(str(state.attributes.get(ATTR_WEATHER_TEMPERATURE))),
            )
            wet = [hour for hour in hours if _is_wet(hour)]
            cold = [hour for hour in hours if hour.temperature is not None and hour.temperature < freezing]
            return (
                None if state.state in _WET else _first(wet, now, RAIN_WITHIN),
                None if outside is not None and outside < freezing else _first(cold, now, FROST_WITHIN),
            )
        return None, None


def _is_wet(hour: Conditions) -> bool:
    return hour.condition in _WET and (hour.rain_chance is None or hour.rain_chance >= LIKELY_PERCENT)


def _first(hours: list[Conditions], now: datetime, within: timedelta) -> float | None:
    starts = (max(hour.start, now.timestamp()) for hour in hours if hour.end > now.timestamp())
    return min((start for start in starts if start <= (now + within).timestamp()), default=None)
