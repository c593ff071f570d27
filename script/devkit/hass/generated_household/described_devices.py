"""Devices made from a description. Each can do what it has values for, and commands change those."""

from copy import deepcopy
from datetime import datetime, time, timedelta
from typing import Any, ClassVar

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.calendar.const import CalendarEntityFeature
from homeassistant.components.climate import ClimateEntity
from homeassistant.components.climate.const import ClimateEntityFeature, HVACMode
from homeassistant.components.cover import CoverEntity
from homeassistant.components.cover.const import CoverEntityFeature
from homeassistant.components.fan import FanEntity
from homeassistant.components.fan.const import FanEntityFeature
from homeassistant.components.light import LightEntity
from homeassistant.components.light.const import ColorMode
from homeassistant.components.lock import LockEntity
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.components.media_player.const import MediaPlayerEntityFeature, MediaPlayerState
from homeassistant.components.scene import Scene
from homeassistant.components.sensor import SensorEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.components.todo.entity import TodoItem, TodoListEntity
from homeassistant.components.vacuum import StateVacuumEntity
from homeassistant.components.vacuum.const import VacuumActivity, VacuumEntityFeature
from homeassistant.components.valve.const import ValveEntityFeature
from homeassistant.components.valve.entity import ValveEntity
from homeassistant.components.weather import Forecast, WeatherEntity
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity
from homeassistant.util import dt as dt_util

FORECAST_DAYS = 5


class Described(Entity):
    """`commanded` says that it was told something since its last reset, even what changed nothing."""

    _attr_should_poll = False

    def __init__(self, entity_id: str, description: dict[str, Any]) -> None:
        super().__init__()
        self.entity_id = self._attr_unique_id = entity_id
        self._attr_name, self._attr_device_class = description["name"], description.get("class")
        self.description = description
        self.values: dict[str, Any] = deepcopy(description["values"])
        self.commanded = False

    def reset(self, values: dict[str, Any]) -> None:
        self.values, self.commanded = deepcopy(self.description["values"]) | values, False
        self.async_write_ha_state()

    def obey(self, **values: Any) -> None:
        self.values |= values
        self.commanded = True
        self.async_write_ha_state()


class _OnOff(Described):
    @property
    def is_on(self) -> bool:
        return bool(self.values["state"] == "on")

    async def async_turn_off(self, **kwargs: Any) -> None:
        self.obey(state="off")


class _BinarySensor(_OnOff, BinarySensorEntity):
    pass


class _Switch(_OnOff, SwitchEntity):
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.obey(state="on")


class _Light(_OnOff, LightEntity):
    @property
    def color_mode(self) -> ColorMode:
        if "hue" in self.values:
            return ColorMode.HS
        return ColorMode.BRIGHTNESS if "brightness" in self.values else ColorMode.ONOFF

    @property
    def supported_color_modes(self) -> set[ColorMode]:
        return {self.color_mode}

    @property
    def brightness(self) -> int:
        return round(float(self.values.get("brightness", 100)) * 2.55)

    @property
    def hs_color(self) -> tuple[float, float]:
        return self.values.get("hue", 0), 100

    async def async_turn_on(self, **kwargs: Any) -> None:
        self.obey(
            state="on",
            **({"brightness": round(kwargs["brightness"] / 2.55)} if "brightness" in kwargs else {}),
            **({"hue": round(kwargs["hs_color"][0])} if "hs_color" in kwargs else {}),
        )


class _Fan(_OnOff, FanEntity):
    _attr_speed_count = 4

    @property
    def supported_features(self) -> FanEntityFeature:
        plain = FanEntityFeature.TURN_ON | FanEntityFeature.TURN_OFF
        return plain | FanEntityFeature.SET_SPEED if "speed" in self.values else plain

    @property
    def percentage(self) -> int | None:
        return self.values.get("speed") if self.is_on else 0

    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        self.obey(state="on", **({"speed": percentage} if percentage else {}))

    async def async_set_percentage(self, percentage: int) -> None:
        await (self.async_turn_on(percentage) if percentage else self.async_turn_off())


