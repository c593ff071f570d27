"""Wake-up alarms on voice satellites. They were asked for there, so no choice or quiet hour holds them."""

import asyncio
from datetime import timedelta

from homeassistant.components.assist_satellite import SatelliteBusyError
from homeassistant.const import STATE_IDLE, STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.util import dt as dt_util

from ..const import LOGGER
from ..protocol import Ring
from ..wording import async_translate
from .alarm_sound import ALARM_SOUND_PATH
from .satellites import async_call_satellite, async_start_conversation

RING_SECONDS = 45
STUCK_AFTER = timedelta(minutes=1)  # a satellite can stay "responding" for good, with nobody near it


class Ringer:
    """Each satellite has at most one ring under way."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._ringing: set[str] = set()

    async def async_ring(self, ring: Ring) -> str | None:
        """Return why it did not sound. A satellite that is ringing, or that someone talks to, is no error."""
        state = self._hass.states.get(ring.satellite)
        if state is None or state.domain != Platform.ASSIST_SATELLITE or state.state == STATE_UNAVAILABLE:
            return await self._async_words("ring_unavailable", str(state.name) if state else ring.satellite)
        busy = state.state != STATE_IDLE
        stuck = busy and dt_util.utcnow() - state.last_changed > STUCK_AFTER
        if ring.satellite in self._ringing or (busy and not stuck):
            return None
        self._ringing.add(ring.satellite)
        try:
            async with asyncio.timeout(RING_SECONDS):
                await self._async_sound(state, ring.text)
        except Exception as error:  # a satellite is any integration's code
            if stuck or not isinstance(error, SatelliteBusyError):
                LOGGER.warning("Could not ring on %s (%s)", ring.satellite, type(error).__name__)
                return await self._async_words("ring_failed", str(state.name))
        finally:
            self._ringing.remove(ring.satellite)
        return None

    async def _async_sound(self, state: State, text: str) -> None:
        hass, satellite = self._hass, state.entity_id
        if await async_start_conversation(hass, state, text, preannounce_media_id=ALARM_SOUND_PATH):
            return
        # Wyoming's satellites, which cannot listen, also leave out the sound before an announcement.
        await async_call_satellite(
            hass, "announce", satellite, text, media_id=ALARM_SOUND_PATH, preannounce=False
        )
        if text and hass.states.is_state(satellite, STATE_IDLE):
            await async_call_satellite(hass, "announce", satellite, text, message=text, preannounce=False)

    async def _async_words(self, key: str, name: str) -> str:
        return await async_translate(self._hass, self._hass.config.language, key, name=name)
