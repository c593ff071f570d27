"""What came of a command, as the entities' own states show it."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress

from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_OFF, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import intent
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.translation import async_get_translations

from .. import protocol as p
from ..protocol import FAN_SET_SPEED, LIGHT_SET, LiveState, Step
from ..wording import async_number, async_translate
from .abilities import lacks
from .levels import level

SETTLE_SECONDS = 2.0
LOCK_SETTLE_SECONDS = 8.0
TOLERANCE_PERCENT = 3
MAX_NAMED = 4
MAX_DETAIL_CHARS = 80

_BUTTONS = ("button", "input_button")  # their state is only the time of the last press
_STATELESS = (*_BUTTONS, "scene", "script")
_FAULTS = (STATE_UNAVAILABLE, "jammed")
_MOVING = ("opening", "closing")
_OFF = (STATE_OFF, "standby")
# Home Assistant's words for these are labels, which in some language cannot follow "is".
_OWN_WORDS = {
    *(STATE_UNAVAILABLE, STATE_UNKNOWN, "on", *_MOVING, "locked", "unlocked", "locking", "unlocking"),
    *("playing", "buffering", "idle", "standby", "cleaning", "mowing", "returning", "error"),
}
_MODES = ("heat", "cool", "heat_cool", "auto", "dry", "fan_only")
_WANTED: dict[tuple[str, str], tuple[str, ...]] = {
    (intent.INTENT_TURN_ON, "lock"): ("locked",),
    (intent.INTENT_TURN_OFF, "lock"): ("unlocked", "open"),
    (intent.INTENT_TURN_ON, "cover"): ("open", "opening"),
    (intent.INTENT_TURN_OFF, "cover"): ("closed", "closing"),
    (intent.INTENT_TURN_ON, "valve"): ("open", "opening"),
    (intent.INTENT_TURN_OFF, "valve"): ("closed", "closing"),
    (p.MEDIA_PAUSE, "media_player"): ("paused", "idle", *_OFF),
    (p.MEDIA_RESUME, "media_player"): ("playing", "buffering"),
    (p.VACUUM_START, "vacuum"): ("cleaning",),
    (p.VACUUM_ROOMS, "vacuum"): ("cleaning",),
    (p.VACUUM_DOCK, "vacuum"): ("returning", "docked"),
    (p.PAUSE_ROBOT, "vacuum"): ("paused", "idle", "docked"),
    (p.MOWER_START, "lawn_mower"): ("mowing",),
    (p.MOWER_DOCK, "lawn_mower"): ("returning", "docked"),
    (p.PAUSE_ROBOT, "lawn_mower"): ("paused", "docked"),
}
# The aspect that each of these sets, its slot, and by how much a device may round it.
_LEVELS = {
    p.SET_VOLUME: ("volume", "volume_level", TOLERANCE_PERCENT),
    p.SET_TEMPERATURE: ("temperature", "temperature", 0.5),
    p.SET_HUMIDITY: ("humidity", "humidity", TOLERANCE_PERCENT),
}
# What a state would not tell, each with its text `done_<name>`.
_DEEDS = {p.MEDIA_MUTE: "mute", p.MEDIA_UNMUTE: "unmute", p.MEDIA_NEXT: "next", p.MEDIA_PREVIOUS: "previous"}
_COLOURS = {"color": "colour", "temperature": "white"}
_NEEDS_PLAYBACK = (p.MEDIA_NEXT, p.MEDIA_PREVIOUS, p.STEP_VOLUME)
# The attributes that are worth a few words, each with its text `detail_<attribute>`.
DETAILS = {
    "climate": ("current_temperature", "temperature"),
    "cover": ("current_position",),
    "fan": ("percentage",),
    "light": ("brightness",),
    "media_player": ("media_title",),
    "valve": ("current_position",),
    "water_heater": ("current_temperature", "temperature"),
}


async def async_settle(hass: HomeAssistant, steps: Sequence[Step]) -> list[Step]:
    """Wait until each entity shows what was asked or a fault, or time is up. Return those that fall short."""

    def pending() -> bool:
        states = ((step, hass.states.get(step.entity_id)) for step in steps)
        return any(s and s.state not in _FAULTS and not _reached(step, s) for step, s in states)

    changed = asyncio.Event()
    stop = async_track_state_change_event(
        hass, [step.entity_id for step in steps], callback(lambda _event: changed.set())
    )
    slow = any(step.domain == "lock" for step in steps)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(LOCK_SETTLE_SECONDS if slow else SETTLE_SECONDS):
                while pending():
                    await changed.wait()
                    changed.clear()
    finally:
        stop()
    return [step for step in steps if not _reached(step, hass.states.get(step.entity_id))]


async def async_live_states(
    hass: HomeAssistant, entity_ids: Iterable[str], language: str
) -> tuple[LiveState, ...]:
    return tuple(
        [
            LiveState(
                state.entity_id, str(state.name), state.state, await _async_detail(hass, state, language)
            )
            for entity_id in entity_ids
            if (state := hass.states.get(entity_id))
        ]
    )


async def async_states_of(hass: HomeAssistant, steps: Sequence[Step], language: str) -> tuple[LiveState, ...]:
    """The states of the steps' entities, as far as they tell anything."""
    shown = [
        step.entity_id
        for step in steps
        if step.domain not in _BUTTONS or hass.states.is_state(step.entity_id, STATE_UNAVAILABLE)
    ]
    return await async_live_states(hass, shown, language)


