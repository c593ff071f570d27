"""What the weights mean for the order of Tomte's own desires."""

from tomte.soul import habits
from tomte.soul.state import BIRTH_WEIGHT, Soul, Value

# The value that each kind of desire serves. Asking what a new device is spares Tomte a guess.
SERVES: dict[str, Value] = {
    "meet": "connection",
    "check_in": "connection",
    "follow_up": "care",
    "question": "growth",
    "wonder": "growth",
    "new_device": "honesty",
    # The voices in which an observation is worded.
    "exact": "honesty",
    "curious": "growth",
    "warm": "connection",
}
UNWELCOME = 0.5  # of its appeal is left to a question for someone who asked for fewer


def appeal(soul: Soul, now: float, kind: str, person: str | None) -> float:
    """Of two desires that are both ripe, the one with more appeal is voiced first."""
    if kind not in SERVES:
        return BIRTH_WEIGHT
    unwelcome = habits.holds(soul, "fewer_questions", person, now)
    return soul.weights[SERVES[kind]] * (UNWELCOME if unwelcome else 1)
