"""A past from which a house learns its nights."""

from tests.support.house import FRIDGE, MOTION
from tomte.protocol import Change, Configure, EntityInfo, History

BED = EntityInfo("binary_sensor.anna_bed", "Bed", "occupancy", "Bedroom", person="anna")


def past(house, bed=False):
    """For two weeks someone has been about from 07:00 to 22:30."""
    changes = []
    for day in range(1, 15):
        midnight = house.now - day * 86400
        for number, minute in enumerate(range(7 * 60 + day % 5, 22 * 60 + 30, 13)):
            time = midnight + minute * 60 + (day * number * 7) % 200
            sensor = FRIDGE if number % 4 == 1 else MOTION
            changes += [Change(sensor, "on", time), Change(sensor, "off", time + 30)]
        if bed:
            changes += [Change(BED.entity_id, s, midnight + h * 3600) for s, h in (("off", 7), ("on", 22.5))]
    house.send(History(changes=tuple(changes), done=True))
    house.send(Configure(quiet_mode="learned"))
    return house
