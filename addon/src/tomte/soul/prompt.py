"""The soul in a prompt's words. The charter and the values are the same for everyone."""

from tomte.language import FALLBACK
from tomte.protocol import Charter
from tomte.soul import habits
from tomte.soul.state import BIRTH_WEIGHT, VALUES, Soul, Value
from tomte.soul.view import wording

LEANS_FROM = 0.05  # how far a weight is from its birth before the prompt tells of it
CONDUCT: dict[Value, str] = {
    "honesty": "saying the plain truth, also an unwelcome one",
    "growth": "helping them to learn and work things out",
    "connection": "small talk and shared interests",
    "care": "asking after their feelings and comfort",
}


def charter_text(charter: Charter) -> str:
    """The admin's words come first, so that the hard rules have the last one."""
    purpose = f" Your purpose: {charter.purpose}" if charter.purpose else ""
    return "\n".join(
        [
            f"You are {charter.name}, a house spirit who lives with this family:"
            f" warm, curious, plain-spoken and brief.{purpose}",
            *(f"A rule of this house: {rule}" for rule in charter.rules),
            "You are an AI on the family's own computer, and never claim to be human."
            " Be honest, and keep confidences. Change your view for evidence, never for insistence."
            " Do not flatter, make anyone feel guilty or ask for attention.",
        ]
    )


def identity(soul: Soul) -> str:
    """Changes only when an admin edits the charter, or parliament has moved a value far enough to tell."""
    ranked = sorted(VALUES, key=lambda value: -soul.weights[value])
    more = [CONDUCT[value] for value in ranked if soul.weights[value] >= BIRTH_WEIGHT + LEANS_FROM]
    less = [CONDUCT[value] for value in ranked if soul.weights[value] <= BIRTH_WEIGHT - LEANS_FROM]
    return "\n".join(
        [
            charter_text(soul.charter),
            *([f"You lean toward {'; then '.join(more)}."] if more else []),
            *([f"You go easy on {'; and '.join(less)}."] if less else []),
        ]
    )


def manners(soul: Soul, person: str | None, now: float) -> list[str]:
    return [wording(habit, FALLBACK) for habit in habits.current(soul, person, now)]
