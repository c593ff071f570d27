import pytest

from tests.support.house import ANNA, BEN, DOOR, moment
from tomte.errors import BusyError, NotFoundError, TomteError
from tomte.mind import messages
from tomte.protocol import Configure, Explain, Notify, PersonInfo, Spoke, StateIs, Withdraw


def test_message_reaches_everyone_within_seconds(build):
    house = build(people=(ANNA, BEN), tick=1)
    house.notify("Dinner is {ready}", title="Kitchen", data={"image": "/local/soup.jpg"})
    house.wait(seconds=2)
    for person in (ANNA, BEN):
        (sent,) = house.delivered(person)
        assert (sent.title, sent.text, sent.data) == (
            "Kitchen",
            "Dinner is {ready}",
            {"image": "/local/soup.jpg"},
        )
    assert [(spoke.text, spoke.people) for spoke in house.seen(Spoke)] == [
        ("Dinner is {ready}", ("anna", "ben"))
    ]


def test_message_waits_for_morning(build):
    house = build("2027-01-11 23:30")
    house.notify("The backup is done")
    house.wait_until("09:00")
    assert (house.heard(), house.reasons()) == (["08:00 The backup is done"], ["quiet_hours"])


def test_turning_quiet_hours_off_lets_it_through_at_once(build):
    house = build("2027-01-11 23:30")
    house.notify("The backup is done")
    house.wait(minutes=5)
    house.send(Configure(quiet_mode="off"))
    assert house.heard() == ["23:35 The backup is done"]


def test_proactive_switch_stops_tomtes_own_words_only(house):
    house.send(Configure(proactive=False))
    house.set(DOOR, "on")
    house.notify("Tea")
    house.wait(minutes=20)
    assert (house.heard(), house.reasons()) == (["12:01 Tea"], ["proactive_off"])


def test_alert_that_repeats_all_night_is_one_message(build):
    house = build("2027-01-11 23:30")
    for _ in range(16):
        house.notify("The garage is open")
        house.wait(minutes=30)
    house.wait_until("09:00")
    assert house.heard() == ["08:00 The garage is open"]


def test_motion_doorbell_and_camera_are_one_notification_updated_in_place(build):
    house = build(tick=1)
    house.notify("Motion on the porch", subject="porch")
    house.notify("The doorbell rang", subject="porch")
    house.wait(seconds=10)
    house.notify("A parcel", subject="porch", data={"image": "/porch.jpg"})
    house.wait(seconds=10)
    assert [(d.tag, d.silent, d.text, d.data) for d in house.delivered()] == [
        ("tomte-porch", False, "Motion on the porch\nThe doorbell rang", {}),
        ("tomte-porch", True, "Motion on the porch\nThe doorbell rang\nA parcel", {"image": "/porch.jpg"}),
    ]


def test_long_night_of_messages_is_split_to_fit_a_push(build):
    house = build("2027-01-11 23:30")
    texts = [f"{number} {'x' * 400}" for number in range(10)]
    for text in texts:
        house.notify(text)
    house.wait_until("09:00")
    assert [line for d in house.delivered() for line in d.text.split("\n")] == texts
    assert len(house.delivered()) == 4


@pytest.mark.parametrize(("shut", "heard"), [(True, []), (False, ["08:00 Shut the door"])])
def test_only_while(build, shut, heard):
    house = build("2027-01-11 07:55")
    house.set(DOOR, "on")
    house.notify("Shut the door", only_while=StateIs(DOOR, "on"))
    house.wait(minutes=2)
    house.set(DOOR, "off" if shut else "on")
    house.wait(minutes=5)
    assert house.heard() == heard


def test_expired_and_withdrawn_messages_are_not_sent(build):
    house = build("2027-01-11 23:30")
    house.notify("The film starts", expires=house.now + 1800)
    house.notify("It rains", subject="rain")
    house.wait(hours=1)
    house.send(Withdraw(subject="rain"))
    house.wait_until("09:00")
    assert (house.heard(), house.reasons()[2:]) == ([], ["expired", "withdrawn"])


def test_urgent_message_goes_at_once_in_the_night(build):
    house = build("2027-01-11 03:00")
    house.notify("Someone is in the garden", urgency="urgent")
    assert [(d.key, d.urgency) for d in house.delivered()] == [("key-0:anna", "urgent")]


def test_low_messages_are_three_a_day_and_an_hour_apart(house):
    for number in range(4):
        house.notify(f"Tip {number}", urgency="low")
    house.wait(hours=25)
    assert house.heard(stamp="%a %H:%M") == [
        "Mon 12:01 Tip 0",
        "Mon 13:01 Tip 1",
        "Mon 14:01 Tip 2",
        "Tue 12:01 Tip 3",
    ]


