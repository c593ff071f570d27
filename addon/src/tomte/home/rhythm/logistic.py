"""Ridge logistic regression. A library for it would outweigh the whole daemon."""

import numpy as np

from tomte.home.rhythm.clock import Flags, Floats

RIDGE = 1.0
_FREE_RIDGE = 0.01
_MAX_STEPS = 20
_MAX_STEP = 2.0
_TOLERANCE = 0.05


def fit(features: Floats, target: Flags, offset: Floats | float, counts: Floats | float = 1.0) -> Floats:
    """The weights, by Newton's method, of what the features add to `offset`. The last is the constant."""
    rows = np.column_stack([features, np.ones(len(features))])
    ridge = np.append(np.full(features.shape[1], RIDGE), _FREE_RIDGE)
    weights = np.zeros(len(ridge))
    for _ in range(_MAX_STEPS):
        guess = chance(rows @ weights + offset)
        scaled = rows * np.sqrt(counts * guess * (1 - guess))[:, None]
        slope = rows.T @ (counts * (target - guess)) - ridge * weights
        step = np.linalg.solve(scaled.T @ scaled + np.diag(ridge), slope)
        length = np.abs(step).max()
        weights += step / max(1, length / _MAX_STEP)  # a full step overshoots when one side is rare
        if length < _TOLERANCE:
            break
    return weights


def log_odds(features: Floats, weights: Floats) -> Floats:
    odds: Floats = features @ weights[:-1] + weights[-1]
    return odds


def chance(odds: Floats) -> Floats:
    """From log odds, without overflow."""
    chances: Floats = (1 + np.tanh(odds / 2)) / 2
    return chances
