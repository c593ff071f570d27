"""Odd requests and tool calls, all the way through the daemon: each is answered, and Tomte lives on."""

import json
import logging
import random
import time
from dataclasses import fields, is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from tests.support.fuzz import ODD_VALUES, TIMES
from tests.support.house import ANNA, BEN, DOOR, ENTITIES, SMOKE
from tests.support.household import household
from tests.support.scripted_ollama import Calls
from tests.support.wired import wired
from tomte.conversation import tools
from tomte.protocol import (
    Ack,
    Called,
    Cameras,
    Change,
    Changes,
    Deliver,
    Explain,
    Exposure,
    Extensions,
    Message,
    NoFrame,
    ProviderAnswer,
    ReadPulse,
    Request,
    Result,
    Snapshot,
    Stirred,
)

TEXTS = [
    *(value for value in ODD_VALUES if isinstance(value, str) and value != "\ud800"),
    *(
        "anna",
        DOOR,
        "en",
        "tea",
        "Kitchen light",
        "in 5 minutes",
        "turn:²",
        "turn:1",
        "9999-12-31",
        "я" * 4000,
    ),
]
NUMBERS = [0, 1, 7, -1, 1440, 2**31, 2**63, 253402300799, 290_000_000_000, -290_000_000_000]


def odd(shape, chance):
    """It has the right type, so that it gets past the door."""
    origin, arguments = get_origin(shape), get_args(shape)
    if is_dataclass(shape):
        hints = get_type_hints(shape)
        return {item.name: odd(hints[item.name], chance) for item in fields(shape)}
    if origin in (Union, UnionType):
        return odd(chance.choice(arguments), chance)
    if origin is Literal:
        return chance.choice(arguments)
    if origin is tuple:
        return [odd(arguments[0], chance) for _ in range(chance.choice((0, 0, 1, 2)))]
    if origin is dict:
        return {chance.choice(("tag", "actions", *TEXTS[:5])): odd(arguments[1], chance)}
    choices = {
        str: TEXTS,
        int: NUMBERS,
        float: [*NUMBERS, 0.5, time.time() + 60],
        bool: [True, False],
        NoneType: [None],
        Any: [*TEXTS, *NUMBERS, None, [], {}],
    }
    return chance.choice(choices[shape])


def errors_in(caplog):
    return {
        f"{r.message}: {r.exc_info and r.exc_info[1]!r}" for r in caplog.records if r.levelno >= logging.ERROR
    }


async def test_any_request_is_answered_without_an_unexpected_error(tmp_path, caplog):
    chance = random.Random(1)
    kinds = [kind for kind in Message.types.values() if issubclass(kind, Request)]
    async with wired(tmp_path) as served, served.connected() as client:
        await client.be_the_home()
        for number, kind in enumerate(kinds * 4 * TIMES, 100):
            caller = {"id": number, "user_id": chance.choice((None, ANNA.user_id, BEN.user_id, "tablet"))}
            await client.socket.send_str(json.dumps(odd(kind, chance) | caller | {"type": kind.type}))
            await client.next(Result, lambda result, number=number: result.id == number)
        await served.daemon.tick()

        for request in (ReadPulse(user_id=ANNA.user_id), Explain(user_id=ANNA.user_id, limit=100)):
            assert (await client.ask(request)).error is None
    assert errors_in(caplog) == set()


async def test_no_frame_ends_the_daemon_or_its_alarms(tmp_path, caplog):
    chance = random.Random(1)
    kinds = [Snapshot, Changes, Ack, Exposure, Extensions, Cameras, Stirred, NoFrame, ProviderAnswer]
    async with wired(tmp_path) as served, served.connected() as client:
        for kind in kinds * 5 * TIMES:
            frame = odd(kind, chance) | {"type": kind.type}
            frame.get("household", {})["time_zone"] = "Europe/Berlin"
            for part in (*frame.get("entities", ()), *frame.get("states", ()), *frame.get("changes", ())):
                part["entity_id"] = chance.choice(list(ENTITIES)).entity_id  # Home Assistant has no others
            await client.socket.send_str(json.dumps(frame))
            await client.ask(ReadPulse())
            await served.daemon.tick()
        await client.be_the_home()
        await client.send(Changes(changes=(Change(SMOKE, "on", time.time()),)))

        assert await client.next(Deliver, lambda sent: sent.urgency == "urgent")
    assert errors_in(caplog) == set()


async def test_any_tool_call_ends_in_words(tmp_path, caplog):
    chance = random.Random(1)
    async with household(tmp_path) as home:
        home.tool_result = Called(call=0, outcome="done")
        for name, shape in [(t["name"], tools._BY_NAME[t["name"]]) for t in tools.TOOLS] * 5 * TIMES:
            home.ollama.answers[:] = [Calls(**{name: odd(shape, chance)}), "I cannot."]
            assert await home.talk("Could you make it cosy, please", conversation=str(chance.random()))
        await home.wait(minutes=10)
    assert errors_in(caplog) == set()
