"""A Repairs issue for each former person whose private matter is still stored, and the flow to erase it."""

from collections.abc import Iterable
from typing import Any

from homeassistant.auth import EVENT_USER_ADDED, EVENT_USER_REMOVED
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from .const import DOMAIN, SIGNAL_CONNECTED, SIGNAL_MESSAGE
from .hub import TomteConfigEntry, async_get_hub
from .link import SLOW_SECONDS
from .protocol import Message
from .protocol.former_people import EraseFormerPerson, FormerPeople, FormerPerson, Logins
from .wording import escape_markdown

FORMER_PERSON = "former_person"  # the translation key, and the start of each issue's id


@callback
def async_follow_former_people(hass: HomeAssistant, entry: TomteConfigEntry) -> None:
    async def async_send_logins(*_: Any) -> None:
        users = await hass.auth.async_get_users()
        entry.runtime_data.link.async_send(Logins(user_ids=tuple(user.id for user in users)))

    @callback
    def async_receive(message: Message) -> None:
        if isinstance(message, FormerPeople):
            _async_show(hass, message.people)

    for stop in (
        hass.bus.async_listen(EVENT_USER_ADDED, async_send_logins),
        hass.bus.async_listen(EVENT_USER_REMOVED, async_send_logins),
        async_dispatcher_connect(hass, SIGNAL_CONNECTED, async_send_logins),
        async_dispatcher_connect(hass, SIGNAL_MESSAGE, async_receive),
        lambda: _async_show(hass, ()),
    ):
        entry.async_on_unload(stop)


@callback
def _async_show(hass: HomeAssistant, people: Iterable[FormerPerson]) -> None:
    shown = {f"{FORMER_PERSON}_{person.id}": person for person in people}
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.startswith(FORMER_PERSON) and issue_id not in shown:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, person in shown.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=True,
            severity=ir.IssueSeverity.WARNING,
            translation_key=FORMER_PERSON,
            translation_placeholders={"name": person.name},  # a title is plain text
            data={"id": person.id, "name": person.name},
        )


class EraseFlow(RepairsFlow):
    """The repair flow that erases a former person. Home Assistant lets only an admin start it."""

    def __init__(self, person: FormerPerson) -> None:
        self._person = person

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        return await self.async_step_confirm()

    async def async_step_confirm(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        if user_input is None:
            placeholders = {"name": escape_markdown(self._person.name)}
            return self.async_show_form(step_id="confirm", description_placeholders=placeholders)
        request = EraseFormerPerson(former_id=self._person.id, admin=True)
        try:
            await async_get_hub(self.hass).link.async_request(request, SLOW_SECONDS)
        except HomeAssistantError as error:
            placeholders = {"error": escape_markdown(str(error))}
            return self.async_abort(reason="not_erased", description_placeholders=placeholders)
        return self.async_create_entry(data={})
