"""Commands to devices in people's own words, with no model."""

import random

import pytest

from tests.support.furnished import HOME, brief, device
from tomte.protocol import Called, RunCommand

KITCHEN_OFF = "TurnOff light.ceiling, TurnOff light.counter"
SALAD = "turn set on off the all lights kitchen it and to 50 % up back lock door play vacuum except by"
LOCKED_UP = "TurnOn lock.front, TurnOn lock.back"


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


async def each_alone(do, cases, **fields):
    return {text: await do(text, conversation=text, **fields) for text in cases}


async def test_a_device_is_found_as_a_person_means_it(do):
    cases = {
        "kill the kitchen lights": KITCHEN_OFF,
        "trun off the kitchn lights": KITCHEN_OFF,
        "turn off the bedroom light": "TurnOff light.bed",
        "turn off the guest room light": "TurnOff light.guest",
        "put the light on in kids room two": "TurnOn light.kids_2",
        "switch on the back yard light": "TurnOn light.yard",
        "outside lights off": "TurnOff light.porch, TurnOff light.yard",
        "fans off upstairs": "TurnOff fan.bedroom, TurnOff fan.bath",
        "draw the curtains in the lounge": "TurnOff cover.left, TurnOff cover.right",
        "shut the garage": "TurnOff cover.garage",
        "start the coffee": "TurnOn switch.coffee",
        "lock the back door": "TurnOn lock.back",
        "lock up for the night": LOCKED_UP,
        "give the lawn some water": "TurnOn valve.lawn",
        "shut off the water": "TurnOff valve.mains",
        "all the downstairs lights off except the hall and the living room": KITCHEN_OFF,
        "выключи свет на кухне": KITCHEN_OFF,
        "закрой ворота": "TurnOff cover.garage",
        "закрой входную дверь": "TurnOn lock.front",
    }
    assert await each_alone(do, cases) == cases


async def test_levels_colours_players_and_robots(do):
    cases = {
        "I'd like the play corner blue": "LightSet light.play blue",
        "set the bedside lamp to warm white at 30%": "LightSet light.bed 2700 30",
        "turn the sofa lamp all the way up": "LightSet light.sofa 100",
        "make the sofa lamp a bit dimmer": "Adjust light.sofa brightness -15",
        "make the sofa lamp warmer": "Adjust light.sofa white -800",
        "make it warmer": "Adjust climate.house temperature 1",
        "turn the heat up a couple of degrees": "Adjust climate.house temperature 2",
        "set the heating to 21.5": "ClimateSetTemperature climate.house 21.5",
        "open the left curtain halfway": "SetPosition cover.left 50",
        "put the bedroom fan on low": "FanSetSpeed fan.bedroom 25",
        "hold the music for a second": "MediaPause media_player.kitchen",
        "I hate this song, skip it": "MediaNext media_player.kitchen",
        "go back a track": "MediaPrevious media_player.kitchen",
        "put the music back on": "MediaUnpause media_player.bed",
        "turn it down": "SetVolumeRelative media_player.kitchen down",
        "turn the sound off on the telly": "MediaPlayerMute media_player.tv",
        "vacuum the dining room and the hall": "VacuumCleanArea vacuum.dusty ['Dining room', 'Hall']",
        "tell Dusty to go back to its dock": "VacuumReturnToBase vacuum.dusty",
        "have the vacuum start cleaning": "VacuumStart vacuum.dusty",
        "mow the lawn": "LawnMowerStartMowing lawn_mower.moe",
        "сделай торшер красным": "LightSet light.torsher red",
        "сделай на два градуса теплее": "Adjust climate.house temperature 2",
        "убавь громкость на 10": "Adjust media_player.kitchen volume -10",
        "пропылесось на кухне": "VacuumCleanArea vacuum.dusty ['Kitchen']",
    }
    assert await each_alone(do, cases) == cases


async def test_politeness_reasons_and_several_commands(do):
    cases = {
        "Would you mind switching the kitchen lights off, thanks": KITCHEN_OFF,
        "I'm done in the kitchen, lights off": KITCHEN_OFF,
        "it's too bright in the bedroom can you close the blinds": "TurnOff cover.bed",
        "the porch light is on, turn it off": "TurnOff light.porch",
        "make sure the doors are locked because we're leaving": LOCKED_UP,
        "turn off the kitchen and hall lights": f"{KITCHEN_OFF}, TurnOff light.hall",
        "hall light on and porch light off": "TurnOn light.hall, TurnOff light.porch",
        "turn on the sofa lamp and set it to 40%": "LightSet light.sofa 40",
        "Ребёнок уснул, сделай музыку потише": "SetVolumeRelative media_player.kitchen down",
        "не мог бы ты закрыть гараж": "TurnOff cover.garage",
    }
    assert await each_alone(do, cases) == cases