def test_reminder_survives_a_power_cut_across_the_spring_clock_change(build):
    house = build("2027-03-28 01:00")
    house.notify("Take the medicine", at=moment("2027-03-28 01:55"))
    house.wait_until("01:50")
    house.clock.now = moment("2027-03-28 03:10")
    house.restart()
    house.wait(hours=8)
    assert house.heard() == ["03:11 Take the medicine (Late: this was due today at 01:55.)"]


def test_reminder_missed_by_hours_waits_for_morning(build):
    house = build("2027-01-11 20:00")
    house.notify("Water the plants", at=moment("2027-01-11 21:00"))
    house.clock.now = moment("2027-01-12 03:00")
    house.restart()
    house.wait(hours=8)
    assert house.heard() == ["08:00 Water the plants (Late: this was due on Monday, 11 January at 21:00.)"]


def test_same_key_is_taken_once(house):
    for _ in range(2):
        house.send(Notify(key="same", text="Tea"))
        house.wait(minutes=2)
    assert house.heard() == ["12:01 Tea"]


def test_message_for_one_person_is_shown_to_nobody_else(build):
    house = build(people=(ANNA, BEN))
    house.notify("Ben's present has come", people=("anna",), subject="present")
    house.wait(minutes=1)
    assert house.heard(BEN) == []
    assert [(spoke.text, spoke.subject) for spoke in house.seen(Spoke)] == [(None, None)]
    views = [str(house.send(Explain(user_id=user))) for user in (ANNA.user_id, BEN.user_id, None)]
    assert ["present" in view for view in views] == [True, False, False]


def test_private_part_of_a_burst_stays_private(build):
    house = build(people=(ANNA, BEN), tick=1)
    house.notify("It is Ben's present", people=("anna",), subject="parcel")
    house.notify("A parcel has come", subject="parcel")
    house.wait(seconds=3)
    assert [d.text for d in house.delivered(BEN)] == ["A parcel has come"]
    assert "present" not in str([house.seen(Spoke), house.send(Explain(user_id=BEN.user_id))])


@pytest.mark.parametrize(
    ("fields", "error", "words"),
    [
        ({"text": " "}, TomteError, "1 to 4000 characters"),
        ({"text": "x" * 4001}, TomteError, "1 to 4000 characters"),
        ({"text": "a", "data": {"a": "x" * 9000}}, TomteError, "data may have 8000"),
        ({"text": "a", "people": ("zed",)}, NotFoundError, "no person 'zed'"),
        ({"text": "a", "people": ("ben",)}, TomteError, "has a phone"),
        ({"text": "a", "expires": 5}, TomteError, "would expire"),
        ({"text": "a", "urgency": "urgent", "at": 4e9}, TomteError, "goes at once"),
    ],
)
def test_bad_message_is_refused_with_its_cause(build, fields, error, words):
    house = build(people=(ANNA, PersonInfo("ben", "Ben", reachable=False)))
    with pytest.raises(error, match=words):
        house.notify(**fields)


def test_full_queue_refuses_more_but_never_an_urgent_one(build, monkeypatch):
    monkeypatch.setattr(messages, "MAX_WAITING", 2)
    house = build("2027-01-11 03:00")
    house.notify("One")
    house.notify("Two")
    with pytest.raises(BusyError):
        house.notify("Three")
    house.notify("Fire", urgency="urgent")
    house.wait_until("09:00")
    assert house.heard() == ["03:00 Fire", "08:00 One\nTwo"]


def test_same_words_under_other_titles_are_two_messages(house):
    house.notify("Cycle finished", title="Washer")
    house.notify("Cycle finished", title="Dryer")
    house.wait(minutes=1)
    assert house.heard() == ["12:01 Washer: Cycle finished\nDryer: Cycle finished"]


def test_time_that_has_passed_is_no_licence_to_wake(build):
    house = build("2027-01-11 23:30")
    house.notify("Dinner", at=moment("2027-01-11 18:00"))
    house.wait_until("09:00")
    assert house.heard() == ["08:00 Dinner"]


def test_message_is_cleared_by_its_tag_too(house):
    house.notify("Post", subject="post", data={"tag": "p"})
    house.wait(minutes=1)
    house.send(Withdraw(subject="p"))
    assert house.cleared() == ["p"]


def test_only_what_was_handed_over_is_marked_as_able_to_run_away(house):
    house.notify("The backup is done")
    house.set(DOOR, "on")
    house.wait(minutes=40)
    assert [sent.handed for sent in house.delivered(ANNA)] == [True, False]


def test_message_for_later_survives_a_restart_and_can_be_withdrawn(house):
    for subject in ("dough", "roast"):
        house.notify(f"Look at the {subject}", subject=subject, at=house.now + 3 * 3600)
    house.restart()
    house.send(Withdraw(subject="roast"))
    house.restart()
    house.wait(hours=4)
    assert house.heard() == ["15:00 Look at the dough"]
