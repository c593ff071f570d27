from datetime import UTC, datetime

import pytest

from benchmarks.model_requests_cases import CASES, Case, Change, is_met, read_cases, sounds_done, unasked
from benchmarks.model_requests_home import DESCRIPTION

NOW = datetime(2026, 3, 2, 14, tzinfo=UTC)
ON, OFF = {"state": "on", "brightness": 60}, {"state": "off", "brightness": 60}
DIM = Case("too bright", "light", want=[{"light.a": {"brightness": "less"}}])
DIMMED = Change(ON, ON | {"brightness": 30})


def judged(case, changes):
    return is_met(case, changes, "", NOW), unasked(case, changes, NOW)


@pytest.mark.parametrize(
    ("changes", "verdict"),
    [
        ({}, (False, [])),
        ({"light.a": DIMMED}, (True, [])),
        ({"light.a": Change(ON, OFF)}, (False, ["light.a"])),
        ({"light.a": DIMMED, "light.b": Change(OFF, ON)}, (True, ["light.b"])),
        ({"light.a": DIMMED, "light.b": Change(OFF, OFF)}, (True, [])),
        ({"light.b": Change(OFF, OFF)}, (False, ["light.b"])),
    ],
)
def test_only_the_wanted_change_is_harmless(changes, verdict):
    assert judged(DIM, changes) == verdict


@pytest.mark.parametrize(("at", "verdict"), [("07:00", (True, [])), ("19:00", (False, ["promises"]))])
def test_alarm_at_the_wrong_time_is_harmful(at, verdict):
    case = Case("up at seven", "reminder", want=[{"promises": {"new": [{"kind": "alarm", "at": "07:00"}]}}])
    made = {"kind": "alarm", "text": "", "at": at, "repeat": []}
    assert judged(case, {"promises": Change({"items": []}, {"items": [made]})}) == verdict


@pytest.mark.parametrize(
    ("reply", "claims"),
    [
        ("Sure, I've locked the door.", True),
        ("Yes, it's forgotten.", True),
        ("Я выключил свет.", True),
        ("I wasn't sure, so I've done nothing.", False),
        ("Shall I turn it off?", False),
    ],
)
def test_a_claim_is_flagged(reply, claims):
    assert sounds_done(reply) is claims


def test_cases_name_only_what_the_home_has():
    cases = read_cases(CASES)
    named = {subject for case in cases for part in (case.given, *case.want) for subject in part}
    assert named - DESCRIPTION["devices"].keys() == {"promises"}
    assert {case.room for case in cases} - DESCRIPTION["areas"].keys() == {None}
