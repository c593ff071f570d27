"""The one guard on all that Tomte does to the home: a reflex, a command or a tool."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback, split_entity_id, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import intent

from ..const import CONF_ALLOWED
from ..protocol import Step

# What these do cannot be seen from outside, so an admin must have allowed each.
LISTED_DOMAINS = ("automation", "button", "input_button", "scene", "script")

_BARRIER_CLASSES = ("door", "garage", "gate")
_MEMBER_ATTRIBUTES = (ATTR_ENTITY_ID, "group_entities")
_SWITCH_AS_X = "switch_as_x"

Risk = Literal["unlock", "open", "disarm", "switch"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The guard's verdict on a command.

    `unlisted` entities forbid the whole command, and `risks` hold it until an adult approves.
    """

    unlisted: tuple[str, ...]
    risks: dict[str, Risk]

    @property
    def free(self) -> bool:
        return not (self.unlisted or self.risks)


class Guard:
    """Judges commands by the exposure and the options as they stand at one moment."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._allowed: Collection[str] = entry.options.get(CONF_ALLOWED, ())
        self._switches = dict(_async_wrapped_switches(hass))
        self._barrier_switches = {
            switch for wrapper, switch in self._switches.items() if self._is_barrier(wrapper)
        }

    def judge(self, steps: Sequence[Step]) -> Verdict:
        reached = [(step, entity_id) for step in steps for entity_id in self._reach(step.entity_id)]
        return Verdict(
            unlisted=tuple(entity_id for _, entity_id in reached if self.is_unlisted(entity_id)),
            risks={entity_id: risk for step, entity_id in reached if (risk := self._risk(step, entity_id))},
        )

    def is_unlisted(self, entity_id: str) -> bool:
        return split_entity_id(entity_id)[0] in LISTED_DOMAINS and entity_id not in self._allowed

    def watches(self, entity_ids: Iterable[str]) -> bool:
        """Whether some command on these would be held or refused."""
        return any(not self.judge([Step(intent.INTENT_TOGGLE, entity_id)]).free for entity_id in entity_ids)

    def _reach(self, entity_id: str) -> list[str]:
        """The entity and, if it is a group, all that is in it at any depth."""
        found = [entity_id]
        for each in found:
            # A scene lists what it sets, but it is allowed or refused as a whole.
            if (state := self._hass.states.get(each)) is None or state.domain in LISTED_DOMAINS:
                continue
            for members in map(state.attributes.get, _MEMBER_ATTRIBUTES):
                if isinstance(members, list | tuple | set):
                    found += [m for m in map(str, members) if valid_entity_id(m) and m not in found]
        return found

    def _risk(self, step: Step, entity_id: str) -> Risk | None:
        domain = split_entity_id(entity_id)[0]
        if domain == "alarm_control_panel":
            return "disarm"
        if domain == "lock":
            return None if step.intent_type == intent.INTENT_TURN_ON and step.domain == "lock" else "unlock"
        if self._is_barrier(entity_id):
            shuts = step.intent_type in (intent.INTENT_TURN_OFF, intent.INTENT_STOP_MOVING) or (
                step.intent_type == intent.INTENT_SET_POSITION and step.values.get("position") == 0
            )
            return None if shuts else "open"
        # A relay behind a lock or a garage may open it on either edge.
        return "switch" if self._switches.get(entity_id, entity_id) in self._barrier_switches else None

    def _is_barrier(self, entity_id: str) -> bool:
        if not entity_id.startswith("cover."):
            return entity_id.startswith("lock.")
        state, entry = self._hass.states.get(entity_id), er.async_get(self._hass).async_get(entity_id)
        classes = [state.attributes.get(ATTR_DEVICE_CLASS)] if state else []
        classes += [entry.device_class or entry.original_device_class] if entry else []
        return any(device_class in _BARRIER_CLASSES for device_class in classes)


@callback
def _async_wrapped_switches(hass: HomeAssistant) -> Iterator[tuple[str, str]]:
    """Each entity that shows a switch as something else, and that switch."""
    registry = er.async_get(hass)
    for helper in hass.config_entries.async_entries(_SWITCH_AS_X):
        if switch := er.async_resolve_entity_id(registry, helper.options[ATTR_ENTITY_ID]):
            for wrapper in er.async_entries_for_config_entry(registry, helper.entry_id):
                yield wrapper.entity_id, switch
