"""An entity that an admin has picked shows in Repairs while it is of no use."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_ENTITY_ID,
    EVENT_SERVICE_REGISTERED,
    EVENT_SERVICE_REMOVED,
    EVENT_STATE_CHANGED,
    Platform,
)
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.device_registry import EVENT_DEVICE_REGISTRY_UPDATED
from homeassistant.helpers.label_registry import EVENT_LABEL_REGISTRY_UPDATED
from homeassistant.helpers.start import async_at_started

from .. import const
from ..const import DOMAIN, LOGGER
from ..dreams import CONF_PAINTER
from ..flows.cameras import CONF_DOORBELLS, CONF_SENSORS
from ..household import async_get_people
from ..wording import escape_markdown
from .dead_ends import CALLING_DOMAINS, async_excluded, async_impossible
from .renames import is_notify_action

SETTLE_SECONDS = 10.0  # an integration that reloads takes its entities away for a moment


@callback
def async_report_losses(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """From when Home Assistant has started, since until then an entity may only be late."""

    @callback
    def async_check() -> None:
        for issue_id, find in FINDERS.items():
            _async_show(hass, issue_id, find(hass, entry))

    @callback
    def async_clear() -> None:
        for issue_id in FINDERS:
            _async_show(hass, issue_id, ())

    debouncer = Debouncer(hass, LOGGER, cooldown=SETTLE_SECONDS, immediate=False, function=async_check)

    @callback
    def async_check_soon(_event: Event[Any]) -> None:
        debouncer.async_schedule_call()

    async def async_entry_updated(_hass: HomeAssistant, _entry: ConfigEntry) -> None:
        debouncer.async_schedule_call()

    @callback
    def async_start(_hass: HomeAssistant) -> None:
        listen = hass.bus.async_listen
        for stop in (
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, async_check_soon),
            listen(EVENT_DEVICE_REGISTRY_UPDATED, async_check_soon),
            listen(EVENT_LABEL_REGISTRY_UPDATED, async_check_soon),
            listen(EVENT_STATE_CHANGED, async_check_soon, _may_matter),
            listen(EVENT_SERVICE_REGISTERED, async_check_soon, _is_about_notify),
            listen(EVENT_SERVICE_REMOVED, async_check_soon, _is_about_notify),
            entry.add_update_listener(async_entry_updated),
            debouncer.async_shutdown,
            async_clear,
        ):
            entry.async_on_unload(stop)
        debouncer.async_schedule_call()

    entry.async_on_unload(async_at_started(hass, async_start))


@callback
def _async_show(hass: HomeAssistant, issue_id: str, found: Iterable[str]) -> None:
    if not (names := dict.fromkeys(found)):
        ir.async_delete_issue(hass, DOMAIN, issue_id)
        return
    ir.async_create_issue(
        hass,
        DOMAIN,
        issue_id,
        is_fixable=False,
        severity=ir.IssueSeverity.WARNING,
        translation_key=issue_id,
        translation_placeholders={"names": escape_markdown(", ".join(names))},
    )


@callback
def _async_lost(hass: HomeAssistant, entry: ConfigEntry) -> Iterator[str]:
    return (name for pick, name in _picks(hass, entry) if _is_lost(hass, pick))


FINDERS = {
    "lost_entities": _async_lost,
    "excluded_entities": async_excluded,
    "impossible_states": async_impossible,
}


def _picks(hass: HomeAssistant, entry: ConfigEntry) -> Iterator[tuple[str, str]]:
    """Each with its name in Repairs. A filter has an issue of its own, and a lost exclusion does no harm."""
    options = entry.options
    lists = [options.get(key) for key in (const.CONF_INCLUDE, const.CONF_ALLOWED, const.CONF_SATELLITES)]
    lists.append([options.get(const.CONF_NIGHTS, {}).get(CONF_PAINTER)])
    for person_id in async_get_people(hass, entry):  # the options of one who has left cannot be changed
        own = options.get(const.CONF_PEOPLE, {}).get(person_id, {})
        lists += [own.get(const.CONF_CHANNELS), own.get(const.CONF_ENTITIES)]
    yield from ((pick, pick) for picks in lists for pick in picks or () if pick)
    for subentry in entry.subentries.values():
        data, title = subentry.data, subentry.title
        picks = [data.get(ATTR_ENTITY_ID), *data.get(CONF_SENSORS, ()), *data.get(CONF_DOORBELLS, ())]
        # A tool and the provider are stored by their id in the registry, which would tell nobody anything.
        yield from ((pick, f"{pick} ({title})" if "." in pick else title) for pick in picks if pick)


def _is_lost(hass: HomeAssistant, pick: str) -> bool:
    """Removed or disabled. One that is only unavailable may well come back."""
    if known := er.async_get(hass).async_get(pick):
        return known.disabled
    return hass.states.get(pick) is None and not is_notify_action(hass, pick)


@callback
def _may_matter(data: EventStateChangedData) -> bool:
    """An entity came or went, or an automation or a script was switched or loaded anew."""
    old, new = data["old_state"], data["new_state"]
    return old is None or new is None or (new.domain in CALLING_DOMAINS and old.state != new.state)


@callback
def _is_about_notify(data: Mapping[str, Any]) -> bool:
    return bool(data[ATTR_DOMAIN] == Platform.NOTIFY)
