"""What a provider is sent. A stand-in plays it, so this shows our handling and no model's quality."""

import json
from dataclasses import replace

import pytest

from tests.support.dreamer import StandIn
from tests.support.provider import provided
from tomte.errors import NotAllowedError, TomteError
from tomte.llm.models import Line, ToolCall
from tomte.llm.routing import for_audience
from tomte.protocol import Extensions, ProviderInfo, SetConsent

PROMPT = [Line("system", "Think."), Line("user", "{}")]
TOOLS = [{"name": "recall"}]


@pytest.fixture
async def home(tmp_path):
    async with provided(tmp_path, StandIn()) as running:
        yield running


async def goes_out(home, audience):
    before = len(home.cloud.sent)
    await for_audience(home.model, audience).ask("smart", PROMPT, {"properties": {}}, max_tokens=9)
    return len(home.cloud.sent) > before


async def test_a_day_and_its_dream_send_only_the_households_and_the_consenting(home):
    await home.ask(SetConsent(provider=True), home.edith)
    await home.say("The ladder is in the attic.", "What is kept in the attic?")
    await home.say("I bought Edith a telescope.", "What did I buy?", person=home.clara)
    await home.say("I am learning the accordion.", "What am I learning?", person=home.edith)
    await home.know("tune", "The accordion is out of tune.", speaker="edith", private_to=("edith",))
    await home.wait(hours=1)
    await home.dream()
    assert home.cloud.saw("ladder", "telescope", "accordion") == ["ladder", "accordion"]
    assert "telescope" in " ".join(home.model.local.prompts("extract", "journal"))
    for step in ("You file what", "Tell your dream"):
        assert any(step in sent and "accordion" in sent for sent in home.cloud.sent), step


async def test_prompt_of_no_known_audience_stays_local(home):
    await home.ask(SetConsent(provider=True), home.clara)
    await home.model.ask("smart", PROMPT, {"properties": {}}, max_tokens=9)
    await home.model.chat("smart", PROMPT, TOOLS, print, max_tokens=9)
    await for_audience(home.model, None).ask("fast", PROMPT, {"properties": {}}, max_tokens=9)
    assert home.cloud.sent == []
    audiences = [None, ("clara",), ("clara", "edith"), ()]
    assert [await goes_out(home, audience) for audience in audiences] == [True, True, False, False]


async def test_consent_ends_when_withdrawn_or_when_the_provider_changes(home):
    given = await home.ask(SetConsent(provider=True), home.clara)
    assert given == {"provider": True, "provider_name": "Cloud", "training": False, "routines": False}
    await home.ask(SetConsent(provider=False), home.clara)
    assert not await goes_out(home, ("clara",))
    await home.ask(SetConsent(provider=True), home.clara)
    await home.daemon.receive(Extensions(provider=ProviderInfo("two", "Cloud")))
    assert not await goes_out(home, ("clara",))
    assert not (await home.ask(SetConsent(), home.clara))["provider"]


async def test_neither_an_automation_nor_a_child_can_agree(home):
    with pytest.raises(NotAllowedError, match="own login"):
        await home.ask(SetConsent(provider=True))
    await home.ask(SetConsent(provider=True), home.clara)
    await home.configure(people=(replace(home.clara, role="child"), home.edith))
    assert not await goes_out(home, ("clara",))
    with pytest.raises(NotAllowedError, match="adult"):
        await home.ask(SetConsent(training=True), home.clara)
    await home.daemon.receive(Extensions())
    with pytest.raises(TomteError, match="no provider"):
        await home.ask(SetConsent(provider=True), home.edith)


async def test_local_model_stands_in_while_a_failing_provider_rests(home):
    home.cloud.answer_with = {"error": "it failed with OSError"}
    assert [await goes_out(home, None) for _ in range(2)] == [True, False]
    assert len(home.model.local.calls) == 2
    await home.wait(minutes=1)
    assert home.simulation.status.problems == {"provider": "Cloud: it failed with OSError"}
    home.cloud.answer_with = {"text": "{}"}
    await home.wait(minutes=6)
    assert await goes_out(home, None)
    assert home.simulation.status.problems == {}


@pytest.mark.parametrize(
    ("answer", "said", "calls"),
    [
        ({"tool": "none", "arguments": "", "words": "Hello."}, "Hello.", []),
        ({"tool": "recall", "arguments": '{"query": "key"}'}, "", [ToolCall("recall", {"query": "key"})]),
        ({"tool": "recall", "arguments": '{"query": "\\ud83d"}'}, "I see.", []),
        ({"tool": "recall", "arguments": "[1]"}, "I see.", []),
        ("Hello", "I see.", []),
    ],
)
async def test_providers_turn_is_words_or_a_call_or_else_the_local_models(home, answer, said, calls):
    home.cloud.answer_with, heard = {"text": json.dumps(answer)}, []
    made = await for_audience(home.model, None).chat("smart", PROMPT, TOOLS, heard.append, max_tokens=9)
    assert ("".join(heard), made) == (said, calls)
