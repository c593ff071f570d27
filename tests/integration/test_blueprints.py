"""Each blueprint, loaded from its file and fired. It is early on Monday 1 March 2027 in Berlin."""

import shutil
from datetime import date, datetime
from pathlib import Path
from urllib.parse import quote

import pytest
from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntity
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.yaml import load_yaml_dict
from pytest_homeassistant_custom_component.common import (
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.tomte.observe import selected_entities
from custom_components.tomte.protocol import (
    Hush,
    Look,
    Notify,
    RoutineEvent,
    Routines,
    SatisfyDesire,
    StateIs,
    Withdraw,
)
from tests.support.fake_daemon import until

ROOT = Path(__file__).parents[2]
BLUEPRINTS = sorted(ROOT.glob("blueprints/*.yaml"))

pytestmark = pytest.mark.freeze_time("2027-03-01 04:00:00", tick=True)


def at(text):
    return datetime.fromisoformat(f"2027-03-{text}").replace(tzinfo=dt_util.get_default_time_zone())


def routine(kind, text, person=None):
    return RoutineEvent("", "", at(text).timestamp() - 600, at(text).timestamp() + 600, kind, person)


class Diary(CalendarEntity):
    _attr_name, event = "Diary", None

    def __init__(self, *events):
        self.events = [CalendarEvent(start, end, summary) for summary, start, end in events]

    async def async_get_events(self, hass, start_date, end_date):
        return [
            e for e in self.events if e.start_datetime_local < end_date and e.end_datetime_local > start_date
        ]


class Tasks(TodoListEntity):
    _attr_name = "Tasks"

    def __init__(self, *items):
        self._attr_todo_items = [
            TodoItem(text, text, TodoItemStatus.NEEDS_ACTION, due) for text, due in items
        ]


@pytest.fixture
def add(hass, tomte):
    async def add_entity(domain, entity):
        await hass.data["entity_components"][domain].async_add_entities([entity])

    return add_entity


@pytest.fixture(autouse=True)
async def berlin(hass):
    await hass.config.async_set_time_zone("Europe/Berlin")


@pytest.fixture
async def use(hass, tomte, tmp_path):
    async def load(name, **inputs):
        hass.config.config_dir = str(tmp_path)
        shutil.copytree(ROOT / "blueprints", tmp_path / "blueprints/automation/tomte")
        automation = {"alias": "Mine", "use_blueprint": {"path": f"tomte/{name}.yaml", "input": inputs}}
        assert await async_setup_component(hass, "automation", {"automation": automation})
        await hass.async_block_till_done()
        assert hass.states.is_state("automation.mine", "on")

    yield load
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


@pytest.fixture
def reach(hass, freezer, daemon):
    async def move(text):
        await daemon.sync()  # or the time could come before the routines that were sent
        freezer.move_to(at(text))
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
        await daemon.sync()

    return move


@pytest.fixture
def put(hass):
    async def set_state(entity_id, state, **attributes):
        hass.states.async_set(entity_id, state, attributes)
        await hass.async_block_till_done()

    return set_state


@pytest.mark.parametrize("path", BLUEPRINTS, ids=lambda path: path.stem)
def test_each_blueprint_has_its_import_link(path):
    source = load_yaml_dict(path)["blueprint"]["source_url"]
    assert source.endswith(f"/blueprints/{path.name}")
    assert f"blueprint_url={quote(source, safe='')}" in (ROOT / "docs/automations.md").read_text("utf-8")


async def test_desire_is_acted_on_and_satisfied(hass, daemon, use):
    runs = async_mock_service(hass, "test", "run")
    actions = [{"action": "test.run", "data": {"kind": "{{ trigger.desire_kind }}"}}]
    await use("act_on_desire", actions=actions, satisfy=True)
    await daemon.show(desire=0.55, desire_id="d2", desire_kind="added")
    await hass.async_block_till_done()
    assert [run.data["kind"] for run in runs] == ["added"]
    assert [request.desire_id for request in daemon.all(SatisfyDesire)] == ["d2"]


DAY, NIGHT = False, True


@pytest.mark.parametrize(
    ("statuses", "acted"),
    [
        pytest.param([(NIGHT, "d1"), (NIGHT, "d1")], [], id="not before they end"),
        pytest.param(
            [(NIGHT, "d1"), (DAY, "d1"), (DAY, "d1"), (NIGHT, "d1"), (DAY, "d1")], ["d1"], id="once"
        ),
        pytest.param([(NIGHT, "d1"), (DAY, None)], ["d1"], id="voiced as they end"),
        pytest.param([(NIGHT, "d1"), (DAY, "d2")], ["d1", "d2"], id="and the next"),
        pytest.param([(NIGHT, "d1"), (NIGHT, None), (DAY, None)], [], id="satisfied in the night"),
        pytest.param([(DAY, "d1"), (NIGHT, "d1"), (NIGHT, "d1"), (DAY, "d1")], ["d1"], id="acted on before"),
    ],
)
async def test_a_desire_that_rises_in_quiet_hours_is_acted_on_when_they_end(
    hass, daemon, use, statuses, acted
):
    runs = async_mock_service(hass, "test", "run")
    await use("act_on_desire", actions=[{"action": "test.run", "data": {"id": "{{ trigger.desire_id }}"}}])
    for quiet, desire in statuses:
        await daemon.show(desire=0.55 if desire else 0, desire_id=desire, quiet=quiet)
    await hass.async_block_till_done()
    assert [run.data["id"] for run in runs] == acted


@pytest.mark.parametrize(("also", "quiet"), [(False, DAY), (True, NIGHT)])
async def test_a_desire_outlasts_a_restart_in_the_night_or_is_acted_on_at_once(
    hass, daemon, use, also, quiet
):
    runs = async_mock_service(hass, "test", "run")
    await daemon.show(desire=0 if also else 0.55, desire_id="d1", quiet=True)
    await use("act_on_desire", actions=[{"action": "test.run"}], in_quiet_hours=also)
    for now in (NIGHT, quiet):
        await daemon.show(desire=0.55, desire_id="d1", quiet=now)
    await hass.async_block_till_done()
    assert len(runs) == 1


async def test_briefing_comes_at_the_persons_own_waking_time(daemon, use, add, put, reach):
    await add(
        "calendar",
        Diary(
            ("Dentist", at("01 09:30"), at("01 10:00")),
            ("Bins", date(2027, 3, 1), date(2027, 3, 2)),
            ("Later", at("05 09:30"), at("05 10:00")),
        ),
    )
    await add(
        "todo", Tasks(("Post the form", date(2027, 2, 27)), ("Paint", date(2027, 4, 1)), ("Some day", None))
    )
    await put("weather.home", "sunny", temperature=-2.6, temperature_unit="°C")
    await daemon.send(Routines(events=(routine("waking", "01 06:15"), routine("waking", "01 06:45", "b"))))
    sources = {
        "weather": ["weather.home"],
        "calendars": ["calendar.diary", "calendar.gone"],
        "lists": ["todo.tasks"],
    }
    await use("morning_briefing", person="person.boris", **sources)
    await reach("01 06:44")
    assert daemon.all(Notify) == []
    await reach("01 06:45")
    await reach("01 08:00")
    (briefing,) = daemon.all(Notify)
    assert (briefing.title, briefing.people) == ("Good morning", ("b",))
    assert briefing.text.split("\n") == ["sunny, -3 °C", "Bins", "09:30 Dentist", "• Post the form"]


async def test_briefing_falls_back_to_the_set_time_and_is_never_empty(daemon, use, put, reach):
    await use("morning_briefing", person="person.anna", weather=["weather.home"])
    await reach("01 08:00")
    await put("weather.home", "rainy")
    await reach("02 07:59")
    assert daemon.all(Notify) == []
    await reach("02 08:00")
    assert [briefing.text for briefing in daemon.all(Notify)] == ["rainy"]


async def test_bedtime_check_lists_what_is_left_once_though_the_routine_moves(daemon, use, put, reach):
    await put("lock.front", "unlocked", friendly_name="Front door")
    await put("light.hall", "off", friendly_name="Hall light")
    await put("cover.garage", "unavailable", friendly_name="Garage")
    await daemon.send(Routines(events=(routine("bedtime", "02 00:20"),)))
    await use("bedtime_check", entities=["lock.front", "light.hall", "cover.garage"])
    await reach("01 22:30")
    assert daemon.all(Notify) == []
    await reach("01 23:50")
    await daemon.send(Routines(events=(routine("bedtime", "02 00:40"),)))
    await reach("02 00:10")
    await reach("02 00:11")
    assert [check.text for check in daemon.all(Notify)] == ["Front door: unlocked\nGarage: unavailable"]
    await put("lock.front", "locked")
    await put("cover.garage", "closed")
    await reach("02 22:30")
    assert len(daemon.all(Notify)) == 1


async def test_bedtime_that_moves_into_the_past_still_fires_but_not_one_from_before_the_start(
    daemon, use, put, reach
):
    await put("light.hall", "on")
    await reach("01 22:40")
    await use("bedtime_check", entities=["light.hall"])
    await reach("01 22:41")
    await daemon.send(Routines(events=(routine("bedtime", "02 23:30"),)))
    await daemon.sync()
    await reach("02 22:55")
    assert daemon.all(Notify) == []
    await daemon.send(Routines(events=(routine("bedtime", "02 23:20"),)))
    await daemon.sync()
    await reach("02 22:56")
    assert len(daemon.all(Notify)) == 1


@pytest.mark.parametrize(
    ("bell", "states"),
    [
        ("binary_sensor.bell", ["unknown", "on", "unavailable", "on", "off", "on", "off"]),
        ("event.bell", ["unknown", "2027-03-01T04:00:00+00:00", "unavailable", "2027-03-01T04:00:00+00:00"]),
    ],
)
async def test_doorbell_sends_the_picture_and_then_what_tomte_sees(daemon, use, put, bell, states):
    daemon.answers[Look] = lambda look: {"data": {"description": "A sign: {{ 1 + 1 }}"}}
    await put("camera.porch", "idle")
    await use("doorbell", doorbell=bell, camera="camera.porch", people=["person.anna"])
    for state in states:
        await put(bell, state)
    ring, seen = daemon.all(Notify)
    assert (ring.text, seen.text) == ("Someone is at the door.", "A sign: {{ 1 + 1 }}")
    assert (ring.subject, ring.data) == (seen.subject, {"image": "/api/camera_proxy/camera.porch"})
    assert ring.people == seen.people == ("a",)
    assert [look.entity_id for look in daemon.all(Look)] == ["camera.porch"]


async def test_doorbell_is_told_also_when_tomte_cannot_look(daemon, use, put, caplog):
    daemon.answers[Look] = lambda look: {"error": "invalid", "detail": "there is no vision model"}
    await put("camera.porch", "idle")
    await put("binary_sensor.bell", "off")
    await use("doorbell", doorbell="binary_sensor.bell", camera="camera.porch")
    await put("binary_sensor.bell", "on")
    assert [ring.text for ring in daemon.all(Notify)] == ["Someone is at the door."]
    assert "UndefinedError" not in caplog.text


async def test_alert_is_handed_over_after_its_time_and_withdrawn_when_it_ends(daemon, use, put, reach):
    await put("binary_sensor.freezer", "off")
    await use("polite_alert", entity="binary_sensor.freezer", duration={"minutes": 30}, message="It is warm.")
    await put("binary_sensor.freezer", "on")
    assert daemon.all(Notify) == []
    await reach("01 06:00")
    await put("binary_sensor.freezer", "off")
    (alert,), (withdrawal,) = daemon.all(Notify), daemon.all(Withdraw)
    assert (alert.text, alert.only_while) == ("It is warm.", StateIs("binary_sensor.freezer", "on"))
    assert alert.subject == withdrawal.subject == "automation.mine"


@pytest.fixture
def listed(issue_registry, monkeypatch):
    """What an issue in Repairs names. Ask for it before Tomte starts."""
    monkeypatch.setattr(selected_entities, "SETTLE_SECONDS", 0.01)

    def names(issue_id):
        issue = issue_registry.async_get_issue("tomte", issue_id)
        return issue and issue.translation_placeholders["names"].replace("\\", "")

    return names


async def test_an_alert_whose_entity_is_excluded_shows_in_repairs_while_it_is_on(
    listed, hass, tomte, use, put, call
):
    await put("binary_sensor.freezer", "off")
    await use("polite_alert", entity="binary_sensor.freezer", message="It is warm.")
    hass.config_entries.async_update_entry(tomte, options={"exclude": ["binary_sensor.freezer"]})
    assert await until(lambda: listed("excluded_entities")) == "binary_sensor.freezer (Mine)"
    assert listed("impossible_states") is None

    await call("automation.turn_off", entity_id="automation.mine")
    await until(lambda: listed("excluded_entities") is None)


@pytest.mark.parametrize("state", ["Open", "On", "unavailable"])
async def test_an_alert_for_a_state_that_never_comes_shows_in_repairs(listed, use, put, state):
    await put("binary_sensor.shed", "off", device_class="door")
    await use("polite_alert", entity="binary_sensor.shed", state=state, message="Shut the shed.")
    assert await until(lambda: listed("impossible_states")) == f"Mine (binary_sensor.shed: {state})"


async def test_hush_lasts_to_the_end_of_the_longest_chosen_event(daemon, use, add, reach):
    diary = Diary(
        ("Meeting: budget", at("01 05:10"), at("01 07:00")),
        ("Short meeting", at("01 05:12"), at("01 05:30")),
        ("Laundry", at("01 05:11"), at("01 09:00")),
        ("Meetings all day", date(2027, 3, 1), date(2027, 3, 2)),
    )
    await add("calendar", diary)
    await use("hush_during_events", calendar="calendar.diary", word="meeting")
    for minute in (10, 11, 12):
        await reach(f"01 05:{minute}")
    assert [hush.until for hush in daemon.all(Hush)] == [at("01 07:00").timestamp()] * 2
