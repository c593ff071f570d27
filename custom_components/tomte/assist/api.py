"""Home Assistant's Assist API, the only way in which a model's wish reaches the home."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent, llm

from ..const import DOMAIN, LOGGER
from ..protocol import Step
from .outcomes import async_settle, async_shortfall, async_success
from .steps import async_built_in_handler


@dataclass(frozen=True, slots=True)
class Acted:
    """Whether every step was taken and shows in its entity's state, and the words for what came of them."""

    done: bool
    text: str


async def async_get_assist(hass: HomeAssistant, said: ConversationInput) -> llm.APIInstance:
    return await llm.async_get_api(hass, llm.LLM_API_ASSIST, said.as_llm_context(DOMAIN))


async def async_act(hass: HomeAssistant, said: ConversationInput, steps: Sequence[Step]) -> Acted:
    """Take steps that have passed the guard, and word what came of them."""
    acted = await async_take_steps(await async_get_assist(hass, said), steps)
    short = await async_settle(hass, steps) if any(acted) else list(steps)
    if short or not all(acted):
        return Acted(False, await async_shortfall(hass, short, said.language))
    return Acted(True, await async_success(hass, steps, said.language))


async def async_take_steps(api: llm.APIInstance, steps: Sequence[Step]) -> list[bool]:
    """Take them side by side, and say of each whether Home Assistant reports that it acted."""
    tasks = []
    async with asyncio.TaskGroup() as group:
        for step in steps:
            tasks.append(group.create_task(_async_take(api, step)))
            await asyncio.sleep(0)  # each match walks its whole domain, so the house gets a turn in between
    return [task.result() for task in tasks]


@callback
def async_tool_for(api: llm.APIInstance, step: Step) -> llm.Tool | None:
    """Only an intent that calls an action on the entity that it is given is what the guard has judged."""
    handler = async_built_in_handler(api.api.hass, step.intent_type)
    if not isinstance(handler, intent.DynamicServiceIntentHandler):
        return None
    # A tool's name differs from version to version; its intent's does not.
    tools = (tool for tool in api.tools if isinstance(tool, llm.IntentTool))
    return next((tool for tool in tools if tool.intent_type == step.intent_type), None)


async def _async_take(api: llm.APIInstance, step: Step) -> bool:
    if (tool := async_tool_for(api, step)) is None:
        return False
    arguments = {**step.values, "name": step.entity_id, "domain": [step.domain]}
    try:
        return not (await api.async_call_tool(llm.ToolInput(tool.name, arguments))).error
    except HomeAssistantError as error:
        LOGGER.debug("%s failed on %s: %s", step.intent_type, step.entity_id, error)
        return False
