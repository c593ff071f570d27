from datetime import datetime

import pytest

from tests.support.house import ANNA, BEN, DOOR, FRIDGE, MOTION, WINDOW, ZONE
from tomte.protocol import Change, Configure, Explain, History, Routines, SetPreferences


@pytest.fixture
def steady(build):
    """For three weeks someone has been about from 07:00 to 22:30. It is midnight now, and Anna is away."""
    house = build("2027-01-11 00:00", (ANNA, BEN))
    changes = []
    for day in range(1, 22):
        for number, minute in enumerate(range(7 * 60 + day % 5, 22 * 60 + 30, 13)):
            time = house.now - day * 86400 + minute * 60 + (day * number * 7) % 200
            sensor = FRIDGE if number % 4 == 1 else MOTION
            changes += [Change(sensor, "on", time), Change(sensor, "off", time + 30)]
    house.send(History(changes=tuple(changes), done=True))
    house.send(Configure(quiet_mode="off"))
    house.set("person.anna", "not_home")
    return house


def test_calendar_shows_the_usual_waking(steady):
    coming = [e for e in steady.seen(Routines)[-1].events if e.start > steady.now and "Waking" in e.summary]
    assert datetime.fromtimestamp(coming[0].end, ZONE).strftime("%a %H") == "Mon 07"
    assert (coming[0].kind, coming[0].person) == ("waking", None)


def watch_mornings(house, *, ben_agrees=True):
    house.send(SetPreferences(user_id=ANNA.user_id, watched_routines=("waking",)))
    house.mind.people["ben"].shares_routines = ben_agrees


def test_missed_routine_is_told_only_to_the_person_who_asked(steady):
    watch_mornings(steady)
    steady.wait_until("12:00")
    assert [sent.text[:35] for sent in steady.delivered(ANNA)] == ["I haven't seen anyone get up today."]
    assert steady.heard(BEN) == []
    (told,) = steady.send(Explain(user_id=ANNA.user_id, subject="routine"))["decisions"]
    assert "On 14 days like this one the house was up at about 07:00" in told["explanation"]
    assert told["evidence"]["unit"] == "clock"


def test_late_morning_of_a_housemate_who_has_not_agreed_is_kept_to_tomte(steady):
    watch_mornings(steady, ben_agrees=False)
    steady.wait_until("12:00")
    assert steady.heard(ANNA) == []


@pytest.mark.parametrize(
    "states", [{"person.ben": "not_home"}, dict.fromkeys((DOOR, WINDOW, FRIDGE, MOTION), "unavailable")]
)
def test_morning_is_not_late_when_everyone_or_every_sensor_is_away(steady, states):
    watch_mornings(steady)
    for entity_id, state in states.items():
        steady.set(entity_id, state)
    steady.wait_until("12:00")
    assert [line for line in steady.heard(ANNA) if "get up" in line] == []
