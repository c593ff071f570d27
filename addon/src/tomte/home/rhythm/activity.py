"""From channels that moved to a person's activity: what to believe, and when the home was empty."""

from dataclasses import dataclass

import numpy as np

from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.clock import DAY_MINUTES, HOUR_SLOTS, SLOT_MINUTES, Flags, Integers
from tomte.home.rhythm.pattern import MAX_SLEEP_MINUTES, from_middle
from tomte.home.rhythm.timeline import Slots

DEPTH_MINUTES = 120  # either side of the night's middle
# Shares of the slots in the depth of a typical night in which a channel moves.
RESTLESS_SHARE = 0.04
NOISY_SHARE = 0.25
MIN_ABSENCE_SLOTS = HOUR_SLOTS // 2


@dataclass(frozen=True, slots=True)
class Trust:
    """How far each channel is trusted.

    A steady channel is believed alone, a restless one only beside a steady one, and the rest never.
    """

    steady: Flags
    restless: Flags


@dataclass(frozen=True, slots=True)
class Activity:
    """The believed moves of a run of slots. A slot with any is a stir; `last` is its last channel."""

    moves: Flags
    stirred: Flags
    last: Integers

    def latest(self) -> Integers:
        """For each slot, the row of the latest stir up to and including it, or -1."""
        return np.maximum.accumulate(np.where(self.stirred, np.arange(len(self.stirred)), -1))


def believe(slots: Slots, trust: Trust) -> Activity:
    moved = slots.moved > 0
    sure = moved @ trust.steady
    beside = sure.copy()
    beside[1:] |= sure[:-1]
    moves = moved & (trust.steady | (trust.restless & beside[:, None]))
    return Activity(moves, np.asarray(moves.any(axis=1)), (slots.moved * moves).argmax(axis=1))


def first_trust(slots: Slots) -> Trust:
    """Before the night is known, believe whatever rests for some part of the day."""
    parts = slots.minutes % DAY_MINUTES // (2 * DEPTH_MINUTES)
    shares = [(slots.moved[parts == part] > 0).mean(axis=0) for part in np.unique(parts)]
    steady = np.min(shares, axis=0) < NOISY_SHARE
    return Trust(steady, np.zeros_like(steady))


def learn_trust(slots: Slots, middle: int) -> Trust:
    """A pet, a draught or a sleeper turning over trips a sensor on most nights. A party does not."""
    depth = from_middle(slots.minutes, middle) < DEPTH_MINUTES
    moved, days = slots.moved[depth] > 0, (slots.minutes[depth] - middle + DEPTH_MINUTES) // DAY_MINUTES
    share = np.median([moved[days == day].mean(axis=0) for day in np.unique(days)], axis=0)
    return Trust(share < RESTLESS_SHARE, (share >= RESTLESS_SHARE) & (share < NOISY_SHARE))


def absences(activity: Activity, channels: Channels) -> list[tuple[int, int]]:
    """Rows between which an outside door was the last activity and then the first, stray blips aside.

    An absence that still lasts ends one past the last row.
    """
    door = activity.moves @ channels.exits
    rows = np.flatnonzero(door | (activity.moves & ~_alone(activity.moves)).any(axis=1))
    ends = np.append(rows, len(door))[1:]
    # A lock or a light by the door may fall into the slot after it, or before it on the way in.
    beside = np.concatenate([[False], door, [True, True]])
    left = (beside[rows] | beside[rows + 1]) & ~channels.bedrooms[activity.last[rows]]
    empty = left & (beside[ends + 1] | beside[ends + 2]) & (ends - rows > MIN_ABSENCE_SLOTS)
    return list(zip(rows[empty].tolist(), ends[empty].tolist(), strict=True))


def away(slots: Slots, activity: Activity, channels: Channels) -> Flags:
    """When the home was empty or unseen. A person's own presence overrules what the doors suggest."""
    flags = np.zeros_like(activity.stirred)
    for left, back in absences(activity, channels):
        flags[left + 1 : back] = True
    return slots.blind | (flags & ~slots.occupied)


def blanks(activity: Activity) -> Flags:
    """Stillness too long to be sleep: a gap in the record, or a journey."""
    pause = activity.latest() + 1
    blank: Flags = (np.bincount(pause)[pause] * SLOT_MINUTES > MAX_SLEEP_MINUTES) | (pause == 0)
    return blank & ~activity.stirred


def _alone(moves: Flags) -> Flags:
    """The moves that no other channel joins, in the same slot or the next one either side."""
    near = moves.copy()
    near[1:] |= moves[:-1]
    near[:-1] |= moves[1:]
    alone: Flags = moves & (near.sum(axis=1) == 1)[:, None]
    return alone
