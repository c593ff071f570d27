"""The Tomte integration: it tells the daemon about the home, and carries out the daemon's effects."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import llm
from homeassistant.helpers.typing import ConfigType

from .assist.memory_api import MemoryAPI
from .cards import async_add_panel, async_setup_cards
from .const import DOMAIN
from .delivery.alarm_sound import AlarmSoundView
from .delivery.backlog import ReactionBacklog
from .delivery.camera_view import PictureView
from .delivery.week_view import WeekView
from .dreams import DreamView
from .former_people import async_follow_former_people
from .hub import Hub, TomteConfigEntry
from .ledger import Ledger
from .observe.cameras import CameraObserver
from .observe.renames import async_follow_renames
from .observe.selected_entities import async_report_losses
from .preview import async_withdraw_preview
from .repairs import async_follow_proposals
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.EVENT,
    Platform.IMAGE,
    Platform.NOTIFY,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    async_setup_services(hass)
    async_follow_renames(hass)
    hass.http.register_view(PictureView())
    hass.http.register_view(WeekView())
    hass.http.register_view(DreamView())
    hass.http.register_view(AlarmSoundView())
    await async_setup_cards(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: TomteConfigEntry) -> bool:
    """Load whether or not the daemon answers: alarms must go out without it."""
    hub = entry.runtime_data = Hub(hass, entry)
    await hub.async_load()
    CameraObserver(hass, entry).async_start()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    async_follow_proposals(hass, entry)
    async_follow_former_people(hass, entry)
    async_report_losses(hass, entry)
    hub.async_connect_when_started()
    await async_add_panel(hass, entry)
    entry.async_on_unload(llm.async_register_api(hass, MemoryAPI(hass)))
    daemon = entry.unique_id, entry.data

    async def async_entry_updated(hass: HomeAssistant, entry: TomteConfigEntry) -> None:
        if (entry.unique_id, entry.data) == daemon:
            hub.observer.async_refresh()
            hub.async_check_pipelines()
        else:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    entry.async_on_unload(entry.add_update_listener(async_entry_updated))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: TomteConfigEntry) -> bool:
    unloaded = await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
    await entry.runtime_data.ledger.async_save()
    await entry.runtime_data.backlog.async_save()
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: TomteConfigEntry) -> None:
    async_withdraw_preview(hass)
    await Ledger(hass, entry.entry_id).async_remove()
    await ReactionBacklog(hass, entry.entry_id).async_remove()
