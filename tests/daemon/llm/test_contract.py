"""What Tomte needs of any server, on the real Ollama and the real llama-server. Both want a key."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp
import numpy as np
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from script.devkit.llama_server import CONTEXT_TOKENS, running_llama_server
from script.devkit.ollama import CHAT_MODEL, EMBED_MODEL, VISION_MODEL, running_ollama
from tests.support.porch import drawn
from tomte.doctor import services
from tomte.llm import deadlines
from tomte.llm.call import Call
from tomte.llm.chat import ChatModels
from tomte.llm.connecting import connect
from tomte.llm.embeddings import EmbeddingModel
from tomte.llm.faults import AddressError, KeyRefusedError, MissingModelError, TooLongError
from tomte.llm.models import CutOffError, EmbeddingError, Line, ModelError, ToolCall
from tomte.llm.picture import bounded
from tomte.llm.trial import OnTrial
from tomte.llm.vision import VisionModel

pytestmark = pytest.mark.server

HELLO = [Line("user", "Say hello.")]
TEAL = {"type": "object", "properties": {"colour": {"enum": ["teal"]}}, "required": ["colour"]}
ROOM = {"type": "object", "properties": {"room": {"type": "string"}}, "required": ["room"]}
LAMP = {"name": "lamp", "description": "Switch a lamp on", "parameters": ROOM}


@asynccontextmanager
async def behind_a_proxy(url, key):
    """Ollama has no key of its own."""

    async def relay(request):
        if request.headers.get("Authorization") != f"Bearer {key}":
            raise web.HTTPUnauthorized
        async with aiohttp.request(request.method, url + request.path, data=await request.read()) as answer:
            relayed = web.StreamResponse(status=answer.status, headers={"Content-Type": answer.content_type})
            await relayed.prepare(request)
            async for piece in answer.content.iter_any():
                await relayed.write(piece)
            return relayed

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", relay)
    async with TestServer(app, host="127.0.0.1") as proxy:
        yield str(proxy.make_url(""))


@pytest.fixture(scope="module", params=[running_ollama, running_llama_server], ids=["ollama", "llama"])
def running(request):
    with request.param() as service:
        yield service


@pytest.fixture
async def server(running, monkeypatch):
    """As the daemon has it, after its first look. A busy machine may take longer than a household waits."""
    monkeypatch.setattr(deadlines, "SECONDS", dict.fromkeys(deadlines.SECONDS, 500))
    async with aiohttp.ClientSession() as session, behind_a_proxy(running.url, "sesame") as proxy:
        url, key = (running.url, running.key) if hasattr(running, "key") else (proxy, "sesame")
        connected = connect(session, url, key)
        assert await connected.faults([CHAT_MODEL, VISION_MODEL, EMBED_MODEL]) == []
        yield connected


@pytest.fixture
def models(server):
    return ChatModels.on(server, {"fast": CHAT_MODEL}, CONTEXT_TOKENS)


def call(prompt, max_tokens, model=CHAT_MODEL, **more):
    fixed = {"context_tokens": CONTEXT_TOKENS, "rank": deadlines.PERSON, "temperature": 0}
    return Call(model=model, prompt=prompt, max_tokens=max_tokens, **fixed, **more)


async def test_text_comes_in_pieces_and_an_answer_that_is_cut_off_is_told(models):
    pieces = []
    with pytest.raises(CutOffError, match="did not finish"):
        await models.chat("fast", [Line("user", "Tell a long story.")], [], pieces.append, max_tokens=5)
    assert len(pieces) >= 3


async def test_a_schema_holds_against_the_question(models):
    answer = await models.ask("fast", HELLO, TEAL, max_tokens=40, hurry="background", temperature=0)
    assert json.loads(answer) == {"colour": "teal"}


async def test_a_cancelled_answer_frees_the_server(server, models):
    begun = asyncio.Event()
    endless = call(HELLO, 2000, schema={"type": "array", "items": {"type": "integer"}, "minItems": 900})
    writing = asyncio.create_task(server.generate(endless, lambda _piece: begun.set()))
    await asyncio.wait([writing, asyncio.create_task(begun.wait())], return_when=asyncio.FIRST_COMPLETED)
    writing.cancel()
    with pytest.raises(asyncio.CancelledError):
        await writing
    assert json.loads(await models.ask("fast", HELLO, TEAL, max_tokens=40, temperature=0))["colour"] == "teal"


async def test_a_tool_is_called_after_examples_of_calls_and_results(models, monkeypatch):
    prompt = []
    for room in ("hall", "kitchen", "cellar"):
        made = (ToolCall("lamp", {"room": room}),)
        prompt += [Line("user", f"Light the {room}"), Line("assistant", "", made), Line("tool", "done")]
    monkeypatch.setattr("tomte.llm.chat.Call", lambda **fields: Call(**fields, temperature=0))
    calls = await models.chat(
        "fast", [*prompt, Line("user", "Light the attic")], [LAMP], print, max_tokens=90
    )
    assert (calls[0].name, [*calls[0].arguments]) == ("lamp", ["room"])


async def test_a_prompt_that_overflows_is_refused_and_not_cut(models):
    with pytest.raises(TooLongError, match="does not fit the context of test-chat"):
        await models.ask("fast", [Line("user", "one two " * CONTEXT_TOKENS)], TEAL, max_tokens=9)


async def test_a_model_is_timed(server):
    timing = await OnTrial(server, CHAT_MODEL, CONTEXT_TOKENS).timed([Line("user", "Say: good night")], [])
    assert min(timing.first_token_seconds, timing.tokens_per_second) > 0


async def test_a_picture_reaches_a_model_that_can_see_and_no_other(server):
    jpeg, look = bounded(drawn()), {"max_tokens": 40, "hurry": "person"}
    with pytest.raises(ModelError, match="test-chat has no vision"):
        await VisionModel(server, CHAT_MODEL, CONTEXT_TOKENS).see(jpeg, HELLO, TEAL, **look)
    seen = await VisionModel(server, VISION_MODEL, CONTEXT_TOKENS).see(jpeg, HELLO, TEAL, **look)
    assert json.loads(seen) == {"colour": "teal"}
    answers = [await server.whole(call(HELLO, 1, VISION_MODEL, jpeg=shown)) for shown in (jpeg, None)]
    with_picture, without = (answer.prompt_tokens for _, answer in answers)
    assert with_picture > without + 15


async def test_embeddings_keep_their_order_and_a_long_text_fails_no_batch(server):
    texts = ["The car needs new brakes", "a b c " * 200, "Pancakes for breakfast", "automobile repair"]
    car, _, pancakes, repair = np.array(await EmbeddingModel(server, EMBED_MODEL).embed(texts))
    assert len(car) == 384
    assert car @ repair > pancakes @ repair + 0.2


@pytest.mark.parametrize(("key", "told"), [(None, "wants a key"), ("guessed", "does not accept the key")])
async def test_a_bad_key_is_named_with_and_without_a_call(server, key, told):
    stranger = connect(server.session, server.url, key)
    (fault,) = await stranger.faults([CHAT_MODEL])
    assert (type(fault), str(fault)) == (KeyRefusedError, f"{server.url} {told}")
    with pytest.raises(KeyRefusedError, match=told):
        await ChatModels.on(stranger, {"fast": CHAT_MODEL}).ask("fast", HELLO, TEAL, max_tokens=9)
    with pytest.raises(EmbeddingError, match=told):
        await EmbeddingModel(stranger, EMBED_MODEL).embed(["Hello"])


async def test_a_missing_model_is_named_with_and_without_a_call(server):
    (fault,) = await server.faults([CHAT_MODEL, "absent"])
    assert type(fault) is MissingModelError
    assert str(fault).startswith(f"{server.url} has no model absent, but has test-chat, test-embed")
    with pytest.raises(MissingModelError, match="has no model absent"):
        await ChatModels.on(server, {"fast": "absent"}).ask("fast", HELLO, TEAL, max_tokens=9)
    with pytest.raises(EmbeddingError, match="has no model absent"):
        await EmbeddingModel(server, "absent").embed(["Hello"])


async def test_a_wrong_path_is_a_wrong_address_and_no_missing_model(server):
    wrong = server.url.removesuffix("/v1") if server.url.endswith("/v1") else f"{server.url}/ollama"
    astray = connect(server.session, wrong, server.key)
    assert [type(fault) for fault in await astray.faults([CHAT_MODEL])] == [AddressError]
    with pytest.raises(AddressError, match="ends in /v1"):
        await ChatModels.on(astray, {"fast": CHAT_MODEL}).ask("fast", HELLO, TEAL, max_tokens=9)


async def test_the_doctor_checks_the_server_and_its_models(server):
    checks = [
        await services.model_server(server),
        await services.chat_model(server, "fast_model", CHAT_MODEL, CONTEXT_TOKENS),
        await services.embed_model(server, EMBED_MODEL),
        await services.chat_model(server, "fast_model", "absent", CONTEXT_TOKENS),
        await services.model_server(connect(server.session, server.url, "guessed")),
    ]
    assert [check.status for check in checks] == ["ok", "ok", "ok", "failed", "failed"]
    assert checks[2].detail == "test-embed: 384 dimensions"
    assert "guessed" not in repr(checks)
