"""The daemon as `tomte serve` wires it: the token on every route, and the limits at its doors."""

import json
import re
from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN, DOOR
from tests.support.household import household
from tests.support.wired import wired
from tomte import protocol
from tomte.conversation import tools
from tomte.conversation.tool import MisuseError
from tomte.errors import BusyError
from tomte.llm.models import ToolCall
from tomte.llm.speakable import Speakable
from tomte.mind import messages
from tomte.protocol import Converse, Hush, Notify, PersonInfo, ProtocolError, StateIs, decode
from tomte.server import app as app_module
from tomte.server import socket


@pytest.fixture
async def served(tmp_path):
    async with wired(tmp_path) as served:
        yield served


def nested(depth):
    return json.loads('{"a":' * depth + "1" + "}" * depth)


async def test_every_route_but_health_needs_the_token(served):
    routes = {
        (route.method, re.sub("{.*?}", "picture", route.resource.canonical))
        for route in served.http.app.router.routes()
    }
    wrong = (
        "",
        "Bearer ",
        served.token,
        f"Bearer {served.token[:-1]}",
        f"Bearer {served.token}x",
        "Bearer я",
    )
    answered = set()
    for method, path in routes:
        for headers in ({}, *({"Authorization": shown} for shown in wrong)):
            if (await served.http.request(method, path, headers=headers)).status != 401:
                answered.add((method, path))
        assert (await served.http.request(method, path, headers=served.headers)).status not in (401, 405, 500)

    assert answered == {("GET", "/health"), ("HEAD", "/health")}
    assert {("GET", "/ws"), ("POST", "/skills/run"), ("POST", "/lora/picture")} < routes


@pytest.mark.parametrize("path", ["/memory/search", "/skills/run", "/lora/status"])
async def test_a_body_is_bounded(served, path):
    deep = await served.http.post(path, headers=served.headers, json=nested(101))
    large = await served.http.post(path, headers=served.headers, data=" " * (2**20 + 1))

    assert (deep.status, large.status) == (400, 413)
    assert (await deep.json())["error"].endswith("it is nested more than 100 deep")


async def test_a_full_route_leaves_the_others_free(served, monkeypatch):
    monkeypatch.setattr(app_module, "MAX_OPEN", 2)
    async with served.connected(), served.connected():
        statuses = [
            (await served.http.get(p, headers=served.headers)).status for p in ("/ws", "/memory/export")
        ]

    assert statuses == [429, 200]


def test_a_frame_may_be_nested_100_deep():
    frame = {"type": "notify", "key": "k", "text": "[[[" * 99}

    assert decode(json.dumps(frame | {"data": nested(99)})).data == nested(99)
    with pytest.raises(ProtocolError, match="nested more than 100 deep"):
        decode(json.dumps(frame | {"data": nested(100)}))


async def test_each_field_is_bounded(served):
    message = Notify(key="k", text="Hi")
    refused = {
        "subject: longer than 4000 characters": Hush(until=1, subject="x" * 4001),
        "areas: longer than 4000 characters": Hush(until=1, areas=("x" * 4001,)),
        "entity_ids: more than 10000 items": Hush(until=1, entity_ids=("a.b",) * 10_001),
        "until: out of range": Hush(until=1e300),
        "state: longer than 4000 characters": replace(message, only_while=StateIs(DOOR, "x" * 4001)),
        "data: nested more than 32 deep": replace(message, data=nested(33)),
        "answered: longer than 200000 characters": Converse(
            text="Hi", conversation="c", answered="x" * 200_001
        ),
    }
    async with served.connected() as client:
        await client.be_the_home()

        assert [(await client.ask(request)).detail for request in refused.values()] == list(refused)
        assert (await client.ask(replace(message, data=nested(32)))).error is None


async def test_a_refusal_is_in_the_callers_language(served):
    household = protocol.Household(people=(replace(ANNA, language="ru"),))
    async with served.connected() as client:
        await client.send(protocol.Snapshot(household=household, entities=(), states=()))
        refused = await client.ask(Notify(user_id=ANNA.user_id, key="k", text="Hi", data=nested(33)))

    assert refused.detail == "data: глубина вложенности больше 32"


async def test_only_an_urgent_message_passes_a_full_connection(served, monkeypatch):
    async with served.connected() as client:
        await client.be_the_home()
        monkeypatch.setattr(socket, "MAX_OPEN_REQUESTS", 0)
        results = [await client.ask(Notify(key=u, text="Hi", urgency=u)) for u in ("normal", "urgent")]

    assert [result.error for result in results] == ["busy", None]


async def test_an_answer_that_is_too_large_fails_alone(served, monkeypatch):
    async with served.connected() as client:
        await client.ask(protocol.Remember(text="Tea " * 500))
        monkeypatch.setattr(socket, "MAX_FRAME_BYTES", 1000)

        assert (await client.ask(protocol.Recall(query="tea"))).detail == "the answer is too large to send"
        assert (await client.ask(protocol.Recall(query="owls"))).error is None


@pytest.mark.parametrize("arguments", [nested(33), {"a": float("nan")}, {"a": "x" * 16_000}, {"a": "\ud800"}])
def test_a_models_tool_call_is_bounded(arguments):
    with pytest.raises(MisuseError, match="Wrong arguments"):
        tools.read(ToolCall("use_tool", {"name": "timer", "arguments": arguments}))


def test_a_stream_without_end_is_broken_off():
    speech = Speakable()
    said = [sentence for _ in range(2000) for sentence in speech.feed("On and on. ")] + speech.finish()

    assert (len(said), speech.broken) == (726, True)


def test_a_full_queue_of_automations_leaves_room_for_people(build, monkeypatch):
    monkeypatch.setattr(messages, "MAX_WAITING", 1)
    house = build("2027-01-11 03:00")
    house.notify("Runaway")
    with pytest.raises(BusyError):
        house.notify("Runaway again")

    house.notify("From Ben", user_id=BEN.user_id)
    house.wait_until("09:30")

    assert house.heard() == ["08:00 Runaway\nFrom Ben"]


@pytest.mark.parametrize(("login", "for_all"), [("gus-login", False), ("tablet", True), (None, True)])
def test_a_guest_hushes_only_for_themselves_and_other_callers_for_all(build, login, for_all):
    house = build(people=(ANNA, PersonInfo("gus", "Gus", "gus-login", role="guest")))
    house.send(Hush(user_id=login, until=house.now + 3600))
    house.set(DOOR, "on")
    house.wait(minutes=30)

    assert (house.heard() == []) is for_all


async def test_a_full_queue_of_automations_leaves_room_for_reminders(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "MAX_WAITING", 1)
    async with household(tmp_path, models=()) as home:
        later = home.clock.now + 7200
        await home.ask(Notify(key="one", text="Runaway", at=later))
        with pytest.raises(BusyError):
            await home.ask(Notify(key="two", text="Runaway again", at=later))
        await home.talk("Remind us in an hour to call Gran", None)
        await home.wait(minutes=61)
    assert home.heard() == ["Mon 13:00 Reminder: call Gran"]
