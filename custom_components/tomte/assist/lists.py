"""The to-do lists that are exposed to Assist."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.const import DOMAIN as ASSISTANT
from homeassistant.components.todo.const import TodoItemStatus, TodoServices
from homeassistant.components.todo.intent import INTENT_LIST_ADD_ITEM
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.exceptions import ServiceNotSupported
from homeassistant.helpers import intent
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, LOGGER
from ..protocol import MAX_ITEM_CHARS, MAX_ITEMS_AT_ONCE, Called, ChangeList, ListItem
from ..wording import async_translate
from .exposure import async_is_exposed
from .rights import async_may_change

READ_SECONDS = 5.0  # someone is waiting for the answer
CHANGE_SECONDS = 12.0  # for all the items of one request
MAX_ITEMS = 1000


async def async_read_lists(hass: HomeAssistant, said: ConversationInput, entity_ids: Sequence[str]) -> Called:
    lists = [state for entity_id in dict.fromkeys(entity_ids) if (state := _exposed_list(hass, entity_id))]
    if len(lists) < len(set(entity_ids)):
        return Called(call=0, outcome="refused")
    found = await asyncio.gather(*(_async_read(hass, said.context, state.entity_id) for state in lists))
    unread = [
        await async_translate(hass, said.language, "list_unread", name=str(state.name))
        for state, items in zip(lists, found, strict=True)
        if items is None
    ]
    return Called(
        call=0,
        outcome="failed" if unread else "answered",
        text=" ".join(unread),
        items=tuple(item for items in found for item in items or ()),
    )


async def async_change_list(hass: HomeAssistant, said: ConversationInput, call: ChangeList) -> Called:
    """It stops at the first item that fails."""
    if (state := _exposed_list(hass, call.entity_id)) is None or len(call.items) > MAX_ITEMS_AT_ONCE:
        return Called(call=0, outcome="refused")
    words = partial(async_translate, hass, said.language, name=str(state.name))
    if not await async_may_change(hass, said.context, call.entity_id):
        return Called(call=0, outcome="refused", text=await words("list_not_allowed"))
    if state.state == STATE_UNAVAILABLE:  # an action would pass over it without an error
        return Called(call=0, outcome="refused", text=await words("list_unread"))
    changed: list[str] = []
    try:
        async with asyncio.timeout(CHANGE_SECONDS):
            for item in call.items:
                await _async_change(hass, said, call, item)
                changed.append(item)
    except ServiceNotSupported:
        return Called(call=0, outcome="refused", text=await words("list_unsupported"))
    except Exception as error:  # a list is any integration's code
        LOGGER.warning("Could not change %s (%s)", call.entity_id, type(error).__name__)
        return Called(call=0, outcome="failed", changed=tuple(changed))
    return Called(call=0, outcome="done", changed=tuple(changed))


def _exposed_list(hass: HomeAssistant, entity_id: str) -> State | None:
    state = hass.states.get(entity_id)
    return state if state and state.domain == Platform.TODO and async_is_exposed(hass, entity_id) else None


async def _async_change(hass: HomeAssistant, said: ConversationInput, call: ChangeList, item: str) -> None:
    """Adding is Assist's own intent. Its intent for ticking off would drop an item's date and description."""
    if call.action == "add":
        slots = {"name": {"value": call.entity_id}, "item": {"value": item[:MAX_ITEM_CHARS]}}
        await intent.async_handle(
            hass, DOMAIN, INTENT_LIST_ADD_ITEM, slots, context=said.context, assistant=ASSISTANT
        )
        return
    service, fields = TodoServices.REMOVE_ITEM, {ATTR_ENTITY_ID: call.entity_id, "item": item}
    if call.action == "tick":
        service, fields["status"] = TodoServices.UPDATE_ITEM, TodoItemStatus.COMPLETED
    await hass.services.async_call(Platform.TODO, service, fields, blocking=True, context=said.context)


async def _async_read(hass: HomeAssistant, context: Context, entity_id: str) -> list[ListItem] | None:
    fields = {ATTR_ENTITY_ID: entity_id, "status": TodoItemStatus.NEEDS_ACTION}
    try:
        async with asyncio.timeout(READ_SECONDS):
            response = await hass.services.async_call(
                Platform.TODO,
                TodoServices.GET_ITEMS,
                fields,
                blocking=True,
                context=context,
                return_response=True,
            )
        rows = cast(dict[str, Any], response)[entity_id]["items"][:MAX_ITEMS]
        return [_item(entity_id, row) for row in rows if row.get("summary")]
    except Exception as error:  # a list is any integration's code
        LOGGER.warning("Could not read %s (%s)", entity_id, type(error).__name__)
        return None


def _item(entity_id: str, row: dict[str, str]) -> ListItem:
    due = dt_util.parse_datetime(row.get("due", ""))
    return ListItem(
        entity_id,
        row.get("uid") or row["summary"],
        row["summary"][:MAX_ITEM_CHARS],
        dt_util.as_local(due).timestamp() if due else None,
    )
