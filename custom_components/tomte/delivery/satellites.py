"""The voice satellites on which an admin lets Tomte speak first."""

import asyncio
from typing import Any

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature, SatelliteBusyError
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_IDLE, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ..assist.turns import async_area_of
from ..const import CONF_SATELLITES, LOGGER
from ..protocol import Announce, Satellite
from .redaction import async_call_redacted

ANNOUNCE_SECONDS = 120


@callback
def async_get_satellites(hass: HomeAssistant, entry: ConfigEntry) -> tuple[Satellite, ...]:
    """Without an area, nothing tells whether anyone near it is awake."""
    chosen = entry.options.get(CONF_SATELLITES, ())
    return tuple(Satellite(each, area.name) for each in chosen if (area := async_area_of(hass, each)))


async def async_announce(hass: HomeAssistant, entry: ConfigEntry, announce: Announce) -> None:
    """Say it now or not at all."""
    if all(satellite.entity_id != announce.satellite for satellite in async_get_satellites(hass, entry)):
        LOGGER.warning("Ignoring an announcement for %s, which is not a chosen satellite", announce.satellite)
        return
    # Either action would cut off someone who is talking to the satellite.
    if (state := hass.states.get(announce.satellite)) is None or state.state != STATE_IDLE:
        return
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    can_listen = features & AssistSatelliteEntityFeature.START_CONVERSATION
    try:
        async with asyncio.timeout(ANNOUNCE_SECONDS):
            if not (announce.listen and can_listen and await _async_start_conversation(hass, announce)):
                await _async_call(hass, "announce", announce, message=announce.text)
    except SatelliteBusyError:
        LOGGER.debug("%s was busy", announce.satellite)
    except (HomeAssistantError, TimeoutError) as error:
        LOGGER.warning("Could not speak on %s (%s)", announce.satellite, type(error).__name__)


async def _async_start_conversation(hass: HomeAssistant, announce: Announce) -> bool:
    try:
        # With no prompt, the satellite would pass Tomte's own words back to it as instructions.
        await _async_call(
            hass, "start_conversation", announce, start_message=announce.text, extra_system_prompt=""
        )
    except SatelliteBusyError:
        raise
    except HomeAssistantError:  # its pipeline's agent cannot take an answer
        return False
    return True


async def _async_call(hass: HomeAssistant, action: str, announce: Announce, **fields: Any) -> None:
    fields[ATTR_ENTITY_ID] = announce.satellite
    await async_call_redacted(hass, Platform.ASSIST_SATELLITE, action, fields, announce.text)
