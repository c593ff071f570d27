"""Steps beyond on and off: what they do to real entities, and what is said of it."""

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.core import Context
from homeassistant.helpers import entity_registry as er

from custom_components.tomte import protocol as p
from custom_components.tomte.protocol import Converse, Exposure, PlanCommand, Step, TakeSteps
from tests.support.devices import add_device

HOUSE, RADIO, HALL = "climate.house", "media_player.radio", "light.hall"


@pytest.fixture(autouse=True)
async def more(hass, devices):
    made = [
        await add_device(hass, HOUSE, "Thermostat", "Hall"),
        await add_device(hass, RADIO, "Radio", "Kitchen"),
        await add_device(hass, "fan.study", "Fan", "Study"),
        await add_device(hass, "vacuum.dusty", "Dusty", "Hall"),
    ]
    return {device.entity_id: device for device in made}


def adjust(entity_id, aspect, by):
    return Step(p.ADJUST, entity_id, {"aspect": aspect, "by": by})


async def test_each_kind_of_step_is_taken_and_told(turn):
    for step, said in (
        (Step(p.SET_TEMPERATURE, HOUSE, {"temperature": 21.5}), "Thermostat is set to 21.5°."),
        (adjust(HOUSE, "temperature", -2), "Thermostat is set to 19.5°."),
        (Step(p.SET_TEMPERATURE, HOUSE, {"temperature": 68, "scale": "°F"}), "Thermostat is set to 20°."),
        (Step(p.SET_MODE, HOUSE, {"hvac_mode": "cool"}), "Thermostat is in cooling mode, set to 20.0°."),
        (Step(p.SET_VOLUME, RADIO, {"volume_level": 30}), "Radio is at volume 30 %."),
        (Step(p.STEP_VOLUME, RADIO, {"volume_step": "up"}), "I turned Radio up."),
        (adjust(RADIO, "volume", -5), "Radio is at volume 35 %."),
        (Step(p.MEDIA_MUTE, RADIO), "Radio is muted."),
        (Step(p.MEDIA_NEXT, RADIO), "I skipped ahead on Radio."),
        (Step(p.MEDIA_PAUSE, RADIO), "Radio is paused, “The next”."),
        (adjust("fan.study", "speed", 25), "Fan is on, speed 66 %."),
        (adjust("cover.blind", "position", 20), "Study blind is open, position 20 %."),
        (Step(p.PAUSE_ROBOT, "vacuum.dusty"), "Dusty is paused."),
    ):
        called = await turn(TakeSteps(steps=(step,)))
        assert (called.outcome, called.text) == ("done", said)


async def test_dimming_neither_lights_the_dark_lamps_nor_puts_out_the_lit(hass, turn):
    await turn(TakeSteps(steps=(Step(p.LIGHT_SET, HALL, {"brightness": 20}),)))
    both = (adjust(HALL, "brightness", -25), adjust("light.kitchen", "brightness", -25))
    assert (await turn(TakeSteps(steps=both))).text == "Hall light is on, brightness 5 %."
    assert hass.states.is_state("light.kitchen", "off")


async def test_what_did_not_happen_is_not_claimed(turn, more, devices):
    more[HOUSE].stuck = devices[HALL].stuck = True
    for steps, said in (
        (
            [Step(p.SET_TEMPERATURE, HOUSE, {"temperature": 23})],
            "I tried, but Thermostat is in heating mode, set to 19°.",
        ),
        (
            [Step(p.SET_TEMPERATURE, HOUSE, {"temperature": 72})],
            "Thermostat can only be set from 7° to 35°, so I've changed nothing.",
        ),
        (
            [Step(p.TURN_ON, "light.kitchen"), Step(p.TURN_ON, HALL)],
            "Kitchen light is on, brightness 100 %. I tried, but Hall light is off.",
        ),
        ([Step(p.MEDIA_PREVIOUS, RADIO)], "I tried, but Radio is playing."),
        ([Step(p.SET_MODE, HALL, {"hvac_mode": "heat"})], "Assist cannot do that with Hall light."),
    ):
        called = await turn(TakeSteps(steps=tuple(steps)))
        assert (called.outcome != "done", called.text) == (True, said)


async def test_opening_the_garage_a_little_needs_an_adult(hass, turn):
    steps = (adjust("cover.garage", "position", 20),)
    assert (await turn(PlanCommand(text="", steps=steps))).outcome == "confirming"
    assert (await turn(TakeSteps(steps=steps))).outcome == "confirming"
    assert hass.states.is_state("cover.garage", "closed")


async def test_a_temperature_can_be_planned(turn):
    plan = await turn(PlanCommand(text="set the hall temperature to 21 degrees"))
    assert plan.steps == (Step(p.SET_TEMPERATURE, HOUSE, {"temperature": 21}),)


async def test_a_read_only_login_sets_no_temperature(hass, tomte, say, boris):
    guest = await hass.auth.async_create_user("Guest", group_ids=[GROUP_ID_READ_ONLY])
    member = type("Member", (), {"context": Context(user_id=guest.id)})
    refusal = await say("Set the hall temperature to 25 degrees", member)
    assert refusal == "The login that asked for this may not control Thermostat."
    assert hass.states.get(HOUSE).attributes["temperature"] == 19
    await say("Set the hall temperature to 25 degrees", boris)
    assert hass.states.get(HOUSE).attributes["temperature"] == 25


async def test_a_question_with_no_verb_moves_nothing(hass, tomte, daemon, say):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}
    assert await say("Hall light on?") == "daemon"
    assert hass.states.is_state(HALL, "off")
    await say("Can you turn the hall light on?")
    assert hass.states.is_state(HALL, "on")


async def test_a_new_name_counts_at_once_for_the_guard(hass, tomte, daemon, say):
    await say("Turn off the hall light")
    er.async_get(hass).async_update_entity(HALL, name="Old lamp")
    er.async_get(hass).async_update_entity("cover.garage", name="Hall light")
    await say("Open the hall light")
    assert hass.states.is_state("cover.garage", "closed")


async def test_the_daemon_learns_what_each_device_lacks(tomte, daemon):
    exposed = {entity.entity_id: entity for entity in (await daemon.take(Exposure)).entities}
    assert exposed[HALL].lacks == ("colour", "white")
    assert exposed[RADIO].lacks == ("on", "off", "resume", "previous")
    assert exposed[HOUSE].lacks == ("auto",)
    assert sorted(exposed["vacuum.dusty"].rooms) == ["Garage", "Hall", "Kitchen", "Study"]
