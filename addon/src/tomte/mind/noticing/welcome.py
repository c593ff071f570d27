"""Learn which kinds of observation each person welcomes. Silence slows a kind, and only a mute ends it."""

from tomte.language import mentions
from tomte.mind.moment import Moment
from tomte.mind.state import Person, Sent
from tomte.protocol import Answer

LEAST, LEAST_BY_SILENCE, MOST = 0.3, 0.6, 2.0
AFTER_SILENCE, AFTER_INTEREST, AFTER_DISLIKE = 0.9, 1.4, 0.5


def of(person: Person, kind: str) -> float:
    return person.welcome.get(kind, 1.0)


def told(person: Person, kind: str) -> None:
    """Each counts as met with silence until it is answered."""
    if of(person, kind) * AFTER_SILENCE >= LEAST_BY_SILENCE:
        _scale(person, kind, AFTER_SILENCE)


def answered(m: Moment, person: Person, sent: Sent, answer: Answer, text: str) -> None:
    """Only the first answer to a message counts."""
    noticed = m.mind.noticed.get(sent.drafts[0].observation or "")
    if noticed and not sent.answered and answer != "mute":
        disliked = answer == "no" or mentions(text, "uninterested")
        factor = AFTER_DISLIKE if disliked else AFTER_INTEREST
        _scale(person, noticed.observation.kind, factor / AFTER_SILENCE)


def _scale(person: Person, kind: str, factor: float) -> None:
    person.welcome[kind] = round(min(MOST, max(LEAST, of(person, kind) * factor)), 3)
