"""Skills with a model that only picks."""

import json

import pytest

from tests.support.house import ANNA
from tests.support.skills import skilled

USE = json.dumps("use calories")


@pytest.fixture
async def home(tmp_path):
    async with skilled(tmp_path, tool_calling="auto") as running:
        await running.admin.install()
        yield running


async def total(home):
    return (await home.admin.run("today", "calories", ANNA))["total"]


async def test_tool_is_filled_in_under_its_schema_and_its_result_is_credited(home):
    log = {"tool": "log", "arguments": {"food": "sandwich", "kcal": 300}}
    answer = await home.talk("I had a 300 calorie sandwich", ANNA, USE, log)
    assert answer == "From the skill calories: sandwich, 300 kcal. That makes 300 today."
    today = {"tool": "today", "arguments": {}}
    answer = await home.talk("How many calories have I had?", ANNA, USE, today, "300 so far.")
    assert (answer.endswith("300 so far."), "calories" in answer) == (True, True)
    offered = home.ollama.requests[-2]["format"]["anyOf"]
    assert [call["properties"]["tool"]["enum"] for call in offered] == [["none"], ["today"]]


async def test_value_that_the_model_made_up_is_offered_first(home):
    log = {"tool": "log", "arguments": {"food": "banana", "kcal": 105}}
    assert await home.talk("I had a banana", ANNA, USE, log) == "Shall I use calories: log, banana, 105?"
    assert await total(home) == 0
    await home.talk("Yes")
    assert await total(home) == 105


async def test_values_in_words_that_deny_them_are_offered_first(home):
    log = {"tool": "log", "arguments": {"food": "sandwich", "kcal": 300}}
    assert (await home.talk("I never had that 300 calorie sandwich", ANNA, USE, log)).startswith("Shall I")
    assert await total(home) == 0
