import json

import pytest

from tests.support.wire import tomte

HISTORY = """\
entity_id,state,last_changed
binary_sensor.front_door,off,2027-01-11T11:00:00.000Z
binary_sensor.front_door,on,2027-01-11T14:00:00.000Z
binary_sensor.front_door,off,2027-01-11T14:40:00.000Z
binary_sensor.front_door,on,2027-01-12T01:00:00.000Z
binary_sensor.front_door,off,2027-01-12T01:30:00.000Z
binary_sensor.cellar_leak,off,2027-01-11T11:00:00.000Z
binary_sensor.cellar_leak,on,2027-01-12T03:00:20.000Z
binary_sensor.cellar_leak,off,2027-01-12T03:20:00.000Z
binary_sensor.hall_motion,off,2027-01-12T09:00:00.000Z
"""


@pytest.fixture
def history(tmp_path):
    (tmp_path / "history.csv").write_text(HISTORY)
    return tmp_path / "history.csv"


@pytest.mark.slow
def test_json_report(history):
    home = history.with_name("home.json")
    door = {"entity_id": "binary_sensor.front_door", "device_class": "door", "name": "[bold]Street door"}
    home.write_text(json.dumps({"time_zone": "Europe/Berlin", "residents": 2, "entities": [door]}))
    report = json.loads(tomte("replay", history, "--home", home, "--json").stdout)
    assert (report["events"], report["model_calls"]) == (9, 0)
    assert report["quiet"] == [{"start": "2027-01-11T23:00:00+01:00", "end": "2027-01-12T08:00:00+01:00"}]
    assert report["messages"][0] == {
        "time": "2027-01-11T15:10:00+01:00",
        "urgency": "normal",
        "silent": False,
        "entity_ids": ["binary_sensor.front_door"],
        "text": "[bold]Street door has been open for 10 minutes.",
    }
    assert [(m["time"], m["urgency"]) for m in report["messages"][1:]] == [
        ("2027-01-12T04:00:20+01:00", "urgent")
    ]
    assert [(h["time"][11:16], h["reason"]) for h in report["held"]] == [
        ("02:10", "quiet_hours"),
        ("02:30", "resolved"),
    ]
    assert "[bold]Street door" in tomte("replay", history, "--home", home).stdout


@pytest.mark.slow
def test_timeline_says_that_it_guessed(history):
    shown = tomte("replay", history)
    assert "guessed from their names" in shown.stderr
    assert "Mon 2027-01-11 14:10 said Front door has been open for 10 minutes." in " ".join(
        shown.stdout.split()
    )


def test_missing_file_is_one_line(tmp_path):
    refused = tomte("replay", tmp_path / "none.csv", "--json")
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
    assert "none.csv" in refused.stderr
