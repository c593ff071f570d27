"""The input features of the live sleep model, at the end of each slot."""

from dataclasses import dataclass

import numpy as np

from tomte.home.rhythm.activity import Activity
from tomte.home.rhythm.clock import DAY_SLOTS, HOUR_SLOTS, Flags, Floats, Integers

FADE_SLOTS = 4
# Beyond this, more stillness says nothing more.
LONG_IDLE_SLOTS = 2 * HOUR_SLOTS
# Before the first slot, nothing has moved for a day.
FIRST_IDLE, FIRST_AGE = DAY_SLOTS, 2 * DAY_SLOTS
# What is left of a move, by its age. The table ends before the numbers get so small that they are slow.
_TRACES = np.exp(np.arange(DAY_SLOTS) / -FADE_SLOTS)


@dataclass(frozen=True, slots=True)
class Scenes:
    """One row a slot: the slots since each channel moved and since any did, and the last one to move."""

    ages: Integers
    idle: Integers
    place: Integers

    def features(self, on: Flags, rows: Flags) -> Floats:
        """Where someone was last, what is on, what moved lately and on the way there, and how long ago."""
        ages, idle = self.ages[rows], self.idle[rows, None]
        place = self.place[rows, None] == np.arange(ages.shape[1])
        lately, on_the_way = _TRACES.take(ages, mode="clip"), _TRACES.take(ages - idle, mode="clip")
        stillness = np.log1p(np.minimum(idle, LONG_IDLE_SLOTS))
        return np.concatenate([place, on[rows], lately, on_the_way, stillness], axis=1, dtype=float)


def scenes_of(activity: Activity) -> Scenes:
    rows = np.arange(len(activity.stirred))
    moved_at = np.maximum.accumulate(np.where(activity.moves, rows[:, None], -1 - FIRST_AGE))
    latest = activity.latest()
    return Scenes(
        ages=rows[:, None] - moved_at,
        idle=rows - np.where(latest < 0, -1 - FIRST_IDLE, latest),
        place=np.where(latest < 0, 0, activity.last[latest]),
    )
