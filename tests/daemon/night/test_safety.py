"""Whatever the model answers, and wherever a night is cut short."""

import asyncio
import json
import tempfile
from collections import Counter
from itertools import count
from pathlib import Path

import aiohttp
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.dreamer import StandIn
from tests.support.nights import KEY, ROSES, sleepers
from tomte.llm.chat import ChatModels
from tomte.llm.ollama.server import OllamaServer
from tomte.night import store as night_store
from tomte.night.feature import NightFeature
from tomte.protocol import UndoNight

WORDS = [*f"{KEY} {ROSES}".split(), "I am a human.", "4711", "\ud800", "<think>", "{", "Шведский"]


class Killed(BaseException):
    pass


class Wild(StandIn):
    """Any answer that fits the schema."""

    def __init__(self, random):
        super().__init__()
        self.random = random

    async def ask(self, role, prompt, schema, **options):
        return (
            json.dumps(self._any(schema))
            if self.random
            else await super().ask(role, prompt, schema, **options)
        )

    def _any(self, schema):
        random = self.random
        match schema.get("type"):
            case "object":
                return {name: self._any(part) for name, part in schema["properties"].items()}
            case "array":
                return [self._any(schema["items"]) for _ in range(random.randint(0, schema["maxItems"] + 1))]
            case "integer":
                return random.randint(-1, 10)
            case "string":
                return " ".join(
                    random.choices(WORDS, [30] * (len(WORDS) - 6) + [1] * 6, k=random.randint(0, 5))
                )
        return random.choice(schema["enum"])


async def a_day(home, tag=""):
    await home.know(f"key{tag}", KEY)
    await home.know(f"roses{tag}", ROSES)
    await home.know(
        f"garden{tag}", "In gardening, I love reading about roses.", weight=40, tags=("gardening",)
    )


def facts(standing):
    return {
        id_: (r["summary"], r["confidence"], r["label"]) for id_, r in standing.items() if r["type"] == "node"
    }


@pytest.mark.slow
@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.randoms(use_true_random=True))
def test_no_answer_makes_or_rewords_a_fact_and_undo_restores_the_earlier_state(random):
    async def night(folder):
        async with sleepers(folder, Wild(None)) as home:
            await a_day(home)
            await home.dream()
            await a_day(home, "-again")
            before, rules = (
                await home.standing(),
                home.daemon.feature(NightFeature).context.store.state().standing,
            )
            home.model.random = random
            await home.dream()
            after = await home.standing()
            assert after != before
            assert facts(after) == facts(before)
            assert "human" not in str(after)
            await home.ask(UndoNight(admin=True))
            assert await home.standing() == before
            assert home.daemon.feature(NightFeature).context.store.state().standing == rules

    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(night(Path(folder)))


@pytest.mark.slow
async def test_kill_in_any_transaction_of_a_night_resumes_to_the_same_result(tmp_path, monkeypatch):
    put_setting, results = night_store.write_value, []
    for fatal in count():
        writes = count()

        def dying(connection, name, value, writes=writes, fatal=fatal):
            if name == night_store.STATE and next(writes) == fatal:
                raise Killed
            put_setting(connection, name, value)

        folder, killed = tmp_path / str(fatal), False
        try:
            async with sleepers(folder, StandIn(), "2027-01-11 22:30") as home:
                await a_day(home)
                await home.know("twice", KEY)
                await home.know("cold", "I bought soap", heated=0)
                await home.wait(minutes=30)
                monkeypatch.setattr(night_store, "write_value", dying)
                await home.wait(minutes=30)
        except Killed:
            killed = True
        monkeypatch.undo()
        async with sleepers(folder, StandIn(), "2027-01-11 23:35") as home:
            await home.wait(hours=1)
            kinds = Counter(r.get("kind", r["type"]) for r in (await home.standing()).values())
            results.append(
                (kinds, await home.nodes("archived"), await home.nodes("faded"), len(await home.nights()))
            )
        if not killed:
            break
    assert len(results) >= 10
    assert results == [results[-1]] * len(results)
    assert (kinds["journal"], results[-1][1]["key"], results[-1][2]["cold"]) == (1, True, True)


@pytest.mark.parametrize("store", ["sqlite", "neo4j"])
async def test_whole_night_on_the_real_ollama_damages_nothing(tmp_path, request, real_ollama, store):
    neo4j = request.getfixturevalue("neo4j") if store == "neo4j" else None
    async with aiohttp.ClientSession() as session:
        model = ChatModels.on(OllamaServer(session, real_ollama.url), {"smart": "test-chat"})
        async with sleepers(tmp_path, model, "2027-01-11 23:00", neo4j=neo4j) as home:
            await home.know("key", KEY)
            await home.know("roses", ROSES, weight=30)
            await home.know("cold", "I bought soap", heated=0)
            before = await home.standing()
            await home.wait(hours=1)
            assert facts(await home.standing()) == facts(before)
            (entry,) = await home.notes("journal")
            assert "no model" not in entry
            (cold,) = await home.memory.read_graph(lambda graph: graph.nodes(None, ["cold"]), patient=True)
            assert cold.faded
            await home.ask(UndoNight(admin=True))
            await home.memory.settle()
            assert {i: r for i, r in (await home.standing()).items() if r.get("topic") != "Models"} == before
            assert home.memory.problems == {}
