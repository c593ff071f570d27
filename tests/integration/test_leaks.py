"""Which moisture sensors raise an alarm, and an adult's tap that overrules it."""

import asyncio
from time import time

import pytest
from homeassistant.auth.const import GROUP_ID_READ_ONLY
from homeassistant.helpers.translation import async_get_translations
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.tomte import urgent
from custom_components.tomte.protocol import Button, Deliver, Snapshot, alarm_tag
from tests.support.fake_daemon import until

WET = "binary_sensor.w3"


def report(hass, state, device_class="moisture"):
    hass.states.async_set(WET, state, {"device_class": device_class, "friendly_name": "W3"})


async def press(hass, member, action):
    """The push that answers it."""
    before = len(member.phone.pushes)
    hass.bus.async_fire("mobile_app_notification_action", {"action": action}, context=member.context)
    return (await until(lambda: member.phone.pushes[before:]))[0]


async def alarms_on_getting_wet(hass, member):
    before = len(member.phone.pushes)
    report(hass, "off")
    report(hass, "on")
    await asyncio.sleep(10 * urgent.GRACE_SECONDS)
    await hass.async_block_till_done()
    return member.phone.messages[before:]


def observed(daemon):
    return {entity.entity_id: entity for entity in daemon.all(Snapshot)[-1].entities}


@pytest.fixture
def sensor(hass, entity_registry, device_registry, area_registry):
    owner = MockConfigEntry(domain="demo")
    owner.add_to_hass(hass)
    device = device_registry.async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("demo", "1")}, name="W3", model="Probe"
    )
    device_registry.async_update_device(device.id, area_id=area_registry.async_create("Hall").id)
    entity_registry.async_get_or_create(
        "binary_sensor", "demo", "1", suggested_object_id="w3", device_id=device.id, config_entry=owner
    )
    report(hass, "off")
    return device


async def test_an_alarm_says_what_and_where_with_the_daemon_away(hass, sensor, daemon, start, anna, boris):
    await daemon.stop()
    await start(connected=False, options={"people": {"b": {"language": "ru"}}})
    report(hass, "on")
    assert await until(lambda: anna.phone.messages) == ["Leak detected: W3 (Hall). Check at once."]
    assert await until(lambda: boris.phone.messages) == [
        "Обнаружена протечка: W3 (Hall). Немедленно проверьте."
    ]


async def test_the_device_shows_another_use_and_a_label_overrules_it(
    hass, sensor, daemon, tomte, anna, device_registry, entity_registry, label_registry
):
    assert observed(daemon)[WET].device == "W3, Probe"
    device_registry.async_update_device(sensor.id, model="Regensensor")
    await until(lambda: WET not in observed(daemon))
    assert await alarms_on_getting_wet(hass, anna) == []

    entity_registry.async_update_entity(WET, labels={label_registry.async_create("Tomte: leak").label_id})
    assert await until(lambda: anna.phone.messages) == ["Leak detected: W3 (Hall). Check at once."]


async def test_a_tap_ends_the_alarms_across_a_restart_and_another_brings_them_back(
    hass, sensor, daemon, tomte, anna, boris, entity_registry, label_registry
):
    own = label_registry.async_create("Cheap").label_id
    entity_registry.async_update_entity(WET, labels={own})
    answer = await press(hass, boris, f"tomte:not_a_leak:{WET}")
    assert answer["message"] == (
        "I'll raise no more alarms for W3, even when it is wet. "
        "To undo that, press the button, or take the label “tomte_not_a_leak” off the entity."
    )
    assert entity_registry.async_get(WET).labels == {own, "tomte_not_a_leak"}
    await until(lambda: WET not in observed(daemon))
    await hass.config_entries.async_reload(tomte.entry_id)
    assert await alarms_on_getting_wet(hass, anna) == []

    report(hass, "off")
    [undo] = answer["data"]["actions"]
    assert (await press(hass, boris, undo["action"]))["message"] == "I'll raise the alarm whenever W3 is wet."
    assert entity_registry.async_get(WET).labels == {own, "tomte_leak"}
    await until(lambda: WET in observed(daemon))
    report(hass, "on")
    assert await until(lambda: anna.phone.messages) == ["Leak detected: W3 (Hall). Check at once."]


