"""German's words change nothing for a home that speaks English. The sentences are model-written."""

import pytest

from tests.support.furnished import HOME, brief, device
from tomte.conversation import secrecy

NAMES = {"anna": "Anna", "ben": "Ben"}


@pytest.mark.parametrize(
    "text",
    ["turn on the beat", "turn on the beer", "turn off the oven lights", "turn off Des's kitchen lights"],
)
async def test_an_unknown_word_is_not_taken_for_a_german_one(plain, text):
    await plain.connect(HOME)
    await plain.talk(text)
    assert plain.taken == []


@pytest.mark.parametrize("text", ["close the store", "turn off Des's lamp"])
async def test_nor_is_it_taken_for_the_only_device_that_is_like_it(plain, text):
    await plain.connect([device("cover.blind", "Blind"), device("light.desk", "Desk lamp")])
    await plain.talk(text)
    assert plain.taken == []


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("turn on the Lampe im Flur", "TurnOn light.flur"),
        ("turn on the kafeemaschine", "TurnOn switch.kaffee"),
        ("turn on the elf lights", "TurnOn light.elf"),
    ],
)
async def test_a_name_is_found_whatever_its_language(plain, text, steps):
    names = {"light.flur": "Lampe im Flur", "switch.kaffee": "Kaffeemaschine", "light.elf": "Elf lights"}
    await plain.connect([device(entity_id, name) for entity_id, name in names.items()])
    await plain.talk(text)
    assert brief(plain.taken) == steps


@pytest.mark.parametrize(
    ("text", "language", "is_secret"),
    [
        ("how do you do the Heimlich on a baby", "en", False),
        ("remember that Dr Heimlich is our dentist", "en", False),
        ("ich habe heimlich ein Fahrrad gekauft", "de", True),
        ("I have bought a bike, aber nicht weitersagen", "en", True),
        ("Das Boot DVD, Ben's present", "en", True),
        ("the gift for Papa is in the shed", "en", True),
    ],
)
def test_a_false_friend_neither_makes_nor_hides_a_secret(text, language, is_secret):
    assert secrecy.is_secret(text, language, NAMES) == is_secret


async def test_a_question_is_asked_again_in_one_language(plain):
    await plain.talk("remind me to put the bin out")
    assert await plain.talk("ja") == "I didn't catch that. When shall I remind you?"
