"""Greetings, thanks, partings, and questions about Tomte itself. Each must be all that is said."""

from typing import cast

from tomte.conversation.grammar.context import Context
from tomte.conversation.grammar.errands import Briefing, Courtesy, CourtesyKind, FollowUp
from tomte.conversation.grammar.requests import Request
from tomte.conversation.grammar.sentence import Sentence
from tomte.conversation.grammar.times.phrases import whole_time

# Of several in one breath, the earliest here is answered: "thanks, good night".
_ORDER = (
    "overwhelmed",
    "dream",
    "abilities",
    "identity",
    "briefing",
    "night",
    "wellbeing",
    "morning",
    "goodbye",
    "thanks",
)


def read_manners(sentence: Sentence, context: Context) -> Request | None:
    found = list(sentence.find_all("manners"))
    rest = sentence.without(*(match.places for match in found)).dropping("manners.word")
    if not found or rest:
        return None
    is_asked = sentence.text.rstrip().endswith("?")
    kinds = {(is_asked and match.get("if_asked")) or match.get("manner"): match for match in found}
    kind = next((kind for kind in _ORDER if kind in kinds), "hello")
    if kind not in ("briefing", "morning"):
        return Courtesy(cast("CourtesyKind", kind))
    day = whole_time(kinds[kind].words("day"), context.now.date())
    return Briefing(day, "morning" in kinds) if day else Briefing(greets="morning" in kinds)


def read_other_time(sentence: Sentence, context: Context) -> Request | None:
    """As in "and tomorrow?"."""
    time = whole_time(sentence.trimmed("errand.again"), context.now.date())
    return FollowUp(time) if time and not time.repeat else None
