"""The WebSocket to the daemon: the greeting, requests and their results, and reconnection."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from http import HTTPStatus
from itertools import count
from typing import Any

from aiohttp import (
    ClientError,
    ClientWebSocketResponse,
    ClientWSTimeout,
    WSMsgType,
    WSServerHandshakeError,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.loader import async_get_loaded_integration

from . import protocol
from .access import Access, async_find_access
from .callers import Callers
from .const import DOMAIN, LOGGER
from .errors import DaemonAwayError, error_of, failure, refusal
from .protocol import Call, Cancel, Hello, Message, ProtocolError, Request, Result, Say
from .protocol.tls import EndpointError

GREETING_SECONDS = 10
CLOSE_SECONDS = 1
HEARTBEAT_SECONDS = 20
REQUEST_SECONDS = 30
SLOW_SECONDS = 180  # for a request that reads or rewrites much, such as a preview
DREAM_SECONDS = 6 * 3600  # a small computer, and a dream that yields to people
FIRST_ATTEMPT_SECONDS = 5
MIN_BACKOFF_SECONDS = 0.5
MAX_BACKOFF_SECONDS = 15
STEADY_SECONDS = 1  # a connection that lasted this long was a good one


class LinkError(Exception):
    """The daemon cannot be used. `code` names the form's error, and the Repairs issue if there is one."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


@asynccontextmanager
async def async_connect(
    hass: HomeAssistant, address: Mapping[str, Any]
) -> AsyncIterator[tuple[ClientWebSocketResponse, Hello, Access]]:
    """Open a socket and exchange greetings, or raise `LinkError`."""
    socket = None
    try:
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                access = await async_find_access(hass, address)
                socket = await _async_open(hass, access)
                version = str(async_get_loaded_integration(hass, DOMAIN).version)
                await socket.send_str(protocol.encode(Hello(version=version)))
                frame = await socket.receive()
            hello = protocol.decode(frame.data) if frame.type is WSMsgType.TEXT else None
        except EndpointError as error:
            raise LinkError(error.code) from error
        except (ClientError, OSError, ValueError) as error:
            refused = isinstance(error, WSServerHandshakeError) and error.status == HTTPStatus.UNAUTHORIZED
            raise LinkError("invalid_auth" if refused else "cannot_connect") from error
        if not isinstance(hello, Hello):
            raise LinkError("cannot_connect")
        if not hello.compatible:
            older = hello.protocol < protocol.MIN_VERSION
            raise LinkError("update_daemon" if older else "update_integration")
        yield socket, hello, access
    finally:
        if socket is not None:
            await socket.close()


async def _async_open(hass: HomeAssistant, access: Access) -> ClientWebSocketResponse:
    return await async_get_clientsession(hass).ws_connect(
        access.origin.with_path(protocol.SOCKET_PATH),
        headers=access.headers,
        ssl=access.ssl,
        heartbeat=HEARTBEAT_SECONDS,
        timeout=ClientWSTimeout(ws_close=CLOSE_SECONDS),
        max_msg_size=protocol.MAX_FRAME_BYTES,
    )


