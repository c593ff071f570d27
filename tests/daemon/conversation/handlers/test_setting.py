"""Setting reminders and alarms, and asking back for what is missing."""

import pytest

from tests.support.house import BEN
from tomte.conversation.handlers.promises import creating
from tomte.protocol import CalendarEntry, Called, Converse, Ring


@pytest.mark.parametrize(
    ("said", "when"),
    [
        ("every other Tuesday at 7pm", "every other Tuesday at 19:00, starting tomorrow"),
        ("every 3 weeks on Friday at 7pm", "every 3 weeks on Fridays at 19:00, starting on Friday"),
        ("every other day at 7pm", "every other day at 19:00, starting today"),
        ("every day at 7pm starting Friday", "every day at 19:00, starting on Friday"),
        ("on weekdays at 7pm", "on weekdays at 19:00"),
        ("tomorrow at 9am and 7pm", "tomorrow at 09:00 and 19:00"),
        ("when I get home", "on getting home"),
    ],
)
async def test_time_is_said_back_as_a_person_would(say, said, when):
    assert await say(f"Remind me {said} to water the ferns") == f"I'll remind you {when}: water the ferns."


async def test_each_missing_part_is_asked_for(plain, say):
    assert await say("Set a reminder") == "What shall the reminder say?"
    assert await say("the swimming kit") == "When shall I remind you?"
    assert await say("tomorrow at 6") == "At 06:00 in the morning, or at 18:00?"
    assert await say("evening") == "I'll remind you tomorrow at 18:00: the swimming kit."
    await plain.wait(hours=30)
    assert "Tue 18:00 Reminder: the swimming kit" in plain.heard()


async def test_russian_is_asked_back_in_russian(say):
    assert await say("напомни купить хлеб") == "Когда напомнить?"
    assert await say("завтра в десять утра") == "Напомню (вам) завтра в 10:00: купить хлеб."


@pytest.mark.parametrize("instead", ["never mind", "Turn on the kitchen light"])
async def test_other_words_drop_the_question(say, waiting, instead):
    await say("Remind me to buy stamps", instead, "tomorrow at 5pm")
    assert waiting() == []


async def test_mumble_is_asked_about_once(say):
    assert await say("Remind me to buy stamps", "blorp") == "I didn't catch that. When shall I remind you?"
    assert "?" not in await say("blorp")


async def test_question_lapses_sooner_at_a_speaker(plain, say, waiting):
    await say("Remind everyone to buy stamps", who=None)
    await say("Remind me to buy glue")
    await plain.wait(minutes=3)
    await say("at 5pm", who=None)
    await say("at 5pm")
    assert waiting() == ["buy glue"]


async def test_tentative_turn_is_taken_only_as_an_answer(plain, say, waiting):
    await say("Remind everyone to buy stamps", who=None)
    other = Converse(text="Turn on the kitchen light", conversation="chat", aloud=True, tentative=True)
    assert (await plain.ask(other))["passed"]
    assert plain.calls == []
    await say("at 5pm", who=None, tentative=True)
    assert waiting() == ["buy stamps"]


async def test_stranger_is_asked_about(say):
    assert "Anna and Ben?" in (await say("Remind Zoe at 5pm to buy stamps")).replace("you", "Anna")
    assert await say("Ben") == "I'll remind Ben today at 17:00: buy stamps."


async def test_event_is_found_in_the_calendar(plain, say):
    start = plain.clock.now + 5 * 3600
    plain.events = (CalendarEntry(calendar="Family", summary="Piano lesson", start=start, end=start + 1800),)
    assert "today at 16:00" in await say("Remind me an hour before the piano lesson to find the music")


async def test_unread_calendar_is_named_before_asking(plain, say):
    async def call(_call):
        return Called(call=0, outcome="failed", text="I couldn't read School.")

    plain.call = call
    answer = await say("Remind me an hour before the piano lesson to find the music")
    assert answer.startswith("I couldn't read School. I don't know when that is")
    assert "on Thursday at 16:00" in await say("Thursday at 5pm")


async def test_limits_are_refused_with_their_reason(say, waiting, monkeypatch):
    monkeypatch.setattr(creating, "MAX_PROMISES", 1)
    assert "five minutes at most" in await say("Remind me every minute to blink")
    assert "too long" in await say("Remind me at 5pm to buy " + "marmalade " * 110)
    assert "my limit" in await say("Remind me at 5pm to buy glue", "Wake me at 7am")
    assert waiting() == ["buy glue"]


async def test_alarm_rings_where_it_was_set(plain, say):
    assert await say("Wake me at 1pm", who=None) == "The alarm will ring here today at 13:00."
    assert await say("Wake me at 2pm", who=BEN) == "The alarm will ring on your phone today at 14:00."
    await plain.wait(hours=1)
    assert [ring.satellite for ring in plain.seen(Ring)] == ["assist_satellite.kitchen"]


async def test_no_adult_is_rung_awake_by_another(say, waiting):
    assert "I've set no alarm for Ben" in await say("Wake Ben at 5am")
    assert waiting() == []
