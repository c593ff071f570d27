"""The rules that Tomte may tune in a dream, and the bounds that it cannot leave."""

from dataclasses import dataclass
from typing import Literal

Nudge = Literal["same", "more", "less"]

# Lowest, highest, and the most that one night moves it.
FADE_HEAT_BOUNDS = (0.05, 0.3, 0.025)
CORE_SHARE_BOUNDS = (0.6, 1.0, 0.05)
_SIGNS: dict[Nudge, int] = {"same": 0, "more": 1, "less": -1}


@dataclass(frozen=True)
class Rules:
    """The tunable rules.

    A light node fades below `fade_heat`. The core may take `core_share` of its budget.
    """

    fade_heat: float = 0.125  # three half-lives without use
    core_share: float = 1.0

    def tuned(self, *, forget: Nudge, core: Nudge) -> "Rules":
        return Rules(
            _nudged(self.fade_heat, forget, *FADE_HEAT_BOUNDS),
            _nudged(self.core_share, core, *CORE_SHARE_BOUNDS),
        )


def _nudged(value: float, nudge: Nudge, low: float, high: float, step: float) -> float:
    return round(min(high, max(low, value + _SIGNS[nudge] * step)), 3)
