"""Generated devices on Home Assistant's real platforms, for the integration's tests."""

from homeassistant.components.assist_satellite import AssistSatelliteEntity
from homeassistant.components.climate import ClimateEntity, ClimateEntityFeature, HVACMode
from homeassistant.components.cover import CoverEntity, CoverEntityFeature
from homeassistant.components.fan import FanEntity, FanEntityFeature
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.lock import LockEntity
from homeassistant.components.media_player import MediaPlayerEntity, MediaPlayerEntityFeature
from homeassistant.components.switch import SwitchEntity
from homeassistant.components.vacuum import StateVacuumEntity, VacuumEntityFeature
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component


class Device:
    """A `stuck` device takes commands and does nothing."""

    _attr_should_poll = False
    stuck = False

    def show(self, **attributes):
        if not self.stuck:
            for name, value in attributes.items():
                setattr(self, f"_attr_{name}", value)
            self.async_write_ha_state()


class Switch(Device, SwitchEntity):
    _attr_is_on = False

    async def async_turn_on(self, **_):
        self.show(is_on=True)

    async def async_turn_off(self, **_):
        self.show(is_on=False)


class Light(Device, LightEntity):
    _attr_is_on = False
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = frozenset({ColorMode.BRIGHTNESS})

    async def async_turn_on(self, brightness=255, **_):
        self.show(is_on=True, brightness=brightness)

    async def async_turn_off(self, **_):
        self.show(is_on=False)


class Lock(Device, LockEntity):
    _attr_is_locked = True
    jams = False

    async def async_lock(self, **_):
        self.show(is_locked=not self.jams, is_jammed=self.jams)

    async def async_unlock(self, **_):
        self.show(is_locked=False, is_jammed=self.jams)


class Cover(Device, CoverEntity):
    _attr_is_closed = True
    _attr_current_cover_position = 0
    _attr_supported_features = (
        CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE | CoverEntityFeature.SET_POSITION
    )

    async def async_set_cover_position(self, position, **_):
        self.show(is_closed=position == 0, current_cover_position=position)

    async def async_open_cover(self, **_):
        await self.async_set_cover_position(100)

    async def async_close_cover(self, **_):
        await self.async_set_cover_position(0)


class Thermostat(Device, ClimateEntity):
    _attr_temperature_unit = "°C"
    _attr_hvac_mode = HVACMode.HEAT
    _attr_hvac_modes = (HVACMode.OFF, HVACMode.HEAT, HVACMode.COOL)
    _attr_target_temperature = 19
    _attr_supported_features = ClimateEntityFeature.TARGET_TEMPERATURE

    async def async_set_temperature(self, temperature, **_):
        self.show(target_temperature=temperature)

    async def async_set_hvac_mode(self, hvac_mode):
        self.show(hvac_mode=hvac_mode)


class Fan(Device, FanEntity):
    _attr_percentage = 33
    _attr_speed_count = 3
    _attr_supported_features = FanEntityFeature.SET_SPEED | FanEntityFeature.TURN_ON

    async def async_turn_on(self, percentage=None, preset_mode=None, **_):
        self.show(percentage=percentage or 100)


class Player(Device, MediaPlayerEntity):
    _attr_state = "playing"
    _attr_volume_level = 0.5
    _attr_supported_features = (
        MediaPlayerEntityFeature.PAUSE
        | MediaPlayerEntityFeature.NEXT_TRACK
        | MediaPlayerEntityFeature.VOLUME_SET
        | MediaPlayerEntityFeature.VOLUME_MUTE
    )

    async def async_media_pause(self):
        self.show(state="paused")

    async def async_media_next_track(self):
        self.show(media_title="The next")

    async def async_set_volume_level(self, volume):
        self.show(volume_level=volume)

    async def async_mute_volume(self, mute):
        self.show(is_volume_muted=mute)


class Vacuum(Device, StateVacuumEntity):
    _attr_activity = "cleaning"
    _attr_supported_features = VacuumEntityFeature.PAUSE | VacuumEntityFeature.STATE

    async def async_pause(self):
        self.show(activity="paused")


class Satellite(Device, AssistSatelliteEntity):
    """Takes the place of speech: what it would have said goes to `heard`."""

    _attr_supported_features = 3
    trouble = None

    def __init__(self):
        self.heard = []

    async def async_internal_announce(self, message=None, media_id=None, **fields):
        await self._speak("announce", message or media_id, **fields)

    async def async_internal_start_conversation(self, start_message, **fields):
        await self._speak("start_conversation", start_message, **fields)

    async def _speak(self, action, text, preannounce_media_id=None, **_):
        if self.trouble:
            await self.trouble(action)
        if preannounce_media_id:
            self.heard.append((action, preannounce_media_id))
        self.heard.append((action, text))

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        pass


KINDS = {"assist_satellite": Satellite, "cover": Cover, "light": Light, "lock": Lock, "switch": Switch}
KINDS |= {"climate": Thermostat, "fan": Fan, "media_player": Player, "vacuum": Vacuum}


async def add_device(hass, entity_id, name, area=None, *, exposed=True, **attributes):
    domain = entity_id.split(".")[0]
    assert await async_setup_component(hass, domain, {})
    device = KINDS[domain]()
    device.entity_id = entity_id
    for attribute, value in {"name": name, "unique_id": entity_id, **attributes}.items():
        setattr(device, f"_attr_{attribute}", value)
    await hass.data["entity_components"][domain].async_add_entities([device])
    if area:
        er.async_get(hass).async_update_entity(
            entity_id, area_id=ar.async_get(hass).async_get_or_create(area).id
        )
    expose(hass, entity_id, exposed=exposed)
    return device


def expose(hass, entity_id, *, exposed=True):
    async_expose_entity(hass, "conversation", entity_id, exposed)
