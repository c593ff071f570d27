"""A replay says what it guessed, and what it could not use."""

import json

import pytest

from tests.support.wire import tomte
from tomte.errors import TomteError
from tomte.replay.history import read_history, read_home, settle_entities

HEADER = "entity_id,state,last_changed"
DOOR = {"entity_id": "binary_sensor.front_door", "device_class": "door"}
DOOR_ROW = "binary_sensor.front_door,off,2027-01-11T11:00:07Z"
WASHER = {"entity_id": "sensor.washer", "device_class": "power"}


def wash(*values, tail=""):
    return [f"sensor.washer,{value},2027-01-11T{10 + hour}:00:07Z{tail}" for hour, value in enumerate(values)]


@pytest.fixture
def settle(tmp_path):
    def settle(rows, entities, header=HEADER, **top):
        (tmp_path / "history.csv").write_text("\n".join([header, *rows]))
        (tmp_path / "home.json").write_text(json.dumps({"time_zone": "UTC", "entities": entities} | top))
        history, home = read_history(tmp_path / "history.csv"), read_home(tmp_path / "home.json")
        settled, notes = settle_entities(history, home)
        return settled, [*home.notes, *history.notes, *notes]

    return settle


@pytest.mark.parametrize(
    ("described", "unit"),
    [
        (WASHER | {"unit_of_measurement": "kW"}, "kW"),
        (WASHER | {"unit": " KW "}, "kW"),
        (WASHER | {"unitOfMeasurement": "watts", "unit": None}, "W"),
        ({"entity_id": "sensor.washer", "unit_of_measurement": "mW"}, "mW"),
        (
            {
                "entity_id": "sensor.washer",
                "state": "0",
                "attributes": {"unit_of_measurement": "kW", "icon": ""},
            },
            "kW",
        ),
    ],
)
def test_the_unit_is_read_from_the_home_file(settle, described, unit):
    (washer,), notes = settle(wash(0, 2.1, 0), [described])
    assert (washer.device_class, washer.unit, notes) == ("power", unit, [])


def test_the_unit_is_read_from_a_column(settle):
    (washer,), notes = settle(wash(0, 2.1, tail=",kW"), [WASHER], f"{HEADER},unit_of_measurement")
    assert (washer.unit, notes) == ("kW", [])


def test_a_unit_that_changes_is_refused(settle):
    with pytest.raises(TomteError, match=r"line 3: sensor\.washer changes its unit from 'W' to 'kW'"):
        settle([*wash(5, tail=",W"), *wash(2, tail=",kW")], [], f"{HEADER},unit")


def test_degrees_are_spelled_as_home_assistant_does(settle):
    (loft, _), _ = settle([DOOR_ROW], [{"entity_id": "sensor.loft", "unit_of_measurement": "℉"}, DOOR])
    assert loft.unit == "°F"


@pytest.mark.parametrize(("values", "unit"), [((0, 2.1, 0.15), "kW"), ((0.4, 2100), "W"), ((1.1, 1.3), "W")])
def test_a_missing_unit_is_guessed_aloud(settle, values, unit):
    (washer,), (note,) = settle(wash(*values), [WASHER])
    assert washer.unit == unit
    assert note.startswith(f"sensor.washer has no unit and peaks at {max(values)}, so it was read as {unit}.")


def test_energy_is_not_read_as_power(settle):
    (washer, _), notes = settle([*wash(10, 11), DOOR_ROW], [WASHER | {"unit": "kWh"}, DOOR])
    assert washer.device_class is None
    assert notes == ["sensor.washer is not read as power, since 'kWh' is no unit of power such as W or kW."]


def test_power_that_is_no_number_is_named(settle):
    _, notes = settle(wash("1.2 kW", "unavailable"), [WASHER | {"unit": "kW"}])
    assert notes == ["sensor.washer has states that are no number, such as '1.2 kW'."]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("dorr", "door"), ("water leak", "moisture"), ("ocupancy", "occupancy"), ("garage", "garage_door")],
)
def test_a_mistyped_class_is_named_with_the_nearest(settle, typed, meant):
    _, notes = settle([DOOR_ROW], [DOOR | {"device_class": typed}])
    assert notes[0] == (
        f"In the home file, at binary_sensor.front_door: {typed.replace(' ', '_')!r} is no device class of a "
        f"binary_sensor, so Tomte cannot tell what it is. Did you mean {meant!r}?"
    )


def test_a_class_may_be_written_as_it_is_shown(settle):
    (door,), notes = settle([DOOR_ROW], [DOOR | {"device_class": "Garage door"}])
    assert (door.device_class, notes) == ("garage_door", [])


def test_mistyped_keys_and_labels_are_named_once(settle):
    front = DOOR | {"aera": "Hall", "labels": ["tomte_outside_dor", "ground_floor"]}
    rows = [DOOR_ROW, DOOR_ROW.replace("front", "back")]
    _, notes = settle(rows, [front, {"entity_id": "binary_sensor.back_door", "aera": "Yard"}], resident=2)
    assert [note.removeprefix("In the home file, at ") for note in notes] == [
        "the top: the key 'resident' is ignored. Did you mean 'residents'?",
        "binary_sensor.front_door and 1 more: the key 'aera' is ignored. Did you mean 'area'?",
        "binary_sensor.front_door: the label 'tomte_outside_dor' means nothing to a replay. "
        "Did you mean 'tomte_outside_door'?",
    ]


def test_an_entity_without_rows_is_named(settle):
    _, notes = settle([DOOR_ROW], [DOOR | {"entity_id": "binary_sensor.frontdoor"}])
    assert notes[1] == (
        "binary_sensor.frontdoor is in the home file, but has no rows in the history. "
        "Did you mean 'binary_sensor.front_door'?"
    )


def test_it_says_when_nothing_was_recognised(settle):
    _, notes = settle([DOOR_ROW.replace("front_door", "0x00158d"), "sensor.t1,20,2027-01-11T11:00:09Z"], [])
    assert notes[-1].startswith("No entity was recognised")


@pytest.mark.parametrize("spelling", ["2027-01-11T11:0{}Z", "2027-01-11T11:0{}:00.000Z", "11.01.2027 11:0{}"])
def test_it_says_when_the_order_is_unclear(settle, spelling):
    def unclear(*minutes):
        rows = (
            f"{DOOR['entity_id']},{s},{spelling.format(m)}"
            for s, m in zip(("on", "off"), minutes, strict=True)
        )
        return [note for note in settle(rows, [DOOR])[1] if "unclear" in note]

    assert "binary_sensor.front_door at 2027-01-11 11:01 UTC (1 in all)" in unclear(1, 1)[0]
    assert unclear(1, 2) == []


@pytest.mark.slow
def test_a_washer_in_kilowatts_finishes_and_notes_stay_off_standard_output(settle, tmp_path):
    settle([*wash(0, 2.1, 0.2, 0, 0, 0), DOOR_ROW], [WASHER | {"unit_of_measurement": "kW"}, DOOR | {"x": 1}])
    shown = tomte("replay", tmp_path / "history.csv", "--home", tmp_path / "home.json", "--json")
    assert [message["entity_ids"] for message in json.loads(shown.stdout)["messages"]] == [["sensor.washer"]]
    assert shown.stderr == "In the home file, at binary_sensor.front_door: the key 'x' is ignored.\n"
