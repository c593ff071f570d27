"""A contact is ignored only while it is stuck."""

import pytest

from tests.support.house import DOOR


@pytest.fixture
def stuck(house):
    house.set(DOOR, "on")
    house.wait(days=6)
    house.set(DOOR, "off")
    assert "stuck or reversed" in house.heard()[-1]
    return house


@pytest.mark.slow
@pytest.mark.parametrize("restarted", [False, True])
def test_door_is_watched_again_a_day_after_its_contact_was_mended(stuck, restarted):
    told = len(stuck.heard())
    for _ in range(4):
        stuck.pulse(DOOR, seconds=120)
        stuck.wait(minutes=373)
    stuck.set(DOOR, "on")
    stuck.wait(minutes=5)
    if restarted:
        stuck.restart()
    stuck.wait(minutes=10)
    # The messages that went unanswered while it was stuck have added two minutes of patience.
    assert stuck.heard()[told:] == ["13:12 Front door has been open for 12 minutes."]


@pytest.mark.slow
def test_contact_that_shuts_for_a_few_hours_is_still_ignored(stuck):
    told = stuck.heard()
    stuck.wait(hours=3)
    stuck.pulse(DOOR, seconds=86400)
    assert stuck.heard() == told