class _Cover(Described, CoverEntity):
    @property
    def supported_features(self) -> CoverEntityFeature:
        plain = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE
        return plain if self.device_class == "garage" else plain | CoverEntityFeature.SET_POSITION

    @property
    def current_cover_position(self) -> int | None:
        return None if self.device_class == "garage" else int(self.values["position"])

    @property
    def is_closed(self) -> bool:
        return not self.values["position"]

    async def async_open_cover(self, **kwargs: Any) -> None:
        self.obey(position=100)

    async def async_close_cover(self, **kwargs: Any) -> None:
        self.obey(position=0)

    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self.obey(position=kwargs["position"])


class _Valve(Described, ValveEntity):
    _attr_reports_position = False
    _attr_supported_features = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE

    @property
    def is_closed(self) -> bool:
        return not self.values["position"]

    async def async_open_valve(self) -> None:
        self.obey(position=100)

    async def async_close_valve(self) -> None:
        self.obey(position=0)


class _Lock(Described, LockEntity):
    @property
    def is_locked(self) -> bool:
        return bool(self.values["state"] == "locked")

    async def async_lock(self, **kwargs: Any) -> None:
        self.obey(state="locked")

    async def async_unlock(self, **kwargs: Any) -> None:
        self.obey(state="unlocked")


class _Thermostat(Described, ClimateEntity):
    _attr_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_supported_features = (
        ClimateEntityFeature.TARGET_TEMPERATURE | ClimateEntityFeature.TURN_ON | ClimateEntityFeature.TURN_OFF
    )

    @property
    def hvac_modes(self) -> list[HVACMode]:
        return [HVACMode.OFF, HVACMode.HEAT]

    @property
    def hvac_mode(self) -> HVACMode:
        return HVACMode(self.values["state"])

    @property
    def current_temperature(self) -> float:
        return float(self.values["measured"])

    @property
    def target_temperature(self) -> float:
        return float(self.values["temperature"])

    async def async_set_temperature(self, **kwargs: Any) -> None:
        self.obey(temperature=kwargs["temperature"])

    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self.obey(state=hvac_mode.value)


class _Player(Described, MediaPlayerEntity):
    _attr_supported_features = (
        MediaPlayerEntityFeature.TURN_ON
        | MediaPlayerEntityFeature.TURN_OFF
        | MediaPlayerEntityFeature.PLAY
        | MediaPlayerEntityFeature.PAUSE
        | MediaPlayerEntityFeature.STOP
        | MediaPlayerEntityFeature.NEXT_TRACK
        | MediaPlayerEntityFeature.PREVIOUS_TRACK
        | MediaPlayerEntityFeature.VOLUME_SET
        | MediaPlayerEntityFeature.VOLUME_STEP
        | MediaPlayerEntityFeature.VOLUME_MUTE
    )

    @property
    def state(self) -> MediaPlayerState:
        return MediaPlayerState(self.values["state"])

    @property
    def volume_level(self) -> float:
        return float(self.values["volume"] / 100)

    @property
    def is_volume_muted(self) -> bool:
        return bool(self.values["muted"])

    async def async_turn_on(self) -> None:
        self.obey(state="on" if self.state is MediaPlayerState.OFF else self.values["state"])

    async def async_turn_off(self) -> None:
        self.obey(state="off")

    async def async_media_play(self) -> None:
        self.obey(state="playing")

    async def async_media_pause(self) -> None:
        self.obey(state="paused")

    async def async_media_stop(self) -> None:
        self.obey(state="idle")

    async def async_media_next_track(self) -> None:
        self.obey(track=self.values["track"] + 1)

    async def async_media_previous_track(self) -> None:
        self.obey(track=self.values["track"] - 1)

    async def async_set_volume_level(self, volume: float) -> None:
        self.obey(volume=round(volume * 100))

    async def async_mute_volume(self, mute: bool) -> None:
        self.obey(muted=mute)