async def async_success(hass: HomeAssistant, steps: Sequence[Step], language: str) -> str:
    """What to say of steps that were all taken."""
    if len(steps) > MAX_NAMED:
        return await async_translate(hass, language, "done_many", count=str(len(steps)))
    return " ".join([await _async_deed(hass, step, language) for step in steps])


async def _async_deed(hass: HomeAssistant, step: Step, language: str) -> str:
    if (state := hass.states.get(step.entity_id)) is None:
        return ""
    key, value = _DEEDS.get(step.intent_type), None
    if step.domain in _STATELESS:
        return await async_translate(hass, language, "has_run", name=str(state.name))
    if step.intent_type in _LEVELS:
        key = _LEVELS[step.intent_type][0]
        value = level(state, key)
        key = "temperature_off" if key == "temperature" and state.state == STATE_OFF else key
    elif step.intent_type == p.STEP_VOLUME:
        key = "louder" if step.values["volume_step"] == "up" else "quieter"
    elif step.intent_type == LIGHT_SET and "brightness" not in step.values:
        value = level(state, "white") if "temperature" in step.values else None
        key = "white" if value else "colour"
    if key is None:
        return await async_state_sentences(hass, [step.entity_id], language, "is_now")
    shown = await async_number(hass, language, round(value or 0, int(step.intent_type == p.SET_TEMPERATURE)))
    return await async_translate(hass, language, f"done_{key}", name=str(state.name), value=shown)


async def async_state_sentences(
    hass: HomeAssistant, entity_ids: Sequence[str], language: str, key: str
) -> str:
    """One sentence for each entity, made from the text `key` with its `name` and `state`."""
    sentences = []
    for live in await async_live_states(hass, entity_ids, language):
        domain = live.entity_id.partition(".")[0]
        words = await async_get_translations(hass, language, "entity_component", [domain])
        word = words.get(f"component.{domain}.entity_component._.state.{live.state}", live.state).lower()
        if live.state in _OWN_WORDS or (domain == "climate" and live.state in _MODES):
            word = await async_translate(hass, language, f"state_{live.state}")
        state = f"{word}, {live.detail}" if live.detail else word
        sentences.append(await async_translate(hass, language, key, name=live.name, state=state))
    return " ".join(sentences)


async def async_shortfall(hass: HomeAssistant, short: Sequence[Step], language: str) -> str:
    """What to say in place of a claim of success."""
    named = [step.entity_id for step in short[:MAX_NAMED]]
    return await async_state_sentences(hass, named, language, "but_is") or await async_translate(
        hass, language, "unconfirmed"
    )


def _reached(step: Step, state: State | None) -> bool:
    if state is None or state.state in _FAULTS:
        return False
    if step.domain in _STATELESS:
        return True
    if wanted := _WANTED.get((step.intent_type, step.domain)):
        return state.state in wanted
    if step.intent_type in _LEVELS:
        aspect, slot, tolerance = _LEVELS[step.intent_type]
        return (now := level(state, aspect)) is not None and abs(now - float(step.values[slot])) <= tolerance
    if step.intent_type == p.SET_MODE:
        return bool(state.state == step.values["hvac_mode"])
    if step.intent_type in (p.MEDIA_MUTE, p.MEDIA_UNMUTE):
        return bool(state.attributes.get("is_volume_muted")) == (step.intent_type == p.MEDIA_MUTE)
    if step.intent_type in _NEEDS_PLAYBACK:
        return state.state not in _OFF
    if step.intent_type == LIGHT_SET and any(_COLOURS.get(slot) in lacks(state) for slot in step.values):
        return False  # the action passes over what a light cannot do
    if step.intent_type == intent.INTENT_SET_POSITION:
        return state.state in _MOVING or _near(_number(state, "current_position"), step.values["position"])
    if step.intent_type == intent.INTENT_TURN_OFF or 0 in map(step.values.get, ("brightness", "percentage")):
        return state.state in _OFF
    if step.intent_type in (intent.INTENT_TURN_ON, LIGHT_SET, FAN_SET_SPEED):
        asked = step.values.get("brightness")
        dimmed = asked is None or _near(_number(state, "brightness"), asked)
        return dimmed and state.state not in (*_OFF, STATE_UNKNOWN)
    return True


def _near(percent: float | None, asked: float) -> bool:
    return percent is not None and abs(percent - asked) <= TOLERANCE_PERCENT


def _number(state: State, attribute: str) -> float | None:
    if not isinstance(value := state.attributes.get(attribute), int | float):
        return None
    return round(value / 2.55) if attribute == "brightness" else value


async def _async_detail(hass: HomeAssistant, state: State, language: str) -> str:
    if state.state == STATE_UNAVAILABLE:
        return ""  # what it last reported may no longer hold
    attributes, mark = state.attributes, await async_translate(hass, language, "decimal_mark")

    def shown(name: str) -> str:
        value = _number(state, name) or attributes[name]
        return value if isinstance(value, str) else str(value).replace(".", mark)

    if state.domain == "weather" and attributes.get("temperature") is not None:
        return f"{shown('temperature')} {attributes.get('temperature_unit', '')}".strip()
    details = [
        await async_translate(hass, language, f"detail_{name}", value=shown(name))
        for name in DETAILS.get(state.domain, ())
        if attributes.get(name) is not None and (state.state != STATE_OFF or name == "current_temperature")
    ]
    return (", ".join(details) or str(attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""))[:MAX_DETAIL_CHARS]
