"""Concerns that a person has chosen to be woken by."""

from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN, DOOR, FRIDGE, LOCK, WINDOW
from tomte.protocol import Announce, CustomNeuron, EntityInfo, Explain, Hush, SetPreferences, Spoke

OPEN_DOOR = "02:10 Front door has been open for 10 minutes."


def choose(house, *kinds, person=ANNA):
    return house.send(SetPreferences(user_id=person.user_id, may_wake=kinds))


def loudness(house, person=ANNA):
    return ["wakes" if d.wakes else "silent" if d.silent else "sounds" for d in house.delivered(person)]


@pytest.fixture
def night(build):
    """It is 02:00, and Anna alone has chosen to be woken by an outside door."""
    house = build("2027-01-12 01:59", people=(ANNA, BEN))
    choose(house, "outside_door")
    house.wait(minutes=1)
    return house


def test_nothing_wakes_anyone_by_default(build):
    house = build("2027-01-12 02:00")
    house.wait(minutes=1)
    house.set(DOOR, "on")
    house.wait_until("07:00")
    assert (house.heard(), house.reasons()) == ([], ["quiet_hours"])


def test_an_open_door_wakes_only_who_chose_it_and_only_once(night):
    night.restart()
    night.set(DOOR, "on")
    night.wait_until("07:55")
    assert (night.heard(), loudness(night), night.heard(BEN)) == ([OPEN_DOOR], ["wakes"], [])
    night.wait_until("08:05")
    assert (loudness(night), loudness(night, BEN)) == (["wakes", "sounds"], ["sounds"])


def test_the_reason_is_on_record(night):
    night.set(DOOR, "on")
    night.wait(minutes=15)
    (decision,) = night.send(Explain(entity_id=DOOR))["decisions"]
    assert decision["reason"] == "may_wake"
    assert "because they chose to be woken for it." in decision["explanation"]
    assert [spoke.people for spoke in night.seen(Spoke)] == [("anna",)]
    assert night.seen(Announce) == []


def test_a_door_that_is_shut_again_and_other_concerns_wake_nobody(night):
    night.pulse(DOOR, seconds=300)
    night.set(FRIDGE, "on")
    night.set(WINDOW, "on")
    night.wait_until("07:00")
    assert night.heard() == []


def test_a_door_that_opens_anew_wakes_anew(night):
    for _ in range(2):
        night.pulse(DOOR, seconds=900)
        night.wait(hours=1)
    assert loudness(night) == ["wakes", "wakes"]


def test_later_wakes_again_as_asked(night):
    night.set(DOOR, "on")
    night.wait(minutes=11)
    night.answer(ANNA, "later")
    night.wait_until("07:00")
    assert loudness(night).count("wakes") == 2


def test_a_hush_still_holds_it_and_a_spent_budget_does_not(night):
    night.mind.people["anna"].concern_times = [night.now - 3600] * 6
    night.send(Hush(until=night.now + 1800))
    night.set(DOOR, "on")
    night.wait(hours=1)
    assert (night.heard(), night.reasons()) == (
        ["02:30 Front door has been open for 30 minutes."],
        ["hushed"],
    )


def test_the_check_before_delivery_lets_it_through(night):
    night.acknowledges = False
    night.set(DOOR, "on")
    night.wait(minutes=11)
    night.finished.clear()  # it never reached the phone
    night.log.clear()
    night.restart()
    night.wait(minutes=1)
    assert set(loudness(night)) == {"wakes"}


def test_by_day_it_is_an_ordinary_push(house):
    choose(house, "outside_door")
    house.set(DOOR, "on")
    house.wait(minutes=15)
    assert loudness(house) == ["sounds"]


def test_at_bedtime_only_what_was_chosen_sounds(build):
    house = build("2027-01-11 22:00", people=(ANNA, BEN))
    house.add(EntityInfo("switch.iron", "Iron", added=1), "on")
    choose(house, "lock", "hot")
    house.set(WINDOW, "on")
    house.set(LOCK, "unlocked")
    house.wait_until("07:00")
    assert {d.wakes: sorted(d.text.splitlines()) for d in house.delivered()} == {
        True: ["Front lock is still unlocked, and it's bedtime.", "Iron is still on, and it's bedtime."],
        False: ["Study window is still open, and it's bedtime."],
    }
    assert (sorted(loudness(house)), loudness(house, BEN)) == (["silent", "wakes"], ["silent"])


def test_a_door_that_they_went_to_bed_knowing_of_does_not_wake_them(build):
    house = build("2027-01-11 22:00")
    choose(house, "outside_door")
    house.set(DOOR, "on")
    house.wait_until("07:00")
    assert loudness(house) == ["sounds", "silent"]


def test_a_fridge_and_a_neuron_can_be_chosen(night):
    night.add(EntityInfo("sensor.freezer", "Freezer", "temperature", added=1), "-18")
    night.change_household(neurons=(CustomNeuron("n", "Thawing", "sensor.freezer", "above", "-5", 1, 0.5),))
    choose(night, "fridge", "neuron")
    night.set(FRIDGE, "on")
    night.set("sensor.freezer", "0")
    night.wait(hours=1)
    assert ([line[:5] for line in night.heard()], loudness(night)) == (["02:10", "02:30"], ["wakes", "wakes"])


def test_a_child_may_choose_it_too(build):
    child = replace(BEN, role="child")
    house = build("2027-01-12 01:59", people=(ANNA, child))
    choose(house, "outside_door", person=child)
    house.wait(minutes=1)
    house.set(DOOR, "on")
    house.wait_until("09:00")
    assert (house.heard(child), loudness(house)) == ([OPEN_DOOR], ["sounds"])


def test_the_choice_is_read_back_and_can_be_withdrawn(night):
    assert night.send(SetPreferences(user_id=ANNA.user_id))["may_wake"] == ["outside_door"]
    assert choose(night)["may_wake"] == []
    night.set(DOOR, "on")
    night.wait_until("07:00")
    assert night.heard() == []
