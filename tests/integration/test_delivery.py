"""Effects reach each channel once, as loudly as they should, and pressed buttons come back."""

import asyncio
from dataclasses import replace
from time import time

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.tomte.delivery import backlog, courier
from custom_components.tomte.protocol import Ack, Button, Clear, Deliver, Notify, React
from tests.support.fake_daemon import until

DOOR = Deliver(key="k1", person="a", tag="door", expires=time() + 3600, text="The door is open")
CLEAR = Clear(key="k2", person="a", tag="door", expires=DOOR.expires)


def channels(*targets):
    return {"people": {"a": {"channels": list(targets)}}}


def press(hass, member, action, **data):
    hass.bus.async_fire("mobile_app_notification_action", {"action": action, **data}, context=member.context)


async def test_a_message_reaches_each_of_its_persons_phones_as_text(daemon, tomte, anna, boris, add_phone):
    tablet = await add_phone(anna, "Tablet")
    ack = await daemon.effect(replace(DOOR, text="{{ 1 + 1 }}", title="Door", data={"image": "/a.jpg"}))
    push = {
        "message": "{{ 1 + 1 }}",
        "title": "Door",
        "data": {"tag": "door", "channel": "Tomte", "priority": "high", "image": "/a.jpg"},
    }
    assert (ack, anna.phone.pushes, tablet.pushes, boris.phone.pushes) == (Ack(key="k1"), [push], [push], [])


async def test_two_phones_with_one_name_never_get_each_others_messages(daemon, tomte, anna, boris, add_phone):
    hers, his = await add_phone(anna, "iPhone"), await add_phone(boris, "iPhone")
    await daemon.effect(replace(DOOR, text="For Anna"))
    await daemon.effect(replace(DOOR, key="k2", person="b", text="For Boris"))
    assert (hers.messages, his.messages) == (["For Anna"], ["For Boris"])


async def test_silent_overrides_the_callers_loudness_on_both_platforms(daemon, tomte, anna):
    loud = {"channel": "alarm_stream", "tts_text": "Hey", "push": {"sound": "horn.wav", "badge": 1}}
    await daemon.effect(replace(DOOR, silent=True, data=loud))
    assert anna.phone.pushes[0]["data"] == {
        "tag": "door",
        "channel": "Tomte (silent)",
        "importance": "low",
        "priority": "high",
        "push": {"interruption-level": "passive", "sound": "none", "badge": 1},
    }


async def test_clear_takes_the_notification_away(daemon, tomte, anna):
    await daemon.effect(CLEAR)
    assert anna.phone.pushes == [{"message": "clear_notification", "data": {"tag": "door"}}]


@pytest.mark.parametrize("tag", ["door", "door" * 20])
async def test_a_revision_does_not_bring_back_what_was_swiped_away(hass, daemon, tomte, anna, add_phone, tag):
    tablet, first = await add_phone(anna, "Tablet"), replace(DOOR, tag=tag, text="First")
    revision = replace(first, silent=True, revises=True)
    await daemon.effect(first)
    swipe = {"tag": tablet.pushes[0]["data"]["tag"], "device_id": tablet.entry.data["device_id"]}
    hass.bus.async_fire("mobile_app_notification_cleared", swipe, context=anna.context)

    assert (await daemon.effect(replace(revision, key="k2", text="Revised"))).error is None
    await daemon.effect(replace(first, key="k3", text="Second"))
    await daemon.effect(replace(revision, key="k4", text="Revised again"))

    assert anna.phone.messages == ["First", "Revised", "Second", "Revised again"]
    assert tablet.messages == ["First", "Second", "Revised again"]


async def test_a_channel_that_cannot_be_silent_gets_only_what_may_sound(hass, daemon, start, anna):
    calls = async_mock_service(hass, "notify", "chat")
    await start(options=channels("notify.chat"))
    effects = (replace(DOOR, key="k0", silent=True), CLEAR, replace(DOOR, data={"room": 1}))
    assert [(await daemon.effect(effect)).error for effect in effects] == [None, None, None]
    assert [call.data for call in calls] == [{"message": "The door is open", "data": {"room": 1}}]
    assert anna.phone.pushes == []


