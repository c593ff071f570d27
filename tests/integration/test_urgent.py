"""Alarms and urgent messages reach every phone once, with or without the daemon."""

import asyncio
from time import time

import pytest
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError

from custom_components.tomte import probe
from custom_components.tomte.delivery import urgent
from custom_components.tomte.observe import observer
from custom_components.tomte.protocol import (
    Change,
    Changes,
    Deliver,
    Notify,
    ReadPulse,
    Result,
    Snapshot,
    alarm_key,
)
from tests.support.fake_daemon import until

SMOKE = "binary_sensor.kitchen_smoke"
WARNING = "Smoke detected: Kitchen. Check at once."


def smoke(hass, state):
    hass.states.async_set(SMOKE, state, {"device_class": "smoke", "friendly_name": "Kitchen"})
    return Change(SMOKE, state, hass.states.get(SMOKE).last_changed_timestamp)


def daemons_copy(change):
    key, tag = f"{alarm_key(change)}:a", f"tomte-alarm-{SMOKE}"
    return Deliver(key=key, person="a", tag=tag, expires=time() + 60, text="Smoke!", urgency="urgent")


async def past_the_grace():
    await asyncio.sleep(5 * urgent.GRACE_SECONDS)


@pytest.fixture(autouse=True)
async def detector(hass):
    smoke(hass, "off")


async def test_smoke_reaches_every_phone_though_the_daemon_was_down_from_the_start(
    hass, daemon, start, anna, boris
):
    await daemon.stop()
    entry = await start(connected=False, options={"people": {"b": {"language": "ru"}}})
    smoke(hass, "on")
    await until(lambda: anna.phone.pushes and boris.phone.pushes)

    assert entry.state is ConfigEntryState.LOADED
    assert boris.phone.messages == ["Обнаружен дым: Kitchen. Немедленно проверьте."]
    assert anna.phone.pushes == [
        {
            "message": WARNING,
            "title": "Tomte",
            "data": {
                "tag": f"tomte-alarm-{SMOKE}",
                "channel": "alarm_stream",
                "importance": "high",
                "priority": "high",
                "ttl": 0,
                "push": {
                    "interruption-level": "critical",
                    "sound": {"name": "default", "critical": 1, "volume": 1.0},
                },
            },
        }
    ]


async def test_an_alarm_does_not_wait_for_the_next_batch(hass, daemon, tomte, monkeypatch):
    monkeypatch.setattr(observer, "FLUSH_SECONDS", 3600)
    change = smoke(hass, "on")
    assert (await daemon.take(Changes)).changes == (change,)


async def test_a_prompt_daemon_speaks_and_the_integration_covers_whom_it_missed(
    hass, daemon, tomte, anna, boris, monkeypatch
):
    monkeypatch.setattr(urgent, "GRACE_SECONDS", 2)
    await daemon.effect(daemons_copy(smoke(hass, "on")))
    await until(lambda: boris.phone.pushes)
    assert (anna.phone.messages, boris.phone.messages) == (["Smoke!"], [WARNING])


async def test_a_late_copy_from_the_daemon_is_a_finished_key(hass, daemon, tomte, anna):
    change = smoke(hass, "on")
    await until(lambda: anna.phone.pushes)
    ack = await daemon.effect(daemons_copy(change))
    assert (ack.error, anna.phone.messages) == (None, [WARNING])


async def test_coming_back_from_unavailable_is_the_same_alarm(hass, daemon, tomte, anna):
    smoke(hass, "on")
    await until(lambda: anna.phone.pushes)
    smoke(hass, "unavailable")
    await asyncio.sleep(0.005)
    await daemon.effect(daemons_copy(smoke(hass, "on")))
    await past_the_grace()
    assert anna.phone.messages == [WARNING]


async def test_off_and_on_again_is_a_new_alarm(hass, tomte, anna):
    smoke(hass, "on")
    await until(lambda: anna.phone.pushes)
    smoke(hass, "off")
    smoke(hass, "on")
    await until(lambda: len(anna.phone.pushes) == 2)
    assert anna.phone.messages == [WARNING, WARNING]


async def test_an_alarm_that_was_on_for_an_instant_is_told(hass, tomte, anna):
    smoke(hass, "on")
    smoke(hass, "off")
    assert await until(lambda: anna.phone.messages) == [WARNING]


async def test_an_alarm_found_on_at_start_is_told_once_across_restarts(hass, start, anna):
    smoke(hass, "on")
    entry = await start()
    await until(lambda: anna.phone.pushes)

    await hass.config_entries.async_unload(entry.entry_id)
    hass.states.async_remove(SMOKE)
    smoke(hass, "on")
    await hass.config_entries.async_setup(entry.entry_id)
    await past_the_grace()
    assert anna.phone.messages == [WARNING]


async def test_an_alarm_goes_out_while_home_assistant_is_still_starting(hass, daemon, start, anna):
    hass.set_state(CoreState.not_running)
    await start(connected=False)
    smoke(hass, "on")
    assert await until(lambda: anna.phone.messages) == [WARNING]
    assert daemon.inbox == []

    await hass.async_start()
    assert SMOKE in [entity.entity_id for entity in (await daemon.take(Snapshot)).entities]


