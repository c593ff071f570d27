import json

import pytest

from tests.support.dreamer import regenerate
from tests.support.nights import KEY, ROSES
from tomte.memory.lines import BUDGET_TOKENS

WHERE = "Where is the spare key kept?"


@pytest.fixture
async def decided(home):
    """Tomte has said where the key is, and has dreamt since. So light a fact is in the core only for that."""
    await home.wait(minutes=30)
    await home.know("key", KEY, weight=6)
    assert await home.say(WHERE) == KEY
    await home.dream()
    assert (await home.notes("decision", "topic"), home.simulation.status.regeneration) == ([WHERE], 1.0)
    return home


async def test_exam_sees_only_the_core(decided):
    _, (_, material) = next(call for call in decided.model.calls if call[0] == "regenerate")
    assert material.content == f'{{"core": ["(clara) {KEY}"], "index": [], "questions": ["{WHERE}"]}}'


async def test_core_that_does_worse_is_not_adopted(decided):
    decided.model.script["regenerate"] = lambda m: {} if "roses" in str(m["core"]) else regenerate(m)
    await decided.know("roses", ROSES, weight=12)
    await decided.dream()
    assert (await decided.notes("core"), decided.simulation.status.regeneration) == ([KEY], 1.0)


@pytest.mark.parametrize(("weight", "left"), [(10, 4), (20, 5)])
async def test_after_a_full_pass_a_smaller_core_is_tried(decided, monkeypatch, weight, left):
    monkeypatch.setitem(BUDGET_TOKENS, "core", 90)
    for thing in ("torch", "pump", "blanket", "ladder"):
        await decided.know(thing, f"The {thing} is in the attic", weight=weight, heat=0.5)
    await decided.dream()
    core = await decided.notes("core")
    assert (len(core), KEY in core) == (left, True)


async def test_superseded_decision_is_retired(decided):
    (key,) = decided.memory.reader.items(["key"]).values()
    await decided.memory.commit([type(key)(**vars(key) | {"archived": True})], [])
    await decided.know("moved", "The spare key is with the neighbour", weight=12)
    await decided.dream()
    assert await decided.notes("decision") == []
    assert await decided.notes("core") == ["The spare key is with the neighbour"]


async def test_useless_model_scores_nothing_and_loses_nothing(decided):
    decided.model.script |= {"regenerate": "blah"}
    await decided.know("roses", ROSES)
    await decided.dream()
    assert (await decided.notes("core"), decided.simulation.status.regeneration) == ([KEY], 0.0)


async def test_failed_exam_makes_tomte_forget_less_a_step_a_night_within_bounds(decided):
    decided.model.script["regenerate"] = {}
    heats = []
    for night in range(5):
        await decided.know(f"roses{night}", f"Bed {night} has roses")
        await decided.dream()
        rules = json.loads(decided.memory.reader.setting("nights"))["standing"]["rules"]
        heats.append(rules["fade_heat"])
    assert (heats, rules["core_share"]) == ([0.1, 0.075, 0.05, 0.05, 0.05], 1.0)
