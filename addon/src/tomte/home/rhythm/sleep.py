"""How this home sleeps: a model of the present moment, fitted to the nights found in hindsight."""

from dataclasses import dataclass

import numpy as np

from tomte.home.rhythm import logistic
from tomte.home.rhythm.activity import Trust, away, believe, blanks, learn_trust
from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.clock import DAY_MINUTES, DAY_SLOTS, SLOT_MINUTES, Flags, Floats, Integers
from tomte.home.rhythm.nights import DAYTIME_MINUTES, find_middle, find_nights
from tomte.home.rhythm.pattern import MIN_NIGHTS, Pattern, Span, from_middle, learn_pattern
from tomte.home.rhythm.scene import scenes_of
from tomte.home.rhythm.timeline import Slots

# The clock's say is fixed and mild, not fitted: in a punctual home it would explain every night by
# itself, and leave the sensors no weight for the lie-in and the late evening.
CLOCK_SCALE_MINUTES = 60
MAX_CLOCK_ODDS = 4.0
# Nights that are usually longer than this take in an evening that no sensor sees. Mornings are seldom
# so still, so the waking is kept and a generous length assumed.
MAX_USUAL_MINUTES = 11 * 60
ASSUMED_MINUTES = 10 * 60
# With fewer, the sensors miss too much of waking life.
MIN_DAILY_STIRS = 6
# Slots deep in a pause are nearly alike, so one in several stands for them.
THINNING = 4


@dataclass(frozen=True, slots=True)
class Sleep:
    """The fitted sleep model.

    In a shared home, a night lasts from the last person's bedtime to the first one's waking.
    """

    trust: Trust
    pattern: Pattern
    sees_bedtime: bool
    weights: Floats
    awake_at_home_minutes: float  # on an average day


def learn_sleep(slots: Slots, channels: Channels) -> Sleep | None:
    """Fit the sleep model. None if the record is too short or too sparse to tell."""
    if len(slots.minutes) < MIN_NIGHTS * DAY_SLOTS or not slots.moved.any():
        return None
    middle = find_middle(slots, channels)
    trust = learn_trust(slots, middle)
    activity = believe(slots, trust)
    home = ~(away(slots, activity, channels) | blanks(activity))
    nights = find_nights(slots, activity, home, middle)
    sees_bedtime = 2 * sum(end - start > MAX_USUAL_MINUTES for start, end in nights.values()) < len(nights)
    if not sees_bedtime:
        nights = {day: (max(start, end - ASSUMED_MINUTES), end) for day, (start, end) in nights.items()}
    pattern = learn_pattern(middle, nights)
    if pattern is None:
        return None
    asleep, judged = _labels(slots.minutes, pattern)
    if (activity.stirred & judged & ~asleep).sum() < MIN_DAILY_STIRS * len(nights):
        return None
    scenes = scenes_of(activity)
    deep = scenes.idle > THINNING
    rows = home & judged & ~(deep & (scenes.idle % THINNING > 0))
    clock, counts = _clock_odds_of_slots(pattern, slots.minutes)[rows], np.where(deep[rows], THINNING, 1.0)
    weights = logistic.fit(scenes.features(slots.on, rows), asleep[rows], clock, counts)
    awake_at_home = SLOT_MINUTES * int((home & judged & ~asleep).sum()) / (judged.sum() / DAY_SLOTS)
    return Sleep(trust, pattern, sees_bedtime, weights, float(awake_at_home))


def _labels(minutes: Integers, pattern: Pattern) -> tuple[Flags, Flags]:
    """Which slots ended in sleep, and which can be judged: a night that was not found is not waking life."""
    asleep = np.zeros(len(minutes), dtype=bool)
    judged = from_middle(minutes, pattern.middle) > DAYTIME_MINUTES
    for day, (start, end) in pattern.nights.items():
        asleep |= (start - SLOT_MINUTES <= minutes) & (minutes < end)
        judged |= np.abs(minutes - day * DAY_MINUTES - pattern.middle) <= DAYTIME_MINUTES
    return asleep, judged


def clock_odds(night: Span, minute: float) -> float:
    """Even at the usual bedtime and waking, rising into the night and falling into the day."""
    inside = min(minute - night[0], night[1] - minute) / CLOCK_SCALE_MINUTES
    return max(-MAX_CLOCK_ODDS, min(MAX_CLOCK_ODDS, inside))


def _clock_odds_of_slots(pattern: Pattern, minutes: Integers) -> Floats:
    """`clock_odds` at the end of each slot."""
    ends = minutes + SLOT_MINUTES
    days = (ends - pattern.middle + DAY_MINUTES // 2) // DAY_MINUTES
    nights = np.array([pattern.night(day) for day in range(days.min(), days.max() + 1)])[days - days.min()]
    inside = np.minimum(ends - nights[:, 0], nights[:, 1] - ends) / CLOCK_SCALE_MINUTES
    odds: Floats = np.clip(inside, -MAX_CLOCK_ODDS, MAX_CLOCK_ODDS)
    return odds
