"""Find the past nights in hindsight, from the pauses between stirs."""

import math

import numpy as np

from tomte.home.rhythm import logistic
from tomte.home.rhythm.activity import DEPTH_MINUTES, Activity, away, believe, blanks, first_trust
from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.clock import DAY_MINUTES, DAY_SLOTS, HOUR_SLOTS, SLOT_MINUTES, Flags, Floats, Integers
from tomte.home.rhythm.pattern import (
    MAX_SLEEP_MINUTES,
    SHORTEST_SLEEP_MINUTES,
    Span,
    calmest_minute,
    from_middle,
)
from tomte.home.rhythm.timeline import Slots

# Calm counts for more after a move in a bedroom, and for less with a lamp on or a seat taken.
BEDROOM_BONUS = 0.3
LIVELY_PENALTY = 0.3
# A night is the stretch with the highest sum of these, slot by slot.
STILL_SCORE = 0.15
PLACE_SCORE = 0.5  # plus or minus, for a pause that began as this home's nights do
HOUR_SCORE = 0.2  # plus within `NIGHT_MINUTES` of the middle, and minus beyond
STIR_SCORE = -0.5
CHANNEL_SCORE = -0.4  # for each that moved, so a trip to the toilet costs less than breakfast
NIGHT_MINUTES = 270
DAYTIME_MINUTES = 7 * 60  # from the middle
MIN_PAUSE_SLOTS = 3
_BARRED = -1000.0


def find_middle(slots: Slots, channels: Channels) -> int:
    """The minute of the day around which the home is most often calm with someone in it."""
    activity = believe(slots, first_trust(slots))
    calm = np.convolve(activity.stirred, np.ones(3), "same") == 0
    in_bedroom = channels.bedrooms[activity.last[activity.latest()]]
    depth = 1 + BEDROOM_BONUS * in_bedroom - LIVELY_PENALTY * (slots.on @ channels.lively)
    score = depth * (calm & ~away(slots, activity, channels))
    known = ~blanks(activity)
    of_day = slots.minutes[known] % DAY_MINUTES // SLOT_MINUTES
    days = np.maximum(1, np.bincount(of_day, minlength=DAY_SLOTS))
    return calmest_minute(np.bincount(of_day, score[known], DAY_SLOTS) / days)


def find_nights(slots: Slots, activity: Activity, home: Flags, middle: int) -> dict[int, Span]:
    """Each day's likeliest stretch of sleep, from the end of one stir to the start of another."""
    minutes, stirs = slots.minutes, np.flatnonzero(activity.stirred)
    nightly = np.clip((NIGHT_MINUTES - from_middle(minutes, middle)) / DEPTH_MINUTES, -1, 1)
    restful = _restful(slots, activity, home, middle, nightly)
    score = HOUR_SCORE * nightly + np.where(
        activity.stirred,
        STIR_SCORE + CHANNEL_SCORE * activity.moves.sum(axis=1),
        STILL_SCORE + PLACE_SCORE * restful[activity.latest()],
    )
    total = np.cumsum(np.where(home, score, _BARRED))
    days, nights = _days(minutes[stirs], middle), {}
    for day in np.unique(days).tolist():
        # A night that the record cuts short at either end would teach a false time.
        centre = day * DAY_MINUTES + middle
        if minutes[0] > centre - DEPTH_MINUTES or minutes[-1] < centre + DAYTIME_MINUTES:
            continue
        rows = stirs[days == day]
        length = (rows - rows[:, None]) * SLOT_MINUTES
        fits = (length > SHORTEST_SLEEP_MINUTES) & (length <= MAX_SLEEP_MINUTES)
        gain = np.where(fits, total[rows - 1] - total[rows, None], _BARRED)
        if gain.max() > 0:
            before, after = divmod(int(gain.argmax()), len(rows))
            nights[day] = (float(minutes[rows[before] + 1]), float(minutes[rows[after]]))
    return nights


def _days(minutes: Integers, middle: int) -> Integers:
    return (minutes - middle + DAY_MINUTES // 2) // DAY_MINUTES


def _restful(slots: Slots, activity: Activity, home: Flags, middle: int, nightly: Floats) -> Floats:
    """For each stir, from -1 to 1: how much it ends like those before each night's main pause.

    This tells an evening on the sofa from sleep. Each pause counts once, however long, so one such
    evening cannot pass itself off as the rule.
    """
    stirs, size = np.flatnonzero(activity.stirred), len(home)
    by_night = np.bincount(activity.latest() + 1, home * np.maximum(0, nightly), size + 1)[stirs + 1]
    days, main = _days(slots.minutes[stirs], middle), np.zeros(len(stirs), dtype=bool)
    for day in np.unique(days):
        longest = np.argmax(by_night * (days == day))
        main[longest] |= by_night[longest] > HOUR_SLOTS and days[longest] == day
    pauses = (np.diff(stirs, append=size) > MIN_PAUSE_SLOTS) & home[np.minimum(stirs + 1, size - 1)]
    others = pauses & ~main & (from_middle(slots.minutes[stirs], middle) > DEPTH_MINUTES)
    restful = np.zeros(size)
    if main.any() and others.any():
        place = activity.last[stirs, None] == np.arange(slots.on.shape[1])
        cues = np.concatenate([place, slots.on[stirs]], axis=1, dtype=float)
        weights = logistic.fit(cues[main | others], main[main | others], math.log(main.sum() / others.sum()))
        restful[stirs] = 2 * logistic.chance(logistic.log_odds(cues, weights)) - 1
    return restful
