"""Keep the daemon told of the filters and the provider."""

import asyncio

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from . import protocol
from .assist.provider import AITaskProvider
from .const import DOMAIN, SIGNAL_MESSAGE
from .link import DaemonLink
from .observe.filters import Filters
from .wording import escape_markdown

BROKEN_FILTER = "broken_filter"


class ExtensionSync:
    """Tells the daemon of the filters and the provider.

    Start it before the link, and once Home Assistant has started, when a condition's entities exist.
    """

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, link: DaemonLink) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._filters = Filters(hass, entry, self._async_filters_changed)
        self._provider = AITaskProvider(hass, entry)
        self._loading = asyncio.Lock()

    async def async_start(self) -> None:
        entry = self._entry
        entry.async_on_unload(self._async_stop)
        entry.async_on_unload(entry.add_update_listener(self._async_entry_updated))
        entry.async_on_unload(async_dispatcher_connect(self._hass, SIGNAL_MESSAGE, self._async_receive))
        await self._async_load()

    @callback
    def async_send(self) -> None:
        self._link.async_send(
            protocol.Extensions(closed=self._filters.closed, provider=self._provider.async_info())
        )

    async def _async_entry_updated(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        entry.async_create_background_task(hass, self._async_load(), "tomte filters")

    async def _async_load(self) -> None:
        async with self._loading:
            await self._filters.async_load()
        self.async_send()

    @callback
    def _async_stop(self) -> None:
        self._filters.async_stop()
        ir.async_delete_issue(self._hass, DOMAIN, BROKEN_FILTER)

    @callback
    def _async_filters_changed(self) -> None:
        self.async_send()
        if not self._filters.broken:
            ir.async_delete_issue(self._hass, DOMAIN, BROKEN_FILTER)
            return
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            BROKEN_FILTER,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=BROKEN_FILTER,
            translation_placeholders={"names": escape_markdown(", ".join(self._filters.broken))},
        )

    @callback
    def _async_receive(self, message: protocol.Message) -> None:
        if isinstance(message, protocol.AskProvider):
            self._entry.async_create_background_task(self._hass, self._async_ask(message), "tomte provider")

    async def _async_ask(self, asked: protocol.AskProvider) -> None:
        self._link.async_send(await self._provider.async_answer(asked))
