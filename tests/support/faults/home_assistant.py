"""Home Assistant and the integration, at the other end of the daemon's real connection."""

import asyncio
from dataclasses import replace
from itertools import count

from aiohttp import WSMessage, WSMsgType

from tests.support.faults.judge import PEOPLE
from tests.support.faults.porch import PORCH, SCENES
from tests.support.faults.repeats import DEVICE
from tests.support.house import ENTITIES, ZONE
from tomte import protocol
from tomte.cameras.feature import CameraFeature
from tomte.protocol import Ack, Change, Deliver, Effect, Hello, Result, decode, encode
from tomte.server.socket import Connection


class Socket:
    """As much of aiohttp's as a connection uses."""

    def __init__(self, receive):
        self._frames, self._receive, self.closed = asyncio.Queue(), receive, False

    def put(self, message):
        self._frames.put_nowait(encode(message))

    def hang_up(self):
        self.closed = True
        self._frames.put_nowait(None)

    async def close(self, **_):
        self.hang_up()

    async def receive_str(self, **_):
        return encode(Hello(version="test"))

    async def send_str(self, frame):
        if not self.closed:
            self._receive(frame)

    def __aiter__(self):
        return self

    async def __anext__(self):
        if (frame := await self._frames.get()) is None or self.closed:
            raise StopAsyncIteration
        return WSMessage(WSMsgType.TEXT, frame, None)


class HomeAssistant:
    """While it hangs, what it is sent waits in `inbox`. `recorder` starts as the home's past."""

    def __init__(self, process, switches, judge, clock, dice, past):
        self._process, self._judge = process, judge
        self._switch, self._relay = switches["home_assistant"], switches["relay"]
        self._clock, self._dice, self.recorder = clock, dice, past
        self.states = {e.entity_id: Change(e.entity_id, state, clock.now) for e, state in ENTITIES.items()}
        self.inbox, self._socket, self._serving = [], None, None
        self._finished, self._asked, self._numbers = set(), {}, count(1)

    @property
    def is_connected(self):
        return self._socket is not None and not self._socket.closed

    def connect(self):
        if self.is_connected or not self._switch.is_up:
            return
        self._socket = Socket(self._receive)
        connection = Connection(self._process.daemon, self._socket)
        self._serving = asyncio.create_task(connection.run(Hello(version="test")))
        self._serving.add_done_callback(self._judge.ended)
        household = protocol.Household(time_zone=ZONE.key, people=PEOPLE)
        states = tuple(self.states.values())
        self.send(protocol.Snapshot(household=household, entities=tuple(ENTITIES), states=states))
        self.send(protocol.Cameras(cameras=(PORCH,)))

    def disconnect(self):
        self.inbox.clear()
        if self._socket:
            self._socket.hang_up()

    def crash_in_mid_send(self):
        """The phone has the message, and the integration has not noted it."""
        for effect in [message for message in self.inbox if isinstance(message, Effect)][:1]:
            if isinstance(effect, Deliver) and effect.key not in self._finished:
                self._judge.shown(effect, unnoted=True)
        self.disconnect()

    def send(self, message):
        if self.is_connected and self._switch.is_up:
            self._socket.put(message)

    def ask(self, request, person=None, then=lambda answer: None):
        """`then` gets the answer, unless that is a refusal or never comes."""
        number = next(self._numbers)
        self._asked[number] = person and person.id, then, set(self._judge.forgotten)
        self.send(replace(request, id=number, user_id=person and person.user_id))

    def change(self, entity_id, state):
        self.states[entity_id] = change = Change(entity_id, state, self._clock.now)
        self.recorder.append(change)
        if self.is_connected:
            self._socket.put(protocol.Changes(changes=(change,)))

    def catch_up(self):
        while self.inbox and self._switch.is_up:
            self._carry_out(self.inbox.pop(0))

    def _receive(self, frame):
        if self._process.disk.dead:
            return
        message = decode(frame)
        if isinstance(message, Result | protocol.Say):
            reader, then, forgotten = self._asked[message.id]
            self._judge.read(frame, reader, "an answer", forgotten)
            if isinstance(message, Result) and not message.error:
                then(message.data)
        else:
            self._judge.let_out(message, frame)
            self.inbox.append(message)
            self.catch_up()

    def _carry_out(self, message):
        match message:
            case Effect(key=key) if message.expires <= self._clock.now:
                self.send(Ack(key=key, error="expired"))
            case Effect(key=key) if key not in self._finished and not self._relay.is_up:
                self.send(Ack(key=key, error="the relay refuses"))
            case Effect(key=key):
                if key not in self._finished and isinstance(message, Deliver):
                    self._judge.shown(message)
                self._finished.add(key)
                if self._dice.random() < 0.9:  # the others are lost on the way
                    self.send(Ack(key=key))
            case protocol.WantHistory(since=since):
                changes = tuple(c for c in self.recorder if since <= c.time <= self._clock.now)
                self.ask(protocol.History(changes=changes, done=True))
            case protocol.WantFrame(ticket=ticket):
                if (luck := self._dice.random()) < 0.85:
                    jpeg = self._dice.choice(SCENES) + self._dice.randbytes(4)
                    self._process.feature(CameraFeature).frames.deliver(ticket, jpeg)
                elif luck < 0.95:  # or else the camera hangs
                    self.send(protocol.NoFrame(ticket=ticket, detail="500"))
            case _:
                self._answer(message)

    def _answer(self, message):
        match message:
            case protocol.RunCommand(key=key):
                self._judge.repeats.ran(message)
                if self._dice.random() < 0.7:
                    self.send(protocol.Kept(key=key))
            case protocol.PlanCommand(text=text) if device := DEVICE.search(text):
                steps = (protocol.Step("HassTurnOn", f"light.{device[0]}"),)
                self.send(protocol.Called(call=message.call, outcome="answered", steps=steps))
            case protocol.Call():
                self.send(protocol.Called(call=message.call, outcome="answered"))
