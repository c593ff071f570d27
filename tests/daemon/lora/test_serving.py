"""The provider and the tuned model in a real `tomte serve`, with a scripted Ollama."""

import asyncio
import subprocess
import sys

import aiohttp
import pytest

from tests.support.scripted_ollama import Calls, scripted_ollama
from tests.support.wire import connected, serving, tomte
from tomte.cli.lora_access import TuningAccess
from tomte.protocol import AskProvider, Converse, Extensions, ProviderAnswer, ProviderInfo, Result


@pytest.mark.server
async def test_adopted_model_answers_and_hands_a_hard_question_to_the_provider(tmp_path):
    async with scripted_ollama(Calls(think_harder={}), "Good evening.") as ollama:
        options = ("--ollama-url", ollama.url, "--fast-model", "plain", "--tool-calling", "always")
        with serving(tmp_path, *options):
            here = TuningAccess(tmp_path, None, None)
            await here.do("register", {"model": "tuned", "replaces": "plain", "seeds": []})
            await here.do("judge", {"model": "tuned", "offered": True})
            await here.do("adopt")
        with serving(tmp_path, *options):
            url, token = ((tmp_path / name).read_text().strip() for name in ("url", "token"))
            async with connected(tmp_path) as client:
                await client.send(Extensions(provider=ProviderInfo("one", "Cloud")))
                await client.be_the_home()
                await client.send(Converse(id=90, text="Why is the sky blue?", conversation="a", aloud=True))
                asked = await client.next(AskProvider)
                turn = '{"tool": "none", "words": "Air scatters blue light."}'
                await client.send(ProviderAnswer(call=asked.call, text=turn))
                answer = await client.next(Result, lambda result: result.id == 90)
                await asyncio.to_thread(tomte, "lora", "revert", "--daemon-url", url, "--token", token)
                await client.ask(Converse(text="Good evening to you", conversation="b", aloud=True))
            async with aiohttp.ClientSession(url) as session:
                assert (await session.post("/lora/seeds")).status == 401
    assert answer.data["text"] == "Air scatters blue light."
    assert [request["model"] for request in ollama.requests[:2]] == ["tuned", "plain"]


def test_no_command_imports_torch_before_it_trains():
    code = "import sys, tomte.cli; sys.exit('tomte.lora.training' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
