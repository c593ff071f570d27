"""What one adult's answer, or the end of one concern, does to everybody's phone and Pulse."""

import json
from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN, DOOR, FRIDGE, SMOKE, WINDOW
from tomte.mind import forgetting
from tomte.mind.pulse import pulse
from tomte.protocol import (
    AddDesire,
    EntityInfo,
    Explain,
    Hush,
    SetPreferences,
    Window,
    Withdraw,
)

BACK_DOOR, PATIO_DOOR = "binary_sensor.back_door", "binary_sensor.patio_door"


@pytest.fixture
def house(build):
    return build(people=(ANNA, BEN), tick=10)


@pytest.fixture
def told(house):
    """Of the open door, at 12:10."""
    house.set(DOOR, "on")
    house.wait(minutes=10)
    return house


@pytest.fixture
def three_doors(house):
    """In one push, at 12:10."""
    house.add(EntityInfo(BACK_DOOR, "Back door", "door"))
    house.add(EntityInfo(PATIO_DOOR, "Patio door", "door"))
    for door in (DOOR, BACK_DOOR, PATIO_DOOR):
        house.set(door, "on")
    house.wait(minutes=10)
    return house


def sounded(house, person):
    pushes = zip(house.heard(person), house.delivered(person), strict=True)
    return [line[:5] for line, push in pushes if not push.silent]


def seen(house, viewer):
    return pulse(house.runtime.moment(), viewer)


def muted_words(house, person):
    return list(house.send(SetPreferences(user_id=person.user_id))["muted_words"].values())


@pytest.mark.parametrize(("minutes", "bens"), [(0, "13:10"), (1, "13:11"), (20, "13:30")])
def test_each_who_taps_later_hears_again_an_hour_after_their_own_tap(told, minutes, bens):
    told.answer(ANNA, "later")
    told.wait(minutes=minutes)
    told.answer(BEN, "later")
    told.restart()
    told.wait_until("14:15")

    assert sounded(told, ANNA) == ["12:10", "13:10", "14:10"]
    assert sounded(told, BEN) == ["12:10", bens, "14:10"]


def test_the_quiet_hours_of_one_who_put_it_off_do_not_hold_up_the_other(told):
    told.send(SetPreferences(user_id=ANNA.user_id, quiet=Window(13 * 60, 14 * 60)))
    told.answer(ANNA, "later")
    told.wait(minutes=5)
    told.answer(BEN, "later")
    told.wait_until("14:05")

    assert (sounded(told, ANNA), sounded(told, BEN)) == (["12:10", "14:00"], ["12:10", "13:15"])


def test_one_who_mutes_after_both_put_it_off_leaves_the_others_reminder(told):
    for person, answer in ((ANNA, "later"), (BEN, "later"), (ANNA, "mute")):
        told.answer(person, answer)
    told.wait_until("14:00")

    assert (sounded(told, ANNA), sounded(told, BEN)) == (["12:10"], ["12:10", "13:10"])


@pytest.mark.parametrize("kind", ["message", "reminder"])
def test_both_can_put_off_a_message_or_a_reminder(house, kind):
    if kind == "message":
        house.notify("Bins", at=house.now + 60)
    else:
        house.remind("Bins", house.now + 60, ("anna", "ben"))
    house.wait(minutes=1)
    house.answer(ANNA, "later")
    house.answer(BEN, "later")
    house.wait(hours=2)

    assert sounded(house, ANNA) == sounded(house, BEN) == ["12:01", "13:01"]


def test_the_others_push_says_who_is_on_it_until_it_is_done(told):
    told.wait(minutes=2)
    told.answer(ANNA, "claim")

    first, revised = told.delivered(BEN)
    assert revised.text == "Front door has been open for 12 minutes. — Anna is on it."
    assert (revised.tag, revised.silent, revised.buttons) == (first.tag, True, ())
    assert (told.cleared(ANNA), told.cleared(BEN)) == ([first.tag], [])

    told.set(DOOR, "off")
    told.wait(minutes=1)

    assert (told.cleared(ANNA), told.cleared(BEN)) == ([first.tag], [first.tag])


