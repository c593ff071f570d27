"""A real `tomte serve`, and a client that speaks the protocol to it."""

import asyncio
import os
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path

import aiohttp

from tests.support.house import ANNA, BEN, ENTITIES
from tomte.protocol import Change, Configure, Hello, Household, Result, Snapshot, Status, decode, encode

TOMTE = Path(sys.executable).with_name("tomte")
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("TOMTE_")}


def tomte(*arguments, **options):
    command = [TOMTE, *map(str, arguments)]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True, check=False, **options)


@contextmanager
def serving(folder, *arguments):
    (folder / "url").unlink(missing_ok=True)
    command = [TOMTE, "serve", "--data", folder, "--port", "0", *arguments]
    with subprocess.Popen(command, env=ENVIRONMENT) as process:
        try:
            while not (folder / "url").exists():
                assert process.poll() is None, "the daemon did not start"
                time.sleep(0.02)
            yield process
        finally:
            process.kill()


class Client:
    def __init__(self, socket):
        self.socket, self.received, self._ids = socket, [], count(1)

    async def send(self, message):
        await self.socket.send_str(encode(message))

    async def next(self, kind, wanted=lambda _: True):
        async with asyncio.timeout(90):
            while True:
                for message in self.received:
                    if isinstance(message, kind) and wanted(message):
                        self.received.remove(message)
                        return message
                self.received.append(decode(await self.socket.receive_str()))

    async def ask(self, request):
        await self.send(replace(request, id=(number := next(self._ids))))
        return await self.next(Result, lambda result: result.id == number)

    async def be_the_home(self):
        states = tuple(Change(entity.entity_id, state, time.time()) for entity, state in ENTITIES.items())
        await self.send(
            Snapshot(household=Household(people=(ANNA, BEN)), entities=tuple(ENTITIES), states=states)
        )
        await self.ask(Configure(quiet_mode="off"))
        await self.next(Status, lambda status: status.quiet_mode == "off")


@asynccontextmanager
async def connected(folder, hello=None):
    url, token = ((folder / name).read_text().strip() for name in ("url", "token"))
    async with (
        aiohttp.ClientSession(headers={"Authorization": f"Bearer {token}"}) as session,
        session.ws_connect(f"{url}/ws") as socket,
    ):
        client = Client(socket)
        await client.send(hello or Hello(version="test"))
        client.hello = await client.next(Hello)
        yield client
