import re

import pytest

from tests.support.house import LIGHT, LOCK
from tests.support.household import EXPOSED
from tomte.protocol import Exposed

MORE = (
    Exposed("switch.oven", "Oven child lock"),
    Exposed("light.hall", "Hall", places=("Hall",)),
    Exposed("light.hall_wall", "Wall light", places=("Hall",)),
    Exposed("light.floor", "Торшер", places=("Гостиная",)),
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


async def test_it_follows_a_first_turn_that_home_assistant_answered(plain, monkeypatch):
    """Home Assistant tells of that turn without waiting, so it must not wait for the grammar."""
    with monkeypatch.context() as patch:
        patch.delattr("tomte.conversation.grammar.read")
        await plain.talk("Turn on the kitchen light", answered="Turned on the light", entity_ids=(LIGHT,))
    assert await plain.talk("Turn it off again") == "Kitchen light is off."
