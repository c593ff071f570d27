"""Timed commands, which the daemon hands back when they are due, outside any turn."""

import asyncio
from time import time
from weakref import WeakValueDictionary

from homeassistant.components.conversation import ConversationInput
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant

from ..const import LOGGER
from ..ledger import Ledger
from ..protocol import RunCommand
from ..wording import async_translate
from .commands import Commands
from .confirmations import Confirmations
from .pipelines import async_agent_id
from .turns import AssistTurn

KEEP_SECONDS = 30 * 24 * 3600  # the daemon may have been switched off before it heard the answer


class TimedCommands:
    """Runs each key once, also across a restart."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, ledger: Ledger, confirmations: Confirmations
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._ledger = ledger
        self._commands = Commands(hass, entry, confirmations)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def async_run(self, command: RunCommand) -> str | None:
        """Return what was not done, in the command's language. A repeat gets the first answer."""
        records, key = self._ledger.records, command.key
        async with self._locks.setdefault(key, asyncio.Lock()):
            if key not in records.commands:
                # It is on disk before the first step, so that a crash cannot make a button be pressed twice.
                interrupted = await async_translate(self._hass, command.language, "command_interrupted")
                records.commands[key], records.finished[key] = interrupted, time() + KEEP_SECONDS
                await self._ledger.async_save()
                records.commands[key] = await self._async_take(command)
                self._ledger.async_save_soon()
            return records.commands[key]

    async def _async_take(self, command: RunCommand) -> str | None:
        said = ConversationInput(
            text="",
            context=Context(user_id=command.user_id),
            conversation_id=None,
            device_id=None,
            satellite_id=None,
            language=command.language,
            agent_id=async_agent_id(self._hass, self._entry),
        )
        try:
            called = await self._commands.async_take(AssistTurn(said, command.key), command.steps)
        except Exception:  # a device is any integration's code
            LOGGER.exception("Unexpected error in a timed command")
            return await async_translate(self._hass, command.language, "unconfirmed")
        return None if called.outcome == "done" else called.text
