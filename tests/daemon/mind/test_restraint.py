import pytest

from tests.support.house import ANNA, BEN, DOOR, FRIDGE, SMOKE
from tomte.errors import NotFoundError
from tomte.protocol import Configure, Explain, Hush, PersonInfo, React, SetPreferences, Window

NOTED = "I was away when you wrote. I've noted it, but if you asked for something, please ask again."
TAG = f"tomte-open:{DOOR}"


@pytest.fixture
def told(build):
    """Anna and Ben have both just been told of the open door, at 12:10."""
    house = build(people=(ANNA, BEN))
    house.set(DOOR, "on")
    house.wait(minutes=10)
    return house


def times(house, person=ANNA):
    return [line[:5] for line in house.heard(person)]


def test_notification_carries_four_answers(told):
    assert [b.title for b in told.delivered()[0].buttons] == [
        "I'll do it",
        "Later",
        "Never mention this",
        "Reply",
    ]


def test_claim_clears_ones_own_phone_and_only_the_claimer_is_reminded_once(told):
    told.answer(ANNA, "claim")
    assert told.cleared(ANNA) == [TAG]
    told.wait(hours=10)
    assert (times(told), times(told, BEN)) == (["12:10", "16:10"], ["12:10", "12:10"])
    assert [push.silent for push in told.delivered(BEN)] == [False, True]


def test_later_is_a_promise_that_is_kept(told):
    told.answer(ANNA, "later")
    told.wait(minutes=30)
    assert told.status.pressures["social_debt"] == 0.06
    told.wait(minutes=31)
    assert (times(told), times(told, BEN)) == (["12:10", "13:10"], ["12:10"])
    assert told.status.pressures["social_debt"] == 0


def test_later_on_a_handed_message(house):
    house.notify("Call the plumber")
    house.wait(minutes=1)
    house.answer(ANNA, "later")
    house.wait(hours=5)
    assert house.heard() == ["12:01 Call the plumber", "13:01 Call the plumber"]


def test_mute_is_one_persons_and_can_be_lifted(told):
    told.answer(ANNA, "mute")
    told.wait(hours=3)
    assert (times(told), times(told, BEN)) == (["12:10"], ["12:10", "14:10"])
    told.send(Hush(user_id=ANNA.user_id, until=0, entity_ids=(DOOR,)))
    told.wait(hours=6)
    assert times(told) == ["12:10", "20:10"]


def test_dismissed_subject_stays_silent_after_a_restart_and_in_other_words(house):
    house.notify("The plants need water", subject="plants")
    house.wait(minutes=1)
    house.answer(ANNA, "mute")
    house.restart()
    house.wait(minutes=5)
    house.notify("Your ficus is thirsty", subject="plants")
    house.wait(hours=1)
    assert (house.heard(), house.reasons()) == (["12:01 The plants need water"], ["muted"])


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("Later!", "All right. I'll bring it up in an hour, if it still matters."),
        ("я сделаю", "Thanks. I'll leave it with you."),
        ("not done, we are airing the hall until later", NOTED),
    ],
)
def test_typed_reply_wakes_tomte_and_gets_a_silent_word_back(told, typed, answer):
    told.mind.vitals.spent, told.mind.vitals.spent_at = 1.0, told.now
    told.answer(ANNA, "reply", typed)
    assert [(d.text, d.silent) for d in told.delivered()[1:]] == [(answer, True)]
    assert told.wakes("person") == ["12:10"]


def test_reply_about_a_door_that_has_been_shut_promises_nothing(told):
    told.set(DOOR, "off")
    told.wait(minutes=1)
    told.answer(ANNA, "reply", "later")
    assert told.delivered()[-1].text == NOTED


def test_nobody_can_answer_for_another(told):
    for user in (BEN.user_id, None, "stranger"):
        with pytest.raises(NotFoundError):
            told.send(React(user_id=user, ref=told.delivered(ANNA)[0].ref, answer="mute"))


def test_claiming_an_alarm_leaves_it_on_the_other_phones(build):
    house = build(people=(ANNA, BEN))
    house.set(SMOKE, "on")
    house.answer(ANNA, "claim")
    assert house.cleared(BEN) == []