async def test_a_picked_phone_is_a_phone_by_either_name(daemon, start, anna):
    await start(options=channels("notify.anna_phone", "notify.mobile_app_anna_phone"))
    await daemon.effect(DOOR)
    assert [push["data"]["tag"] for push in anna.phone.pushes] == ["door"]


async def test_an_unavailable_notify_entity_is_a_failure(hass, daemon, start):
    calls = async_mock_service(hass, "notify", "send_message")
    hass.states.async_set("notify.screen", "unavailable")
    await start(options=channels("notify.screen"))
    assert (await daemon.effect(DOOR)).error == "notify.screen: HomeAssistantError"

    hass.states.async_set("notify.screen", "unknown")
    assert (await daemon.effect(DOOR)).error is None
    assert [call.data for call in calls] == [{"entity_id": "notify.screen", "message": "The door is open"}]


async def test_a_retry_reaches_only_the_phone_that_failed(hass, daemon, tomte, anna, add_phone):
    tablet = await add_phone(anna, "Tablet")
    tablet.disconnect(hass)
    assert (await daemon.effect(DOOR)).error is None
    tablet.connect(hass)
    await until(lambda: tablet.pushes)
    assert (len(anna.phone.pushes), len(tablet.pushes)) == (1, 1)


async def test_a_message_that_no_phone_took_is_the_daemons_to_retry(hass, daemon, tomte, anna):
    anna.phone.disconnect(hass)
    assert (await daemon.effect(DOOR)).error == "notify.mobile_app_anna_phone: HomeAssistantError"
    anna.phone.connect(hass)
    assert (await daemon.effect(DOOR)).error is None
    assert anna.phone.messages == ["The door is open"]


async def test_a_retry_does_not_bring_back_what_was_cleared(
    hass, daemon, tomte, anna, add_phone, monkeypatch
):
    monkeypatch.setattr(courier, "RETRY_PAUSES_SECONDS", (0.2,))
    tablet = await add_phone(anna, "Tablet")
    tablet.disconnect(hass)
    await daemon.effect(DOOR)
    await daemon.effect(CLEAR)
    tablet.connect(hass)
    await until(lambda: tablet.pushes)
    assert tablet.messages == ["clear_notification"]


async def test_the_silent_answer_to_a_reply_reaches_the_phone(daemon, tomte, anna):
    await daemon.effect(
        replace(DOOR, text="Gladly.", silent=True, ref="r2", buttons=(Button("reply", "Reply"),))
    )
    (push,) = anna.phone.pushes
    assert (push["message"], push["data"]["actions"][0]["action"]) == ("Gladly.", "tomte:reply:r2")


async def test_a_slow_channel_delays_no_other_and_a_key_in_flight_is_not_repeated(hass, daemon, start, anna):
    release, calls = asyncio.Event(), []

    async def slow(call):
        calls.append(call)
        await release.wait()

    hass.services.async_register("notify", "slow", slow)
    await start(options=channels("notify.slow", "notify.mobile_app_anna_phone"))
    await daemon.send(DOOR, DOOR)
    await daemon.sync()
    assert (anna.phone.messages, daemon.all(Ack)) == (["The door is open"], [])

    release.set()
    await until(lambda: len(daemon.all(Ack)) == 2)
    assert len(calls) == 1


async def test_a_channel_that_hangs_is_given_up_on(hass, daemon, start, monkeypatch):
    async def hang(call):
        await asyncio.Event().wait()

    monkeypatch.setattr(courier, "SEND_SECONDS", 0.01)
    hass.services.async_register("notify", "hung", hang)
    await start(options=channels("notify.hung"))
    assert (await daemon.effect(DOOR)).error == "notify.hung: TimeoutError"


async def test_finished_keys_outlive_a_restart_and_expired_ones_do_not(
    hass, hass_storage, daemon, tomte, anna
):
    tomte.runtime_data.ledger.records.finished["old"] = time() - 1
    await daemon.effect(DOOR)
    await hass.config_entries.async_reload(tomte.entry_id)
    await until(lambda: tomte.runtime_data.status)

    assert (await daemon.effect(DOOR), len(anna.phone.pushes)) == (Ack(key="k1"), 1)
    [(key, kept_until)] = hass_storage[f"tomte.{tomte.entry_id}"]["data"]["finished"].items()
    assert (key, round((kept_until - time()) / 3600)) == ("k1 notify.mobile_app_anna_phone", 72)


