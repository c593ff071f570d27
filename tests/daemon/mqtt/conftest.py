"""A generated house on a virtual clock, bridged to a real Mosquitto."""

import asyncio
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest

from script.devkit.mosquitto import PASSWORD, USER, running_mosquitto
from tests.support.house import ANNA, BEN
from tests.support.neighbour import Neighbour
from tests.support.waiting import eventually
from tomte.errors import StorageError
from tomte.mqtt import client as mqtt
from tomte.mqtt import feature
from tomte.mqtt.options import mqtt_options
from tomte.settings import Settings


class Bridged:
    """Plays the daemon's part between the house and the bridge."""

    def __init__(self, house, options):
        self.house, self.problems, self.looks, self.writes, self._told = house, [], [], 0, 0
        self.disk_full = False
        context = SimpleNamespace(clock=house.clock, act=self._act, report=self._report)
        self.bridge = feature.MqttFeature(context, options.client("generated"), options.topics, self._look)
        self.task = asyncio.create_task(self.bridge.run())

    def wait(self, **length):
        self.house.wait(**length)
        for _, message in self.house.log[self._told :]:
            self.bridge.on_message(message)
        self._told = len(self.house.log)

    async def stop(self):
        self.task.cancel()
        with suppress(asyncio.CancelledError):
            await self.task

    async def _act(self, work):
        self.writes += 1
        if self.disk_full:
            raise StorageError.plain("the disk is full")
        return self.house.runtime.act(work)

    def _report(self, code, problem):
        if problem != (self.problems or [None])[-1]:
            self.problems.append(problem)

    def _look(self, camera, description=None, *, objects=(), alert=False):
        self.looks.append((camera, description, list(objects), alert))
        return True


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(feature, "PAUSE_SECONDS", 0.05)
    monkeypatch.setattr(mqtt, "RETRY_SECONDS", (0.05, 0.05))


@pytest.fixture
def broker():
    with running_mosquitto() as server:
        yield server


@pytest.fixture
async def neighbour(broker):
    client = Neighbour(broker)
    await client.ready()
    yield client
    client.close()


@pytest.fixture
async def join(broker, build):
    """Bridges a house. Unless told that it will fail, it waits until the bridge is listening."""
    started = []

    async def start(house=None, *, fails=False, **flags):
        flags = {"url": broker.url, "user": USER, "password": PASSWORD} | flags
        options = mqtt_options(Settings(**{f"mqtt_{name}": value for name, value in flags.items()}))
        started.append(tomte := Bridged(house or build(people=(ANNA, BEN)), options))
        if fails:
            await eventually(lambda: tomte.problems)
        else:
            await eventually(lambda: broker.subscribed("tomte/notify") >= len(started))
        return tomte

    yield start
    for tomte in started:
        await tomte.stop()


@pytest.fixture
def drained(neighbour):
    """Returns once the bridge has dealt with all that was published, so that silence means something."""
    numbers = count()

    async def drain(tomte):
        seen, heard = asyncio.Event(), tomte.bridge.heard
        marker = f"marker {next(numbers)}".encode()
        tomte.bridge.heard = lambda packet: seen.set() if packet.payload == marker else heard(packet)
        neighbour.publish("tomte/notify", marker)
        await eventually(seen.is_set)
        tomte.bridge.heard = heard
        await eventually(lambda: not tomte.bridge._stirred.is_set())

    return drain
