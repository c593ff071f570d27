"""When a machine counts as finished, and how long it has left, on generated curves."""

import math
import random
from itertools import accumulate

import pytest

from tests.support.machines import DISHES, DRY, QUICK_DISHES, QUICK_WASH, WASH, drying, tumbling
from tomte.home.appliance import Appliance, Part, Phase, parts_of
from tomte.home.entities import classify
from tomte.protocol import EntityInfo


class Plug:
    """Samples curves every `step` seconds. Each run begins at midnight of another day."""

    def __init__(self, sort, step=5, standby=0):
        self.machine, self.step, self.standby = Appliance(sort), step, standby
        self.now = self.start = 0
        self.told = {}
        self.machine.read(standby, 0)

    def begin(self):
        self.now = self.start = (self.now // 86400 + 1) * 86400
        self.told = {}
        return self

    def play(self, *phases, offset=0):
        ends = list(accumulate((60 * minutes for _, minutes in phases), initial=self.now))[1:]
        for time in range(int(self.now) + offset, int(ends[-1]), self.step):
            watts = next(watts for (watts, _), end in zip(phases, ends, strict=True) if time < end)
            self.look(time)
            # At work the reading is never quite steady.
            watts = watts + time // self.step % 2 if watts and watts > 30 else watts
            if watts != self.machine.watts:
                self.machine.read(watts, time)
            self.look(time)
        self.now = ends[-1]
        return self

    def look(self, time):
        verdict = self.machine.finished(time)
        if verdict and verdict.is_news and verdict.ended > self.start:
            self.told.setdefault(verdict.ended, math.ceil((time - self.start) / 60))

    def run(self, *phases, offset=0):
        """The minutes at which it counted as finished."""
        self.begin().play(*phases, (self.standby, 80), offset=offset)
        return list(self.told.values())

    def learn(self, *phases, times=3):
        for _ in range(times):
            self.run(*phases)
        return self.begin()

    @property
    def left(self):
        left = self.machine.time_left(self.now)
        return left and tuple(round(seconds / 60) for seconds in left)


def test_a_washer_that_switches_off_is_finished_five_minutes_later():
    assert Plug("washer").run(*WASH) == [75]


def test_with_no_sign_of_switching_off_the_wait_shortens_as_it_learns():
    plug = Plug("washer")
    assert [plug.run(*QUICK_WASH) for _ in range(3)] == [[45], [45], [35]]


@pytest.mark.parametrize("standby", [0, 2, 8, 13])
def test_the_standby_level_makes_no_difference(standby):
    assert Plug("washer", standby=standby).learn(*QUICK_WASH).run(*QUICK_WASH) == [35]


def test_a_first_dishwasher_programme_is_given_time_to_dry():
    assert Plug("dishwasher").run(*DISHES, *drying(30)) == [126]


def test_each_programme_of_a_dishwasher_has_its_own_drying():
    plug = Plug("dishwasher").learn(*DISHES, *drying(25)).learn(*QUICK_DISHES)
    assert (plug.run(*DISHES, *drying(25)), plug.run(*QUICK_DISHES)) == ([111], [35])


def test_a_drying_of_nearly_an_hour_is_learned_from_one_mistake():
    plug = Plug("dishwasher")
    assert [plug.run(*DISHES, *drying(50)) for _ in range(2)] == [[115], [146]]


@pytest.mark.parametrize("minutes", [20, 24.5, 28])
def test_a_drain_that_falls_between_two_readings_is_still_waited_for(minutes):
    plug, chance = Plug("dishwasher", step=60), random.Random(1)
    for _ in range(15):
        (told,) = plug.run(*DISHES, *drying(minutes), offset=chance.randrange(60))
        assert 80 + minutes <= told <= 80 + minutes + 17


def test_a_dishwasher_that_is_switched_off_while_drying_is_finished_but_not_by_a_flicker():
    plug = Plug("dishwasher").learn(*DISHES, *drying(25, standby=3))
    assert plug.run(*DISHES, (3, 10)) == [92]
    assert plug.run(*DISHES, (3, 10), (0, 0.5), *drying(14.5, standby=3)) == [111]


def test_one_late_touch_of_a_dishwasher_does_not_delay_its_later_programmes():
    plug = Plug("dishwasher").learn(*QUICK_DISHES, times=4)
    plug.run(*QUICK_DISHES, *drying(45))
    assert plug.run(*QUICK_DISHES) == [35]


def test_a_cold_rinse_is_no_programme():
    assert Plug("dishwasher").run((100, 16)) == []


def test_a_delayed_start_is_not_running():
    plug = Plug("washer").begin().play(*[(18, 2), (4, 4)] * 30)
    assert (plug.machine.phase(plug.now), plug.told) == (Phase.IDLE, {})
    plug.play(*WASH, (0, 10))
    assert (plug.machine.run.started - plug.start, [*plug.told.values()]) == (180 * 60, [255])


@pytest.mark.parametrize("soak", [[(3, 50)], tumbling(90, every=5)])
def test_a_first_soak_is_no_end(soak):
    minutes = sum(length for _, length in soak)
    assert Plug("washer").run(*WASH[:2], *soak, *WASH[2:]) == [75 + minutes]


def test_a_soak_at_standby_power_is_learned_from_one_mistake():
    plug, soaked = Plug("washer"), [*WASH[:2], (0, 25), *WASH[2:]]
    assert [plug.run(*soaked) for _ in range(2)] == [[35, 100], [110]]


def test_a_pause_by_hand_is_no_end():
    assert Plug("washer").learn(*WASH).run(*WASH[:3], (4, 45), *WASH[3:]) == [120]


def test_one_load_after_another_is_two_programmes():
    assert Plug("washer").learn(*WASH).run(*WASH, (0, 20), *WASH) == [75, 165]


def test_tumbling_against_creases_is_told_once_and_sooner_when_it_is_known():
    plug = Plug("dryer")
    assert [plug.run(*DRY, *tumbling(120)) for _ in range(3)] == [[93], [93], [73]]


def test_a_plug_that_goes_offline_at_rest_has_finished():
    assert Plug("washer").run(*WASH, (0, 1), (None, 300)) == [75]


def test_a_plug_that_goes_offline_at_work_has_not():
    plug = Plug("washer").learn(*WASH).play(*WASH[:3], (None, 120))
    assert plug.machine.phase(plug.now) is Phase.LOST
    assert plug.play((0, 60)).told == {}


def test_a_plug_that_always_goes_offline_at_the_end_is_learned():
    plug = Plug("washer")
    assert [plug.run(*WASH, (None, 300)) for _ in range(3)] == [[], [], [85]]


def test_a_short_outage_is_part_of_the_run():
    assert Plug("washer").run(*WASH[:2], (None, 20), *WASH[2:]) == [95]


def test_a_plug_that_is_switched_off_in_mid_programme_has_not_finished():
    plug = Plug("washer").learn(*WASH).play(*WASH[:3])
    plug.machine.switch(on=False, time=plug.now)
    assert (plug.machine.phase(plug.now + 3600), plug.machine.is_offline) == (Phase.CUT, False)


def test_a_plug_that_is_switched_off_at_the_end_needs_no_last_reading():
    plug = Plug("washer").learn(*WASH).play(*WASH)
    plug.machine.switch(on=False, time=plug.now)
    assert plug.machine.next_look(plug.now) == plug.now + 120
    assert plug.machine.phase(plug.now + 120) is Phase.FINISHED


def test_a_switch_that_does_not_feed_the_machine_is_ignored():
    plug = Plug("washer")
    plug.machine.switch(on=False, time=0)
    assert plug.run(*WASH) == [75]


def test_time_left_is_not_known_from_one_programme():
    assert Plug("washer").learn(*WASH, times=1).play(*WASH[:2]).left is None


def test_time_left_narrows_as_the_programme_shows_itself():
    plug = Plug("washer").learn(*WASH).learn(*QUICK_WASH)
    assert plug.play((80, 4), (2000, 1)).left == (21, 71)
    assert plug.play((80, 1), (2000, 14)).left == (41, 59)


def test_time_left_includes_the_drying():
    assert Plug("dishwasher").learn(*DISHES, *drying(25)).play(*DISHES, (0, 10)).left == (11, 20)


def test_time_left_is_not_known_of_a_run_that_outlasts_all_others():
    assert Plug("washer").learn(*WASH).play(*WASH, (150, 10)).left is None


@pytest.mark.parametrize("sort", ["washer", "dryer", "dishwasher"])
@pytest.mark.parametrize("seed", range(5))
def test_looking_changes_nothing_and_no_change_comes_before_the_next_look(sort, seed):
    chance, watched, left_alone, time = random.Random(seed), Appliance(sort), Appliance(sort), 0
    for _ in range(600):
        what, watts = chance.random(), chance.choice([None, -1, 0, 0, 0, 3, 20, 150, 150, 2000])
        flag = chance.random() < 0.7
        for machine in (watched, left_alone):
            if what < 0.05:
                machine.switch(on=flag, time=time)
            elif what < 0.15:
                machine.see_door(is_open=flag, time=time)
            else:
                machine.read(watts, time)
        before, time = time, time + chance.choice([0, 5, 60, 60, 300, 1200, 5000])
        assert watched.phase(min(time + 9999, watched.next_look(before) - 0.001)) is watched.phase(before)
        least, most = watched.time_left(time) or (0, 1)
        assert 0 <= least < most
    assert (watched.verdict, watched.programmes) == (left_alone.verdict, left_alone.programmes)


def test_a_switch_and_a_door_are_found_by_their_names():
    infos = [
        EntityInfo("sensor.plug_7_power", "Dishwasher plug power", "power"),
        EntityInfo("switch.plug_7", "Kitchen 2"),
        EntityInfo("switch.plug_7_child_lock", "Dishwasher plug child lock"),
        EntityInfo("sensor.a", "Laundry dryer current consumption", "power"),
        EntityInfo("binary_sensor.b", "Laundry dryer door", "door"),
        EntityInfo("binary_sensor.c", "Laundry door", "door"),
        EntityInfo("sensor.d", "Laundry power", "power"),
    ]
    assert parts_of([classify(info) for info in infos]) == {
        "sensor.plug_7_power": Part("power", "sensor.plug_7_power", "dishwasher"),
        "switch.plug_7": Part("switch", "sensor.plug_7_power", "dishwasher"),
        "sensor.a": Part("power", "sensor.a", "dryer"),
        "binary_sensor.b": Part("door", "sensor.a", "dryer"),
        "sensor.d": Part("power", "sensor.d", "washer"),
    }
