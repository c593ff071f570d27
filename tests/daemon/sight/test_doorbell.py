"""The doorbell works on a busy day, and one that chatters does not nag."""

import pytest

from tests.support import porch as support
from tests.support.house import DOOR
from tests.support.porch import CAMERA, EMPTY, PARCEL, VISITOR
from tomte.protocol import CameraInfo, Cameras

LAST = "The doorbell rang. It has rung so often that I'll leave it be for a while."


async def ring(porch, times=1, minutes_apart=3):
    for _ in range(times):
        await porch.stir(*[EMPTY][: not porch.model_calls], rang=True)
        await porch.home.wait(minutes=minutes_apart)


def spend_the_days_concerns(home):
    for person in home.runtime.mind.people.values():
        person.concern_times = [home.clock.now] * 6


async def test_a_ring_is_told_when_the_days_concerns_are_spent(porch, home):
    spend_the_days_concerns(home)
    await porch.stir(VISITOR, showing=["person"])
    assert (home.heard(), set(await porch.reasons())) == ([], {"budget"})
    await porch.stir(rang=True)
    assert [(push.text, push.silent) for push in home.delivered()] == [
        ("Porch, 12:00: The doorbell rang. A person stands at the door.", False)
    ]


async def test_a_parcel_that_waits_for_room_does_not_hold_up_a_ring(porch, home):
    spend_the_days_concerns(home)
    await porch.stir(PARCEL, showing=["parcel"])
    await home.wait(minutes=5)
    await ring(porch)
    home.runtime.mind.people["anna"].concern_times = []
    await home.wait(minutes=1)
    assert home.heard() == [
        "Mon 12:05 Porch, 12:05: The doorbell rang.",
        "Mon 12:09 Porch, 12:00: A parcel lies on the step.",
    ]


async def test_twelve_rings_a_day_are_told_and_leave_room_for_concerns(porch, home):
    await ring(porch, 14, minutes_apart=16)
    await home.set(DOOR, "on")
    await home.wait(minutes=11)
    assert [push.text.split()[0] for push in home.delivered()] == [*["Porch,"] * 12, "Front"]
    assert [push.text.endswith(LAST) for push in home.delivered()[:12]] == [*[False] * 11, True]


async def test_a_bell_that_chatters_is_left_be_until_it_has_rested_also_over_a_restart(tmp_path):
    async with support.porch(tmp_path) as porch:
        await ring(porch, 20)
        assert porch.home.heard()[3:] == [f"Mon 12:09 Porch, 12:09: {LAST}"]
        assert set(await porch.reasons()) == {"doorbell_chatter"}
    async with support.porch(tmp_path, start="2027-01-11 13:01", resume=True) as porch:
        await ring(porch, minutes_apart=16)
        await ring(porch)
        assert porch.home.heard() == ["Mon 13:17 Porch, 13:17: The doorbell rang."]


async def test_a_parcel_is_told_while_the_bell_chatters(porch, home):
    await ring(porch, 5)
    await porch.stir(PARCEL, showing=["parcel"], rang=True)
    assert home.heard()[4:] == ["Mon 12:15 Porch, 12:15: A parcel lies on the step."]


async def test_an_impatient_visitor_is_one_ring(porch, home):
    await ring(porch, 8, minutes_apart=0)
    await home.wait(minutes=3)
    await ring(porch)
    assert [push.text for push in home.delivered() if not push.silent] == [
        "Porch, 12:00: The doorbell rang. An empty porch.",
        "Porch, 12:03: The doorbell rang.",
    ]


async def test_a_ring_wakes_nobody(tmp_path):
    async with support.porch(tmp_path, start="2027-01-12 07:30") as porch:
        await ring(porch, 2, minutes_apart=20)
        assert porch.home.heard() == ["Tue 08:00 Porch, 07:50: The doorbell rang."]


async def test_a_ring_after_the_clock_is_set_back_does_not_show_an_earlier_visitor(porch, home):
    await porch.stir(VISITOR, showing=["person"])
    home.clock.now -= 3600
    porch.sends = {"detail": "it gave no picture"}
    await porch.stir(rang=True)
    assert home.heard()[1:] == ["Mon 11:00 Porch, 11:00: The doorbell rang."]


@pytest.mark.parametrize(
    ("minutes_ago", "heard"), [(20, ["Mon 12:00 Porch, 11:40: The doorbell rang."]), (24 * 60, [])]
)
async def test_a_ring_that_the_daemon_missed_is_told_with_its_time(porch, home, minutes_ago, heard):
    rings = dict.fromkeys((CAMERA, "camera.opted_out"), home.clock.now - minutes_ago * 60)
    await home.daemon.receive(Cameras(cameras=(CameraInfo(CAMERA, "Porch"),), missed_rings=rings))
    await porch.settle()
    assert (home.heard(), porch.wanted) == (heard, [])
