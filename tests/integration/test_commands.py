"""Timed commands: planned during a turn with nothing done, and taken then or when they are due."""

import asyncio
from dataclasses import replace

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.tomte.assist import timed_commands
from custom_components.tomte.protocol import (
    Called,
    Converse,
    Kept,
    LiveState,
    PlanCommand,
    RunCommand,
    Step,
    TakeSteps,
)
from tests.support.devices import add_device, expose
from tests.support.fake_daemon import until

pytestmark = pytest.mark.usefixtures("devices")
KITCHEN_ON, HALL_ON = Step("HassTurnOn", "light.kitchen"), Step("HassTurnOn", "light.hall")
UNLOCK = Step("HassTurnOff", "lock.front_door")
CONFIRMING = "That needs an adult's approval, so I've sent a request to the phone. Nothing has changed yet."
NOT_EXPOSED = "A device in this command is gone, or is not exposed to Assist."
NO_LOGIN = "The login that asked for this no longer exists, or is deactivated."


@pytest.fixture
def run(daemon, boris):
    """The error with which a command of Boris's is answered."""

    async def run_command(*steps, key="k1", **fields):
        await daemon.send(RunCommand(key=key, steps=steps, **{"user_id": boris.user_id} | fields))
        return (await daemon.take(Kept, lambda kept: kept.key == key)).error

    return run_command


@pytest.fixture
def speaker(hass, tomte, device_registry):
    """The id of a device in the kitchen that can keep timers."""
    device = device_registry.async_get_or_create(
        config_entry_id=tomte.entry_id, identifiers={("test", "speaker")}
    )
    device_registry.async_update_device(device.id, area_id="kitchen")
    async_register_timer_handler(hass, device.id, lambda *_: None)
    return device.id


@pytest.fixture
async def feeder(hass):
    """The runs of an exposed script."""
    script = {"feed": {"alias": "Feed the cat", "sequence": [{"event": "fed"}]}}
    assert await async_setup_component(hass, "script", {"script": script})
    expose(hass, "script.feed")
    return async_capture_events(hass, "fed")


def lights_on(hass):
    return [state.entity_id for state in hass.states.async_all("light") if state.state == "on"]


async def test_a_plan_has_steps_and_states_and_does_nothing(hass, turn):
    assert await turn(PlanCommand(text="turn on the kitchen light")) == Called(
        call=1,
        outcome="answered",
        steps=(KITCHEN_ON,),
        states=(LiveState("light.kitchen", "Kitchen light", "off"),),
    )
    assert (await turn(PlanCommand(text="включи свет на кухне"))).steps == (KITCHEN_ON,)
    assert lights_on(hass) == []

    dim = await turn(PlanCommand(text="set the hall light brightness to 40%"))
    assert dim.steps == (Step("HassLightSet", "light.hall", {"brightness": 40}),)
    assert (await turn(TakeSteps(steps=dim.steps))).text == "Hall light is on, brightness 40 %."


async def test_a_plan_is_for_the_room_that_was_spoken_in(daemon, speaker, converse):
    waiting = converse("Turn on the lights in 5 minutes", device_id=speaker)
    request = await daemon.take(Converse)
    assert (await daemon.call(request, PlanCommand(text="turn on the lights"))).steps == (KITCHEN_ON,)
    await daemon.finish(request, "I will.")
    await waiting


async def test_words_that_are_no_command_have_no_plan(turn):
    for text in (
        "turn on the moon",
        "is the kitchen light on",
        "set a timer for 5 minutes",
        "turn on the kitchen light in 5 minutes",
        "turn on the kitchen light" + " please" * 100,
        "",
    ):
        planned = await turn(PlanCommand(text=text))
        assert (text, planned.outcome, planned.steps) == (text, "failed", ())


async def test_a_plan_tells_what_the_guard_would_do_and_asks_nobody(hass, feeder, turn, anna):
    hass.states.async_set("binary_sensor.front_door", "off", {"friendly_name": "Front door"})
    expose(hass, "binary_sensor.front_door")
    unlock = await turn(PlanCommand(text="unlock the front door"))
    assert (unlock.outcome, unlock.steps, anna.phone.pushes) == ("confirming", (UNLOCK,), [])
    feed = await turn(PlanCommand(text="run the feed the cat script"))
    assert (feed.outcome, feed.text, feeder) == (
        "refused",
        "I may not run Feed the cat. An admin can allow it in my options.",
        [],
    )


async def test_a_command_for_later_is_the_daemons_and_a_timer_is_not(hass, daemon, speaker, say):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}
    for text in (
        "Turn on the kitchen light in 5 minutes",
        "In 5 minutes unlock the front door",
        "Turn on the kitchen light for 20 minutes",
        "Turn on the kitchen light at 11",
        "Wake me up in 20 minutes",
        "Set an alarm for 7",
        "включи свет на кухне через 5 минут",
        "включи свет на кухне на 20 минут",
        "включи свет на кухне в 11",
    ):
        assert (text, await say(text, device_id=speaker)) == (text, "daemon")
    assert lights_on(hass) == []
    assert await say("Set a timer for 5 minutes", device_id=speaker) == "Timer set for 5 minutes"
    assert await say("Cancel all timers", device_id=speaker) == "Canceled 1 timer."


async def test_steps_are_taken_as_the_user_and_told_truthfully(hass, turn, devices, anna):
    assert await turn(TakeSteps(steps=(KITCHEN_ON,))) == Called(
        call=1,
        outcome="done",
        text="Kitchen light is on, brightness 100 %.",
        states=(LiveState("light.kitchen", "Kitchen light", "on", "brightness 100 %"),),
    )
    assert hass.states.get("light.kitchen").context.user_id == anna.user_id
    devices["light.hall"].stuck = True
    short = await turn(TakeSteps(steps=(KITCHEN_ON, HALL_ON)))
    assert (short.outcome, short.text) == (
        "failed",
        "Kitchen light is on, brightness 100 %. I tried, but Hall light is off.",
    )
    assert [live.state for live in short.states] == ["on", "off"]


