import asyncio
from http import HTTPStatus
from types import MappingProxyType

import pytest
from aiohttp import ClientResponseError
from homeassistant.auth.models import Group
from homeassistant.components import camera, image
from homeassistant.config_entries import ConfigSubentry
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util

from custom_components.tomte import cameras, protocol
from custom_components.tomte.protocol import Cameras, NoFrame, Stirred, WantFrame
from custom_components.tomte.push import phone_fields, plain_fields
from tests.support.fake_daemon import until

PORCH = {"entity_id": "camera.porch", "sensors": ["binary_sensor.motion"], "doorbells": ["event.bell"]}
KEPT = "/api/tomte/pictures/camera.porch/0a1b"


class Porch(camera.Camera):
    _attr_name = "Porch"
    sends = b"pixels"

    async def async_camera_image(self, width=None, height=None):
        if isinstance(self.sends, Exception):
            raise self.sends
        return await asyncio.Event().wait() if self.sends is None else self.sends


class Parcels(image.ImageEntity):
    _attr_name = "Parcels"

    async def async_image(self):
        return b"still"


@pytest.fixture
async def porch(hass, tomte, daemon):
    assert await async_setup_component(hass, "camera", {})
    await hass.data[camera.DATA_COMPONENT].async_add_entities([entity := Porch()])
    hass.states.async_set("binary_sensor.motion", "off")
    hass.states.async_set("event.bell", "unknown")
    await opt_in(hass, tomte, PORCH | {"cares": "foxes"})
    await daemon.take(Cameras, lambda message: message.cameras)
    return entity


@pytest.fixture
async def restricted(hass, boris):
    user = await hass.auth.async_get_user(boris.user_id)
    user.groups = [Group(name="Lights only", policy={"entities": {"domains": {"light": True}}})]
    user.invalidate_cache()
    return user


async def opt_in(hass, entry, fields):
    flows = hass.config_entries.subentries
    form = await flows.async_init((entry.entry_id, "camera"), context={"source": "user"})
    return await flows.async_configure(form["flow_id"], fields)


async def refusal(daemon, entity_id="camera.porch", **fields):
    await daemon.send(WantFrame(ticket="t", entity_id=entity_id, **fields))
    answer = await daemon.take(NoFrame)
    assert daemon.posted == {}
    return answer


async def test_the_daemon_learns_of_each_change_to_the_cameras(hass, tomte, daemon, porch):
    (subentry,) = tomte.subentries.values()
    daemon.inbox.clear()
    form = await tomte.start_subentry_reconfigure_flow(hass, subentry.subentry_id)
    changed = PORCH | {"name": "Front step", "cares": "parcels", "keep_days": 7}
    await hass.config_entries.subentries.async_configure(form["flow_id"], changed)
    assert (await daemon.take(Cameras)).cameras == (
        protocol.CameraInfo("camera.porch", "Front step", None, "parcels", 7, has_doorbell=True),
    )

    hass.config_entries.async_remove_subentry(tomte, subentry.subentry_id)
    assert (await daemon.take(Cameras)).cameras == ()
    assert (await refusal(daemon)).forbidden


async def test_the_daemon_learns_of_a_cameras_new_area(hass, tomte, daemon, entity_registry, area_registry):
    known = entity_registry.async_get_or_create("camera", "generated", "shed")
    await opt_in(hass, tomte, {"entity_id": known.entity_id})
    await daemon.take(Cameras, lambda message: message.cameras)
    entity_registry.async_update_entity(known.entity_id, area_id=area_registry.async_create("Garden").id)
    assert (await daemon.take(Cameras, lambda message: message.cameras)).cameras[0].area == "Garden"


@pytest.mark.parametrize(
    ("fields", "errors"),
    [
        (PORCH, {"entity_id": "already_added"}),
        ({"entity_id": "camera.garden", "cares": "x" * 501}, {"cares": "long_cares"}),
        ({"entity_id": "image.tomte_dream"}, {"entity_id": "not_observable"}),
    ],
)
async def test_the_form_names_what_is_wrong(hass, tomte, porch, fields, errors):
    assert (await opt_in(hass, tomte, fields))["errors"] == errors


async def test_sensors_stir_a_camera_but_their_outages_do_not(hass, daemon, porch):
    for entity_id, state in (
        ("binary_sensor.motion", "on"),
        ("event.bell", "2027-01-11T12:00:00"),
        ("binary_sensor.motion", "off"),
        ("event.bell", "unavailable"),
        ("event.bell", "2027-01-11T12:00:00"),
        ("binary_sensor.other", "on"),
    ):
        hass.states.async_set(entity_id, state)
    await hass.async_block_till_done()
    await daemon.sync()
    assert [stirred.rang for stirred in daemon.all(Stirred)] == [False, True, False]


