"""The weekly pattern of nights: when sleep usually begins and ends."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tomte.home.rhythm.clock import DAY_MINUTES, DAY_SLOTS, SLOT_MINUTES, Floats, Integers, weekday
from tomte.home.rhythm.week import usual_week

MIN_NIGHTS = 4
SHORTEST_SLEEP_MINUTES = 150
MAX_SLEEP_MINUTES = 15 * 60
# How far outside the usual night weak evidence of sleep is still believed.
LEEWAY_MINUTES = 150
CALM_MINUTES = 11 * 60
COMMON_MIDDLE_MINUTE = 4 * 60
# Against a share of calm days: enough to tell the night from an unseen day at work, and no more.
COMMON_MIDDLE_BONUS = 0.1

Span = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Pattern:
    """Past nights in wall minutes, by the day that holds their `middle`, and what is usual among them."""

    middle: int
    nights: Mapping[int, Span]
    usual: tuple[Span, ...]  # for each weekday, from its midnight

    def night(self, day: int) -> Span:
        bedtime, waking = self.usual[weekday(day)]
        return day * DAY_MINUTES + bedtime, day * DAY_MINUTES + waking

    def nearest(self, minute: float) -> Span:
        return self.night(night_of(minute, self.middle))

    def covers(self, minute: float) -> bool:
        start, end = self.nearest(minute)
        return start <= minute < end


def learn_pattern(middle: int, nights: Mapping[int, Span]) -> Pattern | None:
    if len(nights) < MIN_NIGHTS:
        return None
    bedtimes = {day: start - day * DAY_MINUTES for day, (start, _) in nights.items()}
    wakings = {day: end - day * DAY_MINUTES for day, (_, end) in nights.items()}
    return Pattern(middle, nights, tuple(zip(usual_week(bedtimes), usual_week(wakings), strict=True)))


def night_of(minute: float, middle: int) -> int:
    """The day whose night is nearest to this wall minute."""
    return int((minute - middle + DAY_MINUTES // 2) // DAY_MINUTES)


def from_middle(minutes: Integers, middle: int) -> Integers:
    """The distance around the clock from the night's middle."""
    return np.abs((minutes - middle + DAY_MINUTES // 2) % DAY_MINUTES - DAY_MINUTES // 2)


def calmest_minute(calm: Floats) -> int:
    """The middle of the night, from how calm each slot of the day is, on a scale of about 0 to 1."""
    window = np.hanning(CALM_MINUTES // SLOT_MINUTES + 1)
    smooth = np.convolve(np.tile(calm, 3), window / window.sum(), "same")[DAY_SLOTS : 2 * DAY_SLOTS]
    angles = 2 * np.pi * (np.arange(DAY_SLOTS) * SLOT_MINUTES - COMMON_MIDDLE_MINUTE) / DAY_MINUTES
    return SLOT_MINUTES * int(np.argmax(smooth + COMMON_MIDDLE_BONUS * np.cos(angles)))
