from datetime import datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from tomte.promises.schedule import Schedule

BERLIN = ZoneInfo("Europe/Berlin")
NIGHTLY = "FREQ=DAILY;BYHOUR=2;BYMINUTE=30"


def shown(schedule, count):
    return [f"{due:%d %H:%M %z}" for due in islice(schedule.occurrences(), count)]


def test_skipped_hour_comes_late_once():
    schedule = Schedule(datetime(2027, 3, 27, 2, 30, tzinfo=BERLIN), NIGHTLY)
    assert shown(schedule, 3) == ["27 02:30 +0100", "28 03:30 +0200", "29 02:30 +0200"]


def test_repeated_hour_comes_once():
    schedule = Schedule(datetime(2027, 10, 30, 2, 30, tzinfo=BERLIN), NIGHTLY)
    assert shown(schedule, 3) == ["30 02:30 +0200", "31 02:30 +0200", "01 02:30 +0100"]


def test_hourly_repeat_is_not_doubled_by_a_skipped_hour():
    schedule = Schedule(datetime(2027, 3, 28, 1, tzinfo=BERLIN), "FREQ=HOURLY")
    assert shown(schedule, 3) == ["28 01:00 +0100", "28 03:00 +0200", "28 04:00 +0200"]


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/New_York", "Australia/Lord_Howe"])
def test_year_of_advancing_gives_each_day_once(zone):
    schedule = Schedule(
        datetime(2027, 1, 1, 2, 30, tzinfo=ZoneInfo(zone)), f"{NIGHTLY};UNTIL=20271231T235959"
    )
    days = []
    while schedule:
        due = next(schedule.occurrences())
        days.append(due.timetuple().tm_yday)
        schedule = schedule.remaining(due)
    assert days == list(range(1, 366))


def test_single_time_has_nothing_after_it():
    first = datetime(2027, 1, 1, 9, tzinfo=BERLIN)
    assert (Schedule(first).after(first.replace(hour=8)), Schedule(first).after(first)) == (first, None)
