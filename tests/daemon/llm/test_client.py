"""Ollama's client reaches the server as chat does, and its failures are a `ModelError`."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from script.devkit.ollama import CHAT_MODEL
from tomte.llm.faults import MissingModelError
from tomte.llm.models import ModelError
from tomte.llm.ollama.client import delete, managing


@asynccontextmanager
async def serving(answer):
    app = web.Application()
    app.router.add_route("*", "/api/{path}", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        yield str(server.make_url(""))


@pytest.mark.parametrize(("login", "header"), [("", None), ("ada:p%40ss@", "Basic YWRhOnBAc3M=")])
async def test_only_the_address_says_how_to_connect(monkeypatch, unused_tcp_port, login, header):
    monkeypatch.setenv("OLLAMA_API_KEY", "for-the-cloud")
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{unused_tcp_port}")
    monkeypatch.setenv("no_proxy", "")
    seen = []

    async def answer(request):
        seen.append(request.headers.get("Authorization"))
        return web.json_response({"models": []})

    async with serving(answer) as url, managing(url.replace("//", f"//{login}")) as client:
        await client.list()
    assert seen == [header]


@pytest.mark.parametrize(
    ("status", "text", "cause"),
    [
        (500, '{"error": "disk\\n full"}', "answered 500: disk full"),
        (200, "<html>", "the answer is not Ollama's"),
        (200, "[]", "the answer is not Ollama's"),
        (200, "{}", "the answer is not Ollama's"),
    ],
)
async def test_a_wrong_answer_is_named(status, text, cause):
    async def answer(_request):
        return web.Response(status=status, text=text)

    async with serving(answer) as url:
        with pytest.raises(ModelError, match=f"^{cause}$"):
            async with managing(url) as client:
                await client.list()


async def test_a_silent_server_is_given_up():
    async def silent(_request):
        await asyncio.Event().wait()

    async with serving(silent) as url:
        with pytest.raises(ModelError, match="no answer in time"):
            async with managing(url, 0.05) as client:
                await client.list()


async def test_a_server_that_is_away_is_named(unused_tcp_port):
    with pytest.raises(ModelError, match="no answer: cannot connect"):
        await delete(f"http://127.0.0.1:{unused_tcp_port}", "any")


async def test_real_ollama_shows_its_models_and_deleting_an_absent_one_is_no_error(real_ollama):
    await delete(real_ollama.url, "absent")
    async with managing(real_ollama.url) as client:
        assert (await client.show(CHAT_MODEL)).details.family == "llama"
    with pytest.raises(MissingModelError):
        async with managing(real_ollama.url) as client:
            await client.show("absent")