class DaemonLink:
    """The connection to the daemon, which reconnects by itself. Frames leave in the order of sending."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        *,
        on_connect: Callable[[Hello], None],
        on_message: Callable[[Message], None],
        on_away: Callable[[str], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._on_connect = on_connect
        self._on_message = on_message
        self._on_away = on_away
        self._frames: asyncio.Queue[str] | None = None
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Result | None]] = {}
        self._listeners: dict[int, Callable[[Say | Call], None]] = {}
        self._attempted = asyncio.Event()
        self._callers = Callers(hass)
        self.access: Access | None = None  # while connected

    @property
    def connected(self) -> bool:
        return self._frames is not None

    @property
    def congested(self) -> bool:
        """Whether frames are waiting for the socket."""
        return self._frames is not None and not self._frames.empty()

    @callback
    def async_send(self, message: Message) -> None:
        """Send a message that has no answer. It is dropped while the daemon is away."""
        if self._frames is not None:
            self._frames.put_nowait(protocol.encode(message))

    async def async_request(
        self,
        request: Request,
        seconds: float = REQUEST_SECONDS,
        listener: Callable[[Say | Call], None] | None = None,
    ) -> dict[str, Any]:
        """Send a request and return its result's data, or raise a translated error.

        Until then, `listener` gets what the daemon says and calls under the request's id.
        """
        async with self._callers.async_admit(request):
            return await self._async_ask(request, seconds, listener)

    async def _async_ask(
        self, request: Request, seconds: float, listener: Callable[[Say | Call], None] | None
    ) -> dict[str, Any]:
        # An automation that runs as Home Assistant starts is a moment ahead of the first connection.
        with suppress(TimeoutError):
            async with asyncio.timeout(FIRST_ATTEMPT_SECONDS):
                await self._attempted.wait()
        if self._frames is None:
            raise DaemonAwayError
        request = replace(request, id=next(self._ids))
        frame = protocol.encode(request)
        if len(frame) >= protocol.MAX_FRAME_BYTES:
            raise refusal("too_large")
        answer: asyncio.Future[Result | None] = self._hass.loop.create_future()
        self._waiting[request.id] = answer
        if listener:
            self._listeners[request.id] = listener
        self._frames.put_nowait(frame)
        try:
            async with asyncio.timeout(seconds):
                result = await answer
        except TimeoutError:
            raise failure("timeout") from None
        finally:
            del self._waiting[request.id]
            self._listeners.pop(request.id, None)
            if answer.cancelled():
                self.async_send(Cancel(id=request.id))
        if result is None:
            raise DaemonAwayError
        if result.error:
            raise error_of(result)
        return result.data

    async def async_run(self) -> None:
        """Connect, and connect again, until cancelled."""
        backoff = MIN_BACKOFF_SECONDS
        while True:
            began = self._hass.loop.time()
            try:
                await self._async_converse()
            except LinkError as error:
                self._on_away(error.code)
            else:
                self._on_away("cannot_connect")
            self._attempted.set()
            if self._hass.loop.time() - began > STEADY_SECONDS:
                backoff = MIN_BACKOFF_SECONDS
            await asyncio.sleep(backoff)
            backoff = min(2 * backoff, MAX_BACKOFF_SECONDS)

    async def _async_converse(self) -> None:
        async with async_connect(self._hass, self._entry.data) as (socket, hello, access):
            if self._entry.unique_id not in (None, hello.instance):
                raise LinkError("other_daemon")
            self._frames, self.access = asyncio.Queue(), access
            writer = self._entry.async_create_background_task(
                self._hass, _async_write(socket, self._frames), "tomte writer"
            )
            try:
                self._on_connect(hello)
                self._attempted.set()
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        self._async_receive(frame.data)
            except Exception:
                LOGGER.exception("Unexpected error on the link to the daemon")
            finally:
                self._frames = self.access = None
                writer.cancel()
                for answer in self._waiting.values():
                    if not answer.done():
                        answer.set_result(None)

    @callback
    def _async_receive(self, frame: str) -> None:
        try:
            message = protocol.decode(frame)
        except ProtocolError as error:
            LOGGER.warning("Ignoring a malformed frame from the daemon: %s", error)
            return
        if isinstance(message, Result):
            self._listeners.pop(message.id, None)
            if (answer := self._waiting.get(message.id)) and not answer.done():
                answer.set_result(message)
        elif isinstance(message, Say | Call) and (listener := self._listeners.get(message.id)):
            listener(message)
        elif message is not None:
            self._on_message(message)


async def _async_write(socket: ClientWebSocketResponse, frames: asyncio.Queue[str]) -> None:
    try:
        while True:
            await socket.send_str(await frames.get())
    except (ClientError, OSError):
        await socket.close()
