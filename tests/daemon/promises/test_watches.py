"""Watches: what is told, to whom, when, and what is not."""

from dataclasses import replace

import pytest

from tests.support.family import BACK_DOOR, FREEZER, GUS, MIA, NURSERY, family
from tests.support.house import ANNA, BEN, MOTION, WASHER
from tomte import protocol


@pytest.fixture
async def home(tmp_path):
    async with family(tmp_path) as made:
        yield made


async def blink(home, entity_id=BACK_DOOR):
    await home.set(entity_id, "on")
    await home.set(entity_id, "off")


async def listed(home, person=ANNA):
    rows = (await home.ask(protocol.ListPromises(user_id=person.user_id)))["promises"]
    return [(row["kind"], row["text"], row["when"]) for row in rows]


async def test_a_state_is_told_once_and_only_to_whoever_asked(home):
    assert await home.talk("Tell me when the back door opens") == (
        "I'll tell you when the back door opens. Back door is closed. In quiet hours it will wait."
    )
    assert await listed(home) == [("watch", "when the back door opens", "once")]
    assert await listed(home, BEN) == []
    assert home.seen(protocol.Watching)[-1].entities == (f"key-{BACK_DOOR}",)
    await blink(home)
    await home.wait(minutes=5)
    await blink(home)
    assert (home.texts(), home.texts(BEN), home.spoken_aloud()) == (["Back door is open."], [], [])
    assert [spoke.text for spoke in home.seen(protocol.Spoke)] == [None]
    assert home.seen(protocol.Watching)[-1].entities == ()


async def test_an_opening_that_is_over_within_one_batch_counts(home):
    await home.talk("tell me when the back door opens")
    changes = tuple(protocol.Change(BACK_DOOR, state, home.clock.now) for state in ("on", "off"))
    await home.daemon.submit(protocol.Changes(changes=changes))
    await home.tick()
    assert home.texts() == ["Back door is open."]


async def test_what_is_already_so_is_said_and_nothing_is_set_unasked(home):
    assert await home.talk("tell me when Leo gets home") == (
        "That's already so. Leo is home. Shall I tell you the next time it happens?"
    )
    assert await listed(home) == []
    await home.talk("yes")
    await home.set("person.leo", "not_home")
    assert home.texts() == []
    await home.set("person.leo", "home")
    assert home.texts() == ["Leo has come home."]


async def test_a_number_that_flaps_is_told_once_until_it_has_been_well_back(home):
    await home.talk("tell me whenever the nursery goes above 24 degrees")
    for value in ("24.1", "23.9", "unavailable", "24.2", "23", "24.5") * 3:
        await home.set(NURSERY, value)
        await home.wait(minutes=10)
    assert home.texts() == ["Nursery temperature is 24.1 °C, above 24 °C."]
    await home.set(NURSERY, "22")
    await home.wait(minutes=31)
    await home.set(NURSERY, "25")
    assert len(home.texts()) == 2


@pytest.mark.parametrize(
    ("words", "entity_id", "short", "enough"),
    [
        ("if the nursery gets above 77 fahrenheit", NURSERY, "24.9", "25.1"),
        ("if the freezer gets warmer than -15", FREEZER, "-16", "-14"),
        ("when the nursery reaches 22.5", NURSERY, "22.4", "22.5"),
        ("if the nursery drops below freezing", NURSERY, "0", "-0.5"),
    ],
)
async def test_thresholds(home, words, entity_id, short, enough):
    await home.talk(f"let me know {words}")
    await home.set(entity_id, short)
    assert home.texts() == []
    await home.set(entity_id, enough)
    assert len(home.texts()) == 1


async def test_a_threshold_can_be_changed(home):
    await home.talk("warn me if the nursery gets above 24 degrees")
    assert await home.talk("make that 26") == "Changed: an alert if the nursery gets above 26 degrees, once."
    await home.set(NURSERY, "25")
    assert home.texts() == []


async def test_a_blip_is_no_new_opening(home):
    await home.set(BACK_DOOR, "on")
    await home.talk("tell me every time the back door opens")
    await home.set(BACK_DOOR, "unavailable")
    await home.set(BACK_DOOR, "on")
    assert home.texts() == []


async def test_it_must_last_for_as_long_as_was_said(home):
    await home.talk("tell me if the back door is left open for more than 5 minutes")
    await blink(home)
    await home.wait(minutes=10)
    await home.set(BACK_DOOR, "on")
    await home.wait(minutes=6)
    assert home.heard() == ["Mon 12:16 Back door is open. It has been for 5 minutes."]


async def test_a_washer_is_finished_after_its_run_and_not_in_a_pause(home):
    await home.talk("tell me when the washing is done")
    for watts, minutes in ((1800, 20), (4, 8), (400, 20), (0.3, 10)):
        await home.set(WASHER, str(watts))
        await home.wait(minutes=minutes)
    assert home.heard() == ["Mon 12:54 Washing machine has finished."]
    assert home.texts(BEN) != []  # as ever


@pytest.mark.parametrize(
    ("state", "told"),
    [
        ("home", []),
        ("not_home", ["Leo isn't home."]),
        ("unknown", ["Leo is unavailable, so I can't tell how it is."]),
    ],
)
async def test_a_deadline(home, state, told):
    await home.talk("tell me if Leo hasn't come home by 1 pm")
    await home.set("person.leo", "not_home")
    await home.set("person.leo", state)
    await home.wait(minutes=61)
    assert home.texts() == [
        f"{text} You asked me to tell you if Leo hasn't come home by 1 pm." for text in told
    ]
    assert await listed(home) == []


