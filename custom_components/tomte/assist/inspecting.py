"""The entities that a question is about, as far as its asker may see them."""

from collections.abc import Iterable

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant, State

from ..observe.changes import number
from ..protocol import MAX_INSPECTED, Called, Inspect, Inspected
from .exposure import async_is_exposed

MAX_TEXT_CHARS = 120

_NUMBERS = (
    *("battery_level", "brightness", "current_humidity", "current_position", "current_temperature"),
    *("percentage", "target_temp_high", "target_temp_low", "temperature", "volume_level"),
)
_TEXTS = ("hvac_action", "is_volume_muted", "last_reset", "media_artist", "media_title", "state_class")


async def async_visible(hass: HomeAssistant, context: Context, entity_ids: Iterable[str]) -> list[State]:
    """Those that are exposed to Assist, and that the user's own rights let them read."""
    user = await hass.auth.async_get_user(context.user_id) if context.user_id else None
    if context.user_id and user is None:
        return []
    return [
        state
        for entity_id in dict.fromkeys(entity_ids)
        if async_is_exposed(hass, entity_id)
        and (user is None or user.permissions.check_entity(entity_id, POLICY_READ))
        and (state := hass.states.get(entity_id))
    ]


async def async_inspect(hass: HomeAssistant, context: Context, call: Inspect) -> Called:
    states = await async_visible(hass, context, call.entity_ids[:MAX_INSPECTED])
    return Called(call=0, outcome="answered", inspected=tuple(_inspected(hass, state) for state in states))


def _inspected(hass: HomeAssistant, state: State) -> Inspected:
    unit = str(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or "")[:MAX_TEXT_CHARS]
    if state.domain in (Platform.CLIMATE, Platform.WATER_HEATER):
        unit = str(hass.config.units.temperature_unit)
    if state.state == STATE_UNAVAILABLE:  # what it last reported may no longer hold
        return Inspected(state.entity_id, state.state, unit)
    given = state.attributes
    attributes: dict[str, str | float] = {
        **{name: value for name in _NUMBERS if (value := number(str(given.get(name)))) is not None},
        **{name: str(given[name])[:MAX_TEXT_CHARS] for name in _TEXTS if given.get(name)},
    }
    return Inspected(state.entity_id, state.state, unit, attributes)
