import math
from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN
from tests.support.promising import create, listed, live_until, local, press, promise, table, tick_at
from tomte.errors import BusyError, NotAllowedError, NotFoundError, StorageError, TomteError
from tomte.promises import making
from tomte.promises.table import PromiseTable
from tomte.protocol import Agenda, CancelPromise, CreatePromise, ReadAgenda


async def agenda(home, start, end):
    asked = ReadAgenda(start=local(home, start).timestamp(), end=local(home, end).timestamp())
    return [(one["time"], one["summary"]) for one in (await home.ask(asked))["occurrences"]]


async def test_promise_is_created_listed_and_cancelled(home):
    made = await create(home, "2027-01-12 19:00", repeat="RRULE:FREQ=WEEKLY;BYDAY=TU")
    assert await listed(home) == [
        {
            "id": made,
            "kind": "reminder",
            "text": "water the fern",
            "people": ["Anna"],
            "due": "2027-01-12T19:00:00+01:00",
            "repeat": ["FREQ=WEEKLY;BYDAY=TU"],
            "when": "on Tuesdays at 19:00",
            "private": True,
        }
    ]
    for other in (BEN.user_id, None):
        with pytest.raises(NotFoundError):
            await home.ask(CancelPromise(user_id=other, promise_id=made))
    await home.ask(CancelPromise(user_id=ANNA.user_id, promise_id=made))
    assert await listed(home) == []


async def test_automation_reminds_everyone_and_wakes_nobody(home):
    await create(home, "05:00", None)
    await tick_at(home, "05:00")
    await tick_at(home, "08:00")
    assert [line[:9] for person in (ANNA, BEN) for line in home.heard(person)] == ["Tue 08:00"] * 2


async def test_repeat_that_starts_now_has_its_first_occurrence(home):
    await home.wait(seconds=1)
    await create(home, "2027-01-11 12:00", repeat="FREQ=HOURLY;COUNT=2")
    await home.wait(minutes=1)
    await live_until(home, "16:00", step=3600)
    assert [line[:9] for line in home.heard()] == ["Mon 12:01", "Mon 13:00"]


async def test_only_a_parent_sets_an_alarm_on_anothers_phone(home):
    with pytest.raises(NotAllowedError):
        await create(home, "05:00", kind="alarm", people=(BEN.id,))
    await home.connect(people=(ANNA, replace(BEN, role="child")))
    with pytest.raises(NotAllowedError):
        await create(home, "05:00", BEN, kind="alarm", people=(ANNA.id,))
    await create(home, "05:00", kind="alarm", people=(BEN.id,))
    assert len(await listed(home, BEN)) == 1


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"text": " "}, "needs a text"),
        ({"text": "x" * 1001}, "1000 characters"),
        ({"kind": "alarm"}, "whom the alarm is to wake"),
        ({"people": ("nobody",)}, "no person"),
        ({"at": 1.7e9}, "has passed"),
        ({"at": 1e18}, "within 100 years"),
        ({"at": math.nan}, "within 100 years"),
        ({"repeat": "weekly"}, "no RRULE"),
    ],
)
async def test_bad_request_is_refused_by_its_cause(home, fields, error):
    with pytest.raises(TomteError, match=error):
        await home.ask(CreatePromise(**{"text": "x", "at": home.clock.now + 60} | fields))
    assert table(home).by_id == {}


@pytest.fixture
def small_limit(monkeypatch):
    monkeypatch.setattr(making, "MAX_PROMISES", 2)
    monkeypatch.setattr(making, "MAX_ROWS", 4)


async def test_each_has_room_of_their_own(home, small_limit):
    for person in (None, ANNA):
        for _ in range(2):
            await create(home, "13:00", person)
        with pytest.raises(BusyError, match="2 promises are already waiting"):
            await create(home, "13:00", person)
    await tick_at(home, "13:00")
    await create(home, "14:00")


async def test_reminders_that_reach_nobody_cannot_pile_up(home, small_limit):
    await tick_at(home, "01:00")
    for minute in range(1, 5):
        await create(home, f"01:0{minute}", None)
        await home.wait(minutes=1)
    with pytest.raises(BusyError):
        await create(home, "02:00", None)


async def test_reminders_that_were_delivered_make_room(home, small_limit):
    for minute in range(1, 9):
        await create(home, f"12:0{minute}")
        await home.wait(minutes=1)
        await press(home, "claim")
    assert (len(home.heard()), len(table(home).by_id) <= 4) == (8, True)


async def test_agenda_has_each_occurrence_in_its_span_however_far(home):
    await create(home, "13:00", None, text="stir", repeat="FREQ=MINUTELY;INTERVAL=5")
    await create(home, "2077-06-01 10:02", None, text="toast")
    start = local(home, "2077-06-01 10:00").timestamp()
    found = await agenda(home, "2077-06-01 10:00", "2077-06-01 10:10")
    assert found == [(start, "stir"), (start + 120, "toast"), (start + 300, "stir")]
    assert len((await home.ask(ReadAgenda(start=-1e18, end=1e18)))["occurrences"]) == 2000
    assert (await home.ask(ReadAgenda(start=1e17, end=1e18)))["occurrences"] == []


async def test_next_on_the_agenda_is_the_soonest_also_while_another_rings(home):
    await create(home, "12:01", None, kind="alarm", people=(ANNA.id,), repeat="FREQ=DAILY")
    await create(home, "15:00", None, text="tea")
    await home.wait(minutes=1)
    assert home.seen(Agenda)[-1].next.summary == "tea"


@pytest.mark.parametrize("step", ["making", "keeping", "cancelling"])
async def test_step_that_cannot_be_stored_leaves_the_table_as_it_was(home, step):
    made = await promise(home, at="12:01")
    steps = {
        "making": lambda: create(home, "12:01", text="lost"),
        "keeping": lambda: home.wait(minutes=1),
        "cancelling": lambda: home.ask(CancelPromise(user_id=ANNA.user_id, promise_id=made.id)),
    }
    home.database.connection.execute("PRAGMA query_only = ON")
    with pytest.raises(StorageError):
        await steps[step]()
    home.database.connection.execute("PRAGMA query_only = OFF")
    assert table(home).by_id == PromiseTable(home.database).by_id == {made.id: made}
    await home.wait(minutes=1)
    assert [sent.text for sent in home.delivered()] == ["Reminder: water the fern"]
