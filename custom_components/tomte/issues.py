"""Tomte's issues in Repairs. Each goes away with its cause."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_call_later

from .const import DOMAIN
from .wording import escape_markdown

LONG_ABSENCE_SECONDS = 600
KNOWN_PROBLEMS = frozenset(
    {"model", "storage", "damaged", "graph", "embeddings"}
    | {"mqtt", "vision", "schedule", "provider", "tuning"}
    | {"server_address", "server_key", "model_missing", "server_old", "server_outside"}
    | {"options", "download", "disk", "speed"}  # only the add-on has these
)
MISMATCHES = frozenset({"update_daemon", "update_integration", "other_daemon"})


class Issues:
    """The open issues, in groups of which each is replaced as a whole."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._open: dict[str, set[str]] = {}
        self._cancel_absence: CALLBACK_TYPE | None = None

    @callback
    def async_away(self, code: str) -> None:
        self._async_show("mismatch", {code: (code, {})} if code in MISMATCHES else {})
        if self._cancel_absence is None:
            self._cancel_absence = async_call_later(
                self._hass, LONG_ABSENCE_SECONDS, self._async_long_absence
            )

    @callback
    def async_connected(self) -> None:
        if self._cancel_absence:
            self._cancel_absence()
            self._cancel_absence = None
        self._async_show("mismatch", {})
        self._async_show("absence", {})

    @callback
    def async_problems(self, problems: Mapping[str, str]) -> None:
        issues = {
            f"problem_{code}": (
                f"problem_{code}" if code in KNOWN_PROBLEMS else "problem",
                {"detail": escape_markdown(detail)},
            )
            for code, detail in problems.items()
        }
        self._async_show("problems", issues, ir.IssueSeverity.WARNING)

    @callback
    def async_reachable(self, *, anyone: bool) -> None:
        self._async_show("people", {} if anyone else {"nobody_reachable": ("nobody_reachable", {})})

    @callback
    def async_channels(self, *, failing: Sequence[str], spent: Sequence[str]) -> None:
        issues = {
            key: (key, {"channels": escape_markdown(", ".join(sorted(set(names))))})
            for key, names in (("channels_failing", failing), ("pushes_spent", spent))
            if names
        }
        self._async_show("channels", issues, ir.IssueSeverity.WARNING)

    @callback
    def async_unguarded(self, pipelines: Sequence[str]) -> None:
        issue = "local_intents", {"pipelines": escape_markdown(", ".join(pipelines))}
        self._async_show("guard", {"local_intents": issue} if pipelines else {}, ir.IssueSeverity.WARNING)

    @callback
    def async_clear(self) -> None:
        self.async_connected()
        for group in self._open:
            self._async_show(group, {})

    @callback
    def _async_long_absence(self, _now: datetime) -> None:
        self._async_show("absence", {"daemon_away": ("daemon_away", {})})

    @callback
    def _async_show(
        self,
        group: str,
        issues: Mapping[str, tuple[str, dict[str, str]]],
        severity: ir.IssueSeverity = ir.IssueSeverity.ERROR,
    ) -> None:
        """`issues` maps an id to its translation key and placeholders."""
        for issue_id in self._open.get(group, set()) - issues.keys():
            ir.async_delete_issue(self._hass, DOMAIN, issue_id)
        for issue_id, (key, placeholders) in issues.items():
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                issue_id,
                is_fixable=False,
                severity=severity,
                translation_key=key,
                translation_placeholders=placeholders,
            )
        self._open[group] = set(issues)