@pytest.mark.parametrize("rings_first", [True, False])
async def test_a_ring_waits_for_the_daemon_over_a_restart(
    hass, tomte, daemon, porch, stop_daemon, rings_first
):
    await stop_daemon()
    for rings in (rings_first, not rings_first):
        if rings:
            hass.states.async_set("event.bell", "2027-01-11T12:00:00")
        else:
            await hass.config_entries.async_reload(tomte.entry_id)
        await hass.async_block_till_done()
    await daemon.start()
    told = await daemon.take(Cameras, lambda message: message.missed_rings)
    assert told.missed_rings == {"camera.porch": hass.states.get("event.bell").last_changed_timestamp}
    await daemon.socket.close()
    assert (await daemon.take(Cameras)).missed_rings == {}


async def test_a_frame_is_posted_under_its_ticket(daemon, porch, boris):
    await daemon.send(WantFrame(ticket="t", entity_id="camera.porch", user_id=boris.user_id))
    assert await until(lambda: daemon.posted) == {"/sight/frames/t": b"pixels"}


async def test_a_camera_that_is_excluded_afterwards_is_not_looked_through(hass, tomte, daemon, porch):
    hass.config_entries.async_update_entry(tomte, options={**tomte.options, "exclude": ["camera.porch"]})
    await hass.async_block_till_done()
    assert (await refusal(daemon)).detail == "it is excluded from what Tomte observes"


async def test_a_new_picture_on_an_image_entity_is_looked_at(hass, tomte, daemon):
    await hass.data[image.DATA_COMPONENT].async_add_entities([still := Parcels(hass)])
    data = MappingProxyType({"entity_id": "image.parcels"})
    subentry = ConfigSubentry(data=data, subentry_type="camera", title="Parcels", unique_id=None)
    hass.config_entries.async_add_subentry(tomte, subentry)
    await hass.async_block_till_done()

    still._attr_image_last_updated = dt_util.utcnow()
    still.async_write_ha_state()

    assert await daemon.take(Stirred) == Stirred(entity_id="image.parcels")
    await daemon.send(WantFrame(ticket="t", entity_id="image.parcels"))
    assert await until(lambda: daemon.posted) == {"/sight/frames/t": b"still"}


@pytest.mark.parametrize(
    ("sends", "detail"),
    [
        (ClientResponseError(None, (), status=500, message="rtsp://user:secret@"), "it gave no picture"),
        (b"", "it gave no picture"),
        (None, "it did not answer in time"),
        (bytes(protocol.MAX_PICTURE_BYTES + 1), "its picture has more than 10 MB"),
    ],
    ids=["500", "empty", "time-out", "huge"],
)
async def test_a_failing_camera_gives_no_frame(daemon, porch, monkeypatch, sends, detail):
    if sends is None:
        monkeypatch.setattr(cameras, "SNAPSHOT_SECONDS", 0.01)
    porch.sends = sends
    assert await refusal(daemon) == NoFrame(ticket="t", detail=detail)


async def test_a_user_who_may_not_see_the_camera_gets_no_frame(daemon, porch, restricted):
    assert (await refusal(daemon, user_id=restricted.id)).forbidden
    assert (await refusal(daemon, user_id="removed")).forbidden


async def test_look_runs_as_its_caller(daemon, porch, call, boris):
    daemon.answers[protocol.Look] = lambda _: {"data": {"description": "A fox."}}
    answer = await call("tomte.look", boris, response=True, entity_id="camera.porch", question="Any foxes?")
    asked = await daemon.take(protocol.Look)
    assert (answer, asked.user_id, asked.question) == ({"description": "A fox."}, boris.user_id, "Any foxes?")


async def test_a_picture_needs_a_login_that_may_see_its_camera(
    hass, daemon, porch, restricted, hass_client, hass_client_no_auth
):
    daemon.pictures["/sight/pictures/camera.porch/0a1b"] = b"jpeg"
    refresh = await hass.auth.async_create_refresh_token(restricted, "http://localhost/")
    admin, stranger = await hass_client(), await hass_client_no_auth()
    limited = await hass_client(hass.auth.async_create_access_token(refresh))

    assert await (await admin.get(KEPT)).read() == b"jpeg"
    assert (await stranger.get(KEPT)).status == HTTPStatus.UNAUTHORIZED
    assert (await limited.get(KEPT)).status == HTTPStatus.FORBIDDEN
    for missing in ("ffff", "..%2F..%2F..%2Fmemory%2Fexport"):
        assert (await admin.get(KEPT.replace("0a1b", missing))).status in (400, 404)


def test_only_a_phone_is_sent_the_picture():
    seen = protocol.Deliver(
        key="k", person="a", tag="tomte-seen:camera.porch", expires=0, text="A fox.", data={"image": KEPT}
    )
    assert phone_fields(seen, android=True)["data"]["image"] == KEPT
    assert plain_fields(seen, with_data=True) == {"message": "A fox."}
