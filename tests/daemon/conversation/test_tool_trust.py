"""Free tool calling is for a model that has passed its trial."""

import json

import pytest

from tests.support.house import ANNA
from tests.support.household import household
from tests.support.scripted_ollama import Calls
from tomte.conversation.tool_trial import MAX_FAULTS
from tomte.protocol import Called, ToolInfo

OTHER = json.dumps("other request")
PASSING = (
    Calls(control={"name": "kitchen light", "action": "off"}),
    Calls(control={"name": "reading lamp", "action": "on", "percent": 30}),
    "It is 11 degrees.",
    "Under the flowerpot.",
    Calls(remind={"text": "ring the dentist", "when": "at four"}),
    Calls(use_tool={"name": "add_to_shopping_list", "arguments": {"item": "oat milk"}}),
    "How wasteful.",
)


async def order_a_taxi(home, *answers):
    home.tools, home.tool_result = (ToolInfo("Taxi", "Books a taxi", {}),), Called(call=0, outcome="done")
    return await home.talk("Book me a taxi", ANNA, OTHER, *answers)


async def hold_the_trial(home, answers):
    """Reflection has its own questions, which have a schema."""
    script = list(answers)
    home.ollama.answers[:] = [lambda body: "{}" if "format" in body else script.pop(0)] * 30
    await home.wait(minutes=12)
    home.ollama.answers.clear()
    return len(answers) - len(script)


async def test_model_that_passes_gets_the_tools_also_after_a_restart(tmp_path):
    async with household(tmp_path, tool_calling="auto") as home:
        assert "done nothing" in await order_a_taxi(home)
        assert await hold_the_trial(home, PASSING) == len(PASSING)
        assert home.calls == []
    async with household(tmp_path, "2027-01-11 13:00", tool_calling="auto", resume=True) as home:
        answer = await order_a_taxi(home, Calls(use_tool={"name": "Taxi", "arguments": {}}))
        assert answer == "Home Assistant says that it's done."


async def test_model_that_fails_is_tried_briefly_and_once(tmp_path):
    async with household(tmp_path, tool_calling="auto") as home:
        await order_a_taxi(home)
        assert await hold_the_trial(home, ["Which one?"] * 9) == MAX_FAULTS + 1
        assert "done nothing" in await order_a_taxi(home)
        assert await hold_the_trial(home, PASSING) == 0


@pytest.mark.parametrize(("setting", "talks"), [("never", True), ("auto", False)])
async def test_no_trial_is_held_unasked_or_in_an_idle_home(tmp_path, setting, talks):
    async with household(tmp_path, tool_calling=setting) as home:
        if talks:
            await order_a_taxi(home)
        assert await hold_the_trial(home, PASSING) == 0
