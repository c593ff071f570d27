"""The native trigger and conditions, in real automations."""

import pytest
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.tomte.protocol import PersonStatus
from tests.support.fake_daemon import until

QUIET = {"condition": "tomte.quiet_hours"}


@pytest.fixture
def automate(hass, tomte):
    async def set_up(trigger, *conditions, data=None):
        automation = {
            "mode": "parallel",
            "triggers": trigger,
            "conditions": list(conditions),
            "actions": {"action": "test.run", "data": data or {}},
        }
        assert await async_setup_component(hass, "automation", {"automation": automation})
        return async_mock_service(hass, "test", "run")

    return set_up


@pytest.fixture
def passes(hass, automate):
    async def set_up(condition):
        runs = await automate({"trigger": "event", "event_type": "check"}, condition)

        async def check():
            runs.clear()
            hass.bus.async_fire("check")
            await hass.async_block_till_done()
            return bool(runs)

        return check

    return set_up


async def test_desire_passing_60_fires_once_and_again_for_a_new_lead(hass, daemon, automate):
    told = {"told": "{{ trigger.level }} {{ trigger.desire_id }} {{ trigger.desire_kind }}"}
    runs = await automate({"trigger": "tomte.pressure_passed"}, data=told)
    for level, desire in ((0.59, "d1"), (0.6, "d1"), (0.8, "d1"), (0.9, "d2"), (0.2, "d3"), (0.7, "d3")):
        await daemon.show(desire=level, desire_id=desire, desire_kind="added")
    await hass.async_block_till_done()
    assert [run.data["told"] for run in runs] == ["60 d1 added", "90 d2 added", "70 d3 added"]


async def test_another_pressure_and_level_can_be_chosen(hass, daemon, automate):
    runs = await automate(
        {"trigger": "tomte.pressure_passed", "options": {"pressure": "contact", "level": 30}}
    )
    await daemon.show(desire=0.9)
    await daemon.show(contact=0.31, desire_id="d1")
    await daemon.show(contact=0.32, desire_id="d2")
    await hass.async_block_till_done()
    assert len(runs) == 1


async def test_a_reconnection_is_no_crossing(hass, daemon, tomte, automate, stop_daemon):
    runs = await automate({"trigger": "tomte.pressure_passed", "options": {"level": 5}})
    await stop_daemon()
    await daemon.start()
    await until(lambda: tomte.runtime_data.status)
    await hass.async_block_till_done()
    assert runs == []


async def test_pressure_above(daemon, passes):
    check = await passes(
        {"condition": "tomte.pressure_above", "options": {"pressure": "concern", "level": 40}}
    )
    assert not await check()
    await daemon.show(concern=0.41)
    assert await check()


async def test_quiet_hours_of_the_household(daemon, passes):
    check = await passes(QUIET)
    assert not await check()
    await daemon.show(quiet=True)
    assert await check()


async def test_quiet_hours_of_a_person(daemon, passes):
    check = await passes(QUIET | {"options": {"person": "person.boris"}})
    await daemon.show(
        quiet=True, people=(PersonStatus("a", True, "normal"), PersonStatus("b", False, "normal"))
    )
    assert not await check()
    await daemon.show(quiet=False, people=(PersonStatus("b", True, "normal"),))
    assert await check()


async def test_not_quiet_hours_does_not_pass_while_the_daemon_is_away(passes, stop_daemon):
    check = await passes({"condition": "not", "conditions": [QUIET]})
    assert await check()
    await stop_daemon()
    assert not await check()
