"""Private promises and secrets where anyone may be listening."""

import pytest

from tests.support.house import BEN

PRIVATE = ("Remind me at 8pm to take my sertraline", "Anna")


@pytest.mark.parametrize(
    "words",
    [
        "What are my reminders?",
        "cancel the sertraline reminder",
        "cancel that",
        "cancel the first one",
        "make that 9pm",
        "move the sertraline to 9pm",
        "I've taken my sertraline",
        "mark it as done",
    ],
)
async def test_next_speaker_cannot_reach_a_private_reminder(plain, say, words):
    await say(*PRIVATE, who=None)
    await plain.wait(minutes=3)
    assert "sertraline" not in await say(words, who=None)
    assert await say("What are my reminders?") == "Take my sertraline, today at 20:00."


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("make that 9pm", "Changed: your reminder, today at 21:00."),
        ("cancel that", "Cancelled."),
        ("mark it as done", "Ticked off."),
    ],
)
async def test_its_owner_may_go_on_at_once_and_it_is_not_read_out(say, words, answer):
    assert await say(*PRIVATE, words, who=None) == answer


@pytest.mark.parametrize("words", ["What are my reminders?", "Cancel the vet reminder"])
async def test_speaker_does_not_deny_private_ones(say, words):
    assert "only on your own phone" in await say(words, who=None)


async def test_secret_given_as_an_answer_is_kept_from_whom_it_is_for(plain, say):
    answer = await say("Remind everyone at 5pm", "hide Ben's surprise present", who=None)
    assert answer == "Who is speaking?"
    assert "left out Ben" in await say("Anna", who=None)
    assert await say("What are my reminders?", who=BEN) == "No reminder is waiting."
    await plain.wait(hours=5)
    assert (len(plain.heard()), plain.heard(BEN)) == (1, [])


async def test_secret_is_not_written_into_a_shared_reminder(say, waiting):
    answer = await say("Remind everyone at 5pm to tidy up", "change it to say hide Ben's surprise present")
    assert "I've changed nothing" in answer
    assert waiting() == ["tidy up"]
