"""Tomte's mood, from its energy and recent exchanges. Hurt has a cause, fades, and can be mended."""

from tomte.home.times import HOUR
from tomte.language import mentions
from tomte.mind import vitals
from tomte.mind.charge import halved
from tomte.mind.moment import Moment
from tomte.protocol import Mood

WARMTH_HALF_LIFE = 6 * HOUR
HURT_HALF_LIFE = 4 * HOUR
WARMTH_OF_TALK, WARMTH_OF_THANKS = 0.05, 0.35
HURT_OF_INSULT = 0.6
SHOWS_FROM = 0.3
WEARY_BELOW = 0.4


def of(m: Moment) -> Mood:
    warmth, hurt = _levels(m)
    if hurt >= SHOWS_FROM:
        return "hurt"
    if vitals.energy(m.mind.vitals, m.now) < WEARY_BELOW:
        return "tired"
    return "cheerful" if warmth >= SHOWS_FROM else "content"


def toward(m: Moment, person: str | None) -> Mood:
    """Nobody hears the hurt that another has caused."""
    mood = of(m)
    return "content" if mood == "hurt" and m.mind.feelings.hurt_by != person else mood


def feel(m: Moment, person: str | None, text: str) -> None:
    feelings = m.mind.feelings
    warmth, hurt = _levels(m)
    if mentions(text, "insult"):
        warmth, hurt, feelings.hurt_by = warmth / 2, hurt + HURT_OF_INSULT, person
    elif mentions(text, "apology") and feelings.hurt_by in (None, person):
        hurt = 0.0
    elif mentions(text, "thanks"):
        warmth, hurt = warmth + WARMTH_OF_THANKS, hurt / 2
    else:
        warmth += WARMTH_OF_TALK
    feelings.at, feelings.warmth, feelings.hurt = m.now, min(1.0, warmth), min(1.0, hurt)


def _levels(m: Moment) -> tuple[float, float]:
    feelings = m.mind.feelings
    elapsed = m.now - feelings.at
    return halved(feelings.warmth, elapsed, WARMTH_HALF_LIFE), halved(feelings.hurt, elapsed, HURT_HALF_LIFE)
