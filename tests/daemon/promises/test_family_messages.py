"""Messages between the family, by phone and by speaker."""

import pytest

from tests.support.family import MIA, family
from tests.support.house import ANNA, BEN, MOTION
from tomte import protocol


@pytest.fixture
async def home(tmp_path):
    async with family(tmp_path) as made:
        yield made


async def speaker_answers(home, error=None):
    await home.daemon.receive(protocol.Kept(key=home.seen(protocol.Announce)[-1].key, error=error))
    await home.tick()


async def test_a_message_and_its_reply(home):
    await home.set(MOTION, "on")
    assert await home.talk("Tell Ben I'm running late") == "I'm sending it to Ben: “I'm running late”."
    assert home.texts(BEN) == ["Message from Anna: I'm running late"]
    await home.reply("ok", BEN)
    assert (home.texts(), home.texts(MIA), home.spoken_aloud()) == (["Message from Ben: ok"], [], [])
    assert (
        await home.talk("cancel that")
        == "That message has already gone, so I can't take it back or change it."
    )


async def test_one_for_an_arrival_is_unseen_until_then(home):
    await home.set("person.ben", "not_home")
    await home.talk("When Ben gets home tell him dinner is in the oven")
    for question in ("any messages?", "what reminders do I have?"):
        assert "oven" not in await home.talk(question, BEN)
    await home.set("person.ben", "home")
    assert home.texts(BEN) == ["Message from Anna: dinner is in the oven"]
    assert await home.talk("any messages?", BEN) == "From Anna, today at 12:00: “dinner is in the oven”."
    for person in (MIA, None):
        assert "oven" not in await home.talk("any messages for Ben?", person)


async def test_a_pronoun_means_the_sender_only_for_a_while(home):
    await home.talk("tell Ben the plumber has been")
    await home.wait(minutes=61)
    assert "I've sent nothing" in await home.talk("tell her thanks", BEN)
    await home.talk("any messages?", BEN)
    await home.talk("tell her thanks", BEN)
    assert home.texts() == ["Message from Ben: thanks"]


async def test_a_time_before_the_words_is_when_and_one_among_them_is_theirs(home):
    await home.talk("tell Ben the plumber comes at 3 pm")
    await home.talk("tell Ben at 1 pm to call me")
    await home.talk("make that 2 pm")
    await home.wait(hours=2, minutes=1)
    assert home.heard(BEN) == [
        "Mon 12:00 Message from Anna: the plumber comes at 3 pm",
        "Mon 14:00 Message from Anna: call me",
    ]


async def test_it_wakes_nobody_and_its_sender_knows(tmp_path):
    async with family(tmp_path, "2027-01-12 07:30") as home:
        assert (await home.talk("tell Ben the car is charged")).startswith("It's quiet hours for Ben")
        await home.talk("tell Mia to take a coat")
        assert "take a coat" in await home.talk("any messages?", MIA)
        await home.wait(minutes=35)
        assert home.heard(BEN) == ["Tue 08:00 Message from Anna: the car is charged (Sent today at 07:30.)"]
        assert home.texts(MIA) == []


async def test_someone_with_no_phone_hears_it_once_a_speaker_has_someone_near(home):
    assert "once someone is near one" in await home.talk("tell Leo to feed the cat")
    await home.wait(minutes=10)
    assert home.spoken_aloud() == []
    await home.set(MOTION, "on")
    await speaker_answers(home, "busy")
    await home.wait(minutes=2)
    await speaker_answers(home)
    await home.wait(minutes=5)
    assert home.spoken_aloud() == ["Leo, a message from Anna: “feed the cat”"] * 2
    assert home.texts() == ["I've said your message for Leo on a speaker: “feed the cat”"]


@pytest.mark.parametrize(
    "asleep", ["the baby is asleep", "Ben is having a nap", "never message me before 1 pm"]
)
async def test_no_speaker_speaks_while_anyone_sleeps(home, asleep):
    await home.talk(asleep)
    await home.set(MOTION, "on")
    assert "nobody is asleep" in await home.talk("tell Leo to feed the cat")
    assert home.spoken_aloud() == []


async def test_a_secret_is_never_said_aloud(home):
    await home.set(MOTION, "on")
    assert "won't say it on a speaker" in await home.talk("tell Leo the surprise party for Ben is on Friday")
    assert "left out Ben" in await home.talk("tell everyone the surprise party for Ben is on Friday")
    assert (home.spoken_aloud(), home.texts(BEN), len(home.texts(MIA))) == ([], [], 1)


async def test_with_no_speaker_it_waits_to_be_asked_for_and_then_gives_up(home):
    home.satellites = ()
    await home.connect()
    assert "no speaker" in await home.talk("tell Leo to feed the cat")
    assert "feed the cat" in await home.talk("any messages for Leo?", None)
    await home.talk("tell Leo to pack his bag")
    home.clock.now += 21 * 3600
    await home.tick()
    assert home.texts(ANNA) == [
        "I found no moment to give Leo your message, and have stopped trying: “pack his bag”"
    ]


async def test_a_speaker_asks_whom_it_is_from(home):
    assert await home.talk("tell Ben that dinner is ready", None) == "Who shall I say it's from?"
    await home.talk("Mia", None)
    assert home.texts(BEN) == ["Message from Mia: dinner is ready"]
