"""No answer about locks, doors or windows passes over one that is jammed, unknown or unavailable."""

import pytest

from tests.support.house import ANNA, WINDOW
from tests.support.household import EXPOSED
from tomte.protocol import Exposed


@pytest.mark.parametrize(
    "asked",
    [
        "Did I lock the doors?",
        "Is everything locked?",
        "Is the house secure?",
        "Are there any doors left unlocked?",
    ],
)
async def test_a_jammed_lock_is_named_first_whatever_it_is_called(plain, asked):
    doors = [Exposed(f"lock.door_{number}", f"Door {number}") for number in range(9)]
    await plain.connect((*EXPOSED, *doors, Exposed("lock.cellar", "Cellar")))
    plain.states |= {door.entity_id: "unlocked" for door in doors} | {"lock.cellar": "jammed"}
    assert (await plain.talk(asked)).startswith("Cellar is jammed. ")


async def test_a_model_is_not_asked_about_a_window_that_cannot_be_seen(home):
    home.states[WINDOW] = "unavailable"
    answer = await home.talk("Is everything okay with the study window?", ANNA, "Yes, all is well.")
    assert answer == "Study window is unavailable."
