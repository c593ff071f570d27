import pytest

from tests.daemon.home.household import BATHROOM, BEDROOM, DOOR, KITCHEN, LAMP, MINUTE, Household, own
from tomte.home.entities import Entity, Kind


def couple(kind=None, days=10):
    """Ann sleeps 22:00-06:00 and Bob 24:00-08:00, so the home is still from 24:00 to 06:00."""
    home = Household(people=("ann", "bob"), residents=2).live(range(days), up="06:00", bed="24:00")
    for day in range(days - 1) if kind else ():
        home.keep_on(own("ann", kind), home.about(day, "22:00"), home.about(day, "30:00"))
        home.keep_on(own("bob", kind), home.about(day, "24:00"), home.about(day, "32:00"))
    return home


def test_one_person_moving_does_not_end_the_others_quiet():
    home = couple().day(10, up="05:00")
    assert home.quiet(9, "22:15", "31:45", "bob") == {True}
    assert home.quiet(10, "08:45", "21:30") == {False}


def test_one_going_out_leaves_the_other_a_lie_in():
    home = couple()
    home.potter(home.at(10, "06:00"), home.at(10, "06:55"))
    home.walk(home.at(10, "07:00"), DOOR)
    home.turn(own("ann", Kind.PRESENCE), False, home.at(10, "07:03"))
    home.walk(home.at(10, "09:30"), BEDROOM, BATHROOM, KITCHEN)
    home.potter(home.at(10, "09:32"), home.at(10, "12:00"))
    assert home.quiet(10, "06:00", "09:30", "bob") == {True}
    assert home.quiet(10, "10:00", "12:00", "bob") == {False}


@pytest.mark.slow
@pytest.mark.parametrize("kind", [Kind.BED, Kind.CHARGING, Kind.DO_NOT_DISTURB])
def test_own_evidence_gives_each_their_own_verdict(kind):
    home = couple(kind).day(10, up="06:00")
    home.keep_on(own("ann", kind), home.at(9, "22:00"), home.at(10, "06:00"))
    home.keep_on(own("bob", kind), home.at(9, "24:00"), home.at(10, "10:30"))
    assert home.quiet(9, "22:05", "23:40", "ann") == {True}
    assert home.quiet(9, "22:05", "23:40", "bob") == {False}
    assert home.quiet(10, "06:30", "10:25", "ann") == {False}
    assert home.quiet(10, "06:30", "10:25", "bob") == home.quiet(10, "06:30", "10:25") == {True}
    assert home.quiet(10, "10:50", "20:00") == {False}


def test_leaving_the_bed_for_minutes_is_not_getting_up():
    home, bed = couple(Kind.BED).day(10, up="05:00"), own("bob", Kind.BED)
    home.keep_on(bed, home.at(9, "24:00"), home.at(10, "06:00"))
    home.keep_on(bed, home.at(10, "06:08"), home.at(10, "08:00"))
    assert home.quiet(10, "05:30", "07:55", "bob") == {True}


def test_a_phone_left_off_its_charger_still_gets_its_morning():
    home = couple(Kind.CHARGING).day(10, up="06:00")
    assert home.quiet(10, "06:00", "07:45", "bob") == {True}
    assert home.quiet(10, "06:30", "07:45", "ann") == {False}


def test_charging_by_day_is_not_sleep():
    home = couple(Kind.CHARGING)
    for day in range(10):
        home.keep_on(own("ann", Kind.CHARGING), home.about(day, "09:00"), home.about(day, "17:00"))
    assert home.quiet(9, "09:00", "18:00", "ann") == {False}


def test_do_not_disturb_left_on_for_good_stops_counting():
    home = couple(Kind.DO_NOT_DISTURB).day(10, up="06:00")
    home.turn(own("ann", Kind.DO_NOT_DISTURB), True, home.at(9, "22:00"))
    assert home.quiet(10, "13:30", "21:00", "ann") == {False}


def test_a_phone_is_enough_without_any_other_sensor():
    home = Household()
    for day in range(8):
        home.keep_on(own("ann", Kind.CHARGING), home.about(day, "23:00"), home.about(day, "31:00"))
    assert home.quiet(7, "23:15", "30:45") == {True}
    assert home.quiet(7, "08:00", "22:30") == {False}
    assert home.usual(7, "12:00") == ("Mon 23:00", "Tue 07:00")


def test_a_night_worker_and_a_day_worker_each_keep_their_own_hours():
    home = couple()
    for day in range(10):
        home.keep_on(own("bob", Kind.BED), home.about(day, "09:00"), home.about(day, "16:00"))
    assert home.quiet(9, "09:30", "15:30", "bob") == {True}
    assert home.quiet(9, "09:30", "15:30", "ann") == {False}


def test_someone_away_keeps_their_usual_night():
    home = couple(Kind.CHARGING).day(10, up="06:00")
    home.turn(own("bob", Kind.PRESENCE), False, home.at(9, "12:00"))
    assert home.quiet(9, "24:15", "31:45", "bob") == {True}
    assert home.quiet(10, "08:15", "23:45", "bob") == {False}


def test_with_the_other_away_a_late_evening_is_open():
    home = couple().day(10, up="06:00", bed="26:00")
    home.turn(own("bob", Kind.PRESENCE), False, home.at(10, "12:00"))
    assert home.quiet(10, "22:00", "25:30") == {False}


def test_a_lamp_switched_from_afar_wakes_nobody():
    home = couple()
    home.turn(own("bob", Kind.PRESENCE), False, home.at(9, "12:00"))
    home.keep_on(LAMP, home.at(10, "08:00"), home.at(10, "08:30"), "person")
    assert home.quiet(10, "05:00", "09:00", "ann") == {True}


def test_a_chattering_bed_mat_means_sleep(home):
    mat = Entity("binary_sensor.mat", "Bed", Kind.BED, "Bedroom")
    for day in range(10):
        home.potter(home.at(day, "23:00"), home.at(day, "31:00") - 5 * MINUTE, [mat], gaps=(1, 3))
    assert home.quiet(8, "23:20", "30:45") == {True}
    assert home.quiet(9, "07:30", "22:40") == {False}
