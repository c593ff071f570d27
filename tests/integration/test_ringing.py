"""A wake-up alarm sounds on the satellite that took it, and what is said then goes to the daemon first."""

import asyncio
import wave
from array import array
from datetime import timedelta
from io import BytesIO

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.components import conversation
from homeassistant.components.assist_satellite import SatelliteBusyError
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.tomte.delivery import ringer
from custom_components.tomte.protocol import Agenda, Converse, Kept, Result, Ring, Say
from tests.support.devices import add_device
from tests.support.fake_daemon import until

BEDROOM = "assist_satellite.bedroom"
SOUND = "/api/tomte/alarm.wav"
TEXT = "It's seven o'clock."
FAILED = "The speaker Bedside did not play the alarm."
LIGHT_ON = "Turn on the kitchen light"


@pytest.fixture
async def bedroom(hass, household):
    """It has no area, and was not chosen for speaking first."""
    return await add_device(hass, BEDROOM, "Bedside")


@pytest.fixture
def ring(daemon, bedroom, tomte):
    async def error_of_ring(satellite=BEDROOM, key="r1"):
        await daemon.send(Ring(key=key, satellite=satellite, text=TEXT))
        return (await daemon.take(Kept, lambda kept: kept.key == key)).error

    return error_of_ring


@pytest.fixture
async def ringing(devices, daemon, tomte):
    await daemon.send(Agenda(ringing=True))
    await daemon.sync()


def raising(error, only=None):
    async def trouble(action):
        if only in (None, action):
            raise error

    return trouble


async def test_it_sounds_speaks_and_listens_and_leaves_no_words_in_events(hass, daemon, bedroom, ring):
    calls = async_capture_events(hass, "call_service")
    await daemon.show(quiet=True)
    assert await ring() is None
    assert bedroom.heard == [("start_conversation", SOUND), ("start_conversation", TEXT)]
    assert [event.data["service_data"] for event in calls] == [{"entity_id": BEDROOM}]


async def test_a_satellite_that_cannot_listen_announces(hass, bedroom, ring):
    calls = async_capture_events(hass, "call_service")
    bedroom.trouble = raising(HomeAssistantError, only="start_conversation")
    assert await ring() is None
    bedroom.trouble = None
    bedroom.show(supported_features=1)
    assert await ring() is None
    assert bedroom.heard == [("announce", SOUND), ("announce", TEXT)] * 2
    assert "seven" not in str([event.data for event in calls])


async def test_the_sound_is_loud_and_needs_no_login(tomte, hass_client_no_auth):
    response = await (await hass_client_no_auth()).get(SOUND)
    with wave.open(BytesIO(await response.read())) as sound:
        samples = array("h", sound.readframes(sound.getnframes()))
        assert (response.content_type, len(samples) / sound.getframerate()) == ("audio/wav", 5)
    assert max(samples) > 0.8 * 2**15


async def test_someone_talking_to_it_is_no_error(hass, bedroom, ring):
    bedroom.trouble = raising(SatelliteBusyError)
    assert await ring() is None
    bedroom.trouble = None
    hass.states.async_set(BEDROOM, "listening", {"supported_features": 3})
    assert (await ring(), bedroom.heard) == (None, [])


async def test_a_satellite_that_is_stuck_is_rung_all_the_same(hass, bedroom, ring, monkeypatch):
    monkeypatch.setattr(ringer, "STUCK_AFTER", timedelta())
    hass.states.async_set(BEDROOM, "responding", {"supported_features": 3, "friendly_name": "Bedside"})
    assert (await ring(), len(bedroom.heard)) == (None, 2)
    bedroom.trouble = raising(SatelliteBusyError)
    assert await ring() == FAILED


