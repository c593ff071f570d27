"""The calendar of promises, the actions on them, and the household's calendars as the daemon reads them."""

import asyncio
from dataclasses import replace
from datetime import date, datetime, timedelta
from time import time

import probatio
import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.components.calendar import DATA_COMPONENT, CalendarEntity, CalendarEvent
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from custom_components.tomte.assist import calendars
from custom_components.tomte.protocol import (
    Agenda,
    CalendarEntry,
    CancelPromise,
    CreatePromise,
    ListPromises,
    Occurrence,
    ReadAgenda,
    ReadEvents,
    Request,
)
from tests.support.devices import expose
from tests.support.fake_daemon import until

PROMISES = "calendar.tomte_promises"
NEW_YEAR = 2208988800  # 2040 begins, in UTC
HOUR, DAY = 3600, 86400
WEEK = ReadEvents(start=NEW_YEAR, end=NEW_YEAR + 7 * DAY)


class Calendar(CalendarEntity):
    _attr_should_poll = False
    event = None

    def __init__(self, name, events):
        self._attr_name, self.events = name, events

    async def async_get_events(self, hass, start_date, end_date):
        return await self.events() if callable(self.events) else self.events


@pytest.fixture
async def add_calendar(hass, tomte):
    await hass.config.async_set_time_zone("Europe/Berlin")

    async def add(name, events, *, exposed=True):
        await hass.data[DATA_COMPONENT].async_add_entities([calendar := Calendar(name, events)])
        expose(hass, calendar.entity_id, exposed=exposed)

    return add


def lesson(summary, day):
    start = datetime(2040, 1, day, 15, tzinfo=dt_util.UTC)
    return CalendarEvent(start, start + timedelta(hours=1), summary)


async def show(daemon, upcoming):
    await daemon.send(Agenda(next=upcoming))
    await daemon.sync()


async def test_the_calendar_shows_the_next_promise(hass, daemon, tomte):
    await show(daemon, Occurrence("p1", NEW_YEAR, "Bins"))
    state = hass.states.get(PROMISES)
    assert (state.state, state.attributes["message"]) == ("off", "Bins")
    await show(daemon, None)
    assert "message" not in hass.states.get(PROMISES).attributes


async def test_a_due_promise_stays_on_for_its_minute(hass, daemon, tomte, monkeypatch):
    await show(daemon, Occurrence("p1", time() - 1, "Bins"))
    await show(daemon, Occurrence("p2", NEW_YEAR, "Plants"))
    assert (hass.states.get(PROMISES).state, hass.states.get(PROMISES).attributes["message"]) == (
        "on",
        "Bins",
    )
    monkeypatch.setattr("custom_components.tomte.calendar.PROMISE_SECONDS", 1)
    await show(daemon, Occurrence("p2", NEW_YEAR, "Plants"))
    assert hass.states.get(PROMISES).attributes["message"] == "Plants"


async def test_events_are_the_households_whoever_asks(hass, daemon, tomte, call, anna):
    await hass.config.async_set_time_zone("UTC")
    times = {"Over": -60, "Under way": -30, "Bins": HOUR}
    found = [{"promise_id": "p", "time": NEW_YEAR + at, "summary": text} for text, at in times.items()]
    daemon.answers[ReadAgenda] = lambda request: {"data": {"occurrences": found}}
    span = {"start_date_time": "2040-01-01T00:00Z", "duration": {"days": 1}}
    events = (await call("calendar.get_events", anna, entity_id=PROMISES, response=True, **span))[PROMISES]
    assert [(event["summary"], event["start"], event["end"]) for event in events["events"]] == [
        ("Under way", "2039-12-31T23:59:30+00:00", "2040-01-01T00:00:30+00:00"),
        ("Bins", "2040-01-01T01:00:00+00:00", "2040-01-01T01:01:00+00:00"),
    ]
    assert replace(await daemon.take(ReadAgenda), id=0) == ReadAgenda(start=NEW_YEAR - 60, end=NEW_YEAR + DAY)


async def test_an_open_view_fetches_again_at_each_agenda_and_not_at_a_status(hass, daemon, tomte):
    await show(daemon, None)
    calendar, fetched = hass.data[DATA_COMPONENT].get_entity(PROMISES), []
    stop = calendar.async_subscribe_events(dt_util.now(), dt_util.now() + timedelta(days=1), fetched.append)
    await daemon.show(energy=0.5)
    await hass.async_block_till_done()
    assert daemon.all(ReadAgenda) == []
    await show(daemon, None)
    assert await until(lambda: fetched) == [[]]
    stop()


