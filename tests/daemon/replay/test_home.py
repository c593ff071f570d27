import json

import pytest

from tomte.errors import TomteError
from tomte.home.entities import Kind, classify
from tomte.protocol import EntityInfo
from tomte.replay.history import HomeFile, read_history, read_home, settle_entities

DOOR = {"entity_id": "binary_sensor.d1", "device_class": "door", "area": "Hall", "name": "Front door"}
HOME = {"time_zone": "Europe/Berlin", "residents": 2, "entities": [DOOR]}


@pytest.fixture
def read(tmp_path):
    def read(content, encoding="utf-8"):
        path = tmp_path / "home.json"
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding)
        return read_home(path)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_home_is_read(read, encoding):
    door = EntityInfo("binary_sensor.d1", "Front door", "door", "Hall")

    assert read(HOME, encoding) == HomeFile("Europe/Berlin", 2, (door,))


def test_names_lose_control_characters_and_stray_spaces(read):
    door = DOOR | {"name": "\x1b[32mFront\tdoor\x00", "area": " Entre\u0301e "}

    assert read(HOME | {"entities": [door]}).entities == (
        EntityInfo("binary_sensor.d1", "Front door", "door", "Entrée"),
    )


def test_what_is_left_out_is_guessed_but_a_null_class_holds(read):
    listed = [{"entity_id": "Sensor.Dryer_Power"}, {"entity_id": "binary_sensor.smoke", "device_class": None}]

    assert read({"time_zone": "utc", "entities": listed}) == HomeFile(
        "UTC",
        1,
        (
            EntityInfo("sensor.dryer_power", "Dryer power", "power"),
            EntityInfo("binary_sensor.smoke", "Smoke"),
        ),
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ('{\n"time_zone": }', "home.json, line 2: not valid JSON"),
        ([], "expected an object with time_zone"),
        ({}, "time_zone: expected a name"),
        (HOME | {"time_zone": "Mars/Olympus"}, "time_zone: 'Mars/Olympus' is not a name"),
        (HOME | {"time_zone": "Europe/Lodnon"}, "is not a name such as Europe/London"),
        ({"tim_zone": "UTC"}, "'tim_zone' is no key; did you mean 'time_zone'"),
        (
            HOME | {"entities": [{"entity": "light.a"}]},
            "entity 1: 'entity' is no key; did you mean 'entity_id'",
        ),
        (HOME | {"entities": [DOOR | {"unit": "W", "unit_of_measurement": "kW"}]}, "unit is given twice"),
        (HOME | {"residents": 0}, "residents: expected a number from 1 to 50, not '0'"),
        (HOME | {"entities": {}}, "entities: expected a list"),
        (HOME | {"entities": [DOOR, {"name": "Oven"}]}, "entity 2: entity_id: missing"),
        (HOME | {"entities": [{"entity_id": "oven"}]}, "entity 1: 'oven' is not an entity id"),
        (HOME | {"entities": [DOOR, DOOR | {"area": "Loft"}]}, "binary_sensor.d1 is described twice"),
    ],
)
def test_a_bad_home_is_refused(read, content, complaint):
    with pytest.raises(TomteError, match=complaint):
        read(content)


def test_kinds_are_guessed_from_ids(tmp_path):
    expected = {
        "binary_sensor.front_door": Kind.OUTSIDE_DOOR,
        "binary_sensor.back_door_contact_2": Kind.OUTSIDE_DOOR,
        "binary_sensor.front_door_motion": Kind.MOTION,
        "binary_sensor.bathroom_door": Kind.CONTACT,
        "binary_sensor.freezer": Kind.FRIDGE,
        "binary_sensor.bed_left": Kind.BED,
        "binary_sensor.smoke_kitchen": Kind.ALARM,
        "binary_sensor.cellar_gas_detector": Kind.ALARM,
        "binary_sensor.gas_boiler": Kind.USE,
        "binary_sensor.smoke_alarm_battery_low": Kind.BATTERY,
        "binary_sensor.smoke_alarm_tamper": Kind.OTHER,
        "cover.garage_door": Kind.OUTSIDE_DOOR,
        "cover.window_blind": Kind.OTHER,
        "light.hall": Kind.LIGHT,
        "sensor.washing_machine_power": Kind.APPLIANCE,
        "sensor.dryer_current_consumption": Kind.APPLIANCE,
        "sensor.dryer_power_factor": Kind.OTHER,
        "sensor.remote_battery_level": Kind.BATTERY,
        "sensor.remote_battery_voltage": Kind.OTHER,
    }
    path = tmp_path / "history.csv"
    path.write_text("entity_id,state,last_changed\n" + "".join(f"{e},,2026-01-31T18:00Z\n" for e in expected))

    guessed, _ = settle_entities(read_history(path), None)

    assert {entity.entity_id: classify(entity).kind for entity in guessed} == expected
