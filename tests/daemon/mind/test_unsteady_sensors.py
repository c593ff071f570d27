"""Batteries that come and go, sensors that blip at a restart, and where an alarm is."""

import pytest

from tests.support.house import ANNA, BATTERY, DOOR, LOCK
from tomte.protocol import Change, EntityInfo, PersonInfo

FLAG = "binary_sensor.shed_battery"
TOLD = "12:10 Front door has been open for 10 minutes."


def live(house, entity_id, *phases):
    for state, seconds in phases:
        house.set(entity_id, state)
        house.wait(seconds=seconds)


def add_flag(house):
    house.add(EntityInfo(FLAG, "Shed battery", "battery", added=1))


def test_alarm_says_what_and_where_in_each_language(build):
    russian = PersonInfo("ben", "Ben", language="ru")
    house = build(people=(ANNA, russian))
    house.add(EntityInfo("binary_sensor.w3", "W3", "moisture", "Cellar", added=1), "on")
    assert house.heard() == ["12:00 W3 (Cellar) has detected a leak!"]
    assert house.heard(russian) == ["12:00 Протечка! Сработал датчик «W3 (Cellar)»."]


def test_battery_that_recharges_is_told_once_and_again_when_it_stays_flat(build):
    house = build(tick=1800)
    for _ in range(20):
        live(house, BATTERY, (10, 4 * 3600), (100, 20 * 3600))
    assert len(house.heard()) == 1
    house.restart()
    live(house, BATTERY, (3, 3 * 86400))
    assert house.heard()[1:] == ["12:00 Hall motion has a low battery: 3 %."]


def test_new_cell_that_runs_low_in_its_turn_is_told_as_promptly(build):
    house = build(tick=1800)
    live(house, BATTERY, (10, 7200), (100, 20 * 86400 - 7200), (12, 7200))
    assert [line[:5] for line in house.heard()] == ["13:00", "13:00"]


@pytest.mark.parametrize(("start", "low", "times"), [("12:00", 1200, 40), ("02:00", 3 * 3600, 9)])
def test_flag_that_is_low_only_briefly_or_at_night_is_told_once(build, start, low, times):
    house = build(f"2027-01-11 {start}", tick=600)
    add_flag(house)
    for _ in range(times):
        live(house, FLAG, ("on", low), ("off", 7 * low))
    assert [sent.text for sent in house.delivered()] == ["Shed has a low battery."]


def test_flag_that_is_low_once_for_a_moment_is_not_told(house):
    add_flag(house)
    live(house, FLAG, ("on", 600), ("off", 7200))
    assert house.heard() == []


@pytest.mark.parametrize(("state", "messages"), [("3.0", 0), ("12.6", 0), ("-1", 0), ("3", 1), ("12.0", 1)])
def test_level_without_a_unit_is_told_only_if_it_looks_like_percent(house, state, messages):
    house.add(EntityInfo("sensor.gate_battery", "Gate battery", "battery", added=1), state)
    house.wait(hours=2)
    assert len(house.heard()) == messages


@pytest.mark.parametrize("tick", [1, 60])
@pytest.mark.parametrize(
    "blip",
    [
        [("unavailable", 90), ("off", 2)],
        [("unknown", 5), ("off", 100)],
        [("unavailable", 30), ("off", 5), ("unavailable", 400), ("off", 5)],
    ],
)
def test_door_that_blips_after_an_outage_is_told_once_and_stays_on_the_phone(build, blip, tick):
    house = build(tick=tick)
    live(house, DOOR, ("on", 700), *blip, ("on", 900))
    assert (house.heard(), house.cleared()) == ([TOLD], [])
    live(house, DOOR, ("off", 60))
    assert house.cleared() == [f"tomte-open:{DOOR}"]


def test_door_that_turns_off_on_its_way_out_is_told_once_and_repeated_as_usual(house):
    live(house, DOOR, ("on", 719), ("off", 2), ("unavailable", 300), ("on", 3 * 3600))
    assert house.heard() == [TOLD, "14:18 Front door has been open for 2 hours."]


def test_door_that_is_off_in_the_first_snapshot_after_a_reboot_is_told_once(house):
    live(house, DOOR, ("on", 900))
    house.states[DOOR] = Change(DOOR, "off", house.now)
    house.restart()
    house.wait(minutes=1)
    live(house, DOOR, ("on", 1800))
    assert (house.heard(), house.cleared()) == ([TOLD], [])


def test_blips_do_not_make_an_open_door_seem_reversed(house):
    blip = [("unavailable", 60), ("off", 5), ("on", 3600)]
    live(house, DOOR, ("on", 900), *blip * 4)
    assert house.heard() == [TOLD, "14:10 Front door has been open for 2 hours."]


def test_blip_does_not_put_off_the_first_telling(house):
    live(house, DOOR, ("on", 300), ("unavailable", 60), ("off", 60), ("on", 900))
    assert house.heard() == [TOLD]


def test_door_that_was_shut_during_an_outage_is_cleared_and_a_new_opening_is_told(house):
    live(house, DOOR, ("on", 720), ("unavailable", 60), ("off", 240))
    assert house.cleared() == [f"tomte-open:{DOOR}"]
    live(house, DOOR, ("on", 700))
    assert house.heard() == [TOLD, "12:27 Front door has been open for 10 minutes."]


def test_lock_that_blips_keeps_its_bedtime_warning(build):
    house = build("2027-01-11 22:00")
    live(house, LOCK, ("unlocked", 7200), ("unavailable", 60), ("locked", 60), ("unlocked", 3600))
    assert (len(house.heard()), house.cleared()) == (1, [])


def test_contact_that_has_often_been_stuck_open_is_not_repeated(house):
    live(house, DOOR, ("off", 3600), ("on", 5400), ("off", 3600), ("on", 6 * 3600))
    assert [text[:5] for text in house.heard()] == ["13:10", "15:40"]
