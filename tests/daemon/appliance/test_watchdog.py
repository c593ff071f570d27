"""Hung servers. These tests read the pipe in s6's place; script/test-image has the real one."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from script.devkit.house import in_background
from script.devkit.neo4j import PASSWORD
from tests.support.waiting import eventually
from tomte.appliance import watchdog
from tomte.appliance.layout import OWN_NEO4J
from tomte.appliance.prepare import prepare
from tomte.appliance.watchdog import Watchdog
from tomte.llm.server import Served
from tomte.memory.graph.neo4j import Neo4jGraph
from tomte.protocol import Status

MODELS = {"store": "sqlite", "fast_model": "talker", "embed_model": "finder", "context_tokens": 4096}


def status(**problems):
    calm = {"energy": 1, "pressures": {}, "thresholds": {}, "quiet": False, "proactive": True}
    return Status(**calm, quiet_source="off", quiet_mode="off", problems=problems)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "CHECK_SECONDS", 0.01)
    monkeypatch.setattr(watchdog, "SILENT_SECONDS", 0)


@asynccontextmanager
async def watching(plan, server, neo4j_url=OWN_NEO4J):
    prepare(plan)
    pipe = os.open(plan.layout.control(server), os.O_RDWR | os.O_NONBLOCK)
    dog = Watchdog(plan, PASSWORD, neo4j_url)

    def orders():
        with suppress(BlockingIOError):
            return os.read(pipe, 100)
        return b""

    try:
        async with in_background(dog.run()):
            yield dog, orders
    finally:
        os.close(pipe)


@pytest.fixture
async def ollama():
    """It has both models loaded. `fates` says what becomes of a request to each path."""

    class Ollama:
        def __init__(self):
            self.fates, self.trials, self.checks = {}, [], 0

        async def serve(self, request):
            path = request.match_info["path"]
            self.checks += path == "version"
            if request.can_read_body:
                self.trials.append((path, await request.json()))
            if self.fates.get(path) == "hangs":
                await asyncio.Event().wait()
            if self.fates.get(path) == "fails":
                raise web.HTTPInternalServerError
            loaded = [{"name": "talker:latest"}, {"name": "finder:latest"}]
            return web.json_response({"version": "scripted", "models": loaded})

        async def checked(self, times):
            wanted = self.checks + times
            await eventually(lambda: self.checks >= wanted)

    server, app = Ollama(), web.Application()
    app.router.add_route("*", "/api/{path}", server.serve)
    async with TestServer(app, host="127.0.0.1") as running:
        server.url = str(running.make_url("")).rstrip("/")
        yield server


async def test_a_frozen_neo4j_is_killed(plan, neo4j, monkeypatch, caplog):
    verdicts, works = [], watchdog._neo4j_works

    async def noted(graph):
        verdicts.append(await works(graph))
        return verdicts[-1]

    monkeypatch.setattr(watchdog, "_neo4j_works", noted)
    async with watching(plan(propose_models=False), "neo4j", neo4j.url) as (_, orders):
        await eventually(lambda: verdicts.count(True) > 1)
        assert orders() == b""
        monkeypatch.setattr(watchdog, "QUERY_SECONDS", 0.1)
        checks = len(verdicts)
        await eventually(lambda: len(verdicts) > checks)  # the one under way had the longer limit

        neo4j.send(signal.SIGSTOP)
        try:
            await eventually(lambda: verdicts[-4:] == [False] * 4)
        finally:
            neo4j.send(signal.SIGCONT)

        assert orders().startswith(b"k")
    assert "Neo4j has hung" in caplog.text


async def test_a_neo4j_that_refuses_the_password_does_not_hang(neo4j):
    graph = Neo4jGraph(neo4j.url, None, "changed by the owner")
    try:
        assert await watchdog._neo4j_works(graph)
    finally:
        await graph.close()


async def test_an_ollama_that_stops_answering_is_killed_and_given_time_to_start(plan, ollama):
    ollama.fates["version"] = "fails"
    async with watching(plan(ollama.url, **MODELS), "ollama") as (_, orders):
        await ollama.checked(5)
        ollama.fates.clear()
        await ollama.checked(2)
        assert orders() == b""

        ollama.fates["version"] = "fails"
        await ollama.checked(5)

        assert orders() == b"k"


async def test_a_server_that_is_restarted_on_purpose_is_given_time_to_start(plan, ollama):
    async with watching(plan(ollama.url, **MODELS), "ollama") as (dog, orders):
        await ollama.checked(2)

        dog.restart("Ollama")
        ollama.fates["version"] = "fails"
        await ollama.checked(5)

        assert orders() == b"k"


@pytest.mark.parametrize(
    ("problem", "path"), [("model", "chat"), ("vision", "chat"), ("embeddings", "embed")]
)
async def test_a_model_that_hangs_in_an_ollama_that_answers_is_found(
    plan, ollama, monkeypatch, problem, path
):
    monkeypatch.setattr(watchdog, "TRIAL_SECONDS", 0.2)
    ollama.fates[path] = "hangs"
    async with watching(plan(ollama.url, **MODELS), "ollama") as (dog, orders):
        dog.on_message(status(mqtt="The broker is away"))
        await ollama.checked(3)
        assert (ollama.trials, orders()) == ([], b"")

        dog.on_message(status(**{problem: "No answer in time"}))

        assert await eventually(orders) == b"k"


async def test_a_model_that_answers_or_refuses_is_tried_once_and_left_alone(plan, ollama):
    ollama.fates["embed"] = "fails"
    async with watching(plan(ollama.url, **MODELS), "ollama") as (dog, orders):
        dog.on_message(status(model="talker did not answer within 25 s"))
        await ollama.checked(5)

        assert orders() == b""
    assert [(path, body["model"], body.get("options")) for path, body in ollama.trials] == [
        ("chat", "talker:latest", {"num_ctx": 4096, "num_predict": 1}),
        ("embed", "finder:latest", None),
    ]


async def test_a_trial_that_waits_behind_the_daemons_own_call_kills_nothing(plan, ollama, monkeypatch):
    monkeypatch.setattr(watchdog, "TRIAL_SECONDS", 0.05)
    ollama.fates["chat"] = "hangs"
    busy = Served(SimpleNamespace(url=ollama.url, is_busy=True), "talker")
    async with watching(plan(ollama.url, **MODELS), "ollama") as (dog, orders):
        dog.beside([busy]).on_message(status(model="talker did not answer within 120 s"))
        await ollama.checked(3)

        assert (ollama.trials[0][0], orders()) == ("chat", b"")
