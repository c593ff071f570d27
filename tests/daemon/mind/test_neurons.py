import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tomte.mind import attention, neurons
from tomte.mind.charge import Charge, passes
from tomte.mind.neurons import Need
from tomte.mind.state import Mind

LEVELS = st.floats(0, 1)


def test_same_step_is_noticed_when_low_and_not_when_high():
    mind = Mind(0, 0)
    noticed = [bool(neurons.sense(mind, {"thought": level})) for level in (0.10, 0.13, 0.60, 0.63)]
    assert noticed == [True, True, True, False]


def test_small_step_across_the_threshold_is_noticed():
    mind = Mind(0, 0)
    neurons.sense(mind, {"desire": 0.60})
    assert neurons.sense(mind, {"desire": 0.61}) == [("desire", 0.61)]


@pytest.mark.parametrize(("offset", "bound"), [(0.01, 0.70), (-0.01, 0.50)])
def test_threshold_moves_across_a_hovering_pressure_within_bounds_and_returns(offset, bound):
    mind, own = Mind(0, 0), dict.fromkeys(("thought", "contact"), 0.0)
    for _ in range(3000):
        attention.adapt(mind, own | {"desire": neurons.focus(mind, "desire").threshold + offset})
    assert mind.focus["desire"].threshold == pytest.approx(bound)
    for _ in range(7 * 1440):
        attention.adapt(mind, own | {"desire": 0.0})
    assert mind.focus["desire"].threshold == pytest.approx(0.60, abs=0.001)


@settings(derandomize=True)
@given(st.lists(st.tuples(LEVELS, st.floats(0.01, 50))), st.floats(-1e9, 1e9))
def test_pressure_saturates(charges, now):
    needs = [Need("thought", "", Charge(level, 0, rate).at(now)) for level, rate in charges]
    assert 0 <= neurons.pressures(needs)["thought"] <= 1


@settings(derandomize=True)
@given(st.floats(60, 30 * 86400))
def test_timed_charge_passes_just_when_due(wait):
    start = 1.8e9
    charge = Charge.timed(start, start + wait, 0.5)
    assert [passes(charge.at(start + wait + lag), 0.5) for lag in (-1, 0)] == [False, True]
