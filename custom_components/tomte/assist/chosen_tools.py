"""The tools that an admin has added to Assist's: those of other LLM APIs, and scripts that answer."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Literal

from homeassistant.components.conversation import ConversationInput
from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps
from homeassistant.util import slugify

from ..const import DOMAIN, LOGGER
from .steps import async_built_in_handler

SUBENTRY_TOOLS: Final = "tools"  # its data is `entity_id` for a script, or else these
CONF_API: Final = "api"
CONF_READING: Final = "reading"  # the names of the tools that change nothing
CONF_TRUSTED: Final = "trusted"  # and of those that act without asking

TOOL_SECONDS = 20
LISTING_SECONDS = 5
MAX_TOOLS = 100  # of one API

Trust = Literal["reads", "acts", "asks"]


@dataclass(frozen=True, slots=True)
class ChosenTool:
    """A tool that an admin has added.

    `trust` is the admin's word. What a tool says of itself grants it nothing.
    """

    name: str
    title: str
    trust: Trust
    tool: llm.Tool
    context: llm.LLMContext
    serializer: Any = llm.selector_serializer

    async def async_call(self, hass: HomeAssistant, arguments: Mapping[str, Any]) -> llm.ToolResult | None:
        """None if it fails, or takes too long."""
        given = llm.ToolInput(self.tool.name, dict(arguments))
        try:
            async with asyncio.timeout(TOOL_SECONDS):
                result = await self.tool.async_call(hass, given, self.context)
        except Exception as error:  # it is any integration's code, and its error's text may be private
            LOGGER.warning("The tool %s failed with %s", self.name, type(error).__name__)
            return None
        return result if isinstance(result, llm.ToolResult) else llm.ToolResult(data=result)


@dataclass(frozen=True, slots=True)
class ToolUse:
    """A call that waits for an adult's approval."""

    name: str
    title: str
    arguments: Mapping[str, Any]

    @property
    def shown(self) -> str:
        return json_dumps(self.arguments)

    async def async_carry_out(self, hass: HomeAssistant, entry: ConfigEntry, said: ConversationInput) -> bool:
        """Whether the tool is still chosen, and reports that it went well."""
        chosen = (await async_chosen_tools(hass, entry, said)).get(self.name)
        result = await chosen.async_call(hass, self.arguments) if chosen else None
        return result is not None and not result.error


async def async_chosen_tools(
    hass: HomeAssistant, entry: ConfigEntry, said: ConversationInput
) -> dict[str, ChosenTool]:
    context = said.as_llm_context(DOMAIN)
    subentries = entry.get_subentries_of_type(SUBENTRY_TOOLS)
    found = await asyncio.gather(*(_async_tools_of(hass, subentry, context) for subentry in subentries))
    return {chosen.name: chosen for tools in found for chosen in tools}


@callback
def async_choosable_apis(hass: HomeAssistant) -> list[llm.API]:
    """Assist has its guard. Tomte's own would show a person's memory to a shared speaker."""
    return [
        api
        for api in llm.async_get_apis(hass)
        if api.id != llm.LLM_API_ASSIST and not api.id.startswith(f"{DOMAIN}_")
    ]


async def async_open(hass: HomeAssistant, api_id: str, context: llm.LLMContext) -> llm.APIInstance | None:
    """The API without the tools that are the guard's business. None while it is away."""
    try:
        async with asyncio.timeout(LISTING_SECONDS):
            api = await llm.async_get_api(hass, api_id, context)
    except Exception as error:  # one integration's fault must not hide all the other tools
        LOGGER.debug("The LLM API %s is away: %s", api_id, error)
        return None
    tools = [tool for tool in api.tools if not _is_guarded(hass, tool)][:MAX_TOOLS]
    return llm.APIInstance(api.api, "", context, tools, api.custom_serializer)


@callback
def _is_guarded(hass: HomeAssistant, tool: llm.Tool) -> bool:
    """An API that wraps Home Assistant's own intents or scripts must not be a way around the guard."""
    while isinstance(tool, llm.NamespacedTool):
        tool = tool.tool
    if isinstance(tool, llm.IntentTool):
        return async_built_in_handler(hass, tool.intent_type) is not None
    return tool.integration in ("script", DOMAIN)


async def _async_tools_of(
    hass: HomeAssistant, subentry: ConfigSubentry, context: llm.LLMContext
) -> list[ChosenTool]:
    if ATTR_ENTITY_ID in subentry.data:
        return _async_script(hass, subentry, context)
    if (api := await async_open(hass, subentry.data[CONF_API], context)) is None:
        return []
    trusts: dict[str, Trust] = dict.fromkeys(subentry.data.get(CONF_TRUSTED, ()), "acts")
    trusts |= dict.fromkeys(subentry.data.get(CONF_READING, ()), "reads")
    return [
        ChosenTool(
            f"{slugify(subentry.title)}_api__{tool.name}",
            f"{tool.name} ({subentry.title})",
            trusts.get(tool.name, "asks"),
            tool,
            context,
            api.custom_serializer,
        )
        for tool in api.tools
    ]


@callback
def _async_script(hass: HomeAssistant, subentry: ConfigSubentry, context: llm.LLMContext) -> list[ChosenTool]:
    script = er.async_get(hass).async_get(subentry.data[ATTR_ENTITY_ID])
    if script is None or not hass.services.has_service(script.domain, script.unique_id):
        return []
    tool = llm.ActionTool(hass, script.domain, script.unique_id)
    tool.description = tool.description or subentry.title
    return [
        ChosenTool(f"ask__{split_entity_id(script.entity_id)[1]}", subentry.title, "reads", tool, context)
    ]
