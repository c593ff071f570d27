"""What an admin has picked outlasts a new entity id, and its loss is told."""

from copy import deepcopy

import pytest
from homeassistant.config_entries import ConfigSubentryData
from homeassistant.helpers.entity_registry import RegistryEntryDisabler

from custom_components.tomte.observe import selected_entities
from custom_components.tomte.protocol import Cameras, Extensions, Snapshot, Stirred
from tests.support.fake_daemon import until

OPTIONS = {
    "include": ["sensor.tank"],
    "exclude": ["light.bedroom"],
    "allowed": ["script.feed"],
    "satellites": ["assist_satellite.hall"],
    "nights": {"painter": "ai_task.cloud"},
    "soul": {"rules": ["Never mention sensor.tank"]},
    "people": {"a": {"channels": ["notify.wall"], "entities": ["binary_sensor.bed"]}},
}
DRY = {"entity_id": "sensor.soil", "comparison": "below", "value": "20", "rate": 50, "threshold": 50}
NO_FILM = {"condition": "state", "entity_id": ["input_boolean.film"], "state": "off"}
SUBENTRIES = [
    ("camera", "Porch", {"entity_id": "camera.porch", "doorbells": ["binary_sensor.bell"]}),
    ("neuron", "Dry", DRY),
    ("filter", "Film night", {"conditions": [{"condition": "and", "conditions": [NO_FILM]}]}),
]
ENTITIES = [
    *("sensor.tank", "light.bedroom", "script.feed", "assist_satellite.hall", "ai_task.cloud", "notify.wall"),
    *("binary_sensor.bed", "camera.porch", "binary_sensor.bell", "sensor.soil", "input_boolean.film"),
]


@pytest.fixture
async def entry(hass, start, entity_registry, monkeypatch):
    monkeypatch.setattr(selected_entities, "SETTLE_SECONDS", 0.01)
    for entity_id in ENTITIES:
        domain, name = entity_id.split(".")
        entity_registry.async_get_or_create(domain, "generated", name, suggested_object_id=name)
        hass.states.async_set(entity_id, "off")
    provider = "provider", "Cloud", {"entity_id": entity_registry.async_get("ai_task.cloud").id}
    subentries = [
        ConfigSubentryData(subentry_type=kind, title=title, data=deepcopy(data), unique_id=None)
        for kind, title, data in (*SUBENTRIES, provider)
    ]
    return await start(options=deepcopy(OPTIONS), subentries_data=subentries)


@pytest.fixture
def rename(hass, entity_registry):
    async def rename_all(*entity_ids):
        for entity_id in entity_ids:
            entity_registry.async_update_entity(entity_id, new_entity_id=f"{entity_id}_2")
            hass.states.async_remove(entity_id)
            hass.states.async_set(f"{entity_id}_2", "off")
        await hass.async_block_till_done()

    return rename_all


@pytest.fixture
def lost(issue_registry):
    def names():
        issue = issue_registry.async_get_issue("tomte", "lost_entities")
        return issue and issue.translation_placeholders["names"].replace("\\", "")

    return names


async def test_a_renamed_doorbell_still_stirs_its_renamed_camera(hass, daemon, entry, rename):
    await rename("camera.porch", "binary_sensor.bell")
    hass.states.async_set("binary_sensor.bell_2", "on")
    assert await daemon.take(Stirred) == Stirred(entity_id="camera.porch_2", rang=True)
    assert [camera.entity_id for camera in daemon.all(Cameras)[-1].cameras] == ["camera.porch_2"]


async def test_the_daemon_can_tell_a_renamed_entity_from_a_new_one(daemon, entry, rename):
    before = daemon.all(Snapshot)[-1].registered
    await rename("camera.porch", "sensor.tank")

    def moved():
        now = daemon.all(Snapshot)[-1].registered
        return {old: now.get(key) for key, old in before.items() if now.get(key) != old}

    await until(lambda: moved() == {"camera.porch": "camera.porch_2", "sensor.tank": "sensor.tank_2"})


async def test_every_other_pick_follows_too_and_a_text_stays_as_written(hass, daemon, entry, rename, lost):
    await rename(*ENTITIES)

    assert entry.options == {
        "include": ["sensor.tank_2"],
        "exclude": ["light.bedroom", "light.bedroom_2"],
        "allowed": ["script.feed_2"],
        "satellites": ["assist_satellite.hall_2"],
        "nights": {"painter": "ai_task.cloud_2"},
        "soul": {"rules": ["Never mention sensor.tank"]},
        "people": {"a": {"channels": ["notify.wall_2"], "entities": ["binary_sensor.bed_2"]}},
    }
    await daemon.take(Snapshot, lambda sent: "sensor.soil_2" in [info.entity_id for info in sent.entities])
    assert "light.bedroom" not in str(daemon.all(Snapshot))
    await daemon.sync()
    assert (daemon.all(Extensions)[-1].closed, lost()) == ((), None)


async def test_an_exclusion_follows_while_tomte_is_not_loaded(hass, entry, rename):
    await hass.config_entries.async_unload(entry.entry_id)
    await rename("light.bedroom")
    assert entry.options["exclude"] == ["light.bedroom", "light.bedroom_2"]


async def test_a_channel_that_is_an_action_keeps_its_name(hass, entry, rename):
    hass.services.async_register("notify", "wall", lambda _call: None)
    await rename("notify.wall")
    assert entry.options["people"]["a"]["channels"] == ["notify.wall"]


async def test_what_needs_an_excluded_entity_shows_in_repairs(
    hass, entry, entity_registry, label_registry, issue_registry
):
    def names():
        issue = issue_registry.async_get_issue("tomte", "excluded_entities")
        return issue and issue.translation_placeholders["names"].replace("\\", "")

    hass.config_entries.async_update_entry(
        entry, options=OPTIONS | {"exclude": ["camera.porch", "sensor.soil", "binary_sensor.bed"]}
    )
    assert await until(names) == "camera.porch (Porch), sensor.soil (Dry), binary_sensor.bed (Anna)"

    hass.config_entries.async_update_entry(entry, options=OPTIONS)
    await until(lambda: names() is None)

    entity_registry.async_update_entity(
        "sensor.soil", labels={label_registry.async_create("Tomte ignore").label_id}
    )
    assert await until(names) == "sensor.soil (Dry)"


async def test_what_is_removed_or_disabled_shows_in_repairs_until_it_is_mended(
    hass, entry, entity_registry, lost
):
    hass.states.async_set("camera.porch", "unavailable")
    entity_registry.async_update_entity("sensor.soil", disabled_by=RegistryEntryDisabler.USER)
    for entity_id in ("binary_sensor.bell", "ai_task.cloud", "notify.wall", "light.bedroom"):
        entity_registry.async_remove(entity_id)
        hass.states.async_remove(entity_id)
    await until(
        lambda: lost() == "ai_task.cloud, notify.wall, binary_sensor.bell (Porch), sensor.soil (Dry), Cloud"
    )

    entity_registry.async_update_entity("sensor.soil", disabled_by=None)
    hass.states.async_set("binary_sensor.bell", "off")
    hass.services.async_register("notify", "wall", lambda _call: None)
    await until(lambda: lost() == "ai_task.cloud, Cloud")

    hass.config_entries.async_update_entry(entry, options={})
    hass.config_entries.async_remove_subentry(entry, entry.get_subentries_of_type("provider")[0].subentry_id)
    await until(lambda: lost() is None)
