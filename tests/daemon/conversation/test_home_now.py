"""Questions about how the home stands now, answered with no model."""

import pytest

from tests.support.sensed import furnish
from tomte.protocol import Exposed

ANSWERS = {
    "How warm is it in the nursery?": "Nursery temperature is 20.5 °C.",
    "nursery temperature": "Nursery temperature is 20.5 °C.",
    "how warm is the kitchen": "Multisensor temperature (Kitchen) is 22 °C.",
    "How cold is the freezer?": "Freezer temperature (Kitchen) is -19 °C.",
    "What's the temperature outside?": "Outdoor temperature is 3 °C.",
    "Is it too cold for the baby in the nursery?": "No. Nursery temperature is 20.5 °C.",
    "Is it humid upstairs?": "Yes. Nursery humidity is 64 %. Humidity (Bedroom) is 61 %.",
    "Which room is coldest?": "Temperature (Bedroom) is 17.25 °C.",
    "What temperature is the heating set to?": "Thermostat (Living room) is set to 21 °C.",
    "What's the temperature set to?": "Thermostat (Living room) is set to 21 °C.",
    "Is the AC on?": "Thermostat (Living room) is in heating mode, at 19.5 °C, set to 21 °C.",
    "How's the car's battery?": "Car battery is 72 %.",
    "How much battery does the vacuum have left?": "Rosie is 55 % charged.",
    "Any batteries low?": "Yes. Remote battery is 9 %.",
    "Could you check if the garage is shut?": "Yes. Big door (Garage) is closed.",
    "Is the garage open or closed?": "Big door (Garage) is closed.",
    "Is the vacuum running?": "Yes. Rosie is cleaning.",
    "What song is this?": "Hi-fi (Living room) is playing Low Tide.",
    "Is there music playing in the lounge?": (
        "Yes. TV (Living room) is off. Hi-fi (Living room) is playing Low Tide."
    ),
    "Which lights are on?": "2 are on: Night light (Nursery) and Desk lamp (Home office).",
    "Is the night light on?": "Yes. Night light (Nursery) is on, at 20 %.",
    "Is the power strip on?": "No. Power strip (Home office) is off.",
    "Did I leave the light on in the home office?": "Yes. Desk lamp (Home office) is on.",
    "Is anyone in the hall?": "Yes. Hall motion is sensing motion.",
    "Is there a leak?": "No. Bathroom leak is dry.",
    "Who's home?": "At home: Anna and Leo.",
    "Where's Ben got to?": "Ben is at Work.",
    "Is Ben back yet?": "No. Ben is at Work.",
    "What mode is the vacuum in?": "Rosie is cleaning.",
    "Is the vacuum stuck?": "I only understood part of that. Rosie is cleaning.",
    "Какая температура в детской?": "Nursery temperature: 20,5 °C.",
    "Сколько заряда у машины?": "Car battery: 72 %.",
    "Стиральная машина работает?": "Нет. Washing machine power: 0,3 W.",
    "Я закрыла гараж?": "Да. Big door (Garage): закрыто.",
    "Кто дома?": "Дома: Anna и Leo.",
}
NOT_ABOUT_STATES = (
    "Is Leo hungry?",
    "How is Leo?",
    "When is Ben home?",
    "Is Ben home tonight?",
    "When did we get the vacuum?",
    "What's in the fridge?",
    "How does the thermostat work?",
    "Is the shop open?",
    "Is the light on in the shed?",
    "Should the night light be on?",
    "When do I have to lock the front door?",
    "Smoke in the kitchen",
    "I smell smoke, is there a fire?",
    "Что в холодильнике?",
)


@pytest.fixture
async def furnished(plain):
    await furnish(plain)
    return plain


async def test_each_is_answered_from_the_home_and_moves_nothing(furnished):
    assert {asked: await furnished.talk(asked, conversation=asked) for asked in ANSWERS} == ANSWERS
    assert furnished.calls == []


async def test_other_questions_are_left_to_a_model(home):
    await furnish(home)
    for asked in NOT_ABOUT_STATES:
        home.ollama.answers.append("Let me think.")
        assert await home.talk(asked, conversation=asked) == "Let me think.", asked


async def test_a_question_about_a_person_is_left_to_the_memory(furnished):
    await furnished.talk("Remember that Leo is allergic to peanuts")
    assert "allergic to peanuts" in await furnished.talk("Is Leo allergic to peanuts?")


@pytest.mark.parametrize("answer", ["the back one", "the second"])
async def test_two_candidates_get_a_question_unless_they_agree(furnished, answer):
    assert (await furnished.talk("Is the door open?")).startswith("No. ")
    furnished.states["binary_sensor.back_door"] = "on"
    assert await furnished.talk("Is the door open?") == (
        "Which one do you mean: Front door (Hall), Back door (Kitchen) or Big door (Garage)?"
    )
    assert await furnished.talk(answer) == "Yes. Back door (Kitchen) is open."
    assert await furnished.talk("Is it shut?") == "No. Back door (Kitchen) is open."


async def test_a_follow_up_changes_one_part(furnished):
    await furnished.talk("How warm is the nursery?", answered="20.5 degrees", entity_ids=("sensor.nursery",))
    assert await furnished.talk("And the bedroom?") == "Temperature (Bedroom) is 17.25 °C."
    assert await furnished.talk("What about the humidity?") == "Humidity (Bedroom) is 61 %."


async def test_a_speaker_means_its_own_room(furnished):
    assert (
        await furnished.talk("How warm is it in here?", None) == "Multisensor temperature (Kitchen) is 22 °C."
    )


async def test_a_topic_may_be_part_of_a_name(plain):
    await plain.connect(
        (
            Exposed("sensor.cell", "Porch motion detector battery", device_class="battery"),
            Exposed("sensor.other", "Porch bell battery", device_class="battery"),
            Exposed("binary_sensor.porch", "Porch motion detector", device_class="motion"),
        )
    )
    plain.states["sensor.cell"], plain.units["sensor.cell"] = "40", "%"
    assert (
        await plain.talk("How's the battery in the motion detector?")
        == "Porch motion detector battery is 40 %."
    )


async def test_people_who_are_not_exposed_are_not_told_of(plain):
    for asked in ("Who's home?", "Where is Ben?", "When did Ben get home?"):
        assert (await plain.talk(asked)).startswith(
            "I can't tell: in Home Assistant, a person has to be exposed"
        )
