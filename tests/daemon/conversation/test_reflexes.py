import re

import pytest

from tests.support.house import ANNA, BEN, DOOR, LIGHT, WINDOW
from tomte.protocol import Clear, CloseLoop, Loops, Recall, SetPreferences, Spoke, Status, Step


@pytest.mark.parametrize(
    ("told", "asked", "answer"),
    [
        (
            "Remember that the spare filters are in the garage",
            "Where are the spare filters?",
            "I remember: the spare filters are in the garage.",
        ),
        (
            "Запомни, что запасные фильтры лежат в гараже",
            "Где запасные фильтры?",
            "Я помню: запасные фильтры лежат в гараже.",
        ),
        (
            "Hey Tomte, please note: the Wi-Fi code is A.b-3, (really).",
            "what do you know about the wi-fi",
            "I remember: the Wi-Fi code is A.b-3, (really).",
        ),
        ("Remember that I like tea", "What do you know about me?", "I remember: you like tea."),
    ],
)
async def test_remembers_and_answers_with_no_model(plain, told, asked, answer):
    await plain.talk(told)
    assert [await plain.talk(asked) for _ in range(2)] == [answer, answer]


async def test_admits_that_it_does_not_know(plain):
    await plain.talk("Remember that the spare filters are in the garage")
    assert (await plain.talk("Why is the sky blue?")).startswith("I don't know that.")
    assert await plain.talk("What do you know about whales?") == "I know nothing about that."


async def test_stopped_model_is_a_problem_and_memory_still_answers(home):
    await home.talk("Remember that the spare filters are in the garage")
    assert (
        await home.talk("Where are the spare filters?") == "I remember: the spare filters are in the garage."
    )
    await home.wait(minutes=1)
    assert "model" in home.seen(Status)[-1].problems


async def test_what_is_told_from_a_login_is_private_unless_shared(plain):
    await plain.talk("Remember that Ben's gift is a kayak")
    await plain.talk("Remember for everyone that the bins go out on Friday")
    for asker, fields in ((BEN, {}), (None, {}), (ANNA, {"aloud": True})):
        assert (
            await plain.talk("What do you know about the gift?", asker, **fields)
            == "I know nothing about that."
        )
        assert "Friday" in await plain.talk("When do the bins go out?", asker, **fields)


async def test_forgetting_takes_the_answers_that_quoted_it_and_leaves_no_bytes(plain, tmp_path):
    await plain.talk("Remember that the safe code is zebrafinch")
    await plain.talk("Remember that the car is blue")
    assert "zebrafinch" in await plain.talk("What is the safe code?")
    assert await plain.talk("Forget that the safe code is zebrafinch") == "I've forgotten it."
    assert not any(b"zebrafinch" in file.read_bytes() for file in tmp_path.iterdir())
    assert "blue" in await plain.talk("What colour is the car?")


@pytest.mark.parametrize(("answer", "left"), [("Yes", 0), ("No", 2), ("Nice weather", 2)])
async def test_forgetting_several_asks_first(plain, answer, left):
    await plain.talk("Remember that the kayak is red")
    await plain.talk("Remember that the kayak leaks")
    assert (await plain.talk("Forget about the kayak")).endswith("Shall I forget them all?")
    await plain.talk(answer)
    found = await plain.ask(Recall(user_id=ANNA.user_id, query="kayak"))
    assert sum("kayak" in memory["text"] for memory in found["memories"]) == left


async def test_forget_that_cancels_the_reminder_just_set(plain):
    await plain.talk("Remind me at three to hide the kayak")
    await plain.talk("Forget that")
    await plain.wait(hours=4)
    assert plain.heard() == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "answer", "heard"),
    [
        (
            "Remind me to call Gran at 3",
            "I'll remind you today at 15:00: call Gran.",
            "Mon 15:00 Reminder: call Gran",
        ),
        (
            "In 20 minutes, remind me about the oven",
            "I'll remind you today at 12:20: the oven.",
            "Mon 12:20 Reminder: the oven",
        ),
        (
            "remind me in the morning to run",
            "I'll remind you tomorrow at 08:00: run. If that's in quiet hours, it will wait.",
            "Tue 08:00 Reminder: run",
        ),
        (
            "Remind me at 2 am to feed the lamb",
            "I'll remind you tomorrow at 02:00: feed the lamb.",
            "Tue 02:00 Reminder: feed the lamb",
        ),
        (
            "Напомни мне через час выключить духовку",
            "Напомню (вам) сегодня в 13:00: выключить духовку.",
            "Mon 13:00 Reminder: выключить духовку",
        ),
    ],
)
async def test_reminder(plain, said, answer, heard):
    assert await plain.talk(said) == answer
    await plain.wait(hours=21)
    assert (plain.heard(), plain.heard(BEN)) == ([heard], [])
    assert [spoke.text for spoke in plain.seen(Spoke)] == [None]


