"""Keeps the words of Tomte's messages out of Home Assistant's events, which the recorder stores.

The recorder listens to every type of event, and the bus runs such listeners after those of a single type.
"""

import re
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SERVICE_DATA, EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback

from ..const import ATTR_TAG, DOMAIN, EVENT_NOTIFICATION_ACTION, EVENT_NOTIFICATION_CLEARED
from .push import SILENT_CHANNEL

# Android sends the whole notification back when it is pressed or swiped away, and if asked when it arrives.
_PHONE_EVENTS = (
    EVENT_NOTIFICATION_ACTION,
    EVENT_NOTIFICATION_CLEARED,
    "mobile_app_notification_received",
    "ios.notification_action_fired",
)
_BUTTON_KEYS = ("action", "action_1_key", "actionName")
_WORD_KEYS = ("message", "title", "reply_text", "textInput")
_OWN_BUTTON = re.compile(rf"{DOMAIN}(_approve|_deny)?:")

# The text on its way out. A channel that calls other actions may drop the call's context,
# but those calls still run in a copy of this variable.
outgoing_text: ContextVar[str | None] = ContextVar("tomte_outgoing_text", default=None)


async def async_call_redacted(
    hass: HomeAssistant, domain: str, action: str, fields: dict[str, Any], text: str
) -> None:
    """Call an action, and leave `text` out of the event of that call and of each that it leads to."""
    token = outgoing_text.set(text)
    try:
        await hass.services.async_call(domain, action, fields, blocking=True)
    finally:
        outgoing_text.reset(token)


@callback
def async_start_redaction(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Whatever reads typed replies must be listening already."""
    entry.async_on_unload(hass.bus.async_listen(EVENT_CALL_SERVICE, _async_redact_call))
    for event_type in _PHONE_EVENTS:
        entry.async_on_unload(hass.bus.async_listen(event_type, _async_redact_phone_event))


@callback
def _async_redact_call(event: Event[Any]) -> None:
    fields = event.data.get(ATTR_SERVICE_DATA)
    if (text := outgoing_text.get()) and _quotes(fields, text):
        # Replaced, not emptied: the action may be given the very same dictionary.
        event.data[ATTR_SERVICE_DATA] = {key: fields[key] for key in fields.keys() & {ATTR_ENTITY_ID}}


@callback
def _async_redact_phone_event(event: Event[Any]) -> None:
    if _is_own(event.data):
        for key in _WORD_KEYS:
            event.data.pop(key, None)


def _is_own(copy: Mapping[str, Any]) -> bool:
    """A notification with an automation's own buttons is that automation's to read."""
    if buttons := [str(copy[key]) for key in _BUTTON_KEYS if key in copy]:
        return any(map(_OWN_BUTTON.match, buttons))
    return copy.get("channel") == SILENT_CHANNEL or str(copy.get(ATTR_TAG)).startswith(f"{DOMAIN}-")


def _quotes(value: object, text: str) -> bool:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        return any(_quotes(each, text) for each in value)
    return isinstance(value, str) and text in value
