"""When the clock is put right, in a home whose quiet hours are learned."""

from contextlib import closing
from random import Random

import pytest

from tests.support.faults.nights import HOUR, Night
from tests.support.faults.porch import PORCH
from tests.support.house import ANNA, BEN, DOOR, MOTION, House
from tomte.mind import sightings
from tomte.mind.sightings import Sighting
from tomte.protocol import Configure, Deliver, History


@pytest.fixture
def house(tmp_path):
    """At noon, having learned that its people sleep from 23:00 to 07:00."""
    with closing(House(tmp_path, "2027-01-11 12:00", (ANNA, BEN))) as house:
        house.send(History(changes=tuple(Night("learned", 23, 8).past(Random(1), house.now)), done=True))
        house.send(Configure(quiet_mode="learned"))
        house.pulse(MOTION)
        house.wait(minutes=3)
        assert (house.status.quiet_source, house.status.quiet) == ("learned", False)
        yield house


def test_message_waits_after_the_clock_is_set_back_into_the_night(house):
    house.clock.now -= 9 * HOUR
    house.notify("The bins go out today")
    house.wait(hours=3)
    assert house.heard() == []
    house.wait(hours=4)
    for _ in range(5):
        house.pulse(MOTION)
        house.wait(minutes=5)
    assert [d.text for d in house.delivered()] == ["The bins go out today"]


def test_retry_waits_after_the_clock_jumps_into_the_night(house):
    house.acknowledges = False
    house.notify("The bins go out today")
    house.wait(minutes=1)
    house.finished.clear()  # it never reached the phones
    house.log.clear()
    house.clock.now += 15 * HOUR
    house.set(DOOR, "unavailable")
    assert house.seen(Deliver) == []


def test_visitor_from_before_the_clock_was_set_back_is_told_once(house):
    visitor = Sighting(PORCH, house.now, rang=True)
    house.runtime.act(lambda m: sightings.notice(m, visitor))
    house.clock.now -= HOUR
    house.wait(hours=2)
    assert [d.text for d in house.delivered()] == ["Porch, 12:03: The doorbell rang."]
