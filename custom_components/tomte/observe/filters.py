"""The household's filters: conditions that must hold before Tomte speaks. The daemon's gate obeys them."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.const import CONF_CONDITIONS, STATE_UNAVAILABLE
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import condition, trace
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.event import async_track_utc_time_change
from homeassistant.util import dt as dt_util

from ..const import CONF_PEOPLE, LOGGER
from ..protocol import ClosedFilter

SUBENTRY_FILTER: Final = "filter"
POLL_SECONDS = 5  # for what no change of state announces, such as a time or a template
LOST_AFTER = timedelta(hours=1)  # of being unavailable


async def async_checker(hass: HomeAssistant, conditions: Any) -> condition.ConditionChecker:
    """Raises `probatio.Invalid` or `HomeAssistantError`. Unload it when done."""
    valid = await condition.async_validate_condition_config(hass, _all_of(conditions))
    return await condition.async_from_config(hass, valid)


def _all_of(conditions: Any) -> Any:
    return cv.CONDITION_SCHEMA({"condition": "and", CONF_CONDITIONS: deepcopy(conditions)})


@dataclass(frozen=True, slots=True)
class _Filter:
    """One filter. It has no `checker` if its conditions are no longer valid."""

    closed: ClosedFilter
    checker: condition.ConditionChecker | None
    entity_ids: frozenset[str] = frozenset()

    def holds(self) -> bool | None:
        """None if that cannot be told."""
        trace.trace_clear()  # or each check would add to one trace for ever
        try:
            return None if self.checker is None else self.checker.async_check() is not False
        except Exception as error:  # a condition is any integration's code
            LOGGER.debug("The filter %s cannot be checked: %s", self.closed.name, error)
            return None

    def has_lost_an_entity(self, hass: HomeAssistant) -> bool:
        """A dead device raises no error, and would keep Tomte silent with nobody told why."""
        states = filter(None, map(hass.states.get, self.entity_ids))
        since = dt_util.utcnow() - LOST_AFTER
        return any(state.state == STATE_UNAVAILABLE and state.last_changed <= since for state in states)


@dataclass
class Filters:
    """Evaluates the filters.

    As in an automation, a condition that cannot be checked does not hold. Those are `broken`.
    """

    hass: HomeAssistant
    entry: ConfigEntry
    on_change: Callable[[], None]
    closed: tuple[ClosedFilter, ...] = ()
    broken: tuple[str, ...] = ()
    _filters: list[_Filter] = field(default_factory=list)
    _stops: list[CALLBACK_TYPE] = field(default_factory=list)

    async def async_load(self) -> None:
        """The old filters stand until the new ones are ready."""
        filters = [await self._async_build(one) for one in self.entry.get_subentries_of_type(SUBENTRY_FILTER)]
        checkers = [one.checker for one in filters if one.checker]
        stops = [await checker.async_track_changes(self.async_check) for checker in checkers]
        self.async_stop()
        self._filters, self._stops = filters, [*stops, *(checker.async_unload for checker in checkers)]
        if filters:
            self._stops.append(
                async_track_utc_time_change(self.hass, self.async_check, second=f"/{POLL_SECONDS}")
            )
        self.async_check()

    @callback
    def async_stop(self) -> None:
        for stop in self._stops:
            stop()
        self._filters, self._stops = [], []

    @callback
    def async_check(self, _now: datetime | None = None) -> None:
        shut = [(one, holds) for one in self._filters if not (holds := one.holds())]
        closed = tuple(one.closed for one, _ in shut)
        broken = tuple(
            one.closed.name for one, holds in shut if holds is None or one.has_lost_an_entity(self.hass)
        )
        if (closed, broken) != (self.closed, self.broken):
            self.closed, self.broken = closed, broken
            self.on_change()

    async def _async_build(self, subentry: ConfigSubentry) -> _Filter:
        closed = ClosedFilter(subentry.title, tuple(subentry.data.get(CONF_PEOPLE, ())))
        try:
            conditions = subentry.data[CONF_CONDITIONS]
            entity_ids = frozenset(condition.async_extract_entities(_all_of(conditions)))
            return _Filter(closed, await async_checker(self.hass, conditions), entity_ids)
        except Exception as error:  # the link waits for this, and must start whatever a condition does
            LOGGER.warning("The filter %s is not valid: %s", subentry.title, error)
            return _Filter(closed, None)
