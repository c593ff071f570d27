"""Short words from someone with a child on one arm. The sentences are model-written."""

import pytest

from tests.support.family import MIA, family
from tests.support.furnished import brief
from tests.support.household import EXPOSED
from tests.support.sensed import furnish
from tomte.conversation import secrecy
from tomte.protocol import Exposed


@pytest.fixture
async def home(plain):
    await furnish(plain)
    await plain.connect([*plain.exposed.values(), Exposed("switch.noise", "White noise")])
    return plain


async def steps_of(home, texts):
    found = {}
    for text in texts:
        home.taken.clear()
        await home.talk(text, conversation=text)
        found[text] = brief(home.taken)
    return found


async def test_a_report_with_a_short_is_moves_nothing(home):
    texts = [
        *("the TV's on", "the heating's off again", "the garage's open", "heating's up", "baby's down"),
        *("the kitchen light's on full", "the thermostat's at 25", "the music's louder", "the TV's on mute"),
        *("the hoover's back home", "the desk lamp's red"),
    ]
    assert await steps_of(home, texts) == dict.fromkeys(texts, "")


async def test_words_to_a_child_move_nothing(home):
    texts = ["sit down", "baby up", "get the baby up", "water please", "more water"]
    assert await steps_of(home, texts) == dict.fromkeys(texts, "")


async def test_an_order_is_still_followed(home):
    cases = {
        "kitchen light's off": "TurnOff light.kitchen",
        "turn the kitchen light's off": "TurnOff light.kitchen",
        "the baby's light off": "TurnOff light.night",
        "let's turn off the TV": "TurnOff media_player.tv",
        "the desk lamp's on, turn it off": "TurnOff light.office",
        "shh turn off the TV": "TurnOff media_player.tv",
        "kitchen light off please the baby's finally down": "TurnOff light.kitchen",
        "water the lawn": "TurnOn valve.lawn",
    }
    assert await steps_of(home, cases) == cases


async def test_what_is_to_be_left_on_is_left(home):
    assert await home.talk("leave the night light on") == "All right, I've changed nothing."
    await home.talk("all lights off but leave the night light on")
    lights = {entity.entity_id for entity in EXPOSED if entity.entity_id.startswith("light.")}
    assert {step.entity_id for step in home.taken} == {*lights, "light.office"}


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("baby's down", "Quiet for baby to sleep"),
        ("the kids are finally down", "Quiet for the kids to sleep"),
        ("baby's asleep don't make a sound", "Quiet for baby to sleep"),
        ("the kids are down the park", "I'll keep that in mind."),
        ("shut up", "All right. Except in an emergency"),
        ("white noise off in 45 minutes", "I'll turn off White noise today at 12:45."),
        ("is it warm enough in the nursery", "Nursery temperature is 20.5 °C."),
        ("remind Ben it's bin night", "When shall I remind Ben?"),
        ("don't tell Ben but I dented the bike", "I'll keep that in mind."),
        ("can Mia have peanuts", "I didn't understand that"),
    ],
)
async def test_the_answer(home, text, opening):
    assert (await home.talk(text)).startswith(opening)


async def test_an_alarm_is_found_after_a_short_is(plain):
    await plain.talk("wake me at 6 am")
    for text in ("what time's my alarm", "when's my alarm"):
        assert await plain.talk(text) == "Wake-up alarm, tomorrow at 06:00."


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("ugh turn everything off downstairs", "what's still on downstairs"),
        ("can Mia have peanuts", "what can Mia have"),
    ],
)
async def test_an_order_or_a_question_is_not_recalled_as_a_fact(plain, said, asked):
    await plain.talk(said)
    assert (await plain.talk(asked)).startswith("I don't know that.")


@pytest.mark.parametrize(
    ("language", "said", "asked", "answer"),
    [
        ("en", "just fed the baby", "when did I last feed the baby", "Today at 12:30 you said"),
        ("de", "Ich habe gerade den Hund gefüttert", "Wann habe ich den Hund gefüttert?", "Heute um 12:30"),
        ("ru", "Я только что покормила кота", "Когда я покормила кота?", "Сегодня в 12:30"),
    ],
)
async def test_what_was_just_done_is_dated_by_its_latest_telling(plain, language, said, asked, answer):
    for _ in range(2):
        await plain.talk(said, language=language)
        await plain.wait(minutes=30)
    told = await plain.talk(asked, language=language)
    assert told.startswith(answer)
    assert "12:00" not in told


@pytest.mark.parametrize(
    ("text", "is_secret"),
    [
        ("Santa is bringing Leo a bike", True),
        ("remember the Christmas presents are in the loft", True),
        ("I hid all the presents behind the boiler", True),
        ("the tooth fairy money is in the drawer", True),
        ("when is Santa coming", False),
        ("remind us to buy Christmas presents tomorrow", False),
    ],
)
def test_what_children_must_not_hear_is_a_secret(text, is_secret):
    assert secrecy.is_secret(text, "en", {"anna": "Anna", "leo": "Leo"}) == is_secret


@pytest.mark.parametrize(
    ("language", "first", "again"),
    [("en", "thanks", "pardon"), ("de", "danke", "sag das nochmal"), ("ru", "спасибо", "повтори")],
)
async def test_the_last_answer_is_said_again_for_two_minutes(plain, language, first, again):
    answer = await plain.talk(first, language=language)
    assert answer in await plain.talk(again, language=language)
    await plain.wait(minutes=3)
    assert answer not in await plain.talk(again, language=language)


async def test_a_question_stays_open_when_it_is_said_again(plain):
    await plain.talk("remind me about the bins")
    assert await plain.talk("say that again") == "When shall I remind you?"
    assert await plain.talk("at 8 pm") == "I'll remind you today at 20:00: the bins."


async def test_a_speaker_says_nothing_of_a_secret_again(tmp_path):
    async with family(tmp_path) as home:
        asked = await home.talk("Santa is bringing Mia a bike", None)
        assert await home.talk("pardon", None) == asked
        assert "Anna" in await home.talk("Anna", None)
        assert "Anna" not in await home.talk("say that again", None)
        assert "bike" not in await home.talk("what is Santa bringing Mia", MIA)
        assert "bike" in await home.talk("what is Santa bringing Mia")
