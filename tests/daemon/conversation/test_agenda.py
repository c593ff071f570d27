"""The Agenda card's requests. It is Monday 11 January 2027, at noon."""

import asyncio
from dataclasses import replace

import pytest

from tests.support.family import BACK_DOOR, GUS, MIA, family
from tests.support.house import ANNA, BEN, LIGHT, LOCK
from tests.support.promising import press, table
from tomte import protocol
from tomte.errors import TomteError
from tomte.promises import agenda
from tomte.protocol import Called, Step


@pytest.fixture
async def home(tmp_path):
    async with family(tmp_path) as running:
        yield running


def login(person):
    return person.user_id if person else "wall-tablet"


async def view(home, person=ANNA, **fields):
    return await home.ask(protocol.ViewAgenda(user_id=login(person), **fields))


async def rows(home, person=ANNA, **fields):
    return (await view(home, person, **fields))["rows"]


def brief(rows):
    return [
        f"{row['local'][8:] if row['local'] else row['when']} {row['text'] or row['kind']}" for row in rows
    ]


async def listed(home, person=ANNA, **fields):
    return brief(await rows(home, person, **fields))


async def draft(home, *lines, person=ANNA, **fields):
    shown = {}
    for line in lines:
        asked = protocol.DraftPromise(
            user_id=login(person), text=line, draft_id=shown.get("draft_id"), **fields
        )
        shown = await home.ask(asked)
    return shown


async def save(home, shown, person=ANNA):
    return await home.ask(protocol.SavePromise(user_id=login(person), draft_id=shown["draft_id"]))


async def change(home, row, action, person=ANNA, **fields):
    pointed = {"promise_id": row["promise_id"], "time": row["time"]}
    return await home.ask(protocol.ChangePromise(user_id=login(person), action=action, **pointed, **fields))


NOTHING = {"changed": False, "text": ""}


async def test_every_kind_is_listed_by_time_and_those_without_one_come_last(home):
    for words in (
        "Tell me when the back door opens",
        "Remind me to air the cellar when I get home",
        "Wake me at 6:30 am on weekdays",
        "Tell Ben at 6 pm to start the rice",
        "Turn off the kitchen light at 11 pm",
        "Remind me on 3 March at 10 am to renew the passport",
        "We're away until Sunday",
    ):
        await home.talk(words)

    assert await listed(home, days=3) == [
        "11T18:00 start the rice",
        "11T23:00 turn off Kitchen light",
        "12T06:30 alarm",
        "13T06:30 alarm",
        "03T10:00 renew the passport",
        "once when the back door opens",
        "on getting home air the cellar",
    ]
    assert [" ".join(row["actions"]) for row in await rows(home, days=2)] == [
        "move cancel",
        "move cancel",
        "move move_all skip cancel",
        "finish move cancel",
        "cancel",
        "finish move cancel",
    ]


async def test_a_frequent_repeat_and_a_long_agenda_are_cut_short(home, monkeypatch):
    await home.talk("Remind me every hour to stretch")
    await home.talk("Remind me on Friday at 4 pm to pay the rent")
    monkeypatch.setattr(agenda, "MAX_LISTED", 1)

    shown = await view(home, days=2)
    hours = ["11T13", "11T14", "11T15", "11T16", "12T00", "12T01", "12T02", "12T03"]
    assert ([row["local"][8:13] for row in shown["rows"]], shown["left_out"]) == (hours, 1)


@pytest.mark.parametrize(
    ("words", "language", "wanted"),
    [
        ("Remind me tomorrow at 6 pm to call Gran", "en", ["12T18:00 call Gran"]),
        ("Dentist on Friday at 4 pm", "en", ["15T16:00 Dentist"]),
        ("Wake me at 6:30 am tomorrow", "en", ["12T06:30 alarm"]),
        ("Tell me when the back door opens", "en", ["once when the back door opens"]),
        ("Tell Ben at 6 pm to start the rice", "en", ["11T18:00 start the rice"]),
        ("Turn on the kitchen light for 20 minutes", "en", ["11T12:20 turn off Kitchen light"]),
        ("Напомни завтра в 18:00 полить цветы", "ru", ["12T18:00 полить цветы"]),
    ],
)
async def test_a_draft_does_nothing_and_what_is_saved_is_what_it_showed(home, words, language, wanted):
    written, sent = home.database.connection.total_changes, len(home.log)
    shown = await draft(home, words, language=language)

    assert (shown["stage"], brief(shown["rows"])) == ("ready", wanted)
    assert (table(home).by_id, home.taken, home.log[sent:]) == ({}, [], [])
    assert home.database.connection.total_changes == written

    assert (await save(home, shown))["stage"] == "saved"
    unmade = {"promise_id": "", "actions": []}
    assert [row | unmade for row in await rows(home, language=language)] == shown["rows"]


