"""Opting a camera in. It is a subentry, whose title is what Tomte calls the camera."""

from typing import Any, Final

import probatio
from homeassistant.config_entries import SOURCE_RECONFIGURE, SubentryFlowResult
from homeassistant.const import ATTR_ENTITY_ID, CONF_NAME, UnitOfTime
from homeassistant.helpers import selector

from ..observe.scope import Scope
from ..protocol import MAX_CAMERAS, MAX_NAME_CHARS, MAX_PICTURE_DAYS, MAX_QUESTION_CHARS, PICTURE_DAYS
from .subentries import SubentryFlow

SUBENTRY_CAMERA: Final = "camera"
CONF_SENSORS: Final = "sensors"
CONF_DOORBELLS: Final = "doorbells"
CONF_CARES: Final = "cares"
CONF_KEEP_DAYS: Final = "keep_days"
CAMERA_DOMAINS: Final = ["camera", "image"]

_TRIGGERS = selector.EntitySelector({"domain": ["binary_sensor", "event"], "multiple": True})
SCHEMA = probatio.Schema(
    {
        probatio.Required(ATTR_ENTITY_ID): selector.EntitySelector({"domain": CAMERA_DOMAINS}),
        probatio.Optional(CONF_NAME): selector.TextSelector(),
        probatio.Optional(CONF_SENSORS): _TRIGGERS,
        probatio.Optional(CONF_DOORBELLS): _TRIGGERS,
        probatio.Optional(CONF_CARES): selector.TextSelector({"multiline": True}),
        probatio.Required(CONF_KEEP_DAYS, default=PICTURE_DAYS): selector.NumberSelector(
            {"min": 1, "max": MAX_PICTURE_DAYS, "unit_of_measurement": UnitOfTime.DAYS}
        ),
    }
)


class CameraFlow(SubentryFlow):
    """The subentry flow that lets Tomte look through a camera or an image entity."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        if self._is_full(MAX_CAMERAS):
            return self.async_abort(reason="too_many", description_placeholders={"limit": str(MAX_CAMERAS)})
        return self._step("user", user_input, {})

    async def async_step_reconfigure(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        subentry = self._get_reconfigure_subentry()
        return self._step("reconfigure", user_input, {CONF_NAME: subentry.title, **subentry.data})

    def _step(
        self, step: str, user_input: dict[str, Any] | None, current: dict[str, Any]
    ) -> SubentryFlowResult:
        errors = self._errors(user_input) if user_input else {}
        if user_input is None or errors:
            return self._show(step, SCHEMA.schema, user_input or current, errors=errors)
        state = self.hass.states.get(user_input[ATTR_ENTITY_ID])
        name = user_input.pop(CONF_NAME, "").strip() or (state.name if state else user_input[ATTR_ENTITY_ID])
        return self._keep(name, user_input)

    def _errors(self, camera: dict[str, Any]) -> dict[str, str]:
        entity_id = camera[ATTR_ENTITY_ID]
        if Scope(self.hass, self._get_entry().options).forbids(entity_id):
            return {ATTR_ENTITY_ID: "not_observable"}
        if entity_id in self._others():
            return {ATTR_ENTITY_ID: "already_added"}
        limits = {CONF_NAME: 2 * MAX_NAME_CHARS, CONF_CARES: MAX_QUESTION_CHARS}
        return {key: f"long_{key}" for key, most in limits.items() if len(camera.get(key, "")) > most}

    def _others(self) -> list[str]:
        own = self._get_reconfigure_subentry() if self.source == SOURCE_RECONFIGURE else None
        return [
            subentry.data[ATTR_ENTITY_ID]
            for subentry in self._get_entry().subentries.values()
            if subentry.subentry_type == SUBENTRY_CAMERA and subentry is not own
        ]
