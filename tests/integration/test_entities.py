"""What Tomte's entities show, and what its controls do."""

import random
from dataclasses import replace
from datetime import timedelta
from time import time
from unittest.mock import Mock

import pytest
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.dispatcher import DATA_DISPATCHER
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_capture_events, async_fire_time_changed

from custom_components.tomte import link, sensor
from custom_components.tomte.protocol import (
    CloseLoop,
    Configure,
    Loop,
    Loops,
    PersonStatus,
    RoutineEvent,
    Routines,
    SetPreferences,
    Spoke,
    Wake,
)
from tests.support.fake_daemon import CALM, until

DESIRE = "sensor.tomte_desire_pressure"
BORIS = "select.tomte_boris_talkativeness"


@pytest.fixture
def clock(monkeypatch):
    """The sensors' clock stands still until a test moves it."""
    now = [time()]
    monkeypatch.setattr(sensor, "time", lambda: now[0])
    return now


def shown(hass):
    return {state.entity_id: state.state for state in hass.states.async_all() if ".tomte" in state.entity_id}


@pytest.mark.parametrize(("language", "name"), [("en", "Tomte Energy"), ("ru", "Tomte Энергия")])
async def test_the_ids_are_the_same_in_every_language(hass, start, language, name):
    hass.config.language = language
    await start()
    assert hass.states.get("sensor.tomte_energy").name == name
    assert hass.states.get("binary_sensor.tomte_quiet_hours").attributes["source"] == "learning"
    assert shown(hass) == {
        "sensor.tomte_energy": "100",
        "sensor.tomte_desire_pressure": "10",
        "sensor.tomte_thought_pressure": "0",
        "sensor.tomte_contact_pressure": "20",
        "sensor.tomte_concern_pressure": "0",
        "sensor.tomte_social_debt": "0",
        "sensor.tomte_dream_progress": "unknown",
        "sensor.tomte_regeneration_score": "unknown",
        "binary_sensor.tomte_quiet_hours": "off",
        "switch.tomte_proactive": "on",
        "select.tomte_quiet_mode": "learned",
        "select.tomte_anna_talkativeness": "unknown",
        "select.tomte_boris_talkativeness": "unknown",
        "event.tomte_message": "unknown",
        "event.tomte_wake": "unknown",
        "calendar.tomte_promises": "off",
        "calendar.tomte_routines": "off",
        "conversation.tomte": "unknown",
        "image.tomte_dream": "unknown",
        "sensor.tomte_mood": "content",
        "todo.tomte_open_loops": "0",
        "notify.tomte": "unknown",
        "notify.tomte_anna": "unknown",
        "notify.tomte_boris": "unknown",
    }


async def test_only_the_agent_and_notify_are_available_without_the_daemon(hass, tomte, stop_daemon):
    await stop_daemon()
    available = {entity_id for entity_id, state in shown(hass).items() if state != "unavailable"}
    assert available == {"conversation.tomte", "notify.tomte", "notify.tomte_anna", "notify.tomte_boris"}


async def test_an_absence_is_logged_once_and_so_is_its_end(daemon, tomte, stop_daemon, monkeypatch, caplog):
    attempts = Mock(wraps=link.async_connect)
    monkeypatch.setattr(link, "async_connect", attempts)
    await stop_daemon()
    await until(lambda: attempts.call_count > 3)
    await daemon.start()
    await until(lambda: tomte.runtime_data.status)
    assert [record.message for record in caplog.records if record.name == "custom_components.tomte"] == [
        "The daemon is away (cannot_connect). Alarms and urgent messages still go out",
        "The daemon is back",
    ]


async def test_a_reload_keeps_every_entity_on_one_device_and_leaves_no_listener(hass, tomte, entity_registry):
    def registered():
        entries = entity_registry.entities.get_entries_for_config_entry_id(tomte.entry_id)
        return {(entry.entity_id, entry.device_id, entry.has_entity_name) for entry in entries}

    def listeners():
        return {signal: len(targets) for signal, targets in hass.data[DATA_DISPATCHER].items() if targets}

    before = registered(), listeners(), len(tomte.update_listeners)
    assert await hass.config_entries.async_reload(tomte.entry_id)
    await until(lambda: tomte.runtime_data.status)
    await hass.async_block_till_done()
    assert (registered(), listeners(), len(tomte.update_listeners)) == before
    (device,) = {device for _, device, _ in registered()}
    assert registered() == {(entity_id, device, True) for entity_id in shown(hass)}


async def test_a_small_step_waits_and_is_not_lost(hass, daemon, clock, tomte):
    await daemon.show(desire=0.11)
    assert hass.states.get(DESIRE).state == "10"
    clock[0] += 5
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=5))
    assert hass.states.get(DESIRE).state == "11"


async def test_a_crossing_is_written_at_once_and_reads_as_above(hass, daemon, clock, tomte):
    await daemon.show(desire=0.59)
    written = async_capture_events(hass, "state_changed")
    await daemon.show(desire=0.6001, desire_id="d1", desire_kind="meet")
    await daemon.show(desire=0.6001, desire_id="d2", desire_kind="added")
    await daemon.show(desire=0.58)
    states = [event.data["new_state"] for event in written if event.data["entity_id"] == DESIRE]
    assert [(s.state, s.attributes["desire_id"], s.attributes["desire_kind"]) for s in states] == [
        ("61", "d1", "meet"),
        ("61", "d2", "added"),
        ("58", None, None),
    ]


