"""Find out within seconds whether the daemon answers. The socket's own heartbeat takes half a minute."""

import asyncio
from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from .errors import DaemonAwayError
from .link import DaemonLink
from .protocol import ReadPulse

PATIENCE_SECONDS = 2.0


class Probe:
    """Tells when the daemon stalls and when it resumes. The link stays, since it may only be busy."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        link: DaemonLink,
        *,
        on_stall: Callable[[], None],
        on_answer: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._on_stall = on_stall
        self._on_answer = on_answer
        self._task: asyncio.Task[None] | None = None

    @callback
    def async_start(self) -> None:
        if self._link.connected and (self._task is None or self._task.done()):
            self._task = self._entry.async_create_background_task(
                self._hass, self._async_run(), "tomte probe"
            )

    async def _async_run(self) -> None:
        timer = self._hass.loop.call_later(PATIENCE_SECONDS, self._on_stall)
        try:
            while not await self._async_is_answered():
                pass
        except DaemonAwayError:
            return  # the link reports that by itself
        finally:
            timer.cancel()
        self._on_answer()

    async def _async_is_answered(self) -> bool:
        try:
            await self._link.async_request(ReadPulse())
        except DaemonAwayError:
            raise
        except HomeAssistantError as error:
            return error.translation_key != "timeout"
        return True
