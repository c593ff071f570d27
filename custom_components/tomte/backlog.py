"""Presses and typed replies that wait for the daemon, kept over a restart of Home Assistant."""

from collections import deque

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store

from .const import DOMAIN
from .protocol import React, decode, encode

MAX_WAITING = 100
STORAGE_VERSION = 1
SAVE_DELAY_SECONDS = 1.0  # a daemon that is there takes a reply sooner, so its words never reach the disk


class Backlog:
    """It holds people's own words, so its file is private and has them only while they wait."""

    def __init__(self, hass: HomeAssistant, entry_id: str) -> None:
        key = f"{DOMAIN}.{entry_id}.backlog"
        self._store = Store[list[str]](hass, STORAGE_VERSION, key, private=True, atomic_writes=True)
        self._waiting: deque[React] = deque(maxlen=MAX_WAITING)

    @property
    def oldest(self) -> React | None:
        return self._waiting[0] if self._waiting else None

    async def async_load(self) -> None:
        stored = map(decode, await self._store.async_load() or ())
        self._waiting.extend(reaction for reaction in stored if isinstance(reaction, React))

    @callback
    def async_add(self, reaction: React) -> None:
        self._waiting.append(reaction)
        self._store.async_delay_save(self._dump, SAVE_DELAY_SECONDS)

    @callback
    def async_discard(self, reaction: React) -> None:
        if self.oldest is reaction:  # or newer ones have pushed it out
            self._waiting.popleft()
            self._store.async_delay_save(self._dump, SAVE_DELAY_SECONDS)

    async def async_save(self) -> None:
        await self._store.async_save(self._dump())

    async def async_remove(self) -> None:
        await self._store.async_remove()

    def _dump(self) -> list[str]:
        return [encode(reaction) for reaction in self._waiting]
