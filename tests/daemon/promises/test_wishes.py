"""Quiet wishes change what the gate and the speakers do, and never hold back an alarm."""

import re

import pytest

from tests.support.family import BACK_DOOR, MIA, family
from tests.support.house import ANNA, BEN, DOOR, MOTION, SMOKE
from tomte import protocol

WISHES = [
    "the baby is asleep",
    "I'm having a nap",
    "I'm on nights this week",
    "never message me before 2 pm on weekdays",
    "ignore the kitchen for an hour",
    "we're away until Sunday",
]


@pytest.fixture
async def home(tmp_path):
    async with family(tmp_path) as made:
        yield made


async def leave_open(home, door=BACK_DOOR, minutes=15):
    """With someone up and about near the speaker."""
    await home.set(door, "on")
    for _ in range(minutes):
        await home.set(MOTION, "off")
        await home.set(MOTION, "on")
        await home.wait(minutes=1)


async def test_with_no_wish_an_open_door_sounds_on_phones_and_the_speaker(home):
    await leave_open(home)
    assert ([sent.silent for sent in home.delivered()], len(home.spoken_aloud())) == ([False], 1)


@pytest.mark.parametrize(
    "words",
    [
        "leave me alone until 3",
        "no messages till 3 pm",
        "don't message me until three",
        "stop bothering me until 3",
        "Не пиши мне до трёх",
    ],
)
async def test_until_a_time_is_for_today_and_no_standing_wish(home, words):
    answer = await home.talk(words)
    assert re.search("(today at|сегодня в) 15:00", answer)
    await home.wait(hours=20)
    await leave_open(home)
    assert home.delivered(ANNA)


@pytest.mark.parametrize("words", ["never message me until 8", "no messages from 10 pm until 8 am"])
async def test_until_a_time_stands_if_it_is_said_of_every_day(home, words):
    assert "08:00, until you say otherwise" in await home.talk(words)


@pytest.mark.parametrize("wish", WISHES)
async def test_smoke_comes_through(home, wish):
    await home.talk(wish)
    await home.set(SMOKE, "on")
    assert [(sent.urgency, sent.silent) for sent in home.delivered()] == [("urgent", False)]


@pytest.mark.parametrize("wish", WISHES)
async def test_each_is_listed_and_can_be_cancelled(home, wish):
    await home.talk(wish)
    rows = (await home.ask(protocol.ListPromises(user_id=ANNA.user_id)))["promises"]
    assert [row["kind"] for row in rows] == ["wish"]
    assert rows[0]["when"] in await home.talk("list my quiet wishes")
    assert (await home.talk("cancel that")).startswith("Cancelled")
    assert await home.talk("list my quiet wishes") == "No quiet wish is in force."


async def test_a_sleeping_baby_silences_the_speakers_until_it_is_awake(home):
    await home.talk("the baby is asleep", None)
    await home.talk("I'm up", None)
    await leave_open(home)
    assert ([sent.silent for sent in home.delivered()], home.spoken_aloud()) == ([True], [])
    await home.talk("the baby's awake", BEN)
    await leave_open(home, DOOR)
    assert len(home.spoken_aloud()) == 1


async def test_on_nights_the_day_is_quiet_and_the_shift_is_not(tmp_path):
    async with family(tmp_path, "2027-01-11 15:30") as home:
        await home.talk("I'm on nights this week")
        await home.talk("tell Anna one", BEN)
        await home.wait(minutes=31)
        home.clock.now += 9 * 3600
        await home.talk("tell Anna two", BEN)
        assert len(home.texts()) == 1
        await home.set("person.anna", "not_home")
        await home.wait(minutes=1)
        assert [line[:9] for line in home.heard()] == ["Mon 16:00", "Tue 01:02"]


@pytest.mark.parametrize(
    ("start", "sent"), [("2027-01-12 08:30", "Tue 09:00"), ("2027-01-16 08:30", "Sat 08:30")]
)
async def test_hours_hold_on_their_days_and_after_a_restart(tmp_path, start, sent):
    async with family(tmp_path) as home:
        await home.talk("never before 9 on weekdays")
    async with family(tmp_path, start, resume=True) as home:
        await home.talk("tell Anna hello", BEN)
        await home.wait(minutes=31)
        assert [line[:9] for line in home.heard()] == [sent]


async def test_an_ignored_door_is_told_of_when_the_hour_is_over(home):
    await home.talk("tell me every time the back door opens")
    await home.talk("ignore the back door for an hour")
    await home.set(BACK_DOOR, "on")
    await home.wait(minutes=62)
    assert [line[:9] for line in (*home.heard(), *home.heard(BEN))] == ["Mon 13:01"] * 2


async def test_a_child_speaks_only_for_their_own_phone(home):
    await home.talk("ignore the back door for an hour", MIA)
    await home.talk("Anna is asleep", MIA)
    await leave_open(home)
    assert len(home.texts()) == 1


async def test_an_alarm_cannot_be_ignored(home):
    assert (await home.talk("ignore the kitchen smoke for an hour")).startswith("I never ignore")


async def test_away_the_speakers_rest_and_trouble_is_still_told(home):
    await home.talk("we're away until Sunday")
    await leave_open(home)
    assert (len(home.texts()), home.spoken_aloud()) == (1, [])
    assert await home.talk("we're back", BEN) == "Welcome back. Things are as usual again."


async def test_whoever_is_away_alone_leaves_the_house_to_the_others(home):
    await home.talk("I'm away until Friday")
    await leave_open(home)
    assert (len(home.texts()), len(home.texts(BEN))) == (0, 1)


async def test_a_trip_is_private_until_it_begins(home):
    await home.talk("we're away from Friday to Sunday")
    assert await home.talk("list my quiet wishes", BEN) == "No quiet wish is in force."
    home.clock.now += 4 * 86400
    await home.tick()
    assert await home.talk("list my quiet wishes", BEN) == "Everyone is away, until Sunday at 23:59."