async def test_an_adults_alarm_has_the_button_that_overrules_it(hass, sensor, daemon, start, anna, boris):
    await start(options={"people": {"b": {"role": "child"}}})
    report(hass, "on")
    await until(lambda: anna.phone.pushes and boris.phone.pushes)
    assert "actions" not in boris.phone.pushes[0]["data"]
    [overrule] = anna.phone.pushes[0]["data"]["actions"]
    [undo] = (await press(hass, anna, overrule["action"]))["data"]["actions"]
    await until(lambda: WET not in observed(daemon))
    assert await alarms_on_getting_wet(hass, anna) == []

    report(hass, "off")
    await press(hass, anna, undo["action"])
    await until(lambda: WET in observed(daemon))
    report(hass, "on")
    await until(lambda: anna.phone.messages.count("Leak detected: W3 (Hall). Check at once.") == 2)


async def test_the_daemons_copy_keeps_its_own_buttons_among_the_three_shown(sensor, daemon, tomte, anna):
    buttons = (Button("claim", "I'll do it"), Button("later", "Later"), Button("reply", "Reply"))
    address = {"key": "k", "person": "a", "tag": alarm_tag(WET), "expires": time() + 60}
    await daemon.effect(Deliver(**address, text="Leak", urgency="urgent", ref="r1", buttons=buttons))
    assert [each["action"] for each in anna.phone.pushes[0]["data"]["actions"]] == [
        "tomte:claim:r1",
        "tomte:reply:r1",
        f"tomte:not_a_leak:{WET}",
    ]


async def test_a_sensor_that_can_have_no_label_is_excluded_instead(hass, daemon, start, anna):
    report(hass, "off")
    entry = await start(options={"exclude": ["light.hall"]})
    answer = await press(hass, anna, f"tomte:not_a_leak:{WET}")
    assert entry.options["exclude"] == ["light.hall", WET]
    await until(lambda: WET not in observed(daemon))
    await press(hass, anna, answer["data"]["actions"][0]["action"])
    assert entry.options["exclude"] == ["light.hall"]
    await until(lambda: WET in observed(daemon))


@pytest.mark.parametrize(("role", "read_only"), [("child", False), ("guest", False), ("adult", True)])
async def test_only_an_adult_who_may_change_things_can_overrule(
    hass, sensor, start, boris, entity_registry, role, read_only
):
    await start(options={"people": {"b": {"role": role}}})
    if read_only:
        user = await hass.auth.async_get_user(boris.user_id)
        await hass.auth.async_update_user(user, group_ids=[GROUP_ID_READ_ONLY])
    assert (await press(hass, boris, f"tomte:not_a_leak:{WET}"))["message"].startswith("Only an adult")
    assert entity_registry.async_get(WET).labels == set()


@pytest.mark.parametrize("device_class", ["smoke", "gas", "carbon_monoxide"])
async def test_no_tap_overrules_smoke_or_gas(hass, sensor, tomte, anna, entity_registry, device_class):
    report(hass, "off", device_class)
    assert "nothing has changed" in (await press(hass, anna, f"tomte:not_a_leak:{WET}"))["message"]
    assert (entity_registry.async_get(WET).labels, tomte.options) == (set(), {})
    report(hass, "on", device_class)
    await until(lambda: len(anna.phone.pushes) == 2)
    assert "actions" not in anna.phone.pushes[1]["data"]


@pytest.mark.parametrize(
    ("language", "disclaimer"), [("en", "no substitute for an alarm"), ("ru", "не заменяет сигнализацию")]
)
async def test_the_disclaimer_stands_in_both_ways_of_setting_up(hass, tomte, language, disclaimer):
    texts = await async_get_translations(hass, language, "config", ["tomte"])
    for step in ("user", "hassio_confirm"):
        assert disclaimer in texts[f"component.tomte.config.step.{step}.description"]
