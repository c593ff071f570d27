"""To-do lists in conversation."""

import pytest

from tests.support.errands import JOBS, SHOPPING
from tests.support.house import ANNA
from tomte.protocol import Exposed


@pytest.mark.parametrize(
    ("text", "shopping", "jobs"),
    [
        ("Put leeks, rye bread and some plums on the shopping list", ["Leeks", "Rye bread", "Plums"], []),
        ("add to my grocery list eggs flour and sugar", ["Eggs", "Flour", "Sugar"], []),
        ("add mac and cheese and peanut butter to the list", ["Mac and cheese", "Peanut butter"], []),
        ("stick a bag of rice and Dr. Pepper on the list for me", ["A bag of rice", "Dr. Pepper"], []),
        ("add alarm clock batteries to the shopping list", ["Alarm clock batteries"], []),
        ("we're out of jam, put it on the list", ["Jam"], []),
        ("We ran out of dishwasher salt", ["Dishwasher salt"], []),
        ("add call Mum and Dad to the list", [], ["Call Mum and Dad"]),
        ("put book the vet and pay the gas bill on my to-do list", [], ["Book the vet", "Pay the gas bill"]),
        ("new task: renew the passport", [], ["Renew the passport"]),
        ("Добавь в список покупок яйца, масло и хлеб", ["Яйца", "Масло", "Хлеб"], []),
        ("добавь позвонить маме и папе в список", [], ["Позвонить маме и папе"]),
        ("у нас кончился кофе", ["Кофе"], []),
        ("don't add milk to the list", [], []),
        ("Ben put milk on the list", [], []),
        ("did you add milk to the shopping list?", [], []),
        ("we're out of milk?", [], []),
        ("we're out of time", [], []),
        ("we need to talk", [], []),
        ("get everything on the shopping list", [], []),
        ("add milk to the list and turn off the light", [], []),
        ("add a scarf to the shopping list, it's a surprise", [], []),
        ("нам нужно молоко?", [], []),
    ],
)
async def test_what_is_added_and_where(plain, errands, text, shopping, jobs):
    await plain.talk(text)
    assert errands.lists == {SHOPPING: shopping, JOBS: jobs}


async def test_an_item_is_not_added_twice(plain, errands):
    errands.lists[SHOPPING] = ["Apples"]
    said = await plain.talk("add an apple and figs to the shopping list")
    assert said == "Added figs to the Shopping list. It already had apple."
    assert errands.lists[SHOPPING] == ["Apples", "Figs"]


async def test_only_what_the_list_took_is_claimed(plain, errands):
    errands.takes = 1
    said = await plain.talk("add figs and dates to the shopping list")
    assert said == "Added figs to the Shopping list. The list didn't confirm dates, so please check it."


async def test_two_lists_that_fit_get_a_question(plain, errands):
    await errands.expose(Exposed("todo.a", "Aldi shopping"), Exposed("todo.b", "Market shopping"))
    assert (
        await plain.talk("add figs to the shopping list") == "Which list: Aldi shopping or Market shopping?"
    )
    assert await plain.talk("the market one") == "Added figs to the Market shopping list."
    await plain.talk("and dates too")
    assert errands.lists == {"todo.a": [], "todo.b": ["Figs", "Dates"]}


async def test_it_follows_on_an_item_that_home_assistant_added(plain, errands):
    await plain.talk("add figs to my chores list", answered="Added figs")
    assert await plain.talk("and twine too") == "Added twine to the Chores list."


async def test_a_list_that_there_is_not_is_not_guessed(plain, errands):
    assert (await plain.talk("add a tent to the camping list")).startswith("I don't see such a list.")
    await plain.talk("never mind")
    assert errands.lists == {SHOPPING: [], JOBS: []}


async def test_my_list_is_the_speakers_own(plain, errands):
    await errands.expose(Exposed("todo.anna", "Anna's tasks"), Exposed("todo.ben", "Ben's tasks"))
    await plain.talk("add fix the gate to my to-do list", ANNA)
    assert errands.lists == {"todo.anna": ["Fix the gate"], "todo.ben": []}


async def test_a_doubtful_need_is_offered(plain, errands):
    assert await plain.talk("we need more glue") == "Shall I add glue to the Shopping list?"
    assert errands.lists[SHOPPING] == []
    await plain.talk("yes")
    assert errands.lists[SHOPPING] == ["Glue"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("what do we need from the shop?", "2 items on the Shopping list: Milk and Rye bread."),
        ("how many things are on my to-do list", "There's nothing on the Chores list."),
        ("do we need bread?", "Yes, you have Rye bread on the Shopping list."),
        ("are eggs on the shopping list?", "No, I don't see eggs on the Shopping list."),
        ("что в списке покупок", "В списке «Shopping list» 2 пункта: Milk и Rye bread."),
    ],
)
async def test_reading(plain, errands, text, said):
    errands.lists[SHOPPING] = ["Milk", "Rye bread"]
    assert await plain.talk(text) == said


async def test_a_speaker_reads_a_long_list_in_pages(plain, errands):
    errands.lists[SHOPPING] = [f"Item {n}" for n in range(14)]
    assert (await plain.talk("read the shopping list", None)).endswith("There are more: 2. Shall I go on?")
    assert await plain.talk("yes", None) == "Item 12 and Item 13."


@pytest.mark.parametrize(
    ("text", "gone", "ticked"),
    [
        ("take the milk off the list", ["Milk"], []),
        ("get rid of the milk on the shopping list", ["Milk"], []),
        ("tick off milk", ["Milk"], ["Milk"]),
        ("I got the milk, take it off the list", ["Milk"], []),
        ("I've bought the milk", ["Milk"], ["Milk"]),
        ("remove salt and pepper from the shopping list", ["Salt and pepper"], []),
        ("вычеркни сыр", ["Сыр"], ["Сыр"]),
        ("check milk on my shopping list", ["Milk"], ["Milk"]),
        ("check milk is on my shopping list", [], []),
        ("I bought bread", [], []),
        ("I haven't bought the milk", [], []),
        ("don't take the milk off the list", [], []),
    ],
)
async def test_striking(plain, errands, text, gone, ticked):
    items = ["Milk", "Oat milk", "Rye bread", "Salt and pepper", "Сыр"]
    errands.lists[SHOPPING] = list(items)
    await plain.talk(text)
    assert (errands.lists[SHOPPING], errands.ticked) == ([i for i in items if i not in gone], ticked)


async def test_two_items_that_fit_get_a_question(plain, errands):
    errands.lists[SHOPPING] = ["Rye bread", "White bread", "Milk"]
    assert await plain.talk("cross milk and bread off the list") == "Which one: Rye bread or White bread?"
    assert await plain.talk("the second") == "Ticked Milk and White bread off the Shopping list."


async def test_clearing_asks_first(plain, errands):
    errands.lists[SHOPPING] = [f"Item {n}" for n in range(40)]
    assert await plain.talk("clear the shopping list") == "Shall I take 40 items off the Shopping list?"
    assert len(errands.lists[SHOPPING]) == 40
    await plain.talk("yes")
    assert errands.lists[SHOPPING] == []


async def test_without_a_list_news_is_still_kept(plain):
    assert (await plain.talk("add figs to the shopping list")).startswith("I can't see any list.")
    assert await plain.talk("we're out of milk") == "I'll keep that in mind."


async def test_too_many_items_are_refused(plain, errands):
    said = await plain.talk(f"add {', '.join(f'part {n}' for n in range(31))} to the shopping list")
    assert said.startswith("That's too much at once")
    assert errands.lists[SHOPPING] == []
