"""A custom neuron's form offers only what can hold, and an unfit stored one is mended or told of."""

import pytest
from homeassistant.config_entries import ConfigSubentryData
from homeassistant.data_entry_flow import InvalidData
from homeassistant.setup import async_setup_component

from custom_components.tomte.observe import selected_entities
from custom_components.tomte.protocol import CustomNeuron, Snapshot
from tests.support.fake_daemon import until

DRY = {"name": "Dry", "comparison": "below", "value": 20, "rate": 25, "threshold": 50}
STATES = {
    "sensor.soil": ("35", {"unit_of_measurement": "%"}),
    "sensor.tank": ("unavailable", {"unit_of_measurement": "L"}),
    "sensor.bin": ("empty", {}),
    "sensor.new": ("unknown", {}),
    "sensor.washer": ("idle", {"device_class": "enum", "options": ["idle", "rinse"]}),
    "binary_sensor.shed": ("off", {"device_class": "door"}),
    "lock.front": ("locked", {}),
    "input_select.mode": ("Day", {"options": ["Day", "Film night"]}),
    "device_tracker.car": ("home", {}),
}


@pytest.fixture(autouse=True)
async def home(hass, household):
    assert await async_setup_component(hass, "lock", {})
    for entity_id, (state, attributes) in STATES.items():
        hass.states.async_set(entity_id, state, attributes)


@pytest.fixture
def submit(hass):
    return lambda form, values: hass.config_entries.subentries.async_configure(form["flow_id"], values)


@pytest.fixture
def pick(hass, tomte, submit):
    async def pick_entity(entity_id):
        flows = hass.config_entries.subentries
        form = await flows.async_init((tomte.entry_id, "neuron"), context={"source": "user"})
        return await submit(form, {"entity_id": entity_id})

    return pick_entity


def options(form, field):
    return form["data_schema"].schema[field].config["options"]


def suggested(form):
    return {
        str(key): key.description["suggested_value"] for key in form["data_schema"].schema if key.description
    }


def stored(name, entity_id, comparison, value):
    data = {"entity_id": entity_id, "comparison": comparison, "value": value, "rate": 100, "threshold": 50}
    return ConfigSubentryData(subentry_type="neuron", title=name, data=data, unique_id=None)


async def test_a_neuron_is_added_changed_and_removed(hass, daemon, tomte, pick, submit):
    daemon.inbox.clear()
    await submit(await pick("sensor.soil"), DRY)
    [neuron_id] = tomte.subentries
    snapshot = await daemon.take(Snapshot, lambda sent: sent.household.neurons)
    assert snapshot.household.neurons == (
        CustomNeuron(neuron_id, "Dry", "sensor.soil", "below", "20", 0.25, 0.5),
    )
    assert "sensor.soil" in [entity.entity_id for entity in snapshot.entities]

    form = await tomte.start_subentry_reconfigure_flow(hass, neuron_id)
    form = await submit(form, suggested(form))
    assert suggested(form) == DRY
    await submit(form, DRY | {"value": 10.5})
    assert (await daemon.take(Snapshot, lambda sent: sent.household.neurons)).household.neurons[
        0
    ].value == "10.5"

    daemon.inbox.clear()
    hass.config_entries.async_remove_subentry(tomte, neuron_id)
    assert (await daemon.take(Snapshot)).household.neurons == ()


@pytest.mark.parametrize(
    ("entity_id", "states"),
    [
        ("binary_sensor.shed", {"off": "Closed", "on": "Open"}),
        ("person.anna", {"home": "Home", "not_home": "Away"}),
        ("input_select.mode", {"Day": "Day", "Film night": "Film night"}),
        ("sensor.washer", {"idle": "idle", "rinse": "rinse"}),
    ],
)
async def test_the_value_is_a_choice_of_the_entitys_states(pick, entity_id, states):
    form = await pick(entity_id)
    assert {option["value"]: option["label"] for option in options(form, "value")} == states
    assert options(form, "comparison") == ["is", "is_not"]


@pytest.mark.parametrize(
    ("entity_id", "comparison", "value"),
    [
        ("lock.front", "above", "locked"),
        ("lock.front", "is", "5"),
        ("binary_sensor.shed", "is", "Open"),
        ("person.anna", "is", "Work"),
        ("sensor.soil", "is", "dry"),
        ("sensor.tank", "below", "low"),
        ("sensor.bin", "above", "5"),
    ],
)
async def test_what_could_never_hold_is_not_on_offer(pick, submit, entity_id, comparison, value):
    with pytest.raises(InvalidData):
        await submit(await pick(entity_id), DRY | {"comparison": comparison, "value": value})


@pytest.mark.parametrize(
    ("typed", "errors"),
    [
        ({"value": "dry"}, {"value": "not_a_number"}),
        ({"value": "nan"}, {"value": "not_a_number"}),
        ({"comparison": "is_not", "value": " "}, {"value": "not_a_state"}),
        ({"comparison": "is", "value": "Unavailable"}, {"value": "not_a_state"}),
        ({"name": "  ", "value": "5"}, {"name": "bad_name"}),
        ({"name": "Dry " * 30, "value": "5"}, {"name": "bad_name"}),
    ],
)
async def test_what_is_typed_wrongly_is_named_and_stays_in_the_form(pick, submit, typed, errors):
    form = await submit(await pick("sensor.new"), DRY | typed)
    assert (form["errors"], suggested(form)) == (errors, DRY | typed)


async def test_tomtes_own_entity_is_refused(pick):
    assert (await pick("sensor.tomte_energy"))["errors"] == {"entity_id": "not_observable"}


@pytest.mark.parametrize(("typed", "kept"), [("Away", "not_home"), (" Work ", "Work")])
async def test_where_the_states_are_open_any_can_be_typed_also_as_displayed(
    hass, tomte, pick, submit, typed, kept
):
    await submit(await pick("device_tracker.car"), DRY | {"comparison": "is", "value": typed})
    assert [neuron.data["value"] for neuron in tomte.subentries.values()] == [kept]


async def test_a_stored_neuron_gets_the_state_that_was_meant_or_shows_in_repairs(
    hass, daemon, start, submit, issue_registry, monkeypatch
):
    monkeypatch.setattr(selected_entities, "SETTLE_SECONDS", 0.01)
    neurons = [stored("Shed", "binary_sensor.shed", "is", "Open"), stored("Lock", "lock.front", "above", "5")]
    tomte = await start(subentries_data=neurons)
    assert [neuron.value for neuron in daemon.all(Snapshot)[-1].household.neurons] == ["on", "5"]
    issue = await until(lambda: issue_registry.async_get_issue("tomte", "impossible_states"))
    assert issue.translation_placeholders == {"names": r"Lock (lock.front\: 5)"}

    form = await tomte.start_subentry_reconfigure_flow(hass, list(tomte.subentries)[1])
    form = await submit(form, suggested(form))
    assert suggested(form) == {"name": "Lock", "rate": 100, "threshold": 50}
    await submit(form, {"name": "Lock", "value": "jammed"})
    await until(lambda: not issue_registry.async_get_issue("tomte", "impossible_states"))
