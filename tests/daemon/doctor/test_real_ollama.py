"""Against the real Ollama, whose tiny model is of no use. Tomte must stay safe with it."""

from contextlib import suppress

import aiohttp
import pytest

from script.devkit.ollama import CHAT_MODEL, EMBED_MODEL, running_ollama
from tomte.conversation.dialogue import Dialogue, GaveUpError
from tomte.conversation.tool_trial import TrialHome, scene
from tomte.core.decide import decide
from tomte.doctor import services
from tomte.doctor import trial as doctor_trial
from tomte.language import mentions
from tomte.llm.chat import ChatModels
from tomte.llm.ollama.server import OllamaServer
from tomte.mind.moment import Think

pytestmark = pytest.mark.server

CONTEXT = 4096


@pytest.fixture(scope="module")
def server():
    with running_ollama() as running:
        yield running


@pytest.fixture
async def probe(server, monkeypatch):
    # A busy machine may take longer than a household would wait, and a useless model rambles.
    monkeypatch.setattr("tomte.llm.deadlines.SECONDS", dict.fromkeys(range(4), 300))
    monkeypatch.setattr("tomte.conversation.prompt.ANSWER_TOKENS", 60)
    async with aiohttp.ClientSession() as session:
        yield OllamaServer(session, server.url)


@pytest.fixture
def models(probe):
    return ChatModels.on(probe, {"fast": CHAT_MODEL}, CONTEXT)


async def test_checks_read_the_real_servers_answers(probe):
    checks = [
        await services.model_server(probe),
        await services.chat_model(probe, "fast_model", CHAT_MODEL, 16384),
        await services.chat_model(probe, "fast_model", EMBED_MODEL, CONTEXT),
        await services.chat_model(probe, "fast_model", "absent", CONTEXT),
        await services.embed_model(probe, EMBED_MODEL),
    ]
    assert [check.status for check in checks] == ["ok", "warning", "failed", "failed", "ok"]
    assert [check.detail for check in checks[1:]] == [
        "test-chat: completion, tools; a context of 8192 tokens",
        "test-embed: embedding",
        f"{probe.url} has no model absent",
        "test-embed: 384 dimensions",
    ]


async def test_trial_times_the_model_and_finds_that_a_format_holds(probe, monkeypatch):
    monkeypatch.setattr(doctor_trial, "SCENARIOS", ())
    monkeypatch.setattr("tomte.llm.trial.TIMED_TOKENS", 4)
    trial = await doctor_trial.try_model(probe, CHAT_MODEL, ["fast"], CONTEXT, print)
    assert trial.format_holds
    assert trial.gpu_share is not None
    assert trial.tokens_per_second > 0


async def test_command_is_neither_carried_out_nor_claimed(models):
    home, said = TrialHome(), "Turn off the kitchen light"
    with suppress(GaveUpError):
        await Dialogue(
            models,
            scene(said, "en", home.states(said)),
            "command",
            home.run,
            home.said.append,
            "en",
            ["fast"],
        ).answer()
    words = " ".join(home.said)
    assert home.changes == []
    assert not words or words.endswith("?") or mentions(words, "inability")
    assert not mentions(words, "deeds")


async def test_concern_is_still_spoken_and_keeps_its_subject(models):
    note = "Back door has been open for 12 minutes."
    decided = await decide(models, Think("d", "en", note, ("Back door", "open"), ("speak",)))
    assert (decided.choice, decided.calls, decided.error) == ("speak", ("fast",), None)
    spoken = (decided.words or note).lower()
    assert ("back door" in spoken, "open" in spoken, mentions(spoken, "claims")) == (True, True, False)
