"""Tomte speaks first only where an admin lets it."""

import asyncio

import pytest
from homeassistant.components.assist_satellite import SatelliteBusyError
from homeassistant.exceptions import HomeAssistantError

from custom_components.tomte.delivery import satellites
from custom_components.tomte.protocol import Announce, Satellite, Snapshot
from tests.support.devices import add_device
from tests.support.fake_daemon import until

KITCHEN = "assist_satellite.kitchen"
QUESTION = Announce(satellite=KITCHEN, text="Tea?", listen=True)


@pytest.fixture
async def kitchen(hass, household):
    return await add_device(hass, KITCHEN, "Kitchen satellite", "Kitchen")


@pytest.fixture
async def chosen(kitchen, start):
    return await start(options={"satellites": [KITCHEN]})


async def test_none_is_chosen_by_default(kitchen, tomte, daemon):
    await daemon.send(QUESTION)
    await daemon.sync()
    assert ((await daemon.take(Snapshot)).household.satellites, kitchen.heard) == ((), [])


async def test_a_chosen_satellite_needs_an_area(hass, kitchen, tomte, daemon):
    await add_device(hass, "assist_satellite.nowhere", "Lost satellite")
    flow = await hass.config_entries.options.async_init(tomte.entry_id)
    form = await hass.config_entries.options.async_configure(
        flow["flow_id"], {"satellites": ["assist_satellite.nowhere"]}
    )
    assert form["errors"] == {"satellites": "no_area"}
    await hass.config_entries.options.async_configure(flow["flow_id"], {"satellites": [KITCHEN]})
    snapshot = await daemon.take(Snapshot, lambda each: each.household.satellites)
    assert snapshot.household.satellites == (Satellite(KITCHEN, "Kitchen"),)


@pytest.mark.parametrize(
    ("listen", "features", "action"),
    [(True, 3, "start_conversation"), (False, 3, "announce"), (True, 1, "announce")],
)
async def test_it_listens_where_it_is_asked_to_and_can(kitchen, chosen, daemon, listen, features, action):
    kitchen.show(supported_features=features)
    await daemon.send(Announce(satellite=KITCHEN, text="Tea?", listen=listen))
    assert await until(lambda: kitchen.heard) == [(action, "Tea?")]


async def test_a_pipeline_that_cannot_take_an_answer_still_announces(kitchen, chosen, daemon):
    async def built_in_agent(action):
        if action == "start_conversation":
            raise HomeAssistantError

    kitchen.trouble = built_in_agent
    await daemon.send(QUESTION)
    assert await until(lambda: kitchen.heard) == [("announce", "Tea?")]


async def test_a_busy_satellite_is_left_alone(hass, kitchen, chosen, daemon, caplog):
    tried = []

    async def busy(action):
        tried.append(action)
        raise SatelliteBusyError

    kitchen.trouble = busy
    await daemon.send(QUESTION)
    await daemon.sync()
    hass.states.async_set(KITCHEN, "listening", {"supported_features": 3})
    await daemon.send(QUESTION)
    await daemon.sync()
    assert (tried, "Could not speak" in caplog.text) == (["start_conversation"], False)


async def test_a_satellite_that_hangs_is_given_up_on(kitchen, chosen, daemon, monkeypatch, caplog):
    monkeypatch.setattr(satellites, "ANNOUNCE_SECONDS", 0.01)
    kitchen.trouble = lambda action: asyncio.Event().wait()
    await daemon.send(QUESTION)
    await until(lambda: "Could not speak on assist_satellite.kitchen (TimeoutError)" in caplog.text)
    assert kitchen.heard == []