async def test_steps_pass_exposure_and_the_guard(hass, turn, anna):
    await add_device(hass, "light.hidden", "Secret lamp", exposed=False)
    hidden = await turn(TakeSteps(steps=(KITCHEN_ON, Step("HassTurnOn", "light.hidden"))))
    assert (hidden.outcome, hidden.text, hidden.states, lights_on(hass)) == ("refused", NOT_EXPOSED, (), [])
    assert (await turn(TakeSteps(steps=()))).outcome == "refused"
    other = await turn(TakeSteps(steps=(Step("HassCancelAllTimers", "light.hall"),)))
    assert (other.outcome, other.text) == ("refused", "Assist cannot do that with Hall light.")

    held = await turn(TakeSteps(steps=(UNLOCK,)))
    assert (held.outcome, held.text) == ("confirming", CONFIRMING)
    assert anna.phone.messages == ["Unlock Front door? Anna asked."]
    assert hass.states.get("lock.front_door").state == "locked"


async def test_a_script_is_said_to_have_run(hass, feeder, tomte, turn):
    hass.config_entries.async_update_entry(tomte, options={"allowed": ["script.feed"]})
    done = await turn(TakeSteps(steps=(Step("HassTurnOn", "script.feed"),)))
    assert (done.outcome, done.text) == ("done", "I ran Feed the cat.")
    assert len(await until(lambda: feeder)) == 1


async def test_a_due_command_runs_as_its_owner_or_as_nobody(hass, tomte, run, boris):
    assert (await run(KITCHEN_ON), await run(HALL_ON, key="k2", user_id=None)) == (None, None)
    assert {state.entity_id: state.context.user_id for state in hass.states.async_all("light")} == {
        "light.kitchen": boris.user_id,
        "light.hall": None,
    }


async def test_a_due_command_has_the_rights_that_stand_then(hass, tomte, run, boris):
    user = await hass.auth.async_get_user(boris.user_id)
    await hass.auth.async_update_user(user, group_ids=[GROUP_ID_READ_ONLY])
    assert await run(KITCHEN_ON) == "The login that asked for this may not control Kitchen light."
    await hass.auth.async_deactivate_user(user)
    assert await run(KITCHEN_ON, key="k2") == NO_LOGIN
    await hass.auth.async_remove_user(user)
    assert await run(KITCHEN_ON, key="k3") == NO_LOGIN
    assert lights_on(hass) == []


async def test_a_due_command_needs_all_its_entities(hass, tomte, run, devices):
    expose(hass, "light.hall", exposed=False)
    assert await run(KITCHEN_ON, HALL_ON) == NOT_EXPOSED
    gone = await run(Step("HassTurnOn", "light.gone"), key="k2", language="ru")
    assert (gone, lights_on(hass)) == ("Устройство из этой команды удалено или недоступно для Assist.", [])
    devices["light.kitchen"].show(available=False)
    assert await run(KITCHEN_ON, key="k3") == "I tried, but Kitchen light is unavailable."


async def test_a_due_command_waits_for_approval(hass, tomte, run, boris):
    assert (await run(UNLOCK), await run(UNLOCK)) == (CONFIRMING, CONFIRMING)
    (push,) = boris.phone.pushes
    assert hass.states.get("lock.front_door").state == "locked"
    approve = {"action": push["data"]["actions"][0]["action"]}
    hass.bus.async_fire("mobile_app_notification_action", approve, context=boris.context)
    await until(lambda: boris.phone.messages[1:] == ["Front door is unlocked."])


async def test_a_key_runs_once_and_keeps_its_answer_across_a_restart(
    hass, daemon, feeder, start, run, devices
):
    entry = await start(options={"allowed": ["script.feed"]})
    feed = Step("HassTurnOn", "script.feed")
    assert await asyncio.gather(run(feed), run(feed)) == [None, None]
    devices["light.hall"].stuck = True
    assert await run(HALL_ON, key="k2") == "I tried, but Hall light is off."
    devices["light.hall"].stuck = False

    assert await hass.config_entries.async_reload(entry.entry_id)
    await until(lambda: entry.runtime_data.status)
    assert (await run(feed), await run(HALL_ON, key="k2")) == (None, "I tried, but Hall light is off.")
    assert (len(feeder), lights_on(hass)) == (1, [])


async def test_a_command_that_was_interrupted_is_neither_repeated_nor_claimed(
    hass, hass_storage, daemon, tomte, run, devices
):
    stored = []

    async def hang(**_):
        stored.append(list(hass_storage[f"tomte.{tomte.entry_id}"]["data"]["commands"]))
        await back.wait()

    back = asyncio.Event()
    devices["light.kitchen"].async_turn_on = hang
    await daemon.send(RunCommand(key="k1", steps=(KITCHEN_ON,)))
    await until(lambda: stored)
    assert await hass.config_entries.async_reload(tomte.entry_id)
    await until(lambda: tomte.runtime_data.status)
    assert (await run(KITCHEN_ON)).startswith("Home Assistant was interrupted during this command")
    assert stored == [["k1"]]
    back.set()


async def test_old_keys_leave_the_ledger(tomte, run, monkeypatch):
    await run(KITCHEN_ON)
    monkeypatch.setattr(timed_commands, "KEEP_SECONDS", -3600)
    await run(replace(KITCHEN_ON, intent_type="HassTurnOff"), key="k2")
    await tomte.runtime_data.ledger.async_save()
    assert tomte.runtime_data.ledger.records.commands == {"k1": None}
