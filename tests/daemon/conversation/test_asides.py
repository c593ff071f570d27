"""Requests as they are really said: among interjections and reasons, with casual verbs and loose times."""

import pytest

from tests.support.errands import SHOPPING, USUAL
from tests.support.furnished import HOME
from tests.support.promising import table
from tomte.protocol import Converse


@pytest.fixture
async def say(plain, errands):
    await errands.expose(*HOME, *USUAL)
    errands.lists[SHOPPING] = ["Milk"]

    async def say(text, **fields):
        return await plain.talk(text, language="en" if text.isascii() else "ru", **fields)

    return say


@pytest.fixture
async def ringing(plain, say):
    await say("Wake me at 12:05 pm")
    await plain.wait(minutes=5)


@pytest.mark.parametrize(
    "text",
    ["ugh stop", "okay okay", "oh my god shut up", "fine I'm up", "don't snooze, I'm up", "да хватит уже"],
)
async def test_a_grumble_stops_the_alarm(plain, say, ringing, text):
    assert table(plain).ringing
    assert await say(text, tentative=True)
    assert not any(alarm.due or alarm.unanswered for alarm in table(plain).by_id.values())
    assert not table(plain).ringing


@pytest.mark.parametrize(
    ("text", "until"),
    [
        ("ugh no five more minutes", "12:10"),
        ("stop it, another 20 minutes", "12:25"),
        ("oh shut up for ten minutes", "12:15"),
        ("be quiet for half an hour", "12:35"),
        ("nooo too early", "12:15"),
        ("ой ну ещё пять минуточек", "12:10"),
    ],
)
async def test_a_plea_snoozes_it(say, ringing, text, until):
    assert until in await say(text, tentative=True)


@pytest.mark.parametrize(
    "text", ["don't stop", "ugh stop the vacuum", "hall light off", "when did it stop", "выключи свет"]
)
async def test_other_words_pass_it_by(plain, ringing, text):
    language = "en" if text.isascii() else "ru"
    assert (await plain.ask(Converse(text=text, conversation="chat", language=language, tentative=True)))[
        "passed"
    ]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("kids are in bed, shush for a couple of hours", "14:00"),
        ("on a call be quiet until three", "15:00"),
        ("дети спят, помолчи пару часов", "14:00"),
        ("I'm at the shop what's on the shopping list", "Milk"),
        ("just checking, what's on the shopping list", "Milk"),
        ("oh no we're out of eggs", "Added eggs"),
        ("traffic is awful, tell Ben I'm late, sorry", "“I'm late, sorry”"),
        ("morning, what's the weather like", "4.5"),
        ("can you nudge ben around half six to take the chicken out", "Ben today at 18:30: take the chicken"),
        ("give Ben a poke just after 7 pm to ring Sue", "Ben today at 19:00: ring Sue"),
        ("wake me at sevenish tomorrow", "07:00"),
        ("pop the hall light on till ten", "22:00"),
        ("let me know if I leave the garage open for 10 minutes", "if the garage is left open for 10"),
        ("не забудь купить хлеб", "Когда напомнить?"),
        ("не забудь завтра в 9 утра позвонить маме", "09:00: позвонить маме"),
        ("не забудь, что гости любят чай", "Запомнил"),
        ("Ask Ben if he wants pizza", "“do you want pizza?”"),
        ("ask Ben whether he's done his homework", "“have you done your homework?”"),
        ("ask Ben what time he'll be home", "“what time will you be home?”"),
        ("ask Ben if the shop is open", "“I'd like to know if the shop is open”"),
    ],
)
async def test_the_request_is_found(say, text, answer):
    assert answer in await say(text)


async def test_asking_for_quiet_is_no_snooze_of_a_reminder(plain, say):
    await say("remind me in 5 minutes to stretch")
    await plain.wait(minutes=6)
    assert "next speak" in await say("be quiet for an hour")


@pytest.mark.parametrize(
    ("text", "moved"),
    [
        ("yikes shut off the water", "valve.mains"),
        ("guests are coming get the vacuum going", "vacuum.dusty"),
        ("right I'm off, lock the front door, see you later", "lock.front"),
        ("hurry up and close the garage", "cover.garage"),
        ("can't see a thing, bang the hall light on", "light.hall"),
        ("whack the sofa lamp on ta", "light.sofa"),
        ("блин выключи торшер", "light.torsher"),
    ],
)
async def test_an_order_among_asides_is_carried_out(plain, say, text, moved):
    await say(text)
    assert [step.entity_id for step in plain.taken] == [moved]


@pytest.mark.parametrize(
    "text",
    [
        "Ben was like, turn off the hall light",
        "he keeps yelling, shut the garage",
        "I'm quoting, open the garage",
        "assuming Ben is home, lock the front door",
        "I'm away next week, turn the heating down",
        "ugh, turn off the hall light, actually don't",
        "oh no did you turn off the hall light",
        "the kids constantly turn off the hall light",
        "Ben's friends open the garage",
        "my neighbours are nice and water the lawn",
        "I'm watching Leo open the garage",
        "ой не выключай торшер",
    ],
)
async def test_a_report_a_condition_or_a_denial_moves_nothing(plain, say, text):
    await say(text)
    assert not plain.taken


async def test_a_remark_that_says_what_it_is_is_not_dropped(plain, say):
    await say("turn on the hall light")
    await say("yikes the sauna is on turn it off")
    assert len(plain.taken) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Dusty's eating a sock stop Dusty",
        "my phone is flat, put the kettle on",
        "the pond looks low turn on the hose",
    ],
)
async def test_an_order_is_not_taken_for_news(say, text):
    assert "in mind" not in await say(text)
