import re

import pytest

from tests.support.house import DOOR, LIGHT, LOCK
from tests.support.household import EXPOSED
from tomte.protocol import Called, Exposed, LiveState

MORE = (
    Exposed("switch.oven", "Oven child lock"),
    Exposed("light.hall", "Hall", places=("Hall",)),
    Exposed("light.hall_wall", "Wall light", places=("Hall",)),
    Exposed("light.floor", "Торшер", places=("Гостиная",)),
    Exposed("sensor.cellar", "Humidity", places=("Cellar",), device_class="humidity"),
)


@pytest.fixture
async def furnished(plain):
    await plain.connect((*EXPOSED, *MORE))
    return plain


@pytest.mark.parametrize(
    ("said", "done"),
    [
        ("Could you switch the light in the kitchen off?", (LIGHT, "off", None)),
        ("Lock the front lock, please", (LOCK, "lock", None)),
        ("Dim the kitchen lights to 15%.", (LIGHT, "on", 15)),
        ("Выключи торшер в гостиной", ("light.floor", "off", None)),
        ("Поставь торшер на 30 процентов", ("light.floor", "on", 30)),
    ],
)
async def test_plain_command_needs_no_model(furnished, said, done):
    await furnished.talk(said)
    assert [(*call.entity_ids, call.action, call.percent) for call in furnished.calls] == [done]


@pytest.mark.parametrize(
    "said",
    [
        "Turn off the lamp",
        "Turn off the oven",
        "Turn off the hall lights",
        "Turn off the lights other than the kitchen",
        "Turn off the kitchen light after that",
        "Don't turn off the kitchen light",
        "Set the kitchen light to 7",
        "Set the kitchen light to 140 percent",
        "Выключи не торшер",
    ],
)
async def test_any_doubt_is_left_to_a_model(furnished, said):
    assert re.search("I've done nothing|ничего не сделал", await furnished.talk(said))
    assert furnished.calls == []


async def test_plain_command_reports_what_the_home_shows(furnished):
    furnished.stuck[LOCK] = "jammed"
    assert await furnished.talk("Lock the front lock") == "I tried, but Front lock is jammed."


@pytest.mark.parametrize(
    ("state", "answer"), [("61.4999", "Humidity is 61.5 %."), ("unknown", "I didn't understand")]
)
async def test_a_number_is_read_out_with_no_model(furnished, state, answer):
    async def read(call):
        return Called(
            call=0, outcome="answered", states=(LiveState(*call.entity_ids, "Humidity", state, "%"),)
        )

    furnished.call = read
    assert (await furnished.talk("What's the humidity in the cellar?")).startswith(answer)


async def test_question_about_a_state_is_answered_from_the_home_and_not_from_memory(furnished):
    await furnished.talk("Remember that we have never seen the northern lights")
    furnished.states |= {LIGHT: "on", DOOR: "on"}
    asked = ("Is the kitchen light on?", "Which doors are open?", "Are all the lights off?", "Окно открыто?")
    assert [await furnished.talk(question) for question in asked] == [
        "Kitchen light is on.",
        "Front door (Hall) is open.",
        "Kitchen light is on. Off, closed or locked: 5 devices.",
        "Study window: закрыто.",
    ]
    assert (await furnished.talk("Какие двери были открыты?")).startswith("Я не понял")
    assert furnished.calls == []


async def test_it_follows_a_first_turn_that_home_assistant_answered(plain, monkeypatch):
    """Home Assistant tells of that turn without waiting, so it must not wait for the grammar."""
    with monkeypatch.context() as patch:
        patch.delattr("tomte.conversation.grammar.read")
        await plain.talk("Turn on the kitchen light", answered="Turned on the light", entity_ids=(LIGHT,))
    assert await plain.talk("Turn it off again") == "Kitchen light is off."
