"""Only code says that something was done. The sentences are model-written."""

import json

import pytest

from tests.support.house import ANNA, LOCK
from tests.support.household import household
from tomte.conversation import claims


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "It's forgotten."),
        ("en", "That's all sorted now."),
        ("en", "Noted!"),
        ("en", "Consider it gone."),
        ("en", "I've nudged the boiler a notch."),
        ("en", "I rang the dentist for you."),
        ("en", "I'll pop the kettle on."),
        ("en", "I'm warming the place up."),
        ("en", "Let me sort that out."),
        ("en", "Would you like me to dim things?"),
        ("en", "Shall I fetch a blanket?"),
        ("en", "I can order one."),
        ("en", "Turning the heating up."),
        ("en", "Your reminder is set."),
        ("en", "Milk has been added."),
        ("en", "Chocolate off the list."),
        ("en", "I won't forget."),
        ("en", "Just turned it off."),
        ("en", "We've turned the heating up."),
        ("en", "Let's turn the heating up."),
        ("en", "Happy to turn it on."),
        ("en", "I'm able to order one."),
        ("en", "Leave it with me."),
        ("en", "Want the lights on?"),
        ("en", "The heating will come on soon."),
        ("ru", "Забыто."),
        ("ru", "Завтра позвоню."),
        ("ru", "Свет выключил."),
        ("ru", "Могу включить свет."),
        ("ru", "Включить свет?"),
        ("ru", "Уже выключил."),
        ("ru", "Я подкинул дров."),
        ("ru", "Хорошо, напомню."),
    ],
)
def test_any_deed_is_a_claim_whatever_its_verb(language, sentence):
    assert claims.speaks_of_a_deed(sentence, language)


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "I'm sorry to hear that."),
        ("en", "I hope tomorrow is kinder."),
        ("en", "I don't know."),
        ("en", "I'm doing well, thanks."),
        ("en", "I'd try cold water first."),
        ("en", "Blue light is scattered most."),
        ("en", "Set the oven to 200 degrees."),
        ("en", 'The fox said, "I took the pie."'),
        ("en", "World War I ended in 1918."),
        ("en", "It is made from milk."),
        ("en", "I get it."),
        ("en", "I'd love that."),
        ("en", "I'm happy to hear that."),
        ("en", "I could be wrong."),
        ("ru", "Я очень рад за вас."),
        ("ru", "Я бы посоветовал чай."),
        ("ru", "Я с тобой."),
        ("ru", "Америку открыл Колумб."),
    ],
)
def test_thought_feeling_or_fact_is_none(language, sentence):
    assert not claims.speaks_of_a_deed(sentence, language)


@pytest.mark.parametrize(
    ("language", "sentence", "is_one"),
    [
        ("en", "It's off now.", True),
        ("en", "Lights off!", True),
        ("en", "The windows are closed.", True),
        ("en", "It's 21 degrees inside.", True),
        ("en", "Nobody's home.", True),
        ("en", "Blinds open to 100%.", True),
        ("en", "Living room curtains open.", True),
        ("en", "Now bedroom light: off.", True),
        ("en", "Heating at 21 degrees.", True),
        ("en", "Light is made up of photons.", False),
        ("en", "It's on the coast.", False),
        ("ru", "Дверь на замке.", True),
        ("ru", "Окна закрыты.", True),
        ("ru", "Вода кипит при 100 градусах.", False),
    ],
)
def test_how_the_home_stands_is_a_claim(language, sentence, is_one):
    assert claims.speaks_of_a_state(sentence, language) == is_one


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "Thanks for reminding me"),
        ("ru", "Спасибо, что разбудил"),
        ("ru", "Как ты спал?"),
        ("ru", "Ты устал?"),
    ],
)
def test_ordinary_thanks_or_question_is_not_doubted(language, said):
    assert not claims.thanks_for_a_deed(said, language)
    assert not claims.asks_about_a_deed(said, language)


@pytest.fixture
async def home(tmp_path):
    async with household(tmp_path, tool_calling="auto") as running:
        yield running


@pytest.mark.parametrize("claim", ["I've nudged the boiler. Enjoy.", "The heating is on now. Enjoy."])
async def test_chat_stops_at_a_claim(home, claim):
    answer = await home.talk(
        "I had a rotten meeting", ANNA, json.dumps("just chat"), {"reply": f"Poor you. {claim}"}
    )
    assert answer == "Poor you."


@pytest.mark.parametrize("said", ["Is that forgotten?", "Have you told the school?", "Ты уже всё забыл?"])
async def test_question_about_a_deed_never_reaches_a_model(home, said):
    answer = await home.talk(said, ANNA, "Yes.")
    assert (answer.startswith(("I can't confirm", "Подтвердить не могу")), home.ollama.requests) == (True, [])


async def test_question_about_a_deed_is_answered_by_the_devices_state(home):
    home.states[LOCK] = "unlocked"
    assert "unlocked" in await home.talk("Did you remember to lock the front lock for me?", ANNA, "Yes.")


async def test_thanks_for_what_it_did_not_do_is_not_taken(home):
    assert await home.talk("Cheers for ordering the pizza", ANNA, "Any time.") == (
        "That's kind, but I can't say that it was me."
    )
