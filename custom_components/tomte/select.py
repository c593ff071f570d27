"""The select entities for the quiet mode and for each person's talkativeness."""

from dataclasses import replace
from functools import partial
from typing import cast, get_args

from homeassistant.components.select import SelectEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import TomteEntity, async_add_for_each_person
from .household import Resident, async_check_may_act_for
from .hub import Hub, TomteConfigEntry
from .protocol import Configure, QuietMode, SetPreferences, Talkativeness

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant, entry: TomteConfigEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    hub = entry.runtime_data
    async_add_entities([QuietModeSelect(hub)])
    async_add_for_each_person(hub, Platform.SELECT, partial(TalkativenessSelect, hub), async_add_entities)


class QuietModeSelect(TomteEntity, SelectEntity):
    """The select for the quiet mode: learned, fixed or off."""

    _attr_entity_category = EntityCategory.CONFIG

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, Platform.SELECT, "quiet_mode")
        self._attr_options = list(get_args(QuietMode))

    @property
    def current_option(self) -> str:
        return self.hub.require_status().quiet_mode

    async def async_select_option(self, option: str) -> None:
        mode = cast(QuietMode, option)
        await self.hub.link.async_request(Configure(user_id=self.user_id, quiet_mode=mode))
        self.hub.async_show(replace(self.hub.require_status(), quiet_mode=mode))


class TalkativenessSelect(TomteEntity, SelectEntity):
    """The select for one person's talkativeness.

    With no category, it shows on dashboards that a non-admin can open.
    """

    def __init__(self, hub: Hub, person: Resident) -> None:
        super().__init__(hub, Platform.SELECT, "talkativeness", person)
        self._attr_options = list(get_args(Talkativeness))
        self._person_id = person.info.id

    @property
    def current_option(self) -> str | None:
        people = self.hub.require_status().people
        return next((person.talkativeness for person in people if person.id == self._person_id), None)

    async def async_select_option(self, option: str) -> None:
        user_id, choice = self.user_id, cast(Talkativeness, option)
        await async_check_may_act_for(self.hass, user_id, self.hub.people[self._person_id])
        await self.hub.link.async_request(
            SetPreferences(user_id=user_id, person=self._person_id, talkativeness=choice)
        )
        status = self.hub.require_status()
        people = (
            replace(one, talkativeness=choice) if one.id == self._person_id else one for one in status.people
        )
        self.hub.async_show(replace(status, people=tuple(people)))
