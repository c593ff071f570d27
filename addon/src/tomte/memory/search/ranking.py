"""The weight of each signal, and the order that follows. benchmarks/recall.py fits the weights."""

from collections.abc import Mapping

import numpy as np

from tomte.memory.graph.paths import Surroundings, is_outdated
from tomte.memory.search.index import Floats, Ints

# For each signal: its weight without embeddings, and with them. Fitted on five English conversations of
# LoCoMo (Maharana, Lee, Tulyakov, Bansal, Barbieri and Fang, ACL 2024).
FITTED: dict[str, tuple[float, float]] = {
    "keywords": (1.36, 0.35),
    "coverage": (1.08, 0.89),  # it has many of the query's words
    "passage": (2.75, 2.56),  # the two turns on either side have them
    "conversation": (1.06, 0.59),
    "said_then": (3.91, 3.74),  # it was said on the query's date, or soon after
    "tells_of_then": (0.96, 1.08),  # it speaks of that date
    "says_when": (0.28, 0.32),  # it has time words
    "answers_when": (1.55, 1.57),  # and the query asks when
    "speaker": (2.20, 2.13),
    "new_words": (0.40, 0.31),  # this and the next three: it tells something, and does not merely ask
    "names": (0.66, 0.65),
    "first_person": (0.08, 0.10),
    "question": (-1.15, -1.21),
    "keywords_after": (0.01, -0.61),
    "keywords_two_before": (0.77, 0.13),
    "keywords_asked": (1.61, 0.68),
    "keywords_best_nearby": (1.56, 1.22),
    "meaning": (0.00, 2.06),
    "meaning_after": (0.00, 0.68),
    "meaning_two_before": (0.00, 0.49),
    "meaning_asked": (0.00, 0.72),
    "meaning_best_nearby": (0.00, 1.30),
}
# Those conversations have no saved notes, no words of Tomte's and nobody absent, so these are chosen.
CHOSEN = {"saved": 1.0, "own_words": -2.0, "named": 0.5}
# A turn is a hit only if one of these speaks for it. The others merely put hits in order.
EVIDENCE = ("conversation", "named", "said_then", "tells_of_then", "meaning")
# Of its likelihood: what a hit lends to the turns that the graph ties it to, and what it keeps once outdated.
LENT_SHARE = 0.1
OUTDATED_SHARE = 0.5


def scores(signals: Mapping[str, Floats], fitted: Mapping[str, tuple[float, float]] = FITTED) -> Floats:
    """Each turn's score; minus infinity for one that has nothing to do with the query."""
    weights = {name: pair["meaning" in signals] for name, pair in fitted.items()} | CHOSEN
    total = np.zeros_like(signals["keywords"])
    for name, weight in weights.items():
        if name in signals:
            total += weight * signals[name]
    relevant = np.logical_or.reduce([signals[name] > 0 for name in EVIDENCE if name in signals])
    return np.where(relevant, total, np.float32("-inf"))


def through_graph(score: Floats, rows: Mapping[str, int], near: Surroundings) -> Floats:
    """Let hits lend to the turns that the graph ties them to. A score is the logarithm of a likelihood."""
    spread = score.copy()
    for turn, others in near.tied.items():
        own = score[rows[turn]]
        if tied := [rows[other] for other in others - {turn} if other in rows]:
            spread[tied] = np.logaddexp(spread[tied], own + np.log(LENT_SHARE / len(tied)))
        if newer := [rows[other] for other in near.newer[turn] if other in rows]:
            spread[newer] = np.maximum(spread[newer], own)
    outdated = [rows[turn] for turn, nodes in near.nodes.items() if is_outdated(nodes)]
    spread[outdated] = score[outdated] + np.log(OUTDATED_SHARE)
    return spread


def best(score: Floats, limit: int) -> Ints:
    """The rows of the highest scores. Of two that are equal, the later comes first."""
    cut = np.partition(score, -limit)[-limit] if limit < len(score) else -np.inf
    rows = np.flatnonzero((score >= cut) & np.isfinite(score))[::-1]
    return rows[np.argsort(-score[rows], kind="stable")][:limit]