def test_putting_off_raises_ones_own_threshold_slowly_and_within_bounds(build):
    house = build(people=(ANNA, BEN))
    house.send(Configure(quiet_mode="off"))
    house.set("person.ben", "not_home")
    waits = []
    for told_before in range(18):
        opened = house.now
        house.set(DOOR, "on")
        while len(house.heard()) == told_before:
            house.wait(minutes=1)
        waits.append(round((house.now - opened) / 60))
        house.answer(ANNA, "later")
        house.set(DOOR, "off")
        house.wait(hours=4)
    assert waits[:4] == [10, 11, 13, 14]
    assert house.mind.people["anna"].patience == {f"open:{DOOR}": 4.0}
    assert house.mind.people["ben"].patience == {}


def test_each_person_picks_how_talkative_tomte_is(build):
    house = build(people=(ANNA, BEN))
    house.send(SetPreferences(user_id=ANNA.user_id, talkativeness="quiet"))
    house.set("person.ben", "not_home")
    house.pulse(DOOR, seconds=1200)
    assert times(house) == ["12:15"]
    assert [(p.id, p.talkativeness) for p in house.status.people] == [("anna", "quiet"), ("ben", "normal")]


def test_own_quiet_window_always_holds(build):
    house = build(people=(ANNA, BEN))
    house.send(Configure(quiet_mode="off"))
    house.send(SetPreferences(user_id=ANNA.user_id, quiet=Window(11 * 60, 15 * 60)))
    house.notify("Post")
    house.wait(hours=4)
    assert (times(house), times(house, BEN)) == (["15:00"], ["12:01"])


@pytest.mark.parametrize(
    ("scope", "first"),
    [
        ({}, []),
        ({"subject": "open"}, []),
        ({"subject": f"open:{DOOR}"}, ["Fridge"]),
        ({"entity_ids": (DOOR,)}, ["Fridge"]),
        ({"areas": ("kitchen",)}, ["Front"]),
    ],
)
def test_hush_survives_a_restart_and_ends_by_itself(house, scope, first):
    house.send(Hush(until=house.now + 3600, **scope))
    house.set(DOOR, "on")
    house.set(FRIDGE, "on")
    house.restart()
    house.wait(minutes=59)
    assert [d.text.split()[0] for d in house.delivered()] == first
    house.wait(minutes=1)
    assert times(house)[-1] == "13:00"


def test_childs_hush_is_only_their_own(build):
    child = PersonInfo("cleo", "Cleo", "cleo-login", role="child")
    house = build(people=(ANNA, child))
    house.send(Hush(user_id=child.user_id, until=house.now + 3600))
    house.notify("Lunch")
    house.wait(minutes=5)
    assert (times(house), times(house, child)) == (["12:01"], [])


def test_explain_gives_the_reading_the_duration_and_the_usual(house):
    for _ in range(4):
        house.pulse(DOOR, seconds=180)
        house.wait_until("12:00")
    house.set(DOOR, "on")
    house.wait(minutes=4)
    assert house.send(Explain(entity_id=DOOR))["summary"] == (
        "Front door has been open for 4 minutes. I'll speak at 12:10 if nothing changes."
        " On an ordinary day that lasts up to 3 minutes."
    )
    house.wait(minutes=6)
    assert house.send(Explain(entity_id=DOOR))["decisions"][0]["explanation"] == (
        "At 12:10 I said “Front door has been open for 10 minutes.”, because it needed someone."
        " It read “open”, and had for 10 minutes. On an ordinary day that lasts up to 3 minutes."
    )


def test_until_it_has_learned_tomte_says_that_it_uses_the_fixed_window(house):
    house.send(Configure(quiet_mode="learned"))
    house.wait_until("23:00")
    assert (house.status.quiet, house.status.quiet_source) == (True, "learning")
    assert house.send(Explain())["quiet"] == (
        "I am still learning when you sleep, so quiet hours are 23:00 to 08:00 for now."
    )


def test_what_is_private_follows_the_login_not_the_name(house):
    house.notify("A secret", people=("anna",))
    house.wait(minutes=1)
    house.change_household(
        people=(PersonInfo("anna", "Anna", "another-login"), PersonInfo("ann", "Ann", ANNA.user_id))
    )
    assert "secret" not in str(house.send(Explain(user_id="another-login")))
    assert "secret" in str(house.send(Explain(user_id=ANNA.user_id)))


@pytest.mark.parametrize("then_mutes", [False, True])
def test_one_persons_later_does_not_silence_the_other(told, then_mutes):
    told.answer(ANNA, "later")
    if then_mutes:
        told.answer(ANNA, "mute")
    told.wait(hours=3)
    assert times(told, BEN) == ["12:10", "14:10"]
