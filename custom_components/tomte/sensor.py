"""The sensors: the mood, and energy, the pressures and the nights in whole percent."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from time import time
from typing import cast, get_args

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import async_call_later

from .entity import TomteEntity
from .hub import Hub, TomteConfigEntry
from .model_sensors import async_add_model_sensors
from .protocol import Mood, Pressure, Status
from .throttle import Throttle

PARALLEL_UPDATES = 0
LEAP_PERCENT = 10
ENERGY = "energy"
ALARMED = "alarmed"


@dataclass(frozen=True, slots=True)
class SensorReading:
    """What a sensor shows."""

    percent: int
    above_threshold: bool = False
    desire_id: str | None = None
    desire_kind: str | None = None

    def crosses(self, before: "SensorReading") -> bool:
        """Whether a threshold lies between the two, or another desire leads above it."""
        if self.above_threshold != before.above_threshold:
            return True
        return self.above_threshold and self.desire_id != before.desire_id


def read(status: Status, level_name: str) -> SensorReading:
    if level_name == ENERGY:
        return SensorReading(round(status.energy * 100))
    level = status.pressures.get(cast(Pressure, level_name), 0)
    threshold = status.thresholds.get(level_name, math.inf)
    percent = round(level * 100)
    if above := level >= threshold:
        # Rounding must not hide a crossing from an automation that waits for "above 60".
        percent = min(100, max(percent, math.floor(round(threshold * 100, 6)) + 1))
    desire = (status.desire_id, status.desire_kind) if level_name == "desire" else ()
    return SensorReading(percent, above, *desire)


@dataclass(frozen=True, kw_only=True)
class NightSensorDescription(SensorEntityDescription):
    """Describes a sensor about the nights. A share from 0 to 1, or None while there is nothing to tell."""

    share: Callable[[Status], float | None]


NIGHT_SENSORS = (
    NightSensorDescription(key="dream_progress", share=lambda status: status.dream_progress),
    NightSensorDescription(
        key="regeneration_score",
        state_class=SensorStateClass.MEASUREMENT,
        share=lambda status: status.regeneration,
    ),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    hub = entry.runtime_data
    async_add_entities([MoodSensor(hub), *(LevelSensor(hub, name) for name in (ENERGY, *get_args(Pressure)))])
    async_add_entities(NightSensor(hub, description) for description in NIGHT_SENSORS)
    async_add_model_sensors(hub, async_add_entities)


class MoodSensor(TomteEntity, SensorEntity):
    """The sensor for the mood that anyone in the household may see."""

    _attr_device_class = SensorDeviceClass.ENUM

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, Platform.SENSOR, "mood")
        self._attr_options = [*get_args(Mood), ALARMED]

    @property
    def native_value(self) -> str | None:
        if self.hub.status is None:
            return None
        return ALARMED if self.hub.urgent.alarms else self.hub.status.mood


class NightSensor(TomteEntity, SensorEntity):
    """A sensor for a number about the nights. Their words are in no state, since everyone can read those."""

    entity_description: NightSensorDescription
    _attr_native_unit_of_measurement = PERCENTAGE
    _attr_suggested_display_precision = 0

    def __init__(self, hub: Hub, description: NightSensorDescription) -> None:
        super().__init__(hub, Platform.SENSOR, description.key)
        self.entity_description = description

    @property
    def native_value(self) -> int | None:
        share = self.entity_description.share(self.hub.status) if self.hub.status else None
        return None if share is None else round(share * 100)


class LevelSensor(TomteEntity, SensorEntity):
    """A sensor for a level. It writes a crossing at once, and anything else as its throttle allows."""

    _attr_native_unit_of_measurement = PERCENTAGE
    _attr_state_class = SensorStateClass.MEASUREMENT
    _attr_suggested_display_precision = 0

    def __init__(self, hub: Hub, level_name: str) -> None:
        key = level_name if level_name in (ENERGY, "social_debt") else f"{level_name}_pressure"
        super().__init__(hub, Platform.SENSOR, key)
        self._level_name = level_name
        self._shown = self._read()
        self._throttle = Throttle()
        self._cancel_timer: CALLBACK_TYPE | None = None

    @property
    def native_value(self) -> int | None:
        return self._shown.percent if self._shown else None

    @property
    def extra_state_attributes(self) -> dict[str, str | None] | None:
        if self._shown is None or self._level_name != "desire":
            return None
        return {"desire_id": self._shown.desire_id, "desire_kind": self._shown.desire_kind}

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._shown = self._read()
        self.async_on_remove(self._async_stop_timer)

    def _read(self) -> SensorReading | None:
        return read(self.hub.status, self._level_name) if self.hub.status else None

    @callback
    def _async_hub_updated(self, _now: datetime | None = None) -> None:
        self._async_stop_timer()
        reading, shown, now = self._read(), self._shown, time()
        if reading == shown:
            return
        if reading and shown and not reading.crosses(shown):
            wait = self._throttle.next_write(leap=abs(reading.percent - shown.percent) >= LEAP_PERCENT) - now
            if wait > 0:
                self._cancel_timer = async_call_later(self.hass, wait, self._async_hub_updated)
                return
        self._shown = reading
        self._throttle.spend(now)
        self.async_write_ha_state()

    @callback
    def _async_stop_timer(self) -> None:
        if self._cancel_timer:
            self._cancel_timer()
            self._cancel_timer = None
