"""Home Assistant's intents answer only what they account for, and give no false all-clear."""

import pytest
from homeassistant.components.intent import async_register_timer_handler

from custom_components.tomte.protocol import Converse
from tests.support.devices import add_device, expose


@pytest.fixture(autouse=True)
def echo(daemon):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}


def show(hass, entity_id, state):
    hass.states.async_set(entity_id, state, hass.states.get(entity_id).attributes)


async def test_presence_is_answered_only_for_a_zone(hass, tomte, say):
    hass.states.async_set("zone.office", "0", {"friendly_name": "Office"})
    for person in ("person.anna", "person.boris"):
        expose(hass, person)
    show(hass, "person.anna", "home")
    answers = {
        "Is Anna allergic to peanuts?": "daemon",
        "Who is the president?": "daemon",
        "Is anyone hungry?": "daemon",
        "Is Anna home on Friday?": "daemon",
        "Is Anna home yet?": "Yes. Anna is home.",
        "Is Anna still at the office?": "No. Anna is home.",
        "Is Boris home?": "I can't tell where Boris is.",
        "Is everyone home?": "Anna is home. I can't tell where Boris is.",
    }
    assert {asked: await say(asked) for asked in answers} == answers
    show(hass, "person.boris", "Office")
    assert await say("Is Boris at the office?") == "Yes. Boris is at Office."
    assert await say("Who is home?") == "Anna"


@pytest.mark.parametrize(
    ("state", "word"),
    [
        ("jammed", "jammed"),
        ("unavailable", "unavailable"),
        ("unknown", "in an unknown state"),
        ("open", "open"),
    ],
)
async def test_a_lock_that_is_neither_locked_nor_unlocked_is_named(hass, devices, tomte, say, state, word):
    await add_device(hass, "lock.cellar", "Cellar")
    assert await say("Are any doors unlocked?") == "No"
    show(hass, "lock.cellar", state)
    for asked in ("Are any doors unlocked?", "Which doors are unlocked?", "How many locks are unlocked?"):
        assert await say(asked) == f"Cellar is {word}. The rest are off, closed or locked."
    assert await say("Is the cellar unlocked?") == f"Cellar is {word}."


async def test_a_contact_or_cover_that_cannot_be_seen_is_named(hass, devices, tomte, say):
    hass.states.async_set(
        "binary_sensor.patio", "unavailable", {"device_class": "door", "friendly_name": "Patio"}
    )
    expose(hass, "binary_sensor.patio")
    show(hass, "cover.garage", "unavailable")
    assert await say("Is the patio open?") == "Patio is unavailable."
    assert await say("Are any garage doors open?") == "Big shutter is unavailable."


async def test_a_wildcard_swallows_no_second_request(hass, devices, tomte, say, device_registry):
    device = device_registry.async_get_or_create(
        config_entry_id=tomte.entry_id, identifiers={("test", "one")}
    )
    async_register_timer_handler(hass, device.id, lambda *_: None)
    assert await say("Set a 5 minute timer for pasta and turn on the light", device_id=device.id) == "daemon"
    assert await say("Set a 5 minute timer for fish and chips", device_id=device.id) != "daemon"
    await say("Cancel all timers", device_id=device.id)


async def test_a_yes_names_the_state_and_being_away_is_no_place(hass, devices, tomte, say):
    hass.states.async_set("binary_sensor.patio", "on", {"device_class": "door", "friendly_name": "Patio"})
    for entity_id in ("binary_sensor.patio", "person.anna"):
        expose(hass, entity_id)
    show(hass, "person.anna", "not_home")
    assert await say("Is the patio open?") == "Yes, open"
    assert await say("Is the front door locked?") == "Yes, locked"
    assert await say("Where is Anna?") == "Anna is away."
