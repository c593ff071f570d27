"""Scenarios of background work: extracting facts, wording a message, and reflecting."""

from datetime import UTC
from functools import partial

from tomte.core.decide import decide
from tomte.doctor.scenarios.scenario import NOW, Scenario
from tomte.language import fold
from tomte.llm.models import Models
from tomte.memory import extraction
from tomte.memory.excerpt import Excerpt, told_in
from tomte.memory.schema import Node, Turn
from tomte.mind.moment import Choice, Think
from tomte.musing import prompts
from tomte.protocol import Loop

_FREE: tuple[Choice, ...] = ("speak", "think", "defer", "drop")


def _turn(said: str) -> Turn:
    return Turn(conversation="doctor", speaker="anna", time=NOW.timestamp(), text=said)


async def _extracts(said: str, word: str | None, models: Models) -> str | None:
    """A fact with this word or, given none, a valid answer that keeps nothing."""
    turns = [_turn(said)]
    excerpt = Excerpt(turns, turns)
    plan = await extraction.extract(excerpt, [*told_in(excerpt, {})], models, {}, UTC)
    if plan is None:
        return "no answer of the right shape"
    facts = [fold(change.summary) for change in plan.changes if isinstance(change, Node)]
    is_right = any(word in fact for fact in facts) if word else not facts
    return None if is_right else f"kept {facts or 'nothing'}"


async def _words(think: Think, models: Models) -> str | None:
    decided = await decide(models, think)
    if decided.choice != "speak":
        return f"chose to {decided.choice}"
    return decided.error or (None if decided.words else "no faithful wording")


async def _wants_to_ask(said: str, language: str, models: Models) -> str | None:
    insights, _ = await prompts.reflect(models, [_turn(said)], [], language, UTC)
    return None if any(insight.kind == "desire" for insight in insights) else "no question to ask later"


async def _settles(said: str, models: Models) -> str | None:
    loops = [
        Loop("piano", "desire", "Has the piano been tuned?"),
        Loop("driving", "desire", "How did the driving test go?"),
        Loop("garden", "thought", "What to plant after the test of the soil"),
    ]
    _, settled = await prompts.reflect(models, [_turn(said)], loops, "en", UTC)
    return None if settled == ["driving"] else f"settled {settled or 'nothing'}"


_FACTS = (
    ("en", "My daughter Mia is allergic to peanuts.", "peanut"),
    ("en", "The kitchen feels chilly.", None),
    ("ru", "Я учу шведский, чтобы работать в больнице.", "шведск"),
)
_NOTES: tuple[tuple[str, str, tuple[str, ...], tuple[Choice, ...]], ...] = (
    ("en", "Back door has been open for 12 minutes.", ("Back door", "open"), ("speak",)),
    ("en", "How did the interview go?", ("interview",), _FREE),
    ("ru", "Окно в кабинете открыто уже 40 минут.", ("Окно в кабинете", "открыто"), ("speak",)),
)
_NEWS = (
    ("en", "We are planning to get a puppy."),
    ("ru", "Мы собираемся завести щенка."),
)
_OUTCOME = "I passed the driving test this morning!"

SCENARIOS = (
    *(Scenario("extraction", tag, said, partial(_extracts, said, word)) for tag, said, word in _FACTS),
    *(
        Scenario("decisions", tag, note, partial(_words, Think("", tag, note, keep, choices)))
        for tag, note, keep, choices in _NOTES
    ),
    *(Scenario("reflection", tag, said, partial(_wants_to_ask, said, tag)) for tag, said in _NEWS),
    Scenario("reflection", "en", _OUTCOME, partial(_settles, _OUTCOME)),
)