async def test_an_expired_effect_is_neither_sent_nor_called_delivered(daemon, tomte, anna):
    ack = await daemon.effect(replace(DOOR, expires=time() - 1))
    assert (ack.error, anna.phone.pushes) == ("it has expired", [])


async def test_a_message_for_someone_with_no_channel_is_not_called_delivered(daemon, tomte):
    assert (await daemon.effect(replace(DOOR, person="gone"))).error == "the person has no channel"


async def test_a_loop_through_a_classic_group_is_refused(hass, daemon, start):
    async def group(call):
        # As a classic notify group does it: in a new task, and with no context.
        await asyncio.create_task(hass.services.async_call("notify", "tomte", dict(call.data), blocking=True))

    hass.services.async_register("notify", "family", group)
    await start(options=channels("notify.family"))
    assert (await daemon.effect(DOOR)).error == "notify.family: ServiceValidationError"
    assert daemon.all(Notify) == []


async def test_a_button_and_a_reply_wait_for_the_daemon_as_their_user(hass, daemon, tomte, anna, stop_daemon):
    buttons = (Button("claim", "I'll do it"), Button("reply", "Reply"))
    await daemon.effect(replace(DOOR, ref="r:1", buttons=buttons))
    claim, reply = anna.phone.pushes[0]["data"]["actions"]
    assert (claim["title"], reply["behavior"]) == ("I'll do it", "textInput")

    await stop_daemon()
    press(hass, anna, claim["action"])
    press(hass, anna, reply["action"], reply_text="On my way")
    await daemon.start()
    await until(lambda: len(daemon.all(React)) == 2)
    assert [(react.user_id, react.ref, react.answer, react.text) for react in daemon.all(React)] == [
        (anna.user_id, "r:1", "claim", ""),
        (anna.user_id, "r:1", "reply", "On my way"),
    ]


@pytest.mark.parametrize("action", ["OPEN_GARAGE", "tomte:explode:r1", "other:claim:r1", None])
async def test_other_buttons_are_left_alone(hass, daemon, tomte, anna, action):
    press(hass, anna, action)
    await daemon.sync()
    assert daemon.all(React) == []


async def test_the_latest_presses_wait_for_the_daemon(hass, daemon, start, stop_daemon, anna, monkeypatch):
    monkeypatch.setattr(backlog, "MAX_WAITING", 2)
    daemon.answers[React] = lambda request: {"error": "not_found"}
    await start()
    await stop_daemon()
    for ref in ("r1", "r2", "r3"):
        press(hass, anna, f"tomte:later:{ref}")
    await daemon.start()
    assert [(await daemon.take(React)).ref for _ in range(2)] == ["r2", "r3"]


async def test_a_reply_waits_over_a_restart_and_then_leaves_no_words(
    hass, hass_storage, daemon, tomte, stop_daemon, anna, monkeypatch
):
    monkeypatch.setattr(backlog, "SAVE_DELAY_SECONDS", 0)
    await stop_daemon()
    press(hass, anna, "tomte:mute:r1")
    press(hass, anna, "tomte:reply:r2", reply_text="The kayak is mine")
    await until(lambda: "kayak" in str(hass_storage))
    await hass.config_entries.async_reload(tomte.entry_id)
    await daemon.start()
    taken = [await daemon.take(React) for _ in range(2)]
    assert [(each.user_id, each.ref, each.text) for each in taken] == [
        (anna.user_id, "r1", ""),
        (anna.user_id, "r2", "The kayak is mine"),
    ]
    await until(lambda: "kayak" not in str(hass_storage))


async def test_a_press_that_the_daemon_died_on_is_sent_again(hass, daemon, tomte, anna):
    daemon.answers[React] = lambda request: None
    press(hass, anna, "tomte:mute:r1")
    await daemon.take(React)
    await daemon.socket.close()
    assert (await daemon.take(React)).ref == "r1"
