"""The admin's forms: the household's options, and each person's."""

from typing import Any, get_args

import probatio
from cronsim import CronSim, CronSimError
from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import CONF_NAME, PERCENTAGE, Platform, UnitOfTime
from homeassistant.data_entry_flow import section
from homeassistant.helpers import selector
from homeassistant.util import dt as dt_util
from probatio import Optional, Required

from .. import const
from ..assist.guard import LISTED_DOMAINS
from ..assist.turns import async_area_of
from ..dreams import CONF_PAINTER
from ..household import DEFAULTS, Resident, async_get_people
from ..protocol import MAX_NAME_CHARS, MAX_PACE, MAX_RULE_CHARS, MAX_RULES, Role
from ..wording import escape_markdown
from .channels import async_name_channels, async_once_each
from .fields import choice, labelled, number_box

CRON_FIELDS = 5
RETENTION_DAYS = (30, 36500)

_ENTITIES = selector.EntitySelector(selector.EntitySelectorConfig(multiple=True))


def _entities_of(*domains: str) -> selector.EntitySelector:
    return selector.EntitySelector(selector.EntitySelectorConfig(domain=list(domains), multiple=True))


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}:00"


SOUL_SCHEMA = probatio.Schema(
    {
        Optional(CONF_NAME): selector.TextSelector(),
        Optional(const.CONF_PURPOSE): selector.TextSelector(),
        Optional(const.CONF_RULES): selector.TextSelector(selector.TextSelectorConfig(multiple=True)),
        Required(const.CONF_PACE, default=DEFAULTS.pace * 100): number_box(0, MAX_PACE * 100, PERCENTAGE),
    }
)
NIGHTS_SCHEMA = probatio.Schema(
    {
        Optional(const.CONF_DREAM_CRON): selector.TextSelector(),
        Optional(const.CONF_FORGET_CRON): selector.TextSelector(),
        Optional(const.CONF_RETENTION_DAYS): number_box(*RETENTION_DAYS, UnitOfTime.DAYS),
        Optional(CONF_PAINTER): selector.EntitySelector(selector.EntitySelectorConfig(domain="ai_task")),
    }
)
HOUSEHOLD_SCHEMA = probatio.Schema(
    {
        Optional(const.CONF_INCLUDE): _ENTITIES,
        Optional(const.CONF_EXCLUDE): _ENTITIES,
        Required(const.CONF_QUIET_START, default=_clock(DEFAULTS.fixed_quiet.start)): selector.TimeSelector(),
        Required(const.CONF_QUIET_END, default=_clock(DEFAULTS.fixed_quiet.end)): selector.TimeSelector(),
        Required(const.CONF_DOOR_MINUTES, default=DEFAULTS.door_minutes): number_box(
            1, 240, UnitOfTime.MINUTES
        ),
        Optional(const.CONF_ALLOWED): _entities_of(*LISTED_DOMAINS),
        Optional(const.CONF_SATELLITES): _entities_of(Platform.ASSIST_SATELLITE),
        Optional(const.CONF_SOUL): section(SOUL_SCHEMA, {"collapsed": True}),
        Optional(const.CONF_NIGHTS): section(NIGHTS_SCHEMA, {"collapsed": True}),
        Optional(const.ATTR_PERSON): selector.EntitySelector(selector.EntitySelectorConfig(domain="person")),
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
            options = user_input | {const.CONF_PEOPLE: self.config_entry.options.get(const.CONF_PEOPLE, {})}
            if picked is None:
                return self.async_create_entry(data=options)
            for person in async_get_people(self.hass, self.config_entry).values():
                if person.entity_id == picked:
                    # Saved now, since the next page may be closed.
                    self.hass.config_entries.async_update_entry(self.config_entry, options=options)
                    self._person = person
                    return await self.async_step_person()
            errors[const.ATTR_PERSON] = "unknown_person"
        schema = self.add_suggested_values_to_schema(
            HOUSEHOLD_SCHEMA, user_input or self.config_entry.options
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

    async def async_step_person(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        options, person_id = self.config_entry.options, self._person.info.id
        people = options.get(const.CONF_PEOPLE, {})
        if user_input is not None:
            return self.async_create_entry(
                data={**options, const.CONF_PEOPLE: people | {person_id: user_input}}
            )
        current = people.get(person_id, {})
        picked = async_once_each(self.hass, current.get(const.CONF_CHANNELS, []))
        channels = await async_name_channels(self.hass, picked)
        schema = probatio.Schema(
            {
                Optional(const.CONF_CHANNELS): labelled(channels, multiple=True),
                Required(const.CONF_ROLE, default="adult"): choice(const.CONF_ROLE, get_args(Role)),
                Optional(const.CONF_LANGUAGE): selector.LanguageSelector(),
                Optional(const.CONF_ENTITIES): _ENTITIES,
            }
        )
        return self.async_show_form(
            step_id="person",
            data_schema=self.add_suggested_values_to_schema(
                schema, current | {const.CONF_CHANNELS: [each for each in picked if each in channels]}
            ),
            description_placeholders={"name": escape_markdown(self._person.info.name)},
        )
