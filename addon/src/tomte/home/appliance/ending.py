"""When a silent machine has finished, judged by what followed like stops in its earlier programmes."""

import math
from collections.abc import Sequence
from statistics import median

from tomte.home.appliance.run import Run, Stop, endings, stops_like
from tomte.home.times import HOUR, MINUTE

SAME_LEVEL_WATTS = 1.0

# How long a silence must last.
WAIT_WHEN_SURE = 5 * MINUTE
WAIT_ON_A_SLOW_PLUG = 9 * MINUTE
WAIT_WHEN_UNSURE = 15 * MINUTE
WAIT_AT_MOST = 30 * MINUTE  # unless there is reason to expect more work
WAIT_FOR_A_NEW_DRYING = 35 * MINUTE
WAIT_IN_A_PAUSE = HOUR
WAIT_IN_A_SOAK = 2 * HOUR

SURE_AFTER = 2  # like endings
SURE_OF_NO_DRYING_AFTER = 3
SURE_OF_NO_DRYING_ON_A_SLOW_PLUG_AFTER = 8
NEARLY_DONE = 5 * MINUTE
LONG_PROGRAMME = 90 * MINUTE
DRYING_FROM = 12 * MINUTE
SOAK_FOLLOWS_HEAT_WITHIN = 5 * MINUTE

TURN_MARGIN = 1.5 * MINUTE
PAUSE_MARGIN = 1.15
PAUSES_ARE_USUAL_FROM = 1 / 6  # of like stops; a rarer one was somebody's doing
EARLY_IS_WORSE_BY = 2.5  # than late

# For how long tumbling may still be a part of the programme, such as its cooling down.
TUMBLING_LIMIT = {"dryer": 28 * MINUTE, "washer": HOUR}
ANTI_CREASE_FROM = 45 * MINUTE
KNOWN_ANTI_CREASE_LIMIT = 8 * MINUTE


def over_at(run: Run, known: Sequence[Run], watts: float, standby: float) -> float:
    """When the run is over if it goes on drawing these watts. `known` are the earlier programmes."""
    assert run.stop
    like = [stop for _, stop in stops_like(known, run.stop)]
    ends = endings(known, run.stop)
    if run.sort == "dishwasher":
        wait = _dishwasher_wait(run, known, ends)
        like = like if ends else [*like, *(end for end in endings(known) if not end.resumed)]  # any may dry
    else:
        wait = _drum_wait(run, known, ends, watts, standby)
    # Messages go out on the minute, so the longest wait ends on the one before.
    at_most = (run.last_work + WAIT_AT_MOST) // MINUTE * MINUTE
    least = at_most if wait == WAIT_AT_MOST else run.last_work + wait
    resumes = _resumptions(run, like, watts)
    expected = [*resumes, *_last_turns(run, like, watts)]
    over = max([least, *(until for _, until in expected)])
    # Past the longest wait, weigh the earlier programmes that it would make late against those it would save.
    late = sum(over - run.stop.at > end.until - end.at + WAIT_AT_MOST for end in ends or endings(known))
    if late > EARLY_IS_WORSE_BY * sum(time >= at_most for time, _ in expected):
        over = max([least, *(min(until, at_most) for time, until in expected if time < at_most)])
    if run.stop.tumbles:
        return min(over, max([run.stop.at + _tumbling_limit(run, ends), *(until for _, until in resumes)]))
    return over


def is_at_its_end(run: Run, known: Sequence[Run]) -> bool:
    """Whether like programmes ended here, or a few minutes later."""
    ends = endings(known, run.stop) if run.stop else []
    return len(ends) >= SURE_AFTER and run.worked + NEARLY_DONE >= median(end.worked for end in ends)


def _short_wait(run: Run) -> float:
    return WAIT_ON_A_SLOW_PLUG if run.is_on_a_slow_plug else WAIT_WHEN_SURE


def _has_dried(stop: Stop) -> bool:
    return any(turn.silence >= DRYING_FROM for turn in stop.turns)


