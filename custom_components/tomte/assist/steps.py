"""A command, broken down into what it would do to each entity."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components.climate.const import ClimateEntityFeature
from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.components.media_player.const import MediaPlayerEntityFeature
from homeassistant.const import STATE_PLAYING
from homeassistant.core import HomeAssistant, State, callback, split_entity_id
from homeassistant.helpers import intent

from ..protocol import FAN_SET_SPEED, LIGHT_SET, SET_HUMIDITY, SET_TEMPERATURE, STEP_VOLUME, Action, Step

_ON, _OFF = intent.INTENT_TURN_ON, intent.INTENT_TURN_OFF
_TARGET_SLOTS = frozenset(
    {"name", "area", "floor", "domain", "device_class", "preferred_area_id", "preferred_floor_id"}
)
# To Assist, a lock that is on is locked and a cover that is on is open.
_LOCK_INTENTS = {"lock": _ON, "close": _ON, "on": _ON, "unlock": _OFF, "open": _OFF, "off": _OFF}
_COVER_INTENTS = {"open": _ON, "on": _ON, "close": _OFF, "off": _OFF}
_INTENTS = {"lock": _LOCK_INTENTS, "cover": _COVER_INTENTS, "valve": _COVER_INTENTS}
_PERCENT_INTENTS = {
    "light": (LIGHT_SET, "brightness"),
    "fan": (FAN_SET_SPEED, "percentage"),
    "cover": (intent.INTENT_SET_POSITION, "position"),
    "valve": (intent.INTENT_SET_POSITION, "position"),
}
# The intents that find their targets by code of their own: the domain, and the feature that they ask for.
_SELF_MATCHING: dict[str, tuple[str, int | None]] = {
    SET_TEMPERATURE: ("climate", ClimateEntityFeature.TARGET_TEMPERATURE),
    SET_HUMIDITY: ("humidifier", None),
    STEP_VOLUME: ("media_player", MediaPlayerEntityFeature.VOLUME_SET),
}
_OLD_NAMES = {"HassOpenCover": _ON, "HassCloseCover": _OFF}


def step_for(entity_id: str, action: Action, percent: int | None) -> Step | None:
    """The step for one of the daemon's actions, or None if the entity cannot take it."""
    domain = split_entity_id(entity_id)[0]
    if (intent_type := _INTENTS.get(domain, {"on": _ON, "off": _OFF}).get(action)) is None:
        return None
    if percent is None or action == "off":
        return Step(intent_type, entity_id)
    if domain not in _PERCENT_INTENTS or not 0 <= percent <= 100:
        return None
    intent_type, slot = _PERCENT_INTENTS[domain]
    return Step(intent_type, entity_id, {slot: percent})


@callback
def async_built_in_handler(hass: HomeAssistant, intent_type: str) -> intent.IntentHandler | None:
    """Only Home Assistant's own intents can be guarded: any other may do anything, whatever its name."""
    handler = next((each for each in intent.async_get(hass) if each.intent_type == intent_type), None)
    module = type(handler).__module__
    return handler if module.startswith("homeassistant.") and "intent_script" not in module else None


@callback
def async_resolve(
    hass: HomeAssistant,
    handler: intent.IntentHandler,
    slots: Mapping[str, Any],
    called: Callable[[str], list[State]] = lambda _: [],
) -> tuple[Step, ...]:
    """Match the targets as the handler will, or raise `IntentError` or `Invalid`.

    An intent that is bound to one harmless kind of thing, such as a list or a timer, has no steps.
    `called` may know the few entities that a name or a place can mean.
    """
    if isinstance(handler, intent.DynamicServiceIntentHandler):
        domains, features, states = (
            handler.required_domains,
            handler.required_features,
            handler.required_states,
        )
    elif own := _SELF_MATCHING.get(handler.intent_type):
        domains, features, states = {own[0]}, own[1], None
    else:
        return ()
    checked = handler.async_validate_slots({name: {"value": value} for name, value in slots.items()})
    given = {name: slot["value"] for name, slot in checked.items()}
    constraints = intent.MatchTargetsConstraints(
        name=None if given.get("name") == "all" else given.get("name"),
        area_name=given.get("area"),
        floor_name=given.get("floor"),
        domains=set(given["domain"]) if "domain" in given else domains,
        device_classes=given.get("device_class"),
        features=features,
        states=states,
        single_target=handler.intent_type == SET_TEMPERATURE,
        assistant=ASSISTANT,
    )
    if not constraints.has_constraints:
        raise intent.IntentHandleError("Give a name, an area, a floor or a domain")
    preferences = intent.MatchTargetsPreferences(
        given.get("preferred_area_id"), given.get("preferred_floor_id")
    )
    # Working out every name once more would double the time in a large home.
    name = constraints.name or constraints.area_name
    exposed = [
        state
        for state in (called(name) if name else []) or hass.states.async_all(constraints.domains)
        if async_should_expose(hass, ASSISTANT, state.entity_id)
    ]
    match = intent.async_match_targets(hass, constraints, preferences, exposed)
    if not match.is_match:
        raise intent.MatchFailedError(match, constraints, preferences)
    if handler.intent_type == STEP_VOLUME and len(match.states) > 1 and "name" not in given:
        match.states = [state for state in match.states if state.state == STATE_PLAYING]
        if not match.states:
            raise intent.IntentHandleError("None of these is playing")
    # A number is kept as it was checked. A colour's name is not: its check turns it into another type.
    values = {
        name: given[name] if isinstance(given[name], int) else value
        for name, value in slots.items()
        if name not in _TARGET_SLOTS
    }
    intent_type = _OLD_NAMES.get(handler.intent_type, handler.intent_type)
    return tuple(Step(intent_type, state.entity_id, values) for state in match.states)
