"""The watch on the model servers, and consent to one that is outside the home."""

from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import aiohttp
import pytest
from aiohttp import web

from tests.support.house import ANNA, BEN
from tests.support.household import household
from tests.support.nights import sleepers
from tests.support.porch import drawn
from tests.support.scripted_server import scripted_server
from tomte.app import connect_models
from tomte.conversation.feature import ConversationFeature
from tomte.extensions.providers import ExtensionFeature
from tomte.extensions.servers import ServerWatch
from tomte.llm.connecting import connect
from tomte.llm.faults import WithheldError
from tomte.llm.models import Line
from tomte.llm.routing import for_audience
from tomte.protocol import Extensions, ProviderInfo, Recall, Remember, SetConsent, Status
from tomte.settings import Settings

ALL_ROLES = {"fast_model": "small", "vision_model": "small", "embed_model": "small"}
HELLO = [Line("user", "Hello")]


@pytest.fixture(params=["ollama", "compatible"])
async def near(request):
    async with scripted_server(request.param) as server:
        yield server


@pytest.fixture
async def far(monkeypatch):
    """It is on this computer too, but its name is made to resolve to an address outside the home."""

    async def resolve(_host):
        return ["203.0.113.7"]

    monkeypatch.setattr("tomte.app.connect", partial(connect, resolve=resolve))
    async with scripted_server("compatible", host="localhost") as server:
        yield server


@asynccontextmanager
async def served(folder, resume=False, **options):
    async with aiohttp.ClientSession() as session:
        connected = connect_models(Settings(**options), session)
        parts = {name: getattr(connected, name) for name in ("chat", "vision", "embedder", "served")}
        async with household(folder, resume=resume, **parts) as home:
            home.vision, home.models = connected.vision, home.daemon.feature(ConversationFeature).models
            await issues(home)
            yield home


async def issues(home):
    await home.daemon.feature(ServerWatch).look()
    await home.daemon.tick()
    return home.seen(Status)[-1].problems


def agree(home, person, agreed=True):
    return home.ask(SetConsent(user_id=person.user_id, provider=agreed))


async def goes_out(home, audience):
    try:
        await for_audience(home.models, audience).ask("fast", HELLO, {}, max_tokens=9)
    except WithheldError:
        return False
    return True


async def test_each_fault_has_its_own_issue_while_it_lasts_and_no_model_is_called(tmp_path, near):
    async with served(tmp_path, ollama_url=near.url, api_key="sesame", fast_model="small") as home:
        assert await issues(home) == {}
        near.is_up = False
        assert await issues(home) == {"server_address": f"{near.url} is not ready: it answers 502"}
        near.is_up, near.key = True, "other"
        assert await issues(home) == {"server_key": f"{near.url} does not accept the key"}
        near.key, near.models = "sesame", {"large": {}}
        assert await issues(home) == {"model_missing": f"{near.url} has no model small, but has large"}
        near.models["small"] = {}
        assert await issues(home) == {}
    assert near.posted == []
    assert [request.path for request in near.requests].count("/api/show") <= 1


async def test_a_stopped_server_is_one_issue_whoever_fails_on_it_and_after_a_restart(
    tmp_path, unused_tcp_port
):
    url = f"http://127.0.0.1:{unused_tcp_port}"
    for resume in (False, True):
        async with served(tmp_path, resume, ollama_url=url, **ALL_ROLES) as home:
            told = {"server_address": f"cannot reach {url}: Connection refused"}
            assert home.seen(Status)[-1].problems == told
            await home.talk("Tell me a story about owls")
            await home.memory.settle()
            assert await issues(home) == told


@pytest.mark.parametrize(("status", "code"), [(403, "server_key"), (504, "server_address")])
async def test_a_fault_that_only_a_call_meets_is_told_until_a_call_works(tmp_path, near, status, code):
    near.answers = [web.Response(status=status)]
    async with served(tmp_path, ollama_url=near.url, fast_model="small") as home:
        await home.talk("Tell me a story about owls")
        assert [*await issues(home)] == [*await issues(home)] == [code]
        await home.models.ask("fast", HELLO, {}, max_tokens=9)
        assert await issues(home) == {}


async def test_an_old_ollama_is_named_until_it_is_updated(tmp_path):
    async with (
        scripted_server(version="0.24.0", models={"qwen3.5:4b": {}}) as ollama,
        served(tmp_path, ollama_url=ollama.url, fast_model="qwen3.5:4b") as home,
    ):
        told = f"qwen3.5:4b needs Ollama 0.31.2, and {ollama.url} has 0.24.0"
        assert await issues(home) == {"server_old": told}
        ollama.version = "0.40.0"
        assert await issues(home) == {}


async def test_a_botched_tool_call_is_repaired_and_is_no_issue(tmp_path, near):
    near.answers = [[{"error": "XML syntax error on line 3: unexpected EOF"}], ["Owls sleep by day."]]
    async with served(tmp_path, ollama_url=near.url, fast_model="small") as home:
        assert await home.talk("Tell me a story about owls") == "Owls sleep by day."
        assert await issues(home) == {}


