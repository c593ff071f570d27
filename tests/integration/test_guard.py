"""Unlocking and opening wait for an adult's tap, and scripts for an admin's list, by whichever way."""

from datetime import timedelta

import pytest
from homeassistant.components import assist_pipeline
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.tomte.protocol import Control, ListTools, UseTool
from tests.support.devices import add_device, expose
from tests.support.fake_daemon import until

pytestmark = pytest.mark.usefixtures("devices")
CONFIRMING = "That needs an adult's approval, so I've sent a request to the phone. Nothing has changed yet."
TOO_LATE = "That request is no longer open, so this tap did nothing."
UNLOCK = "Unlock the front door"
BORIS_IS_A_CHILD = {"people": {"b": {"role": "child"}}}


def tap(hass, member, push, title):
    action = next(action["action"] for action in push["data"]["actions"] if action["title"] == title)
    context = member.context if member else None
    hass.bus.async_fire("mobile_app_notification_action", {"action": action}, context=context)


async def told(phone, count):
    await until(lambda: len(phone.pushes) >= count)
    return phone.messages[count - 1]


def lock(hass):
    return hass.states.get("lock.front_door")


async def helper(hass, domain, **options):
    entry = MockConfigEntry(domain=domain, options=options, title=options.get("name", ""))
    entry.add_to_hass(hass)
    assert await hass.config_entries.async_setup(entry.entry_id)
    await hass.async_block_till_done()


async def test_an_adult_approves_on_their_own_phone_once(hass, tomte, say, call, anna, boris):
    assert await say(UNLOCK, boris) == CONFIRMING
    assert await say(UNLOCK, boris) == CONFIRMING
    (push,) = boris.phone.pushes
    assert (push["message"], lock(hass).state, anna.phone.pushes) == (
        "Unlock Front door? Boris asked.",
        "locked",
        [],
    )
    assert [action.get("authenticationRequired") for action in push["data"]["actions"]] == [True, None]

    tap(hass, boris, push, "Approve")
    assert await told(boris.phone, 2) == "Front door is unlocked."
    assert (lock(hass).context.user_id, boris.phone.pushes[1]["data"]["tag"]) == (
        boris.user_id,
        push["data"]["tag"],
    )

    await call("lock.lock", entity_id="lock.front_door")
    tap(hass, boris, push, "Approve")
    assert (await told(boris.phone, 3), lock(hass).state) == (TOO_LATE, "locked")


async def test_a_lock_is_told_from_a_sensor_of_the_same_name(hass, tomte, say, anna):
    hass.states.async_set(
        "binary_sensor.front_door", "off", {"friendly_name": "Front door", "device_class": "door"}
    )
    assert (await say(UNLOCK, anna), lock(hass).state) == (CONFIRMING, "locked")
    tap(hass, anna, anna.phone.pushes[0], "Approve")
    assert await told(anna.phone, 2) == "Front door is unlocked."
    assert await say("Lock the front door") == "Front door is locked."


async def test_a_child_cannot_approve_nor_can_an_automation(hass, start, say, anna, boris):
    await start(options=BORIS_IS_A_CHILD)
    assert await say(UNLOCK, boris) == CONFIRMING
    (push,) = anna.phone.pushes
    for impostor in (boris, None):
        tap(hass, impostor, push, "Approve")
    tap(hass, anna, push, "Deny")
    assert await told(anna.phone, 2) == "Denied. I have done nothing."
    assert (lock(hass).state, boris.phone.pushes) == ("locked", [])


async def test_only_an_adult_who_was_asked_can_approve(hass, tomte, say, anna, boris):
    await say(UNLOCK, boris)
    tap(hass, anna, boris.phone.pushes[0], "Approve")
    await hass.async_block_till_done()
    assert (lock(hass).state, anna.phone.pushes) == ("locked", [])


async def test_a_speaker_asks_the_adults_at_home(hass, tomte, say, anna, boris):
    await add_device(hass, "assist_satellite.hall", "Satellite", "Hall")
    hass.states.async_set("person.anna", "home", hass.states.get("person.anna").attributes)
    await say(UNLOCK, boris, satellite_id="assist_satellite.hall")
    assert anna.phone.messages == ["Unlock Front door? Someone asked at a speaker: Hall."]
    assert boris.phone.pushes == []


async def test_with_nobody_home_all_are_asked_and_a_jam_is_reported(hass, tomte, say, devices, anna, boris):
    devices["lock.front_door"].jams = True
    await say(UNLOCK)
    tap(hass, anna, anna.phone.pushes[0], "Approve")
    assert await told(anna.phone, 2) == "I tried, but Front door is jammed."
    assert await told(boris.phone, 2) == "clear_notification"


async def test_a_request_expires(hass, tomte, say, anna):
    await say(UNLOCK, anna)
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=121))
    assert await told(anna.phone, 2) == "clear_notification"
    tap(hass, anna, anna.phone.pushes[0], "Approve")
    assert (await told(anna.phone, 3), lock(hass).state) == (TOO_LATE, "locked")


async def test_what_was_hidden_meanwhile_stays_locked(hass, tomte, say, anna):
    await say(UNLOCK, anna)
    expose(hass, "lock.front_door", exposed=False)
    tap(hass, anna, anna.phone.pushes[0], "Approve")
    assert await told(anna.phone, 2) == "I tried, but Front door is locked."


async def test_with_no_adults_phone_it_is_refused(hass, start, say, anna, boris):
    await start(options=BORIS_IS_A_CHILD)
    anna.phone.disconnect(hass)
    refusal = "That needs an adult's approval, and I can't reach any adult's phone."
    assert await say(UNLOCK, boris) == refusal
    await hass.config_entries.async_unload(anna.phone.entry.entry_id)
    assert (await say(UNLOCK, boris), lock(hass).state) == (refusal, "locked")