async def test_nobody_can_set_a_reminder_that_wakes_another(plain):
    await plain.talk("Remind Ben at 3 am to buy milk")
    await plain.wait(hours=21)
    assert plain.heard(BEN) == [
        "Tue 08:00 Anna asked me to remind you: buy milk (Late: this was due today at 03:00.)"
    ]


async def test_reminder_on_getting_home(plain):
    await plain.talk("Remind me to water the plants when I get home")
    await plain.wait(minutes=30)
    await plain.set("person.anna", "not_home")
    await plain.wait(hours=2)
    await plain.set("person.anna", "home")
    await plain.wait(minutes=5)
    assert plain.heard() == ["Mon 14:31 Reminder: water the plants"]


@pytest.mark.parametrize(
    "said",
    [
        "Remind Zed at three to swim",
        "Remind me to swim",
        "Remind me on 5 March at eight to swim",
        "Remind the kids to read at six",
        "Напомни маме завтра позвонить",
    ],
)
async def test_reminder_that_is_unclear_is_asked_about(plain, said):
    assert (await plain.talk(said)).endswith("?")
    assert await plain.talk("What are my reminders?") == "No reminder is waiting."


async def test_what_it_cannot_do_is_said_and_nothing_is_half_done(plain):
    await plain.talk("Remember that I like tea")
    for said, words in [
        ("Remember that Gran comes on 5 March", "I've set no reminder"),
        ("Do not disturb me on Sunday", "nothing has changed"),
        ("Remember this", "Tell me the thing itself"),
        ("Forget everything about me", "I've forgotten nothing yet."),
        ("Add milk to the shopping list", "I can't see any list"),
    ]:
        assert words in await plain.talk(said)
    assert (plain.runtime.mind.drafts, plain.runtime.mind.silences) == ({}, [])


async def test_only_the_reminder_that_was_named_is_cancelled(plain):
    await plain.talk("Remind me at six to call the plumber")
    await plain.talk("Remind Ben at seven to feed the cat")
    assert await plain.talk("Cancel the reminder to call Mum") == (
        "Do you mean this one: call the plumber, today at 18:00?"
    )
    assert await plain.talk("Cancel the 6 pm reminder") == "Cancelled: call the plumber, today at 18:00."
    assert (await plain.talk("Stop reminding me to feed the cat", BEN)).startswith("Cancelled: feed")
    assert await plain.talk("Do I have any reminders?") == "No reminder is waiting."


async def test_household_reminder_is_an_open_loop_that_can_be_ticked_off(plain):
    await plain.talk("Remind me at three to hide the kayak")
    await plain.talk("Remind us at six to eat", None)
    await plain.wait(minutes=1)
    (loop,) = plain.seen(Loops)[-1].loops
    assert (loop.kind, loop.text) == ("commitment", "Reminder: eat")
    await plain.ask(CloseLoop(loop_id=loop.id))
    await plain.wait(hours=7)
    assert (plain.seen(Loops)[-1].loops, plain.heard(BEN)) == ((), [])


@pytest.mark.parametrize("said", ["Be quiet until three", "don't disturb me for 3 hours", "Помолчи до трёх"])
async def test_be_quiet(plain, said):
    assert "15:00" in await plain.talk(said, None)
    await plain.set(DOOR, "on")
    await plain.wait(hours=4)
    assert [line[:9] for line in plain.heard()] == ["Mon 15:00"]


@pytest.mark.slow
@pytest.mark.parametrize("said", ["The window stays open until Friday", "Окно будет открыто до пятницы"])
async def test_window_stays_open(plain, said):
    await plain.set(WINDOW, "on")
    assert "Study window" in await plain.talk(said)
    await plain.wait(days=4, hours=21)
    assert [line[:9] for line in plain.heard()] == ["Sat 08:00"]


@pytest.fixture
async def told(plain):
    await plain.set(DOOR, "on")
    await plain.wait(minutes=12)
    return plain


@pytest.mark.parametrize("said", ["Never mention that again", "Больше не напоминай об этом"])
async def test_never_mention_that_again(told, said):
    await told.talk(said)
    await told.wait(hours=3)
    assert (len(told.heard()), len(told.heard(BEN))) == (1, 2)


async def test_why_did_you_tell_me_that(told):
    assert await told.talk("Why did you tell me that?") == (
        "At 12:10 I said “Front door has been open for 10 minutes.”, because it needed someone."
        " It read “open”, and had for 10 minutes."
    )
    assert "потому что" in await told.talk("Почему ты мне это сказал?")


async def test_typed_button_from_a_phone_is_answered_on_the_phone(told):
    await told.reply("later")
    assert told.heard()[-1] == "Mon 12:12 All right. I'll bring it up in an hour, if it still matters."


