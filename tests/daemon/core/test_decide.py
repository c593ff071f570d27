import asyncio
from dataclasses import replace

import aiohttp
import pytest
from aiohttp import web

from tests.support.scripted_ollama import scripted_ollama
from tomte.core.decide import decide, is_faithful
from tomte.llm.chat import ChatModels
from tomte.llm.models import Line
from tomte.llm.ollama.server import OllamaServer
from tomte.mind.moment import Decided, Think

CONCERN = Think("d", "en", "Front door has been open for 10 minutes.", ("Front door", "open"), ("speak",))
DESIRE = Think("d", "en", "Something is on my mind: tidy the shed", ("tidy the shed",), ("speak", "drop"))
GOOD = "The front door has stood open for 10 minutes now."


def says(words, decision="speak"):
    return {"decision": decision, "words": words}


async def outcome(think, *answers):
    async with scripted_ollama(*answers) as server, aiohttp.ClientSession() as session:
        return await decide(
            ChatModels.on(OllamaServer(session, server.url), {"fast": "small", "smart": "large"}), think
        ), server.requests


async def test_fast_model_that_keeps_the_facts_is_enough():
    decided, (request,) = await outcome(CONCERN, says(GOOD))
    assert decided == Decided("d", "speak", GOOD, ("fast",))
    assert (request["model"], request["truncate"]) == ("small", False)


@pytest.mark.parametrize(
    "first",
    [
        says("", decision="drop"),
        says("Have a lovely day!"),
        '{"decision": "speak", "wor',
        "[1, 2]",
        lambda _: web.json_response({"message": {"content": "aaaa"}, "done": False}),
    ],
)
async def test_smart_model_retries_an_unfaithful_or_invalid_answer(first):
    decided, requests = await outcome(CONCERN, first, says(GOOD))
    assert decided == Decided("d", "speak", GOOD, ("fast", "smart"))
    assert requests[1]["model"] == "large"


async def test_template_speaks_when_no_model_is_of_use():
    assert (await outcome(CONCERN, "nonsense", says("Hello!")))[0] == Decided("d", calls=("fast", "smart"))


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        (
            lambda _: web.json_response({"error": "model not found"}, status=404),
            "has no model large",
        ),
        (lambda _: web.Response(text="<html>"), "is no model server"),
    ],
)
async def test_failing_server_is_named_as_the_cause(answer, error):
    decided, _ = await outcome(CONCERN, answer, answer)
    assert (decided.words, decided.calls) == (None, ())
    assert error in decided.error


async def test_desire_may_be_dropped():
    assert (await outcome(DESIRE, says("", decision="drop")))[0].choice == "drop"


@pytest.mark.parametrize(
    "words",
    [
        '{"text": "Front door open"}',
        "<think>hm</think> The front door is open.",
        "My concern pressure is high: the front door is open.",
        "The user should know that the front door is open.",
        "**Front door** is open",
        "The back door is open.",
        "Open front door, please!",
        "The front door is open.",
        "The front door has been open for 10 minutes, and a stranger came in.",
        "The front door has been open for 10 minutes. Ben forgot it.",
        "The front door has been open for 10 seconds.",
        "The front door has been open for 45 minutes.",
        "The front door has been open for hours.",
        "The front door is not open.",
        "The front door was open, so I closed it.",
        "The front door is open; I’ve called the neighbour.",
        "The front door is open, see https://example.com",
        "Front door open: дверь давно стоит нараспашку",
    ],
)
def test_unfit_words_never_reach_a_person(words):
    assert not is_faithful(words, CONCERN)


def test_russian_words_may_inflect():
    think = replace(CONCERN, language="ru", plain="Дверь: открыто уже 10 минут.", keep=("Дверь", "открыт"))
    assert is_faithful("Дверь открыта уже 10 минут, вдруг забыли?", think)


async def test_background_call_gives_way_and_is_taken_up_again():
    started = asyncio.Event()

    async def slow(_body):
        started.set()
        await asyncio.sleep(60)

    async with scripted_ollama(slow, "urgent", "patient") as server, aiohttp.ClientSession() as session:
        ollama, prompt = (
            ChatModels.on(OllamaServer(session, server.url), {"fast": "small"}),
            [Line("user", "Hello")],
        )
        background = asyncio.create_task(ollama.ask("smart", prompt, {}, max_tokens=5, hurry="background"))
        await started.wait()
        assert await ollama.ask("fast", prompt, {}, max_tokens=5) == "urgent"
        assert await background == "patient"
