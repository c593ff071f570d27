"""What the daemon is told of the exposed entities, and what it may do to them during a turn."""

import asyncio

import pytest
from homeassistant.setup import async_setup_component

from custom_components.tomte.protocol import (
    Called,
    Control,
    Converse,
    Exposed,
    Exposure,
    ListTools,
    LiveState,
    ReadStates,
    UseTool,
)
from tests.support.devices import add_device, expose

pytestmark = pytest.mark.usefixtures("devices")
KITCHEN_ON = Control(entity_ids=("light.kitchen",), action="on")


async def exposure(daemon, fits):
    told = await daemon.take(Exposure, lambda each: fits({e.entity_id: e for e in each.entities}))
    return {entity.entity_id: entity for entity in told.entities}


async def test_the_exposure_follows_each_greeting_and_omits_tomte(hass, daemon, tomte, stop_daemon):
    expose(hass, "switch.tomte_proactive")
    await stop_daemon()
    daemon.inbox.clear()
    await daemon.start()
    exposed = await exposure(daemon, bool)
    assert sorted(exposed) == [
        "cover.blind",
        "cover.garage",
        "light.hall",
        "light.kitchen",
        "lock.front_door",
    ]
    assert exposed["cover.garage"] == Exposed(
        "cover.garage", "Big shutter", (), ("Garage",), "garage", lacks=("stop",), guarded=True
    )
    assert [key for key in sorted(exposed) if exposed[key].guarded] == ["cover.garage", "lock.front_door"]


async def test_the_exposure_follows_the_home(
    hass, daemon, tomte, entity_registry, area_registry, floor_registry
):
    await exposure(daemon, bool)
    hass.states.async_set("light.new", "off")
    await exposure(daemon, lambda exposed: "light.new" in exposed)
    hass.states.async_set("light.new", "off", {"friendly_name": "Porch"})
    await exposure(daemon, lambda exposed: exposed["light.new"].name == "Porch")
    expose(hass, "light.new", exposed=False)
    await exposure(daemon, lambda exposed: "light.new" not in exposed)
    entity_registry.async_update_entity("light.kitchen", aliases=["Big lamp"])
    area_registry.async_update("kitchen", floor_id=floor_registry.async_create("Ground").floor_id)
    kitchen = (await exposure(daemon, lambda exposed: exposed["light.kitchen"].aliases))["light.kitchen"]
    assert (kitchen.aliases, kitchen.places) == (("Big lamp",), ("Kitchen", "Кухня", "Ground"))


async def test_a_change_of_state_sends_no_exposure(daemon, tomte, call):
    await exposure(daemon, bool)
    await call("light.turn_on", entity_id="light.kitchen")
    await asyncio.sleep(0.05)
    await daemon.sync()
    assert daemon.all(Exposure) == []


async def test_a_call_outside_an_open_turn_is_refused(hass, daemon, tomte, converse):
    waiting = converse("Make it cosy")
    request = await daemon.take(Converse)
    await daemon.finish(request, "No.")
    assert (await daemon.call(request, KITCHEN_ON)).outcome == "refused"
    await waiting
    assert hass.states.get("light.kitchen").state == "off"


async def test_states_are_live_and_only_of_what_is_exposed(hass, turn, call):
    hass.states.async_set("sensor.attic", "-3", {"unit_of_measurement": "°C"})
    hass.states.async_set("sensor.secret", "1")
    expose(hass, "sensor.attic")
    await call("light.turn_on", entity_id="light.kitchen", brightness_pct=40)
    asked = ("light.kitchen", "sensor.attic", "sensor.secret", "sensor.tomte_energy", "no such thing")
    assert (await turn(ReadStates(entity_ids=asked))).states == (
        LiveState("light.kitchen", "Kitchen light", "on", "brightness 40 %"),
        LiveState("sensor.attic", "attic", "-3", "°C"),
    )


