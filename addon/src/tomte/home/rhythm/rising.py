"""How long someone must be up before they count as having risen. The likelier sleep is, the longer."""

import numpy as np

from tomte.home.rhythm.pattern import LEEWAY_MINUTES, Span

# Longer than a trip to the toilet or for a glass of water.
DEEP_RISING_MINUTES = 25
# Around the usual bedtime and waking, long enough to turn over and doze off again.
EDGE_RISING_MINUTES = 15
# The night is deep from this long after the usual bedtime. It lightens between these times before the waking.
DEEP_AFTER_MINUTES = 60
DEEP_UNTIL_MINUTES, LIGHT_FROM_MINUTES = 120, 45
# A day's waking time at home: with the first there is none to spare for caution, with the second plenty.
SHORT_DAY_MINUTES, LONG_DAY_MINUTES = 6 * 60, 8 * 60 + 30


def leisure(awake_at_home_minutes: float) -> float:
    """From 0 to 1. Whoever is out all day must be reached before they leave; whoever stays in can wait."""
    return float(np.interp(awake_at_home_minutes, (SHORT_DAY_MINUTES, LONG_DAY_MINUTES), (0, 1)))


def rising_minutes(depth: float, leisure: float = 1) -> float:
    return depth * DEEP_RISING_MINUTES + (1 - depth) * leisure * EDGE_RISING_MINUTES


def night_depth(night: Span, minute: float) -> float:
    """From 0 at the edges of the usual night and beyond them, to 1 in its deep part."""
    start, end = night
    falling = (minute - start) / DEEP_AFTER_MINUTES
    waking = (end - LIGHT_FROM_MINUTES - minute) / (DEEP_UNTIL_MINUTES - LIGHT_FROM_MINUTES)
    return max(0, min(1, falling, waking))


def is_near(night: Span, minute: float) -> bool:
    """Whether an early night or a lie-in may reach this minute."""
    start, end = night
    return start - LEEWAY_MINUTES <= minute < end + LEEWAY_MINUTES
