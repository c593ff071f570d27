"""The entities on which someone asks for a watch."""

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.conversation import ConversationInput
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant

from ..observe.changes import wire_state
from ..observe.observer import Observer
from ..protocol import Called, LiveState, Observe
from .exposure import async_is_exposed


async def async_observe(
    hass: HomeAssistant, observer: Observer, said: ConversationInput, call: Observe
) -> Called:
    """Each state is as the observer would report it, and its `detail` is the unit alone."""
    user = await hass.auth.async_get_user(said.context.user_id) if said.context.user_id else None
    readable = [
        entity_id
        for entity_id in call.entity_ids
        if async_is_exposed(hass, entity_id)
        and (user is None or user.permissions.check_entity(entity_id, POLICY_READ))
    ]
    observe = observer.async_observable if call.only_once else observer.async_observe
    states = (
        LiveState(
            state.entity_id,
            str(state.name),
            wire_state(state.entity_id, state.state),
            str(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""),
        )
        for state in map(hass.states.get, observe(readable))
        if state
    )
    return Called(call=0, outcome="answered", states=tuple(states))