class _Vacuum(Described, StateVacuumEntity):
    _attr_supported_features = (
        VacuumEntityFeature.STATE
        | VacuumEntityFeature.START
        | VacuumEntityFeature.STOP
        | VacuumEntityFeature.PAUSE
        | VacuumEntityFeature.RETURN_HOME
    )

    @property
    def activity(self) -> VacuumActivity:
        return VacuumActivity(self.values["state"])

    async def async_start(self) -> None:
        self.obey(state="cleaning")

    async def async_stop(self, **kwargs: Any) -> None:
        self.obey(state="idle")

    async def async_pause(self) -> None:
        self.obey(state="paused")

    async def async_return_to_base(self, **kwargs: Any) -> None:
        self.obey(state="returning")


class _Scene(Described, Scene):
    async def async_activate(self, **kwargs: Any) -> None:
        self.obey(state="on")


class _Sensor(Described, SensorEntity):
    @property
    def native_value(self) -> float:
        return float(self.values["state"])

    @property
    def native_unit_of_measurement(self) -> str:
        return str(self.description["unit"])


class _List(Described, TodoListEntity):
    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
    )
    _STATUS: ClassVar = {"items": TodoItemStatus.NEEDS_ACTION, "done": TodoItemStatus.COMPLETED}

    @property
    def todo_items(self) -> list[TodoItem]:
        return [
            TodoItem(summary=text, uid=text, status=status)
            for key, status in self._STATUS.items()
            for text in self.values[key]
        ]

    async def async_create_todo_item(self, item: TodoItem) -> None:
        key = "done" if item.status == TodoItemStatus.COMPLETED else "items"
        self.obey(**{key: [*self.values[key], item.summary]})

    async def async_update_todo_item(self, item: TodoItem) -> None:
        await self.async_delete_todo_items([str(item.uid)])
        await self.async_create_todo_item(item)

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        self.obey(**{key: [text for text in self.values[key] if text not in uids] for key in self._STATUS})


class _Calendar(Described, CalendarEntity):
    _attr_supported_features = CalendarEntityFeature.CREATE_EVENT

    @property
    def event(self) -> CalendarEvent | None:
        return next((event for event in self._events() if event.end_datetime_local > dt_util.now()), None)

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return [
            event
            for event in self._events()
            if event.end_datetime_local > start_date and event.start_datetime_local < end_date
        ]

    async def async_create_event(self, **kwargs: Any) -> None:
        event = CalendarEvent(kwargs["dtstart"], kwargs["dtend"], kwargs["summary"])
        start = event.start_datetime_local
        row = {
            "summary": event.summary,
            "day": (start.date() - dt_util.now().date()).days,
            "at": f"{start:%H:%M}",
            "minutes": (event.end_datetime_local - start) / timedelta(minutes=1),
        }
        self.obey(events=[*self.values["events"], row])

    def _events(self) -> list[CalendarEvent]:
        now, events = dt_util.now(), []
        for row in sorted(self.values["events"], key=lambda row: (row["day"], row["at"])):
            day = now.date() + timedelta(days=row["day"])
            start = datetime.combine(day, time.fromisoformat(row["at"]), now.tzinfo)
            end = start + timedelta(minutes=row["minutes"])
            events.append(CalendarEvent(start, end, row["summary"], location=row.get("location")))
        return events


class _Weather(Described, WeatherEntity):
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_supported_features = WeatherEntityFeature.FORECAST_DAILY

    @property
    def condition(self) -> str:
        return str(self.values["state"])

    @property
    def native_temperature(self) -> float:
        return float(self.values["temperature"])

    async def async_forecast_daily(self) -> list[Forecast]:
        noon = dt_util.start_of_local_day() + timedelta(hours=12)
        return [
            Forecast(
                datetime=(noon + timedelta(days=day)).isoformat(),
                condition=self.values["later" if day else "state"],
                native_temperature=self.native_temperature + day,
                native_templow=self.native_temperature - 4,
            )
            for day in range(FORECAST_DAYS)
        ]


KINDS: dict[str, type[Described]] = {
    "binary_sensor": _BinarySensor,
    "calendar": _Calendar,
    "climate": _Thermostat,
    "cover": _Cover,
    "fan": _Fan,
    "light": _Light,
    "lock": _Lock,
    "media_player": _Player,
    "scene": _Scene,
    "sensor": _Sensor,
    "switch": _Switch,
    "todo": _List,
    "vacuum": _Vacuum,
    "valve": _Valve,
    "weather": _Weather,
}
