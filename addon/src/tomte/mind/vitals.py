"""Energy and the breaker. They limit thinking and initiative, and never a person or an urgent alert."""

from typing import Literal

from tomte.home.times import HOUR, MINUTE, next_minute
from tomte.mind.charge import halved
from tomte.mind.state import Vitals

COSTS = {"fast": 0.03, "smart": 0.06}
COMPANY = 1 / 3  # talking with someone tires less than thinking alone
REST_HALF_LIFE = 2 * HOUR
TIRED_BELOW = 0.2
RESERVE = 0.45  # background work leaves this much for musing and speaking
MUSING_RESERVE = 0.26
FLOOD_CHANGES_A_MINUTE = 3000
FLOOD_PAUSE = 2 * MINUTE
MODEL_FAILURES_TO_TRIP = 3
MODEL_PAUSES = (5 * MINUTE, 10 * MINUTE, 20 * MINUTE, HOUR)


def energy(vitals: Vitals, now: float) -> float:
    return 1 - halved(vitals.spent, now - vitals.spent_at, REST_HALF_LIFE)


def spend(vitals: Vitals, now: float, role: str, *, for_person: bool = False) -> None:
    cost = COSTS[role] * (COMPANY if for_person else 1)
    vitals.spent, vitals.spent_at = min(1.0, 1 - energy(vitals, now) + cost), now


def spare(vitals: Vitals, now: float, reserve: float = RESERVE) -> bool:
    """Spend on one background call, if that can be afforded."""
    affordable = energy(vitals, now) >= reserve and not breaker(vitals, now)
    if affordable:
        spend(vitals, now, "smart")
    return affordable


def note_pace(vitals: Vitals, now: float, changes_this_minute: int) -> None:
    if changes_this_minute > FLOOD_CHANGES_A_MINUTE:
        vitals.flood_until = next_minute(now) + FLOOD_PAUSE


def note_model(vitals: Vitals, now: float, *, answered: bool) -> None:
    vitals.model_failures = 0 if answered else vitals.model_failures + 1
    if (beyond := vitals.model_failures - MODEL_FAILURES_TO_TRIP) >= 0:
        vitals.model_rests_until = now + MODEL_PAUSES[min(beyond, len(MODEL_PAUSES) - 1)]


def breaker(vitals: Vitals, now: float) -> Literal["flood", "tired", "model"] | None:
    """Why no model is asked now. A flood or tiredness also holds what Tomte would say of its own accord."""
    if now < vitals.flood_until:
        return "flood"
    if energy(vitals, now) < TIRED_BELOW:
        return "tired"
    return "model" if now < vitals.model_rests_until else None
