"""The answers that a screen offers to each kind of question back. It is Monday 11 January 2027, at noon."""

from datetime import datetime

import pytest

from script.devkit.paths import ROOT
from tests.support.errands import Errands
from tests.support.family import family
from tests.support.furnished import HOME, brief
from tests.support.german_home import move_in
from tests.support.house import ANNA, ZONE
from tests.support.household import household
from tests.support.sensed import furnish
from tomte import protocol
from tomte.conversation import grammar
from tomte.conversation.choices import labelled
from tomte.conversation.grammar.requests import When
from tomte.language import wordings
from tomte.protocol import Exposed

LANGUAGES = sorted(path.name for path in (ROOT / "translations").iterdir())
GERMAN_TIMES = ["In einer Stunde", "Heute Abend", "Morgen früh"]
GERMAN_TWO = ("Erinnere mich um 17 Uhr an Oma", "Erinnere mich um 18 Uhr an Opa")


async def turn(home, text, **fields):
    return await home.ask(protocol.Converse(text=text, conversation="chat", user_id=ANNA.user_id, **fields))


async def tap(home, request, choices, label, **fields):
    """The integration offers the answer as a tentative turn, so that its own intents cannot take it."""
    asked = await turn(home, request, **fields)
    assert (asked.get("choices"), asked["listen"]) == (choices, True), asked["text"]
    return (await turn(home, label, tentative=True, **fields))["text"]


@pytest.mark.parametrize(
    ("words", "choices", "label", "wanted"),
    [
        ("Remind me on Friday at 7 to call Gran", ["07:00", "19:00"], "07:00", "on Friday at 07:00"),
        ("Remind me on Friday at 7 to call Gran", ["07:00", "19:00"], "19:00", "on Friday at 19:00"),
        (
            "Remind me next Friday at 4 pm to call Gran",
            ["On Friday, 22 January", "On Friday"],
            "On Friday, 22 January",
            "on Friday, 22 January at 16:00",
        ),
        (
            "Remind me to call Gran",
            ["In an hour", "This evening", "Tomorrow morning"],
            "In an hour",
            "at 13:00",
        ),
        ("Remind Zed at 6 pm to call Gran", ["Anna", "Ben", "Leo", "Mia", "Gus"], "Ben", "remind Ben today"),
        ("Tell Ben on Friday at 7 to start the rice", ["07:00", "19:00"], "19:00", "on Friday at 19:00"),
        ("Turn off the kitchen light on Friday at 7", ["07:00", "19:00"], "07:00", "on Friday at 07:00"),
        ("Tell me if Ben isn't home on Friday by 7", ["07:00", "19:00"], "19:00", "on Friday at 19:00"),
        (
            "Tell me when the window opens",
            ["Study window", "Bedroom window", "All of them"],
            "All of them",
            "I'm watching Study window and Bedroom window",
        ),
        ("Tell me when Ben is home", ["Yes", "No"], "Yes", "I'll tell you when Ben is home"),
        ("I have the dentist on Thursday at 4 pm", ["Yes", "No"], "Yes", "I'll remind you on Thursday"),
        ("I have the dentist on Thursday at 4 pm", ["Yes", "No"], "No", "I've changed nothing"),
    ],
)
async def test_a_question_about_a_promise_is_answered_by_a_tap(tmp_path, words, choices, label, wanted):
    async with family(tmp_path) as home:
        assert wanted in await tap(home, words, choices, label)


async def test_one_of_two_reminders_is_chosen_by_its_line(plain):
    await turn(plain, "Remind me at 5 pm to call Gran")
    assert "choices" not in await turn(plain, "Remind me at 6 pm to call the plumber")
    lines = ["Call Gran, today at 17:00", "Call the plumber, today at 18:00"]

    said = await tap(plain, "Cancel the reminder to call", lines, lines[1])

    assert said == "Cancelled: call the plumber, today at 18:00."


@pytest.mark.parametrize(
    ("label", "steps"),
    [
        ("Back door lock (Kitchen)", "TurnOn lock.back"),
        ("All of them", "TurnOn lock.front, TurnOn lock.back"),
    ],
)
async def test_a_device_is_chosen_by_its_name(plain, label, steps):
    await plain.connect(HOME)
    await tap(plain, "Lock the door", ["Front door (Hall)", "Back door lock (Kitchen)", "All of them"], label)
    assert brief(plain.taken) == steps


