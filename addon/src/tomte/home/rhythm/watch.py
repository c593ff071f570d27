"""The live verdict of the shared sensors, brought forward one slot at a time."""

import math
from collections import deque

from tomte.home.rhythm.activity import MIN_ABSENCE_SLOTS
from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.clock import SLOT_MINUTES
from tomte.home.rhythm.pattern import LEEWAY_MINUTES, MAX_SLEEP_MINUTES, Span
from tomte.home.rhythm.present import Present
from tomte.home.rhythm.rising import DEEP_RISING_MINUTES, is_near, leisure, night_depth, rising_minutes
from tomte.home.rhythm.sleep import Sleep, clock_odds
from tomte.home.rhythm.timeline import Timeline

# Waking someone costs more than keeping a message waiting, so all are below a half.
ENTER_CHANCE = 0.4
LEAVE_CHANCE = 0.25
# Near the usual night, a home with waking time to spare has both lowered by up to this share.
NIGHT_CAUTION = 0.5
# After this much stillness that looks like sleep, the next stir is another trip.
SETTLED_MINUTES = 15
# Deep in the night, activity is sustained if it stirs in this many slots.
DEEP_STIRS = 4
# Stillness that never reached this chance may have been a late film, and ends as at the night's edge.
SOUND_CHANCE = 0.7
# A housemate's lie-in ends with a stir in this many of the latest slots.
HOUSEMATE_STIRS, HOUSEMATE_SLOTS = 3, 5
# This much stillness in the usual night is sleep, even with a lamp left on or a sensor stuck.
DOZED_OFF_MINUTES = 90
# Housemates who each sleep this long, and overlap for less, must be asleep either side of the overlap.
OWN_SLEEP_MINUTES = 8 * 60
MIN_MARGIN_MINUTES = 30
MAX_MARGIN_MINUTES = 120


def shared_night(night: Span) -> Span:
    """Widen the time when all are asleep to the time when anyone may be."""
    start, end = night
    margin = min(MAX_MARGIN_MINUTES, max(MIN_MARGIN_MINUTES, OWN_SLEEP_MINUTES - (end - start)))
    return start - margin, end + margin