async def test_link_only_push_carries_nothing_and_the_message_can_be_asked_for(plain):
    await plain.ask(SetPreferences(user_id=ANNA.user_id, link_only=True))
    await plain.set(DOOR, "on")
    await plain.wait(minutes=12)
    assert "door" not in str(plain.delivered()).lower()
    assert await plain.talk("What did you say?") == "Front door has been open for 10 minutes."
    await plain.set(DOOR, "off")
    await plain.wait(minutes=1)
    assert plain.delivered()[0].tag in [clear.tag for clear in plain.seen(Clear)]


@pytest.mark.parametrize(
    "said",
    [
        "Can you remember where I put my keys?",
        "Remember when we went to Rome?",
        "Remind me what time the dentist is tomorrow",
        "Напомни, во сколько завтра врач",
        "Don't remind me to call Gran tomorrow",
        "Did you remind Ben to take the bins out tonight?",
    ],
)
async def test_question_or_negation_sets_and_saves_nothing(plain, said):
    assert re.match("I didn't understand|I have no such|No reminder|Я не понял", await plain.talk(said))
    assert await plain.talk("What are my reminders?") == "No reminder is waiting."


async def test_something_to_do_with_no_time_is_asked_about(plain):
    assert await plain.talk("Remember to buy milk") == "When shall I remind you?"


async def test_forget_it_means_only_the_turn_just_before(plain):
    await plain.talk("Remember that Mia is allergic to penicillin")
    await plain.talk("Turn on the lamp", answered="There is no lamp.")
    assert await plain.talk("Forget it") == "What shall I forget?"


async def test_reminders_can_be_listed_and_cancelled_by_their_owner(plain):
    await plain.talk("Remind me at three to hide the kayak")
    await plain.talk("Remind me tomorrow to call Gran")
    assert await plain.talk("Cancel the kayak reminder", BEN) == "I have no such reminder."
    assert await plain.talk("Отмени напоминание") == "Отменил: call Gran, завтра в 09:00."
    assert await plain.talk("What are my reminders?") == "Hide the kayak, today at 15:00."
    await plain.talk("Cancel the kayak reminder")
    await plain.wait(days=1)
    assert plain.heard() == []


async def test_do_not_disturb_me_is_ones_own_and_spares_reminders(plain):
    await plain.talk("Remind me at two to take my insulin")
    await plain.talk("No more notifications today")
    await plain.set(DOOR, "on")
    await plain.wait(hours=2)
    assert (plain.heard(), len(plain.heard(BEN))) == (["Mon 14:00 Reminder: take my insulin"], 1)


async def test_reminder_from_a_shared_speaker_wakes_nobody_and_says_so(plain):
    assert (await plain.talk("Remind Ben at 3 am to buy milk", None)).endswith("it will wait.")
    await plain.wait(hours=21)
    assert plain.heard(BEN) == ["Tue 08:00 Reminder: buy milk (Late: this was due today at 03:00.)"]


async def test_stop_telling_me_about_a_named_thing(told):
    assert (
        await told.talk("Stop telling me about the window") == "I haven't sent you anything like that lately."
    )
    assert await told.talk("Stop telling me about the front door") == "Understood. I won't mention it again."


async def test_every_link_only_message_can_be_read(plain):
    await plain.ask(SetPreferences(user_id=ANNA.user_id, link_only=True))
    await plain.talk("Remind me in 5 minutes to stir")
    await plain.talk("Remind me in 10 minutes to serve")
    await plain.wait(minutes=11)
    assert await plain.talk("What did you say?") == "Reminder: stir Reminder: serve"


@pytest.mark.parametrize(
    "said", ["Remember for the family dinner that I have a kayak", "Запомни для всех подарков тайник kayak"]
)
async def test_what_only_sounds_like_sharing_stays_private(plain, said):
    await plain.talk(said)
    assert await plain.talk("What do you know about the kayak?", BEN) == "I know nothing about that."


async def test_passing_word_does_not_erase_a_memory_unasked(plain):
    await plain.talk("Remember for everyone: Mia is allergic to nuts, so no pesto at dinner")
    assert await plain.talk("Forget about dinner", BEN) == (
        "The whole household would lose this."
        " Shall I forget “Mia is allergic to nuts, so no pesto at dinner”?"
    )


async def test_forget_that_after_an_answer_means_the_memory(plain):
    await plain.talk("Remember that the safe code is ibex")
    await plain.talk("What is the safe code?")
    assert await plain.talk("Forget that") == "Shall I forget “the safe code is ibex”?"
    await plain.talk("Yes")
    assert "ibex" not in str(await plain.memory.export_page(None))


async def test_it_follows_a_first_turn_that_home_assistant_answered(plain, monkeypatch):
    """Home Assistant tells of that turn without waiting, so it must not wait for the grammar."""
    with monkeypatch.context() as patch:
        patch.delattr("tomte.conversation.grammar.read")
        await plain.talk("Turn on the kitchen light", answered="Turned on the light", entity_ids=(LIGHT,))
    await plain.talk("Turn it off again")
    assert plain.taken == [Step("HassTurnOff", LIGHT)]
