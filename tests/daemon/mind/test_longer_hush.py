"""Who may cut a hush of everything short."""

import pytest

from tests.support.house import ANNA
from tomte.protocol import Hush


@pytest.mark.parametrize(
    ("user_id", "minutes", "heard_at"),
    [(None, 30, "15:00"), (None, 240, "16:00"), (None, 0, "12:01"), (ANNA.user_id, 30, "12:30")],
    ids=["an automation shortens none", "it can lengthen one", "it can lift one", "a person can shorten one"],
)
def test_second_hush(house, user_id, minutes, heard_at):
    house.send(Hush(user_id=ANNA.user_id, until=house.now + 3 * 3600))
    house.send(Hush(user_id=user_id, until=house.now + minutes * 60))
    house.notify("The bin is full.")
    house.wait(hours=5)
    assert house.heard() == [f"{heard_at} The bin is full."]