async def test_what_happened_before_its_deadline_is_not_missed(home):
    await home.talk("tell me if the back door hasn't opened by 1 pm")
    await blink(home)
    await home.wait(minutes=61)
    assert home.texts() == []


async def test_only_ones_own_deadline_sounds_in_quiet_hours(tmp_path):
    async with family(tmp_path, "2027-01-11 23:00", states={"person.ben": "not_home"}) as home:
        assert "in quiet hours too" in await home.talk("tell me if Ben isn't home by 11:30 pm")
        await home.talk("tell me every time the back door opens")
        for _ in range(2):
            await home.wait(minutes=20)
            await blink(home)
        await home.wait(hours=9)
        assert home.heard() == [
            "Mon 23:30 Ben isn't home. You asked me to tell you if Ben isn't home by 11:30 pm.",
            "Tue 08:00 Back door is open. (That was on Monday, 11 January at 23:40.)",
        ]


async def test_a_room_that_was_cold_before_the_hours_began_is_told_in_them(home):
    await home.talk("tell me if the nursery drops below 18 between 1 pm and 3 pm")
    await home.talk("tell me if there's motion in the hall between 1 pm and 3 pm")
    await home.set(NURSERY, "17")
    await blink(home, MOTION)
    await home.wait(minutes=65)
    assert home.heard() == ["Mon 13:00 Nursery temperature is 17 °C, below 18 °C."]


async def test_it_outlasts_a_restart_and_tells_what_happened_meanwhile(tmp_path):
    async with family(tmp_path) as home:
        await home.talk("tell me if the nursery goes above 24")
    async with family(tmp_path, "2027-01-11 12:30", resume=True, states={NURSERY: "26"}) as home:
        await home.tick()
        assert home.texts() == ["Nursery temperature is 26 °C, above 24 °C."]


async def test_it_follows_a_renamed_entity(home):
    await home.talk("tell me when the back door opens")
    new = "binary_sensor.garden_door"
    home.entities[new] = replace(home.entities.pop(BACK_DOOR), entity_id=new, name="Garden door")
    home.registered = home.registered | {f"key-{BACK_DOOR}": new}
    home.states[new] = "off"
    await home.connect()
    await home.wait(minutes=15)
    await home.set(new, "on")
    assert home.texts() == ["Garden door is open."]


@pytest.mark.parametrize("how", ["removed", "hidden"])
async def test_its_owner_is_told_of_a_lost_entity(home, how):
    await home.talk("tell me when the back door opens")
    home.entities.pop(BACK_DOOR) if how == "removed" else home.hidden.add(BACK_DOOR)
    await home.connect()
    await blink(home)
    await home.wait(minutes=12)
    assert [text[:30] for text in home.texts()] == ["I can no longer see Back door:"]
    assert await listed(home) == []


async def test_an_entity_that_is_gone_for_a_moment_is_not_lost(home):
    await home.talk("tell me when the back door opens")
    door = home.entities.pop(BACK_DOOR)
    await home.connect()
    await home.wait(minutes=3)
    home.entities[BACK_DOOR] = door
    await home.connect()
    await home.wait(minutes=15)
    await blink(home)
    assert home.texts() == ["Back door is open."]


async def test_a_long_silence_is_told_once(home):
    await home.talk("tell me if the nursery goes above 24")
    await home.set(NURSERY, "unavailable")
    await home.wait(hours=4)
    assert [text[:50] for text in home.texts()] == ["Nursery temperature has been unavailable for hours"]


async def test_only_what_is_exposed_and_not_excluded(home):
    home.hidden, home.excluded = {"person.leo", NURSERY, FREEZER}, {BACK_DOOR}
    await home.connect()
    assert "expose" in await home.talk("tell me when Leo leaves")
    assert "can't find" in await home.talk("tell me if the nursery goes above 24")
    assert "not allowed" in await home.talk("tell me when the back door opens")
    assert await listed(home) == []


@pytest.mark.parametrize(
    ("person", "words", "is_set"),
    [
        (MIA, "me when Ben gets home", True),
        (MIA, "me when Anna leaves", False),
        (MIA, "me every time Ben gets home", False),
        (GUS, "me when Ben gets home", False),
        (GUS, "me when the back door opens", False),
        (GUS, "me when the washing machine finishes", True),
        (ANNA, "Gus when Ben gets home", False),
        (None, "Anna every time Ben gets home", False),
    ],
)
async def test_who_may_follow_whom(home, person, words, is_set):
    await home.set("person.ben", "not_home")
    assert (await home.talk(f"tell {words}", person)).startswith("I'll tell") == is_set


async def test_an_adult_who_is_followed_every_time_knows_and_can_end_it(home):
    await home.talk("tell me every time Ben leaves")
    assert home.texts(BEN)[0].startswith("Anna has asked me")
    assert (await home.reply("cancel that", BEN)).startswith("Cancelled")
    await home.set("person.ben", "not_home")
    assert home.texts() == ["Ben has cancelled what you asked for: “every time Ben leaves”"]


async def test_a_speaker_asks_who_it_is_for_and_lists_nothing_private(home):
    assert await home.talk("tell me when the back door opens", None) == "Who is speaking?"
    await home.talk("Ben", None)
    assert "back door" not in await home.talk("what are you watching?", None)
    await blink(home)
    assert (home.texts(), home.texts(BEN)) == ([], ["Back door is open."])


@pytest.mark.parametrize(
    "words", ["stop watching the back door", "cancel the back door alert", "cancel that"]
)
async def test_cancelling(home, words):
    await home.talk("tell me when the back door opens")
    assert await home.talk(words) == "Cancelled: an alert when the back door opens, once."
    await blink(home)
    assert home.texts() == []
