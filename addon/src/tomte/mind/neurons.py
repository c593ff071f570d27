"""The autonomic layer: needs add up to pressures, and a neuron signals only what is worth noticing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tomte.mind.charge import Charge, passes
from tomte.mind.state import Focus, Mind
from tomte.protocol import Pressure

WEBER_FRACTION = 0.1  # a change counts when it is this large relative to the level
SMALLEST_CHANGE = 0.02
CONTACT_RATE = 0.055  # an hour: about eight hours of silence to the threshold
DEBT_LEVEL, DEBT_RATE = 0.05, 0.03
MAX_PROMISES_FELT = 3  # or a household that relies on them would keep Tomte for ever in debt
IN_HAND = 0.5  # a desire that Tomte has resolved to voice presses this much less


@dataclass(frozen=True)
class Neuron:
    """One row of parameters. The threshold adapts by at most `leeway`; with none, the neuron never wakes."""

    name: Pressure
    combine: Literal["strongest", "together"]
    threshold: float | None
    leeway: float = 0.0


NEURONS = (
    Neuron("concern", "strongest", 0.50),
    Neuron("desire", "strongest", 0.60, leeway=0.10),
    Neuron("thought", "together", 0.70, leeway=0.10),
    Neuron("contact", "strongest", 0.35, leeway=0.08),
    Neuron("social_debt", "together", None),
)
BASE_THRESHOLDS = {neuron.name: neuron.threshold for neuron in NEURONS if neuron.threshold is not None}
_AT_REST = {neuron.name: 0.0 for neuron in NEURONS}
_TOGETHER = {neuron.name for neuron in NEURONS if neuron.combine == "together"}


class Need(NamedTuple):
    """One thing that presses on a neuron. It is `fresh` until Tomte has drafted something about it."""

    neuron: Pressure
    id: str
    level: float
    fresh: bool = False


class NeuronSignal(NamedTuple):
    """A pressure changed enough to notice, or crossed its threshold."""

    neuron: Pressure
    level: float


def focus(mind: Mind, neuron: Pressure) -> Focus:
    if neuron not in mind.focus:
        mind.focus[neuron] = Focus(BASE_THRESHOLDS.get(neuron, 1.0))
    return mind.focus[neuron]


def needs(mind: Mind, now: float, promised: int = 0) -> Iterator[Need]:
    """`promised` counts the promises whose time has not come."""
    for number in range(min(promised + len(mind.scheduled), MAX_PROMISES_FELT)):
        yield Need("social_debt", f"promise:{number}", DEBT_LEVEL)
    for subject, concern in mind.concerns.items():
        if concern.due is not None:
            level = Charge.timed(concern.rested, concern.due, BASE_THRESHOLDS["concern"]).at(now)
            yield Need("concern", subject, level, subject not in mind.drafts)
        if concern.promised:
            yield Need("social_debt", subject, Charge(DEBT_LEVEL, concern.rested, DEBT_RATE).at(now))
    for desire in mind.desires.values():
        draft = mind.drafts.get(desire.id)
        in_hand = draft is not None and (now >= draft.not_before or desire.depth > 0)
        yield Need("desire", desire.id, desire.charge.at(now) * (IN_HAND if in_hand else 1), draft is None)
    for thought in mind.thoughts:
        yield Need("thought", thought.desire.id, thought.charge.at(now))
    for draft in mind.drafts.values():
        if draft.source == "handed":
            yield Need("social_debt", draft.id, Charge(DEBT_LEVEL, draft.not_before, DEBT_RATE).at(now))
    yield Need("contact", "", Charge(0.0, mind.last_contact, CONTACT_RATE).at(now))


def pressures(all_needs: list[Need]) -> dict[Pressure, float]:
    levels = _AT_REST.copy()
    for neuron, _, level, _ in all_needs:
        so_far = levels[neuron]
        levels[neuron] = 1 - (1 - so_far) * (1 - level) if neuron in _TOGETHER else max(so_far, level)
    return levels


def sense(mind: Mind, levels: dict[Pressure, float]) -> list[NeuronSignal]:
    signals = []
    for neuron, level in levels.items():
        own = focus(mind, neuron)
        if level == own.signalled:
            continue
        crossed = passes(level, own.threshold) != passes(own.signalled, own.threshold)
        if crossed or abs(level - own.signalled) >= max(SMALLEST_CHANGE, WEBER_FRACTION * own.signalled):
            own.signalled = level
            signals.append(NeuronSignal(neuron, level))
    return signals