async def test_a_server_outside_gets_the_households_words_and_those_of_whoever_agrees(tmp_path, far):
    async with served(tmp_path, ollama_url=far.url, fast_model="small") as home:
        assert [*await issues(home)] == ["server_outside"]
        await home.talk("Tell me a story about ladders", None)
        assert "outside the home" in await home.talk("Tell me a story about telescopes", conversation="a")
        assert (await agree(home, BEN))["provider_name"] == "localhost"
        await home.talk("Tell me a story about accordions", BEN, conversation="b")
        await home.wait(hours=1)
        await home.memory.settle()
        await agree(home, BEN, False)
        await home.talk("Tell me a story about kayaks", BEN, conversation="c")
        assert far.saw("ladders", "telescopes", "accordions", "kayaks") == ["ladders", "accordions"]
        assert [*await issues(home)] == ["server_outside"]


async def test_matter_needs_all_its_owners_and_with_none_named_everybody(tmp_path, far):
    audiences = [None, ("anna",), ("anna", "ben"), ()]
    async with served(tmp_path, ollama_url=far.url, fast_model="small") as home:
        await agree(home, ANNA)
        assert [await goes_out(home, audience) for audience in audiences] == [True, True, False, False]
        assert await issues(home) == {}
        await agree(home, BEN)
        assert [await goes_out(home, audience) for audience in audiences] == [True] * 4
        await home.connect(people=(ANNA, replace(BEN, role="child")))
        assert [await goes_out(home, audience) for audience in audiences] == [True, True, False, False]


async def test_pictures_and_embeddings_wait_for_everybody(tmp_path, far):
    async with served(tmp_path, ollama_url=far.url, **ALL_ROLES) as home:
        see = partial(home.vision.see, drawn(), HELLO, {}, max_tokens=9, hurry="soon")
        await home.ask(Remember(user_id=BEN.user_id, text="The gift is a telescope"))
        await agree(home, ANNA)
        await home.memory.settle()
        with pytest.raises(WithheldError):
            await see()
        assert len((await home.ask(Recall(user_id=BEN.user_id, query="gift")))["memories"]) == 1
        assert (far.saw("gift", "image/jpeg"), [*await issues(home)]) == ([], ["server_outside"])
        await agree(home, BEN)
        await home.memory.settle()
        await see()
        assert far.saw("image/jpeg") == ["image/jpeg"]
        assert ["The gift is a telescope"] in [body.get("input") for body in far.posted]
        assert await issues(home) == {}


async def test_the_model_at_home_takes_what_may_not_leave(tmp_path, far, near):
    async with served(
        tmp_path, ollama_url=near.url, fast_model="small", smart_url=far.url, smart_model="small"
    ) as home:
        for audience, word in ((None, "ladder"), (("anna",), "telescope")):
            await for_audience(home.models, audience).ask("smart", [Line("user", word)], {}, max_tokens=9)
    assert (far.saw("ladder", "telescope"), near.saw("ladder", "telescope")) == (["ladder"], ["telescope"])


async def test_consent_outlasts_a_restart_and_is_for_those_recipients_alone(tmp_path, far):
    async with served(tmp_path) as home:
        await home.daemon.receive(Extensions(provider=ProviderInfo("one", "Cloud")))
        await agree(home, BEN)
    async with served(tmp_path, True, ollama_url=far.url, fast_model="small") as home:
        await agree(home, ANNA)
    async with served(tmp_path, True, ollama_url=far.url, fast_model="small") as home:
        assert [await goes_out(home, (person,)) for person in ("anna", "ben")] == [True, False]
        await home.daemon.receive(Extensions(provider=ProviderInfo("one", "Cloud")))
        assert [await goes_out(home, (person,)) for person in ("anna", "ben")] == [False, False]
        assert (await agree(home, ANNA))["provider_name"] == "Cloud, localhost"


async def test_learning_and_the_night_go_on_for_the_others_when_one_has_not_agreed(tmp_path, far, caplog):
    async with aiohttp.ClientSession() as session:
        connected = connect_models(Settings(ollama_url=far.url, smart_model="small"), session)
        async with sleepers(tmp_path, connected.chat) as home:
            extensions = home.daemon.feature(ExtensionFeature)
            await ServerWatch(home.daemon.context, connected.served, extensions).look()
            await home.ask(SetConsent(provider=True), home.edith)
            await home.say("I bought Edith a trombone.", person=home.clara)
            await home.say("I am learning the accordion.", person=home.edith)
            far.answers += [['{"kind": "goal", "name": "accordion"}']] * 3
            await home.wait(hours=1)
            assert (far.saw("trombone", "accordion"), "must wait" in caplog.text) == (["accordion"], False)
            far.posted.clear()
            await home.dream()
    assert far.saw("trombone", "accordion") == ["accordion"]
