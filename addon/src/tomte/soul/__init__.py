"""Character: the charter, values, habits and parliament. Their rules are pure functions of a `Soul`."""

from tomte.soul.charter import touches_a_hard_rule
from tomte.soul.feature import SoulFeature
from tomte.soul.habits import holds
from tomte.soul.prompt import charter_text, identity, manners
from tomte.soul.state import HabitKind

__all__ = ["HabitKind", "SoulFeature", "charter_text", "holds", "identity", "manners", "touches_a_hard_rule"]
