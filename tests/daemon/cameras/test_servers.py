"""Each role may have a server of its own, and each server has one queue."""

import asyncio

import aiohttp
import pytest

from tests.support.porch import drawn
from tests.support.scripted_ollama import scripted_ollama
from tests.support.waiting import eventually
from tomte.app import connect_models
from tomte.errors import TomteError
from tomte.llm.models import Line
from tomte.settings import Settings

PROMPT = [Line("user", "Hello")]
MODELS = {"fast_model": "small", "smart_model": "large", "vision_model": "seer"}


@pytest.mark.parametrize(("own_server", "looks_begun"), [(True, 1), (False, 2)])
async def test_a_person_interrupts_a_look_only_on_the_same_server(own_server, looks_begun):
    answered = asyncio.Event()

    async def slowly(body):
        if body["model"] == "seer":
            await answered.wait()
        return body["model"]

    script = [slowly] * 4
    async with scripted_ollama(*script) as near, scripted_ollama(*script) as far:
        urls = {"smart_url": far.url, "vision_url": far.url if own_server else None}
        async with aiohttp.ClientSession() as session:
            connected = connect_models(Settings(ollama_url=near.url, **MODELS, **urls), session)
            chat, vision = connected.chat, connected.vision
            looking = asyncio.create_task(vision.see(drawn(), PROMPT, {}, max_tokens=9, hurry="soon"))
            await eventually(lambda: near.requests or far.requests)
            await chat.chat("fast", PROMPT, [], lambda _text: None, max_tokens=9)
            answered.set()
            assert (await looking, await chat.ask("smart", PROMPT, {}, max_tokens=9)) == ("seer", "large")

    assert [request["model"] for request in (*near.requests, *far.requests)].count("seer") == looks_begun
    assert far.requests[-1]["model"] == "large"


@pytest.mark.parametrize(
    ("url", "urls", "folder", "cause"),
    [
        (None, {"fast_url": "http://a", "smart_url": "http://a"}, None, "a model needs --ollama-url"),
        ("http://a", {"vision_url": "b:11434"}, None, "--vision-url must start with http"),
        ("http://a", {}, "models", "either --vision-model or --vision-folder"),
    ],
)
def test_bad_options_are_named(url, urls, folder, cause):
    with pytest.raises(TomteError, match=cause):
        Settings(ollama_url=url, vision_folder=folder, **MODELS, **urls).check_models()