async def test_actions_run_as_their_caller(daemon, tomte, call, boris):
    listed = {"promises": [{"id": "p1", "kind": "reminder", "text": "Bins", "due": None}]}
    daemon.answers[CreatePromise] = lambda request: {"data": {"id": "p1"}}
    daemon.answers[ListPromises] = lambda request: {"data": listed}
    fields = {"text": "{{ Bins }}", "repeat": "FREQ=WEEKLY", "insistent": True}
    made = await call(
        "tomte.create_promise", boris, response=True, at="2040-01-01T00:00Z", people="person.anna", **fields
    )
    assert (made, await call("tomte.list_promises", boris, response=True)) == ({"id": "p1"}, listed)
    await call("tomte.cancel_promise", boris, id="p1")
    assert [replace(request, id=0) for request in daemon.all(Request)] == [
        CreatePromise(user_id=boris.user_id, at=NEW_YEAR, people=("a",), **fields),
        ListPromises(user_id=boris.user_id),
        CancelPromise(user_id=boris.user_id, promise_id="p1"),
    ]


async def test_an_alarm_needs_only_a_local_time(hass, daemon, tomte, call):
    await hass.config.async_set_time_zone("Europe/Berlin")
    await call("tomte.create_promise", kind="alarm", at="2040-01-01 07:00")
    assert replace(await daemon.take(Request), id=0) == CreatePromise(kind="alarm", at=NEW_YEAR + 6 * HOUR)


async def test_a_bad_promise_never_reaches_the_daemon(daemon, tomte, call):
    for fields, error, cause in (
        ({"text": " "}, ServiceValidationError, "needs a text"),
        ({"people": "person.nobody"}, ServiceValidationError, "person.nobody"),
        ({"people": []}, probatio.Invalid, "people"),
        ({"kind": "command"}, probatio.Invalid, "kind"),
        ({"at": "soon"}, probatio.Invalid, "soon"),
        ({"repeat": "FREQ=DAILY;" * 50}, probatio.Invalid, "repeat"),
    ):
        with pytest.raises(error, match=cause):
            await call("tomte.create_promise", **{"text": "Bins", "at": "2040-01-01 07:00"} | fields)
    assert daemon.all(Request) == []


async def test_a_read_only_user_may_only_list(hass, daemon, tomte, call, boris):
    user = await hass.auth.async_get_user(boris.user_id)
    await hass.auth.async_update_user(user, group_ids=[GROUP_ID_READ_ONLY])
    with pytest.raises(ServiceValidationError, match="read-only"):
        await call("tomte.create_promise", boris, kind="alarm", at="2040-01-01 07:00")
    with pytest.raises(ServiceValidationError, match="read-only"):
        await call("tomte.cancel_promise", boris, id="p1")
    await call("tomte.list_promises", boris, response=True)
    assert [type(request) for request in daemon.all(Request)] == [ListPromises]


async def test_only_exposed_calendars_are_read_and_never_tomtes_own(hass, daemon, add_calendar, turn):
    await add_calendar(
        "Family", [lesson("Piano", 3), CalendarEvent(date(2040, 1, 2), date(2040, 1, 3), "Trip")]
    )
    await add_calendar("Private", [lesson("Doctor", 2)], exposed=False)
    expose(hass, PROMISES)
    called = await turn(WEEK)
    assert (called.outcome, called.text, daemon.all(ReadAgenda)) == ("answered", "", [])
    assert called.events == (
        CalendarEntry("calendar.family", "Trip", NEW_YEAR + 23 * HOUR, NEW_YEAR + 47 * HOUR, all_day=True),
        CalendarEntry("calendar.family", "Piano", NEW_YEAR + 63 * HOUR, NEW_YEAR + 64 * HOUR),
    )


async def test_a_calendar_that_hangs_is_named_and_hides_no_other(add_calendar, turn, monkeypatch):
    monkeypatch.setattr(calendars, "READ_SECONDS", 0.2)
    await add_calendar("Work", asyncio.Event().wait)
    assert (await turn(WEEK)).outcome == "failed"
    await add_calendar("Family", [lesson("Piano", 3)])
    called = await turn(WEEK)
    assert (called.outcome, called.text, len(called.events)) == (
        "answered",
        "I couldn't read the calendar Work.",
        1,
    )


async def test_reading_calendars_is_bounded(add_calendar, turn):
    await add_calendar("Family", [*[lesson("Piano", 3)] * 600, lesson("x" * 5000, 2)])
    events = (await turn(WEEK)).events
    assert (len(events), events[0].summary) == (500, "x" * 200)
    for end in (NEW_YEAR - 1, NEW_YEAR + 401 * DAY):
        assert (await turn(replace(WEEK, end=end))).outcome == "refused"
