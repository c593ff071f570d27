import json

import pytest

from tests.support.house import ANNA, BEN, DOOR, SMOKE
from tomte.mind import loops
from tomte.mind.pulse import pulse
from tomte.protocol import AddDesire, Changed, Hush, SetPreferences


@pytest.fixture
def house(build):
    return build(people=(ANNA, BEN))


def seen(house, viewer="anna", language=None):
    return pulse(house.runtime.moment(), viewer, language)


def test_a_concern_is_on_the_mind_and_then_the_last_thing_said(house):
    house.set(DOOR, "on")
    house.wait(minutes=5)

    rising = seen(house)
    assert [(row["text"], row["due"] - house.now) for row in rising["mind"]] == [
        ("Front door has been open for 5 minutes.", 300)
    ]
    assert 0.2 < rising["pressures"]["concern"] < rising["thresholds"]["concern"] == 0.5
    assert seen(house, language="ru")["mind"][0]["text"].endswith("5 минут.")

    house.wait(minutes=6)

    assert [(row["text"], row["reason"], row["people"]) for row in seen(house)["said"]] == [
        ("Front door has been open for 10 minutes.", "concern", ["Anna", "Ben"])
    ]


def test_an_alarm_shows_for_as_long_as_it_sounds_even_if_muted(house):
    house.mind.people["ben"].muted.append(f"alarm:{SMOKE}")
    house.set(SMOKE, "on")
    house.wait(minutes=5)

    assert seen(house, "ben")["alarms"] == ["Kitchen smoke has detected smoke!"]
    assert [row["told"] for row in seen(house)["mind"]] == [True]

    house.set(SMOKE, "off")
    house.wait(minutes=1)

    assert seen(house)["alarms"] == []
    assert [output.topic for _, output in house.log if isinstance(output, Changed)] == ["pulse"]


def test_a_concern_is_not_on_the_card_of_someone_who_has_muted_it(house):
    house.mind.people["ben"].muted.append(f"open:{DOOR}")
    house.set(DOOR, "on")
    house.wait(minutes=5)

    assert [len(seen(house, viewer)["mind"]) for viewer in ("anna", "ben")] == [1, 0]


def test_a_message_for_everyone_is_held_once_with_its_reason(house):
    house.wait_until("23:30")
    house.notify("The parcel has come")
    house.notify("Dentist", at=house.now + 36000)
    house.wait(minutes=1)

    assert [(row["text"], row["reason"], row["people"]) for row in seen(house, None)["waiting"]] == [
        ("The parcel has come", "quiet_hours", ["Anna", "Ben"]),
        ("Dentist", "scheduled", ["Anna", "Ben"]),
    ]


@pytest.mark.parametrize("other", ["anna", None])
def test_nothing_private_is_shown_to_another_viewer(house, other):
    house.notify("The ring is ready", people=(BEN.id,))
    house.wait_until("23:30")
    house.notify("The jeweller called", people=(BEN.id,))
    house.runtime.act(lambda m: loops.adopt(m, loops.Insight("thought", "the proposal", ()), "ben"))
    house.wait(minutes=1)

    own = seen(house, "ben")
    assert [(own[part][0]["text"], own[part][0]["private"]) for part in ("said", "waiting", "mind")] == [
        ("The ring is ready", True),
        ("The jeweller called", True),
        ("the proposal", True),
    ]
    assert [word for word in ("ring", "jeweller", "proposal") if word in json.dumps(seen(house, other))] == []


def test_a_reminder_for_two_is_shown_to_each_in_their_own_words(house):
    house.remind("bins", house.now + 3600, ("anna", "ben"))

    assert [
        [(row["text"], row["private"]) for row in seen(house, v)["mind"]] for v in ("anna", "ben", None)
    ] == [
        [("Reminder: bins", False)],
        [("Anna asked me to remind you: bins", False)],
        [],
    ]


def test_a_push_without_text_can_be_read_on_the_card(house):
    house.send(SetPreferences(user_id=BEN.user_id, link_only=True))
    house.notify("The results are in", people=(BEN.id,))
    house.wait(minutes=1)

    assert "results" not in house.delivered(BEN)[0].text
    assert seen(house, "ben")["said"][0]["text"] == "The results are in"


def test_a_desire_that_is_held_back_is_not_also_on_the_mind(house):
    house.send(Hush(until=house.now + 3600))
    house.send(AddDesire(text="Water the fern", intensity=0.9))
    house.wait(minutes=20)

    shown = seen(house)
    assert [(row["text"], row["reason"]) for row in shown["waiting"]] == [
        ("Something is on my mind: Water the fern", "hushed")
    ]
    assert (shown["mind"], shown["hushed_until"] - house.now) == ([], 2400)
