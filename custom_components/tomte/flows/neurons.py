"""Making any entity into a neuron. It is a subentry, whose title is what Tomte calls it."""

from typing import Any

import probatio
from homeassistant.config_entries import SOURCE_RECONFIGURE, SubentryFlowResult
from homeassistant.const import ATTR_ENTITY_ID, CONF_NAME, PERCENTAGE
from homeassistant.helpers import selector
from probatio import Required

from ..const import CONF_COMPARISON, CONF_RATE, CONF_THRESHOLD, CONF_VALUE
from ..observe.changes import number
from ..observe.scope import Scope
from ..observe.states import States, async_get_states
from ..protocol import MAX_NAME_CHARS
from ..wording import escape_markdown
from .fields import choice, labelled, number_box
from .subentries import SubentryFlow

MAX_TITLE_CHARS = 2 * MAX_NAME_CHARS
ENTITY_SCHEMA = probatio.Schema({Required(ATTR_ENTITY_ID): selector.EntitySelector()})


def condition_schema(states: States) -> probatio.Schema:
    """It offers only what can hold for an entity with these states."""
    comparisons = ("is", "is_not") if states.numeric is False else ("above", "below", "is", "is_not")
    value: selector.Selector[Any]
    if states.complete:
        value = labelled(states.names)
    elif states.numeric:
        unit: dict[str, Any] = {"unit_of_measurement": states.unit} if states.unit else {}
        value = selector.selector({"number": {"mode": "box", "step": "any", **unit}})
    else:
        value = selector.TextSelector()
    return probatio.Schema(
        {
            Required(CONF_NAME): selector.TextSelector(),
            Required(CONF_COMPARISON, default="above" if states.numeric else "is"): choice(
                CONF_COMPARISON, comparisons
            ),
            Required(CONF_VALUE): value,
            Required(CONF_RATE, default=100): number_box(1, 6000, "%/h"),
            Required(CONF_THRESHOLD, default=50): number_box(1, 95, PERCENTAGE),
        }
    )


class NeuronFlow(SubentryFlow):
    """The subentry flow for a neuron. Its first page only picks the entity, so closing loses no more."""

    _entity_id: str
    _states: States

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        return await self._async_pick("user", user_input)

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        return await self._async_pick("reconfigure", user_input)

    async def async_step_condition(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        errors = self._errors(user_input) if user_input else {}
        if user_input and not errors:
            name, value = user_input.pop(CONF_NAME).strip(), _text(user_input[CONF_VALUE])
            stored = {ATTR_ENTITY_ID: self._entity_id, CONF_VALUE: self._states.stored(value) or value}
            return self._keep(name, user_input | stored)
        state = self.hass.states.get(self._entity_id)
        now = (
            f"{self._states.names.get(state.state, state.state)} {self._states.unit or ''}" if state else "?"
        )
        return self._show(
            "condition",
            condition_schema(self._states).schema,
            user_input or self._suggestions(),
            errors=errors,
            description_placeholders={
                "entity": escape_markdown(str(state.name) if state else self._entity_id),
                "state": escape_markdown(now.strip()),
                "limit": str(MAX_TITLE_CHARS),
            },
            last_step=True,
        )

    async def _async_pick(self, step: str, user_input: dict[str, Any] | None) -> SubentryFlowResult:
        errors = {}
        if user_input:
            self._entity_id = user_input[ATTR_ENTITY_ID]
            if not Scope(self.hass, self._get_entry().options).forbids(self._entity_id):
                self._states = async_get_states(self.hass, self._entity_id)
                return await self.async_step_condition()
            errors[ATTR_ENTITY_ID] = "not_observable"
        values = user_input or self._current
        return self._show(step, ENTITY_SCHEMA.schema, values, errors=errors, last_step=False)

    def _suggestions(self) -> dict[str, Any]:
        """What is stored, but for a condition that does not fit the entity."""
        if self.source != SOURCE_RECONFIGURE:
            return {}
        values = {CONF_NAME: self._get_reconfigure_subentry().title, **self._current}
        comparison, value = values.pop(CONF_COMPARISON), values.pop(CONF_VALUE)
        if self._states.can_compare(comparison, value):
            in_a_box = self._states.numeric and not self._states.complete
            values[CONF_COMPARISON] = comparison
            values[CONF_VALUE] = number(value) if in_a_box else self._states.stored(value)
        return values

    def _errors(self, neuron: dict[str, Any]) -> dict[str, str]:
        errors, comparison = {}, neuron[CONF_COMPARISON]
        if not 0 < len(neuron[CONF_NAME].strip()) <= MAX_TITLE_CHARS:
            errors[CONF_NAME] = "bad_name"
        if not self._states.can_compare(comparison, _text(neuron[CONF_VALUE])):
            wants_number = comparison in ("above", "below")
            errors[CONF_VALUE] = "not_a_number" if wants_number else "not_a_state"
        return errors


def _text(value: str | float) -> str:
    return value if isinstance(value, str) else str(value).removesuffix(".0")
