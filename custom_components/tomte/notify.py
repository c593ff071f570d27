"""notify.tomte, and one for each person: each is an entity, and a classic action of the same name."""

from functools import partial

import probatio
from homeassistant.components.notify import NotifyEntity
from homeassistant.components.notify import const as notify
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, ServiceCall, split_entity_id
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.util.ulid import ulid_now

from .const import ATTR_SUBJECT, ATTR_URGENCY, LOGGER
from .delivery.messages import SHORT_TEXT, URGENCY, async_hand_over
from .entity import TomteEntity, async_add_for_each_person
from .household import Resident, async_find_person
from .hub import Hub, TomteConfigEntry
from .protocol import Notify
from .wording import async_translate

PARALLEL_UPDATES = 0

_CLASSIC_SCHEMA = notify.NOTIFY_SERVICE_SCHEMA.extend(
    {
        probatio.Optional(notify.ATTR_DATA): probatio.Schema(
            {probatio.Optional(ATTR_URGENCY): URGENCY, probatio.Optional(ATTR_SUBJECT): SHORT_TEXT},
            extra=probatio.ALLOW_EXTRA,
        )
    }
)
_CLASSIC_FIELDS = {
    notify.ATTR_MESSAGE: {"required": True, "selector": {"text": {"multiline": True}}},
    notify.ATTR_TITLE: {"selector": {"text": {}}},
    notify.ATTR_DATA: {"selector": {"object": {}}},
}


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    hub = entry.runtime_data
    async_add_entities([TomteNotify(hub)])
    async_add_for_each_person(hub, Platform.NOTIFY, partial(TomteNotify, hub), async_add_entities)


class TomteNotify(TomteEntity, NotifyEntity):
    """The notify entity that passes a message to Tomte, for everyone or for one person."""

    _attr_supported_features = notify.NotifyEntityFeature.TITLE

    def __init__(self, hub: Hub, person: Resident | None = None) -> None:
        super().__init__(hub, Platform.NOTIFY, "person" if person else "household", person)
        self._people = (person.info.id,) if person else ()
        if person is None:
            self._attr_name = None

    @property
    def available(self) -> bool:
        """Always: Home Assistant skips an unavailable entity in silence, and a message would be lost."""
        return True

    async def async_added_to_hass(self) -> None:
        """The classic action is registered here, as the legacy platform would drop the call's user."""
        await super().async_added_to_hass()
        action = split_entity_id(self.entity_id)[1]
        if self.hass.services.has_service(notify.DOMAIN, action):
            LOGGER.warning("The action %s exists already, so Tomte offers only the entity", self.entity_id)
            return
        translate = partial(async_translate, self.hass, self.hass.config.language)
        description = {
            "name": await translate("notify_name", action=action),
            "description": await translate("notify_description"),
            "fields": _CLASSIC_FIELDS,
        }
        self.hass.services.async_register(notify.DOMAIN, action, self._async_classic_call, _CLASSIC_SCHEMA)
        async_set_service_schema(self.hass, notify.DOMAIN, action, description)
        self.async_on_remove(partial(self.hass.services.async_remove, notify.DOMAIN, action))

    async def async_send_message(self, message: str, title: str | None = None) -> None:
        await async_hand_over(
            self.hub,
            Notify(user_id=self.user_id, key=ulid_now(), text=message, title=title, people=self._people),
        )

    async def _async_classic_call(self, call: ServiceCall) -> None:
        data = dict(call.data.get(notify.ATTR_DATA, {}))
        urgency, subject = data.pop(ATTR_URGENCY, "normal"), data.pop(ATTR_SUBJECT, None)
        people = self._people or tuple(
            async_find_person(self.hass, self.hub.entry, target).info.id
            for target in call.data.get(notify.ATTR_TARGET, ())
        )
        await async_hand_over(
            self.hub,
            Notify(
                user_id=call.context.user_id,
                key=ulid_now(),
                text=call.data[notify.ATTR_MESSAGE],
                title=call.data.get(notify.ATTR_TITLE),
                people=people,
                urgency=urgency,
                subject=subject,
                data=data,
            ),
        )
        self._async_record_notification()
