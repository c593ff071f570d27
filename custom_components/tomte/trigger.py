"""The triggers. "A pressure passes a level" follows the daemon, not the throttled sensors."""

from typing import cast

import probatio
from homeassistant.const import CONF_OPTIONS
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .const import SIGNAL_STATUS
from .levels import CONF_LEVEL, CONF_PRESSURE, LEVEL_OPTIONS, reaches
from .protocol import Status
from .routine_trigger import Bedtime, WakingTime

CONF_IN_QUIET_HOURS = "in_quiet_hours"
SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_OPTIONS, default=dict): {
            **LEVEL_OPTIONS,
            probatio.Optional(CONF_IN_QUIET_HOURS, default=True): cv.boolean,
        }
    }
)


class PressurePassed(Trigger):
    """The trigger for a pressure that passes a level.

    Also fires when another desire takes the lead above the level. Without `in_quiet_hours`, what passed in
    quiet hours fires as they end, if it is still above the level.
    """

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast(ConfigType, SCHEMA(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    async def async_attach_runner(
        self, run_action: TriggerActionRunner, did_not_trigger: TriggerNotTriggeredReporter | None = None
    ) -> CALLBACK_TYPE:
        pressure = self._options[CONF_PRESSURE]
        is_desire = pressure == "desire"
        waits = not self._options[CONF_IN_QUIET_HOURS]
        is_owed = True  # after a restart in the night, what is above the level may have passed it unseen

        @callback
        def async_fire(status: Status) -> None:
            data = {
                CONF_PRESSURE: pressure,
                CONF_LEVEL: round(status.pressures[pressure] * 100),
                "desire_id": status.desire_id if is_desire else None,
                "desire_kind": status.desire_kind if is_desire else None,
            }
            run_action(data, f"Tomte's {pressure} pressure")

        @callback
        def async_compare(before: Status, now: Status) -> None:
            nonlocal is_owed
            new_lead = is_desire and now.desire_id != before.desire_id
            passed = reaches(now, self._options) and (new_lead or not reaches(before, self._options))
            if waits and now.quiet:
                is_owed = passed or (is_owed and before.quiet)
                return
            # By the night's last status, since Tomte may relieve the pressure just as the night ends.
            if waits and is_owed and before.quiet and reaches(before, self._options):
                async_fire(before)
            is_owed = False
            if passed:
                async_fire(now)

        return async_dispatcher_connect(self._hass, SIGNAL_STATUS, async_compare)


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    return {"pressure_passed": PressurePassed, "waking_time": WakingTime, "bedtime": Bedtime}
