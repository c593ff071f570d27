"""Each occurrence comes once: through clock changes, restarts, wrong clocks and a change of time zone."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support.house import ANNA
from tests.support.household import household
from tests.support.promising import FAN, change, live_until, local, promise, request, tick_at, times
from tomte.core.maintenance import DataMaintenance
from tomte.musing.feature import MusingFeature
from tomte.night.feature import NightFeature
from tomte.promises import Promise, skip, timing
from tomte.protocol import Deliver, RunCommand, Step

DAY = 86400
YEAR = [date(2027, 1, 1) + timedelta(days=number) for number in range(365)]
RESTARTS = 8
IDLE = (NightFeature, DataMaintenance, MusingFeature)
# For each zone, a time that its clock change skips, and one that it repeats.
ZONES = {
    "Europe/Berlin": ("02:30", "02:15"),
    "America/New_York": ("02:30", "01:30"),
    "Australia/Lord_Howe": ("02:15", "01:45"),
}


def repeats(zone):
    """Each one's rule, and by plain counting its days and its times of day."""
    skipped, repeated = ZONES[zone]
    fridays = [day for day in YEAR if day.weekday() == 4]
    return {
        "skipped": ("FREQ=DAILY", YEAR, [skipped]),
        "repeated": ("FREQ=DAILY", YEAR, [repeated]),
        "tuesday": ("FREQ=WEEKLY;INTERVAL=2;BYDAY=TU", YEAR[4::14], ["08:00"]),
        "friday": (
            "FREQ=MONTHLY;BYDAY=-1FR",
            [d for d in fridays if d.day + 7 > monthrange(2027, d.month)[1]],
            ["20:00"],
        ),
        "31st": ("FREQ=MONTHLY;BYMONTHDAY=31", [day for day in YEAR if day.day == 31], ["08:00"]),
        "twice": ("FREQ=DAILY;BYHOUR=8,20", YEAR, ["08:00", "20:00"]),
    }


