"""The live verdict of the shared sensors, brought forward one slot at a time."""

from tomte.home.rhythm.activity import LEAST_ABSENCE_SLOTS, Activity, believe
from tomte.home.rhythm.channels import Channels
from tomte.home.rhythm.clock import SLOT_MINUTES
from tomte.home.rhythm.pattern import LEEWAY_MINUTES, LONGEST_SLEEP_MINUTES, Span
from tomte.home.rhythm.scene import no_scene, scenes_after
from tomte.home.rhythm.sleep import Sleep
from tomte.home.rhythm.timeline import Timeline

# Waking someone costs more than keeping a message waiting, so both are below a half.
ENTER_CHANCE = 0.4
LEAVE_CHANCE = 0.25
# This much stillness in the usual night is sleep, even with a lamp left on or a sensor stuck.
DOZED_OFF_MINUTES = 90
# Housemates who each sleep this long, and overlap for less, must be asleep either side of the overlap.
OWN_SLEEP_MINUTES = 8 * 60
LEAST_MARGIN_MINUTES = 30
MOST_MARGIN_MINUTES = 120


def shared_night(night: Span) -> Span:
    """Widen the time when all are asleep to the time when anyone may be."""
    start, end = night
    margin = min(MOST_MARGIN_MINUTES, max(LEAST_MARGIN_MINUTES, OWN_SLEEP_MINUTES - (end - start)))
    return start - margin, end + margin


class Watch:
    """`all_asleep` is about everyone at home. `any_asleep` adds a housemate whom the sensors cannot see."""

    def __init__(self, sleep: Sleep, channels: Channels, slot: int) -> None:
        self.sleep = sleep
        self.all_asleep = self.any_asleep = False
        self.bedtime: float | None = None  # the latest of each, in wall minutes
        self.waking: float | None = None
        self._channels = channels
        self._slot = slot
        self._scenes = no_scene(len(channels.exits))
        self._held = False

    def follow(self, timeline: Timeline) -> None:
        if timeline.slot <= self._slot:
            return
        slots = timeline.between(self._slot - 1, timeline.slot)  # a move is believed by the slot before
        new = slice(max(0, self._slot - slots.first), None)
        self._slot = timeline.slot
        if not len(minutes := slots.minutes[new]):
            return
        seen = believe(slots, self.sleep.trust)
        scenes = scenes_after(self._scenes, Activity(seen.moves[new], seen.stirred[new], seen.last[new]))
        self._scenes = scenes
        chances = self.sleep.chance(scenes.features(slots.on[new], slice(None)), minutes)
        by_door = (scenes.ages <= scenes.idle[:, None] + 1) @ self._channels.exits
        by_door &= ~self._channels.bedrooms[scenes.place]
        maybe_out = by_door & (scenes.idle >= LEAST_ABSENCE_SLOTS) & ~slots.occupied[new]
        still = scenes.idle * SLOT_MINUTES
        unseen = slots.blind[new] | (still > LONGEST_SLEEP_MINUTES)
        columns = (minutes + SLOT_MINUTES, chances, still, by_door, maybe_out, unseen)
        for row in zip(*(column.tolist() for column in columns), strict=True):
            self._step(*row)

    def _step(
        self, minute: int, chance: float, still: int, by_door: bool, maybe_out: bool, unseen: bool
    ) -> None:
        start, end = night = self.sleep.pattern.nearest(minute)
        usual, was_asleep = start <= minute < end, self.all_asleep
        if unseen:
            self.all_asleep = usual
        elif maybe_out:
            # Or the dog was let out last thing, so an early night and a lie-in keep some leeway.
            overnight = minute - still < (start + end) / 2
            near = start - LEEWAY_MINUTES <= minute < end + LEEWAY_MINUTES
            self.all_asleep = usual or (overnight and near and chance > ENTER_CHANCE)
        elif was_asleep:
            # Only a stir ends sleep, so a lie-in lasts whatever the clock says.
            self.all_asleep = still > 0 or chance >= LEAVE_CHANCE
        else:
            self.all_asleep = chance > ENTER_CHANCE or (usual and still >= DOZED_OFF_MINUTES)
        if self.all_asleep and not was_asleep and not unseen:
            self.bedtime = minute - still
        elif was_asleep and not self.all_asleep and not still:
            self.waking = minute - SLOT_MINUTES
        # Whoever went out may have left a sleeper behind, so the door does not end the hold.
        self._hold(minute, shared_night(night), someone_up=not still and not by_door)

    def _hold(self, minute: int, night: Span, *, someone_up: bool) -> None:
        start, end = night
        lingers = self._held and not someone_up and end <= minute < end + LEEWAY_MINUTES
        self._held = start <= minute < end or lingers
        self.any_asleep = self.all_asleep or self._held
