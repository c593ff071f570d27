"""What is watched is observed for as long as it is, and a spoken message is confirmed."""

import pytest

from custom_components.tomte.protocol import (
    Announce,
    Changes,
    Converse,
    Kept,
    LiveState,
    Observe,
    Snapshot,
    Watching,
)
from tests.support.devices import add_device, expose

NURSERY = "sensor.nursery"
KITCHEN = "assist_satellite.kitchen"


def has(entity_id):
    return lambda snapshot: any(entity.entity_id == entity_id for entity in snapshot.entities)


@pytest.fixture
def nursery(hass, household, entity_registry):
    entry = entity_registry.async_get_or_create("sensor", "demo", "n", suggested_object_id="nursery")
    hass.states.async_set(NURSERY, "20.5", {"unit_of_measurement": "°C", "friendly_name": "Nursery"})
    return entry


async def test_only_what_is_exposed_and_not_excluded_is_observed(
    hass, nursery, start, daemon, converse, anna
):
    others = ("sensor.hidden", "sensor.excluded")
    for entity_id in others:
        hass.states.async_set(entity_id, "1")
    await start(options={"exclude": ["sensor.excluded"]})
    for entity_id in (NURSERY, "sensor.excluded"):
        expose(hass, entity_id)
    waiting = converse("Tell me if the nursery goes above 24", anna)
    request = await daemon.take(Converse)
    called = await daemon.call(request, Observe(entity_ids=(NURSERY, *others)))
    await daemon.finish(request, "I will.")
    await waiting
    assert called.states == (LiveState(NURSERY, "Nursery", "20.5", "°C"),)
    snapshot = await daemon.take(Snapshot, has(NURSERY))
    assert not any(has(entity_id)(snapshot) for entity_id in others)
    hass.states.async_set(NURSERY, "25", {"unit_of_measurement": "°C", "friendly_name": "Nursery"})
    assert [change.state for change in (await daemon.take(Changes)).changes] == ["25"]


async def test_it_is_observed_across_a_reload_and_a_renaming_until_the_watch_ends(
    hass, nursery, tomte, daemon, entity_registry
):
    await daemon.send(Watching(entities=(nursery.id,)))
    await daemon.take(Snapshot, has(NURSERY))
    daemon.inbox.clear()
    await hass.config_entries.async_reload(tomte.entry_id)
    assert has(NURSERY)(await daemon.take(Snapshot))
    entity_registry.async_update_entity(NURSERY, new_entity_id="sensor.cot")
    hass.states.async_set("sensor.cot", "20.5")
    assert (await daemon.take(Snapshot, has("sensor.cot"))).registered[nursery.id] == "sensor.cot"
    daemon.inbox.clear()
    await daemon.send(Watching(entities=()))
    assert not has("sensor.cot")(await daemon.take(Snapshot))


async def test_once_excluded_it_is_gone_for_the_daemon_which_tells_its_owner(hass, nursery, tomte, daemon):
    await daemon.send(Watching(entities=(nursery.id,)))
    await daemon.take(Snapshot, has(NURSERY))
    daemon.inbox.clear()
    hass.config_entries.async_update_entry(tomte, options={"exclude": [NURSERY]})
    assert not has(NURSERY)(await daemon.take(Snapshot))


@pytest.mark.parametrize(("chosen", "error"), [([KITCHEN], None), ([], "not said")])
async def test_the_daemon_hears_whether_a_message_was_said(hass, household, start, daemon, chosen, error):
    await add_device(hass, KITCHEN, "Kitchen satellite", "Kitchen")
    await start(options={"satellites": chosen})
    await daemon.send(Announce(satellite=KITCHEN, text="Dinner", key="m1"))
    assert await daemon.take(Kept) == Kept(key="m1", error=error)