def test_only_the_claimer_sees_the_time_of_their_reminder(told):
    told.answer(ANNA, "claim")

    rows = [seen(told, viewer)["mind"][0] for viewer in ("anna", "ben")]
    assert [(row["claim"], row["due"]) for row in rows] == [
        ({"name": "Anna", "own": True}, told.now + 4 * 3600),
        ({"name": "Anna", "own": False}, None),
    ]
    assert told.send(Explain(user_id=BEN.user_id))["watching"][0].endswith("— Anna is on it.")


def test_a_claimed_message_keeps_its_picture_and_nothing_that_sounds(house):
    house.notify(
        "The dog needs a walk", title="Rex", data={"tag": "dog", "image": "/a.jpg", "tts_text": "Woof"}
    )
    house.wait(minutes=1)
    house.answer(ANNA, "claim")

    revised = house.delivered(BEN)[-1]
    assert (revised.title, revised.text) == ("Rex", "The dog needs a walk — Anna is on it.")
    assert revised.data == {"image": "/a.jpg"}
    assert seen(house, "ben")["said"][0]["claim"] == {"name": "Anna", "own": False}

    house.send(Withdraw(subject="dog"))

    assert house.cleared(BEN) == ["dog"]


def test_a_claim_does_not_give_away_that_someone_had_a_private_message(house):
    for person in (ANNA, BEN):
        house.notify("Pills", subject="pills", people=(person.id,))
    house.wait(minutes=1)
    house.answer(ANNA, "claim")

    assert "Anna" not in json.dumps([seen(house, "ben"), house.heard(BEN)])


@pytest.mark.parametrize("how", ["later", "link_only"])
def test_a_claim_puts_no_words_on_a_phone_that_shows_none(house, how):
    house.send(SetPreferences(user_id=BEN.user_id, link_only=how == "link_only"))
    house.set(DOOR, "on")
    house.wait(minutes=10)
    if how == "later":
        house.answer(BEN, "later")
    house.answer(ANNA, "claim")
    house.wait(hours=2)

    assert (len(house.delivered(BEN)), len(house.cleared(BEN))) == (1, 1)


def test_a_claimed_alarm_stays_on_the_phones_and_pulse_says_who_is_on_it(house):
    house.set(SMOKE, "on")
    house.answer(ANNA, "claim")
    house.wait(minutes=1)

    assert (len(house.delivered(BEN)), house.cleared(BEN)) == (1, [])
    assert seen(house, "ben")["mind"][0]["claim"]["name"] == "Anna"


def test_a_concern_that_ends_leaves_its_bundle_without_a_sound(three_doors):
    house = three_doors
    house.wait(minutes=5)
    house.set(DOOR, "off")
    house.wait(seconds=10)

    first, revised = house.delivered(BEN)
    assert revised.text == "Back door has been open for 15 minutes.\nPatio door has been open for 15 minutes."
    assert replace(revised, key="", text="", expires=0) == replace(
        first, key="", text="", expires=0, silent=True, revises=True
    )
    assert len(house.mind.people["ben"].concern_times) == 1


def test_further_changes_within_a_minute_cost_one_push(three_doors):
    house = three_doors
    for door in (DOOR, BACK_DOOR, PATIO_DOOR):
        house.set(door, "off")
        house.wait(seconds=10)
    house.wait(minutes=2)

    assert (len(house.delivered(BEN)), house.cleared(BEN)) == (2, [house.delivered(BEN)[0].tag])


def test_answering_a_bundle_sends_the_other_one_revision_and_oneself_none(three_doors):
    three_doors.answer(ANNA, "claim")
    three_doors.wait(minutes=2)

    assert len(three_doors.delivered(ANNA)) == 1
    assert [push.text.count("Anna is on it") for push in three_doors.delivered(BEN)] == [0, 3]


