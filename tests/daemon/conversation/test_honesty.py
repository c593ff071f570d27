import pytest

from tests.support.house import ANNA, LOCK
from tests.support.scripted_ollama import Calls
from tomte.llm.honesty import intent_of

FAILURES = (
    "I couldn't work out how to do that, so I have done nothing.",
    "I'm sorry, I couldn't find a good answer to that.",
    "Я не понял, как это сделать, поэтому ничего не сделал.",
)


@pytest.mark.parametrize(
    ("said", "claim"),
    [
        ("Lock up like last time", "The front lock is locked. Anything else?"),
        ("Turn on something to cook by", "The kitchen light is already on."),
        ("Set the cockerel crowing", "Done! Your alarm is set for seven."),
        ("Could you set a timer for ten minutes?", "Timer set for ten minutes."),
        ("Put milk down for the big shop", "Milk has been added to your shopping list."),
        ("Put my pills down for 5 March", "You'll get a reminder on 5 March at 8."),
        ("Tell the neighbours that dinner is ready", "I've told them."),
        ("Включи свет в спальне для бабушки", "Я включила свет. Что-нибудь ещё?"),
        ("Поставь чайник", "Готово, поставил."),
    ],
)
async def test_claim_with_no_call_is_never_spoken(home, said, claim):
    assert await home.talk(said, ANNA, claim, claim) in FAILURES


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("Can you tell me if the front door is draughty?", "It is closed."),
        ("I left the study window open on purpose", "Fresh air is good."),
        ("Can you make up a bedtime story?", "Once there was a fox."),
        ("How is the kitchen light behaving?", "The kitchen light is now off."),
        ("How do I make pancakes?", "Heat the pan. Keep turning the pancake. Check the user manual."),
        ("Кто открыл Америку?", "Америку открыл Колумб."),
        ("Turn on the light for Gran", "Which light do you mean?"),
        ("Order a pizza", "I can't order things."),
    ],
)
async def test_true_answer_is_spoken_whole(home, said, answer):
    assert await home.talk(said, ANNA, answer) == answer


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("Что-то темно, включи свет в спальне", "command"),
        ("Can you check whether the kitchen light is on?", "question"),
        ("Горит ли свет в спальне", "question"),
        ("The kitchen light is too bright", "request"),
    ],
)
def test_intent(said, intent):
    assert intent_of(said, names_a_device=True) == intent


async def test_turn_that_names_a_device_is_not_streamed_ahead_of_its_result(home):
    home.stuck[LOCK] = "jammed"
    lock = Calls(
        control={"name": "front lock", "action": "lock"}, text="The front lock is locked. Sleep well. Bye"
    )
    assert (
        await home.talk("The front lock, like last time", ANNA, lock) == "I tried, but Front lock is jammed."
    )


async def test_nothing_is_done_after_words_that_were_streamed(home):
    light = Calls(control={"name": "kitchen light", "action": "on"}, text="Poor you. It will be bright. Now")
    assert (await home.talk("I can't see a thing", ANNA, light)).endswith("so I have done nothing.")
    assert home.calls == []


async def test_half_a_command_is_said_to_be_half(home):
    both = Calls(control={"name": "kitchen light", "action": "off"})
    both.calls += Calls(control={"name": "cellar hatch", "action": "lock"}).calls
    answer = await home.talk("Turn off the kitchen light and lock the cellar hatch", ANNA, both)
    assert answer == "Kitchen light is off. I couldn't do the rest."
