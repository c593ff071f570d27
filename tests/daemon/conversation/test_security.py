"""No answer about locks, doors or windows passes over one that is jammed, unknown or unavailable."""

import pytest

from tests.support.house import ANNA, DOOR, LOCK, WINDOW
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
    assert (
        (await plain.talk(asked)).removeprefix("No. ").removeprefix("Yes. ").startswith("Cellar is jammed. ")
    )


async def test_a_model_is_not_asked_about_a_window_that_cannot_be_seen(home):
    home.states[WINDOW] = "unavailable"
    answer = await home.talk("Is everything okay with the study window?", ANNA, "Yes, all is well.")
    assert answer == "Study window is unavailable."


async def test_the_all_clear_covers_doors_windows_locks_and_garages(plain):
    await plain.connect((*EXPOSED, Exposed("cover.garage", "Garage"), Exposed("cover.blind", "Blind")))
    plain.states |= {"cover.garage": "closed", "cover.blind": "open"}
    assert (await plain.talk("Is everything locked up?")).startswith(
        "Yes. Every door and window that I can see"
    )
    plain.states |= {"cover.garage": "closing", WINDOW: "on"}
    assert await plain.talk("I'm off to bed, is the house secure?") == (
        "No. Study window is open. Garage is closing. The rest that I can see is closed or locked."
    )


@pytest.mark.parametrize("asked", ["Is everything locked up?", "Is anything open?", "Are the doors locked?"])
@pytest.mark.parametrize("entity_id", [LOCK, WINDOW])
@pytest.mark.parametrize("state", ["unavailable", "unknown"])
async def test_what_cannot_be_seen_gets_no_yes_and_no_no(plain, asked, entity_id, state):
    plain.states[entity_id] = state
    answer = await plain.talk(asked)
    assert f"is {state}." in answer
    assert not answer.startswith(("Yes", "No"))


async def test_a_lock_that_is_not_exposed_spoils_the_all_clear_and_keeps_its_state_to_itself(plain):
    await plain.connect([entity for entity in EXPOSED if entity.entity_id != LOCK])
    answers = set()
    for state in ("locked", "unlocked"):
        await plain.set(LOCK, state)
        answers.add(await plain.talk("Is everything locked up?"))
    (answer,) = answers
    assert answer.startswith("I can't be sure.")
    assert "I can't check 1 device" in answer


async def test_a_locked_door_that_stands_open_gets_no_yes(plain):
    plain.states[DOOR] = "on"
    assert (
        await plain.talk("Is the front door locked?")
        == "Front lock (Hall) is locked. Front door (Hall) is open."
    )


async def test_no_detector_is_not_no_leak(plain):
    assert await plain.talk("Is there a leak?") == "I can't tell: no sensor for that is exposed to Assist."


async def test_a_state_that_looks_like_the_end_of_a_name(plain):
    await plain.connect((*EXPOSED, Exposed("lock.side", "Side door lock")))
    plain.states["lock.side"] = "unlocked"
    assert await plain.talk("Is the side door locked?") == "No. Side door lock is unlocked."
