"""Greetings, the morning's briefing, good night, and what Tomte says of itself."""

import pytest

from tests.support.house import ANNA, BEN, DOOR, LIGHT, LOCK
from tomte.memory import Note
from tomte.protocol import Called, Control


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Hi Tomte", "Hello, Anna."),
        ("great, thanks a lot", "You're welcome."),
        ("ok thanks, bye", "See you later."),
        ("how are you?", "I'm well, thank you."),
        ("спасибо большое", "Пожалуйста."),
        ("привет, как дела?", "Хорошо, спасибо."),
    ],
)
async def test_courtesies(plain, text, said):
    assert await plain.talk(text) == said


async def test_a_name_is_left_out_at_a_speaker_and_on_request(plain):
    assert await plain.talk("hello", None) == "Hello."
    await plain.talk("stop using my name")
    assert await plain.talk("hello") == "Hello."


async def test_it_says_that_it_is_an_ai(plain):
    assert "an AI" in await plain.talk("are you a real person?")


async def test_abilities_are_those_of_this_home(plain, errands):
    assert "lights and locks, keep your lists" in await plain.talk("what can you do?")
    await errands.expose()
    assert (await plain.talk("what can you do?")).endswith("work the lights and locks.")


async def test_how_it_is_follows_its_mood_and_concerns(plain):
    await plain.talk("you're useless")
    assert "stung" in await plain.talk("how are you?")
    await plain.set(DOOR, "on")
    await plain.wait(minutes=20)
    said = await plain.talk("how are you?", BEN)
    assert "stung" not in said
    assert "door" in said


async def test_a_dream_is_told_only_to_those_who_may_read_it(plain):
    assert (await plain.talk("did you dream?")).startswith("I have no dream to tell yet.")
    shared, own = "# 2027-01-11\n\nI heard:\n\n- The bins go out on Tuesday", "# 2027-01-11\n\nA ring\\_box."
    await plain.memory.add(
        [
            Note(kind="journal", time=plain.clock.now, text=shared),
            Note(kind="journal", time=plain.clock.now, text=own, private_to=(ANNA.id,)),
        ]
    )
    assert await plain.talk("did you dream?") == "I did. My journal says: A ring_box."
    for other in (BEN, None):
        assert (await plain.talk("did you dream?", other)).endswith("I heard: The bins go out on Tuesday.")
    plain.clock.now += 2 * 24 * 3600
    assert (await plain.talk("did you dream?")).startswith("Nothing new")


async def test_good_morning_is_a_briefing(plain, errands):
    errands.forecast("daily", 11, 0, ("rainy", 5, 1))
    errands.plan("School run", 11, 8)
    errands.plan("Choir", 11, 20)
    await plain.talk("remind me at 6 pm to wrap the present")
    shared = "Outside it's cloudy, 4.5 °C. Today: rainy, 1 to 5 °C. In the calendar today: Choir at 20:00."
    own = "I'm to remind you: wrap the present at 18:00."
    assert await plain.talk("Good morning") == f"Good morning, Anna. {shared} {own}"
    assert await plain.talk("Good morning", None) == f"Good morning. {shared}"


async def test_a_bare_home_has_a_short_morning(plain):
    assert await plain.talk("доброе утро") == "Доброе утро, Anna. Никаких планов сегодня я не знаю."


async def test_good_night_offers_and_acts_only_on_a_yes(plain):
    plain.states |= {DOOR: "on", LOCK: "unlocked", LIGHT: "on"}
    assert await plain.talk("Good night") == (
        "Good night, Anna. Still open: Front door. Not locked: Front lock. Still on: Kitchen light."
        " Shall I lock up and switch off what's on?"
    )
    assert (await plain.talk("no"), plain.calls) == ("All right. Sleep well.", [])
    await plain.talk("Good night")
    plain.stuck[LOCK] = "jammed"
    assert "jammed" in await plain.talk("yes please")
    assert plain.calls == [
        Control(entity_ids=(LOCK,), action="lock"),
        Control(entity_ids=(LIGHT,), action="off"),
    ]


async def test_good_night_gives_no_all_clear_on_what_it_cannot_see(plain, monkeypatch):
    plain.states[LOCK] = "locked"
    assert "is shut" in await plain.talk("night night")
    plain.states[LOCK] = "unavailable"
    assert await plain.talk("night night") == "Good night, Anna. I can't vouch for Front lock."

    async def no_answer(call):
        return Called(call=0, outcome="failed")

    monkeypatch.setattr(plain, "call", no_answer)
    assert "is shut" not in await plain.talk("night night")
