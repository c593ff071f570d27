"""Questions about a washer, a dryer or a dishwasher. It is noon on Monday, 11 January 2027."""

from datetime import UTC, datetime

import pytest

from tests.support.family import family
from tests.support.house import ANNA, WASHER
from tests.support.machines import DISHES, WASH, drying
from tomte.conversation import grammar
from tomte.protocol import EntityInfo

DISHWASHER = "sensor.dishwasher_power"
DOOR = "binary_sensor.washing_machine_door"
MORE = {
    EntityInfo(DISHWASHER, "Dishwasher power", "power", unit="W"): "0",
    EntityInfo(DOOR, "Washing machine door", "door"): "on",
}
READ = {
    ("en", "left", "washer"): [
        "How long has the washer left?",
        "how long has the washing machine got left",
        "How long does the washer have left?",
        "How much longer on the washer?",
        "how much time is left on the washing machine",
        "How long is left on the wash cycle?",
        "how long until the washer is done",
        "how long till the washer's done",
        "When will the washer be finished?",
        "what time does the washing machine finish",
        "Tomte, do you know when the washer will be done?",
        "can you tell me how long the washer has left please",
        "how many minutes left on the washer",
        "How much longer will the washer take?",
        "time left on the washer",
        "what's left on the washer",
    ],
    ("en", "left", "dryer washer"): ["how long until the laundry is done", "when will the washing be done"],
    ("en", "left", ""): ["how much longer?", "how long has it got left"],
    ("en", "done", "dishwasher"): [
        "Is the dishwasher done?",
        "has the dishwasher finished yet",
        "are the dishes done",
        "check if the dishwasher is finished",
        "did the dishwasher finish",
    ],
    ("en", "load", "dryer washer"): ["Is there still washing in the machine?"],
    ("en", "load", "dryer"): ["did I leave clothes in the dryer", "is there anything in the tumble dryer"],
    ("en", "emptied", "washer"): ["has the washer been emptied", "did anyone unload the washing machine"],
    ("ru", "left", "washer"): [
        "Сколько осталось стиральной машине?",
        "сколько ещё будет стирать стиралка",
        "сколько осталось до конца стирки",
        "когда закончится стирка",
        "когда стиралка достирает",
        "долго ещё стиралке",
        "сколько осталось стирать",
        "стиралка скоро закончит?",
    ],
    ("ru", "done", "dishwasher"): ["Посудомойка закончила?", "закончила ли посудомоечная машина работу"],
    ("ru", "load", "dryer washer"): ["Бельё ещё в машинке?", "в машинке осталось бельё?"],
    ("ru", "emptied", "washer"): ["бельё из стиралки достали?"],
}
NOT_READ = [
    "tell me when the washer is done",
    "let me know when the washing's done",
    "tell me if the washer is done",
    "when the washer is done",
    "the washing is done",
    "the dishes are done",
    "laundry done",
    "when did the washer finish",
    "how long has the washer been running",
    "how long is left on my timer",
    "is the oven done",
    "remind me to empty the dryer",
    "скажи когда стиралка закончит",
    "сколько стоит стиральная машина",
    "я постирал бельё",
]


def read(text, language):
    return grammar.read_machine_question(text, grammar.Context(datetime(2027, 1, 11, tzinfo=UTC), language))


def test_each_wording_is_read():
    expected = {text: key for key, texts in READ.items() for text in texts}
    found = {text: (language, read(text, language)) for text, (language, *_) in expected.items()}
    assert {
        text: q and (tag, q.form, " ".join(sorted(q.sorts))) for text, (tag, q) in found.items()
    } == expected


def test_other_sentences_are_left_alone():
    assert [text for text in NOT_READ if read(text, "en" if text.isascii() else "ru")] == []


@pytest.fixture
async def home(tmp_path):
    async with family(tmp_path, people=(ANNA,), more=MORE) as made:
        yield made


async def play(home, *phases, entity_id=WASHER):
    for watts, minutes in phases:
        await home.home.set(entity_id, str(watts))
        await home.wait(minutes=minutes)


async def test_time_left_is_given_once_it_is_learned(home):
    assert await home.talk("How long has the washer left?") == "Washing machine isn't running."
    await play(home, *WASH[:2])
    assert await home.talk("How long has the washer left?") == (
        "Washing machine has been running since 12:00."
        " I don't know yet how long it takes: I need to see a few of its programmes first."
    )
    await play(home, *WASH[2:], (0.3, 20), *WASH, (0.3, 20), *WASH[:2])
    assert (
        await home.talk("Is the laundry done?") == "No. Washing machine probably has 35 to 65 minutes left."
    )
    assert await home.talk("How much longer?") == "Washing machine probably has 35 to 65 minutes left."
    assert (
        await home.talk("Когда закончится стирка?") == "Washing machine: осталось примерно от 35 до 65 минут."
    )


async def test_a_dishwasher_that_may_be_drying_is_done_for_nobody_until_it_is_for_all(home):
    await home.talk("Tell me when the dishwasher is done")
    await play(home, *DISHES, (0, 20), entity_id=DISHWASHER)
    assert await home.talk("Is the dishwasher done?") == (
        "Dishwasher has been still for 20 minutes, and may be drying."
        " If it stays still until 13:55, I'll take it as finished."
    )
    await play(home, *drying(5), (0, 30), entity_id=DISHWASHER)
    assert await home.talk("Is the dishwasher done?") == "Yes. Dishwasher finished today at 13:45."
    assert home.heard() == ["Mon 14:01 Dishwasher has finished."]


async def test_a_watch_is_told_though_the_plug_went_offline_at_the_end(home):
    await home.talk("Tell me when the washer is done")
    await play(home, *WASH, (0.3, 1), ("unavailable", 30))
    assert home.heard() == ["Mon 13:16 Washing machine has finished."]


async def test_a_plug_that_went_offline_at_work_tells_nothing(home):
    await play(home, *WASH[:2], ("unavailable", 30))
    assert (
        await home.talk("Is the washer done?") == "I can't tell: the plug of Washing machine isn't reporting."
    )


async def test_a_load_is_claimed_only_on_evidence(home):
    asked, finished = "Is there still washing in the machine?", "Washing machine finished today at 13:10."
    await home.set(DOOR, "off")
    await play(home, *WASH, (0.3, 30))
    assert await home.talk(asked) == (
        f"{finished} Its door hasn't been opened since, so the load is probably still inside."
    )
    await home.set(DOOR, "on")
    assert await home.talk(asked) == (
        f"{finished} Its door has been opened since, but I can't see whether it was emptied."
    )
    assert await home.talk("Is the dishwasher empty?") == (
        "Dishwasher isn't running. I can't see whether there is anything in it."
    )


async def test_nothing_is_told_of_a_machine_that_is_not_exposed(home):
    home.hidden |= {WASHER, DOOR}
    await home.connect()
    await play(home, *WASH[:2])
    assert await home.talk("How long has the washer left?") == (
        "I can't say: that machine's power sensor isn't exposed to Assist."
    )
