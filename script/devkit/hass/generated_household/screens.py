"""The simulated phones' screens, for the dashboard's card.

They are no entities, since every user can read each state, and an admin each event.
"""

from pathlib import Path
from typing import Any, cast

import probatio
from homeassistant.components import frontend, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import websocket_command
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.signal_type import SignalTypeFormat

Json = dict[str, Any]

CARD_PATH = "/generated_household/phone-card.js"
SCREENS = HassKey[dict[str, list[Json]]]("generated_household_screens")  # by the owner's user id
DRAWN = SignalTypeFormat[()]("generated_household_drawn_{}")
TAPPED = SignalTypeFormat[Json]("generated_household_tapped_{}")


async def async_setup_screens(hass: HomeAssistant) -> None:
    hass.data[SCREENS] = {}
    for command in (draw, follow_taps, watch, tap):
        websocket_api.async_register_command(hass, command)
    card = Path(__file__).parent / "phone-card.js"
    await hass.http.async_register_static_paths([StaticPathConfig(CARD_PATH, str(card), cache_headers=False)])
    frontend.add_extra_js_url(hass, CARD_PATH)


@websocket_command({"type": "generated_household/screen/draw", probatio.Required("notifications"): [dict]})
@callback
def draw(hass: HomeAssistant, connection: ActiveConnection, message: Json) -> None:
    """A phone says what is on its screen."""
    hass.data[SCREENS][connection.user.id] = message["notifications"]
    async_dispatcher_send(hass, DRAWN.format(connection.user.id))
    connection.send_result(message["id"])


@websocket_command({"type": "generated_household/screen/follow_taps"})
@callback
def follow_taps(hass: HomeAssistant, connection: ActiveConnection, message: Json) -> None:
    """A phone hears what is tapped and typed on its screen."""

    @callback
    def forward(tapped: Json) -> None:
        connection.send_event(message["id"], tapped)

    signal = TAPPED.format(connection.user.id)
    connection.subscriptions[message["id"]] = async_dispatcher_connect(hass, signal, forward)
    connection.send_result(message["id"])


@websocket_command({"type": "generated_household/screen/watch", probatio.Required("person"): str})
@callback
def watch(hass: HomeAssistant, connection: ActiveConnection, message: Json) -> None:
    owner = _owner(hass, message["person"])

    @callback
    def send() -> None:
        connection.send_event(message["id"], {"notifications": _seen(hass, owner, connection.user.id)})

    connection.subscriptions[message["id"]] = async_dispatcher_connect(hass, DRAWN.format(owner), send)
    connection.send_result(message["id"])
    send()


@websocket_command(
    {
        "type": "generated_household/screen/tap",
        probatio.Required("person"): str,
        probatio.Required("key"): str,
        probatio.Exclusive("button", "answer"): str,
        probatio.Exclusive("reply", "answer"): str,
    }
)
@callback
def tap(hass: HomeAssistant, connection: ActiveConnection, message: Json) -> None:
    """A user can answer only in a way that they are shown."""
    owner = _owner(hass, message["person"])
    seen = next((one for one in _seen(hass, owner, connection.user.id) if one["key"] == message["key"]), {})
    may_reply = seen.get("takes_reply") and message.get("reply")
    if not (may_reply or message.get("button") in seen.get("buttons", ())):
        raise Unauthorized
    async_dispatcher_send(hass, TAPPED.format(owner), message)
    connection.send_result(message["id"])


def _owner(hass: HomeAssistant, person: str) -> str:
    state = hass.states.get(person)
    return cast(str, state.attributes.get("user_id", "")) if state else ""


def _seen(hass: HomeAssistant, owner: str, viewer: str) -> list[Json]:
    """Another user sees what every phone has got. Of the rest they see only that it came, and when."""
    notifications = hass.data[SCREENS].get(owner, [])
    if viewer == owner:
        return notifications
    return [
        one | {"takes_reply": False} if one["shared"] else {"key": one["key"], "time": one["time"]}
        for one in notifications
    ]