class LiveVerdict:
    """Whether the home is asleep now.

    `all_asleep` is about everyone at home. `any_asleep` adds a housemate whom the sensors cannot see.
    """

    def __init__(self, sleep: Sleep, channels: Channels, slot: int) -> None:
        self.sleep = sleep
        self.all_asleep = self.any_asleep = False
        self.bedtime: float | None = None  # the latest, in wall minutes
        self._risen: float | None = None
        self._up_since: int | None = None  # while it may yet turn out to be a trip
        self._up_stirs = 0
        self._leisure = leisure(sleep.awake_at_home_minutes)
        self._slot = slot
        self._present = Present(sleep, channels)
        self._held = self._was_out = self._slept_soundly = False
        self._stirs: deque[bool] = deque(maxlen=HOUSEMATE_SLOTS)

    @property
    def waking(self) -> float | None:
        """The latest, in wall minutes. Someone who has only just got up has not missed their morning."""
        return self._risen if self._up_since is None else self._up_since - SLOT_MINUTES

    def follow(self, timeline: Timeline) -> None:
        if timeline.slot <= self._slot:
            return
        slots = timeline.between(self._slot - 1, timeline.slot)  # a move is believed by the slot before
        new = slice(max(0, self._slot - slots.first), None)
        self._slot, present = timeline.slot, self._present
        moved = slots.moved.tolist()
        columns = (column.tolist() for column in (slots.minutes, slots.on, slots.blind, slots.occupied))
        rows = list(zip(moved, [(), *moved], *columns, strict=False))
        for ranks, ranks_before, start, on, blind, occupied in rows[new]:
            present.follow(ranks, ranks_before)
            minute, still = start + SLOT_MINUTES, present.idle * SLOT_MINUTES
            night = self.sleep.pattern.nearest(minute)
            odds = present.log_odds(on) + clock_odds(night, minute)
            maybe_out = present.by_door and present.idle >= MIN_ABSENCE_SLOTS and not occupied
            unseen = blind or still > MAX_SLEEP_MINUTES
            self._step(minute, night, (1 + math.tanh(odds / 2)) / 2, still, maybe_out, unseen)

    def _step(
        self, minute: int, night: Span, chance: float, still: int, maybe_out: bool, unseen: bool
    ) -> None:
        (start, end), by_door = night, self._present.by_door
        usual, was_asleep = start <= minute < end, self.all_asleep
        came_home, self._was_out = self._was_out and by_door, maybe_out or unseen
        scale = 1 - NIGHT_CAUTION * self._leisure * is_near(night, minute)
        if unseen:
            self.all_asleep = usual
        elif maybe_out:
            self.all_asleep = self._sleeps_after_door(minute, night, chance, still)
        elif was_asleep and came_home:
            self.all_asleep = still > 0 or chance >= LEAVE_CHANCE
        elif was_asleep:
            self.all_asleep = self._sleeps_on(minute, night, chance, still, scale * LEAVE_CHANCE, by_door)
        else:
            self.all_asleep = chance > scale * ENTER_CHANCE or (usual and still >= DOZED_OFF_MINUTES)
        if self.all_asleep and not was_asleep and not unseen:
            self.bedtime = minute - still
        elif was_asleep and not self.all_asleep and (self._up_since is not None or not still):
            self._risen = (self._up_since or minute) - SLOT_MINUTES
        if self._was_out or not self.all_asleep:
            self._up_since = None
        self._slept_soundly = self.all_asleep and (self._slept_soundly or chance >= SOUND_CHANCE)
        # Whoever went out may have left a sleeper behind, so the door does not end the hold.
        self._hold(minute, shared_night(night), stirred=not still and not by_door)

    def _sleeps_on(
        self, minute: int, night: Span, chance: float, still: int, least: float, by_door: bool
    ) -> bool:
        """Only a stir ends sleep, so a lie-in lasts whatever the clock says. And one is seldom enough."""
        if chance >= least:
            # Hours after the usual waking, a pause between two stirs is only someone sitting still.
            if (still >= SETTLED_MINUTES and is_near(night, minute)) or (still and chance >= SOUND_CHANCE):
                self._up_since = None
            return True
        if self._up_since is None:
            if still:
                return True
            self._up_since, self._up_stirs = minute, 0
        self._up_stirs += not still
        if not (self._slept_soundly or is_near(night, self._up_since)):
            return False
        depth = night_depth(night, self._up_since) if self._slept_soundly else 0
        up, needed = minute - self._up_since, rising_minutes(depth, self._leisure)
        if still or self._up_stirs < depth * DEEP_STIRS:
            # Breakfast out of the sensors' sight, or a restless spell: deep in the night, wait longer.
            return up < (1 + depth) * needed
        # The door means leaving, except deep in the night, when it is as likely opened for the dog.
        return up < needed and not (by_door and depth < 1)

    def _sleeps_after_door(self, minute: int, night: Span, chance: float, still: int) -> bool:
        """Either everyone has left, or the dog was let out last thing."""
        start, end = night
        middle, door = (start + end) / 2, minute - still
        risen = self._risen or start
        if middle < risen <= door - DEEP_RISING_MINUTES and (self.bedtime or start) < risen:
            return False  # an early start
        lie_in = door < middle and is_near(night, minute) and chance > ENTER_CHANCE
        return start <= minute < end or lie_in

    def _hold(self, minute: int, night: Span, *, stirred: bool) -> None:
        start, end = night
        self._stirs.append(stirred)
        someone_up = stirred and sum(self._stirs) >= HOUSEMATE_STIRS
        lingers = self._held and not someone_up and end <= minute < end + LEEWAY_MINUTES
        self._held = start <= minute < end or lingers
        self.any_asleep = self.all_asleep or self._held
