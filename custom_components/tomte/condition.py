"""The conditions "a pressure is above a level" and "it is quiet hours"."""

from abc import abstractmethod
from typing import ClassVar, Unpack, cast

import probatio
from homeassistant.const import CONF_OPTIONS
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConditionErrorMessage, HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.condition import Condition, ConditionCheckParams, ConditionConfig
from homeassistant.helpers.typing import ConfigType

from .const import ATTR_PERSON, DOMAIN
from .household import async_find_person
from .hub import Hub, async_get_hub
from .levels import LEVEL_SCHEMA, reaches


class TomteCondition(Condition):
    """The base of Tomte's conditions.

    Without the daemon it is an error, not false: "not quiet hours" must not pass in the night.
    """

    schema: ClassVar[probatio.Schema]

    @classmethod
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast(ConfigType, cls.schema(config))

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        self._options = config.options or {}

    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        try:
            return self._holds(async_get_hub(self._hass))
        except HomeAssistantError as error:
            raise ConditionErrorMessage(DOMAIN, str(error)) from error

    @abstractmethod
    def _holds(self, hub: Hub) -> bool: ...


class PressureAbove(TomteCondition):
    """The condition that a pressure is at a level or above it."""

    schema = LEVEL_SCHEMA

    def _holds(self, hub: Hub) -> bool:
        return reaches(hub.require_status(), self._options)


class QuietHours(TomteCondition):
    """The condition that it is quiet hours, for the household or for one person."""

    schema = probatio.Schema(
        {
            probatio.Required(CONF_OPTIONS, default=dict): {
                probatio.Optional(ATTR_PERSON): cv.entity_domain("person")
            }
        }
    )

    def _holds(self, hub: Hub) -> bool:
        status = hub.require_status()
        if ATTR_PERSON not in self._options:
            return status.quiet
        person_id = async_find_person(self._hass, hub.entry, self._options[ATTR_PERSON]).info.id
        return next((person.quiet for person in status.people if person.id == person_id), status.quiet)


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    return {"pressure_above": PressureAbove, "quiet_hours": QuietHours}
