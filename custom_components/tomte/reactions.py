"""Buttons pressed on phones, on their way to the daemon."""

import asyncio
from collections import deque
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from .const import LOGGER
from .errors import DaemonAwayError
from .link import Link
from .protocol import MAX_TEXT_CHARS, React
from .push import parse_action

EVENT_NOTIFICATION_ACTION = "mobile_app_notification_action"
MAX_WAITING = 100


class Reactions:
    """Keeps presses in order while the daemon is away."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, link: Link) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._waiting: deque[React] = deque(maxlen=MAX_WAITING)
        self._task: asyncio.Task[None] | None = None

    @callback
    def async_start(self) -> None:
        self._entry.async_on_unload(
            self._hass.bus.async_listen(EVENT_NOTIFICATION_ACTION, self._async_pressed)
        )

    @callback
    def async_forward(self) -> None:
        if self._task is None or self._task.done():
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_drain(), "tomte reactions"
            )

    @callback
    def _async_pressed(self, event: Event[Any]) -> None:
        if (pressed := parse_action(event.data.get("action"))) is None:
            return
        answer, ref = pressed
        text = str(event.data.get("reply_text") or "")[:MAX_TEXT_CHARS]
        self._waiting.append(React(user_id=event.context.user_id, ref=ref, answer=answer, text=text))
        self.async_forward()

    async def _async_drain(self) -> None:
        while self._waiting and self._link.connected:
            reaction = self._waiting.popleft()
            try:
                await self._link.async_request(reaction)
            except DaemonAwayError:
                self._waiting.appendleft(reaction)
            except HomeAssistantError as error:
                LOGGER.warning("The daemon did not take a pressed button (%s)", error.translation_key)