def test_what_one_takes_on_leaves_ones_own_older_push(three_doors):
    house = three_doors
    house.send(Hush(until=house.now + 3 * 3600, entity_ids=(BACK_DOOR, PATIO_DOOR)))
    house.wait_until("14:10")
    bundle, repeat = house.delivered(ANNA)
    assert repeat.text == "Front door has been open for 2 hours."
    house.answer(ANNA, "claim")

    revised = house.delivered(ANNA)[-1]
    assert (revised.tag, revised.silent) == (bundle.tag, True)
    assert revised.text == "Back door has been open for 2 hours.\nPatio door has been open for 2 hours."


def test_never_on_a_revised_push_mutes_only_what_it_still_shows(three_doors):
    house = three_doors
    house.set(DOOR, "off")
    house.set(BACK_DOOR, "off")
    house.wait(minutes=1)
    assert "Never mention this" in [button.title for button in house.delivered(BEN)[-1].buttons]
    house.answer(BEN, "mute")

    assert house.mind.people["ben"].muted == [f"open:{PATIO_DOOR}"]


def test_a_revision_waits_for_the_push_that_it_corrects_and_only_the_last_goes(house):
    house.add(EntityInfo(BACK_DOOR, "Back door", "door"))
    house.acknowledges = False
    for door in (DOOR, BACK_DOOR, FRIDGE):
        house.set(door, "on")
    house.send(Hush(until=house.now + 900))
    house.wait(minutes=16)
    for door in (DOOR, FRIDGE):
        house.set(door, "off")
        house.wait(minutes=2)
    assert len(house.delivered(BEN)) == 1

    house.acknowledges = True
    house.restart()
    house.wait(minutes=2)

    assert [push.text for push in house.delivered(BEN)[1:]] == ["Back door has been open for 19 minutes."]


def test_a_push_of_yesterday_is_not_brought_back(house):
    house.send(Hush(until=house.now + 4 * 3600))
    house.set(WINDOW, "on")
    house.notify("The parcel has come")
    house.wait(hours=4, minutes=1)
    assert house.delivered(BEN)[0].text.count("\n") == 1
    house.tick = 600
    house.wait(hours=25)
    house.set(WINDOW, "off")
    house.wait(minutes=20)

    assert [push for push in house.delivered(BEN) if push.revises] == []


def test_a_muted_message_is_listed_in_its_words_for_that_person_alone(house):
    house.notify("The fern\nneeds water", title="Plants")
    house.wait(minutes=1)
    house.answer(BEN, "mute")
    house.restart()

    assert (muted_words(house, BEN), muted_words(house, ANNA)) == (["Plants: The fern needs water"], [])
    as_admin = house.send(SetPreferences(user_id=ANNA.user_id, admin=True, person=BEN.id))
    assert (as_admin["muted"], as_admin["muted_words"]) == ([], {})
    assert [seen(house, viewer)["muted"] for viewer in ("ben", "anna", None)] == [1, 0, 0]

    house.send(Hush(user_id=BEN.user_id, until=0, subject=house.mind.people["ben"].muted[0]))

    assert house.mind.people["ben"].labels == {}


def test_a_muted_question_is_listed_in_its_words(build):
    house = build()
    house.send(AddDesire(text="Oil the hinges", intensity=0.9))
    house.wait(minutes=2)
    house.answer(ANNA, "mute")

    assert muted_words(house, ANNA) == ["Something is on my mind: Oil the hinges"]


@pytest.mark.parametrize(
    "forget", [lambda m: forgetting.erase(m, "ben"), lambda m: forgetting.follow_memory(m, "turn".__eq__)]
)
def test_the_words_are_forgotten_with_their_source_but_the_mute_stays(house, forget):
    house.notify("x" * 200, subject="long")
    for draft in house.mind.drafts.values():
        draft.sources = ("turn",)
    house.wait(minutes=1)
    house.answer(BEN, "mute")
    assert muted_words(house, BEN) == ["x" * 119 + "…"]

    house.runtime.act(forget)

    assert (muted_words(house, BEN), house.mind.people["ben"].muted) == ([], ["long"])
