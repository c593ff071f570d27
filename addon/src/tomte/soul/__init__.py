"""Character: the charter, values, habits and parliament. Their rules are pure functions of a `Soul`."""

from tomte.soul.charter import orders_against_a_hard_rule, touches_a_hard_rule
from tomte.soul.feature import SoulFeature
from tomte.soul.habits import holds
from tomte.soul.prompt import charter_text, identity, manners
from tomte.soul.state import HabitKind

__all__ = [
    "HabitKind",
    "SoulFeature",
    "charter_text",
    "holds",
    "identity",
    "manners",
    "orders_against_a_hard_rule",
    "touches_a_hard_rule",
]
