"""What the daemon may read to answer a question: live states, and the real recorder's past."""

from time import time

import pytest
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.recorder.common import async_wait_recording_done
from sqlalchemy.exc import SQLAlchemyError

from custom_components.tomte.assist import recorded
from custom_components.tomte.protocol import Converse, Inspect, Inspected, ReadHours, ReadRecord
from tests.support.devices import expose

HOUR = 3600
DOOR = "binary_sensor.back_door"


@pytest.fixture
def recorder_config():
    """It commits as seldom as it can, so that a test sees what is not committed yet."""
    return {"commit_interval": 3600, "exclude": {"entities": ["light.unrecorded"]}}


@pytest.fixture
async def began(recorder_mock, hass, household):
    began = time() // HOUR * HOUR - 48 * HOUR
    for hours, entity_id, state, attributes in (
        (0, DOOR, "off", {}),
        (1, DOOR, "on", {}),
        (2, DOOR, "on", {"signal": 3}),
        (20, DOOR, "off", {}),
        (1, "person.vera", "Clinic", {}),
        (1, "sensor.diary", "secret", {}),
        (1, "light.unrecorded", "on", {"brightness": 51, "entity_picture": "/secret"}),
    ):
        hass.states.async_set(entity_id, state, attributes, timestamp=began + hours * HOUR)
    for entity_id in (DOOR, "person.vera", "light.unrecorded"):
        expose(hass, entity_id)
    await async_wait_recording_done(hass)
    return began


async def rows(turn, began, *entity_ids, since=0):
    called = await turn(ReadRecord(entity_ids=entity_ids, start=began + since * HOUR, end=time() + 5))
    return {
        one.entity_id: [
            (round((at - began) / HOUR), state) for at, state in zip(one.times, one.states, strict=True)
        ]
        for one in called.recorded
    }


async def test_the_record_begins_with_the_state_at_its_start_and_hides_what_is_private(began, turn):
    assert await rows(turn, began, DOOR, "person.vera", "sensor.diary", "light.unrecorded", since=1.5) == {
        DOOR: [(1, "on"), (20, "off")],
        "person.vera": [(1, "not_home")],
        "light.unrecorded": [(1, "on")],
    }


async def test_changes_of_a_moment_ago_count(began, hass, turn):
    for state in ("on", "off", "on"):
        hass.states.async_set(DOOR, state)
    assert [state for _, state in (await rows(turn, began, DOOR, since=30))[DOOR]] == [
        "off",
        "on",
        "off",
        "on",
    ]


async def test_of_too_many_the_latest_are_given(began, turn, monkeypatch):
    monkeypatch.setattr(recorded, "MAX_ROWS", 1)
    assert await rows(turn, began, DOOR) == {DOOR: [(20, "off")]}


async def test_the_time_for_which_home_assistant_was_stopped_is_unknown(began, hass, turn):
    def add_run():
        start, end = (dt_util.utc_from_timestamp(began + hours * HOUR) for hours in (0, 5))
        with session_scope(hass=hass) as session:
            session.add(RecorderRuns(start=start, end=end, created=start))

    await async_wait_recording_done(hass)
    await get_instance(hass).async_add_executor_job(add_run)
    assert (await rows(turn, began, DOOR))[DOOR] == [(0, "off"), (1, "on"), (5, "unknown"), (20, "off")]


async def test_only_whole_hours_of_statistics_are_given(began, hass, turn):
    for entity_id in ("sensor.meter", "sensor.hidden"):
        hass.states.async_set(entity_id, "9", {"unit_of_measurement": "kWh"})
        about = {"statistic_id": entity_id, "source": "recorder", "name": None, "unit_of_measurement": "kWh"}
        about |= {"has_sum": True, "mean_type": StatisticMeanType.NONE, "unit_class": "energy"}
        sums = [{"start": dt_util.utc_from_timestamp(began + n * HOUR), "sum": n * n} for n in range(5)]
        async_import_statistics(hass, about, sums)
    expose(hass, "sensor.meter")
    await async_wait_recording_done(hass)
    span = {"start": began + 1.5 * HOUR, "end": began + 4.5 * HOUR}
    assert [hour.change for hour in (await turn(ReadHours(entity_id="sensor.meter", **span))).hours] == [3, 5]
    assert (await turn(ReadHours(entity_id="sensor.hidden", **span))).hours == ()


async def test_a_fault_or_a_bad_span_is_no_empty_record(began, turn, monkeypatch):
    def fail(*_):
        raise SQLAlchemyError

    monkeypatch.setattr(recorded, "_read_rows", fail)
    assert (await turn(ReadRecord(entity_ids=(DOOR,), start=began, end=time()))).outcome == "failed"
    assert (await turn(ReadRecord(entity_ids=(DOOR,), start=0, end=time()))).outcome == "refused"


async def test_only_the_attributes_that_people_ask_about_are_given(began, turn):
    called = await turn(Inspect(entity_ids=("light.unrecorded", "sensor.diary", "light.missing")))
    assert called.inspected == (Inspected("light.unrecorded", "on", "", {"brightness": 51}),)


async def test_a_users_own_rights_hold(began, hass, turn, anna, monkeypatch):
    user = await hass.auth.async_get_user(anna.user_id)
    monkeypatch.setattr(user.permissions, "check_entity", lambda entity_id, _: entity_id != DOOR)
    assert list(await rows(turn, began, DOOR, "person.vera")) == ["person.vera"]
    assert (await turn(Inspect(entity_ids=(DOOR,)))).inspected == ()


async def test_with_no_recorder_the_present_state_is_all(hass, devices, turn):
    called = await turn(ReadRecord(entity_ids=("light.hall",), start=time() - HOUR, end=time()))
    assert [one.states for one in called.recorded] == [("off",)]


async def test_the_intents_give_no_all_clear_on_locks_beside_an_open_door(hass, devices, daemon, tomte, say):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}
    assert await say("Are all the doors locked?") == "Yes"
    hass.states.async_set(DOOR, "on", {"device_class": "door"})
    expose(hass, DOOR)
    assert await say("Are all the doors locked?") == "daemon"