async def test_a_draft_has_nothing_observed(home):
    asked, call = [], home.home.call

    async def noted(made):
        asked.append(made)
        return await call(made)

    home.home.call = noted
    await draft(home, "Tell me when the back door opens")
    assert asked == [protocol.Observe(entity_ids=(BACK_DOOR,), only_once=True)]


async def test_saving_twice_at_once_does_it_once(home):
    shown = await draft(home, "Turn on the kitchen light for 20 minutes")
    assert shown["text"] == "I'll turn on Kitchen light at once. I'll turn off Kitchen light today at 12:20."

    first, second = await asyncio.gather(save(home, shown), save(home, shown))

    assert (first, home.taken, len(await rows(home))) == (second, [Step(protocol.TURN_ON, LIGHT)], 1)


async def test_a_delay_counts_from_when_it_was_shown_and_a_message_from_when_it_is_saved(home):
    tea = await draft(home, "Remind me in 20 minutes to make tea")
    message = await draft(home, "Tell Ben I'm running late")
    assert message["text"] == "I'll send it to Ben at once: “I'm running late”."
    await home.wait(minutes=15)
    assert home.texts(BEN) == []

    await save(home, tea)
    await save(home, message)
    await home.tick()

    assert await listed(home) == ["11T12:20 make tea"]
    assert home.texts(BEN) == ["Message from Anna: I'm running late"]


async def test_a_time_that_passes_before_saving_is_shown_anew(home):
    shown = await draft(home, "Remind me in 5 minutes to make tea")
    await home.wait(minutes=10)

    again = await save(home, shown)

    assert (again["stage"], brief(again["rows"]), await rows(home)) == ("ready", ["11T12:15 make tea"], [])
    assert again["text"].startswith("Something has changed meanwhile, so I've saved nothing yet.")
    await home.wait(minutes=31)
    assert (await save(home, again))[
        "text"
    ] == "That has waited too long, so I've saved nothing. Enter it again."


async def test_a_right_that_is_lost_before_saving_is_lost(home):
    shown = await draft(home, "Tell me every time Ben gets home")
    home.people = tuple(replace(one, role="guest") if one is ANNA else one for one in home.people)
    await home.connect()

    refused = await save(home, shown)

    assert (refused["stage"], table(home).by_id) == ("refused", {})
    assert "only the adults who live here" in refused["text"]


async def test_what_is_missing_is_asked_for(home):
    asked = await draft(home, "Remind me to call Gran")
    assert (asked["stage"], asked["text"]) == ("asking", "When shall I remind you?")
    assert asked["choices"] == ["In an hour", "This evening", "Tomorrow morning"]
    assert (await save(home, asked))["stage"] == "asking"

    shown = await draft(home, "Remind me to call Gran", "purple monkey", "on Friday at 7", "19:00")
    assert brief(shown["rows"]) == ["15T19:00 call Gran"]
    await save(home, shown)
    assert await listed(home) == ["15T19:00 call Gran"]

    assert (await draft(home, "Remind me to call Gran", "never mind"))["stage"] == "refused"
    assert brief((await draft(home, "Remind me to call Gran", "Set an alarm for 7 am"))["rows"]) == [
        "12T07:00 alarm"
    ]


@pytest.mark.parametrize(
    "words",
    [
        "hello",
        "Good morning",
        "What's the weather tomorrow?",
        "Is the shop open tomorrow?",
        "Turn on the kitchen light",
        "Turn on the flux capacitor at 5 pm",
        "Cancel all my reminders",
        "Move the dentist to 5 pm",
        "I was at the dentist yesterday",
        "Remember that the gate code is 4417",
        "Put milk on the shopping list",
        "{text} <b>'; DROP TABLE promises",
    ],
)
async def test_words_that_are_no_promise_get_a_hint(home, words):
    await home.talk("Remind me tomorrow at 4 pm about the dentist")

    shown = await draft(home, words)

    assert (shown["stage"], shown["text"][:20]) == ("refused", "I found no reminder,")
    assert (await listed(home), home.taken) == (["12T16:00 the dentist"], [])


@pytest.mark.parametrize(
    ("person", "words", "refusal"),
    [
        (GUS, "Tell me when the back door opens", "only the adults who live here"),
        (MIA, "Wake Ben at 5 am tomorrow", "I can't ring someone else's phone awake"),
        (ANNA, "Remind me every minute to blink", "every five minutes at most"),
        (None, "Remind me at 6 pm to call Gran", "I have no phone to send it to"),
    ],
)
async def test_what_a_conversation_refuses_is_refused(home, person, words, refusal):
    shown = await draft(home, words, person=person)
    assert (shown["stage"], shown["draft_id"]) == ("refused", "")
    assert refusal in shown["text"]


async def test_the_draft_says_that_the_guard_will_ask(home):
    unlock = (Step(protocol.TURN_OFF, LOCK),)
    home.plans["Unlock the front lock"] = Called(call=0, outcome="confirming", steps=unlock)
    for words in ("Unlock the front lock at 5 pm", "Unlock the front lock for 10 minutes"):
        assert (await draft(home, words))["text"].endswith("It will need an adult's approval then.")


