"""Sends a push to a companion app, and knows whether it went.

mobile_app's action only logs a push that fails, and its entity takes no data. So this speaks to the two that
they speak to: the app's local connection, and the relay that the app has registered.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from homeassistant.components.mobile_app import const as app
from homeassistant.components.mobile_app.live_activity import prepare_live_activity_remote_push
from homeassistant.components.mobile_app.push_notification import PUSH_CONFIRM_TIMEOUT, PushChannel
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_MANUFACTURER
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..errors import failure
from ..protocol import Clear, Deliver
from .quota import Quota, async_get_quota

# A phone that has just left the house still looks connected, and an alarm cannot wait for it to time out.
CONFIRM_SECONDS = 3
CONFIRM_POLL_SECONDS = 0.05  # mobile_app tells nobody of a confirmation
RELAY_SECONDS = 10

_REGISTRATION_INFO = (app.ATTR_APP_ID, app.ATTR_APP_VERSION, app.ATTR_WEBHOOK_ID, app.ATTR_OS_VERSION)


def is_android(phone: ConfigEntry) -> bool:
    return str(phone.data.get(app.ATTR_OS_NAME)).casefold() == "android"


async def async_send_push(
    hass: HomeAssistant, phone: ConfigEntry, effect: Deliver | Clear, push: dict[str, Any]
) -> None:
    """Return once the phone or its relay has taken `push`, which is the effect in the app's words."""
    webhook_id = phone.data[app.ATTR_WEBHOOK_ID]
    has_relay = app.ATTR_PUSH_URL in phone.data[app.ATTR_APP_DATA]
    local = hass.data[app.DOMAIN][app.DATA_PUSH_CHANNEL].get(webhook_id)
    patience = CONFIRM_SECONDS if has_relay else PUSH_CONFIRM_TIMEOUT
    if not (local and await _async_send_locally(local, dict(push), patience)):
        if not has_relay:
            raise failure("channel_unavailable", channel=phone.title)
        await _async_send_by_relay(hass, phone.data, effect, push)
    async_dispatcher_send(hass, app.SIGNAL_RECORD_NOTIFICATION, webhook_id)


async def _async_send_locally(channel: PushChannel, push: dict[str, Any], seconds: float) -> bool:
    """Whether the app confirmed it in time. One that confirms nothing is taken at its connection's word."""

    async def no_fallback(_push: dict[str, Any]) -> None:
        """mobile_app would turn to the relay here, and keep the outcome to itself."""

    channel.async_send_notification(push, no_fallback)  # type: ignore[no-untyped-call]
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while push.get("hass_confirm_id") in channel.pending_confirms:  # noqa: ASYNC110
                await asyncio.sleep(CONFIRM_POLL_SECONDS)
        return channel.on_teardown is not None  # a connection that closes gives up its pending pushes
    return False


async def _async_send_by_relay(
    hass: HomeAssistant, registration: Mapping[str, Any], effect: Deliver | Clear, push: dict[str, Any]
) -> None:
    app_data, on_success = registration[app.ATTR_APP_DATA], None
    quota = async_get_quota(hass, app_data[app.ATTR_PUSH_TOKEN])
    if registration[ATTR_MANUFACTURER] == app.MANUFACTURER_APPLE:
        push, on_success = prepare_live_activity_remote_push(hass, registration, push)
        if isinstance(effect, Deliver) and effect.urgency == "urgent":
            quota = Quota(quota.day)  # the relay does not count Apple's critical pushes
    body = push | {
        app.ATTR_PUSH_TOKEN: app_data[app.ATTR_PUSH_TOKEN],
        "registration_info": {key: registration[key] for key in _REGISTRATION_INFO if key in registration},
    }
    quota.take(effect)
    try:
        async with (
            asyncio.timeout(RELAY_SECONDS),
            async_get_clientsession(hass).post(app_data[app.ATTR_PUSH_URL], json=body) as response,
        ):
            response.raise_for_status()
            answer = await response.json()
    except BaseException:
        quota.give_back()
        raise
    quota.update(answer)
    if on_success:
        on_success()
