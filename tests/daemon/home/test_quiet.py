from datetime import datetime

import pytest

from tests.daemon.home.household import BATHROOM, BEDROOM, BERLIN, DOOR, FRIDGE, KITCHEN, LOUNGE, Household


def test_an_ordinary_night_is_quiet_and_the_day_is_open(home):
    home.live([10, 11])
    assert home.quiet(10, "07:30", "22:40") == {False}
    assert home.quiet(10, "23:20", "30:45") == {True}
    assert home.usual(10, "12:00") == home.usual(11, "03:00") == ("Thu 23:00", "Fri 07:00")


def test_it_says_nothing_for_three_nights_and_knows_after_five(home):
    assert home.quiet(3, "03:00", "20:00") == {None}
    assert home.rhythm(3, "20:00").usual_quiet(home.at(3, "20:00")) is None
    assert home.quiet(5, "03:00") == {True}


def test_a_lie_in_stays_quiet(home):
    home.day(10, up="11:30")
    assert home.quiet(10, "06:00", "11:15") == {True}
    assert home.quiet(10, "12:00", "18:00") == {False}


def test_a_late_evening_stays_open(home):
    home.day(10, bed="26:30")
    assert home.quiet(10, "22:00", "26:10") == {False}
    assert home.quiet(10, "26:50", "30:00") == {True}


def test_an_early_night_is_quiet(home):
    home.day(10, bed="21:00")
    assert home.quiet(10, "21:30", "30:00") == {True}


def test_an_early_start_is_open(home):
    home.day(10, up="04:30")
    assert home.quiet(10, "05:30", "09:00") == {False}


def test_a_first_trip_to_the_toilet_does_not_end_the_quiet(home):
    home.walk(home.at(10, "02:59"), BEDROOM, BATHROOM)
    home.walk(home.at(10, "03:06"), BATHROOM, BEDROOM)
    assert home.quiet(10, "02:00", "06:00") == {True}


def test_nightly_trips_to_the_toilet_do_not_shorten_the_night(home):
    for day in range(11):
        for clock in ("01:30", "04:30"):
            home.walk(home.about(day, clock), BEDROOM, BATHROOM, BATHROOM, BATHROOM, BEDROOM)
    assert home.quiet(9, "23:20", "30:30") == {True}
    assert home.usual(9, "20:00") == ("Wed 23:00", "Thu 07:00")


def test_a_day_at_work_is_not_sleep():
    home = Household().live(range(11), out=("08:00", "18:30"))
    assert home.quiet(10, "07:30", "22:30") == {False}


def test_a_day_at_work_is_not_sleep_without_a_door_sensor():
    home = Household().live(range(11), out=("08:00", "18:30"))
    home.events = [event for event in home.events if event[1] != DOOR]
    assert home.usual(10, "12:00") == ("Thu 23:00", "Fri 07:00")
    assert home.quiet(10, "07:30", "22:30") == {False}


def test_a_lie_in_stays_quiet_when_the_dog_goes_out_last_thing():
    home = Household().live(range(10))
    home.events = [event for event in home.events if event[1] != BEDROOM]
    for day in range(10):
        home.walk(home.at(day, "23:12"), DOOR, BATHROOM)
    assert home.quiet(9, "23:50", "33:00") == {True}


def test_a_night_shift_worker_sleeps_by_day():
    home = Household().live(range(12), up="16:00", bed="32:00", out=("21:30", "30:30"))
    assert home.usual(10, "05:00") == ("Thu 08:00", "Thu 16:00")
    assert home.quiet(10, "08:20", "15:45") == {True}
    assert home.quiet(10, "16:30", "31:40") == {False}


def test_the_weekend_has_its_own_night():
    home = Household()
    for day in range(19):
        home.day(day, up="10:00" if day % 7 > 4 else "07:00", bed="25:00" if day % 7 in (4, 5) else "23:00")
    assert home.usual(17, "20:00") == ("Thu 23:00", "Fri 07:00")
    assert home.usual(18, "20:00") == ("Sat 01:00", "Sat 10:00")


@pytest.mark.slow
def test_the_night_keeps_to_the_wall_clock_when_it_changes():
    for monday in (datetime(2027, 3, 15, tzinfo=BERLIN), datetime(2027, 10, 18, tzinfo=BERLIN)):
        home = Household(monday=monday).live(range(16))
        assert home.usual(12, "20:00") == ("Sat 23:00", "Sun 07:00")
        assert home.quiet(12, "23:20", "30:45") == {True}
        assert home.quiet(13, "07:30", "22:40") == {False}
        assert home.usual(14, "20:00") == ("Mon 23:00", "Tue 07:00")


def test_a_fridge_alone_is_too_little_to_tell():
    home = Household()
    for day in range(14):
        for clock in ("07:30", "13:00", "19:00"):
            home.walk(home.about(day, clock), FRIDGE)
    assert home.quiet(13, "00:00", "23:00") == {None}


def test_a_front_door_alone_is_too_little_to_tell():
    home = Household().live(range(14), out=("08:00", "18:00"))
    home.events = [event for event in home.events if event[1] == DOOR]
    assert home.quiet(13, "00:00", "23:00") == {None}


def test_a_home_without_sensors_learns_nothing():
    rhythm = Household().rhythm(20, "03:00")
    assert (rhythm.quiet(), rhythm.quiet("ann"), rhythm.routines()) == (None, None, ())


def test_an_evening_that_no_sensor_sees_is_not_all_taken_for_sleep():
    home = Household()
    for day in range(11):
        home.walk(home.about(day, "09:00"), KITCHEN, FRIDGE)
        home.potter(home.at(day, "09:10"), home.at(day, "20:00"), (KITCHEN, FRIDGE, LOUNGE))
    assert home.usual(10, "12:00") == ("Thu 23:00", "Fri 09:00")
    assert [routine.kind for routine in home.rhythm(10, "16:00").routines()] == ["waking"]