def _dishwasher_wait(run: Run, known: Sequence[Run], ends: Sequence[Stop]) -> float:
    """Most dry for a while at standby power, and then drain for a minute."""
    assert run.stop
    is_slow = run.is_on_a_slow_plug
    enough = SURE_OF_NO_DRYING_ON_A_SLOW_PLUG_AFTER if is_slow else SURE_OF_NO_DRYING_AFTER
    if len(ends) >= enough or sum(map(_has_dried, ends)) >= SURE_AFTER:
        return _short_wait(run)
    if _has_dried(run.stop):
        return WAIT_WHEN_UNSURE
    # Long programmes dry longest. Waiting for that is of use only where the drain is sure to be seen.
    is_new_and_long = not ends and run.worked >= LONG_PROGRAMME and not is_slow
    return WAIT_FOR_A_NEW_DRYING if is_new_and_long or not known else WAIT_AT_MOST


def _drum_wait(run: Run, known: Sequence[Run], ends: Sequence[Stop], watts: float, standby: float) -> float:
    """A machine that pauses mostly draws a few watts more than one that has switched off."""
    if sum(watts <= end.rest + SAME_LEVEL_WATTS for end in ends) >= SURE_AFTER:
        return _short_wait(run)
    if watts <= standby + SAME_LEVEL_WATTS:
        has_switched_off = watts + SAME_LEVEL_WATTS < run.pause_level < math.inf
        return WAIT_WHEN_SURE if has_switched_off else WAIT_WHEN_UNSURE
    if ends:
        return WAIT_WHEN_UNSURE
    if _may_soak(run):
        return WAIT_IN_A_SOAK
    rests = [end.rest for end in endings(known)]
    is_paused = len(rests) >= SURE_AFTER and watts > max(rests) + SAME_LEVEL_WATTS
    return WAIT_IN_A_PAUSE if is_paused else WAIT_AT_MOST


def _may_soak(run: Run) -> bool:
    """A wash ends with rinsing and a spin, never with heating."""
    assert run.stop
    return run.sort == "washer" and run.stop.at - run.heated_at < SOAK_FOLLOWS_HEAT_WITHIN


def _resumptions(run: Run, like: Sequence[Stop], watts: float) -> list[tuple[float, float]]:
    """When main work would begin again as it did after like stops, and until when to wait for it."""
    assert run.stop
    pauses = [
        stop.resumed.start - stop.at
        for stop in like
        if stop.resumed and min(stop.resumed.level, stop.rest) <= watts + SAME_LEVEL_WATTS
    ]
    usual = sorted(pauses, reverse=True)[max(0, math.ceil(PAUSES_ARE_USUAL_FROM * len(like)) - 1) :]
    return [(run.stop.at + pause, run.stop.at + PAUSE_MARGIN * pause + TURN_MARGIN) for pause in usual]


def _last_turns(run: Run, like: Sequence[Stop], watts: float) -> list[tuple[float, float]]:
    """The same for light work. It is timed from the stop, since a slow plug misses some of the turns."""
    assert run.stop
    times = []
    for stop in like:
        turns = [turn for turn in stop.turns if turn.level <= watts + SAME_LEVEL_WATTS]
        if turns and run.sort != "dishwasher" and stop.tumbles:
            times.append(run.last_work + max(turn.silence for turn in turns))
        elif turns and not stop.resumed:
            times.append(run.stop.at + turns[-1].start - stop.at)
    return [(time, time + TURN_MARGIN) for time in times]


def _tumbling_limit(run: Run, ends: Sequence[Stop]) -> float:
    if run.sort == "dishwasher" or (not ends and _may_soak(run)):
        return WAIT_IN_A_SOAK
    lengths = [end.until - end.at for end in ends if end.tumbles]
    if len(lengths) >= SURE_AFTER and min(lengths) > ANTI_CREASE_FROM:
        return KNOWN_ANTI_CREASE_LIMIT
    if len(lengths) >= SURE_AFTER and median(lengths) <= ANTI_CREASE_FROM:
        return max(ANTI_CREASE_FROM, TUMBLING_LIMIT[run.sort])
    return TUMBLING_LIMIT[run.sort]