@pytest.mark.parametrize("step", [0.02, 0.3])
async def test_a_restless_day_stays_under_300_rows_and_alive_to_its_end(hass, clock, tomte, step):
    chance, level, hours = random.Random(1), 0.2, []
    for _ in range(24 * 120):
        clock[0] += 30
        level = min(0.55, max(0, level + chance.uniform(-step, step)))
        before = hass.states.get(DESIRE)
        crossing = chance.random() < 10 / (24 * 120)
        tomte.runtime_data.async_show(replace(CALM, pressures={"desire": 0.7 if crossing else level}))
        if hass.states.get(DESIRE) is not before:
            hours.append(clock[0] // 3600)
    assert len(hours) < 300
    assert len(set(hours)) >= 24


async def test_the_controls_tell_the_daemon_and_show_the_result(hass, daemon, tomte, call, boris):
    await call("switch.turn_off", boris, entity_id="switch.tomte_proactive")
    await call("select.select_option", entity_id="select.tomte_quiet_mode", option="off")
    assert (shown(hass)["switch.tomte_proactive"], shown(hass)["select.tomte_quiet_mode"]) == ("off", "off")
    await call("switch.turn_on", entity_id="switch.tomte_proactive")
    assert [replace(request, id=0) for request in daemon.all(Configure)] == [
        Configure(user_id=boris.user_id, proactive=False),
        Configure(quiet_mode="off"),
        Configure(proactive=True),
    ]


async def test_talkativeness_is_for_the_person_an_admin_or_an_automation(
    hass, daemon, tomte, call, anna, boris
):
    await daemon.show(people=(PersonStatus("a", False, "normal"), PersonStatus("b", False, "normal")))
    for caller, option in ((boris, "quiet"), (anna, "chatty"), (None, "normal")):
        await call("select.select_option", caller, entity_id=BORIS, option=option)
        request = await daemon.take(SetPreferences)
        assert (request.person, request.talkativeness, hass.states.get(BORIS).state) == ("b", option, option)

    with pytest.raises(ServiceValidationError, match="Only Anna or an admin"):
        await call("select.select_option", boris, entity_id="select.tomte_anna_talkativeness", option="quiet")
    assert daemon.all(SetPreferences) == []


async def test_a_persons_entities_come_and_go_with_them(hass, tomte):
    def hers():
        return [name for name in shown(hass) if "vera" in name], hass.services.has_service(
            "notify", "tomte_vera"
        )

    hass.states.async_set("person.vera", "home", {"id": "v", "friendly_name": "Вера"})
    await until(lambda: len(hers()[0]) == 2 and hers()[1])
    assert hass.states.get("notify.tomte_vera").name == "Tomte Вера"
    hass.states.async_remove("person.vera")
    await until(lambda: hers() == ([], False))


async def test_speaking_and_waking_are_events(hass, daemon, tomte):
    await daemon.send(
        Spoke(
            source="concern",
            urgency="normal",
            silent=False,
            people=("a",),
            text="Open",
            entity_ids=("lock.x",),
        ),
        Wake(reason="desire", level=0.62, desire_id="d1", desire_kind="meet"),
    )
    await daemon.sync()
    message, wake = (hass.states.get(f"event.tomte_{name}").attributes for name in ("message", "wake"))
    assert [message[key] for key in ("event_type", "source", "people", "text", "entity_ids")] == [
        "normal",
        "concern",
        ["person.anna"],
        "Open",
        ["lock.x"],
    ]
    assert [wake[key] for key in ("event_type", "level", "desire_id", "desire_kind")] == [
        "desire",
        62,
        "d1",
        "meet",
    ]


async def test_routines_fill_the_calendar(hass, daemon, tomte, call):
    now = time()
    events = [("Bedtime", 9000), ("Yesterday", -9000), ("Waking", 600), ("Next week", 700_000)]
    await daemon.send(
        Routines(events=tuple(RoutineEvent(name, "", now + at, now + at + 60) for name, at in events))
    )
    await daemon.sync()
    calendar = "calendar.tomte_routines"
    found = await call("calendar.get_events", entity_id=calendar, duration={"days": 1}, response=True)
    assert [event["summary"] for event in found[calendar]["events"]] == ["Waking", "Bedtime"]
    assert hass.states.get(calendar).attributes["message"] == "Waking"


async def test_the_mood_shows(hass, daemon, tomte):
    await daemon.show(mood="tired")
    state = hass.states.get("sensor.tomte_mood")
    assert (state.state, state.attributes["options"]) == (
        "tired",
        ["content", "cheerful", "tired", "hurt", "alarmed"],
    )


async def test_open_loops_can_be_ticked_off_or_deleted_but_not_changed(hass, daemon, tomte, call, boris):
    loops = {"entity_id": "todo.tomte_open_loops"}
    await daemon.send(
        Loops(loops=(Loop("l1", "thought", "Why the draught?"), Loop("l2", "commitment", "Bins", 0)))
    )
    await daemon.sync()
    assert (await call("todo.get_items", response=True, **loops))["todo.tomte_open_loops"]["items"] == [
        {"summary": "Why the draught?", "uid": "l1", "status": "needs_action"},
        {"summary": "Bins", "uid": "l2", "status": "needs_action", "due": "1969-12-31T16:00:00-08:00"},
    ]
    with pytest.raises(ServiceValidationError, match="but not changed"):
        await call("todo.update_item", item="Bins", rename="Cans", **loops)
    await call("todo.update_item", boris, item="Bins", status="completed", **loops)
    await call("todo.remove_item", boris, item="Why the draught?", **loops)
    closed = [(each.loop_id, each.user_id) for each in daemon.all(CloseLoop)]
    assert closed == [("l2", boris.user_id), ("l1", boris.user_id)]
    assert hass.states.get("todo.tomte_open_loops").state == "0"
