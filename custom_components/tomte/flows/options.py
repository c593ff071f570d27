"""The admin's forms: the household's options, each person's, and custom neurons."""

from typing import Any, get_args, get_type_hints

import probatio
from cronsim import CronSim, CronSimError
from homeassistant.components.notify import const as notify
from homeassistant.config_entries import (
    ConfigFlowResult,
    OptionsFlow,
    SubentryFlowResult,
)
from homeassistant.const import ATTR_ENTITY_ID, CONF_NAME, PERCENTAGE, Platform, UnitOfTime
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
from homeassistant.util import dt as dt_util
from probatio import Optional, Required

from .. import const
from ..assist.guard import LISTED_DOMAINS
from ..assist.turns import async_area_of
from ..delivery.channels import async_leads_to_tomte
from ..dreams import CONF_PAINTER
from ..household import DEFAULTS, Resident, async_get_people
from ..observe.changes import is_nameable, number
from ..observe.scope import Scope
from ..protocol import MAX_NAME_CHARS, MAX_PACE, MAX_RULE_CHARS, MAX_RULES, CustomNeuron, Role
from .subentries import SubentryFlow

CRON_FIELDS = 5
RETENTION_DAYS = (30, 36500)

_ENTITIES = selector.EntitySelector(selector.EntitySelectorConfig(multiple=True))


def _entities_of(*domains: str) -> selector.EntitySelector:
    return selector.EntitySelector(selector.EntitySelectorConfig(domain=list(domains), multiple=True))


def _number(low: float, high: float, unit: str) -> selector.NumberSelector:
    return selector.NumberSelector(
        selector.NumberSelectorConfig(
            min=low, max=high, unit_of_measurement=unit, mode=selector.NumberSelectorMode.BOX
        )
    )


def _choice(key: str, literal: object) -> selector.SelectSelector:
    return selector.SelectSelector(
        selector.SelectSelectorConfig(options=list(get_args(literal)), translation_key=key)
    )


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}:00"


SOUL_SCHEMA = probatio.Schema(
    {
        Optional(CONF_NAME): selector.TextSelector(),
        Optional(const.CONF_PURPOSE): selector.TextSelector(),
        Optional(const.CONF_RULES): selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
        Required(const.CONF_PACE, default=DEFAULTS.pace * 100): _number(0, MAX_PACE * 100, PERCENTAGE),
    }
)
NIGHTS_SCHEMA = probatio.Schema(
    {
        Optional(const.CONF_DREAM_CRON): selector.TextSelector(),
        Optional(const.CONF_FORGET_CRON): selector.TextSelector(),
        Optional(const.CONF_RETENTION_DAYS): _number(*RETENTION_DAYS, UnitOfTime.DAYS),
        Optional(CONF_PAINTER): selector.EntitySelector(selector.EntitySelectorConfig(domain="ai_task")),
    }
)
HOUSEHOLD_SCHEMA = probatio.Schema(
    {
        Optional(const.CONF_INCLUDE): _ENTITIES,
        Optional(const.CONF_EXCLUDE): _ENTITIES,
        Required(const.CONF_QUIET_START, default=_clock(DEFAULTS.fixed_quiet.start)): selector.TimeSelector(),
        Required(const.CONF_QUIET_END, default=_clock(DEFAULTS.fixed_quiet.end)): selector.TimeSelector(),
        Required(const.CONF_DOOR_MINUTES, default=DEFAULTS.door_minutes): _number(1, 240, UnitOfTime.MINUTES),
        Optional(const.CONF_ALLOWED): _entities_of(*LISTED_DOMAINS),
        Optional(const.CONF_SATELLITES): _entities_of(Platform.ASSIST_SATELLITE),
        Optional(const.CONF_SOUL): section(SOUL_SCHEMA, {"collapsed": True}),
        Optional(const.CONF_NIGHTS): section(NIGHTS_SCHEMA, {"collapsed": True}),
        Optional(const.ATTR_PERSON): selector.EntitySelector(selector.EntitySelectorConfig(domain="person")),
    }
)
NEURON_SCHEMA = probatio.Schema(
    {
        Required(CONF_NAME): selector.TextSelector(),
        Required(ATTR_ENTITY_ID): selector.EntitySelector(),
        Required(const.CONF_COMPARISON, default="is"): _choice(
            const.CONF_COMPARISON, get_type_hints(CustomNeuron)["comparison"]
        ),
        Required(const.CONF_VALUE): selector.TextSelector(),
        Required(const.CONF_RATE, default=100): _number(1, 6000, "%/h"),
        Required(const.CONF_THRESHOLD, default=50): _number(1, 95, PERCENTAGE),
    }
)


def _is_cron(line: str) -> bool:
    """Five fields that name a time which comes."""
    try:
        return len(line.split()) == CRON_FIELDS and any(CronSim(line, dt_util.now()))
    except CronSimError:
        return False


