"""The states that an entity can have, so that nothing is made to wait for one that never comes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_get_cached_translations, async_translate_state

from .changes import is_nameable, number, wire_state

# To the daemon these are gaps in what it knows, and equal nothing.
_GAPS = (STATE_UNAVAILABLE, STATE_UNKNOWN)
_LISTING_ATTRIBUTES = {
    "climate": "hvac_modes",
    "input_select": "options",
    "select": "options",
    "sensor": "options",
    "water_heater": "operation_list",
}
_OPEN_DOMAINS = ("device_tracker", "sensor")  # Home Assistant names some of their states, but not all
_NUMERIC_DOMAINS = ("counter", "input_number", "number")


@dataclass(frozen=True, slots=True)
class States:
    """What is known of an entity's states. With nothing known, any is possible."""

    names: Mapping[str, str] = field(default_factory=dict)  # as stored -> as displayed
    complete: bool = False  # there are no others
    numeric: bool | None = None
    unit: str | None = None

    def stored(self, text: str) -> str | None:
        """The state that `text` means, as Home Assistant stores it, or None if it can be none."""
        if text in self.names:
            return text
        text = text.strip()
        for spellings in ({state: state for state in self.names}, self.names):
            for state, spelling in spellings.items():
                if spelling.casefold() == text.casefold():
                    return state
        if self.numeric or self.complete:
            return text if self.numeric and number(text) is not None else None
        return text if text and text.casefold() not in _GAPS else None

    def can_compare(self, comparison: str, value: str) -> bool:
        if comparison in ("above", "below"):
            return self.numeric is not False and number(value) is not None
        return self.stored(value) is not None


@callback
def async_get_states(hass: HomeAssistant, entity_id: str) -> States:
    if (state := hass.states.get(entity_id)) is None:
        return States()
    present = [] if state.state in _GAPS else [wire_state(entity_id, state.state)]
    listed = _async_listed(hass, state)
    complete = bool(listed) and (state.domain not in _OPEN_DOMAINS or "options" in state.attributes)
    unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)
    if complete:
        numeric: bool | None = any(number(each) is not None for each in listed)
    elif present:
        numeric = number(present[0]) is not None
    else:
        numeric = True if unit or state.domain in _NUMERIC_DOMAINS else None
    if numeric and not complete:
        return States(numeric=True, unit=str(unit) if unit else None)
    entry = er.async_get(hass).async_get(entity_id)
    platform, key = (entry.platform, entry.translation_key) if entry else (None, None)
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    names = {
        each: async_translate_state(hass, each, state.domain, platform, key, device_class)
        for each in (*listed, *present)
    }
    return States(names, complete, numeric)


@callback
def async_can_wait_on(hass: HomeAssistant, entity_id: str, state: str, *, urgent: bool) -> bool:
    """Whether a message can be sent only while the entity has this state, spelled as it is stored."""
    if state in _GAPS:
        return urgent  # which the integration checks by itself
    wanted = wire_state(entity_id, state)
    return is_nameable(entity_id, state) and async_get_states(hass, entity_id).stored(wanted) == wanted


@callback
def _async_listed(hass: HomeAssistant, state: State) -> list[str]:
    """The states that the entity lists, or else those for which its domain has names."""
    if state.domain == "person":
        return [STATE_HOME, STATE_NOT_HOME]
    own = state.attributes.get(_LISTING_ATTRIBUTES.get(state.domain, ""))
    if isinstance(own, list | tuple):
        return [wire_state(state.entity_id, str(each)) for each in own]
    if state.domain == "sensor":
        return []
    prefix = f"component.{state.domain}.entity_component._.state."
    texts = async_get_cached_translations(hass, hass.config.language, "entity_component", state.domain)
    return [key.removeprefix(prefix) for key in texts if key.startswith(prefix)]
