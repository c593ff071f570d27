"""The seeds that a model may learn from, its offer, and going back. script/test-lora trains one."""

import json
from dataclasses import replace
from types import SimpleNamespace

import aiohttp
import pytest

from tests.support.dreamer import StandIn
from tests.support.memory import lines, turn
from tests.support.nights import sleepers
from tests.support.seeds import Prompted, decide, thank
from tests.support.wire import tomte
from tomte.cli import lora_check, lora_train
from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.extensions.providers import ExtensionFeature
from tomte.llm.chat import ChatModels
from tomte.llm.ollama.server import OllamaServer
from tomte.lora.feature import LoraFeature
from tomte.memory.export.jsonl import record_of
from tomte.memory.schema import Note
from tomte.protocol import Forget, SetConsent, dumps

TEA, GIFT = "How does Edith take her tea?", "What did I hide in the cellar?"


@pytest.fixture
async def home(tmp_path):
    """One seed is the household's, and one is Clara's. `do` is what a command calls."""
    async with sleepers(tmp_path, Prompted()) as running, aiohttp.ClientSession() as session:
        running.ollama = ChatModels.on(OllamaServer(session, "http://unused.invalid"), {"fast": "plain"})
        extensions = running.daemon.feature(ExtensionFeature)
        lora = running.daemon.add(
            LoraFeature(running.daemon.context, running.database, running.memory, extensions, running.ollama)
        )

        async def do(command, given=None):
            return json.loads(dumps(await lora.tuning.do(command, json.loads(dumps(given)))))

        running.do = do
        await thank(running, TEA, "With honey.")
        await thank(running, GIFT, "A telescope.", running.clara)
        await running.dream()
        yield running


async def answers(home):
    return [seed.example.output for seed in await lora_train.seeds_of(home)]


async def register(home, model="tuned"):
    seeds = await lora_train.seeds_of(home)
    owners = [owner for seed in seeds for owner in seed.owners]
    await home.do(
        "register", {"model": model, "replaces": "plain", "seeds": [s.id for s in seeds], "owners": owners}
    )


async def adopt(home):
    await register(home)
    await home.do("judge", {"model": "tuned", "offered": True})
    await home.do("adopt")
    assert home.ollama.name("fast") == "tuned"


async def forget(home, text):
    said = next(record for record in await home.export("turn") if record["text"] == text)
    await home.ask(Forget(memory_id=said["id"]))


@pytest.fixture
def check(home, monkeypatch):
    """`tools` is the tuned model's mark in the doctor's trial, where the plain one gets 5."""

    async def run(*, tools=5, remembers=True):
        async def try_model(_probe, name, *_):
            return SimpleNamespace(
                format_holds=True, groups={"tool_use": (tools if name == "tuned" else 5, 8)}
            )

        def on_trial(_probe, name, _context):
            model = StandIn()
            model.script = {} if remembers or name != "tuned" else {"regenerate": {"answers": ["In a shoe"]}}
            return model

        monkeypatch.setattr(lora_check, "try_model", try_model)
        monkeypatch.setattr(lora_check, "OnTrial", on_trial)
        return (await lora_check.check(home, None, 4096, print))["objection"]

    return run


async def test_private_seed_needs_its_owners_consent(home):
    await home.ask(SetConsent(training=True), home.edith)
    assert await answers(home) == ["With honey."]
    await home.ask(SetConsent(training=True), home.clara)
    assert await answers(home) == ["With honey.", "A telescope."]
    await home.ask(SetConsent(training=False), home.clara)
    assert await answers(home) == ["With honey."]


async def test_seed_that_drew_on_a_secret_of_two_needs_both(home):
    secret = turn("secret", "We are moving to Oslo", private_to=("clara", "edith"))
    answer = turn("answer", "To Oslo.", private_to=("clara",), origin="tomte", context=("secret",))
    text = json.dumps({"instruction": "Where to?", "input": "", "output": "To Oslo."})
    seed = Note(kind="seed", time=home.clock.now + 1, text=text, sources=("answer",), private_to=("clara",))
    odd = replace(seed, id="odd", text="[not an example")
    await home.memory.import_file(lines(*map(record_of, (secret, answer, seed, odd))), "test")
    await home.ask(SetConsent(training=True), home.clara)
    assert "To Oslo." not in await answers(home)
    await home.ask(SetConsent(training=True), home.edith)
    assert await answers(home) == ["With honey.", "A telescope.", "To Oslo."]


async def test_only_the_latest_answer_to_the_same_question_stands(home):
    await thank(home, TEA.upper(), "With lemon, these days.")
    await home.dream()
    assert await answers(home) == ["With lemon, these days."]


@pytest.mark.slow
async def test_old_export_cannot_bring_back_what_is_forgotten(home, tmp_path, capsys):
    exported = tomte("lora", "export", "--data", tmp_path)
    assert exported.stdout == f'{{"instruction": "{TEA}", "input": "", "output": "With honey."}}\n'
    assert "only 1 examples; with fewer than 300" in exported.stderr
    (file := tmp_path / "seeds.jsonl").write_text(exported.stdout)
    assert len(await lora_train.seeds_of(home, file)) == 1
    await forget(home, TEA)
    assert await lora_train.seeds_of(home, file) == await answers(home) == []
    assert "left out 1 of the lines" in capsys.readouterr().err
    file.write_text('{"instruction": 1}')
    with pytest.raises(TomteError, match="line 1: instruction: expected str"):
        await lora_train.seeds_of(home, file)


async def test_model_is_offered_only_if_it_does_as_well_on_both_tests(home, check):
    await register(home)
    assert "no decisions yet" in await check()
    await decide(home)
    assert await check(remembers=False, tools=8) == "it does worse at regeneration"
    assert await check(tools=4) == "it does worse at tool use"
    with pytest.raises(NotAllowedError, match="not on offer"):
        await home.do("adopt")
    assert await check() is None
    assert home.ollama.name("fast") == "plain"
    await home.do("adopt")
    assert home.ollama.name("fast") == "tuned"
    await home.do("revert")
    assert home.ollama.name("fast") == "plain"


async def test_next_model_must_match_the_adopted_one(home, check):
    await decide(home)
    await adopt(home)
    await register(home, "next")
    assert await check(tools=6) == "it does worse at tool use"
    assert home.ollama.name("fast") == "tuned"


async def test_tomte_leaves_a_model_that_knows_something_forgotten(home):
    await adopt(home)
    await home.say("The torch is in the attic.")
    await forget(home, "The torch is in the attic.")
    assert home.ollama.name("fast") == "tuned"
    await forget(home, TEA)
    assert home.ollama.name("fast") == "plain"
    await home.wait(minutes=1)
    assert home.simulation.status.problems == {"tuning": "delete tuned in Ollama, then run tomte lora revert"}
    with pytest.raises(NotFoundError, match="no model is on offer"):
        await home.do("adopt")
    await home.do("revert")
    assert home.simulation.status.problems == {}


async def test_earlier_model_that_knows_something_forgotten_is_named_too(home):
    for model in ("first", "second", "third"):
        await register(home, model)
    await forget(home, TEA)
    assert (await home.do("status"))["spoiled"] == ["first", "second", "third"]
    await home.do("revert")
    assert (await home.do("status"))["spoiled"] == []


async def test_tomte_leaves_a_model_when_consent_is_withdrawn(home):
    await home.ask(SetConsent(training=True), home.clara)
    await adopt(home)
    await home.ask(SetConsent(training=False), home.clara)
    assert home.ollama.name("fast") == "plain"
