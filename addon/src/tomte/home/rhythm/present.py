"""The sleep model's reading of the present, one slot at a time.

It is what `believe` and `Scenes` give for a run of slots. Arrays of one row would cost ten times as much.
"""

import math
from collections.abc import Sequence
from itertools import compress
from operator import mul

import numpy as np

from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.scene import FADE_SLOTS, FIRST_AGE, FIRST_IDLE, LONG_IDLE_SLOTS
from tomte.home.rhythm.sleep import Sleep


class Present:
    """The latest scene. `idle` counts the slots since a stir, and `by_door` says that it ended at an exit."""

    def __init__(self, sleep: Sleep, channels: Channels) -> None:
        self._steady, self._restless = sleep.trust.steady.tolist(), sleep.trust.restless.tolist()
        self._exits, self._bedrooms = channels.exits.tolist(), channels.bedrooms.tolist()
        self._of_place, self._of_on, self._of_lately, self._of_the_way = np.reshape(
            sleep.weights[:-2], (4, -1)
        ).tolist()
        self._of_stillness, self._constant = sleep.weights[-2:].tolist()
        self._ages = [FIRST_AGE - FIRST_IDLE] * len(self._exits)  # as of the last stir
        self._settle(place=0)
        self.idle = FIRST_IDLE

    def follow(self, moved: Sequence[int], moved_before: Sequence[int]) -> None:
        """Take the next slot. A restless channel is believed by a steady one in it, or in the slot before."""
        self.idle += 1
        if not any(moved):
            return
        beside = any(compress(moved, self._steady)) or any(compress(moved_before, self._steady))
        ranks = [
            rank if steady or (restless and beside) else 0
            for rank, steady, restless in zip(moved, self._steady, self._restless, strict=True)
        ]
        if last := max(ranks):
            self._ages = [0 if rank else age + self.idle for rank, age in zip(ranks, self._ages, strict=True)]
            self._settle(place=ranks.index(last))
            self.idle = 0

    def log_odds(self, on: Sequence[bool]) -> float:
        """Of sleep, from the sensors alone."""
        fading = self._lately * math.exp(-self.idle / FADE_SLOTS)
        stillness = self._of_stillness * math.log1p(min(self.idle, LONG_IDLE_SLOTS))
        odds: float = self._lasting + fading + stillness + sum(compress(self._of_on, on))
        return odds

    def _settle(self, place: int) -> None:
        """Work out what stays the same until the next stir."""
        traces = [math.exp(-age / FADE_SLOTS) for age in self._ages]
        self._lately = sum(map(mul, self._of_lately, traces))
        self._lasting = self._constant + self._of_place[place] + sum(map(mul, self._of_the_way, traces))
        self.by_door = not self._bedrooms[place] and any(
            age <= 1 for age in compress(self._ages, self._exits)
        )
