"""Timed commands."""

from tests.support.house import LIGHT
from tomte.conversation.handlers.promises import creating
from tomte.protocol import Called, Step


async def test_command_for_a_while_is_undone(plain, say):
    answer = await say("Turn on the kitchen light for 20 minutes")
    assert (answer, plain.states[LIGHT]) == ("Done. I'll turn off Kitchen light today at 12:20.", "on")
    await plain.wait(minutes=20)
    assert plain.states[LIGHT] == "off"


async def test_it_is_the_last_device_and_that_the_command(plain, say):
    answer = await say("Turn on the kitchen light", "Turn it off at 1pm")
    assert answer == "I'll turn off Kitchen light today at 13:00."
    assert (await say("cancel that")).startswith("Cancelled: turn off Kitchen light")
    await plain.wait(hours=1)
    assert plain.states[LIGHT] == "on"


async def test_what_failed_is_not_undone(plain, say, waiting):
    plain.tool_result = Called(call=0, outcome="failed")
    assert "I'll" not in await say("Turn on the kitchen light for 20 minutes")
    assert waiting() == []


async def test_what_cannot_be_undone_is_not_begun(plain, say):
    steps = (Step("HassTurnOn", "scene.cosy"),)
    plain.plans["Turn on cosy"] = Called(call=0, outcome="answered", steps=steps)
    assert "I've done nothing" in await say("Turn on cosy for 20 minutes")
    assert "scene.cosy" not in plain.states


async def test_unknown_device_promises_nothing(say, waiting):
    assert "I've done nothing" in await say("Turn on the zeppelin at 9pm")
    assert waiting() == []


async def test_limit_leaves_no_start_without_its_end(say, waiting, monkeypatch):
    monkeypatch.setattr(creating, "MAX_PROMISES", 1)
    assert "my limit" in await say("Turn on the kitchen light at 9pm for 20 minutes")
    assert waiting() == []
