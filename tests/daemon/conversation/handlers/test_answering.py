"""Done, snooze and stop."""

import pytest

from tests.support.house import BEN
from tomte.protocol import Converse, Ring

INSISTENT = "Keep reminding me at 12:05 to take my pills until I answer"


def reminded(home):
    return [line[4:9] for line in home.heard() if "Reminder" in line]


@pytest.mark.parametrize("words", ["done", "I've taken my pills", "took the pills", "the pills are done"])
async def test_insisting_ends_when_it_is_done(plain, say, words):
    await say(INSISTENT)
    await plain.wait(minutes=6)
    assert await say("Turn on the kitchen light", words) == "Ticked off: take my pills."
    await plain.wait(minutes=30)
    assert reminded(plain) == ["12:05"]


@pytest.mark.parametrize(
    "words",
    [
        "I haven't taken my pills",
        "I've not taken my pills",
        "I need my pills",
        "I lost my pills",
        "I bought pills",
        "I took my pills yesterday",
        "I took the bus",
        "have I taken my pills?",
        "stop",
    ],
)
async def test_other_words_leave_it_insisting(plain, say, waiting, words):
    await say(INSISTENT)
    await plain.wait(minutes=6)
    await say("Turn on the kitchen light", words)
    assert waiting() == ["take my pills"]


async def test_russian_deed_is_heard(plain, say):
    await say("напомни в 12:05 выпить таблетки")
    await plain.wait(minutes=6)
    assert await say("я не выпила таблетки") == "Буду иметь в виду."
    assert await say("я выпила таблетки") == "Отметил как сделанное: выпить таблетки."


async def test_deed_ahead_of_its_reminder_is_asked_about(say):
    await say("Remind me every day at 8pm to take my pills")
    assert await say("I've taken my pills") == "Shall I tick off the reminder: take my pills, today at 20:00?"
    assert await say("yes") == "Ticked off: take my pills. The next is tomorrow at 20:00."


async def test_done_after_setting_one_is_not_about_it(say, waiting):
    await say("Remind me at 5pm to buy glue", "done")
    assert waiting() == ["buy glue"]


async def test_done_early_leaves_its_other_times(say):
    answer = await say("Remind me at 3pm and 5pm to stir the stew", "mark it as done")
    assert answer == "Ticked off: stir the stew. The next is today at 17:00."


@pytest.mark.parametrize(("words", "again"), [("not now", "12:16"), ("snooze that for 20 minutes", "12:26")])
async def test_reminder_is_put_off(plain, say, words, again):
    await say("Remind me at 12:05 about the dough")
    await plain.wait(minutes=6)
    assert await say(words) == f"I'll remind you again today at {again}."
    await plain.wait(minutes=30)
    assert reminded(plain) == ["12:05", again]


@pytest.mark.parametrize(
    ("words", "answer"), [("done", "Ticked off."), ("later", "I'll remind you again in an hour.")]
)
async def test_typed_button_is_answered_as_a_reminders(plain, say, words, answer):
    await say("Remind me at 12:05 about the dough")
    await plain.wait(minutes=6)
    assert await plain.reply(words) == answer


async def test_nothing_is_claimed_to_be_snoozed(say):
    assert "I've snoozed nothing" in await say("Remind me at 5pm to buy glue", "snooze")


@pytest.mark.parametrize("words", ["stop", "cancel the alarm"])
async def test_ringing_alarm_stops_and_tomorrows_stays(plain, say, words):
    await say("Wake me every day at 12:05 pm", who=None)
    await plain.wait(minutes=5)
    answer = await say(words, who=None, tentative=True)
    assert answer == "All right, it's off. The next is tomorrow at 12:05."
    await plain.wait(minutes=5)
    assert len(plain.seen(Ring)) == 1


async def test_other_words_pass_while_it_rings(plain, say):
    await say("Wake me at 12:05 pm", who=None)
    await plain.wait(minutes=5)
    other = Converse(text="Turn on the kitchen light", conversation="chat", aloud=True, tentative=True)
    assert (await plain.ask(other))["passed"]


async def test_stop_elsewhere_leaves_a_snoozed_alarm(plain, say):
    await say("Wake me at 12:05 pm", who=None)
    await plain.wait(minutes=5)
    assert await say("snooze", who=None) == "I'll ring again today at 12:15."
    await say("stop", who=BEN)
    await plain.wait(minutes=10)
    assert len(plain.seen(Ring)) == 2


async def test_alarm_that_is_not_ringing_is_asked_about(say, waiting):
    assert (await say("Wake me at 7am", "Turn off the alarm")).startswith("No alarm is ringing.")
    assert await say("yes") == "All right, it's off."
    assert waiting() == []
