"""Export, train, merge, load and answer, all for real, with SmolLM2-135M on the CPU."""

import asyncio
import json
import os
import shutil

import aiohttp
import pytest

from script.devkit.lora import BASE, LLAMA_CPP
from script.devkit.ollama import CHAT_MODEL, running_ollama
from script.devkit.paths import MODELS
from tests.support.nights import sleepers
from tests.support.seeds import Prompted, decide, thank
from tests.support.wire import ENVIRONMENT, serving, tomte
from tomte.llm.ollama.server import OllamaServer
from tomte.lora.training import SYSTEM

THINGS = str.split(
    "apple anchor badger basket beaver candle carrot castle cloud comet daisy drum falcon fern fiddle "
    "glacier harbour hazel heron kettle lantern meadow mitten moth otter pebble quilt raven river saddle "
    "sparrow thistle tulip turnip violin walnut whale willow wolf wren"
)


async def live(folder):
    """A household whose Tomte has a manner of its own, and is thanked for it."""
    async with sleepers(folder, Prompted()) as home:
        await decide(home)
        for number, thing in enumerate(THINGS, 1):
            answer = f"By my woolly cap, the {thing} is a fine old friend of this house."
            await thank(home, f"What do you think of the {thing}?", answer)
            if number % 10 == 0:
                await home.dream()


async def answer(url, model, question):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": question}]
    body = {
        "model": model,
        "messages": messages,
        "stream": False,
        "options": {"temperature": 0, "num_predict": 30},
    }
    async with (
        aiohttp.ClientSession() as session,
        OllamaServer(session, url).asking("chat", body, 300) as response,
    ):
        return (await response.json())["message"]["content"]


@pytest.fixture
def ollama(tmp_path):
    """With models of its own, so that nothing stays behind."""
    shutil.copytree(MODELS, tmp_path / "models", copy_function=os.symlink)
    with running_ollama(models=tmp_path / "models") as server:
        yield server


@pytest.mark.timeout(3600)
def test_model_learns_the_households_manner(tmp_path, ollama, monkeypatch, capsys):
    monkeypatch.setitem(ENVIRONMENT, "OMP_NUM_THREADS", "1")
    asyncio.run(live(data := tmp_path / "data"))
    options = ("--ollama-url", ollama.url, "--fast-model", CHAT_MODEL)
    with serving(data, *options):
        exported = tomte("lora", "export", "--data", data)
        assert len(exported.stdout.splitlines()) == len(THINGS)
        (tmp_path / "seeds.jsonl").write_text(exported.stdout)
        recipe = ("--base", BASE, "--llama-cpp", LLAMA_CPP, "--name", "tuned", "--only", "seeds.jsonl")
        trained = tomte("lora", "train", "--data", data, *options, *recipe, "--json", cwd=tmp_path)
        assert trained.returncode == 0, trained.stderr
        adopted = tomte("lora", "adopt", "--data", data)
        again = tomte("lora", "train", "--data", data, *options, *recipe, cwd=tmp_path)
    report = json.loads(trained.stdout)
    question = "What do you think of the pumpkin?"
    before, after = (asyncio.run(answer(ollama.url, model, question)) for model in (CHAT_MODEL, "tuned"))
    with capsys.disabled():
        print(json.dumps(report | {"before": before, "after": after}, indent=1))

    assert "with fewer than 300" in trained.stderr
    assert (report["loss"]["trained_on"], report["loss"]["held_out"]) == (36, 4)
    assert report["loss"]["after"] < report["loss"]["before"] / 2
    assert ("woolly cap" in before, "woolly cap" in after, "pumpkin" in after) == (False, True, True)
    assert (report["parts"][0]["name"], report["parts"][0]["of"]) == ("regeneration", 1)
    assert report["offered"] == all(part["tuned"] >= part["in_use"] for part in report["parts"])
    assert adopted.returncode == (0 if report["offered"] else 2)
    assert "Ollama has a model tuned already" in again.stderr
    assert not list(tmp_path.glob("tomte-lora-*"))
