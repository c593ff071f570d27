"""The daemon's calls on Home Assistant's own local to-do list and calendar, and on a weather entity."""

from datetime import UTC, datetime, timedelta

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.components import weather
from homeassistant.setup import async_setup_component

from custom_components.tomte.protocol import (
    CalendarEntry,
    ChangeList,
    Converse,
    CreateEvent,
    FindCalendars,
    ReadEvents,
    ReadLists,
    ReadWeather,
)
from tests.support.devices import expose

LIST, CALENDAR, LOOPS = "todo.groceries", "calendar.family", "todo.tomte_open_loops"
MIDNIGHT = 2208988800 - 3600  # 2040 begins, in Berlin
HOUR, DAY = 3600, 86400


@pytest.fixture(autouse=True)
async def local(hass, tmp_path, tomte):
    hass.config.config_dir = str(tmp_path)
    (tmp_path / ".storage").mkdir(exist_ok=True)
    await hass.config.async_set_time_zone("Europe/Berlin")
    for domain, fields in (
        ("local_todo", {"todo_list_name": "Groceries"}),
        ("local_calendar", {"calendar_name": "Family"}),
    ):
        await hass.config_entries.flow.async_init(domain, context={"source": "user"}, data=fields)
    await hass.async_block_till_done()
    for entity_id in (LIST, CALENDAR, LOOPS):
        expose(hass, entity_id)


@pytest.fixture
def items(hass):
    async def read():
        fields = {"entity_id": LIST}
        found = await hass.services.async_call(
            "todo", "get_items", fields, blocking=True, return_response=True
        )
        return found[LIST]["items"]

    return read


async def make_read_only(hass, member):
    await hass.auth.async_update_user(
        await hass.auth.async_get_user(member.user_id), group_ids=[GROUP_ID_READ_ONLY]
    )


async def test_items_are_added_ticked_off_and_removed(hass, turn, items):
    fields = {"entity_id": LIST, "item": "Cake", "due_date": "2040-01-01", "description": "Lemon"}
    await hass.services.async_call("todo", "add_item", fields, blocking=True)
    added = await turn(ChangeList(entity_id=LIST, action="add", items=("Figs", "{{ Dates }}")))
    assert (added.outcome, added.changed) == ("done", ("Figs", "{{ Dates }}"))
    cake, figs, dates = (await turn(ReadLists(entity_ids=(LIST,)))).items
    assert (cake.due, dates.summary) == (MIDNIGHT, "{{ Dates }}")
    assert (await turn(ChangeList(entity_id=LIST, action="tick", items=(cake.key,)))).outcome == "done"
    removed = await turn(ChangeList(entity_id=LIST, action="remove", items=(figs.key, "gone", dates.key)))
    assert (removed.outcome, removed.changed) == ("failed", (figs.key,))
    assert (await turn(ReadLists(entity_ids=(LIST,)))).items == (dates,)
    ticked = (await items())[0]
    assert (ticked["status"], ticked["due"], ticked["description"]) == ("completed", "2040-01-01", "Lemon")


async def test_what_is_hidden_or_tomtes_own_is_refused(hass, turn, items):
    expose(hass, LIST, exposed=False)
    expose(hass, CALENDAR, exposed=False)
    for call in (
        *(ReadLists(entity_ids=(one,)) for one in (LIST, LOOPS)),
        *(ChangeList(entity_id=one, action="add", items=("Figs",)) for one in (LIST, LOOPS)),
        CreateEvent(entity_id=CALENDAR, summary="Choir", start=MIDNIGHT, end=MIDNIGHT + HOUR),
    ):
        assert (await turn(call)).outcome == "refused"
    assert ((await turn(FindCalendars())).states, await items()) == ((), [])


async def test_a_read_only_login_changes_nothing(hass, daemon, converse, boris, items):
    waiting = converse("Make it cosy", boris)
    request = await daemon.take(Converse)
    await make_read_only(hass, boris)
    await converse("add figs to my groceries list", boris)
    called = await daemon.call(request, ChangeList(entity_id=LIST, action="add", items=("Figs",)))
    assert (called.outcome, called.text) == ("refused", "Your login may not change the list Groceries.")
    assert ((await daemon.call(request, FindCalendars())).states, await items()) == ((), [])
    await daemon.finish(request, "No.")
    await waiting


