"""How long a run has left, by the earlier programmes that had come the same way."""

import math
from bisect import bisect_left
from collections.abc import Sequence

from tomte.home.appliance.run import STOP_WORTH_KEEPING, Mark, Run, endings, stops_like
from tomte.home.times import MINUTE

LEAST_PROGRAMMES = 2
MOST_PROGRAMMES = 12  # the latest
ODD_ONE_AMONG = 10
SAME_ENERGY_SHARE, SAME_ENERGY_WATT_HOURS = 0.3, 80.0
# A few programmes show less of the spread than many, so the margin is this share over their number.
MARGIN_SHARE = 0.4
LEAST_MARGIN = 2 * MINUTE


def time_left(
    run: Run, known: Sequence[Run], reached: Mark, *, is_working: bool
) -> tuple[float, float] | None:
    """The least and the most seconds, or None if too few programmes went on from such a point."""
    lefts = ([] if is_working else _after_a_stop(run, known, reached.time)) or _at_work(known, reached)
    lefts = sorted([left for left in lefts if left > 0][-MOST_PROGRAMMES:])
    if len(lefts) < LEAST_PROGRAMMES or run.has_gap:
        return None
    share = MARGIN_SHARE / len(lefts)
    least, most = (lefts[1], lefts[-2]) if len(lefts) >= ODD_ONE_AMONG else (lefts[0], lefts[-1])
    return max(0.0, least * (1 - share) - LEAST_MARGIN), most * (1 + share) + LEAST_MARGIN


def _after_a_stop(run: Run, known: Sequence[Run], now: float) -> list[float]:
    if run.stop is None or now - run.last_work < STOP_WORTH_KEEPING:
        return []
    since = now - run.stop.at
    lefts = {past.started: _end(past, known) - stop.at - since for past, stop in stops_like(known, run.stop)}
    return list(lefts.values())


def _at_work(known: Sequence[Run], reached: Mark) -> list[float]:
    return [
        _end(past, known) - then.time
        for past in known
        if (then := _when_it_had_worked(past, reached.worked))
        and math.isclose(
            then.energy, reached.energy, rel_tol=SAME_ENERGY_SHARE, abs_tol=SAME_ENERGY_WATT_HOURS
        )
    ]


def _when_it_had_worked(run: Run, seconds: float) -> Mark | None:
    marks = [*run.marks, Mark(run.worked, run.energy, run.last_work)]
    place = bisect_left(marks, seconds, lo=1, key=lambda mark: mark.worked)
    if place == len(marks):
        return None
    before, after = marks[place - 1], marks[place]
    share = (seconds - before.worked) / (after.worked - before.worked or 1)
    return Mark(*(first + share * (last - first) for first, last in zip(before, after, strict=True)))


def _end(run: Run, known: Sequence[Run]) -> float:
    """Tumbling is no part of a programme. A last drain that the plug missed is, as like ones showed it."""
    assert run.stop
    if run.sort != "dishwasher":
        return run.stop.at if run.tumbles else run.stop.until
    tails = sorted(end.until - end.at for end in endings(known, run.stop))
    return run.stop.at + tails[len(tails) * 4 // 5]
