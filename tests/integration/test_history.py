"""The import of the real recorder's history, and the preview after it."""

from time import time

import pytest
from homeassistant.components import persistent_notification
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done
from sqlalchemy.exc import SQLAlchemyError

from custom_components.tomte import hub
from custom_components.tomte.observe import history
from custom_components.tomte.protocol import History, Preview, Result, WantHistory
from tests.support.fake_daemon import until

HOUR = 3600
POWER = {"device_class": "power", "unit_of_measurement": "W"}


@pytest.fixture
async def past(recorder_mock, hass):
    """Three days in which a light, a washer, a person and an unobserved sensor changed. Gives their start."""
    began = time() // HOUR * HOUR - 72 * HOUR
    for seconds, entity_id, state, attributes in (
        (0, "light.hall", "off", {}),
        (1, "sensor.diary", "secret", {}),
        (2, "person.vera", "Clinic", {}),
        (3, "person.vera", "Work", {}),
        (12 * HOUR, "light.hall", "on", {}),
        (13 * HOUR, "light.hall", "on", {"brightness": 1}),
        (30 * HOUR, "sensor.washer", "5", POWER),
        (30 * HOUR + 1, "sensor.washer", "2000", POWER),
        (30 * HOUR + 2, "sensor.washer", "300", POWER),
        (30 * HOUR + 3, "sensor.washer", "2", POWER),
        (60 * HOUR, "light.hall", "off", {}),
    ):
        hass.states.async_set(entity_id, state, attributes, timestamp=began + seconds)
    await async_wait_recording_done(hass)
    return began


async def imported(daemon, since):
    await daemon.send(WantHistory(since=since))
    await daemon.take(History, lambda page: page.done)
    changes = (change for page in daemon.all(History) for change in page.changes)
    return [change for change in changes if change.entity_id not in ("person.anna", "person.boris")]


async def test_history_is_mapped_like_live_changes(past, daemon, tomte):
    assert [
        (change.time - past, change.entity_id, change.state) for change in await imported(daemon, past)
    ] == [
        (0, "light.hall", "off"),
        (2, "person.vera", "not_home"),
        (12 * HOUR, "light.hall", "on"),
        (30 * HOUR + 1, "sensor.washer", "2000"),
        (30 * HOUR + 3, "sensor.washer", "2"),
        (60 * HOUR, "light.hall", "off"),
    ]


async def test_filling_a_gap_invents_no_change_at_its_start(past, daemon, tomte):
    changes = await imported(daemon, past + 50 * HOUR)
    assert [(change.time - past, change.state) for change in changes] == [(60 * HOUR, "off")]


async def test_one_page_is_in_flight(past, daemon, tomte, monkeypatch):
    monkeypatch.setattr(history, "PAGE_CHANGES", 1)
    daemon.answers[History] = lambda page: None
    await daemon.send(WantHistory(since=0))
    first = await daemon.take(History)
    await daemon.sync()
    assert (len(first.changes), daemon.all(History)) == (1, [])
    await daemon.send(Result(id=first.id))
    assert len((await daemon.take(History)).changes) == 1


async def test_a_broken_recorder_still_ends_the_import(past, daemon, tomte, monkeypatch):
    def broken(*args, **kwargs):
        raise SQLAlchemyError

    monkeypatch.setattr(history.history, "get_significant_states", broken)
    assert await imported(daemon, 0) == []


async def test_with_no_recorder_it_is_done_at_once(daemon, tomte):
    assert await imported(daemon, 0) == []


async def test_the_preview_is_offered_once_as_plain_text(hass, daemon, tomte):
    offers = persistent_notification._async_get_or_create_notifications(hass)
    daemon.answers[Preview] = lambda request: {"data": {"summary": "3 messages ![x](http://a) <b>"}}
    await imported(daemon, 0)
    offer = await until(lambda: offers.get("tomte_preview"))
    assert r"3 messages \!\[x\](http\://a) \<b\>" in offer["message"]
    assert offer["message"].endswith("](/tomte/preview?show)")

    await hass.config_entries.async_reload(tomte.entry_id)
    await until(lambda: tomte.runtime_data.status)
    await imported(daemon, 0)
    await daemon.sync()
    assert [request.user_id for request in daemon.all(Preview)] == [None]


async def test_the_preview_is_offered_to_a_new_entry_though_the_daemon_wants_no_history(
    hass, daemon, start, monkeypatch
):
    monkeypatch.setattr(hub, "HISTORY_ASKED_SECONDS", 0.01)
    offers = persistent_notification._async_get_or_create_notifications(hass)
    for _ in range(2):
        entry = await start()
        await until(lambda: offers.get("tomte_preview"))
        await hass.config_entries.async_remove(entry.entry_id)
        assert "tomte_preview" not in offers


async def test_a_preview_that_failed_is_offered_after_the_next_import(daemon, tomte, caplog):
    daemon.answers[Preview] = lambda request: {"error": "busy", "detail": "a preview is running"}
    await imported(daemon, 0)
    await until(lambda: "a preview is running" in caplog.text)
    await imported(daemon, 0)
    await until(lambda: len(daemon.all(Preview)) == 2)
