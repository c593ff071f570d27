"""What the user of a turn may change, for the intents that do not ask."""

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.core import Context, HomeAssistant

from .exposure import async_is_exposed


async def async_may_change(hass: HomeAssistant, context: Context, entity_id: str) -> bool:
    """A caller with no user, such as a speaker, may change whatever is exposed."""
    if not async_is_exposed(hass, entity_id):
        return False
    if context.user_id is None:
        return True
    user = await hass.auth.async_get_user(context.user_id)
    return bool(user and user.is_active and user.permissions.check_entity(entity_id, POLICY_CONTROL))
