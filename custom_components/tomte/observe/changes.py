"""States as the daemon hears of them, and the queue in which they wait."""

import math
from collections import deque
from operator import attrgetter

from homeassistant.const import STATE_HOME, STATE_NOT_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN

from ..protocol import Change

MAX_TRANSITIONS = 10_000

# A person's whereabouts are none of the daemon's business: any other zone is just "not home".
PRESENCE = {STATE_HOME: STATE_HOME, STATE_UNKNOWN: STATE_UNKNOWN, STATE_UNAVAILABLE: STATE_UNKNOWN}
# The iOS app spells its battery's state for display, and the Android app does not.
_IOS_BATTERY_STATES = {"Charging": "charging", "Not Charging": "not_charging", "Full": "full"}


def wire_state(entity_id: str, state: str) -> str:
    if entity_id.startswith("person."):
        return PRESENCE.get(state, STATE_NOT_HOME)
    return _IOS_BATTERY_STATES.get(state, state)


def is_nameable(entity_id: str, state: str) -> bool:
    """Whether the daemon can tell this state from the entity's others."""
    return not entity_id.startswith("person.") or state in (STATE_HOME, STATE_NOT_HOME)


def number(state: str) -> float | None:
    try:
        value = float(state)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


class ChangeQueue:
    """Keeps each transition, up to a bound. Of an entity's numbers it keeps the highest and the last."""

    def __init__(self) -> None:
        self._transitions: deque[Change] = deque(maxlen=MAX_TRANSITIONS)
        self._peaks: dict[str, tuple[float, Change]] = {}
        self._latest: dict[str, Change] = {}

    @property
    def full(self) -> bool:
        """Whether transitions may have been pushed out."""
        return len(self._transitions) == self._transitions.maxlen

    def add(self, change: Change) -> None:
        if (value := number(change.state)) is None:
            self._transitions.append(change)
            return
        peak = self._peaks.get(change.entity_id)
        if peak is None or value > peak[0]:
            self._peaks[change.entity_id] = value, change
            self._latest.pop(change.entity_id, None)
        else:
            self._latest[change.entity_id] = change

    def take(self) -> tuple[Change, ...]:
        """Empty the queue, oldest first."""
        changes = [*self._transitions, *(peak for _, peak in self._peaks.values()), *self._latest.values()]
        self._transitions.clear()
        self._peaks.clear()
        self._latest.clear()
        return tuple(sorted(changes, key=attrgetter("time")))
