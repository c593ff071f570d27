"""A voice satellite in the kitchen. Its attribute `spoken` holds what it has said."""

from collections.abc import AsyncIterator
from typing import Any

import probatio
from homeassistant.components import assist_satellite as satellite
from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback, async_get_current_platform

from .entity import GeneratedEntity

CHUNK_BYTES = 320  # the pipeline drops what does not fill 10 ms
SPOKEN_KEPT = 10


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    add([GeneratedSatellite("assist_satellite", "Kitchen satellite", "Kitchen")])
    async_get_current_platform().async_register_entity_service(
        "speak_to", {probatio.Required("text"): str}, "async_speak_to"
    )


class GeneratedSatellite(GeneratedEntity, satellite.AssistSatelliteEntity):
    """It runs the preferred pipeline, from speech to speech."""

    _attr_supported_features = (
        satellite.AssistSatelliteEntityFeature.ANNOUNCE
        | satellite.AssistSatelliteEntityFeature.START_CONVERSATION
    )
    _spoken: tuple[str, ...] = ()

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        return {"spoken": self._spoken}

    async def async_speak_to(self, text: str) -> None:
        async def sound() -> AsyncIterator[bytes]:
            yield (data := text.encode()) + bytes(-len(data) % CHUNK_BYTES)

        await self.async_accept_pipeline_from_satellite(sound())
        self.tts_response_finished()

    async def async_announce(self, announcement: satellite.AssistSatelliteAnnouncement) -> None:
        self._say(announcement.message)

    async def async_start_conversation(
        self, start_announcement: satellite.AssistSatelliteAnnouncement
    ) -> None:
        self._say(start_announcement.message)

    def on_pipeline_event(self, event: PipelineEvent) -> None:
        if event.type is PipelineEventType.TTS_START and event.data:
            self._say(event.data["tts_input"])

    def async_get_configuration(self) -> satellite.AssistSatelliteConfiguration:
        return satellite.AssistSatelliteConfiguration([], [], 0)

    async def async_set_configuration(self, config: satellite.AssistSatelliteConfiguration) -> None:
        """It has no wake word to set."""

    def _say(self, text: str) -> None:
        self._spoken = (*self._spoken, text)[-SPOKEN_KEPT:]
        self.async_write_ha_state()
