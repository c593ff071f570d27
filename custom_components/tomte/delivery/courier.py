"""Carry out each effect once on each of its person's channels."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from time import time
from weakref import WeakValueDictionary

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..household import async_get_people
from ..ledger import Ledger
from ..protocol import Clear, Deliver
from .channels import Channel, async_phones_of
from .leaks import async_with_leak_button
from .swipes import Swipes

SEND_SECONDS = 30
# For a channel that missed what its person has had on another. After these it is tried without sound.
RETRY_PAUSES_SECONDS = (10.0, 60.0, 300.0)
SILENT_RETRY_SECONDS = 1800.0
MIN_KEEP_SECONDS = 3 * 24 * 3600  # longer than the daemon retries a message that has no expiry of its own


class Courier:
    """Delivers for the daemon, and for the integration's own urgent copies, under one set of keys."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, ledger: Ledger) -> None:
        self._hass = hass
        self._entry = entry
        self._ledger = ledger
        self._aliases: dict[str, str] = {}
        self._newest: dict[tuple[str, str], Deliver | Clear] = {}  # by person and tag, while it is under way
        self._locks: WeakValueDictionary[tuple[str, ...], asyncio.Lock] = WeakValueDictionary()
        self._swipes = Swipes()

    @callback
    def async_start(self) -> None:
        self._swipes.async_start(self._hass, self._entry)

    @callback
    def async_alias(self, key: str, original: str) -> None:
        """Take `key` as another name for the effect `original`."""
        self._aliases[key] = original

    async def async_carry_out(self, effect: Deliver | Clear) -> str | None:
        """Return why the effect should be tried again, or None if it went.

        Once one channel has taken it, the others are the courier's to try again.
        """
        self._newest[effect.person, effect.tag] = effect
        try:
            error = await self.async_try_channels(effect)
        except asyncio.CancelledError:
            self._async_release(effect)
            raise
        if error and self.async_reached(effect):
            self._entry.async_create_background_task(self._hass, self._async_retry(effect), "tomte retries")
            return None
        self._async_release(effect)
        return error

    async def async_try_channels(self, effect: Deliver | Clear) -> str | None:
        """Try once each channel that lacks the effect. Return what went wrong, or None if all have it."""
        if effect.expires <= time():
            return "it has expired"  # by this clock, which may be the one that is wrong
        person = async_get_people(self._hass, self._entry).get(effect.person)
        if person is None or not person.channels:
            return "the person has no channel" if isinstance(effect, Deliver) else None
        effect = await async_with_leak_button(self._hass, person, effect)
        error = await self._async_send(person.channels, effect)
        if error and _is_urgent(effect) and not self.async_reached(effect):
            phones = async_phones_of(self._hass, person.info.user_id)
            await self._async_send((phone for phone in phones if phone not in person.channels), effect)
        return error

    @callback
    def async_reached(self, effect: Deliver | Clear) -> bool:
        """Whether any of its person's channels or phones has taken the effect."""
        person = async_get_people(self._hass, self._entry).get(effect.person)
        channels = (*person.channels, *async_phones_of(self._hass, person.info.user_id)) if person else ()
        return any(self._key(channel, effect) in self._ledger.records.finished for channel in channels)

    async def _async_retry(self, effect: Deliver | Clear) -> None:
        async def is_over(pause: float, copy: Deliver | Clear) -> bool:
            await asyncio.sleep(pause)
            if self._newest.get((effect.person, effect.tag)) is not effect or effect.expires <= time():
                return True
            return await self.async_try_channels(copy) is None

        try:
            for pause in RETRY_PAUSES_SECONDS:
                if await is_over(pause, effect):
                    return
            # These pass no gate, and may fall in the night. Urgent tries its own for as long as they hold.
            if isinstance(effect, Deliver) and not _is_urgent(effect):
                while not await is_over(SILENT_RETRY_SECONDS, replace(effect, silent=True)):
                    pass
        finally:
            self._async_release(effect)

    @callback
    def _async_release(self, effect: Deliver | Clear) -> None:
        if self._newest.get((effect.person, effect.tag)) is effect:
            del self._newest[effect.person, effect.tag]

    def _key(self, channel: Channel, effect: Deliver | Clear) -> str:
        return f"{self._aliases.get(effect.key, effect.key)} {channel.key}"

    async def _async_send(self, channels: Iterable[Channel], effect: Deliver | Clear) -> str | None:
        sends = (self._async_send_once(channel, effect) for channel in channels if channel.carries(effect))
        return "; ".join(filter(None, await asyncio.gather(*sends))) or None

    async def _async_send_once(self, channel: Channel, effect: Deliver | Clear) -> str | None:
        finished = self._ledger.records.finished
        key = self._key(channel, effect)
        # A copy waits to see how the one in flight ends, and a Clear stays behind what it clears.
        async with self._lock(key), self._lock(channel.target, effect.tag):
            if key in finished or (channel.phone and not self._swipes.async_admit(channel.phone, effect)):
                return None
            if error := await channel.async_send(self._hass, effect, SEND_SECONDS):
                return error
            finished[key] = max(effect.expires, time() + MIN_KEEP_SECONDS)
            self._ledger.async_save_soon()
            return None

    def _lock(self, *name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())


def _is_urgent(effect: Deliver | Clear) -> bool:
    return isinstance(effect, Deliver) and effect.urgency == "urgent"
