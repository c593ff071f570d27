"""The add-on's proposal of models, which an admin accepts in Repairs, and the way to each fix flow."""

from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .const import DOMAIN, SIGNAL_MESSAGE
from .former_people import FORMER_PERSON, EraseFlow
from .hub import async_get_hub
from .protocol import AcceptModels, Message, ModelProposal, ModelReport
from .protocol.former_people import FormerPerson
from .wording import escape_markdown

PROPOSED, NONE_FITS = "models_proposed", "no_model_fits"
QUICKER = "quicker_model_proposed"


@callback
def async_follow_proposals(hass: HomeAssistant, entry: ConfigEntry) -> None:
    @callback
    def async_receive(message: Message) -> None:
        if isinstance(message, ModelReport):
            _async_show(hass, message.proposal)

    entry.async_on_unload(async_dispatcher_connect(hass, SIGNAL_MESSAGE, async_receive))
    entry.async_on_unload(lambda: _async_show(hass, None))


@callback
def _async_show(hass: HomeAssistant, proposal: ModelProposal | None) -> None:
    shown = proposal and (PROPOSED if proposal.models else NONE_FITS)
    for other in {PROPOSED, NONE_FITS} - {shown}:
        ir.async_delete_issue(hass, DOMAIN, other)
    if proposal and shown:
        ir.async_create_issue(
            hass,
            DOMAIN,
            shown,
            is_fixable=shown == PROPOSED,
            severity=ir.IssueSeverity.WARNING,
            translation_key=QUICKER if proposal.replaces else shown,
            translation_placeholders={
                "models": escape_markdown(", ".join(proposal.models)),
                "replaced": escape_markdown(proposal.replaces or ""),
                "download": f"{proposal.download_gb:.1f}",
                "memory": f"{proposal.memory_gb:.1f}",
                "disk": f"{proposal.disk_gb:.0f}",
            },
            data={"models": " ".join(proposal.models)},
        )


class AcceptFlow(RepairsFlow):
    """The repair flow that accepts the proposed models. Home Assistant lets only an admin start it."""

    def __init__(self, models: tuple[str, ...]) -> None:
        self._models = models

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        if user_input is None:
            issue = ir.async_get(self.hass).async_get_issue(DOMAIN, PROPOSED)
            placeholders = issue.translation_placeholders if issue else None
            return self.async_show_form(step_id="confirm", description_placeholders=placeholders)
        try:
            await async_get_hub(self.hass).link.async_request(AcceptModels(models=self._models, admin=True))
        except HomeAssistantError:
            return self.async_abort(reason="not_started")
        return self.async_create_entry(data={})


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any] | None
) -> RepairsFlow:
    if data and issue_id.startswith(FORMER_PERSON):
        return EraseFlow(FormerPerson(data["id"], data["name"]))
    return AcceptFlow(tuple((data or {}).get("models", "").split()))
