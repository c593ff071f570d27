"""A message handed to Tomte, by whichever action it came."""

from dataclasses import replace
from time import time
from typing import Any, get_args

import probatio
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from ..callers import async_check_user
from ..const import ATTR_TAG, CLEAR_NOTIFICATION
from ..errors import refusal
from ..hub import Hub
from ..observe.changes import is_nameable, wire_state
from ..observe.states import async_can_wait_on
from ..protocol import MAX_DATA_NESTING, MAX_TEXT_CHARS, Notify, StateIs, Urgency, Withdraw, dumps, is_deeper
from .redaction import outgoing_text

MAX_DATA_CHARS = 8000
MAX_NAME_CHARS = 255
# The daemon chooses the expiry of a message that has none, and it is well within this.
WATCH_SECONDS = 7 * 24 * 3600

URGENCY = probatio.In(get_args(Urgency))
SHORT_TEXT = probatio.All(cv.string, probatio.Length(min=1, max=MAX_NAME_CHARS))


async def async_hand_over(hub: Hub, notify: Notify) -> None:
    """Return once the message is accepted, or raise a translated error."""
    await async_check_user(hub.hass, notify.user_id, changes=True)  # an urgent one does not wait for the link
    _check(notify)
    data = _plain(notify.data)
    tag = str(data[ATTR_TAG]) if data.get(ATTR_TAG) else None
    notify = replace(notify, data=data, subject=notify.subject or tag)
    if notify.text == CLEAR_NOTIFICATION:
        if notify.subject is None:
            raise refusal("clear_without_tag")
        await hub.link.async_request(
            Withdraw(user_id=notify.user_id, subject=notify.subject, people=notify.people)
        )
        return
    if wanted := notify.only_while:
        if not is_nameable(wanted.entity_id, wanted.state):
            raise refusal("zone_not_observed")
        if not async_can_wait_on(hub.hass, wanted.entity_id, wanted.state, urgent=notify.urgency == "urgent"):
            raise refusal("impossible_state", entity_id=wanted.entity_id, state=wanted.state)
        hub.observer.async_watch(wanted.entity_id, notify.expires or (notify.at or time()) + WATCH_SECONDS)
        notify = replace(
            notify, only_while=StateIs(wanted.entity_id, wire_state(wanted.entity_id, wanted.state))
        )
    if notify.urgency == "urgent":
        hub.urgent.async_notify(notify, handed=True)
    else:
        await hub.link.async_request(notify)


def _check(notify: Notify) -> None:
    if outgoing_text.get() == notify.text:
        raise refusal("loop")
    if not notify.text.strip() or len(notify.text) > MAX_TEXT_CHARS:
        raise refusal("message_length", limit=str(MAX_TEXT_CHARS))
    if len(notify.title or "") > MAX_NAME_CHARS:
        raise refusal("title_length", limit=str(MAX_NAME_CHARS))
    if notify.urgency == "urgent" and notify.at is not None:
        raise refusal("urgent_at")
    if notify.expires is not None and notify.expires <= max(time(), notify.at or 0):
        raise refusal("already_expired")


def _plain(data: dict[str, Any]) -> dict[str, Any]:
    """A template may have left dates, sets or tuples in it."""
    try:
        plain = json_loads_object(json_bytes(data))
    except TypeError as error:
        raise refusal("bad_data", limit=str(MAX_DATA_CHARS)) from error
    if is_deeper(plain, MAX_DATA_NESTING):
        raise refusal("deep_data", limit=str(MAX_DATA_NESTING))
    if len(dumps(plain)) > MAX_DATA_CHARS:
        raise refusal("bad_data", limit=str(MAX_DATA_CHARS))
    return plain
