from tests.daemon.home.household import KETTLE, LAMP, MINUTE, Household, own
from tomte.home.entities import Entity, Kind

WORKDAYS, WEEKEND, EVERY_DAY = "01234", "56", "0123456"


def stated(home, day, kind, entity=None):
    """As (weekdays, hour to the nearest half, person)."""
    routines = home.rhythm(day, "16:00").routines()
    return {
        ("".join(map(str, sorted(routine.weekdays))), round(routine.minute / 30) / 2, routine.person)
        for routine in routines
        if routine.kind == kind and routine.entity_id == (entity and entity.id)
    }


def commuter(days):
    home = Household()
    for day in days:
        bed = "24:30" if day % 7 in (4, 5) else "23:00"
        home.day(day, bed=bed, **({"up": "09:30"} if day % 7 > 4 else {"out": ("08:00", "17:30")}))
    return home


def test_a_commuters_week():
    home = commuter(range(22))
    assert stated(home, 21, "waking") == {(WORKDAYS, 7, None), (WEEKEND, 9.5, None)}
    assert stated(home, 21, "bedtime") == {("01236", 23, None), ("45", 24.5, None)}
    assert stated(home, 21, "leaving") == {(WORKDAYS, 8, None)}
    assert stated(home, 21, "returning") == {(WORKDAYS, 17.5, None)}


def test_the_spread_is_how_far_it_strays():
    home = Household()
    for day in range(15):
        home.keep_on(
            KETTLE, home.at(day, "07:00") + day % 3 * 20 * MINUTE + 17 * day**2 % 59, home.at(day, "08:00")
        )
    (routine,) = home.rhythm(14, "16:00").routines()
    assert (routine.minute, routine.spread) == (440, 20)


def test_an_unsteady_time_is_not_stated():
    home = Household()
    for day in range(28):
        home.day(day, up=f"{5 + day * 5 % 6:02}:00")
        home.walk(home.at(day, "11:00") + home.dice.uniform(0, 600) * MINUTE, KETTLE)
    assert stated(home, 27, "waking") == stated(home, 27, "device", KETTLE) == set()
    assert stated(home, 27, "bedtime") == {(EVERY_DAY, 23, None)}


def test_a_device_may_have_two_times_a_day_and_a_weekly_one():
    home, oven = Household().live(range(32)), Entity("switch.oven", "Oven", Kind.HOT, "Kitchen")
    for day in range(32):
        home.walk(home.about(day, "07:30"), KETTLE)
        home.walk(home.about(day, "16:00"), KETTLE)
        if day % 7 == 6:
            home.walk(home.about(day, "12:00"), oven)
    assert stated(home, 31, "device", KETTLE) == {(EVERY_DAY, 7.5, None), (EVERY_DAY, 16, None)}
    assert stated(home, 31, "device", oven) == {("6", 12, None)}


def test_the_bathroom_stays_out_of_the_calendar(home):
    flush = Entity("binary_sensor.flush", "Flush", Kind.USE, "Bathroom")
    for day in range(10):
        home.walk(home.about(day, "07:20"), flush)
    assert {routine.entity_id for routine in home.rhythm(9, "16:00").routines()} == {None, LAMP.id}


def test_a_journey_and_sick_days_leave_the_routine_standing():
    home = commuter([*range(8), *range(18, 29)]).live([29, 30], up="11:00")
    assert stated(home, 30, "leaving") == {(WORKDAYS, 8, None)}
    assert (WORKDAYS, 7, None) in stated(home, 30, "waking")


def test_own_entities_make_routines_personal():
    home = Household(people=("ann", "bob"), residents=2).live(range(15))
    for day in range(15):
        home.keep_on(own("bob", Kind.CHARGING), home.about(day, "23:00"), home.about(day, "32:30"))
        if day % 7 < 5:
            home.turn(own("ann", Kind.PRESENCE), False, home.about(day, "08:00"))
            home.turn(own("ann", Kind.PRESENCE), True, home.about(day, "16:30"))
    assert stated(home, 14, "waking") == {(EVERY_DAY, 8.5, "bob")}
    assert stated(home, 14, "leaving") == {(WORKDAYS, 8, "ann")}
    rhythm = home.rhythm(14, "12:00")
    assert hours_since_seen(rhythm, home.at(14, "12:00")) == {
        "waking": 3.5,
        "bedtime": 13,
        "leaving": 4,
        "returning": 67.5,
        "device": 17,
    }


def hours_since_seen(rhythm, now):
    return {
        routine.kind: round((now - rhythm.last_seen(routine)) / 1800) / 2 for routine in rhythm.routines()
    }


def test_last_seen_includes_today():
    home = commuter(range(17))
    assert hours_since_seen(home.rhythm(16, "10:00"), home.at(16, "10:00")) == {
        "waking": 3,
        "bedtime": 11,
        "leaving": 2,
        "returning": 16.5,
        "device": 15,
    }


def test_last_seen_shows_that_nobody_got_up():
    home = commuter(range(16))
    seen = hours_since_seen(home.rhythm(16, "10:00"), home.at(16, "10:00"))
    assert (seen["waking"], seen["leaving"]) == (27, 26)
