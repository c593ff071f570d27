"""The people of the home, and the admin's options as the daemon reads them."""

from dataclasses import dataclass
from datetime import time

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import ATTR_ENTITY_ID, ATTR_ID, CONF_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv

from . import const
from .delivery.channels import Channel, async_phones_of, async_resolve_channels
from .delivery.satellites import async_get_satellites
from .errors import refusal
from .observe.changes import wire_state
from .observe.states import async_get_states
from .protocol import Charter, CustomNeuron, Household, PersonInfo, Window

DEFAULTS = Household()


@dataclass(frozen=True, slots=True)
class Resident:
    """A Home Assistant person, with their options."""

    entity_id: str
    info: PersonInfo
    channels: tuple[Channel, ...]
    entities: tuple[str, ...]


@callback
def async_get_people(hass: HomeAssistant, entry: ConfigEntry) -> dict[str, Resident]:
    """Everyone as they are at this moment, by id."""
    people = {}
    for state in hass.states.async_all("person"):
        if (person_id := state.attributes.get(ATTR_ID)) is None:
            continue
        options = entry.options.get(const.CONF_PEOPLE, {}).get(person_id, {})
        user_id = state.attributes.get("user_id")
        picked = options.get(const.CONF_CHANNELS)
        channels = async_resolve_channels(hass, picked) if picked else async_phones_of(hass, user_id)
        info = PersonInfo(
            id=person_id,
            name=state.name,
            user_id=user_id,
            role=options.get(const.CONF_ROLE, "adult"),
            language=options.get(const.CONF_LANGUAGE, hass.config.language),
            reachable=bool(channels),
        )
        entities = tuple(options.get(const.CONF_ENTITIES, ()))
        people[person_id] = Resident(state.entity_id, info, channels, entities)
    return people


@callback
def async_find_person(hass: HomeAssistant, entry: ConfigEntry, entity_id: str) -> Resident:
    for person in async_get_people(hass, entry).values():
        if person.entity_id == entity_id:
            return person
    raise refusal("unknown_person", entity_id=entity_id)


async def async_check_may_act_for(hass: HomeAssistant, user_id: str | None, person: Resident) -> None:
    """Only the person, an admin or an automation may change what is theirs. The daemon trusts this check."""
    if user_id is None or user_id == person.info.user_id:
        return
    user = await hass.auth.async_get_user(user_id)
    if user is None or not user.is_admin:
        raise refusal("not_yours", name=person.info.name)


@callback
def async_get_household(hass: HomeAssistant, entry: ConfigEntry, people: dict[str, Resident]) -> Household:
    start, end = (entry.options.get(key) for key in (const.CONF_QUIET_START, const.CONF_QUIET_END))
    soul, nights = (entry.options.get(key, {}) for key in (const.CONF_SOUL, const.CONF_NIGHTS))
    retention = nights.get(const.CONF_RETENTION_DAYS)
    return Household(
        time_zone=hass.config.time_zone,
        language=hass.config.language,
        people=tuple(person.info for person in people.values()),
        neurons=tuple(
            _neuron(hass, subentry)
            for subentry in entry.subentries.values()
            if subentry.subentry_type == const.SUBENTRY_NEURON
        ),
        fixed_quiet=window(cv.time(start), cv.time(end)) if start and end else DEFAULTS.fixed_quiet,
        door_minutes=entry.options.get(const.CONF_DOOR_MINUTES, DEFAULTS.door_minutes),
        satellites=async_get_satellites(hass, entry),
        dream_cron=nights.get(const.CONF_DREAM_CRON) or None,
        forget_cron=nights.get(const.CONF_FORGET_CRON) or None,
        retention_days=None if retention is None else int(retention),
        charter=Charter(
            name=soul.get(CONF_NAME, "").strip() or DEFAULTS.charter.name,
            purpose=soul.get(const.CONF_PURPOSE, ""),
            rules=tuple(rule for rule in soul.get(const.CONF_RULES, ()) if rule.strip()),
        ),
        pace=soul.get(const.CONF_PACE, DEFAULTS.pace * 100) / 100,
        latitude=round(hass.config.latitude, 1),
        longitude=round(hass.config.longitude, 1),
    )


def window(start: time, end: time) -> Window:
    return Window(start.hour * 60 + start.minute, end.hour * 60 + end.minute)


def _neuron(hass: HomeAssistant, subentry: ConfigSubentry) -> CustomNeuron:
    """A state may be stored as it was typed, such as "Open" for a door's "on"."""
    data = subentry.data
    value = async_get_states(hass, data[ATTR_ENTITY_ID]).stored(data[const.CONF_VALUE])
    return CustomNeuron(
        id=subentry.subentry_id,
        name=subentry.title,
        entity_id=data[ATTR_ENTITY_ID],
        comparison=data[const.CONF_COMPARISON],
        value=wire_state(data[ATTR_ENTITY_ID], value or data[const.CONF_VALUE]),
        rate=data[const.CONF_RATE] / 100,
        threshold=data[const.CONF_THRESHOLD] / 100,
    )
