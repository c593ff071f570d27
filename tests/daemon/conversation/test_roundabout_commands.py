"""Commands that are hinted at, run together or carried over from the last turn, with no model."""

import pytest

from tests.support.furnished import HOME, brief, device

QUIETER = "SetVolumeRelative media_player.kitchen down"


@pytest.fixture
async def do(plain):
    """The steps that the words led to, or else the answer. The kitchen plays, and the bedroom is paused."""
    await plain.connect(HOME)

    async def talk(text, **fields):
        plain.states |= {"media_player.kitchen": "playing", "media_player.bed": "paused"}
        plain.taken.clear()
        answer = await plain.talk(text, **fields)
        return brief(plain.taken) or answer

    return talk


async def test_a_roundabout_request_is_carried_out(do):
    cases = {
        "get Dusty going": "VacuumStart vacuum.dusty",
        "could you get the garage shut?": "TurnOff cover.garage",
        "the garage needs closing": "TurnOff cover.garage",
        "give the hall a quick vacuum": "VacuumCleanArea vacuum.dusty ['Hall']",
        "have the robot do a quick lap": "VacuumStart vacuum.dusty",
        "the vacuum can go home now": "VacuumReturnToBase vacuum.dusty",
        "the lawn has had enough water": "TurnOff valve.lawn",
        "we don't need the hall light on": "TurnOff light.hall",
        "the music is far too loud": QUIETER,
        "I'm sick of this song": "MediaNext media_player.kitchen",
        "I loved that last song, play it again": "MediaPrevious media_player.kitchen",
        "phone's ringing pause it": "MediaPause media_player.kitchen",
        "i'm pulling in open the garage": "TurnOn cover.garage",
        "turn on the porch light for the guests real quick": "TurnOn light.porch",
        "I forgot to close the garage, can you do it": "TurnOff cover.garage",
        "the dog shed everywhere, run the vacuum": "VacuumStart vacuum.dusty",
        "set Dusty off cleaning": "VacuumStart vacuum.dusty",
        "get the hall vacuumed": "VacuumCleanArea vacuum.dusty ['Hall']",
        "I'd like the vacuum back at its base": "VacuumReturnToBase vacuum.dusty",
        "clean the hall with the vacuum": "VacuumCleanArea vacuum.dusty ['Hall']",
        "lock the back": "TurnOn lock.back",
        "turn the volume down by half": "Adjust media_player.kitchen volume -20",
        "я уезжаю закрой гараж": "TurnOff cover.garage",
        "слишком громко": QUIETER,
        "пусть пылесос едет домой": "VacuumReturnToBase vacuum.dusty",
    }
    assert {text: await do(text, conversation=text) for text in cases} == cases


async def test_up_does_not_turn_shutting_around(do):
    assert await do("close the garage up") == "TurnOff cover.garage"
    assert await do("shut the music up") == "MediaPlayerMute media_player.kitchen"
    assert await do("draw the bedroom blind up") == "TurnOn cover.bed"


async def test_a_complaint_that_would_start_something_gets_an_offer(do):
    assert await do("it's too dark in the hall") == "Shall I turn on the light in the hall?"
    assert await do("yes") == "TurnOn light.hall"
    assert await do("it's freezing in here") == "Shall I turn up the heating?"
    assert await do("no") == "All right, I've changed nothing."
    assert await do("надо пропылесосить") == "Пропылесосить?"


async def test_lookalikes_move_nothing(do, plain):
    for text in (
        "the garage needs closing?",
        "the garage needs closing tomorrow",
        "the garage needs closing, but not now",
        "Ben said, the garage needs closing",
        "I think the garage needs closing",
        "the neighbours are too loud",
        "the kids need to go home",
        "have Ben do the kitchen",
        "I hate this song, but don't skip it",
        "we always do a quick clean",
        "and the hall light too",
    ):
        await do(text, conversation=text)
        assert (text, plain.taken) == (text, [])


async def test_the_last_command_goes_on_for_another_device(do, plain):
    await do("turn off the porch light")
    assert await do("and the hall too") == "TurnOff light.hall"
    assert await do("back on") == "TurnOn light.hall"
    await plain.wait(minutes=5)
    await do("and the sofa lamp")
    assert plain.taken == []


async def test_a_command_for_later_is_not_repeated_now(do, plain):
    await do("turn off the porch light at 11 pm")
    await do("and the hall light too")
    assert plain.taken == []


async def test_a_word_for_two_places_gets_a_question(do, plain):
    await plain.connect([device("valve.a", "Zone A", "Backyard"), device("valve.b", "Zone B", "Front yard")])
    assert (await do("water the yard")).startswith("Which one do you mean: ")
    assert await do("the front one") == "TurnOn valve.b"
    assert await do("start watering out back") == "TurnOn valve.a"


async def test_skipping_this_one_cancels_no_single_reminder(do):
    await do("remind me at 5 pm to feed the cat")
    assert await do("skip this one") == "MediaNext media_player.kitchen"
    assert "Feed the cat" in await do("what are my reminders?")


async def test_a_pause_for_a_minute_does_not_end_by_itself(do, plain):
    assert await do("pause the music for a minute") == "MediaPause media_player.kitchen"
    await plain.wait(minutes=2)
    assert brief(plain.taken) == "MediaPause media_player.kitchen"


@pytest.mark.parametrize(("first", "more"), [("turn the music down", "a bit more"), ("сделай потише", "ещё")])
async def test_more_goes_on_the_same_way(do, first, more):
    assert [await do(first), await do(more), await do(more)] == [QUIETER] * 3
