"""What an admin has set up and can never work: it reads an excluded entity, or waits for no state of it.

A person's watch is not among them. It is private, and the daemon tells its owner.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, STATE_OFF
from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.template import is_template_string

from .. import const
from ..flows.cameras import SUBENTRY_CAMERA
from ..household import async_get_people
from .scope import Scope
from .states import async_can_wait_on, async_get_states

CALLING_DOMAINS = ("automation", "script")


@callback
def async_excluded(hass: HomeAssistant, entry: ConfigEntry) -> Iterator[str]:
    """Each entity that is needed and may not be observed, with what needs it."""
    needs = [
        (subentry.data[ATTR_ENTITY_ID], subentry.title)
        for subentry in entry.subentries.values()
        if subentry.subentry_type in (const.SUBENTRY_NEURON, SUBENTRY_CAMERA)
    ]
    for person in async_get_people(hass, entry).values():
        needs += [(entity_id, person.info.name) for entity_id in person.entities]
    needs += [(message[const.ATTR_ONLY_WHILE_ENTITY], name) for name, message in _async_messages(hass)]
    scope = Scope(hass, entry.options)
    return (f"{entity_id} ({name})" for entity_id, name in needs if scope.forbids(entity_id))


@callback
def async_impossible(hass: HomeAssistant, entry: ConfigEntry) -> Iterator[str]:
    """Each neuron, automation and script whose condition does not fit its entity, with that entity."""
    for neuron in entry.get_subentries_of_type(const.SUBENTRY_NEURON):
        entity_id, value = neuron.data[ATTR_ENTITY_ID], neuron.data[const.CONF_VALUE]
        if not async_get_states(hass, entity_id).can_compare(neuron.data[const.CONF_COMPARISON], value):
            yield f"{neuron.title} ({entity_id}: {value})"
    for name, message in _async_messages(hass):
        entity_id, state = message[const.ATTR_ONLY_WHILE_ENTITY], message.get(const.ATTR_ONLY_WHILE_STATE)
        is_plain = isinstance(state, str) and not is_template_string(state)
        urgent = message.get(const.ATTR_URGENCY) == "urgent"
        if is_plain and not async_can_wait_on(hass, entity_id, str(state), urgent=urgent):
            yield f"{name} ({entity_id}: {state})"


@callback
def _async_messages(hass: HomeAssistant) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """The fields of each message that is sent only while an entity has a state, with its sender's name."""
    for domain in CALLING_DOMAINS:
        component = hass.data.get(DATA_INSTANCES, {}).get(domain)
        for caller in component.entities if component else ():
            state = hass.states.get(caller.entity_id)
            if state and not (domain == "automation" and state.state == STATE_OFF):
                for message in _messages_in(getattr(caller, "raw_config", None)):
                    yield str(state.name), message


def _messages_in(config: Any) -> Iterator[Mapping[str, Any]]:
    """At any depth, since a blueprint builds the action's data in a variable."""
    if isinstance(config, Mapping):
        if valid_entity_id(str(config.get(const.ATTR_ONLY_WHILE_ENTITY))):
            yield config
        config = list(config.values())
    for part in config if isinstance(config, list) else ():
        yield from _messages_in(part)
