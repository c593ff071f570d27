"""Taking steps: through Assist's own intents where they act on one entity, and else by an action."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import intent, llm

from .. import protocol as p
from ..const import DOMAIN, LOGGER
from ..protocol import Step
from .exposure import async_is_exposed
from .outcomes import async_settle, async_shortfall, async_success
from .steps import async_built_in_handler

ACTION_SECONDS = 0.2  # as long as an intent waits for a refusal; after that the state tells

# Assist has no intent for these, or one that matches targets its own way and ignores the caller's rights.
_ACTIONS: dict[tuple[str, str], tuple[str, dict[str, Any]]] = {
    (p.SET_TEMPERATURE, "climate"): ("set_temperature", {}),
    (p.SET_TEMPERATURE, "water_heater"): ("set_temperature", {}),
    (p.SET_MODE, "climate"): ("set_hvac_mode", {}),
    (p.SET_HUMIDITY, "humidifier"): ("set_humidity", {}),
    (p.MEDIA_MUTE, "media_player"): ("volume_mute", {"is_volume_muted": True}),
    (p.MEDIA_UNMUTE, "media_player"): ("volume_mute", {"is_volume_muted": False}),
    (p.PAUSE_ROBOT, "vacuum"): ("pause", {}),
    (p.PAUSE_ROBOT, "lawn_mower"): ("pause", {}),
}
_ACTION_FIELDS = ("temperature", "hvac_mode", "humidity")


@dataclass(frozen=True, slots=True)
class Acted:
    """Whether every step was taken and shows in its entity's state, and the words for what came of them."""

    done: bool
    text: str


async def async_get_assist(hass: HomeAssistant, said: ConversationInput) -> llm.APIInstance:
    return await llm.async_get_api(hass, llm.LLM_API_ASSIST, said.as_llm_context(DOMAIN))


async def async_act(hass: HomeAssistant, said: ConversationInput, steps: Sequence[Step]) -> Acted:
    """Take steps that have passed the guard, and word what came of them."""
    acted = await async_take_steps(hass, said, steps)
    last = list({step.entity_id: step for step in steps}.values())
    short = await async_settle(hass, last) if any(acted) else last
    if not short and all(acted):
        return Acted(True, await async_success(hass, last, said.language))
    done = [step for step, took in zip(steps, acted, strict=True) if took and short and step not in short]
    parts = await async_success(hass, done, said.language), await async_shortfall(hass, short, said.language)
    return Acted(False, " ".join(filter(None, parts)))


async def async_take_steps(hass: HomeAssistant, said: ConversationInput, steps: Sequence[Step]) -> list[bool]:
    """Say of each whether Home Assistant reports that it acted. One entity's steps go in order."""
    turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def take(step: Step) -> bool:
        async with turns[step.entity_id]:
            try:
                return await _async_take(hass, said, step)
            except (HomeAssistantError, probatio.Invalid) as error:
                LOGGER.debug("%s failed on %s: %s", step.intent_type, step.entity_id, error)
                return False

    tasks = []
    async with asyncio.TaskGroup() as group:
        for step in steps:
            tasks.append(group.create_task(take(step)))
            await asyncio.sleep(0)  # the house gets a turn in between
    return [task.result() for task in tasks]


@callback
def async_can_take(hass: HomeAssistant, step: Step) -> bool:
    return bool(_async_action(hass, step) or _async_handler(hass, step))


@callback
def _async_handler(hass: HomeAssistant, step: Step) -> intent.DynamicServiceIntentHandler | None:
    """Only an intent that calls an action on the entity that it is given is what the guard has judged."""
    handler = async_built_in_handler(hass, step.intent_type)
    if not isinstance(handler, intent.DynamicServiceIntentHandler):
        return None
    return handler if step.domain in (handler.required_domains or (step.domain,)) else None


@callback
def _async_action(hass: HomeAssistant, step: Step) -> tuple[str, dict[str, Any]] | None:
    kind = step.intent_type, step.domain
    if kind == (p.STEP_VOLUME, "media_player") and (way := step.values.get("volume_step")) in ("up", "down"):
        return f"volume_{way}", {}
    if kind == (p.VACUUM_ROOMS, "vacuum"):
        areas = [ar.async_get(hass).async_get_area_by_name(room) for room in step.values.get("rooms", ())]
        ids = [area.id for area in areas if area]
        return ("clean_area", {"cleaning_area_id": ids}) if ids and all(areas) else None
    if kind not in _ACTIONS:
        return None
    action, fixed = _ACTIONS[kind]
    return action, {name: step.values[name] for name in _ACTION_FIELDS if name in step.values} | fixed


async def _async_take(hass: HomeAssistant, said: ConversationInput, step: Step) -> bool:
    if (state := hass.states.get(step.entity_id)) is None or not async_is_exposed(hass, step.entity_id):
        return False
    if action := _async_action(hass, step):
        data = action[1] | {ATTR_ENTITY_ID: step.entity_id}
        calling = hass.services.async_call(step.domain, action[0], data, blocking=True, context=said.context)
        call = hass.async_create_task(calling)
        if (await asyncio.wait([call], timeout=ACTION_SECONDS))[0]:
            call.result()
        return True
    if (handler := _async_handler(hass, step)) is None:
        return False
    # The entity is known, so the intent's matching, which works out every name in the home, is left out.
    request = intent.Intent(
        hass,
        platform=DOMAIN,
        intent_type=step.intent_type,
        slots=handler.async_validate_slots({name: {"value": value} for name, value in step.values.items()}),
        text_input=None,
        context=said.context,
        language=said.language,
        assistant=ASSISTANT,
        device_id=said.device_id,
    )
    this = intent.MatchTargetsConstraints(name=step.entity_id, assistant=ASSISTANT)
    response = await handler.async_handle_states(
        request, intent.MatchTargetsResult(True, states=[state]), this
    )
    return not response.failed_results
