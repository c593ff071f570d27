"""What is private to two people reaches the provider only when both have agreed."""

import pytest

from tests.support.dreamer import StandIn
from tests.support.provider import provided
from tomte.llm.models import ToolCall
from tomte.protocol import SetConsent

OSLO = "We are moving to Oslo in the spring."


class HandsOn(StandIn):
    """The fast role makes the calls in `first`, and then hands the turn on."""

    first = ()

    async def chat(self, role, prompt, tools, on_text, *, max_tokens):
        if role != "fast":
            return await super().chat(role, prompt, tools, on_text, max_tokens=max_tokens)
        calls, self.first = self.first, ()
        return list(calls) or [ToolCall("think_harder", {})]


@pytest.fixture(params=[False, True], ids=["one agrees", "both agree"])
async def home(tmp_path, request):
    async with provided(tmp_path, HandsOn()) as running:
        running.both = request.param
        await running.ask(SetConsent(provider=True), running.edith)
        await running.ask(SetConsent(provider=running.both), running.clara)
        yield running


async def test_reminder_that_waits_for_someone_is_still_its_senders(home):
    await home.say("Remind Edith tomorrow at 17:00 to fetch my insulin", person=home.clara)
    await home.say("Why is the sky blue?", person=home.edith)
    assert bool(home.cloud.saw("insulin")) == home.both


async def test_secret_that_the_question_brings_to_mind(home):
    await home.know("oslo", OSLO, private_to=("clara", "edith"))
    await home.say("Where are we moving?", person=home.edith)
    assert bool(home.cloud.saw("Oslo")) == home.both


async def test_secret_that_the_model_recalls_in_the_middle_of_a_turn(home):
    await home.know("oslo", OSLO, private_to=("clara", "edith"))
    home.model.local.first = [ToolCall("recall", {"query": "moving"})]
    await home.say("Lovely weather today", person=home.edith)
    assert bool(home.cloud.saw("Oslo")) == home.both


async def test_secret_beside_what_is_learned_and_dreamt(home):
    await home.know("oslo", OSLO, private_to=("clara", "edith"))
    await home.say("We are moving in the autumn, not in the spring", person=home.edith)
    await home.wait(hours=1)
    await home.dream()
    assert bool(home.cloud.saw("Oslo")) == home.both
