"""The voice satellites on which an admin lets Tomte speak first."""

import asyncio
from typing import Any

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature, SatelliteBusyError
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, STATE_IDLE, Platform
from homeassistant.core import HomeAssistant, State, callback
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


async def async_announce(hass: HomeAssistant, entry: ConfigEntry, announce: Announce) -> bool:
    """Say it now or not at all. Returns whether it was said."""
    if all(satellite.entity_id != announce.satellite for satellite in async_get_satellites(hass, entry)):
        LOGGER.warning("Ignoring an announcement for %s, which is not a chosen satellite", announce.satellite)
        return False
    # Either action would cut off someone who is talking to the satellite.
    if (state := hass.states.get(announce.satellite)) is None or state.state != STATE_IDLE:
        return False
    satellite, text = announce.satellite, announce.text
    try:
        async with asyncio.timeout(ANNOUNCE_SECONDS):
            if not (announce.listen and await async_start_conversation(hass, state, text)):
                await async_call_satellite(hass, "announce", satellite, text, message=text)
    except SatelliteBusyError:
        LOGGER.debug("%s was busy", satellite)
    except (HomeAssistantError, TimeoutError) as error:
        LOGGER.warning("Could not speak on %s (%s)", satellite, type(error).__name__)
    else:
        return True
    return False


async def async_start_conversation(hass: HomeAssistant, satellite: State, text: str, **fields: Any) -> bool:
    """Say the text and listen. False, with nothing said, if the satellite cannot."""
    features = satellite.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
    if not features & AssistSatelliteEntityFeature.START_CONVERSATION:
        return False
    # With no prompt, the satellite would pass Tomte's own words back to it as instructions.
    fields |= {"start_message": text, "extra_system_prompt": ""}
    try:
        await async_call_satellite(hass, "start_conversation", satellite.entity_id, text, **fields)
    except SatelliteBusyError:
        raise
    except HomeAssistantError:  # its pipeline's agent cannot take an answer
        return False
    return True


async def async_call_satellite(
    hass: HomeAssistant, action: str, satellite: str, text: str, **fields: Any
) -> None:
    """Call an action, and keep `text` out of the recorder."""
    fields[ATTR_ENTITY_ID] = satellite
    await async_call_redacted(hass, Platform.ASSIST_SATELLITE, action, fields, text)
