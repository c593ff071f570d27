"""Parliament, which changes values slowly. A model words each voice; code counts, bounds and vetoes."""

from dataclasses import replace

from tomte.errors import NotFoundError, TomteError
from tomte.home.times import DAY
from tomte.protocol import MAX_SITTINGS
from tomte.soul.charter import touches_a_hard_rule
from tomte.soul.state import Motion, Outcome, Sitting, Soul, Speech, Value, Voice

VOTERS: tuple[Voice, ...] = ("cautious", "exact", "curious", "warm")
HEARD_ONLY: tuple[Voice, ...] = ("pleaser", "coward")
LARGEST_STEP = 0.03
MAX_CHANGES_A_DAY = 3
MAX_SITTINGS_A_DAY = 6
MIN_WEIGHT, MAX_WEIGHT = 0.1, 0.9
YOUTH_HALF_LIFE = 180 * DAY
OLD_STEP = 0.005  # what the step shrinks toward with age
MOTION_LIFE = DAY
DIGITS = 4


def step(age: float, pace: float) -> float:
    youth: float = 0.5 ** (max(0.0, age) / YOUTH_HALF_LIFE)
    return min(LARGEST_STEP, pace * (OLD_STEP + (LARGEST_STEP - OLD_STEP) * youth))


def table(soul: Soul, motion: Motion, evidence: str) -> Soul:
    """Put a motion before parliament, if it may sit. One against the charter is vetoed unheard."""
    today = [sitting for sitting in soul.sittings if motion.time - sitting.time < DAY]
    changes = sum(sitting.outcome == "passed" for sitting in today)
    if not soul.pace or soul.motion or changes >= MAX_CHANGES_A_DAY or len(today) >= MAX_SITTINGS_A_DAY:
        return soul
    if _is_against_the_charter(motion, evidence):
        return _close(soul, motion, motion.time, "vetoed", soul.weights[motion.value])
    return replace(soul, motion=motion)


def next_voice(motion: Motion) -> Voice | None:
    heard = {speech.voice for speech in motion.speeches}
    return next((voice for voice in (*VOTERS, *HEARD_ONLY) if voice not in heard), None)


def hear(soul: Soul, motion_id: str, speech: Speech, now: float, age: float) -> Soul:
    """Record one voice. After the last, count."""
    motion = soul.motion
    if motion is None or motion.id != motion_id or speech.voice != next_voice(motion):
        return soul  # forgotten meanwhile
    motion = replace(motion, speeches=(*motion.speeches, speech))
    if next_voice(motion):
        return replace(soul, motion=motion)
    ballots = [speech.ballot for speech in motion.speeches if speech.voice in VOTERS]
    weight = soul.weights[motion.value]
    if "veto" in ballots:
        return _close(soul, motion, now, "vetoed", weight)
    if 2 * ballots.count("yes") <= len(VOTERS):
        return _close(soul, motion, now, "rejected", weight)
    change = step(age, soul.pace) * (1 if motion.up else -1)
    return _close(soul, motion, now, "passed", _bounded(weight + change))


def adjourn(soul: Soul) -> Soul:
    return replace(soul, motion=None)


def undo(soul: Soul, sitting_id: str, now: float) -> Soul:
    """Take back what one sitting moved. It still counts toward that day's changes."""
    sitting = next((s for s in soul.sittings if s.motion.id == sitting_id), None)
    if sitting is None:
        raise NotFoundError("no_sitting", id=repr(sitting_id))
    if sitting.undone is not None or sitting.outcome != "passed":
        raise TomteError("sitting_undone", id=repr(sitting_id))
    value = sitting.motion.value
    return replace(
        _weighed(soul, value, _bounded(soul.weights[value] - sitting.after + sitting.before)),
        sittings=tuple(replace(s, undone=now) if s is sitting else s for s in soul.sittings),
    )


def _is_against_the_charter(motion: Motion, evidence: str) -> bool:
    """Less honesty always is. More never is, since that is the answer to having been pushed."""
    if motion.value == "honesty":
        return not motion.up
    return touches_a_hard_rule(motion.reason) or touches_a_hard_rule(evidence)


def _close(soul: Soul, motion: Motion, now: float, outcome: Outcome, weight: float) -> Soul:
    sitting = Sitting(motion, now, outcome, soul.weights[motion.value], weight)
    sittings = (*soul.sittings, sitting)[-MAX_SITTINGS:]
    return replace(_weighed(soul, motion.value, weight), motion=None, sittings=sittings)


def _weighed(soul: Soul, value: Value, weight: float) -> Soul:
    return replace(soul, weights={**soul.weights, value: weight})


def _bounded(weight: float) -> float:
    return round(min(MAX_WEIGHT, max(MIN_WEIGHT, weight)), DIGITS)
