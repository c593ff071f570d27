"""Sentences that share words with a request, and mean something else. They are model-written."""

import pytest

from tests.support.errands import SHOPPING
from tests.support.furnished import HOME, brief, device
from tomte.protocol import Remember


@pytest.fixture
async def do(plain):
    """The steps that the words led to. The kitchen plays."""
    await plain.connect((*HOME, device("switch.heater", "Space heater", "Study")))

    async def talk(text):
        plain.states["media_player.kitchen"] = "playing"
        await plain.talk(text, area="Kitchen")
        return brief(plain.taken)

    return talk


@pytest.mark.parametrize(
    ("said", "steps"),
    [
        ("It's like a football stadium in here, tone it down", ""),
        ("The dishwasher has been grinding for ages, shut it up", ""),
        ("The baby is asleep, turn it down", "SetVolumeRelative media_player.kitchen down"),
        ("That heater needs to stop", "TurnOff switch.heater"),
        ("Ceiling fan flat out", "FanSetSpeed fan.bedroom 100"),
        ("Fire up the tube", ""),
        ("Get some air moving in the bedroom", "TurnOn fan.bedroom"),
        ("Let some daylight into the bedroom", "TurnOn cover.bed"),
    ],
)
async def test_only_what_is_meant_moves(do, said, steps):
    assert await do(said) == steps


async def test_what_ran_out_long_ago_goes_on_no_list(errands):
    await errands.home.talk("We ran out of bread three times last week")
    assert errands.lists[SHOPPING] == []


@pytest.mark.parametrize(
    "said",
    [
        "Careful, you'll wake the baby",
        "The streetlamp is keeping him awake tonight",
        "I've fed the fish so you needn't remind me",
        "I feel rather flat today",
    ],
)
async def test_no_alarm_or_reminder_is_asked_about(plain, said):
    assert "?" not in await plain.talk(said)


async def test_question_to_tomte_is_not_answered_with_the_familys_favourite(plain):
    await plain.ask(Remember(text="Ben's favourite flowers are tulips"))
    assert "tulips" not in await plain.talk("What's your favourite flower?")
