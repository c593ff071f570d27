"""A pressure and a level, as the trigger and the condition both name them."""

from collections.abc import Mapping
from typing import Any, get_args

import probatio
from homeassistant.const import CONF_OPTIONS

from .protocol import Pressure, Status

CONF_PRESSURE = "pressure"
CONF_LEVEL = "level"

LEVEL_OPTIONS = {
    probatio.Optional(CONF_PRESSURE, default="desire"): probatio.In(get_args(Pressure)),
    probatio.Optional(CONF_LEVEL, default=60): probatio.All(
        probatio.Coerce(float), probatio.Range(min=1, max=100)
    ),
}
LEVEL_SCHEMA = probatio.Schema({probatio.Required(CONF_OPTIONS, default=dict): LEVEL_OPTIONS})


def reaches(status: Status, options: Mapping[str, Any]) -> bool:
    """Reaching the level counts, since Tomte may relieve a pressure just as it gets there."""
    level: float = options[CONF_LEVEL]
    return status.pressures.get(options[CONF_PRESSURE], 0) >= level / 100
