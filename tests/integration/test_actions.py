"""The tomte.* actions and the LLM API: each runs as its caller, and answers with the daemon's data."""

from dataclasses import replace
from time import time

import probatio
import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import llm

from custom_components.tomte import protocol
from custom_components.tomte.protocol import ExportMemory, Hush, Recall, Request, SetPreferences, Window


@pytest.mark.parametrize(
    ("action", "fields", "expected", "answers"),
    [
        (
            "add_desire",
            {"text": "Tea", "intensity": "0.9"},
            protocol.AddDesire(text="Tea", intensity=0.9),
            True,
        ),
        ("satisfy_desire", {"id": "d1"}, protocol.SatisfyDesire(desire_id="d1"), False),
        (
            "hush",
            {"subject": "bins", "until": "2040-01-01T00:00Z"},
            Hush(subject="bins", until=2208988800),
            False,
        ),
        (
            "explain",
            {"entity_id": "lock.x", "limit": 3.0},
            protocol.Explain(entity_id="lock.x", limit=3),
            True,
        ),
        ("preview", {"days": 2}, protocol.Preview(days=2), True),
        (
            "set_preferences",
            {"quiet_start": "22:00", "quiet_end": "06:30", "watched_routines": "waking", "check_ins": "no"},
            SetPreferences(quiet=Window(1320, 390), watched_routines=("waking",), check_ins=False),
            True,
        ),
        (
            "remember",
            {"text": "{{ x }}", "shared": True},
            protocol.Remember(text="{{ x }}", shared=True),
            True,
        ),
        ("recall", {"query": "keys"}, Recall(query="keys"), True),
        ("forget", {"id": "m1"}, protocol.Forget(memory_id="m1"), False),
        ("teach", {"text": "Notes", "title": "Boiler"}, protocol.Teach(text="Notes", title="Boiler"), True),
        ("erase_memory", {}, protocol.EraseMemory(), False),
    ],
)
async def test_an_action_runs_as_its_caller(daemon, tomte, call, boris, action, fields, expected, answers):
    daemon.answers[type(expected)] = lambda request: {"data": {"id": "x1"}}
    response = await call(f"tomte.{action}", boris, response=answers, **fields)
    assert replace(await daemon.take(Request), id=0) == replace(expected, user_id=boris.user_id)
    assert response == ({"id": "x1"} if answers else None)


async def test_hush_sends_area_names_and_turns_a_duration_into_a_time(daemon, tomte, call, area_registry):
    area = area_registry.async_create("Living room")
    await call("tomte.hush", area_id=area.id, entity_id="lock.x", duration="02:00:00")
    hush = await daemon.take(Hush)
    assert (hush.areas, hush.entity_ids, round((hush.until - time()) / 60)) == (
        ("Living room",),
        ("lock.x",),
        120,
    )


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({}, "Say when the hush ends"), ({"duration": 5, "area_id": "moon"}, "no area moon")],
)
async def test_a_bad_hush_is_refused(tomte, call, fields, cause):
    with pytest.raises(ServiceValidationError, match=cause):
        await call("tomte.hush", **fields)


@pytest.mark.parametrize("intensity", [1.5, -1, "nan", "much"])
async def test_an_intensity_is_from_0_to_1(tomte, call, intensity):
    with pytest.raises(probatio.Invalid, match="intensity"):
        await call("tomte.add_desire", text="Tea", intensity=intensity)


async def test_a_caller_cannot_name_another_user(tomte, call, anna, boris):
    with pytest.raises(probatio.Invalid, match="user_id"):
        await call("tomte.recall", boris, query="gift", user_id=anna.user_id, response=True)


async def test_only_an_admin_or_an_automation_sets_anothers_preferences(daemon, tomte, call, anna, boris):
    for caller in (anna, boris, None):
        await call("tomte.set_preferences", caller, person="person.boris", link_only=True)
    with pytest.raises(ServiceValidationError, match="Only Anna or an admin"):
        await call("tomte.set_preferences", boris, person="person.anna", check_ins=False)
    assert [request.person for request in daemon.all(SetPreferences)] == ["b", "b", "b"]


async def test_export_follows_every_page(daemon, tomte, call, anna):
    pages = {None: {"records": [1, 2], "next": "p2"}, "p2": {"records": [3], "next": None}}
    daemon.answers[ExportMemory] = lambda request: {"data": pages[request.after]}
    assert await call("tomte.export_memory", anna, response=True) == {"records": [1, 2, 3]}


async def use_tool(hass, context, name, **arguments):
    api = await llm.async_get_api(
        hass, "tomte_memory", llm.LLMContext("test", context, "en", "conversation", None)
    )
    return await api.async_call_tool(llm.ToolInput(f"tomte__{name}", arguments))


async def test_the_memory_tools_run_as_the_conversations_user(hass, daemon, tomte, anna):
    daemon.answers[Recall] = lambda request: {"data": {"memories": []}}
    await use_tool(hass, anna.context, "remember", text="A scarf")
    assert await use_tool(hass, None, "recall", query="gift") == llm.ToolResult({"memories": []})
    assert await use_tool(hass, anna.context, "forget", id="m1") == llm.ToolResult({"success": True})
    assert [replace(request, id=0) for request in daemon.all(Request)] == [
        protocol.Remember(user_id=anna.user_id, text="A scarf"),
        Recall(query="gift"),
        protocol.Forget(user_id=anna.user_id, memory_id="m1"),
    ]


async def test_a_model_cannot_name_a_user_and_hears_of_failures(hass, daemon, tomte, anna, stop_daemon):
    assert (await use_tool(hass, None, "recall", query="gift", user_id=anna.user_id)).error
    assert daemon.all(Request) == []
    await stop_daemon()
    assert "cannot be reached" in (await use_tool(hass, None, "recall", query="gift")).data["error"]


async def test_the_memory_tools_can_be_described_to_a_model(hass, tomte):
    api = await llm.async_get_api(
        hass, "tomte_memory", llm.LLMContext("test", None, "en", "conversation", None)
    )
    schemas = [
        probatio.to_openapi(tool.parameters, custom_serializer=api.custom_serializer) for tool in api.tools
    ]
    assert [{name: field["type"] for name, field in schema["properties"].items()} for schema in schemas] == [
        {"text": "string", "shared": "boolean"},
        {"query": "string"},
        {"id": "string"},
    ]
