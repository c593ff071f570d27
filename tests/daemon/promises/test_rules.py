from datetime import datetime, timedelta
from itertools import islice
from random import Random

import pytest

from tests.support.house import ZONE
from tomte.errors import TomteError
from tomte.promises import Schedule
from tomte.promises.rules import read_rule

NOW = datetime(2027, 1, 11, 12, tzinfo=ZONE)
START = NOW + timedelta(hours=1)


@pytest.mark.parametrize(
    ("rule", "start", "expected"),
    [
        ("FREQ=DAILY;COUNT=2", START, "2027-01-11 13, 2027-01-12 13"),
        ("FREQ=DAILY;COUNT=3", START - timedelta(days=2), "2027-01-11 13"),
        ("rrule:freq=daily;until=20270112;", START, "2027-01-11 13, 2027-01-12 13"),
        ("FREQ=DAILY;UNTIL=20270112T120000Z", START, "2027-01-11 13, 2027-01-12 13"),
        ("FREQ=DAILY;UNTIL=20270112T120000", START, "2027-01-11 13"),
        ("FREQ=WEEKLY;BYDAY=WE;COUNT=1", START, "2027-01-13 13"),
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29", START, "2028-02-29 13, 2032-02-29 13, 2036-02-29 13"),
        ("FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=2", START, "2027-01-29 13, 2027-02-26 13"),
        (
            "FREQ=MINUTELY;INTERVAL=60",
            START.replace(year=1930),
            "2027-01-11 13, 2027-01-11 14, 2027-01-11 15",
        ),
    ],
)
def test_rule_gives_its_occurrences(rule, start, expected):
    found = islice(read_rule(rule, start, NOW).occurrences(), 3)
    assert ", ".join(f"{time:%F %H}" for time in found) == expected


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        ("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "never occurs"),
        ("FREQ=DAILY;INTERVAL=7;BYDAY=TU", "never occurs"),
        ("FREQ=HOURLY;INTERVAL=168;BYDAY=TU", "never occurs"),
        ("FREQ=MONTHLY;BYDAY=9MO", "no RRULE"),
        ("FREQ=SECONDLY", "FREQ must be"),
        ("FREQ=MINUTELY", "every 5 minutes"),
        (
            "FREQ=DAILY;BYHOUR=0,2,4,6,8,10,12,14,16,18,20,22,23;BYMINUTE=1,9,19,29,39,49,59",
            "every 5 minutes",
        ),
        ("FREQ=DAILY;BYSECOND=1,2", "BYSECOND cannot"),
        ("FREQ=DAILY;BYMONTHDAY=29", "BYMONTHDAY cannot"),
        ("FREQ=MONTHLY;BYMONTHDAY=0", "day of the month"),
        ("FREQ=YEARLY;BYHOUR=1,2,3,4,5;BYMINUTE=0,10,20,30,40", "24 times of day"),
        ("FREQ=DAILY;BYHOUR=25", "hour must be"),
        ("FREQ=DAILY;INTERVAL=0", "INTERVAL must be"),
        ("FREQ=DAILY;COUNT=0", "COUNT must be"),
        ("FREQ=DAILY;COUNT=1001", "COUNT must be"),
        ("FREQ=DAILY;COUNT=2;UNTIL=20280101", "not both"),
        ("FREQ=DAILY;UNTIL=20270110", "has passed"),
        ("FREQ=DAILY;UNTIL=SOON", "no RRULE"),
        ("FREQ=DAILY;BYHOUR=1 RDATE:20270301T000000", "expected parts"),
    ],
)
def test_rule_that_cannot_be_kept_is_refused(rule, error):
    with pytest.raises(TomteError, match=error):
        read_rule(rule, START, NOW)


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=MINUTELY;INTERVAL=1450",
        "FREQ=HOURLY;INTERVAL=29;BYDAY=SU,MO",
        "FREQ=DAILY;INTERVAL=3;BYHOUR=2,20",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,SU;WKST=SU",
        "FREQ=MONTHLY;INTERVAL=5",
        "FREQ=MONTHLY;BYDAY=-1FR",
        "FREQ=YEARLY;INTERVAL=2",
    ],
)
def test_leap_to_a_far_time_finds_what_counting_up_to_it_does(rule):
    dice = Random(rule)
    for first in (START.replace(day=31), START.replace(year=2028, month=2, day=29)):
        schedule = Schedule(first, rule)
        counted = list(islice(schedule.occurrences(), 200))
        for index in dice.sample(range(1, len(counted)), 20):
            assert schedule.after(counted[index - 1]).timestamp() == counted[index].timestamp()