async def test_every_way_to_the_lock_and_the_garage_is_guarded(
    hass, turn, tool_named, say, area_registry, floor_registry
):
    area_registry.async_update("hall", floor_id=floor_registry.async_create("Ground").floor_id)
    await helper(hass, "group", group_type="cover", name="Shades", entities=["cover.blind", "cover.garage"])
    await helper(hass, "group", group_type="cover", name="Everything", entities=["cover.shades"])
    await add_device(hass, "switch.relay", "Relay")
    await helper(hass, "switch_as_x", entity_id="switch.relay", target_domain="lock")
    hass.states.async_set("alarm_control_panel.house", "armed_away")
    for entity_id in ("cover.everything", "switch.relay", "lock.relay", "alarm_control_panel.house"):
        expose(hass, entity_id)
    on, off, position = [await tool_named(f"Hass{name}") for name in ("TurnOn", "TurnOff", "SetPosition")]
    actions = async_capture_events(hass, "call_service")
    for call in (
        *(Control(entity_ids=("lock.front_door",), action=action) for action in ("unlock", "open", "off")),
        Control(entity_ids=("light.hall", "cover.garage"), action="on"),
        Control(entity_ids=("cover.garage",), action="close", percent=10),
        Control(entity_ids=("cover.everything",), action="open"),
        Control(entity_ids=("switch.relay",), action="on"),
        Control(entity_ids=("lock.relay",), action="unlock"),
        Control(entity_ids=("alarm_control_panel.house",), action="off"),
        UseTool(name=off, arguments={"name": "FRONT DOOR"}),
        UseTool(name=off, arguments={"area": "Hall"}),
        UseTool(name=off, arguments={"floor": "Ground", "name": ""}),
        UseTool(name=off, arguments={"name": "all", "domain": "lock"}),
        UseTool(name=on, arguments={"device_class": ["garage"]}),
        UseTool(name=position, arguments={"area": "Garage", "position": "5"}),
    ):
        assert (await turn(call)).outcome == "confirming", call
    for text in ("Open the big shutter", "Set the big shutter position to 50%", "открой Big shutter"):
        assert (await say(text)).startswith((CONFIRMING, "Для этого нужно согласие")), text
    assert actions == []


async def test_an_approved_position_is_the_one_that_was_asked(hass, turn, anna):
    await turn(Control(entity_ids=("cover.garage",), action="open", percent=30))
    tap(hass, anna, anna.phone.pushes[0], "Approve")
    assert await told(anna.phone, 2) == "Big shutter is open, position 30 %."


async def test_locking_closing_and_a_blind_need_nobody(turn, anna):
    for entity_id, action in (
        ("lock.front_door", "lock"),
        ("cover.garage", "close"),
        ("cover.blind", "open"),
    ):
        assert (await turn(Control(entity_ids=(entity_id,), action=action))).outcome == "done"
    assert anna.phone.pushes == []


async def test_scripts_and_scenes_run_only_from_the_admins_list(hass, tomte, turn, tool_named, say):
    runs = async_mock_service(hass, "test", "run")
    script = {"alias": "Movie night", "sequence": [{"action": "test.run"}]}
    assert await async_setup_component(hass, "script", {"script": {"movie": script}})
    scene = {"name": "Cosy", "entities": {"light.hall": "on"}}
    assert await async_setup_component(hass, "scene", {"scene": [scene]})
    await hass.async_block_till_done()
    expose(hass, "script.movie")
    calls = (
        Control(entity_ids=("script.movie",), action="on"),
        UseTool(name=await tool_named("HassTurnOn"), arguments={"name": "Movie night"}),
        UseTool(name="script__movie", arguments={}),
    )
    refusal = "I may not run Movie night. An admin can allow it in my options."
    assert [(called.outcome, called.text) for called in [await turn(c) for c in calls]] == [
        ("refused", refusal)
    ] * 3
    assert await say("Run movie night") == refusal
    assert await say("Activate cosy") == refusal.replace("Movie night", "Cosy")
    assert [tool for tool in (await turn(ListTools())).tools if "movie" in tool.name] == []
    assert (runs, hass.states.get("light.hall").state) == ([], "off")

    hass.config_entries.async_update_entry(tomte, options={"allowed": ["script.movie", "scene.cosy"]})
    assert [(await turn(call)).outcome for call in calls] == ["done"] * 3
    assert (await say("Run movie night"), await say("Activate cosy")) == ("Started", "Activated")
    assert await tool_named("movie") == "script__movie"
    assert (len(runs), hass.states.get("light.hall").state) == (4, "on")


async def test_repairs_warns_while_local_intents_bypass_the_guard(hass, start, issue_registry):
    async def set_pipeline(**fields):
        await assist_pipeline.async_update_pipeline(hass, assist_pipeline.async_get_pipeline(hass), **fields)

    def issue():
        return issue_registry.async_get_issue("tomte", "local_intents")

    assert await async_setup_component(hass, "assist_pipeline", {})
    await start()
    await set_pipeline(prefer_local_intents=True)
    assert issue() is None
    await set_pipeline(conversation_engine="conversation.tomte")
    assert issue().translation_placeholders == {"pipelines": "Home Assistant"}
    for entity_id in ("lock.front_door", "cover.garage"):
        expose(hass, entity_id, exposed=False)
    await until(lambda: issue() is None)
    expose(hass, "lock.front_door")
    await until(issue)
    await set_pipeline(prefer_local_intents=False)
    assert issue() is None
