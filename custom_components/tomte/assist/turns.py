"""One thing that a person said, and who else may hear the answer."""

from dataclasses import dataclass

from homeassistant.components.conversation import ConversationInput
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er

from ..delivery.channels import MOBILE_APP
from .pipelines import DEFAULT_AGENT_ID


@dataclass(frozen=True, slots=True)
class AssistTurn:
    """One thing that a person said. `ref` is that of the notification to which it replies."""

    said: ConversationInput
    conversation: str
    area: ar.AreaEntry | None = None
    aloud: bool = False
    ref: str | None = None

    @property
    def speaker(self) -> str | None:
        """The user who is known to be speaking. A shared speaker identifies nobody."""
        return None if self.aloud else self.said.context.user_id


@callback
def async_turn(hass: HomeAssistant, said: ConversationInput, conversation: str) -> AssistTurn:
    aloud = said.satellite_id is not None or not _async_is_personal(hass, said)
    area = async_area_of(hass, said.satellite_id) if said.satellite_id else None
    if area is None and said.device_id and (device := dr.async_get(hass).async_get(said.device_id)):
        area = _async_area(hass, dr.async_get_effective_area_id(hass, device))
    return AssistTurn(said, conversation, area, aloud)


def typed_turn(context: Context, text: str, language: str, conversation: str) -> AssistTurn:
    """What someone has typed into one of Tomte's own cards."""
    said = ConversationInput(
        text=text,
        context=context,
        conversation_id=conversation,
        device_id=None,
        satellite_id=None,
        language=language,
        agent_id=DEFAULT_AGENT_ID,
    )
    return AssistTurn(said, conversation)


@callback
def async_area_of(hass: HomeAssistant, entity_id: str) -> ar.AreaEntry | None:
    entry = er.async_get(hass).async_get(entity_id)
    return _async_area(hass, er.async_get_effective_area_id(hass, entry)) if entry else None


@callback
def _async_area(hass: HomeAssistant, area_id: str | None) -> ar.AreaEntry | None:
    return ar.async_get(hass).async_get_area(area_id) if area_id else None


@callback
def _async_is_personal(hass: HomeAssistant, said: ConversationInput) -> bool:
    """A browser names no device, and a companion app names its phone."""
    return said.device_id is None or any(
        device.id == said.device_id
        for phone in hass.config_entries.async_entries(MOBILE_APP)
        if phone.data["user_id"] == said.context.user_id
        for device in dr.async_entries_for_config_entry(dr.async_get(hass), phone.entry_id)
    )
