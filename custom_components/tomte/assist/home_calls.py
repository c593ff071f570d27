"""Answers the daemon's calls during one turn, as that turn's user."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import probatio
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import intent, llm
from homeassistant.helpers.json import json_dumps

from ..const import LOGGER
from ..protocol import (
    Call,
    Called,
    Control,
    Inspect,
    ListTools,
    Observe,
    PlanCommand,
    ReadHours,
    ReadRecord,
    ReadStates,
    Step,
    TakeSteps,
    ToolInfo,
    UseTool,
)
from ..wording import async_translate
from . import outcomes
from .api import async_get_assist, async_take_steps
from .chosen_tools import ChosenTool, ToolUse, async_chosen_tools
from .commands import Commands
from .confirmations import Confirmations
from .errands import Errand, async_run_errand
from .exposure import async_is_exposed
from .guard import Guard
from .inspecting import async_inspect
from .recorded import async_read_hours, async_read_record
from .reflexes import DELAYED_COMMAND
from .steps import async_built_in_handler, async_resolve, step_for
from .turns import AssistTurn
from .watches import async_observe

MAX_ANSWER_CHARS = 3000
MAX_DESCRIPTION_CHARS = 1000
MAX_APPROVED_CHARS = 400  # an adult must be able to read all of the arguments on a phone

_ONLY_READ = "That was a question, so only a tool that reads may be used."
_HARMLESS_INTEGRATIONS = ("media_player",)  # its tools that are not intents only play media


class HomeCallHandler:
    """Answers the daemon's calls during one turn. An answer's `call` is filled in by `async_answer`."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, confirmations: Confirmations, turn: AssistTurn
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._confirmations = confirmations
        self._turn = turn

    async def async_answer(self, call: Call) -> Called:
        try:
            called = await self._async_dispatch(call)
        except HomeAssistantError as error:
            LOGGER.debug("A call from the daemon failed: %s", error)
            called = Called(call=0, outcome="failed", text=str(error))
        except Exception:  # a tool is any integration's code
            LOGGER.exception("Unexpected error in a call from the daemon")
            called = Called(call=0, outcome="failed")
        return replace(called, call=call.call)

    async def _async_dispatch(self, call: Call) -> Called:
        said, commands = self._turn.said, Commands(self._hass, self._entry, self._confirmations)
        match call:
            case ReadStates():
                exposed = [each for each in call.entity_ids if async_is_exposed(self._hass, each)]
                states = await outcomes.async_live_states(self._hass, exposed, said.language)
                return Called(call=0, outcome="answered", states=states)
            case Observe():
                return await async_observe(self._hass, self._entry.runtime_data.observer, said, call)
            case _ if isinstance(call, Errand):
                return await async_run_errand(self._hass, said, call)
            case Inspect():
                return await async_inspect(self._hass, said.context, call)
            case ReadRecord():
                return await async_read_record(self._hass, said.context, call)
            case ReadHours():
                return await async_read_hours(self._hass, said.context, call)
            case PlanCommand():
                return await commands.async_plan(self._turn, call.text, call.steps)
            case TakeSteps():
                return await commands.async_take(self._turn, call.steps)
            case Control():
                return await self._async_control(call)
        return await self._async_dispatch_tools(call)

    async def _async_dispatch_tools(self, call: Call) -> Called:
        api = await async_get_assist(self._hass, self._turn.said)
        match call:
            case UseTool():
                return await self._async_use(api, call)
            case ListTools():
                guard = Guard(self._hass, self._entry)
                tools = [
                    _describe(tool.name, tool, api.custom_serializer)
                    for tool in api.tools
                    if self._is_known(tool) and guard.judge(self._script_steps(tool)).free
                ]
                for chosen in (await self._async_chosen()).values():
                    with suppress(TypeError, ValueError):  # one odd schema must not hide all the others
                        tools.append(_describe(chosen.name, chosen.tool, chosen.serializer))
                return Called(call=0, outcome="answered", tools=tuple(tools))
        return _refused()

    async def _async_control(self, call: Control) -> Called:
        entity_ids = dict.fromkeys(call.entity_ids)
        if not entity_ids or not all(async_is_exposed(self._hass, entity_id) for entity_id in entity_ids):
            return _refused()
        steps = tuple(filter(None, (step_for(id_, call.action, call.percent) for id_ in entity_ids)))
        if len(steps) < len(entity_ids):
            return _refused()
        if held := await self._async_guard(steps):
            return held
        if not any(acted := await async_take_steps(self._hass, self._turn.said, steps)):
            return Called(call=0, outcome="failed")
        return await self._async_done(steps, whole=all(acted))

    async def _async_use(self, api: llm.APIInstance, call: UseTool) -> Called:
        tool = next((tool for tool in api.tools if tool.name == call.name and self._is_known(tool)), None)
        if tool is None:
            if chosen := (await self._async_chosen()).get(call.name):
                return await self._async_use_chosen(chosen, call)
            return _refused(f"There is no tool {call.name!r}. Find the tools first.")
        if call.read_only and not tool.annotations.read_only:
            return _refused(_ONLY_READ)
        arguments = {
            name: value for name, value in call.arguments.items() if not intent.is_blank_slot_value(value)
        }
        # A timer would hand its command to Home Assistant's own agent, past the guard.
        if DELAYED_COMMAND in arguments:
            return _refused(f"{DELAYED_COMMAND} may not be used.")
        try:
            tool.parameters(arguments)
            steps = self._steps(api, tool, arguments)
            if not all(async_is_exposed(self._hass, step.entity_id) for step in steps):
                return _refused("That includes an entity that you may not use. Name each one.")
            if held := await self._async_guard(steps):
                return held
            result = await self._async_call(api, tool, arguments)
        except probatio.Invalid as error:
            return _refused(f"Bad arguments: {error}")
        except (intent.MatchFailedError, intent.InvalidSlotInfo) as error:
            return _refused(str(error))
        if result.error:
            return _refused(_compact(result.data))
        if tool.annotations.read_only:
            return Called(call=0, outcome="answered", text=_compact(result.data))
        failed = isinstance(result.data, llm.IntentResponseDict) and result.data.original.failed_results
        return await self._async_done(steps, whole=not failed)

    async def _async_chosen(self) -> dict[str, ChosenTool]:
        return await async_chosen_tools(self._hass, self._entry, self._turn.said)

    async def _async_use_chosen(self, chosen: ChosenTool, call: UseTool) -> Called:
        """The guard cannot tell what such a tool does, so it asks unless the admin has vouched for it."""
        if call.read_only and chosen.trust != "reads":
            return _refused(_ONLY_READ)
        try:
            chosen.tool.parameters(dict(call.arguments))
        except probatio.Invalid as error:
            return _refused(f"Bad arguments: {error}")
        if chosen.trust == "asks":
            use = ToolUse(chosen.name, chosen.title, call.arguments)
            if len(use.shown) > MAX_APPROVED_CHARS:
                return _refused("The arguments are too long for an adult to approve.")
            held = await self._confirmations.async_hold_tool(self._turn, use)
            return Called(call=0, outcome=held.outcome, text=held.text)
        if (result := await chosen.async_call(self._hass, call.arguments)) is None:
            return Called(call=0, outcome="failed")
        if result.error:
            return _refused(_compact(result.data))
        if chosen.trust == "reads":
            return Called(call=0, outcome="answered", text=_compact(result.data))
        text = await async_translate(self._hass, self._turn.said.language, "tool_done", name=chosen.title)
        return Called(call=0, outcome="done", text=text)

    async def _async_call(
        self, api: llm.APIInstance, tool: llm.Tool, arguments: dict[str, Any]
    ) -> llm.ToolResult:
        calling = api.async_call_tool(llm.ToolInput(tool.name, arguments))
        if not self._script_steps(tool):
            return await calling
        # A script may run for an hour, and goes on when the turn ends.
        run = self._hass.async_create_background_task(calling, "tomte script")
        await asyncio.wait([run], timeout=outcomes.SETTLE_SECONDS)
        return run.result() if run.done() else llm.ToolResult(data={})

    async def _async_guard(self, steps: Sequence[Step]) -> Called | None:
        if (verdict := Guard(self._hass, self._entry).judge(steps)).free:
            return None
        held = await self._confirmations.async_hold(self._turn, steps, verdict)
        return Called(call=0, outcome=held.outcome, text=held.text)

    async def _async_done(self, steps: Sequence[Step], *, whole: bool) -> Called:
        """Unless Home Assistant acted on the `whole` of it, the states must show what is missing."""
        if not await outcomes.async_settle(self._hass, steps) and not whole:
            return Called(call=0, outcome="failed")
        states = await outcomes.async_states_of(self._hass, steps, self._turn.said.language)
        return Called(call=0, outcome="done", states=states)

    @callback
    def _is_known(self, tool: llm.Tool) -> bool:
        """Whether the guard can tell what it does."""
        if isinstance(tool, llm.IntentTool):
            return async_built_in_handler(self._hass, tool.intent_type) is not None
        harmless = tool.annotations.read_only or tool.integration in _HARMLESS_INTEGRATIONS
        return harmless or bool(self._script_steps(tool))

    @callback
    def _steps(self, api: llm.APIInstance, tool: llm.Tool, arguments: dict[str, Any]) -> tuple[Step, ...]:
        if not isinstance(tool, llm.IntentTool):
            return self._script_steps(tool)
        handler = async_built_in_handler(self._hass, tool.intent_type)
        assert handler
        near = llm.async_get_match_preferences(self._hass, api.llm_context)
        preferred = {"preferred_area_id": near.area_id, "preferred_floor_id": near.floor_id}
        try:
            return async_resolve(self._hass, handler, arguments | {k: v for k, v in preferred.items() if v})
        except intent.IntentHandleError as error:
            raise probatio.Invalid(str(error)) from error

    @callback
    def _script_steps(self, tool: llm.Tool) -> tuple[Step, ...]:
        """A script's tool ends in the script's object id."""
        if tool.integration != "script" or not isinstance(tool, llm.ActionTool):
            return ()
        entity_id = f"script.{tool.name.rpartition('__')[2]}"
        return (Step(intent.INTENT_TURN_ON, entity_id),) if self._hass.states.get(entity_id) else ()


def _refused(text: str = "") -> Called:
    return Called(call=0, outcome="refused", text=text)


def _describe(name: str, tool: llm.Tool, serializer: Any) -> ToolInfo:
    schema = json.loads(json_dumps(probatio.to_openapi(tool.parameters, custom_serializer=serializer)))
    schema.get("properties", {}).pop(DELAYED_COMMAND, None)
    return ToolInfo(name, (tool.description or "")[:MAX_DESCRIPTION_CHARS], schema)


def _compact(data: dict[str, Any]) -> str:
    """Most tools wrap one text, which JSON would only make longer."""
    result = data.get("result", data)
    text = result if isinstance(result, str) else json_dumps(result)
    return text if len(text) <= MAX_ANSWER_CHARS else f"{text[:MAX_ANSWER_CHARS]}… (cut short: ask for less)"
