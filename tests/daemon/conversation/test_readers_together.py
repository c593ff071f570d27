"""Sentences that two readers could take, in a home that has something for each. There is no model."""

import pytest

from tests.support.errands import JOBS, SHOPPING, USUAL
from tests.support.furnished import HOME, device


@pytest.fixture
async def say(plain, errands):
    await errands.expose(*HOME, *USUAL, device("media_player.deck", "Outdoor speakers", "Terrace"))
    errands.lists |= {SHOPPING: ["Milk"], JOBS: ["Pay the gas bill", "Call the vet"]}
    errands.plan("Dentist", 12, 15)
    return plain.talk


@pytest.mark.parametrize(
    ("fact", "question", "answer"),
    [
        ("the sofa lamp takes E14 bulbs", "what bulbs does the sofa lamp take?", "E14"),
        ("my shopping budget is 80 euros", "what's my shopping budget?", "80"),
        ("the weather app password is gale7", "what's the weather app password?", "gale7"),
        ("my dentist is Dr Okafor", "who is my dentist?", "Okafor"),
        ("I like a temperature of 17 at night", "what temperature do I like at night?", "17"),
    ],
)
async def test_a_fact_is_not_answered_by_a_device_the_calendar_or_the_weather(say, fact, question, answer):
    await say(f"remember that {fact}")
    assert answer in await say(question)


async def test_outside_is_the_weather_and_not_a_device_there(say):
    assert await say("how's it looking outside") == "Outside it's cloudy, 4.5 °C."


async def test_a_docked_vacuum_is_done_cleaning(say, plain):
    plain.states["vacuum.dusty"] = "docked"
    assert (await say("is Dusty done cleaning?")).startswith("Yes.")


async def test_a_remark_on_a_device_is_kept_and_said_to_have_moved_nothing(say):
    answer = await say("I put the sofa lamp in the attic")
    assert answer == "I'll keep that in mind. I haven't changed anything in the home."


@pytest.mark.parametrize(
    ("text", "ticked", "shopping"),
    [
        ("I finished the milk", [], ["Milk"]),
        ("mark the gas bill as paid", ["Pay the gas bill"], ["Milk"]),
        ("the vet has been called, cross it off", ["Call the vet"], ["Milk"]),
        ("check off the vet task", ["Call the vet"], ["Milk"]),
        ("put jam down on the list", [], ["Milk", "Jam"]),
        ("add buy cat food to the list", [], ["Milk", "Buy cat food"]),
    ],
)
async def test_what_is_ticked_off_or_to_be_bought(say, errands, text, ticked, shopping):
    await say(text)
    assert (errands.ticked, errands.lists[SHOPPING]) == (ticked, shopping)


async def test_a_question_with_or_is_about_each_item(say):
    answer = await say("do we need jam or milk?")
    assert answer.startswith("You have Milk on the Shopping list.")
    assert "jam" in answer


async def test_a_floor_is_upstairs_or_downstairs_by_its_level(say, plain):
    plain.states |= {"light.sofa": "on", "light.bed": "on"}
    answer = await say("which lights are on downstairs?")
    assert ("Sofa lamp" in answer, "Bedside lamp" in answer) == (True, False)


@pytest.mark.parametrize(
    ("told", "asked"),
    [("remember my card pin is 8812", "what's my pin"), ("мой пароль 8812", "какой пароль")],
)
async def test_ones_own_code_is_not_kept_for_the_household_at_a_speaker(say, told, asked):
    await say(told, None)
    await say("Anna", None)
    assert "8812" not in await say(asked, None, conversation="later")
    assert "8812" in await say(asked)


async def test_an_item_can_be_taken_back(say, errands):
    await say("add rye bread to the shopping list")
    await say("actually remove it")
    assert errands.lists[SHOPPING] == ["Milk"]


async def test_a_nights_plans_begin_with_its_evening(say, errands):
    errands.plan("Choir", 13, 18)
    errands.plan("Late film", 14, 1)
    answer = await say("do I have plans on Wednesday night?")
    assert ("Choir" in answer, "Late film" in answer) == (True, True)


async def test_a_task_keeps_its_last_word(say, errands):
    await say("add take the tree down to the chores list")
    assert errands.lists[JOBS][-1] == "Take the tree down"
