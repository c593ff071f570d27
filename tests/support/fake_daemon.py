"""A stand-in for the daemon that speaks the real protocol on loopback. Tests tell it what to say."""

import asyncio
from dataclasses import replace

from aiohttp import WSCloseCode, WSMsgType, web

from custom_components.tomte import protocol
from custom_components.tomte.protocol import Hello, Request, Result, Status

TOKEN = "fake-token"
PATIENCE_SECONDS = 10
CALM = Status(
    energy=1.0,
    pressures={"desire": 0.1, "thought": 0.0, "contact": 0.2, "concern": 0.0, "social_debt": 0.0},
    thresholds={"desire": 0.6, "thought": 0.7, "contact": 0.35, "concern": 0.5},
    quiet=False,
    quiet_source="learning",
    quiet_mode="learned",
    proactive=True,
)


async def until(holds):
    """Wait for something that happens across the socket, and return it."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (result := holds()):  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    return result


class FakeDaemon:
    def __init__(self):
        self.token = TOKEN
        self.hello = Hello(version="0.1.0", instance="instance-1")
        self.port = 0
        self.answers_pings = True
        self.inbox = []
        self.pictures, self.posted = {}, {}  # by path
        # A request's type -> a function that gives its Result's fields, or None to stay silent.
        self.answers = {protocol.Converse: lambda turn: None if turn.answered is None else {}}
        self.socket = None
        self._runner = None
        self._barriers = 0
        self._calls = 0

    @property
    def address(self):
        return {"host": "127.0.0.1", "port": self.port, "token": self.token}

    async def start(self):
        app = web.Application()
        app.router.add_get(protocol.SOCKET_PATH, self._serve)
        app.router.add_route("*", "/{kind:sight|dreams|weeks}/{rest:.*}", self._picture)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self):
        if runner := self._runner:
            self._runner = None
            for site in runner.sites:
                await site.stop()
            if self.socket is not None:
                await self.socket.close(code=WSCloseCode.GOING_AWAY)
            await runner.cleanup()

    async def send(self, *messages):
        for message in messages:
            await self.socket.send_str(protocol.encode(message))

    async def show(self, **fields):
        """Send a calm status with these fields and pressures changed, and wait until it is in."""
        pressures = {name: fields.pop(name, level) for name, level in CALM.pressures.items()}
        await self.send(replace(CALM, pressures=pressures, **fields))
        await self.sync()

    async def sync(self):
        """Wait until all that either side has sent has arrived, by way of an expired effect and its Ack."""
        self._barriers += 1
        await self.effect(protocol.Clear(key=f"sync-{self._barriers}", person="", tag="", expires=0))

    async def effect(self, effect):
        await self.send(effect)
        return await self.take(protocol.Ack, lambda ack: ack.key == effect.key)

    async def call(self, converse, call):
        """Make a call during this turn, and return its answer."""
        self._calls += 1
        number = self._calls
        await self.send(replace(call, id=converse.id, call=number))
        return await self.take(protocol.Called, lambda called: called.call == number)

    async def finish(self, converse, *sentences, listen=False):
        """Say these, and end the turn."""
        says = (protocol.Say(id=converse.id, text=sentence) for sentence in sentences)
        await self.send(*says, Result(id=converse.id, data={"text": " ".join(sentences), "listen": listen}))

    def all(self, kind):
        return [message for message in self.inbox if isinstance(message, kind)]

    async def take(self, kind, fits=lambda message: True):
        """Wait for the first such message, and take it out of the inbox."""
        message = await until(lambda: next(filter(fits, self.all(kind)), None))
        self.inbox.remove(message)
        return message

    async def _picture(self, request):
        assert request.headers["Authorization"] == f"Bearer {self.token}"
        if request.method == "POST":
            self.posted[request.path] = await request.read()
            return web.Response(status=204)
        picture = self.pictures.get(request.path)
        return web.Response(body=picture, status=200 if picture else 404)

    async def _serve(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.token}":
            raise web.HTTPUnauthorized
        socket = web.WebSocketResponse(max_msg_size=protocol.MAX_FRAME_BYTES, autoping=self.answers_pings)
        await socket.prepare(request)
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                continue
            message = protocol.decode(frame.data)
            self.inbox.append(message)
            if isinstance(message, Hello):
                await socket.send_str(protocol.encode(self.hello))
            elif isinstance(message, protocol.Snapshot) and self.socket is not socket:
                self.socket = socket
                await self.send(CALM)
            elif isinstance(message, Request):
                fields = self.answers.get(type(message), lambda request: {})(message)
                if fields is not None:
                    await self.send(Result(id=message.id, **fields))
        return socket