def _section_error(user_input: dict[str, Any]) -> str | None:
    """A form cannot show an error on a field inside a section, so this is the whole form's."""
    soul, nights = (user_input.get(key, {}) for key in (const.CONF_SOUL, const.CONF_NIGHTS))
    rules = soul.get(const.CONF_RULES, [])
    if len(soul.get(CONF_NAME, "")) > MAX_NAME_CHARS:
        return "name_too_long"
    if len(rules) > MAX_RULES or max(map(len, [soul.get(const.CONF_PURPOSE, ""), *rules])) > MAX_RULE_CHARS:
        return "charter_too_long"
    lines = (const.CONF_DREAM_CRON, const.CONF_FORGET_CRON)
    return next((f"bad_{key}" for key in lines if nights.get(key) and not _is_cron(nights[key])), None)


class TomteOptionsFlow(OptionsFlow):
    """The options flow: the household's form, then one person's if one was picked."""

    _options: dict[str, Any]
    _person: Resident

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        errors = {}
        if not all(
            async_area_of(self.hass, each) for each in (user_input or {}).get(const.CONF_SATELLITES, ())
        ):
            errors[const.CONF_SATELLITES] = "no_area"
        elif error := _section_error(user_input or {}):
            errors["base"] = error
        elif user_input is not None:
            picked = user_input.pop(const.ATTR_PERSON, None)
            self._options = user_input | {
                const.CONF_PEOPLE: self.config_entry.options.get(const.CONF_PEOPLE, {})
            }
            if picked is None:
                return self.async_create_entry(data=self._options)
            for person in async_get_people(self.hass, self.config_entry).values():
                if person.entity_id == picked:
                    self._person = person
                    return await self.async_step_person()
            errors[const.ATTR_PERSON] = "unknown_person"
        schema = self.add_suggested_values_to_schema(
            HOUSEHOLD_SCHEMA, user_input or self.config_entry.options
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

    async def async_step_person(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        people, person_id = self._options[const.CONF_PEOPLE], self._person.info.id
        if user_input is not None:
            return self.async_create_entry(
                data=self._options | {const.CONF_PEOPLE: people | {person_id: user_input}}
            )
        current = people.get(person_id, {})
        channels = selector.SelectSelectorConfig(
            options=self._channels(current.get(const.CONF_CHANNELS, [])),
            multiple=True,
            mode=selector.SelectSelectorMode.DROPDOWN,
        )
        schema = probatio.Schema(
            {
                Optional(const.CONF_CHANNELS): selector.SelectSelector(channels),
                Required(const.CONF_ROLE, default="adult"): _choice(const.CONF_ROLE, Role),
                Optional(const.CONF_LANGUAGE): selector.LanguageSelector(),
                Optional(const.CONF_ENTITIES): _ENTITIES,
            }
        )
        return self.async_show_form(
            step_id="person",
            data_schema=self.add_suggested_values_to_schema(schema, current),
            description_placeholders={"name": self._person.info.name},
        )

    def _channels(self, current: list[str]) -> list[str]:
        """Every notify action and entity that does not lead back into Tomte."""
        actions = self.hass.services.async_services_for_domain(notify.DOMAIN).keys() - {
            notify.SERVICE_SEND_MESSAGE
        }
        targets = {*current, *self.hass.states.async_entity_ids(notify.DOMAIN)}
        targets |= {f"{notify.DOMAIN}.{action}" for action in actions}
        return sorted(target for target in targets if not async_leads_to_tomte(self.hass, target))


class NeuronFlow(SubentryFlow):
    """The subentry flow that makes any entity into a neuron."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        return self._step("user", user_input, {})

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        subentry = self._get_reconfigure_subentry()
        return self._step("reconfigure", user_input, {CONF_NAME: subentry.title, **subentry.data})

    def _step(
        self, step: str, user_input: dict[str, Any] | None, current: dict[str, Any]
    ) -> SubentryFlowResult:
        errors = self._errors(user_input) if user_input else {}
        if user_input is None or errors:
            return self._show(step, NEURON_SCHEMA.schema, user_input or current, errors=errors)
        name = user_input.pop(CONF_NAME)
        return self._keep(name, user_input)

    def _errors(self, neuron: dict[str, Any]) -> dict[str, str]:
        entity_id, value = neuron[ATTR_ENTITY_ID], neuron[const.CONF_VALUE]
        if Scope(self.hass, self._get_entry().options).forbids(entity_id):
            return {ATTR_ENTITY_ID: "not_observable"}
        if neuron[const.CONF_COMPARISON] in ("above", "below") and number(value) is None:
            return {const.CONF_VALUE: "not_a_number"}
        return {} if is_nameable(entity_id, value) else {const.CONF_VALUE: "zone_not_observed"}
