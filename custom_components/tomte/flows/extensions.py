"""The admin's forms for tools, filters and the provider."""

from typing import Any

import probatio
from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import ATTR_ENTITY_ID, CONF_CONDITIONS, CONF_NAME
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm, selector
from homeassistant.helpers.json import json_dumps
from probatio import Optional, Required

from ..assist.chosen_tools import (
    CONF_API,
    CONF_READING,
    CONF_TRUSTED,
    SUBENTRY_TOOLS,
    async_choosable_apis,
    async_open,
)
from ..assist.provider import SUBENTRY_PROVIDER
from ..const import CONF_PEOPLE, DOMAIN
from ..household import async_get_people
from ..observe.filters import SUBENTRY_FILTER, async_checker
from ..protocol import MAX_FILTERS, MAX_NAME_CHARS
from ..wording import escape_markdown
from .fields import labelled
from .subentries import SubentryFlow

MAX_TOOL_SOURCES = 30
MAX_CONDITION_CHARS = 8000
GENERATE_DATA = 1  # ai_task's feature


class _ConditionsAsWritten(selector.ConditionSelector):
    """A condition selector that keeps its input as written.

    Validating makes templates and durations of them, which could not be stored. The flow does that.
    """

    def __call__(self, data: Any) -> Any:
        return data


def _one_of(domain: str) -> selector.EntitySelector:
    return selector.EntitySelector(selector.EntitySelectorConfig(domain=domain))


class FilterFlow(SubentryFlow):
    """The subentry flow for conditions that must hold before Tomte speaks."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        if self._is_full(MAX_FILTERS):
            return self.async_abort(reason="too_many")
        return await self._async_step("user", user_input, {})

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        name = self._get_reconfigure_subentry().title
        return await self._async_step("reconfigure", user_input, {CONF_NAME: name, **self._current})

    async def _async_step(
        self, step: str, user_input: dict[str, Any] | None, current: dict[str, Any]
    ) -> SubentryFlowResult:
        errors, detail = await self._async_errors(user_input) if user_input else ({}, "")
        if user_input and not errors:
            return self._keep(user_input.pop(CONF_NAME).strip(), user_input)
        people = {id_: p.info.name for id_, p in async_get_people(self.hass, self._get_entry()).items()}
        fields = {
            Required(CONF_NAME): selector.TextSelector(),
            Required(CONF_CONDITIONS): _ConditionsAsWritten(),
            Optional(CONF_PEOPLE): labelled(people, multiple=True),
        }
        values = user_input or current | {
            CONF_PEOPLE: [p for p in current.get(CONF_PEOPLE, ()) if p in people]
        }
        return self._show(step, fields, values, errors=errors, description_placeholders={"detail": detail})

    async def _async_errors(self, given: dict[str, Any]) -> tuple[dict[str, str], str]:
        conditions = given[CONF_CONDITIONS]
        if not 0 < len(given[CONF_NAME].strip()) <= MAX_NAME_CHARS:
            return {CONF_NAME: "bad_name"}, ""
        try:
            if not conditions or len(json_dumps(conditions)) > MAX_CONDITION_CHARS:
                return {CONF_CONDITIONS: "bad_size"}, ""
            checker = await async_checker(self.hass, conditions)
            try:
                checker.async_check()
            finally:
                checker.async_unload()
        except (probatio.Invalid, HomeAssistantError, TypeError, RecursionError) as error:
            return {CONF_CONDITIONS: "bad_condition"}, " ".join(str(error).split())[:300]
        return {}, ""


class ToolsFlow(SubentryFlow):
    """The subentry flow for an LLM API and the trust in each of its tools, or a script that answers."""

    _api_id: str

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        if self._is_full(MAX_TOOL_SOURCES):
            return self.async_abort(reason="too_many")
        return self.async_show_menu(step_id="user", menu_options=["api", "script"])

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        if CONF_API not in self._current:
            return self.async_abort(reason="nothing_to_set")
        self._api_id = self._current[CONF_API]
        return await self.async_step_trust()

    async def async_step_api(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        if user_input:
            self._api_id = user_input[CONF_API]
            return await self.async_step_trust()
        apis = {
            api.id: api.name for api in async_choosable_apis(self.hass) if not self._has(CONF_API, api.id)
        }
        if not apis:
            return self.async_abort(reason="no_apis")
        return self._show("api", {Required(CONF_API): labelled(apis)}, None, last_step=False)

    async def async_step_trust(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        context = llm.LLMContext(DOMAIN, None, self.hass.config.language, ASSISTANT, None)
        if (api := await async_open(self.hass, self._api_id, context)) is None or not api.tools:
            return self.async_abort(reason="no_tools")
        if user_input is not None:
            return self._keep(api.api.name, {CONF_API: self._api_id, **user_input})
        names = {tool.name: tool.name for tool in api.tools}
        known = self._current or {CONF_READING: [t.name for t in api.tools if t.annotations.read_only]}
        keys = (CONF_READING, CONF_TRUSTED)
        return self._show(
            "trust",
            {Optional(key): labelled(names, multiple=True) for key in keys},
            {key: [name for name in known.get(key, ()) if name in names] for key in keys},
            description_placeholders={"name": escape_markdown(api.api.name)},
        )

    async def async_step_script(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        script = user_input and er.async_get(self.hass).async_get(user_input[ATTR_ENTITY_ID])
        if script and self._has(ATTR_ENTITY_ID, script.id):
            return self.async_abort(reason="already_added")
        if script:
            return self._keep_entity(script)
        errors = {ATTR_ENTITY_ID: "not_usable"} if user_input else {}
        return self._show("script", {Required(ATTR_ENTITY_ID): _one_of("script")}, user_input, errors=errors)


class ProviderFlow(SubentryFlow):
    """The subentry flow for the one AI task entity that takes the smart role."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        if self._is_full(1):
            return self.async_abort(reason="only_one")
        entity = user_input and er.async_get(self.hass).async_get(user_input[ATTR_ENTITY_ID])
        if entity and entity.supported_features & GENERATE_DATA:
            return self._keep_entity(entity)
        errors = {ATTR_ENTITY_ID: "not_usable"} if user_input else {}
        return self._show("user", {Required(ATTR_ENTITY_ID): _one_of("ai_task")}, user_input, errors=errors)


FLOWS: dict[str, type[ConfigSubentryFlow]] = {
    SUBENTRY_TOOLS: ToolsFlow,
    SUBENTRY_FILTER: FilterFlow,
    SUBENTRY_PROVIDER: ProviderFlow,
}
