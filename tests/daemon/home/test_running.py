import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.daemon.home.household import BEDROOM, DOOR, KITCHEN, LAMP, MINUTE, Household, own
from tomte.home.entities import Entity, Kind


@pytest.mark.slow
def test_a_restart_gives_the_verdict_of_an_unbroken_run():
    home = Household().live(range(40)).day(40, up="11:00", bed="26:00")
    moments = range(int(home.at(38, "00:00")), int(home.at(41, "04:00")), 5 * MINUTE)
    unbroken = {moment: rhythm.quiet() for moment, rhythm in zip(moments, home.follow(moments), strict=True)}
    home.events = [event for event in home.events if event[0] > home.at(5, "00:00")]
    clocks = ("03:00", "10:30", "15:05", "25:00", "27:00")
    restarted = [home.rhythm(40, clock).quiet() for clock in clocks]
    assert restarted == [unbroken[home.at(40, clock)] for clock in clocks] == [True, True, False, False, True]


def test_the_tick_does_not_matter(home):
    home.day(10)
    start, end = int(home.at(10, "06:30")), int(home.at(10, "07:30"))
    by_second = [rhythm.quiet() for rhythm in home.follow(range(start, end))]
    by_minute = [rhythm.quiet() for rhythm in home.follow(range(start, end, MINUTE))]
    assert by_second[::MINUTE] == by_minute
    assert (by_minute[0], by_minute[-1]) == (True, False)


def test_two_thousand_entities_are_pooled(home):
    for number in range(2000):
        lamp = Entity(f"light.lamp_{number}", "Lamp", Kind.LIGHT, f"Room {number % 100}")
        start = home.at(number % 10, "09:00") + home.dice.uniform(0, 720) * MINUTE
        home.keep_on(lamp, start, start + 20 * MINUTE)
    assert home.quiet(9, "23:20", "33:00") == {True}
    assert home.quiet(9, "08:00", "22:30") == {False}


def test_what_is_kept_stops_growing():
    home = Household()
    for day in range(640):
        home.walk(home.about(day, "08:00"), LAMP, KITCHEN)
        home.keep_on(own("ann", Kind.BED), home.about(day, "23:00"), home.about(day, "31:00"))
    earlier, later = (
        len(pickle.dumps(r)) for r in home.follow([home.at(440, "16:00"), home.at(639, "16:00")])
    )
    assert later <= earlier + 100


ENTITIES = (BEDROOM, KITCHEN, DOOR, LAMP, own("ann", Kind.BED), own("ann", Kind.PRESENCE))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.integers(0, 12 * 1440), st.sampled_from(ENTITIES), st.sampled_from([True, False, None])),
        max_size=60,
    ),
    st.sampled_from([0, 10]),
)
def test_any_changes_give_a_night_that_lies_ahead(changes, ordinary_days):
    home = Household().live(range(ordinary_days))
    for minute, entity, active in changes:
        home.turn(entity, active, home.at(0, "00:00") + minute * MINUTE)
    moments = [home.at(day, "16:00") for day in (0, 6, 12, 60)]
    for now, rhythm in zip(moments, home.follow(moments), strict=True):
        night = rhythm.usual_quiet(now)
        assert night is None or max(night[0], now) < night[1]
        assert night is not None or rhythm.quiet() is None
        assert all((rhythm.last_seen(routine) or 0) <= now for routine in rhythm.routines())
