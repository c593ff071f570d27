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
        "Turn off the kitchen light in 5 minutes",
        "Don't turn off the kitchen light",
        "Set the kitchen light to 7",
        "Set the kitchen light to 140 percent",
        "Выключи не торшер",
    ],
)
async def test_any_doubt_is_left_to_a_model(furnished, said):
    assert (await furnished.talk(said)).startswith(("I can't think", "Сейчас я не могу"))
    assert furnished.calls == []


async def test_plain_command_reports_what_the_home_shows(furnished):
    furnished.stuck[LOCK] = "jammed"
    assert await furnished.talk("Lock the front lock") == "I tried, but Front lock is jammed."
