from dataclasses import replace
from datetime import datetime

import pytest

from tests.support.house import ANNA, BEN, ZONE
from tests.support.steady_days import BED, past
from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.home.times import clock_face
from tomte.mind import week
from tomte.protocol import (
    Configure,
    CorrectQuiet,
    CorrectRoutine,
    Routines,
    SetPreferences,
)

MONDAY, TUESDAY = 0, 24


@pytest.fixture
def steady(build):
    """It is midnight before a Monday."""
    return past(build("2027-01-11 00:00", (ANNA, replace(BEN, role="child"))))


def seen(house, viewer="anna"):
    return week.week(house.runtime.moment(), viewer)


def monday(house, viewer="anna"):
    return [f"{clock_face(a)}-{clock_face(b)}" for a, b in seen(house, viewer)["quiet"] if a < 1440]


def mark(house, hours, quiet, viewer="anna"):
    house.runtime.act(lambda m: week.correct_quiet(m, viewer, CorrectQuiet(hours=tuple(hours), quiet=quiet)))
    house.wait(minutes=1)


def waking(house):
    return next(routine for routine in seen(house)["routines"] if routine["kind"] == "waking")


def correct(house, routine, verdict, viewer="anna", **fields):
    request = CorrectRoutine(routine_id=routine["id"], verdict=verdict, **fields)
    house.runtime.act(lambda m: week.correct_routine(m, viewer, request))
    house.wait(minutes=1)


def next_in_calendar(house, summary):
    events = [e for e in house.seen(Routines)[-1].events if e.start > house.now and e.summary == summary]
    return events and f"{datetime.fromtimestamp((events[0].start + events[0].end) / 2, ZONE):%a %H:%M}"


def test_a_new_home_shows_the_fixed_window_and_no_heat(house):
    house.send(Configure(quiet_mode="learned"))
    shown = seen(house)
    assert (shown["source"], shown["days"], set(shown["activity"])) == ("learning", 0, {0})
    assert (monday(house), shown["now"], shown["routines"]) == (["00:00-08:00", "23:00-08:00"], 720, [])


def test_the_heat_and_the_quiet_hours_follow_the_household(steady):
    shown = seen(steady)
    assert [hour for hour in range(24) if shown["activity"][TUESDAY + hour]] == list(range(7, 23))
    assert (shown["source"], shown["days"], monday(steady)) == ("learned", 13, ["00:00-07:30", "22:00-07:30"])


def test_what_was_learned_still_shows_while_quiet_hours_are_off(steady):
    learned = seen(steady)
    steady.send(Configure(quiet_mode="off"))
    assert (learned["unused"], seen(steady)["quiet"], seen(steady)["unused"]) == ([], [], learned["quiet"])


def test_marked_hours_are_quiet_for_that_person_alone_also_after_a_restart(build):
    house = build(people=(ANNA, BEN))
    mark(house, [MONDAY + 12, MONDAY + 13], True)
    house.restart()
    house.notify("Lunch")
    house.wait_until("14:05")

    assert (house.heard(ANNA), house.heard(BEN)) == (["14:00 Lunch"], ["12:02 Lunch"])
    assert monday(house) == ["00:00-08:00", "12:00-14:00", "23:00-08:00"]
    assert (monday(house, "ben"), seen(house, "ben")["marks"]) == (["00:00-08:00", "23:00-08:00"], {})


def test_an_early_riser_hears_early_and_the_house_stays_quiet(build):
    house = build("2027-01-11 05:00", (ANNA, BEN))
    house.notify("Frost")
    mark(house, [MONDAY + 6, MONDAY + 7], False)
    house.wait_until("06:30")
    assert (house.heard(ANNA), house.heard(BEN), house.status.quiet) == (["06:00 Frost"], [], True)

    mark(house, [MONDAY + 6], False, "ben")
    assert (house.heard(BEN), house.status.quiet) == (["06:31 Frost"], False)

    mark(house, [MONDAY + 6, MONDAY + 7], None)
    assert (seen(house)["marks"], house.status.quiet) == ({}, True)


def test_someone_who_is_still_in_bed_is_not_woken_by_their_own_mark(build):
    house = build("2027-01-11 00:00")
    house.add(BED, "on")
    past(house, bed=True)
    mark(house, [MONDAY + 1], False)
    house.notify("Frost")
    house.wait_until("01:20")
    assert house.heard() == []

    house.set(BED.entity_id, "off")
    house.wait_until("01:59")
    assert [line[6:] for line in house.heard()] == ["Frost"]


def test_a_moved_routine_moves_the_calendar_and_outlasts_new_learning(steady):
    assert next_in_calendar(steady, "Waking") == "Mon 07:00"

    correct(steady, waking(steady), "move", minute=6 * 60 + 15)
    steady.restart()
    assert next_in_calendar(steady, "Waking") == "Mon 06:15"
    assert [(r["learned"], r["minute"]) for r in seen(steady)["routines"] if r["kind"] == "waking"] == [
        (420, 375)
    ]

    correct(steady, waking(steady), "restore")
    assert next_in_calendar(steady, "Waking") == "Mon 07:00"


def test_a_bedtime_moved_past_midnight_stays_with_its_evening(steady):
    bedtime = next(routine for routine in seen(steady)["routines"] if routine["kind"] == "bedtime")
    correct(steady, bedtime, "move", minute=30)
    assert [r["minute"] for r in seen(steady)["routines"] if r["kind"] == "bedtime"] == [24 * 60 + 30]


def test_a_dismissed_routine_is_never_missed(steady):
    steady.send(Configure(quiet_mode="off"))
    steady.send(SetPreferences(user_id=ANNA.user_id, watched_routines=("waking",)))
    correct(steady, waking(steady), "dismiss")
    steady.wait_until("09:30")

    assert (steady.heard(), next_in_calendar(steady, "Waking"), waking(steady)["minute"]) == ([], [], None)


def test_bad_corrections_are_refused_and_change_nothing(steady):
    routine = waking(steady)
    with pytest.raises(NotAllowedError):
        correct(steady, routine, "dismiss", viewer="ben")
    with pytest.raises(NotAllowedError, match="no person"):
        mark(steady, [1], True, viewer=None)
    with pytest.raises(NotFoundError):
        correct(steady, {"id": "waking::0:1"}, "dismiss")
    with pytest.raises(TomteError, match="between 00:00 and 23:59"):
        correct(steady, routine, "move")
    with pytest.raises(TomteError, match="from 0 to 167"):
        mark(steady, [1, 168], True)

    assert (waking(steady), seen(steady)["marks"]) == (routine, {})
    assert {r["editable"] for r in seen(steady, "ben")["routines"]} == {False}
