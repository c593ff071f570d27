"""The triggers "usual waking time" and "usual bedtime"."""

from datetime import date, datetime, time, timedelta
from typing import ClassVar, cast

import probatio
from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType
from homeassistant.util import dt as dt_util

from .const import ATTR_PERSON
from .hub import async_get_hub
from .protocol import RoutineKind

CONF_OFFSET = "offset_minutes"
CONF_OTHERWISE = "otherwise"
MAX_OFFSET_MINUTES = 180
# Learning may move a time into the past, and Home Assistant may be too busy for a minute.
STILL_DUE_FOR = timedelta(minutes=30)

SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_OPTIONS, default=dict): {
            probatio.Optional(ATTR_PERSON): probatio.Any(None, cv.entity_domain("person")),
            probatio.Optional(CONF_OFFSET, default=0): probatio.All(
                probatio.Coerce(int), probatio.Range(min=-MAX_OFFSET_MINUTES, max=MAX_OFFSET_MINUTES)
            ),
            probatio.Optional(CONF_OTHERWISE): cv.time,
        }
    }
)


class UsualTime(Trigger):
    """The base of the routine triggers. It fires once a day, however often the routine is learned again."""

    kind: ClassVar[RoutineKind]
    day_begins: ClassVar[time]

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast(ConfigType, SCHEMA(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    async def async_attach_runner(
        self, run_action: TriggerActionRunner, did_not_trigger: TriggerNotTriggeredReporter | None = None
    ) -> CALLBACK_TYPE:
        attached, done = dt_util.utcnow(), date.min
        offset = timedelta(minutes=self._options[CONF_OFFSET])

        @callback
        def async_check(now: datetime) -> None:
            nonlocal done
            now = dt_util.as_utc(now)
            day = self._day_of(now - offset)
            learned = self._learned(day) if day > done else None
            usual = learned or self._otherwise(day)
            if day > done and usual and max(attached, now - STILL_DUE_FOR) < usual + offset <= now:
                done = day
                data = {"usual": dt_util.as_local(usual), "learned": learned is not None}
                run_action(data, f"Tomte's usual {self.kind}")

        return async_track_time_change(self._hass, async_check, second=0)

    def _day_of(self, moment: datetime) -> date:
        local = dt_util.as_local(moment)
        return local.date() - timedelta(days=local.time() < self.day_begins)

    def _learned(self, day: date) -> datetime | None:
        try:
            hub = async_get_hub(self._hass)
        except HomeAssistantError:
            return None
        wanted = self._options.get(ATTR_PERSON)
        own = [person.info.id for person in hub.people.values() if person.entity_id == wanted]
        for person in (*own, None):
            routines = (r for r in hub.routines if r.kind == self.kind and r.person == person)
            middles = (dt_util.utc_from_timestamp(round((r.start + r.end) / 2)) for r in routines)
            if usual := min((middle for middle in middles if self._day_of(middle) == day), default=None):
                return usual
        return None

    def _otherwise(self, day: date) -> datetime | None:
        if (clock := self._options.get(CONF_OTHERWISE)) is None:
            return None
        day += timedelta(days=clock < self.day_begins)
        return dt_util.as_utc(datetime.combine(day, clock, dt_util.get_default_time_zone()))


class WakingTime(UsualTime):
    """The trigger for when people usually get up."""

    kind = "waking"
    day_begins = time(0)


class Bedtime(UsualTime):
    """The trigger for the usual bedtime. One in the small hours belongs to the evening before."""

    kind = "bedtime"
    day_begins = time(12)
