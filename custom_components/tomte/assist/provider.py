"""An AI task entity as the provider of the smart role. The daemon decides what it may be shown."""

import asyncio
import json
from collections import deque
from typing import Any, Final

import probatio
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.json import json_dumps
from homeassistant.util import dt as dt_util

from ..const import NAME
from ..protocol import MAX_PROVIDER_CHARS, AskProvider, ProviderAnswer, ProviderInfo

SUBENTRY_PROVIDER: Final = "provider"
MAX_CALLS_A_DAY = 300  # someone may be paying for each
MAX_SECONDS = 300
DAY_SECONDS = 24 * 3600


class AITaskProvider:
    """Asks the chosen AI task entity.

    The chosen entity is stored by its id in the registry, so that no other can take its place.
    """

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._asked_at: deque[float] = deque(maxlen=MAX_CALLS_A_DAY)

    @callback
    def async_info(self) -> ProviderInfo | None:
        chosen = self._entry.get_subentries_of_type(SUBENTRY_PROVIDER)
        return ProviderInfo(chosen[0].data[ATTR_ENTITY_ID], chosen[0].title) if chosen else None

    async def async_answer(self, asked: AskProvider) -> ProviderAnswer:
        info, now = self.async_info(), dt_util.utcnow().timestamp()
        entity_id = info and er.async_resolve_entity_id(er.async_get(self._hass), info.id)
        if not (info and entity_id) or info.id != asked.provider:
            return ProviderAnswer(call=asked.call, error="its entity is gone")
        if len(self._asked_at) == self._asked_at.maxlen and now - self._asked_at[0] < DAY_SECONDS:
            return ProviderAnswer(call=asked.call, error=f"it has had {len(self._asked_at)} calls in a day")
        self._asked_at.append(now)
        try:
            async with asyncio.timeout(min(asked.seconds, MAX_SECONDS)):
                text = await self._async_generate(entity_id, asked)
        except Exception as error:  # it is any integration's code, and its error's text may quote the prompt
            return ProviderAnswer(call=asked.call, error=f"it failed with {type(error).__name__}")
        if len(text) > MAX_PROVIDER_CHARS:
            return ProviderAnswer(call=asked.call, error="it answered at too great a length")
        return ProviderAnswer(call=asked.call, text=text)

    async def _async_generate(self, entity_id: str, asked: AskProvider) -> str:
        """Not through the action, whose fields would be on the event bus for any admin to read."""
        # Whoever has such an entity has imported this already, and nobody else needs it.
        from homeassistant.components import ai_task

        result = await ai_task.async_generate_data(
            self._hass,
            task_name=NAME,
            entity_id=entity_id,
            instructions=asked.instructions,
            structure=probatio.from_json_schema(asked.schema),
        )
        return json_dumps(json.loads(json_dumps(result.data), parse_float=_whole_if_it_is))


def _whole_if_it_is(digits: str) -> Any:
    """On its way to a provider, a schema's integer becomes a number."""
    return int(number) if (number := float(digits)).is_integer() else number