async def test_nobody_sees_saves_or_changes_what_is_private_to_another(home):
    await home.talk("Remind me every day at 5 pm to wrap the present")
    await home.talk("Tell Ben at 6 pm that I love him")
    shown, row = await draft(home, "Remind me at 7 pm to hide it"), (await rows(home))[0]
    before = dict(table(home).by_id)

    for other in (BEN, None):
        asked = protocol.ViewAgenda(user_id=login(other), admin=True)
        assert (await home.ask(asked))["rows"] == []
        assert (await save(home, shown, other))["stage"] == "refused"
        for action in ("finish", "move", "move_all", "skip", "cancel"):
            assert await change(home, row, action, other, admin=True, day="2027-01-13", minute=0) == NOTHING
    assert table(home).by_id == before


async def test_whom_it_is_for_may_cancel_it_but_not_move_or_skip_it(home):
    await home.talk("Remind Ben every day at 5 pm to feed the cat")
    row = (await rows(home, BEN))[0]
    assert (row["set_by"], row["people"], row["actions"]) == ("Anna", [], ["cancel"])

    for action in ("move", "skip"):
        refused = await change(home, row, action, BEN, day="2027-01-13", minute=0)
        assert (refused["changed"], refused["text"][:17]) == (False, "Anna set that one")

    await change(home, row, "cancel", BEN)
    await home.tick()
    assert home.texts() == ["Ben has cancelled what you asked for: “feed the cat”"]


@pytest.mark.parametrize(
    ("action", "place", "said", "left"),
    [
        ("skip", 1, "I'll skip it on Wednesday at 08:00.", ["12T08:00", "14T08:00"]),
        ("finish", 0, "Ticked off: take the pills.", ["13T08:00", "14T08:00"]),
        ("move", 1, "This once it will be on Thursday at 09:30.", ["12T08:00", "14T08:00", "14T09:30"]),
        ("move_all", 1, "I've changed the reminder:", ["12T09:30", "13T09:30", "14T09:30"]),
        ("cancel", 2, "Cancelled: take the pills, every day at 08:00.", []),
    ],
)
async def test_two_taps_on_a_repeat_make_one_change(home, action, place, said, left):
    await home.talk("Remind me every day at 8 am to take the pills")
    row = (await rows(home))[place]

    taps = (change(home, row, action, day="2027-01-14", minute=9 * 60 + 30) for _ in range(2))
    first, second = await asyncio.gather(*taps)

    assert (first["changed"], first["text"][: len(said)], second) == (True, said, NOTHING)
    assert [line[:8] for line in await listed(home, days=4)] == left


async def test_an_occurrence_can_be_moved_back_or_left_where_it_is(home):
    await home.talk("Wake me every day at 7 am")
    for minute, wanted in ((7 * 60, "12T07:00"), (8 * 60, "12T08:00"), (7 * 60, "12T07:00")):
        await change(home, (await rows(home))[0], "move", day="2027-01-12", minute=minute)
        assert await listed(home, days=3) == [f"{wanted} alarm", "13T07:00 alarm"]


async def test_a_move_needs_a_time_that_is_to_come(home):
    await home.talk("Remind me to air the cellar when I get home")
    (row,) = await rows(home)

    passed = await change(home, row, "move", day="2027-01-11", minute=60)
    assert passed == {"changed": False, "text": "That time has passed. When instead?"}
    for wrong in ({"day": "soon", "minute": 0}, {"day": "2027-01-12"}, {"day": "9999-12-31", "minute": 0}):
        with pytest.raises(TomteError):
            await change(home, row, "move", **wrong)

    await change(home, row, "move", day="2027-01-12", minute=60 * 15)
    assert await listed(home) == ["12T15:00 air the cellar"]


async def test_a_reminder_that_has_come_stays_until_it_is_ticked_off(home):
    async def states():
        return [
            (row["local"][8:], row["state"], "finish" in row["actions"]) for row in await rows(home, days=2)
        ]

    await home.talk("Remind me every day at 1 pm to take the pills")
    await home.wait(minutes=65)
    assert await states() == [("11T13:00", "told", True), ("12T13:00", "ahead", False)]

    told = len(home.seen(protocol.Changed))
    await press(home, "later")
    await home.tick()
    assert protocol.Changed(topic="agenda") in home.seen(protocol.Changed)[told:]
    assert (await states())[0] == ("11T14:06", "put_off", True)

    row = (await rows(home))[0]
    assert [(await change(home, row, "finish"))["changed"] for _ in range(2)] == [True, False]
    assert await states() == [("12T13:00", "ahead", True)]


async def test_a_ringing_alarm_can_be_stopped(home):
    await home.talk("Wake me at 12:30 pm")
    await home.wait(minutes=31)
    (row,) = await rows(home)

    assert (row["state"], (await change(home, row, "finish"))["text"]) == ("ringing", "All right, it's off.")
    assert (await rows(home), table(home).ringing) == ([], set())
