"""A mute or a hush follows its entity to a new entity id."""

import pytest

from tests.support.house import ANNA, DOOR
from tomte.protocol import Change, EntityInfo, Hush, Snapshot

OTHER = "binary_sensor.back_door"


def show(house, front, back):
    doors = (EntityInfo(front, "Front door", "door"), EntityInfo(back, "Back door", "door"))
    entities = (*doors, house.entities[-1])
    states = (*(Change(door, "off", house.now) for door in (front, back)), house.states["person.anna"])
    registered = {"front": front, "back": back}
    house.send(Snapshot(household=house.household, entities=entities, states=states, registered=registered))


@pytest.mark.parametrize("how", ["mute", "hush"])
@pytest.mark.parametrize(("front", "back"), [("binary_sensor.entrance", OTHER), (OTHER, DOOR)])
def test_a_renamed_door_stays_silent_and_no_other_does(house, how, front, back):
    show(house, DOOR, OTHER)
    house.set(DOOR, "on")
    house.wait(minutes=15)
    if how == "mute":
        house.answer(ANNA, "mute")
    else:
        house.send(Hush(until=house.now + 24 * 3600, entity_ids=(DOOR,)))
    house.set(DOOR, "off")
    house.wait(hours=2)

    house.restart(connect=False)
    show(house, front, back)
    for door in (front, back):
        house.set(door, "on")
    house.wait(minutes=30)
    assert [("Front" in text, "Back" in text) for text in house.heard()] == [(True, False), (False, True)]
