"""Which nodes leave the working set. Nothing is deleted, and using a faded node brings it back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from tomte.llm.ask import Clipped, Many, Shape
from tomte.memory import HUB_WEIGHT, Node, heat_at
from tomte.night.day import Day
from tomte.night.prompt import Dreamer, DreamPrompt, Number
from tomte.night.rules import Rules
from tomte.night.state import Edit

WORKING_NODES = 1000  # for each audience, beside what was saved on purpose
DOUBTFUL_HEAT = 0.5  # a month without use
MAX_DOUBTFUL = 30

TASK = """None of these facts has been used for a month. "archive" lists those that were passing trivia.
Keep whatever may matter again. A search still finds what is archived."""


class _Answer(Shape):
    archive: Annotated[Many[Number], Clipped(MAX_DOUBTFUL)] = ()


def may_fade(node: Node) -> bool:
    return node.is_working and not node.is_kept


def is_cold(node: Node, now: float, rules: Rules) -> bool:
    return _is_light(node, now) and heat_at(node, now) < rules.fade_heat


def became_doubtful(node: Node, since: float, now: float) -> bool:
    """So the model is asked about each node once."""
    return _is_light(node, now) and heat_at(node, now) < DOUBTFUL_HEAT <= heat_at(node, since)


async def trivia(day: Day, dreamer: Dreamer) -> Sequence[Node]:
    """Those of the day's facts that the model would archive early."""
    prompt = DreamPrompt(day, TASK)
    prompt.show("facts", day.facts, 1)
    return prompt.all((await prompt.ask(dreamer, _Answer)).archive, day.facts)


def faded(node: Node) -> Edit:
    return Edit("faded", replace(node, faded=True), node)


def _is_light(node: Node, now: float) -> bool:
    is_ahead = max(node.since, node.until or 0) > now
    return node.weight < HUB_WEIGHT and not is_ahead
