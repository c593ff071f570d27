"""A port that speaks TLS. Plain text is refused, except inside the Supervisor's network."""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import hdrs, web

from tomte import __version__
from tomte.protocol import SOCKET_PATH, VERSION, Hello, encode
from tomte.protocol.tls import VOUCHER_HEADER, stays_on_host

HANDSHAKE_SECONDS = 10  # as long as the integration waits for a greeting
MAX_HELLO_BYTES = 1024
TLS_FIRST_BYTE = b"\x16"  # a handshake record
REFUSAL = "This daemon speaks only TLS. Use https:// and the data folder's `certificate.pem`."


def show_voucher(app: web.Application, voucher: str) -> None:
    """On every answer, so that a client sees it before it shows the token."""

    async def add(_request: web.Request, response: web.StreamResponse) -> None:
        response.headers[VOUCHER_HEADER] = voucher

    app.on_response_prepare.append(add)


@asynccontextmanager
async def listening(
    served: web.Server, host: str, port: int, context: ssl.SSLContext, *, supervised: bool
) -> AsyncIterator[int]:
    """Gives the port. Raises `OSError` if it cannot be had."""
    refusing = web.ServerRunner(web.Server(_refuse, access_log=None), shutdown_timeout=0.1)
    await refusing.setup()
    assert refusing.server
    sorter = _Sorter(served, refusing.server, context, supervised)
    server = await asyncio.get_running_loop().create_server(lambda: _Handover(sorter.take), host, port)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for task in sorter.tasks:
            task.cancel()
        await refusing.cleanup()


class _Handover(asyncio.Protocol):
    """Takes an accepted socket from asyncio before anything has been read from it."""

    def __init__(self, take: Callable[[socket.socket], None]) -> None:
        self._take = take

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        try:
            self._take(transport.get_extra_info("socket").dup())
        finally:
            transport.close()


@dataclass
class _Sorter:
    """Gives each connection to the application or to the refusal, by its first byte and its peer."""

    served: web.Server
    refusing: web.Server
    context: ssl.SSLContext
    supervised: bool
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def take(self, connection: socket.socket) -> None:
        self.tasks.add(task := asyncio.create_task(self._sort(connection)))
        task.add_done_callback(self.tasks.discard)

    async def _sort(self, connection: socket.socket) -> None:
        adopt = asyncio.get_running_loop().connect_accepted_socket
        with connection, suppress(OSError):  # a peer that left, stayed silent or failed the handshake
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                if await _first_byte(connection) == TLS_FIRST_BYTE:
                    await adopt(self.served, connection.dup(), ssl=self.context)
                elif self.supervised and stays_on_host(connection.getpeername()[0], supervised=True):
                    await adopt(self.served, connection.dup())
                else:
                    await adopt(self.refusing, connection.dup())


async def _first_byte(connection: socket.socket) -> bytes:
    """Peek at a connection's first byte, which stays unread."""
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(connection, readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(connection)
    return connection.recv(1, socket.MSG_PEEK)


async def _refuse(request: web.BaseRequest) -> web.StreamResponse:
    """It looks at no token, and reaches nothing of the daemon.

    An integration that knows no TLS shows "Update the integration" only on a greeting of a later protocol.
    """
    greeter = web.WebSocketResponse(max_msg_size=MAX_HELLO_BYTES, compress=False)
    from_home_assistant = request.headers.get(hdrs.USER_AGENT, "").startswith("HomeAssistant/")
    if not (request.path == SOCKET_PATH and from_home_assistant and greeter.can_prepare(request)):
        refusal = web.Response(status=web.HTTPUpgradeRequired.status_code, text=REFUSAL)
        refusal.force_close()
        return refusal
    with suppress(OSError):
        await greeter.prepare(request)
        await greeter.receive(HANDSHAKE_SECONDS)
        later = VERSION + 1
        await greeter.send_str(encode(Hello(version=__version__, protocol=later, min_protocol=later)))
    return greeter
