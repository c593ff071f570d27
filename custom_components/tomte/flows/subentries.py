"""What the forms of the subentries share."""

from collections.abc import Mapping
from typing import Any

import probatio
from homeassistant.config_entries import SOURCE_RECONFIGURE, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.helpers import entity_registry as er


class SubentryFlow(ConfigSubentryFlow):
    """Shows a form, and keeps its answer as a new subentry or in place of the one being changed."""

    @property
    def _current(self) -> Mapping[str, Any]:
        return self._get_reconfigure_subentry().data if self.source == SOURCE_RECONFIGURE else {}

    def _is_full(self, most: int) -> bool:
        return len(self._get_entry().get_subentries_of_type(self._subentry_type)) >= most

    def _has(self, key: str, value: str) -> bool:
        added = self._get_entry().get_subentries_of_type(self._subentry_type)
        return any(subentry.data.get(key) == value for subentry in added)

    def _show(
        self, step: str, fields: dict[Any, Any], values: Mapping[str, Any] | None, **form: Any
    ) -> SubentryFlowResult:
        schema = self.add_suggested_values_to_schema(probatio.Schema(fields), values)
        return self.async_show_form(step_id=step, data_schema=schema, **form)

    def _keep(self, title: str, data: Mapping[str, Any]) -> SubentryFlowResult:
        if self.source == SOURCE_RECONFIGURE:
            subentry = self._get_reconfigure_subentry()
            return self.async_update_and_abort(self._get_entry(), subentry, title=title, data=data)
        return self.async_create_entry(title=title, data=data)

    def _keep_entity(self, entity: er.RegistryEntry) -> SubentryFlowResult:
        """The stored `entity_id` is the entity's id in the registry, which outlasts a new name."""
        state = self.hass.states.get(entity.entity_id)
        return self._keep(str(state.name) if state else entity.entity_id, {ATTR_ENTITY_ID: entity.id})
