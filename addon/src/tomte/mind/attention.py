"""The aggregation layer: which pressures and patterns are worth waking for."""

import math
from collections.abc import Iterator
from typing import Literal

from tomte.home.times import DAY, HOUR, MINUTE, next_minute
from tomte.mind import quiet, vitals
from tomte.mind.charge import halved, passes
from tomte.mind.moment import Moment
from tomte.mind.neurons import NEURONS, Need, Neuron, focus, pressures
from tomte.mind.people import residents
from tomte.mind.state import Mind, Patterns
from tomte.protocol import Pressure

FIRST_BACK_OFF = 30 * MINUTE
MAX_BACK_OFF = DAY
HOVER_BAND = 0.04
HOVER_MINUTES = 120
THRESHOLD_STEP = 0.02
THRESHOLD_HALF_LIFE = DAY
THRESHOLD_KEPT_A_MINUTE = halved(1, MINUTE, THRESHOLD_HALF_LIFE)
PACE_HALF_LIFE = 2 * HOUR
SPIKE_LEAST_CHANGES = 30
SPIKE_FACTOR = 6
UNUSUAL_SILENCE = 4 * HOUR
HABITUATION_HALF_LIFE = 6 * HOUR
HABITUATED_AT = 0.5
HOVERING = "hovering"


def waking(m: Moment, levels: dict[Pressure, float], needs: list[Need]) -> list[Pressure]:
    """The neurons to wake for. A burst of needs is one wake, and a pressure that stays high wakes again."""
    woken = []
    for neuron, level in levels.items():
        own = focus(m.mind, neuron)
        if level < own.threshold - HOVER_BAND:  # relieved, so the next rise is a new matter
            own.retry_at = own.back_off = 0.0
        elif passes(level, own.threshold) and (
            m.reached(own.retry_at)
            or any(n.neuron == neuron and n.fresh and passes(n.level, own.threshold) for n in needs)
        ):
            woken.append(neuron)
    return woken


def settle(m: Moment, neuron: Pressure, *, fruitful: bool) -> None:
    """After a wake with nothing concrete to say, wait twice as long for the next."""
    own = focus(m.mind, neuron)
    own.back_off = 0.0 if fruitful else min(MAX_BACK_OFF, max(FIRST_BACK_OFF, 2 * own.back_off))
    own.retry_at = next_minute(m.now) + max(FIRST_BACK_OFF, own.back_off)


def adapt(mind: Mind, levels: dict[Pressure, float]) -> None:
    """Once a minute, move a threshold across a pressure that hovers at it, so that the matter is settled."""
    for neuron in NEURONS:
        if neuron.threshold is None or not neuron.leeway:
            continue
        own, level = focus(mind, neuron.name), levels[neuron.name]
        shift = own.threshold - neuron.threshold
        if abs(level - own.threshold) > HOVER_BAND:
            own.hovered_minutes, own.threshold = 0, neuron.threshold + shift * THRESHOLD_KEPT_A_MINUTE
        elif (minutes := own.hovered_minutes + 1) < HOVER_MINUTES:
            own.hovered_minutes = minutes
        else:
            own.hovered_minutes, shift = 0, shift + math.copysign(THRESHOLD_STEP, level - own.threshold)
            own.threshold = neuron.threshold + max(-neuron.leeway, min(neuron.leeway, shift))


def standings(mind: Mind, needs: list[Need]) -> Iterator[str]:
    """How each pressure, and each need that may wake by itself, stands to its threshold."""
    levels = pressures(needs)
    for neuron in NEURONS:
        if level := levels[neuron.name]:
            yield _standing(mind, neuron, level)
            yield from (
                _standing(mind, neuron, n.level) for n in needs if n.fresh and n.neuron == neuron.name
            )
        else:
            yield "below"


def _standing(mind: Mind, neuron: Neuron, level: float) -> str:
    own = focus(mind, neuron.name).threshold
    if neuron.threshold is None or not neuron.leeway:
        return "above" if passes(level, own) else "below"
    # The threshold drifts from where it is back to the neuron's own.
    if level < min(own, neuron.threshold) - HOVER_BAND:
        return "below"
    return "above" if level > max(own, neuron.threshold) + HOVER_BAND else HOVERING


def rest(mind: Mind, seconds: float) -> None:
    """Catch up with minutes that had no heartbeat: nothing changed in them, and no pressure hovered."""
    for neuron in NEURONS:
        if neuron.threshold is not None and neuron.leeway:
            own = focus(mind, neuron.name)
            shift = halved(own.threshold - neuron.threshold, seconds, THRESHOLD_HALF_LIFE)
            own.threshold = neuron.threshold + shift
    patterns = mind.patterns
    patterns.mean = halved(patterns.mean, seconds, PACE_HALF_LIFE)
    _grow_unused(patterns, seconds)


def count_changes(m: Moment, changes: int) -> None:
    m.mind.patterns.bucket += changes
    vitals.note_pace(m.mind.vitals, m.now, m.mind.patterns.bucket)


def close_bucket(m: Moment) -> Iterator[Literal["spike", "silence"]]:
    """Once a minute, the patterns that show and that Tomte has not grown used to."""
    patterns = m.mind.patterns
    changes, patterns.bucket = patterns.bucket, 0
    shown: list[Literal["spike", "silence"]] = []
    if changes >= max(SPIKE_LEAST_CHANGES, SPIKE_FACTOR * patterns.mean):
        shown.append("spike")
    patterns.mean = changes + halved(patterns.mean - changes, MINUTE, PACE_HALF_LIFE)
    if _unusual_silence(m):
        shown.append("silence")
    _grow_unused(patterns, MINUTE)
    used = patterns.habituation
    for name in shown:
        before = used.get(name, 0.0)
        used[name] = min(before + 1, 4.0)
        if before < HABITUATED_AT and m.now >= m.mind.vitals.flood_until:
            yield name


def _grow_unused(patterns: Patterns, seconds: float) -> None:
    for name, level in patterns.habituation.items():
        patterns.habituation[name] = halved(level, seconds, HABITUATION_HALF_LIFE)


def _unusual_silence(m: Moment) -> bool:
    """Someone is home and should be up, yet nothing has stirred for hours."""
    last = m.home.last_life
    if (
        not m.online
        or last is None
        or last == m.mind.patterns.silence_noticed
        or not m.reached(last + UNUSUAL_SILENCE)
        or not any(m.home.is_home(person.id) for person in residents(m.mind))
    ):
        return False
    night = m.home.rhythm.usual_quiet(m.now - UNUSUAL_SILENCE)
    by_day = night[0] > m.now if night else not quiet.household_is_quiet(m)
    if by_day:
        m.mind.patterns.silence_noticed = last
    else:
        m.look_again()
    return by_day
