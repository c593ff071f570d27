"""The panel's chat. It takes the path of any turn, but leaves nothing in Assist's debug view for an admin."""

from typing import Any

import probatio
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..assist.turns import AssistTurn, typed_turn
from ..const import DOMAIN, SIGNAL_MESSAGE
from ..delivery.messages import SHORT_TEXT
from ..hub import Hub, async_get_hub
from ..protocol import Changed, ReadSuggestions
from .relay import admit, relay_with_calls


@websocket_api.websocket_command(
    {
        "type": f"{DOMAIN}/chat",
        probatio.Required("text"): str,  # one that is too long gets an answer that says so, and is not logged
        probatio.Required("conversation"): SHORT_TEXT,
        probatio.Required("language"): SHORT_TEXT,
    }
)
@callback
def _chat(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    """Sends `{"say"}` for each sentence, any `{"choices"}`, and `{"done"}`.

    Unsubscribing cancels the turn.
    """
    hub = async_get_hub(hass)
    if (release := admit(hass, connection, message["id"])) is None:
        return
    conversation = f"panel-{connection.user.id}-{message['conversation']}"
    turn = typed_turn(connection.context(message), message["text"], message["language"], conversation)
    connection.send_result(message["id"])
    answer = _async_answer(hub, turn, connection, message["id"])
    task = hub.entry.async_create_background_task(hass, answer, "tomte chat", eager_start=False)
    connection.subscriptions[message["id"]] = task.cancel

    @callback
    def finish(_: object) -> None:
        release()
        connection.send_event(message["id"], {"done": True})
        async_dispatcher_send(hass, SIGNAL_MESSAGE, Changed(topic="pulse"))  # it may have been a hush

    task.add_done_callback(finish)


async def _async_answer(hub: Hub, turn: AssistTurn, connection: ActiveConnection, number: int) -> None:
    sentences: list[str] = []

    def say(sentence: str) -> None:
        sentences.append(sentence)
        connection.send_event(number, {"say": sentence})

    try:
        reply = await hub.talk.async_answer(turn, say)
        if reply.text and not sentences:
            say(reply.text)
        if reply.choices:
            connection.send_event(number, {"choices": reply.choices})
    except HomeAssistantError as error:
        say(await hub.talk.async_excuse(turn, error))


COMMANDS = (_chat, relay_with_calls("suggestions", ReadSuggestions, "place", "language"))
