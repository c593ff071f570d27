"""What a watch waits for. It is stored as JSON inside a promise: a new field needs a default."""

from dataclasses import dataclass
from typing import Literal

from tomte.home.appliance import WORKING_WATTS
from tomte.home.entities import UNKNOWN_STATES
from tomte.home.model import number
from tomte.home.units import watts
from tomte.protocol import Window

Condition = Literal[
    "open", "closed", "on", "off", "locked", "unlocked", "detected",
    "home", "away", "running", "finished", "above", "below",
]  # fmt: skip

_OPPOSITES: dict[Condition, Condition] = {"closed": "open", "off": "on", "away": "home"}
_STATES: dict[Condition, frozenset[str]] = {
    "open": frozenset({"on", "open", "opening", "closing"}),
    "locked": frozenset({"off", "locked"}),
    "unlocked": frozenset({"on", "unlocked", "open"}),
    "detected": frozenset({"on"}),
    "home": frozenset({"home"}),
}
_OFF = frozenset({"off", "standby"})
_DONE = _OFF | {"idle", "docked", "ready", "inactive", "stop", "stopped", "end", "power_off", "not_running"}
_DONE |= {"done", "finish", "finished", "complete", "completed", "program_ended", "programmeended"}
MARGIN_SHARE = 0.05
MARGIN_DEGREES = 0.5


@dataclass(frozen=True)
class Target:
    """One watched entity, as it was last seen."""

    entity_id: str
    name: str
    unit: str = ""
    holds: bool = False
    since: float = 0.0  # when `holds` last changed
    began: float = 0.0  # and when it last came to hold
    spent: bool = False  # this spell of holding was told, or is no news
    missing_since: float | None = None  # from Home Assistant, or from what is exposed
    silence_told: bool = False  # its owner knows that it has long been unavailable

    @property
    def is_doubted(self) -> bool:
        return self.missing_since is not None or self.silence_told


@dataclass(frozen=True)
class Watch:
    """Tell when the condition comes to hold or, with a `deadline`, look at it at the promise's times."""

    targets: tuple[Target, ...]
    condition: Condition
    limit: float = 0.0  # in the unit of the targets
    lasting: float = 0.0  # seconds for which it must hold
    every_time: bool = False
    # Tell if it then holds, unless it then holds, or unless it has held that day.
    deadline: Literal["if", "unless", "unless_seen"] | None = None
    hours: Window | None = None  # of the day, outside which nothing counts
    starts: float = 0.0
    until: float | None = None
    has_told: bool = False

    @property
    def is_of_a_number(self) -> bool:
        return self.condition in ("above", "below")

    def holds(self, state: str, target: Target) -> bool | None:
        """None if the state does not tell. A number that was told must come back by a margin."""
        if state in UNKNOWN_STATES:
            return None
        if not self.is_of_a_number:
            return _is(self.condition, state.casefold(), target.unit)
        if (value := number(state)) is None:
            return None
        margin = MARGIN_DEGREES if "°" in target.unit else abs(self.limit) * MARGIN_SHARE
        beyond = value - self.limit if self.condition == "above" else self.limit - value
        return beyond > (-margin if target.holds and target.spent else 0)


def _is(condition: Condition, state: str, unit: str) -> bool:
    if opposite := _OPPOSITES.get(condition):
        return not _is(opposite, state, unit)
    if condition in ("running", "finished"):
        power = number(state)
        is_done = state in _DONE if power is None else watts(power, unit) <= WORKING_WATTS
        return is_done == (condition == "finished")
    return state not in _OFF if condition == "on" else state in _STATES[condition]
