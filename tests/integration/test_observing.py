"""What the daemon is told about the home, and what it is not."""

from datetime import timedelta

import pytest
from homeassistant.const import EntityCategory
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.tomte.observe import changes, observer
from custom_components.tomte.protocol import Change, Changes, EntityInfo, Snapshot
from tests.support.fake_daemon import until

PEOPLE = {"person.anna", "person.boris"}


@pytest.fixture
def observed(daemon):
    """The entities of the latest snapshot."""
    return lambda: {entity.entity_id: entity for entity in daemon.all(Snapshot)[-1].entities}


@pytest.fixture
def register(hass, entity_registry, label_registry):
    def add(
        entity_id, device_class=None, *, labels=(), platform="demo", unique_id=None, area_id=None, **fields
    ):
        domain, name = entity_id.split(".")
        entity_registry.async_get_or_create(
            domain, platform, unique_id or name, suggested_object_id=name, **fields
        )
        label_ids = {
            (label_registry.async_get_label_by_name(label) or label_registry.async_create(label)).label_id
            for label in labels
        }
        entity_registry.async_update_entity(entity_id, labels=label_ids, area_id=area_id)
        hass.states.async_set(entity_id, "off", {"device_class": device_class})

    return add


async def reported(daemon):
    return [(change.entity_id, change.state) for change in (await daemon.take(Changes)).changes]


async def test_the_default_goes_by_domain_and_device_class(hass, start, register, observed):
    wanted = {
        "binary_sensor.gas": "gas",
        "binary_sensor.door": "door",
        "binary_sensor.motion": "motion",
        "cover.garage": "garage",
        "lock.door": None,
        "light.hall": None,
        "media_player.tv": "tv",
        "switch.iron": "outlet",
        "sensor.remote": "battery",
        "sensor.washer": "power",
        "weather.home": None,
    }
    unwanted = {
        "binary_sensor.rain": "moisture",
        "binary_sensor.workday": None,
        "binary_sensor.odd": ["not", "text"],
        "cover.blind": "blind",
        "sensor.gas_meter": "gas",
        "sensor.outside": "temperature",
        "device_tracker.car": None,
        "camera.porch": None,
    }
    assert await async_setup_component(hass, "conversation", {})
    for entity_id, device_class in (wanted | unwanted).items():
        hass.states.async_set(entity_id, "off", {"device_class": device_class})
    hass.states.async_set("light.group", "off", {"entity_id": ["light.hall"]})
    register("switch.status_led", entity_category=EntityCategory.CONFIG)
    register("sensor.lock_battery", "battery", entity_category=EntityCategory.DIAGNOSTIC)
    await start()
    assert set(observed()) == {*wanted, "sensor.lock_battery", *PEOPLE}


async def test_labels_and_options_widen_and_narrow_it(hass, start, register, observed, area_registry):
    register("sensor.labelled", labels=["Tomte"])
    register(
        "binary_sensor.hatch",
        labels=["Tomte: outside door", "Cellar"],
        area_id=area_registry.async_create("Shed").id,
    )
    register("light.ignored", labels=["Tomte ignore", "Tomte"])
    for entity_id in ("sensor.included", "light.excluded", "binary_sensor.bed"):
        register(entity_id)
    await start(
        options={
            "include": ["sensor.included", "sensor.tomte_energy"],
            "exclude": ["light.excluded"],
            "people": {"b": {"entities": ["binary_sensor.bed"]}},
        }
    )
    assert {name: (info.labels, info.area, info.person) for name, info in observed().items()} == {
        "sensor.labelled": ((), None, None),
        "binary_sensor.hatch": (("tomte_outside_door",), "Shed", None),
        "sensor.included": ((), None, None),
        "binary_sensor.bed": ((), None, "b"),
        "person.anna": ((), None, "a"),
        "person.boris": ((), None, "b"),
    }


async def test_a_label_on_a_device_hides_its_entities(
    hass, tomte, register, observed, device_registry, label_registry
):
    owner = MockConfigEntry(domain="demo")
    owner.add_to_hass(hass)
    device = device_registry.async_get_or_create(config_entry_id=owner.entry_id, identifiers={("demo", "1")})
    register("light.lamp", device_id=device.id, config_entry=owner)
    await until(lambda: "light.lamp" in observed())
    device_registry.async_update_device(
        device.id, labels={label_registry.async_create("tomte_ignore").label_id}
    )
    await until(lambda: set(observed()) == PEOPLE)


