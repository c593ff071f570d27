"""One stir wakes nobody, and a real start still opens the day."""

import pytest

from tests.daemon.home.household import (
    BATHROOM,
    BEDROOM,
    DOOR,
    FRIDGE,
    KITCHEN,
    LOUNGE,
    MINUTE,
    Household,
    own,
)
from tomte.home.entities import Kind

BUSY = (0.5, 3)


def trip(home, start, minutes, rooms=(BATHROOM,)):
    end = start + minutes * MINUTE
    home.walk(start, BEDROOM, *rooms)
    home.potter(start, end - MINUTE, rooms, BUSY)
    home.walk(end - 0.5 * MINUTE, BEDROOM)


def without(home, *entities):
    home.events = [event for event in home.events if event[1] not in entities]
    return home


def verdicts(home, day, start, end):
    """The household's and Ann's own."""
    return home.quiet(day, start, end) | home.quiet(day, start, end, "ann")


@pytest.mark.slow
@pytest.mark.parametrize("clock", ["00:30", "02:00", "04:45"])
@pytest.mark.parametrize("minutes", [3, 20])
@pytest.mark.parametrize("rooms", [(BATHROOM,), (LOUNGE, KITCHEN, FRIDGE)], ids=["toilet", "kitchen"])
def test_a_trip_at_night_ends_nothing(home, clock, minutes, rooms):
    trip(home, home.at(10, clock), minutes, rooms)
    assert verdicts(home, 9, "23:30", "30:45") == {True}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_restless_sleeper_keeps_whole_nights_and_open_days(seed):
    home = Household(seed=seed).live(range(13))
    for day in range(13):
        for clock in home.dice.sample(["00:45", "02:00", "03:30", "04:40"], home.dice.randint(1, 3)):
            rooms = home.dice.choice([(BATHROOM,), (BATHROOM, LOUNGE), (BATHROOM, KITCHEN, FRIDGE)])
            trip(home, home.about(day, clock), home.dice.uniform(3, 20), rooms)
    without(home, *home.dice.sample([BEDROOM, FRIDGE, LOUNGE], seed % 2))
    for day in (9, 10, 11):
        assert home.quiet(day, "23:45", "30:45") == {True}
        assert home.quiet(day + 1, "08:00", "21:30") == {False}


@pytest.mark.slow
@pytest.mark.parametrize("clock", ["06:15", "07:00", "08:00"])
def test_dozing_off_again_ends_nothing(home, clock):
    trip(home, home.at(10, clock), 8, (BATHROOM, KITCHEN))
    home.day(10, up="09:30")
    assert verdicts(home, 10, "05:00", "09:15") == {True}


def test_letting_the_dog_out_at_night_ends_nothing(home):
    trip(home, home.at(10, "03:00"), 10, (LOUNGE, DOOR))
    assert verdicts(home, 10, "02:00", "06:45") == {True}


def test_half_an_hour_of_activity_opens_the_day_at_any_hour(home):
    home.potter(home.at(10, "03:00"), home.at(10, "09:00"), gaps=BUSY)
    assert verdicts(home, 10, "03:00", "03:25") == {True}
    assert verdicts(home, 10, "03:35", "09:00") == {False}


def test_an_early_start_stays_open_after_leaving(home):
    home.potter(home.at(10, "04:30"), home.at(10, "05:10"), gaps=BUSY)
    home.walk(home.at(10, "05:11"), DOOR)
    assert verdicts(home, 10, "05:05", "09:00") == {False}


def test_leaving_in_a_hurry_opens_the_day_when_door_and_tracker_agree(home):
    home.walk(home.at(10, "04:30"), BEDROOM, BATHROOM, DOOR)
    home.turn(own("ann", Kind.PRESENCE), False, home.at(10, "04:38"))
    assert verdicts(home, 10, "04:40", "09:00") == {False}


def test_a_tracker_that_loses_a_sleeping_phone_ends_nothing(home):
    home.turn(own("ann", Kind.PRESENCE), False, home.at(10, "04:38"))
    assert verdicts(home, 10, "04:00", "06:45") == {True}


def test_coming_home_late_is_open_at_once(home):
    home.day(10, bed="27:00", out=("19:30", "25:30"))
    home.potter(home.at(11, "01:20"), home.at(11, "02:00"), gaps=BUSY)
    home.walk(home.at(11, "01:19"), DOOR, LOUNGE, KITCHEN)
    assert verdicts(home, 11, "01:25", "02:00") == {False}


def test_whoever_is_out_all_day_is_reached_as_soon_as_they_are_up():
    home = Household().live(range(10), out=("07:40", "19:30"))
    home.walk(home.at(10, "07:00"), BEDROOM, BATHROOM, KITCHEN, FRIDGE)
    home.potter(home.at(10, "07:02"), home.at(10, "07:30"), gaps=BUSY)
    assert verdicts(home, 10, "07:10", "07:30") == {False}


def test_the_waking_counts_from_the_first_stir(home):
    home.live(range(10, 14)).walk(home.at(14, "07:01"), BEDROOM, BATHROOM, KITCHEN, FRIDGE)
    home.potter(home.at(14, "07:03"), home.at(14, "09:00"), gaps=BUSY)
    for rhythm in home.follow([home.at(14, "07:10"), home.at(14, "08:00")]):
        waking = next(routine for routine in rhythm.routines() if routine.kind == "waking")
        assert home.at(14, "07:00") <= rhythm.last_seen(waking) <= home.at(14, "07:05")


@pytest.mark.parametrize("kind", [Kind.BED, Kind.CHARGING])
@pytest.mark.parametrize("clock", ["00:30", "04:45"])
def test_twenty_minutes_away_from_ones_own_bed_or_charger_end_nothing(kind, clock):
    home, sign = Household(), own("ann", kind)
    for day in range(7):
        home.keep_on(sign, home.about(day, "23:00"), home.about(day, "31:00"))
    home.keep_on(sign, home.at(7, "23:00"), home.at(8, clock))
    home.keep_on(sign, home.at(8, clock) + 22 * MINUTE, home.at(8, "07:00"))
    assert verdicts(home, 7, "23:15", "31:00") == {True}
    assert verdicts(home, 8, "07:20", "12:00") == {False}


def test_a_housemates_lie_in_outlasts_one_stir():
    home = Household(people=("ann", "bob"), residents=2).live(range(10))
    home.potter(home.at(10, "06:00"), home.at(10, "06:55"), gaps=BUSY)
    home.walk(home.at(10, "07:00"), DOOR)
    home.walk(home.at(10, "08:01"), BATHROOM, KITCHEN)
    home.potter(home.at(10, "09:15"), home.at(10, "12:00"), gaps=BUSY)
    assert home.quiet(10, "06:00", "09:15", "bob") == {True}
    assert home.quiet(10, "09:40", "12:00", "bob") == {False}
