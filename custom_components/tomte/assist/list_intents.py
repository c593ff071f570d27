"""Which sentences about a list are kept from Home Assistant's intents.

They take "eggs and bread" for one item, add what is there already, and ask nothing about the caller.
"""

from typing import TYPE_CHECKING

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.components.todo.const import DATA_COMPONENT
from homeassistant.components.todo.intent import INTENT_LIST_ADD_ITEM
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from .languages import item_wording
from .rights import async_may_change

if TYPE_CHECKING:
    from hassil.recognize import RecognizeResult

SHOPPING_LIST = "shopping_list"

_LIST_INTENTS = ("HassList", "HassShoppingList")


async def async_is_left_to_tomte(
    hass: HomeAssistant, entry: ConfigEntry, said: ConversationInput, match: "RecognizeResult"
) -> bool:
    """While the daemon is away, the intents still take any single item."""
    if not match.intent.name.startswith(_LIST_INTENTS) or "item" not in match.entities:
        return False
    item, entity_id = str(match.entities["item"].value).strip(), _async_list_meant(hass, match)
    if entity_id is None or not await async_may_change(hass, said.context, entity_id):
        return True
    wording = item_wording(item, said.language)
    if wording is None or wording == "several" or not entry.runtime_data.link.connected:
        return wording == "several"
    return match.intent.name != INTENT_LIST_ADD_ITEM or wording == "loose" or _is_on(hass, entity_id, item)


@callback
def _async_list_meant(hass: HomeAssistant, match: "RecognizeResult") -> str | None:
    if name := match.entities.get("name"):
        these = intent.MatchTargetsConstraints(
            name=str(name.value), domains={Platform.TODO}, assistant=ASSISTANT
        )
        found = intent.async_match_targets(hass, these)
        return found.states[0].entity_id if found.is_match else None
    registry = er.async_get(hass)
    return next(
        (
            own.entity_id
            for shopping_list in hass.config_entries.async_entries(SHOPPING_LIST)
            for own in er.async_entries_for_config_entry(registry, shopping_list.entry_id)
        ),
        None,
    )


def _is_on(hass: HomeAssistant, entity_id: str, item: str) -> bool:
    entity = hass.data[DATA_COMPONENT].get_entity(entity_id)
    items = entity.todo_items if entity else None
    return any((known.summary or "").casefold() == item.casefold() for known in items or ())
