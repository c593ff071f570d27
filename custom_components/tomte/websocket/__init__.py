"""The WebSocket commands behind the cards. They are for Tomte's own cards, and may change with them."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from . import agenda, chat, dream, live, memory, noticed, panel, skills, soul


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    for module in (live, panel, chat, agenda, memory, noticed, dream, soul, skills):
        for command in module.COMMANDS:
            websocket_api.async_register_command(hass, command)