@pytest.mark.slow
@pytest.mark.parametrize("zone", ZONES)
async def test_year_of_repeats_with_restarts_fires_each_occurrence_once(tmp_path, zone):
    expected = sorted(
        (datetime.combine(day, time.fromisoformat(hour), ZoneInfo(zone)).timestamp(), f"Reminder: {name}")
        for name, (_, days, hours) in repeats(zone).items()
        for day in days
        for hour in hours
    )
    dues = sorted({due for due, _ in expected})
    offsets = [datetime.fromtimestamp(due, ZoneInfo(zone)).utcoffset() for due in dues]
    changes = [n for n in range(1, len(dues)) if offsets[n] != offsets[n - 1]]
    # The hour that is lived twice is looked at again. Restarts come by turns, and at each clock change.
    again = {dues[n - 1] + abs(offsets[n] - offsets[n - 1]).total_seconds() for n in changes}
    restarts = {*dues[:: len(dues) // RESTARTS], *(dues[n + near] for n in changes for near in (-1, 0))}
    assert len(changes) == 2
    async with household(tmp_path, "2027-01-01 00:00", zone, models=()) as home:
        for name, (rule, days, hours) in repeats(zone).items():
            await promise(home, at=f"{days[0]} {hours[0]}", repeat=rule, text=name, may_wake=ANNA.id)
    fired, ticks = [], sorted({*dues, *again}, reverse=True)
    while ticks:
        start = datetime.fromtimestamp(home.clock.now, home.zone).replace(tzinfo=None)
        async with household(tmp_path, str(start), zone, models=(), resume=True, without=IDLE) as home:
            await tick_at(home, home.clock.now)
            while ticks:
                await tick_at(home, ticks.pop())
                home.runtime.mind.sent.clear()  # storing these again would be most of the year's cost
                if home.clock.now in restarts:
                    break
        fired += [(at, m.text) for at, m in home.log if isinstance(m, Deliver) and "reminder:" in m.tag]
    assert sorted(fired) == expected


@pytest.fixture
async def watched(tmp_path):
    jumps = []
    async with household(tmp_path, models=(), jumps=jumps) as home:

        async def jump(seconds, minutes=3):
            jumps.append(seconds)
            home.clock.now += seconds
            await home.wait(minutes=minutes)

        home.jump = jump
        yield home


@pytest.mark.parametrize("repeat", [None, "FREQ=DAILY"])
@pytest.mark.parametrize("by", [-400 * DAY, -3 * DAY, 3 * DAY + 3600, 400 * DAY + 3600])
async def test_clock_that_is_wrong_for_a_while_uses_nothing_up(watched, by, repeat):
    home = watched
    await promise(home, at="13:00", repeat=repeat)
    await promise(home, "command", "13:00", repeat, steps=(Step("HassTurnOn", FAN),))
    await home.jump(by)
    await home.jump(-by)
    early = {sent.key for sent in home.seen(RunCommand)}
    home.log.clear()
    await live_until(home, "2027-01-12 14:00", step=1800)
    days = ["Mon 13:00", "Tue 13:00"][: 2 if repeat else 1]
    assert [line for line in home.heard() if "Reminder" in line] == [
        f"{d} Reminder: water the fern" for d in days
    ]
    assert times(home, RunCommand, "%a %H:%M") == days
    assert early.isdisjoint(sent.key for sent in home.seen(RunCommand))


async def test_reminder_whose_true_time_passed_while_the_clock_was_ahead_comes_again(watched):
    await promise(watched, at="12:30")
    await watched.jump(3 * DAY, minutes=60)
    await watched.jump(-3 * DAY)
    assert [line[:9] for line in watched.heard()] == ["Thu 12:02", "Mon 13:02"]


@pytest.mark.parametrize("by", [-11 * 3600, -40 * DAY])
async def test_clock_that_is_set_back_for_good_repeats_no_single_reminder_and_stops_no_repeat(watched, by):
    await promise(watched, at="13:00", text="once")
    await promise(watched, at="13:30", text="daily", repeat="FREQ=DAILY")
    await live_until(watched, "14:00", step=1800)
    await watched.jump(by)
    for _ in range(48):
        await tick_at(watched, watched.clock.now // 1800 * 1800 + 1800)
    assert sum("once" in line for line in watched.heard()) == 1
    assert [line[4:] for line in watched.heard() if "daily" in line] == ["13:30 Reminder: daily"] * 2


def test_time_that_has_come_stays_so_when_moved_though_it_was_rounded():
    came = Promise(kind="reminder", text="", times=(1.8e9 + 3e-7,), handled=1.8e9)
    assert timing.moved(came, lambda time: time + DAY).handled == 1.8e9 + DAY


async def test_glitch_rings_no_alarm(watched):
    await promise(watched, "alarm", "05:00")
    await watched.jump(17 * 3600, minutes=0)
    await tick_at(watched, watched.clock.now + 1)
    await watched.jump(-17 * 3600)
    await tick_at(watched, "05:00")
    assert [line[:9] for line in watched.heard()] == ["Tue 05:00"]


async def test_wrong_clock_does_not_use_up_an_undo(watched):
    home, sources = watched, await request(watched)
    for at, intent in (("12:01", "HassTurnOff"), ("13:00", "HassTurnOn")):
        await promise(home, "command", at, steps=(Step(intent, FAN),), sources=sources)
    await home.wait(minutes=2)
    await home.jump(3 * DAY)
    await home.jump(-3 * DAY)
    await live_until(home, "13:30", step=1800)
    assert times(home, RunCommand) == ["12:01", "13:00"]


@pytest.mark.parametrize("by", [-300, -3600])
async def test_clock_that_is_set_back_a_little_repeats_nothing(watched, by):
    await promise(watched, at="13:00", repeat="FREQ=DAILY")
    await tick_at(watched, "13:00")
    await watched.jump(by)
    await live_until(watched, "21:00", step=1800)
    assert watched.heard() == ["Mon 13:00 Reminder: water the fern"]


async def test_what_came_after_a_power_cut_is_not_repeated_for_a_later_wrong_clock(watched):
    await promise(watched, at="13:00", repeat="FREQ=DAILY")
    await watched.jump(1800)
    await live_until(watched, "20:00", step=1800)
    await watched.jump(3 * DAY)
    await watched.jump(-3 * DAY)
    assert sum("Reminder" in line and line.startswith("Mon") for line in watched.heard()) == 1


async def test_what_came_while_a_power_cut_was_in_doubt_is_not_repeated_for_a_wrong_clock(watched):
    await promise(watched, at="15:00", repeat="FREQ=DAILY")
    await promise(watched, "command", "15:00", "FREQ=DAILY", steps=(Step("HassTurnOn", FAN),))
    await watched.jump(2 * 3600)
    await live_until(watched, "15:30", step=1800)
    await watched.jump(3 * DAY)
    watched.log.clear()
    await watched.jump(-3 * DAY)
    await live_until(watched, "2027-01-12 15:00", step=1800)
    assert [line for line in watched.heard() if line.startswith("Mon") or "Reminder" in line] == [
        "Tue 15:00 Reminder: water the fern"
    ]
    assert times(watched, RunCommand, "%a %H:%M") == ["Tue 15:00"]


async def test_two_wrong_clocks_that_are_left_in_turn_use_nothing_up(watched):
    await promise(watched, at="13:00", repeat="FREQ=DAILY")
    for by in (3 * 3600, 3 * DAY, -3 * DAY, -3 * 3600):
        await watched.jump(by)
    watched.log.clear()
    await live_until(watched, "14:00", step=1800)
    assert watched.heard() == ["Mon 13:00 Reminder: water the fern"]


@pytest.mark.parametrize(("zone", "first"), [("America/New_York", "Mon 13:00"), ("Asia/Dubai", "Mon 15:01")])
async def test_repeat_follows_a_new_time_zone_with_its_skipped_days(home, zone, first):
    made = await promise(home, at="13:00", repeat="FREQ=DAILY")
    await change(home, skip, made, [local(home, "2027-01-12 13:00").timestamp()])
    home.zone = ZoneInfo(zone)
    await home.connect()
    await home.wait(minutes=1)
    await live_until(home, "2027-01-13 14:00", step=3600)
    assert [line[:9] for line in home.heard()] == [first, "Wed 13:00"]


async def test_new_time_zone_repeats_nothing_and_moves_no_single_time(home):
    await promise(home, at="13:00", repeat="FREQ=DAILY", text="daily")
    await promise(home, at="16:00", text="once")
    await tick_at(home, "13:00")
    home.log.clear()
    home.zone = ZoneInfo("Europe/London")
    await home.connect()
    await live_until(home, "2027-01-12 14:00", step=3600)
    assert home.heard() == ["Mon 15:00 Reminder: once", "Tue 13:00 Reminder: daily"]
