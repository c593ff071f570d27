"""Commands that run as their user. Unlike an action, one leaves no trace of its text on the event bus."""

from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import probatio
from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components import websocket_api
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.hass_dict import HassKey

from ..assist.turns import typed_turn
from ..const import DOMAIN, SIGNAL_MESSAGE
from ..errors import failure
from ..hub import async_get_hub
from ..link import REQUEST_SECONDS
from ..protocol import Changed, Request
from .schema import schema_of

MAX_OPEN_COMMANDS = 32  # for each user
_OPEN: HassKey[Counter[str]] = HassKey(f"{DOMAIN}_open_commands")

type Command = websocket_api.WebSocketCommandHandler
type Handler = Callable[[HomeAssistant, User, dict[str, Any]], Awaitable[Any]]


def command(
    name: str,
    handler: Handler,
    fields: Mapping[Any, Any] | None = None,
    *,
    admin: bool = False,
    changes: tuple[str, ...] = (),
) -> Command:
    """The command `tomte/<name>`. One that `changes` topics refuses a read-only user, and updates the cards.

    It checks its own fields and sends its own errors, because Home Assistant would log a refused text.
    """
    schema = probatio.Schema(dict(fields or {}))

    @websocket_api.websocket_command(
        probatio.All(probatio.Schema({"type": f"{DOMAIN}/{name}"}, extra=probatio.ALLOW_EXTRA))
    )
    @websocket_api.async_response
    async def handle(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
        user, number = connection.user, message["id"]
        if not user.is_admin and (admin or (changes and not may_control(user))):
            connection.send_error(number, websocket_api.ERR_UNAUTHORIZED, "Unauthorized")
            return
        if (release := admit(hass, connection, number)) is None:
            return
        try:
            given = schema({key: value for key, value in message.items() if key not in ("id", "type")})
            connection.send_result(number, await handler(hass, user, given))
        except probatio.Invalid as error:
            connection.send_error(number, websocket_api.ERR_INVALID_FORMAT, str(error))
        except HomeAssistantError as error:
            code = error.translation_key or websocket_api.ERR_HOME_ASSISTANT_ERROR
            _send_error(connection, number, code, error)
        else:
            for topic in changes:
                async_dispatcher_send(hass, SIGNAL_MESSAGE, Changed(topic=topic))
        finally:
            release()

    return handle


def relay(
    name: str,
    request: type[Request],
    *fields: str,
    changes: tuple[str, ...] = (),
    seconds: float = REQUEST_SECONDS,
) -> Command:
    """A command that takes these `fields` of a request, has its access, and gives the daemon's answer."""

    async def pass_on(hass: HomeAssistant, user: User, given: dict[str, Any]) -> dict[str, Any]:
        link = async_get_hub(hass).link
        return await link.async_request(request(user_id=user.id, admin=user.is_admin, **given), seconds)

    return command(
        name, pass_on, schema_of(request, fields), admin=request.access == "admin", changes=changes
    )


def relay_with_calls(
    name: str, request: type[Request], *fields: str, changes: tuple[str, ...] = ()
) -> Command:
    """Like `relay`, for a request with a `language` during which the daemon calls back, as in a turn."""

    async def pass_on(hass: HomeAssistant, user: User, given: dict[str, Any]) -> dict[str, Any]:
        language = given.get("language", hass.config.language)
        turn = typed_turn(Context(user_id=user.id), given.get("text", ""), language, f"card-{user.id}")
        asked = request(user_id=user.id, admin=user.is_admin, **given)
        return await async_get_hub(hass).talk.async_ask(turn, asked)

    return command(name, pass_on, schema_of(request, fields), changes=changes)


def admit(hass: HomeAssistant, connection: ActiveConnection, number: int) -> Callable[[], None] | None:
    """Count a command as open until the returned function is called, or refuse it."""
    open_commands, user_id = hass.data.setdefault(_OPEN, Counter()), connection.user.id
    if open_commands[user_id] >= MAX_OPEN_COMMANDS:
        _send_error(connection, number, "busy", failure("too_many_at_once", limit=str(MAX_OPEN_COMMANDS)))
        return None
    open_commands[user_id] += 1
    return lambda: open_commands.subtract([user_id])


def may_control(user: User) -> bool:
    return user.permissions.access_all_entities(POLICY_CONTROL)


def _send_error(connection: ActiveConnection, number: int, code: str, error: HomeAssistantError) -> None:
    connection.send_error(
        number,
        code,
        str(error),
        translation_domain=error.translation_domain,
        translation_key=error.translation_key,
        translation_placeholders=error.translation_placeholders,
    )
