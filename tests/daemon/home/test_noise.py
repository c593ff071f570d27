from tests.daemon.home.household import FRIDGE, KITCHEN, LAMP, LOUNGE, MINUTE, PORCH, Household
from tomte.home.entities import Entity, Kind

ORDINARY = ("Thu 23:00", "Fri 07:00")


def test_a_sensor_that_always_chatters_is_ignored(home):
    home.live([10, 11]).potter(home.at(0, "00:00"), home.at(12, "00:00"), [FRIDGE], gaps=(1, 9))
    assert home.quiet(10, "23:20", "30:45") == {True}
    assert home.quiet(10, "08:00", "22:30") == {False}


def test_a_sensor_that_starts_to_chatter_is_ignored_the_same_night(home):
    home.live([10, 11]).potter(home.at(10, "21:00"), home.at(12, "00:00"), [FRIDGE], gaps=(1, 2))
    assert home.quiet(10, "23:20", "30:45") == {True}


def test_a_cat_does_not_end_the_night_or_a_lie_in(home):
    home.day(10).day(11, up="10:00")
    home.potter(home.at(0, "00:00"), home.at(12, "00:00"), [LOUNGE, KITCHEN], gaps=(5, 60))
    assert home.usual(10, "12:00") == ORDINARY
    assert home.quiet(10, "23:30", "33:45") == {True}
    assert home.quiet(11, "10:30", "22:30") == {False}


def test_a_lamp_left_on_does_not_keep_the_night_open(home):
    home.day(10)
    home.events = [e for e in home.events if not (e[1] == LAMP and e[0] > home.at(10, "22:00"))]
    assert home.quiet(10, "24:45", "30:45") == {True}


def test_a_stuck_sensor_changes_nothing(home):
    seat = Entity("binary_sensor.seat", "Seat", Kind.OCCUPANCY, "Living room")
    for day in range(9):
        home.keep_on(seat, home.about(day, "20:00"), home.about(day, "22:30"))
    home.live([10, 11]).turn(seat, True, home.at(9, "20:00"))
    assert home.quiet(10, "23:20", "30:45") == {True}


def test_automations_are_not_activity(home):
    for clock in ("02:00", "02:20", "02:40", "03:00"):
        home.keep_on(LAMP, home.at(10, clock), home.at(10, clock) + 10 * MINUTE, "automation")
    assert home.quiet(10, "01:00", "06:00") == {True}


def test_a_timer_in_the_recorders_history_is_not_a_person(home):
    for day in range(11):
        home.keep_on(PORCH, home.at(day, "05:30") + day % 2, home.at(day, "06:10"))
    rhythm = home.rhythm(10, "05:45")
    assert rhythm.quiet()
    assert home.usual(10, "12:00") == ORDINARY
    assert PORCH.id not in {routine.entity_id for routine in rhythm.routines()}


def test_a_lamp_that_follows_the_sun_is_not_a_routine(home):
    for day in range(10):
        home.keep_on(PORCH, home.at(day, "16:30") + 95 * day, home.at(day, "32:00") - 70 * day)
    assert PORCH.id not in {routine.entity_id for routine in home.rhythm(9, "20:00").routines()}


def test_sensors_coming_back_are_not_activity(home):
    for entity, active in ((KITCHEN, True), (FRIDGE, False), (LOUNGE, False), (LAMP, False)):
        home.turn(entity, None, home.at(10, "03:00"))
        home.turn(entity, active, home.at(10, "03:02"))
        home.turn(entity, active, home.at(10, "03:06"))
    assert home.quiet(10, "02:00", "06:00") == {True}


def test_with_every_sensor_unavailable_the_usual_night_holds(home):
    for entity in {event[1] for event in home.events}:
        home.turn(entity, None, home.at(10, "02:00"))
    assert home.quiet(10, "02:00", "06:45") == {True}
    assert home.quiet(10, "07:15", "22:45") == {False}


def test_a_gap_in_the_record_does_not_change_the_night():
    home = Household().live(range(18))
    home.events = [e for e in home.events if not home.at(6, "14:00") < e[0] < home.at(13, "11:00")]
    assert home.quiet(10, "08:00", "22:30") == {False}
    assert home.usual(17, "12:00") == ORDINARY


def test_a_week_off_and_a_sick_day_do_not_become_the_night():
    home = Household().live(range(16)).day(16, up="14:00", bed="20:00")
    home.live(range(17, 24), up="10:30", bed="25:30")
    assert home.usual(24, "16:00") == ORDINARY


def test_a_lasting_change_does_become_the_night():
    home = Household().live(range(21)).live(range(21, 46), up="09:00", bed="25:00")
    assert home.usual(45, "16:00") == ("Fri 01:00", "Fri 09:00")
