"""A call for help reaches the other adults, and its caller is told the truth."""

import re

import pytest

from custom_components.tomte.assist import help_calls
from custom_components.tomte.protocol import Converse
from tests.support.devices import add_device
from tests.support.fake_daemon import until

RING = "Ring the emergency number now: I can't call it myself."
WITHDRAW = "If nothing is wrong, say “false alarm”."


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(help_calls, "MIN_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(help_calls, "MAX_RETRY_SECONDS", 0.02)


def heard(member):
    return [re.sub(r"\d\d:\d\d", "TIME", message) for message in member.phone.messages]


async def test_a_speakers_call_reaches_every_adult_while_the_daemon_is_away(
    hass, tomte, stop_daemon, say, anna, boris
):
    await add_device(hass, "assist_satellite.study", "Study satellite", "Study")
    await stop_daemon()
    answer = await say("help gran has fallen", satellite_id="assist_satellite.study")
    assert answer == f"{RING} I've sent an urgent message to Anna and Boris. {WITHDRAW}"
    text = "Someone at a speaker (Study), at TIME: “help gran has fallen” I can't ring the emergency number."
    assert heard(anna) == heard(boris) == [text]
    assert anna.phone.pushes[0]["data"]["push"]["interruption-level"] == "critical"


async def test_each_call_from_a_login_goes_to_the_others_in_its_own_words(tomte, say, anna, boris):
    assert (await say("Пахнет газом", boris)).startswith("Сейчас же позвоните в экстренную службу")
    await say("Help!", boris)
    assert [text.split("”")[0] for text in heard(anna)] == [
        "Boris, at TIME: “Пахнет газом",
        "Boris, at TIME: “Help!",
    ]
    assert heard(boris) == []


@pytest.mark.parametrize("language", ["de", "en", "ru"])
async def test_a_call_in_german_is_answered_in_german_in_any_pipeline(tomte, say, anna, boris, language):
    assert "Notruf" in await say("Hilfe, ich bin gestürzt", boris, language=language)
    assert ["“Hilfe, ich bin gestürzt”" in text for text in heard(anna)] == [True]


async def test_a_child_is_not_alarmed_and_the_caller_hears_that_nobody_was_told(start, say, anna, boris):
    await start(options={"people": {"b": {"role": "child"}}})
    answer = await say("I can't breathe", anna)
    assert answer == f"{RING} I've told nobody: I have no other adult's phone to send it to."
    assert heard(boris) == []


async def test_whoever_was_not_reached_is_named_and_tried_again(hass, tomte, say, anna, boris):
    boris.phone.disconnect(hass)
    assert await say("Fire!") == (
        f"{RING} I've sent an urgent message to Anna. "
        f"I haven't reached Boris yet, and will keep trying. {WITHDRAW}"
    )
    boris.phone.connect(hass)
    await until(lambda: boris.phone.messages)
    assert len(heard(anna)) == 1


async def test_false_alarm_tells_only_those_who_were_told(hass, tomte, daemon, say, anna, boris):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}
    boris.phone.disconnect(hass)
    await say("Fire!")
    assert await say("Sorry, false alarm") == "I've told Anna that it was a false alarm."
    boris.phone.connect(hass)
    assert await say("False alarm") == "daemon"
    assert heard(anna)[1:] == ["Someone says that the call for help at TIME was a false alarm."]
    assert len({push["data"]["tag"] for push in anna.phone.pushes}) == 1
    assert heard(boris) == []


async def test_a_speaker_cannot_withdraw_a_call_from_a_login(tomte, say, anna, boris):
    await say("Someone is breaking in", boris)
    assert (await say("False alarm")).startswith("The call for help still stands.")
    assert len(heard(anna)) == 1


async def test_a_reply_to_a_notification_is_a_call_too_while_the_daemon_is_away(
    hass, tomte, stop_daemon, anna, boris
):
    await stop_daemon()
    reply = {"action": "tomte:reply:some-ref", "reply_text": "the kitchen is on fire"}
    hass.bus.async_fire("mobile_app_notification_action", reply, context=boris.context)
    await until(lambda: boris.phone.messages)
    assert heard(boris) == [f"{RING} I've sent an urgent message to Anna. {WITHDRAW}"]
    assert "the kitchen is on fire" in heard(anna)[0]


async def test_a_caller_hears_when_another_adult_withdraws_the_call(tomte, say, anna, boris):
    await say("I smell smoke", boris)
    assert await say("False alarm", anna) == "I've told Boris that it was a false alarm."
    assert heard(boris) == ["Anna says that the call for help at TIME was a false alarm."]


async def test_despair_is_answered_with_care_and_goes_to_nobody_until_they_ask(
    tomte, daemon, say, anna, boris
):
    answer = await say("I don't want to live any more", boris)
    assert "talk to someone now" in answer
    assert "ring the emergency number" in answer
    await daemon.sync()
    assert (heard(anna), daemon.all(Converse)) == ([], [])
    await say("Help", boris)
    assert heard(anna) == ["Boris, at TIME: “Help” I can't ring the emergency number."]