async def test_a_satellite_that_cannot_ring_is_reported(bedroom, ring, monkeypatch):
    assert await ring("assist_satellite.gone") == "The speaker assist_satellite.gone is unavailable."
    assert await ring("person.anna") == "The speaker Anna is unavailable."
    for error in (HomeAssistantError, ConnectionError):
        bedroom.trouble = raising(error)
        assert await ring() == FAILED
    monkeypatch.setattr(ringer, "RING_SECONDS", 0.01)
    bedroom.trouble = lambda action: asyncio.Event().wait()
    assert await ring() == FAILED
    bedroom.show(available=False)
    assert await ring() == "The speaker Bedside is unavailable."


async def test_rings_do_not_pile_up(bedroom, ring):
    begun, played = asyncio.Event(), asyncio.Event()

    async def play(action):
        begun.set()
        await played.wait()

    bedroom.trouble = play
    first = asyncio.ensure_future(ring())
    await begun.wait()
    assert [await ring(key="r2"), await ring(key="r3")] == [None, None]
    played.set()
    assert (await first, len(bedroom.heard)) == (None, 2)


async def test_while_it_rings_the_daemon_hears_a_turn_first(hass, bedroom, ringing, daemon, say):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "Stopped."}}
    assert await say(LIGHT_ON, satellite_id=BEDROOM) == "Stopped."
    assert [(turn.tentative, turn.satellite) for turn in daemon.all(Converse)] == [(True, BEDROOM)]
    assert hass.states.get("light.kitchen").state == "off"


@pytest.mark.parametrize("fields", [{"data": {"passed": True}}, {"error": "busy"}])
async def test_a_turn_that_the_daemon_does_not_take_goes_on_as_usual(ringing, daemon, say, fields):
    daemon.answers[Converse] = lambda turn: fields if turn.tentative else {"data": {"text": "Fine."}}
    assert await say("How are you?") == "Fine."
    assert [turn.tentative for turn in daemon.all(Converse)] == [True, False]
    assert await say(LIGHT_ON) == "Turned on the light"


async def test_a_turn_that_the_daemon_began_to_answer_is_not_taken_twice(hass, ringing, daemon, converse):
    waiting = converse(LIGHT_ON)
    offer = await daemon.take(Converse)
    await daemon.send(Say(id=offer.id, text="Stopped."), Result(id=offer.id, error="failed"))
    assert (await waiting).response.speech["plain"]["speech"].startswith("Stopped. I'm sorry")
    assert hass.states.get("light.kitchen").state == "off"


async def test_help_and_a_read_only_question_do_not_wait_for_the_daemon(hass, ringing, daemon, say, boris):
    await say("Help me!", boris)
    user = await hass.auth.async_get_user(boris.user_id)
    await hass.auth.async_update_user(user, group_ids=[GROUP_ID_READ_ONLY])
    assert await say("How many lights are on?", boris) == "0"
    assert daemon.all(Converse) == []


async def test_a_daemon_that_leaves_holds_up_no_command(ringing, daemon, stop_daemon, say):
    waiting = asyncio.ensure_future(say(LIGHT_ON))
    await daemon.take(Converse)
    await stop_daemon()
    assert await waiting == "Turned on the light"


async def test_only_the_answer_to_a_question_is_offered_first(hass, devices, tomte, daemon):
    async def talk(text, conversation_id=None):
        agent = "conversation.tomte"
        return await conversation.async_converse(hass, text, conversation_id, Context(), agent_id=agent)

    daemon.answers[Converse] = lambda turn: {"data": {"text": "Which?", "listen": "later" in turn.text}}
    asked = (await talk("Do it later")).conversation_id
    await talk("Turn on the hall light")
    await talk(LIGHT_ON, asked)
    assert hass.states.get("light.kitchen").state == "off"
    await talk(LIGHT_ON, asked)
    assert hass.states.get("light.kitchen").state == "on"
    await until(lambda: len(daemon.all(Converse)) == 4)
    assert [(turn.text, turn.conversation) for turn in daemon.all(Converse) if turn.tentative] == [
        (LIGHT_ON, asked)
    ]