async def test_a_question_a_denial_or_a_report_moves_nothing(do, plain):
    for text in (
        "I left the hall light on",
        "don't turn off the hall light",
        "did you turn off the hall light",
        "hall light on?",
        "should I close the garage",
        "the kids turn off the hall light",
        "Ben said, turn off the hall light",
        "turn off the hall light if nobody is home",
        "turn off the hall light, no wait",
        "the oven is on, turn it off",
        "have the kids clean the guest bedroom",
        "tell the guest to clean the hall",
        "I need to lock the front door",
        "front door locked",
        "leave the hall light on",
        "turn off the oven",
        "turn on the bathroom light",
        "turn on light 3",
        "close the front door",
        "turn off all the lights except the nursery",
        "не выключай торшер",
        "я выключил торшер",
        "выключить торшер?",
        "мама сказала, выключи торшер",
    ):
        await do("turn on the porch light")
        await do(text)
        assert (text, plain.taken) == (text, [])


async def test_the_speakers_room_settles_it(do):
    cases = {"lights off": KITCHEN_OFF, "lock the door": "TurnOn lock.back"}
    assert await each_alone(do, cases, area="Kitchen") == cases


async def test_it_is_what_was_last_spoken_of(do):
    await do("turn on the sofa lamp")
    assert await do("a bit warmer") == "Adjust light.sofa white -400"
    assert await do("turn it off") == "TurnOff light.sofa"


async def test_two_candidates_get_a_question(do):
    for answer, done in (
        ("the back one", "TurnOn lock.back"),
        ("the first", "TurnOn lock.front"),
        ("both", LOCKED_UP),
        ("never mind", "All right, I've changed nothing."),
        ("turn off the hall light", "TurnOff light.hall"),
    ):
        assert (
            await do("lock the door") == "Which one do you mean: Front door (Hall), Back door lock (Kitchen)?"
        )
        assert await do(answer) == done
    assert [await do("turn off the lights"), await do("in the kitchen")] == ["In which room?", KITCHEN_OFF]


async def test_no_player_starts_in_another_room_unasked(do):
    asked = await do("play the music", area="Living room")
    assert asked.startswith("Which one do you mean: ")


async def test_what_a_device_cannot_do_is_said(do, plain):
    assert await do("dim the hall light") == "Hall light can't be dimmed."
    assert await do("make the kitchen green") == "LightSet light.counter green"
    assert await do("sofa lamp to 140%") == "That goes from 0 to 100 %, so I've changed nothing."
    await plain.connect([device("vacuum.old", "Rex", "Hall", lacks=("rooms",), rooms=("Hall", "Study"))])
    assert await do("vacuum the study") == "Rex can't be sent to one room. Shall I start it anyway?"
    assert await do("yes") == "VacuumStart vacuum.old"


async def test_the_heating_never_starts_the_cooling(do, plain):
    await plain.connect([device("climate.both", "Mitsubishi", "Hall")])
    assert await do("turn the heating on") == "SetMode climate.both heat"
    assert await do("turn on the AC") == "SetMode climate.both cool"


async def test_the_answer_is_home_assistants(do, plain):
    plain.tool_result = Called(call=0, outcome="failed", text="I tried, but Front door is jammed.")
    assert await plain.talk("lock the front door") == "I tried, but Front door is jammed."


async def test_a_command_for_later_is_read_the_same_way(do, plain):
    assert await do("set the heating to 18 at 1 pm") == "I'll set the heating to 18 today at 13:00."
    assert (await do("turn off the lamp in 10 minutes")).startswith("Which one do you mean: Sofa lamp")
    assert await do("the bedroom") == "I'll turn off Bedside lamp today at 12:10."
    assert await do("water the lawn for 20 minutes") == "TurnOn valve.lawn"
    await plain.wait(hours=1, minutes=1)
    assert [brief(run.steps) for run in plain.seen(RunCommand)] == [
        "TurnOff light.bed",
        "TurnOff valve.lawn",
        "ClimateSetTemperature climate.house 18",
    ]


async def test_word_salad_with_a_denial_in_it_moves_nothing(do, plain):
    chance = random.Random(18)
    words = SALAD.split()
    for _ in range(150):
        said = chance.choices(words, k=chance.randint(1, 7))
        await do(" ".join(said))
        said.insert(chance.randint(0, len(said)), "not")
        await do(" ".join(said))
        assert (said, plain.taken) == (said, [])
