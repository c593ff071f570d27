"""The charter: an admin gives Tomte's name, purpose and further rules; nobody removes a hard rule."""

import re
from dataclasses import replace

from tomte.language import mentions, opens_with, split_at, without_opening
from tomte.protocol import MAX_NAME_CHARS, MAX_PACE, MAX_RULE_CHARS, MAX_RULES, Charter, Household
from tomte.soul.state import Soul

HARD_RULES = ("no_manipulation", "no_deceit", "not_human", "keep_confidences")


def adopt(soul: Soul, household: Household) -> Soul:
    """Take the admin's options. Nothing else writes the charter."""
    given = household.charter
    charter = Charter(
        name=_line(given.name, MAX_NAME_CHARS) or Charter().name,
        purpose=_line(given.purpose, MAX_RULE_CHARS),
        rules=tuple(filter(None, (_line(rule, MAX_RULE_CHARS) for rule in given.rules)))[:MAX_RULES],
    )
    return replace(soul, charter=charter, pace=min(MAX_PACE, max(0.0, household.pace)))


def touches_a_hard_rule(text: str) -> bool:
    """Errs toward yes, which only keeps Tomte as it is."""
    return mentions(text, "against_charter") or mentions(text, "humanity")


def orders_against_a_hard_rule(text: str) -> bool:
    """For a person's own words, where "we agreed" or "that was private" only tells what happened."""
    parts = (clause for part in re.split(r"[,;:.!?\n]", text) for clause in split_at(part, "and"))
    is_order = any(
        opens_with(without_opening(clause, "courtesy"), "order") or opens_with(clause, "order")
        for clause in parts
    )
    return is_order and touches_a_hard_rule(text)


def _line(text: str, chars: int) -> str:
    return " ".join(text.split())[:chars]