async def test_events_are_added_and_read_back(turn):
    assert [state.entity_id for state in (await turn(FindCalendars())).states] == [CALENDAR]
    events = (
        CalendarEntry(CALENDAR, "Fair", MIDNIGHT, MIDNIGHT + DAY, all_day=True),
        CalendarEntry(CALENDAR, "Choir", MIDNIGHT + 20 * HOUR, MIDNIGHT + 21 * HOUR),
    )
    for e in events:
        call = CreateEvent(entity_id=CALENDAR, summary=e.summary, start=e.start, end=e.end, all_day=e.all_day)
        assert (await turn(call)).outcome == "done"
    assert (await turn(ReadEvents(start=MIDNIGHT, end=MIDNIGHT + DAY))).events == events
    assert (await turn(ReadEvents(start=MIDNIGHT + DAY, end=MIDNIGHT + 2 * DAY))).events == ()
    backwards = CreateEvent(entity_id=CALENDAR, summary="Odd", start=MIDNIGHT, end=MIDNIGHT - HOUR)
    assert (await turn(backwards)).outcome == "failed"


async def test_assist_takes_only_a_plain_new_item_while_the_daemon_is_there(daemon, say, anna, items):
    daemon.answers[Converse] = lambda turn: {"data": {"text": "daemon"}}
    assert await say("add figs to my groceries list", anna) != "daemon"
    for text in (
        "add figs to my groceries list",
        "add leeks and plums to my groceries list",
        "put some leeks on the groceries list",
        "remove figs from my groceries list",
    ):
        assert await say(text, anna) == "daemon"
    assert [item["summary"] for item in await items()] == ["Figs"]


async def test_one_item_works_while_the_daemon_is_away(stop_daemon, say, anna, items):
    await stop_daemon()
    await say("add figs to my groceries list", anna)
    await say("add leeks to my groceries list", anna)
    await say("remove leeks from my groceries list", anna)
    assert "daemon is away" in await say("add leeks and plums to my groceries list", anna)
    assert [item["summary"] for item in await items()] == ["Figs"]


class Sky(weather.WeatherEntity):
    _attr_name, _attr_condition, _attr_should_poll = "Home", "fog", False
    _attr_native_temperature, _attr_native_temperature_unit = 3.5, "°C"
    _attr_supported_features = ~weather.WeatherEntityFeature(0)
    noon = datetime(2040, 1, 1, 11, tzinfo=UTC)

    async def async_forecast_hourly(self):
        raise OSError

    async def async_forecast_daily(self):
        return [{"datetime": self.noon.isoformat(), "native_temperature": 6, "native_templow": -1}]

    async def async_forecast_twice_daily(self):
        night = self.noon + timedelta(hours=13)
        return [{"datetime": night.isoformat(), "condition": "snowy", "is_daytime": False}]


async def test_a_forecast_has_its_periods_and_one_that_fails_hides_no_other(hass, turn):
    await async_setup_component(hass, "weather", {})
    await hass.data[weather.DATA_COMPONENT].async_add_entities([Sky()])
    assert (await turn(ReadWeather(entity_id="weather.home"))).outcome == "refused"
    expose(hass, "weather.home")
    outlook = (await turn(ReadWeather(entity_id="weather.home"))).outlook
    assert (outlook.now.condition, outlook.now.temperature, outlook.temperature_unit) == ("fog", 3.5, "°C")
    (day,), (night,) = outlook.daily, outlook.twice_daily
    assert (day.start, day.end, day.temperature, day.low) == (MIDNIGHT, MIDNIGHT + DAY, 6, -1)
    assert (night.start, night.end, outlook.hourly) == (MIDNIGHT + 18 * HOUR, MIDNIGHT + 30 * HOUR, ())
    assert len(outlook.sunsets) == 8