async def test_a_sensor_that_first_appears_wet_is_told_but_a_rain_sensor_is_not(
    hass, tomte, anna, monkeypatch
):
    hass.states.async_set("binary_sensor.rain", "on", {"device_class": "moisture"})
    hass.states.async_set("binary_sensor.cellar", "on", {"device_class": "moisture"})
    await until(lambda: anna.phone.pushes)
    await past_the_grace()
    assert anna.phone.messages == ["Leak detected: cellar. Check at once."]


async def test_an_excluded_alarm_is_silent(hass, start, anna):
    await start(options={"exclude": [SMOKE]})
    smoke(hass, "on")
    await past_the_grace()
    assert anna.phone.pushes == []


async def test_a_phone_that_was_offline_gets_the_alarm_when_it_is_back(hass, tomte, anna, boris):
    boris.phone.disconnect(hass)
    smoke(hass, "on")
    await until(lambda: anna.phone.pushes)
    boris.phone.connect(hass)
    await until(lambda: boris.phone.pushes)
    assert (anna.phone.messages, boris.phone.messages) == ([WARNING], [WARNING])


async def test_an_urgent_message_goes_out_with_the_daemon_away(tomte, stop_daemon, call, anna, boris):
    await stop_daemon()
    await call("notify.tomte_boris", message="Come home", data={"urgency": "urgent", "tag": "now"})
    [push] = await until(lambda: boris.phone.pushes)
    assert (push["message"], push["data"]["tag"], push["data"]["channel"]) == (
        "Come home",
        "now",
        "alarm_stream",
    )
    assert anna.phone.pushes == []


async def test_an_urgent_message_goes_out_once_with_the_daemon_silent(daemon, tomte, call, anna):
    daemon.answers[Notify] = lambda request: None
    await call("tomte.notify", message="Burst pipe", urgency="urgent")
    key = (await daemon.take(Notify)).key
    await until(lambda: anna.phone.pushes)
    await daemon.effect(
        Deliver(key=f"{key}:a", person="a", tag=f"tomte-{key}", expires=time() + 60, text="Late")
    )
    assert [(push["message"], push["data"]["tag"]) for push in anna.phone.pushes] == [
        ("Burst pipe", f"tomte-{key}")
    ]


async def test_an_urgent_message_keeps_to_its_condition(tomte, call, anna):
    for message, state in (("Stale", "on"), ("Fresh", "off")):
        await call(
            "tomte.notify", message=message, urgency="urgent", only_while_entity=SMOKE, only_while_state=state
        )
    assert await until(lambda: anna.phone.messages) == ["Fresh"]


async def test_an_urgent_message_for_someone_unreachable_fails(hass, tomte, call, boris):
    await hass.config_entries.async_remove(boris.phone.entry.entry_id)
    with pytest.raises(HomeAssistantError, match="has a phone or another channel"):
        await call("tomte.notify", message="Help", urgency="urgent", people="person.boris")


async def test_an_urgent_message_cannot_be_for_later(tomte, call):
    with pytest.raises(ServiceValidationError, match="sent at once"):
        await call("tomte.notify", message="Help", urgency="urgent", at="2099-01-01 10:00")


async def test_on_after_more_than_a_day_out_of_reach_is_a_new_alarm(hass, tomte, anna):
    smoke(hass, "on")
    await until(lambda: anna.phone.pushes)
    hass.states.async_set(
        SMOKE, "unavailable", hass.states.get(SMOKE).attributes, timestamp=time() - 25 * 3600
    )
    await asyncio.sleep(0.005)
    smoke(hass, "on")
    await until(lambda: len(anna.phone.pushes) == 2)
    assert anna.phone.messages == [WARNING, WARNING]


async def test_a_sensor_stuck_on_for_a_week_does_not_sound_again_at_a_restart(hass, start, anna):
    hass.states.async_set(SMOKE, "on", hass.states.get(SMOKE).attributes, timestamp=time() - 7 * 86400)
    entry = await start()
    await until(lambda: anna.phone.pushes)
    entry.runtime_data.ledger.records.finished.clear()
    await hass.config_entries.async_reload(entry.entry_id)
    await past_the_grace()
    assert anna.phone.messages == [WARNING]


async def test_the_mood_is_alarmed_for_as_long_as_an_alarm_sounds(hass, tomte, daemon):
    smoke(hass, "on")
    await daemon.take(ReadPulse)
    assert hass.states.get("sensor.tomte_mood").state == "alarmed"

    smoke(hass, "off")
    await until(lambda: hass.states.is_state("sensor.tomte_mood", "content"))


async def test_an_alarm_shows_up_a_frozen_daemon_until_it_answers(
    hass, tomte, daemon, hass_ws_client, monkeypatch
):
    monkeypatch.setattr(probe, "PATIENCE_SECONDS", 0.02)
    daemon.answers[ReadPulse] = lambda _: None
    smoke(hass, "on")
    await until(lambda: hass.states.is_state("sensor.tomte_mood", "unavailable"))

    client = await hass_ws_client()
    await client.send_json_auto_id({"type": "tomte/pulse/alarms", "language": "en"})
    assert (await client.receive_json())["result"] == [WARNING]

    await daemon.send(Result(id=(await daemon.take(ReadPulse)).id))
    await until(lambda: hass.states.is_state("sensor.tomte_mood", "alarmed"))