async def test_among_many_devices_a_room_is_chosen(plain):
    await plain.connect(HOME)
    assert "Porch" in (await turn(plain, "Turn on the light"))["choices"]
    await turn(plain, "Porch")
    assert brief(plain.taken) == "TurnOn light.porch"


async def test_namesakes_can_be_told_apart_and_the_answer_stays_in_the_questions_language(plain):
    await plain.connect([Exposed(f"switch.pump_{number}", "Pump") for number in (1, 2)])
    await tap(plain, "Включи pump", ["1. Pump", "2. Pump", "Все"], "2. Pump", language="ru")
    assert brief(plain.taken) == "TurnOn switch.pump_2"


async def test_a_sensor_and_a_list_are_chosen_by_their_names(plain):
    await furnish(plain)
    await plain.set("binary_sensor.back_door", "on")
    doors = ["Front door (Hall)", "Back door (Kitchen)", "Big door (Garage)"]
    assert "Back door (Kitchen) is open" in await tap(plain, "Is the door open?", doors, doors[1])

    errands, lists = Errands(plain), ["Aldi shopping", "Market shopping"]
    await errands.expose(Exposed("todo.aldi", lists[0]), Exposed("todo.market", lists[1]))
    await tap(plain, "Add figs to the shopping list", lists, lists[1])
    assert errands.lists == {"todo.aldi": [], "todo.market": ["Figs"]}


async def test_the_choices_outlast_a_mumble_and_no_more(plain):
    await turn(plain, "Remind me on Friday at 7 to call Gran")
    assert (await turn(plain, "blorp"))["choices"] == ["07:00", "19:00"]
    assert "choices" not in await turn(plain, "What are my reminders?")
    assert (await turn(plain, "19:00", tentative=True))["passed"]


@pytest.mark.parametrize(
    ("before", "words", "choices", "label", "wanted"),
    [
        ((), "Erinnere mich an Oma", GERMAN_TIMES, "In einer Stunde", "heute um 13:00 Uhr"),
        ((), "Erinnere mich an Oma", GERMAN_TIMES, "Heute Abend", "heute um 19:00 Uhr"),
        ((), "Erinnere mich an Oma", GERMAN_TIMES, "Morgen früh", "morgen um 08:00 Uhr"),
        ((), "Erinnere mich am Freitag um 7 an Oma", ["07:00", "19:00"], "19:00", "Freitag um 19:00 Uhr"),
        (GERMAN_TWO, "Lösch alle Erinnerungen", ["Ja", "Nein"], "Ja", "Gelöscht: Opa"),
        (GERMAN_TWO, "Lösch alle Erinnerungen", ["Ja", "Nein"], "Nein", "nichts geändert"),
        ((), "Heizung aus", ["Heizung Wohnzimmer", "Thermostat (Badezimmer)", "Alle"], "Alle", "Done"),
    ],
)
async def test_german_answers_are_understood(plain, before, words, choices, label, wanted):
    await move_in(plain)
    for said in before:
        await turn(plain, said, language="de")
    assert wanted in await tap(plain, words, choices, label, language="de")
    assert len(plain.taken) == 2 * (label == "Alle")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_usual_time_is_understood(language):
    noon = grammar.Context(datetime(2027, 1, 11, 12, tzinfo=ZONE), language)
    read = [grammar.complete_when(When(), words, noon) for words in wordings(language, "choices.usual_times")]
    assert [(when.doubt, when.schedules[0].first.day) for when in read] == [
        (None, 11),
        (None, 11),
        (None, 12),
    ]


async def test_a_usual_time_that_is_over_is_not_offered(tmp_path):
    async with household(tmp_path, "2027-01-11 23:30", models=()) as home:
        assert (await turn(home, "Remind me to call Gran"))["choices"] == ["In an hour", "Tomorrow morning"]


def test_labels_are_few_and_unlike():
    assert labelled([("lamp", 1), ("fan", 2), ("Lamp", 3)]) == {"1. Lamp": 1, "Fan": 2, "3. Lamp": 3}
    assert len(labelled((str(number), number) for number in range(20))) == 8
