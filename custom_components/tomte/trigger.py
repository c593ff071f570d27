"""The triggers. "A pressure passes a level" follows the daemon, not the throttled sensors."""

from typing import cast

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType

from .const import SIGNAL_STATUS
from .levels import CONF_LEVEL, CONF_PRESSURE, LEVEL_SCHEMA, reaches
from .protocol import Status
from .routine_trigger import Bedtime, WakingTime


class PressurePassed(Trigger):
    """The trigger for a pressure that passes a level.

    Also fires when another desire takes the lead above the level.
    """

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast(ConfigType, LEVEL_SCHEMA(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    async def async_attach_runner(
        self, run_action: TriggerActionRunner, did_not_trigger: TriggerNotTriggeredReporter | None = None
    ) -> CALLBACK_TYPE:
        pressure = self._options[CONF_PRESSURE]
        is_desire = pressure == "desire"

        @callback
        def async_compare(before: Status, now: Status) -> None:
            new_lead = is_desire and now.desire_id != before.desire_id
            if reaches(now, self._options) and (new_lead or not reaches(before, self._options)):
                data = {
                    CONF_PRESSURE: pressure,
                    CONF_LEVEL: round(now.pressures[pressure] * 100),
                    "desire_id": now.desire_id if is_desire else None,
                    "desire_kind": now.desire_kind if is_desire else None,
                }
                run_action(data, f"Tomte's {pressure} pressure")

        return async_dispatcher_connect(self._hass, SIGNAL_STATUS, async_compare)


async def async_get_triggers(hass: HomeAssistant) -> dict[str, type[Trigger]]:
    return {"pressure_passed": PressurePassed, "waking_time": WakingTime, "bedtime": Bedtime}