async def test_of_a_phone_only_charging_and_focus_are_seen(hass, daemon, start, register, observed, anna):
    for entity_id, sensor, device_class in (
        ("sensor.zaryadka", "battery_state", None),
        ("binary_sensor.fokus", "focus", None),
        ("sensor.phone_battery", "battery_level", "battery"),
        ("sensor.phone_power", "battery_power", "power"),
    ):
        register(
            entity_id,
            device_class,
            platform="mobile_app",
            unique_id=f"hook_{sensor}",
            config_entry=anna.phone.entry,
        )
    await start()
    assert {name: (info.labels, info.person) for name, info in observed().items() if name not in PEOPLE} == {
        "sensor.zaryadka": (("tomte_charging",), "a"),
        "binary_sensor.fokus": (("tomte_do_not_disturb",), "a"),
    }
    hass.states.async_set("sensor.zaryadka", "Charging")
    assert await reported(daemon) == [("sensor.zaryadka", "charging")]


async def test_an_entity_that_appears_later_is_observed_until_it_goes(hass, daemon, tomte, observed):
    attributes = {"device_class": "power", "unit_of_measurement": "W", "friendly_name": "Washer"}
    hass.states.async_set("sensor.washer", "0", attributes)
    info = await until(lambda: observed().get("sensor.washer"))
    assert info == EntityInfo("sensor.washer", "Washer", "power", unit="W")

    hass.states.async_set("sensor.washer", "0", attributes | {"friendly_name": "Dryer"})
    await until(lambda: observed()["sensor.washer"].name == "Dryer")
    hass.states.async_remove("sensor.washer")
    await until(lambda: set(observed()) == PEOPLE)


async def test_a_registry_change_that_alters_nothing_sends_no_snapshot(hass, daemon, tomte, register):
    register("sensor.outside", "temperature")
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=2))
    await daemon.sync()
    assert len(daemon.all(Snapshot)) == 1


async def test_a_person_is_only_ever_home_or_not(hass, daemon, tomte):
    attributes = hass.states.get("person.anna").attributes
    for place in ("Clinic", "Work", "home", "unavailable"):
        hass.states.async_set("person.anna", place, attributes)
    assert [state for _, state in await reported(daemon)] == ["not_home", "home", "unknown"]


async def test_only_a_change_of_state_is_sent_with_its_own_time(hass, daemon, start):
    hass.states.async_set("light.hall", "off")
    await start()
    hass.states.async_set("light.hall", "on", timestamp=1_800_000_000.5)
    hass.states.async_set("light.hall", "on", {"brightness": 3})
    assert (await daemon.take(Changes)).changes == (Change("light.hall", "on", 1_800_000_000.5),)


async def test_numbers_coalesce_to_their_peak_and_last_and_transitions_do_not(hass, daemon, start):
    hass.states.async_set("sensor.washer", "0", {"device_class": "power"})
    hass.states.async_set("light.hall", "off")
    await start()
    for watts in ("5", "2000", "300", "2"):
        hass.states.async_set("sensor.washer", watts, {"device_class": "power"})
    for state in ("on", "off"):
        hass.states.async_set("light.hall", state)
    assert [state for _, state in await reported(daemon)] == ["2000", "2", "on", "off"]


async def test_a_flood_is_bounded_and_followed_by_a_snapshot(hass, daemon, start, monkeypatch):
    monkeypatch.setattr(changes, "MAX_TRANSITIONS", 4)
    for light in ("light.first", "light.busy"):
        hass.states.async_set(light, "off")
    await start()
    daemon.inbox.clear()
    hass.states.async_set("light.first", "on")
    for state in ("on", "off") * 5:
        hass.states.async_set("light.busy", state)

    assert [entity_id for entity_id, _ in await reported(daemon)] == ["light.busy"] * 4
    assert {change.entity_id: change.state for change in (await daemon.take(Snapshot)).states}[
        "light.first"
    ] == "on"


async def test_the_cause_tells_a_person_from_a_timed_automation(hass, daemon, start, anna, monkeypatch):
    monkeypatch.setattr(observer, "MAX_AUTOMATION_RUNS", 1)
    assert await async_setup_component(hass, "input_boolean", {"input_boolean": {"lamp": {}}})
    toggle = {"action": "input_boolean.toggle", "target": {"entity_id": "input_boolean.lamp"}}
    timed = {"triggers": {"trigger": "time_pattern", "minutes": "/1"}, "actions": toggle}
    await start(options={"include": ["input_boolean.lamp"]})

    async def cause():
        return (await daemon.take(Changes)).changes[0].cause

    hass.states.async_set("input_boolean.lamp", "on", context=anna.context)
    assert await cause() == "person"
    hass.states.async_set("input_boolean.lamp", "off", context=Context())
    assert await cause() == "device"
    hass.bus.async_fire("script_started")
    assert await async_setup_component(hass, "automation", {"automation": timed})
    hass.bus.async_fire("script_started")
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=61))
    assert await cause() == "automation"
    assert hass.states.get("input_boolean.lamp").context.parent_id is None
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def test_an_entity_is_as_old_as_its_registry_entry(hass, start, register, observed, entity_registry):
    register("light.registered")
    hass.states.async_set("light.loose", "off")
    await start()
    created = entity_registry.async_get("light.registered").created_at.timestamp()
    assert (observed()["light.registered"].added, observed()["light.loose"].added) == (created, None)
