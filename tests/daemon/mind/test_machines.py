"""What a household hears of its machines."""

import pytest

from tests.support.house import WASHER
from tests.support.machines import DRY, WASH, tumbling
from tomte.protocol import Change, EntityInfo, History

DOOR = EntityInfo("binary_sensor.washing_machine_door", "Washing machine door", "door")
DRYER = EntityInfo("sensor.dryer_power", "Dryer power", "power", unit="kW")
FINISHED = "13:15 Washing machine has finished."


def play(house, *phases, entity_id=WASHER):
    for watts, minutes in phases:
        house.set(entity_id, watts / 1000 if entity_id == DRYER.entity_id else watts)
        house.wait(minutes=minutes)


def load(house):
    house.add(DOOR, "on")
    house.set(DOOR.entity_id, "off")


def test_a_restart_in_mid_programme_changes_nothing(house):
    play(house, *WASH[:4])
    house.restart()
    play(house, *WASH[4:], (0.3, 30))
    house.restart()
    house.wait(hours=3)
    assert house.heard() == [FINISHED]


def test_a_pause_just_before_an_outage_is_not_taken_for_the_end(house):
    house.send(History(changes=(), done=True))
    play(house, *WASH[:3], (0.3, 1))
    house.runtime.checkpoint()
    missed = (Change(WASHER, "150", house.now + 60), Change(WASHER, "0.4", house.now + 1190))
    house.clock.now += 1200
    house.states[WASHER] = missed[-1]
    house.restart()
    house.wait(minutes=1)
    house.send(History(changes=missed, done=True))
    play(house, (450, 10), (0.3, 60))
    assert house.heard() == ["13:32 Washing machine has finished."]


def test_a_verdict_that_moves_when_the_past_is_learned_again_is_not_told_again(house):
    play(house, *WASH, (0.3, 6))
    house.send(History(changes=(Change(WASHER, "0.3", house.now - 1450),), done=True))
    house.wait(hours=1)
    assert (house.heard(), len(house.cleared())) == ([FINISHED], 1)


def test_a_plug_that_is_switched_off_in_mid_programme_is_not_called_finished(house):
    house.add(EntityInfo("switch.washing_machine", "Washing machine"), "on")
    play(house, *WASH[:3])
    house.set("switch.washing_machine", "off")
    play(house, (0, 120))
    assert house.heard() == []


def test_with_no_sign_of_a_load_nothing_more_is_said(house):
    house.add(DOOR, "off")  # never seen to move
    play(house, *WASH, (0.3, 600))
    assert house.heard() == [FINISHED]


def test_a_load_behind_a_shut_door_gets_one_word(house):
    load(house)
    play(house, *WASH, (0.3, 300))
    house.restart()
    house.wait(hours=30)
    assert house.heard() == [
        FINISHED,
        "15:15 Washing machine has been done for 2 hours and its door hasn't been opened,"
        " so the load is probably still inside.",
    ]
    assert house.delivered()[-1].urgency == "low"


@pytest.mark.parametrize("state", ["on", "unavailable"])
def test_a_door_that_was_or_may_have_been_opened_is_no_sign(house, state):
    load(house)
    play(house, *WASH, (0.3, 30))
    house.set(DOOR.entity_id, state)
    house.set(DOOR.entity_id, "off")
    house.wait(hours=6)
    assert house.heard() == [FINISHED]


def test_a_household_that_always_lets_a_load_lie_hears_of_it_only_once(house):
    house.add(DOOR, "off")
    house.mind.desires.clear()  # its curiosity about the new door
    for _ in range(3):
        house.pulse(DOOR.entity_id)
        play(house, *WASH, (0.3, 300))
        house.pulse(DOOR.entity_id)
        house.wait_until("12:00")
    assert sum("still inside" in said for said in house.heard()) == 1


def test_whoever_opens_the_door_at_once_needs_no_message(house):
    load(house)
    play(house, *WASH, (0.3, 2))
    house.pulse(DOOR.entity_id)
    house.wait(hours=6)
    assert house.heard() == []


def test_after_a_wash_at_night_the_time_to_empty_it_begins_in_the_morning(house):
    load(house)
    house.mind.desires.clear()  # its curiosity about the new door
    house.wait_until("22:30")
    play(house, *WASH, (0.3, 720))
    assert [said[:5] for said in house.heard()] == ["08:00", "10:00"]


def test_a_dryer_in_kilowatts_that_tumbles_on_has_its_load_inside(house):
    house.add(DRYER, "0")
    play(house, *DRY, *tumbling(200), (0, 60), entity_id=DRYER.entity_id)
    assert house.heard() == [
        "13:34 Dryer has finished.",
        "15:34 Dryer has been done for 2 hours and is still turning its drum now and then,"
        " so the load is probably still inside.",
    ]
