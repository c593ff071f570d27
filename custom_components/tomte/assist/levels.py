"""Steps that depend on the home as it is when they are taken: "a bit brighter", "70 Fahrenheit"."""

from collections.abc import Sequence
from dataclasses import replace

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util.unit_conversion import TemperatureConverter

from .. import protocol as p
from ..protocol import Step

DIMMEST_PERCENT = 5  # dimming never turns a light off
USUAL_KELVIN = 3500  # for a light that shows a colour

# For each aspect: the attribute, what makes it the slot's number, the intent and its slot.
_ASPECTS = {
    "brightness": ("brightness", 100 / 255, p.LIGHT_SET, "brightness"),
    "white": ("color_temp_kelvin", 1, p.LIGHT_SET, "temperature"),
    "speed": ("percentage", 1, p.FAN_SET_SPEED, "percentage"),
    "position": ("current_position", 1, p.SET_POSITION, "position"),
    "volume": ("volume_level", 100, p.SET_VOLUME, "volume_level"),
    "temperature": ("temperature", 1, p.SET_TEMPERATURE, "temperature"),
    "humidity": ("humidity", 1, p.SET_HUMIDITY, "humidity"),
}


def level(state: State, aspect: str) -> float | None:
    """In percent, degrees or kelvins."""
    attribute, factor, *_ = _ASPECTS[aspect]
    value = state.attributes.get(attribute)
    return value * factor if isinstance(value, int | float) else None


def temperature_range(state: State) -> tuple[float, float]:
    return state.attributes.get("min_temp", float("-inf")), state.attributes.get("max_temp", float("inf"))


@callback
def async_definite(hass: HomeAssistant, steps: Sequence[Step]) -> tuple[Step, ...]:
    """An `ADJUST` stays one only if its entity does not tell its level.

    Where some of the lights to adjust are on, those that are off stay so.
    """
    lights = [step for step in steps if step.intent_type == p.ADJUST and step.domain == "light"]
    dark = [step for step in lights if not hass.states.is_state(step.entity_id, STATE_ON)]
    kept = [step for step in steps if step not in dark or len(dark) == len(lights)]
    return tuple(_async_definite(hass, step) for step in kept)


@callback
def _async_definite(hass: HomeAssistant, step: Step) -> Step:
    if (state := hass.states.get(step.entity_id)) is None:
        return step
    if step.intent_type == p.SET_TEMPERATURE and (scale := step.values.get("scale")):
        own = hass.config.units.temperature_unit
        degrees = TemperatureConverter.convert(step.values["temperature"], scale, own)
        return replace(step, values={"temperature": degrees if scale == own else round(degrees * 2) / 2})
    if step.intent_type == p.STEP_VOLUME and isinstance(by := step.values.get("volume_step"), int | float):
        return _adjusted(state, "volume", by) or step
    if step.intent_type == p.ADJUST and (aspect := step.values.get("aspect")) in _ASPECTS:
        return _adjusted(state, str(aspect), step.values["by"]) or step
    return step


def _adjusted(state: State, aspect: str, by: float) -> Step | None:
    now, (_, _, intent_type, slot) = level(state, aspect), _ASPECTS[aspect]
    least, most = 0.0, 100.0
    if aspect == "white":
        now = now or USUAL_KELVIN
        least = state.attributes.get("min_color_temp_kelvin", 2000)
        most = state.attributes.get("max_color_temp_kelvin", 6500)
    elif aspect in ("brightness", "speed") and state.state == STATE_OFF:
        if aspect == "speed" and by < 0:
            return Step(p.TURN_OFF, state.entity_id)
        now, by = 0, abs(by)  # to dim a light that is off is to light it dimly
    if now is None:
        return None
    if aspect == "temperature":
        least, most = temperature_range(state)
        return Step(intent_type, state.entity_id, {slot: round(min(max(now + by, least), most), 1)})
    if aspect == "brightness":
        least = min(max(now, 1), DIMMEST_PERCENT)
    if aspect == "speed":  # it has only so many speeds, and rounds up to one of them
        least = state.attributes.get("percentage_step") or 1
        speeds = round(now / least) + (1 if by > 0 else -1) * max(1, round(abs(by) / least))
        return Step(intent_type, state.entity_id, {slot: int(min(max(speeds, 1) * least + 1e-6, 100))})
    return Step(intent_type, state.entity_id, {slot: round(min(max(now + by, least), most))})
