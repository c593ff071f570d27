"""The WebSocket: greet, then pass events in and messages out."""

import asyncio
import json
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count

from aiohttp import WSCloseCode, WSMsgType, web

from tomte import __version__
from tomte.core.daemon import Daemon
from tomte.errors import OutdatedPeerError, Problem, StorageError, TomteError
from tomte.protocol import (
    MAX_FRAME_BYTES,
    MAX_NESTING,
    Ack,
    Call,
    Called,
    Cancel,
    Changes,
    Hello,
    Message,
    NestingError,
    Notify,
    ProtocolError,
    Request,
    Result,
    Say,
    Snapshot,
    decode,
    encode,
)
from tomte.server.limits import check_limits

_LOGGER = logging.getLogger(__name__)

PING_SECONDS = 30
CALL_SECONDS = 30
MAX_OPEN_REQUESTS = 1000
MAX_UNSENT = 10_000


class Sockets:
    """The open connections."""

    def __init__(self, daemon: Daemon, instance: str) -> None:
        self._daemon, self._instance = daemon, instance
        self._open: set[web.WebSocketResponse] = set()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=PING_SECONDS, max_msg_size=MAX_FRAME_BYTES, compress=False)
        await socket.prepare(request)
        self._open.add(socket)
        try:
            await Connection(self._daemon, socket).run(Hello(version=__version__, instance=self._instance))
        finally:
            self._open.discard(socket)
        return socket

    async def close(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._open))


class Connection:
    """One client's WebSocket. A frame that cannot be read is refused or skipped, and the connection stays."""

    def __init__(self, daemon: Daemon, socket: web.WebSocketResponse) -> None:
        self._daemon, self._socket = daemon, socket
        self._unsent: asyncio.Queue[Message] = asyncio.Queue(MAX_UNSENT)
        self._requests: dict[int, asyncio.Task[None]] = {}
        self._calls: dict[int, asyncio.Future[Called]] = {}
        self._call_numbers = count(1)
        self.their_protocol = 0

    async def run(self, hello: Hello) -> None:
        if not await self._greet(hello):
            await self._socket.close(
                code=WSCloseCode.PROTOCOL_ERROR, message=b"no protocol version in common"
            )
            return
        writer = asyncio.create_task(self._write())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    await self._read(frame.data)
        finally:
            for task in (writer, *self._requests.values()):
                task.cancel()
            with suppress(StorageError):
                await self._daemon.detach(self.send)

    def send(self, message: Message) -> None:
        # Only a client that has stopped reading fills the queue. Effects are sent again anyway.
        with suppress(asyncio.QueueFull):
            self._unsent.put_nowait(message)

    async def call(self, call: Call) -> Called:
        """With no answer in time, Tomte says that Home Assistant did not confirm it."""
        number = next(self._call_numbers)
        waiting = self._calls[number] = asyncio.Future[Called]()
        self.send(replace(call, call=number))
        try:
            async with asyncio.timeout(CALL_SECONDS):
                return await waiting
        except TimeoutError:
            return Called(call=number, outcome="failed")
        finally:
            del self._calls[number]

    async def _greet(self, hello: Hello) -> bool:
        try:
            theirs = decode(await self._socket.receive_str(timeout=PING_SECONDS))
            await self._socket.send_str(encode(hello))
        except (TypeError, ProtocolError, TimeoutError, ConnectionError):
            return False
        if not isinstance(theirs, Hello):
            return False
        self.their_protocol = theirs.protocol
        return theirs.compatible

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                if frame := self._frame(await self._unsent.get()):
                    await self._socket.send_str(frame)

    def _frame(self, message: Message) -> str | None:
        """One that the other side could not take would end the connection, and all else with it."""
        with suppress(ValueError, RecursionError):
            if len(frame := encode(message)) < MAX_FRAME_BYTES:
                return frame
        _LOGGER.warning("Could not send a %s, which is too large or is not JSON", message.type)
        if not isinstance(message, Result):
            return None
        detail = self._daemon.publisher.translated(Problem("large_answer"))
        return encode(Result(id=message.id, error="failed", detail=detail))

    async def _read(self, frame: str) -> None:
        try:
            match message := decode(frame):
                case Snapshot():
                    await self._daemon.attach(self.send, message)
                case Called() if (waiting := self._calls.get(message.call)) and not waiting.done():
                    waiting.set_result(message)
                case Changes() | Ack():
                    await self._daemon.submit(message)
                case Cancel() if task := self._requests.get(message.id):
                    task.cancel()
                case Request() if len(self._requests) >= MAX_OPEN_REQUESTS and not _is_urgent(message):
                    detail = self._daemon.publisher.translated(Problem("too_many_requests"), message.user_id)
                    self.send(Result(id=message.id, error="busy", detail=detail))
                case Request():
                    self._requests[message.id] = task = asyncio.create_task(self._answer(message))
                    task.add_done_callback(lambda _: self._requests.pop(message.id, None))
                case None:
                    self._refuse(frame, Problem("unknown_request"))
                case _:
                    await self._daemon.receive(message)
        except ProtocolError as error:
            _LOGGER.warning("Skipped a frame: %s", error)
            too_deep = isinstance(error, NestingError)
            self._refuse(
                frame, Problem("frame_nesting", most=MAX_NESTING) if too_deep else Problem.plain(str(error))
            )
        except TomteError as error:
            if isinstance(
                message, Snapshot
            ):  # nothing works without one, and a new connection brings the next
                _LOGGER.warning("Could not take in the home: %s", error)
                await self._socket.close(code=WSCloseCode.TRY_AGAIN_LATER)

    def _refuse(self, frame: str, problem: Problem) -> None:
        """If it was a request, someone waits for an answer."""
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            if type(request_id := json.loads(frame)["id"]) is int:
                self.send(
                    Result(id=request_id, error="invalid", detail=self._daemon.publisher.translated(problem))
                )

    async def _answer(self, request: Request) -> None:
        try:
            check_limits(request)
            answer = await self._daemon.answer(request, _RequestCalls(self, request.id))
            self.send(Result(id=request.id, data=dict(answer)))
        except TomteError as error:
            detail = self._daemon.publisher.translated(error.problem, request.user_id)
            self.send(Result(id=request.id, error=error.code, detail=detail))
        except Exception:
            _LOGGER.exception("Could not answer %s", request.type)
            detail = self._daemon.publisher.translated(Problem("unexpected"), request.user_id)
            self.send(Result(id=request.id, error="failed", detail=detail))


def _is_urgent(request: Request) -> bool:
    return isinstance(request, Notify) and request.urgency == "urgent"


@dataclass(frozen=True)
class _RequestCalls:
    """What one request may do through its connection."""

    connection: Connection
    id: int

    def say(self, text: str) -> None:
        self.connection.send(Say(id=self.id, text=text))

    async def call(self, call: Call) -> Called:
        if call.since > self.connection.their_protocol:  # it would be ignored, and waited for in vain
            raise OutdatedPeerError("integration_outdated")
        return await self.connection.call(replace(call, id=self.id))
