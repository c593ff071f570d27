"""Weeks with a generated household. benchmarks/year.py lives the whole year."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import year
from tests.support.dreamer import StandIn
from tests.support.household import household
from tests.support.nights import sleepers
from tomte.memory.lines import BUDGET_TOKENS


@pytest.fixture(scope="module")
def months(tmp_path_factory):
    """Thirty days of two households."""

    async def month(seed):
        async with sleepers(tmp_path_factory.mktemp("month"), StandIn(), seed=seed) as home:
            periods = [
                await year.live(home.simulation, home.model, home.database, range(d, d + 10))
                for d in (0, 10, 20)
            ]
            await home.say("Hello there", person=home.clara)
            known = [n for n in await home.export("note") if n["kind"] == "core" and not n["retired"]]
            return {
                "periods": periods,
                "lost": await year.lost(home.simulation),
                "asked": [
                    [
                        m.text
                        for _, m in home.simulation.messages
                        if m.person == p.id and "going with" in m.text
                    ]
                    for p in (home.clara, home.edith)
                ],
                "told": [
                    " ".join(t["text"] for t in await home.export("turn") if t["speaker"] in (p.id, ""))
                    for p in (home.clara, home.edith)
                ],
                "character": (await home.notes("interest", "topic"), await home.notes("self")),
                "core": [n["text"] for n in known if n.get("private_to") in (None, [home.clara.id])],
                "prompt": home.model.prompts("chat")[-1],
            }

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(BUDGET_TOKENS, "core", 250)  # so that it is full within days
        return [asyncio.run(month(seed)) for seed in (1, 2)]


@pytest.mark.slow
def test_core_stops_growing_and_the_first_facts_are_still_found(months):
    for month in months:
        _, full, last = month["periods"]
        assert last.core_tokens <= 1.1 * full.core_tokens
        assert (last.regeneration, month["lost"]) == (1.0, [])
        assert all(line in month["prompt"] for line in month["core"])


def test_responsive_person_gets_one_to_five_grounded_questions_a_week_and_the_other_one_at_most(months):
    for month in months:
        answered, ignored = month["asked"]
        assert 1 <= len(answered) * 7 / 30 <= 5  # beside the observations, which share the week
        assert 0 < len(ignored) * 7 / 30 <= 1
        for questions, told in zip(month["asked"], month["told"], strict=True):
            assert len(set(questions)) == len(questions)
            assert all(question.split()[-1].rstrip("?") in told for question in questions)


def test_two_households_end_with_different_interests_and_selves(months):
    (interest, self_), (other_interest, other_self) = (month["character"] for month in months)
    assert all((interest, self_, other_interest, other_self))
    assert interest != other_interest
    assert self_ != other_self


def simulate(folder, *options):
    command = [Path(sys.executable).with_name("tomte"), "simulate", "--data", folder, *options]
    plain = {name: value for name, value in os.environ.items() if not name.startswith("TOMTE_")}
    return subprocess.run(command, capture_output=True, text=True, env=plain, check=False)


@pytest.mark.slow
def test_command_needs_no_model_and_goes_on_from_where_it_stopped(tmp_path):
    first, second = (json.loads(simulate(tmp_path, "--days", "2", "--json").stdout) for _ in range(2))
    assert second["start"] == first["end"]
    assert second["journal"].startswith("# ")


async def test_command_refuses_a_real_households_folder(tmp_path):
    async with household(tmp_path):
        pass
    refused = await asyncio.to_thread(simulate, tmp_path, "--days", "1")
    assert (refused.returncode, "belongs to a real household" in refused.stderr) == (2, True)
