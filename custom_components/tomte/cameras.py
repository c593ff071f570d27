"""The cameras that are opted in: their sensors tell the daemon, and the daemon asks for frames."""

import asyncio
from collections.abc import Iterator
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import ATTR_ENTITY_ID, STATE_ON, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CALLBACK_TYPE, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.helpers.importlib import async_import_module

from . import protocol
from .camera_flow import CONF_CARES, CONF_DOORBELLS, CONF_KEEP_DAYS, CONF_SENSORS, SUBENTRY_CAMERA
from .const import SIGNAL_CONNECTED, SIGNAL_MESSAGE
from .errors import DaemonAwayError
from .hub import TomteConfigEntry
from .pictures import async_post_picture
from .scope import Scope

SNAPSHOT_SECONDS = 10


async def async_may_see(hass: HomeAssistant, user_id: str | None, entity_id: str) -> bool:
    """Without a user it is Tomte's own looking, an automation or a shared speaker."""
    if user_id is None:
        return True
    user = await hass.auth.async_get_user(user_id)
    return user is not None and user.is_active and user.permissions.check_entity(entity_id, POLICY_READ)


class Cameras:
    """No picture leaves Home Assistant unless its camera has a subentry."""

    def __init__(self, hass: HomeAssistant, entry: TomteConfigEntry) -> None:
        self._hass, self._entry = hass, entry
        self._link, self._ledger = entry.runtime_data.link, entry.runtime_data.ledger
        self._untrack: CALLBACK_TYPE | None = None
        self._told: tuple[protocol.CameraInfo, ...] = ()

    @callback
    def async_start(self) -> None:
        listen = self._hass.bus.async_listen
        for stop in (
            listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._async_follow_areas),
            listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._async_follow_areas),
            listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._async_follow_areas),
            async_dispatcher_connect(self._hass, SIGNAL_CONNECTED, self._async_refresh),
            async_dispatcher_connect(self._hass, SIGNAL_MESSAGE, self._async_receive),
            self._entry.add_update_listener(self._async_entry_updated),
            self._async_untrack,
        ):
            self._entry.async_on_unload(stop)
        self._async_refresh()

    async def _async_entry_updated(self, _hass: HomeAssistant, _entry: TomteConfigEntry) -> None:
        self._async_refresh()

    @callback
    def _async_refresh(self) -> None:
        self._async_untrack()
        triggers = {trigger for camera in self._subentries() for trigger in _triggers(camera)}
        self._untrack = async_track_state_change_event(self._hass, triggers, self._async_changed)
        self._told = tuple(map(self._describe, self._subentries()))
        rings = self._ledger.records.rings
        self._link.async_send(protocol.Cameras(cameras=self._told, missed_rings=rings))
        if rings and self._link.connected:
            rings.clear()
            self._ledger.async_save_soon()

    @callback
    def _async_follow_areas(self, _event: Event[Any]) -> None:
        """People ask for a camera by its area too."""
        if self._told != tuple(map(self._describe, self._subentries())):
            self._async_refresh()

    @callback
    def _async_untrack(self) -> None:
        if self._untrack:
            self._untrack()
            self._untrack = None

    def _subentries(self) -> Iterator[ConfigSubentry]:
        return (each for each in self._entry.subentries.values() if each.subentry_type == SUBENTRY_CAMERA)

    def _describe(self, camera: ConfigSubentry) -> protocol.CameraInfo:
        entity_id = camera.data[ATTR_ENTITY_ID]
        known = er.async_get(self._hass).async_get(entity_id)
        area_id = er.async_get_effective_area_id(self._hass, known) if known else None
        area = ar.async_get(self._hass).async_get_area(area_id) if area_id else None
        return protocol.CameraInfo(
            entity_id=entity_id,
            name=camera.title,
            area=area.name if area else None,
            cares=camera.data.get(CONF_CARES, ""),
            keep_days=int(camera.data.get(CONF_KEEP_DAYS, protocol.PICTURE_DAYS)),
            has_doorbell=bool(camera.data.get(CONF_DOORBELLS)),
        )

    @callback
    def _async_changed(self, event: Event[EventStateChangedData]) -> None:
        """The end of a motion counts too: a parcel shows best once its courier has gone."""
        old, new = event.data["old_state"], event.data["new_state"]
        if old is None or new is None or old.state in (new.state, STATE_UNAVAILABLE):
            return
        if new.state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
            return
        if old.state == STATE_UNKNOWN and new.domain == "binary_sensor" and new.state != STATE_ON:
            return
        pressed = new.domain != "binary_sensor" or new.state == STATE_ON
        for camera in self._subentries():
            if new.entity_id in _triggers(camera):
                rang = pressed and new.entity_id in camera.data.get(CONF_DOORBELLS, ())
                self._link.async_send(protocol.Stirred(entity_id=camera.data[ATTR_ENTITY_ID], rang=rang))
                if rang and not self._link.connected:
                    self._ledger.records.rings[camera.data[ATTR_ENTITY_ID]] = new.last_changed_timestamp
                    self._ledger.async_save_soon()

    @callback
    def _async_receive(self, message: protocol.Message) -> None:
        if isinstance(message, protocol.WantFrame):
            self._entry.async_create_background_task(self._hass, self._async_serve(message), "tomte frame")

    async def _async_serve(self, wanted: protocol.WantFrame) -> None:
        opted_in = any(camera.data[ATTR_ENTITY_ID] == wanted.entity_id for camera in self._subentries())
        if not (opted_in and await async_may_see(self._hass, wanted.user_id, wanted.entity_id)):
            self._link.async_send(protocol.NoFrame(ticket=wanted.ticket, forbidden=True))
        elif fault := await self._async_post(wanted):
            self._link.async_send(protocol.NoFrame(ticket=wanted.ticket, detail=fault))

    async def _async_post(self, wanted: protocol.WantFrame) -> str | None:
        """Post the frame, or say why there is none."""
        if Scope(self._hass, self._entry.options).forbids(wanted.entity_id):
            return "it is excluded from what Tomte observes"
        state = self._hass.states.get(wanted.entity_id)
        if state is None or state.state == STATE_UNAVAILABLE:
            return "Home Assistant cannot reach it"
        # A home with no camera need not load that integration, nor its libraries.
        component = await async_import_module(self._hass, f"homeassistant.components.{state.domain}")
        deadline = asyncio.timeout(SNAPSHOT_SECONDS)
        try:
            async with deadline:
                picture: bytes = (await component.async_get_image(self._hass, wanted.entity_id)).content
        except Exception:  # a camera is any integration's code, and its error may quote a URL with a password
            return "it did not answer in time" if deadline.expired() else "it gave no picture"
        if len(picture) > protocol.MAX_PICTURE_BYTES:
            return f"its picture has more than {protocol.MAX_PICTURE_BYTES // 2**20} MB"
        try:
            path = protocol.FRAME_PATH.format(ticket=wanted.ticket)
            taken = await async_post_picture(self._hass, self._entry, path, picture)
        except DaemonAwayError:
            taken = False
        return None if taken else "its picture did not reach the daemon"


def _triggers(camera: ConfigSubentry) -> list[str]:
    """An image entity's state is the time of its picture."""
    entity_id = camera.data[ATTR_ENTITY_ID]
    own = [entity_id] if entity_id.startswith("image.") else []
    return [*own, *camera.data.get(CONF_SENSORS, ()), *camera.data.get(CONF_DOORBELLS, ())]
