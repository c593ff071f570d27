import numpy as np
import pytest

from tomte.home.rhythm import logistic
from tomte.home.rhythm.activity import Trust, believe
from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.pattern import Pattern
from tomte.home.rhythm.present import Present
from tomte.home.rhythm.scene import scenes_of
from tomte.home.rhythm.sleep import Sleep
from tomte.home.rhythm.timeline import Slots


@pytest.mark.parametrize("seed", range(3))
def test_live_odds_are_those_that_the_model_was_fitted_to(seed):
    dice, (rows, width) = np.random.default_rng(seed), (300, 6)
    moved = dice.permuted(np.tile(np.arange(1, width + 1), (rows, 1)), axis=1)
    moved *= dice.random((rows, width)) < 0.08
    on, never = dice.random((rows, width)) < 0.3, np.zeros(rows, dtype=bool)
    trust = Trust(steady=np.arange(width) < 3, restless=np.isin(np.arange(width), (3, 4)))
    weights, unmarked = dice.normal(size=4 * width + 2), np.zeros(width, dtype=bool)
    scenes = scenes_of(believe(Slots(0, 5 * np.arange(rows), moved, on, never, never), trust))

    sleep = Sleep(trust, Pattern(0, {}, ()), True, weights, 0.0)
    present, live = Present(sleep, Channels({}, unmarked, unmarked, unmarked)), []
    for row in range(rows):
        present.follow(moved[row].tolist(), moved[row - 1].tolist() if row else ())
        live.append(present.log_odds(on[row].tolist()))
    assert live == pytest.approx(logistic.log_odds(scenes.features(on, ~never), weights).tolist())
