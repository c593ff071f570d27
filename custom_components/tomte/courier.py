"""The hands: carries out each effect once on each of its person's channels."""

import asyncio
from collections.abc import Callable
from time import time
from weakref import WeakValueDictionary

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from .channels import Channel
from .const import LOGGER
from .household import async_get_people
from .ledger import Ledger
from .protocol import Clear, Deliver

SEND_SECONDS = 30
RETRY_PAUSES_SECONDS = (10.0, 60.0, 300.0)
MIN_KEEP_SECONDS = 3 * 24 * 3600  # longer than the daemon retries a message that has no expiry of its own


class Courier:
    """Delivers for the daemon, and for the integration's own urgent copies, under one set of keys."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, ledger: Ledger) -> None:
        self._hass = hass
        self._entry = entry
        self._ledger = ledger
        self._aliases: dict[str, str] = {}
        self._failing: set[Channel] = set()
        self._newest: dict[tuple[str, str], Deliver | Clear] = {}  # by person and tag, while it is under way
        self._locks: WeakValueDictionary[tuple[str, ...], asyncio.Lock] = WeakValueDictionary()

    @callback
    def async_alias(self, key: str, original: str) -> None:
        """Take `key` as another name for the effect `original`."""
        self._aliases[key] = original

    async def async_serve(self, effect: Deliver | Clear, acknowledge: Callable[[str | None], None]) -> None:
        """Carry out the daemon's effect. Once one channel has taken it, the others are ours to try again."""
        slot = effect.person, effect.tag
        self._newest[slot] = effect
        try:
            error = await self.async_carry_out(effect)
            if error is None or not self._async_reached(effect):
                acknowledge(error)
                return
            acknowledge(None)
            for pause in RETRY_PAUSES_SECONDS:
                await asyncio.sleep(pause)
                if self._newest.get(slot) is not effect or await self.async_carry_out(effect) is None:
                    return
        finally:
            if self._newest.get(slot) is effect:
                del self._newest[slot]

    async def async_carry_out(self, effect: Deliver | Clear) -> str | None:
        """Return why the effect should be tried again, or None if it is finished."""
        if effect.expires <= time():
            return None
        person = async_get_people(self._hass, self._entry).get(effect.person)
        if person is None or not person.channels:
            return "the person has no channel" if isinstance(effect, Deliver) else None
        channels = [channel for channel in person.channels if channel.carries(effect)]
        errors = await asyncio.gather(*(self._async_send_once(channel, effect) for channel in channels))
        return "; ".join(filter(None, errors)) or None

    @callback
    def _async_reached(self, effect: Deliver | Clear) -> bool:
        person = async_get_people(self._hass, self._entry).get(effect.person)
        channels = person.channels if person else ()
        return any(self._key(channel, effect) in self._ledger.records.finished for channel in channels)

    def _key(self, channel: Channel, effect: Deliver | Clear) -> str:
        return f"{self._aliases.get(effect.key, effect.key)} {channel.target}"

    async def _async_send_once(self, channel: Channel, effect: Deliver | Clear) -> str | None:
        finished = self._ledger.records.finished
        key = self._key(channel, effect)
        # A copy waits to see how the one in flight ends, and a Clear stays behind what it clears.
        async with self._lock(key), self._lock(channel.target, effect.tag):
            if key in finished:
                return None
            try:
                async with asyncio.timeout(SEND_SECONDS):
                    await channel.async_send(self._hass, effect)
            except Exception as error:  # a channel is any integration's code
                # Only the error's type is told, since its words may quote the message.
                problem = f"{channel.target}: {type(error).__name__}"
                if channel not in self._failing:
                    self._failing.add(channel)
                    LOGGER.warning("Could not send a notification, and will try again (%s)", problem)
                return problem
            self._failing.discard(channel)
            finished[key] = max(effect.expires, time() + MIN_KEEP_SECONDS)
            self._ledger.async_save_soon()
            return None

    def _lock(self, *name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())