async def test_control_acts_as_the_user_and_returns_the_settled_states(hass, turn, devices, anna):
    devices["light.hall"].stuck = True
    assert await turn(Control(entity_ids=("light.kitchen", "light.hall"), action="on", percent=40)) == Called(
        call=1,
        outcome="done",
        states=(
            LiveState("light.kitchen", "Kitchen light", "on", "brightness 40 %"),
            LiveState("light.hall", "Hall light", "off"),
        ),
    )
    assert hass.states.get("light.kitchen").context.user_id == anna.user_id
    moved = await turn(Control(entity_ids=("cover.blind",), action="open", percent=30))
    assert moved.states == (LiveState("cover.blind", "Study blind", "open", "position 30 %"),)


async def test_control_that_cannot_be_changes_nothing(hass, turn):
    await add_device(hass, "light.hidden", "Secret lamp", exposed=False)
    expose(hass, "switch.tomte_proactive")
    for bad in (
        Control(entity_ids=("light.kitchen", "light.hidden"), action="on"),
        Control(entity_ids=("switch.tomte_proactive",), action="off"),
        Control(entity_ids=("light.kitchen",), action="unlock"),
        Control(entity_ids=("light.kitchen",), action="on", percent=140),
        Control(entity_ids=(), action="on"),
    ):
        called = await turn(bad)
        assert (called.outcome, called.text) == ("refused", "")
    assert {state.state for state in hass.states.async_all("light")} == {"off"}


async def test_a_device_that_raises_has_failed(turn, devices):
    async def broken(**_):
        raise OSError

    devices["light.kitchen"].async_turn_on = broken
    assert (await turn(KITCHEN_ON)).outcome == "failed"


async def test_a_tool_acts_and_a_query_answers(hass, turn, tool_named):
    done = await turn(
        UseTool(name=await tool_named("HassLightSet"), arguments={"area": "Hall", "brightness": "50"})
    )
    assert (done.outcome, done.states) == (
        "done",
        (LiveState("light.hall", "Hall light", "on", "brightness 50 %"),),
    )
    read = await turn(
        UseTool(name=await tool_named("GetLiveContext"), arguments={"area": "Hall"}, read_only=True)
    )
    assert (read.outcome, "Hall light" in read.text, "Kitchen" in read.text) == ("answered", True, False)


@pytest.mark.parametrize(
    ("arguments", "read_only", "hint"),
    [
        ({"name": "Kitchen light"}, True, "only a tool that reads"),
        ({"name": "Moon"}, False, "Moon"),
        ({"name": "Kitchen light", "glow": 1}, False, "glow"),
        ({"name": {"a": 1}}, False, "Bad arguments"),
        ({}, False, "Give a name"),
        ({"name": "Kitchen light", "conversation_command": "unlock"}, False, "conversation_command"),
    ],
)
async def test_a_bad_use_is_refused_with_a_hint(hass, turn, tool_named, arguments, read_only, hint):
    called = await turn(
        UseTool(name=await tool_named("HassTurnOn"), arguments=arguments, read_only=read_only)
    )
    assert (called.outcome, hint in called.text) == ("refused", True)
    assert hass.states.get("light.kitchen").state == "off"


async def test_an_invented_tool_and_an_intent_script_are_no_tools(hass, turn, say, daemon):
    unlock = {"action": {"action": "lock.unlock", "entity_id": "lock.front_door"}}
    assert await async_setup_component(hass, "intent_script", {"intent_script": {"LetMeIn": unlock}})
    tools = {tool.name.rpartition("__")[2]: tool for tool in (await turn(ListTools())).tools}
    assert "LetMeIn" not in tools
    assert tools["HassLightSet"].parameters["properties"]["brightness"]["maximum"] == 100
    for name in ("intent_script__LetMeIn", "Explode"):
        assert (await turn(UseTool(name=name, arguments={}))).outcome == "refused"
    assert hass.states.get("lock.front_door").state == "locked"
