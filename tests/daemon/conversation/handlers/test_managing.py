"""Listing, changing, skipping and cancelling, and which promise is meant."""

import pytest

from tests.support.house import BEN, DOOR

THREE = (
    "Remind me at 3pm to call the plumber",
    "Remind me at 4pm about the dentist",
    "Remind me at 5pm to buy glue",
)
ALL = ["buy glue", "call the plumber", "the dentist"]
PILLS = "Remind me every day at 8pm to take my pills"


@pytest.mark.parametrize("more", ["yes", "more"])
async def test_list_is_read_in_pages(say, more):
    await say(*(f"Remind everyone at {hour}pm to check pot {hour}" for hour in range(1, 8)), who=None)
    first = await say("What are the reminders?", who=None)
    assert (first.count("Check pot"), first.endswith("There are more: 2. Shall I go on?")) == (5, True)
    assert await say(more, who=None) == "Check pot 6, today at 18:00. Check pot 7, today at 19:00."


async def test_list_by_day_gives_that_occurrence(say):
    answer = await say(*THREE, PILLS, "What reminders do I have on Friday?")
    assert answer == "Take my pills, on Friday at 20:00."


async def test_places_stay_as_they_were_read_out(say, waiting):
    await say(*THREE, "What are my reminders?", "cancel the first one", "delete number two")
    assert waiting() == ["buy glue"]


async def test_places_stay_when_one_has_come(plain, say, waiting):
    await say(*THREE, "What are my reminders?")
    await plain.wait(hours=3, minutes=1)
    await say("cancel the second one")
    assert waiting() == ["buy glue"]


@pytest.mark.parametrize(
    "words",
    [
        "cancel the second one",
        "cancel the last reminder",
        "cancel the reminder to call Mum",
        "cancel the dentist",
        "cancel all my reminders",
        "cancel all my reminders except the dentist",
        "cancel my gym membership",
        "mark my reminder as done",
        "cancel that",
        "done",
    ],
)
async def test_nothing_goes_unasked_if_it_may_not_be_meant(say, waiting, words):
    await say(*THREE, "Turn on the kitchen light", words)
    assert waiting() == ALL


@pytest.mark.parametrize(
    ("words", "left"),
    [
        (["cancel that"], ["call the plumber", "the dentist"]),
        (["cancel the plumber reminder"], ["buy glue", "the dentist"]),
        (["cancel my 4pm reminder"], ["buy glue", "call the plumber"]),
        (["cancel the dentist", "yes"], ["buy glue", "call the plumber"]),
        (["Turn on the kitchen light", "cancel my reminder", "the second"], ["buy glue", "call the plumber"]),
        (["cancel all my reminders", "Yes, forget them"], []),
        (["cancel all my reminders", "no, leave them"], ALL),
    ],
)
async def test_the_one_that_is_meant_is_cancelled(say, waiting, words, left):
    await say(*THREE, *words)
    assert waiting() == left


async def test_that_in_a_reply_is_its_notification(plain, say, waiting):
    await plain.set("person.anna", "not_home")
    await plain.set("person.ben", "not_home")
    await plain.set(DOOR, "on")
    await plain.wait(minutes=45)
    await say(THREE[2])
    await plain.reply("cancel that")
    assert waiting() == ["buy glue"]


async def test_that_lapses_at_a_speaker(plain, say, waiting):
    await say("Remind everyone at 9pm to lock up", who=None)
    await plain.wait(hours=1)
    assert "I've done nothing" in await say("cancel that", who=None)
    assert waiting() == ["lock up"]


@pytest.mark.parametrize(
    ("words", "changed"),
    [
        ("actually make that 6", "buy glue, today at 18:00"),
        ("move the dentist to 5", "the dentist, today at 17:00"),
        ("push the plumber back an hour", "call the plumber, today at 16:00"),
        ("change it to buy tape", "buy tape, today at 17:00"),
    ],
)
async def test_change_makes_no_second_reminder(say, waiting, words, changed):
    assert await say(*THREE, words) == f"I've changed the reminder: {changed}."
    assert len(waiting()) == 3


async def test_russian_needs_no_noun_either(say):
    await say("напоминай каждый день в 20:00 выносить мусор", "напомни завтра в 15:00 про врача")
    assert await say("перенеси врача на 17") == "Изменил напоминание: про врача, завтра в 17:00."
    assert (await say("пропусти мусор в следующий раз")).startswith("Пропущу сегодня в 20:00.")


async def test_device_is_not_taken_for_its_reminder(say, plain):
    await say("Remind me at 5pm to clean the kitchen light", "change the kitchen light to 20")
    assert [step.values for step in plain.taken] == [{"brightness": 20}]
    assert "17:00" in await say("What are my reminders?")


async def test_one_of_two_alarms_is_not_guessed(say):
    answer = await say("Wake me at 6am", "Wake me at 8am", "thanks", "Change my alarm to 7am")
    assert answer.startswith("Which one do you mean")


async def test_one_occurrence_moves_alone(say):
    await say("Wake me at 6:30 on weekdays")
    assert "The others stay" in await say("Move tomorrow's alarm to 7:15")
    assert await say("What alarms do I have tomorrow?") == "Wake-up alarm, tomorrow at 07:15."


async def test_skip_names_the_one_after_the_skipped(say):
    answer = await say(PILLS, "skip the pills on Thursday")
    assert answer == "I'll skip it on Thursday at 20:00. The next after that is on Friday at 20:00."


async def test_skipped_day_is_listed_and_outlasts_a_new_hour(plain, say):
    answer = await say(PILLS, "not tomorrow", "move the pills to 7pm")
    assert answer.endswith("every day at 19:00, but not tomorrow at 19:00.")
    await plain.wait(hours=56)
    assert [line[:9] for line in plain.heard() if "pills" in line] == ["Mon 19:00", "Wed 19:00"]


async def test_one_time_of_several_does_not_take_the_rest(say):
    await say("Set an alarm for 7:30 and 8 tomorrow", "cancel the 7:30 alarm")
    assert await say("What alarms are set?") == "Wake-up alarm, tomorrow at 08:00."
    answer = await say("Remind me every day at 8am and 8pm to walk Rex", "cancel the 8am reminder")
    assert answer.endswith("every day at 08:00 and 20:00?")


@pytest.mark.parametrize("words", ["move the homework to 9pm", "skip the homework tomorrow"])
async def test_what_another_set_is_not_altered(say, words):
    await say("Remind Ben every day at 5pm to do his homework")
    assert (await say(words, who=BEN)).startswith("Anna set that one")
    assert await say("What are my reminders?") == "Do his homework, every day at 17:00, for Ben."
