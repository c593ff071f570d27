import pytest

from tests.support.house import ANNA, BEN, DOOR, MOTION
from tomte.errors import NotFoundError, TomteError
from tomte.mind.moment import Think
from tomte.protocol import (
    AddDesire,
    Change,
    Changes,
    Configure,
    EntityInfo,
    SatisfyDesire,
    SetPreferences,
    Spoke,
    Status,
    Wake,
)


def speaks(think):
    return {}


@pytest.mark.slow
def test_new_tomte_introduces_itself_to_each_person_once(build):
    house = build(people=(ANNA, BEN), met=False)
    house.wait(hours=1)
    house.restart()
    house.wait(days=6)
    for person in (ANNA, BEN):
        assert [line[:23] for line in house.heard(person)] == ["12:03 Hello! I'm Tomte,"]


def test_crossing_is_published_before_it_is_relieved(build):
    house = build(tick=1)
    desire = house.send(AddDesire(text="Tidy the shed", intensity=0.9))["id"]
    house.log.clear()
    house.wait(minutes=2)
    shown, woke, *later = house.seen((Status, Wake))
    assert (shown.pressures["desire"], shown.desire_id, shown.desire_kind) == (0.9, desire, "added")
    assert (woke.reason, woke.desire_id) == ("desire", desire)
    assert later[-1].pressures["desire"] == 0
    assert house.heard() == ["12:01 Something is on my mind: Tidy the shed"]


def test_desire_of_its_own_shows_as_more_than_sixty_percent(build):
    house = build(met=False, tick=1)
    house.wait(minutes=2)
    assert (house.status.pressures["desire"], house.status.desire_kind) == (0.61, "meet")


def test_desire_that_waits_at_the_gate_leaves_room_for_the_next_crossing(build):
    house = build("2027-01-11 23:30", met=False)
    house.wait(hours=3)
    assert house.status.pressures["desire"] == 0.5


def test_weak_desire_grows_and_a_satisfied_or_expired_one_is_never_voiced(house):
    house.send(AddDesire(text="Soon over", intensity=0.3, expires=house.now + 600))
    done = house.send(AddDesire(text="Done already", intensity=0.3))["id"]
    house.send(AddDesire(text="Slow", intensity=0.3))
    house.send(SatisfyDesire(desire_id=done))
    house.send(SatisfyDesire(desire_id=done))
    house.wait(hours=6)
    assert house.heard() == ["15:51 Something is on my mind: Slow"]


def test_bad_desires_are_refused(house):
    with pytest.raises(TomteError, match="between 0 and 1"):
        house.send(AddDesire(text="a", intensity=90))
    with pytest.raises(NotFoundError, match="no desire 'x'"):
        house.send(SatisfyDesire(desire_id="x"))


def test_desire_from_a_login_is_private(build):
    house = build(people=(ANNA, BEN))
    house.send(AddDesire(user_id=BEN.user_id, text="Plan Anna's party", intensity=1))
    house.wait(minutes=2)
    assert (house.heard(ANNA), len(house.heard(BEN))) == ([], 1)
    assert "party" not in str(house.seen((Spoke, Status, Wake)))


def test_new_device_makes_it_curious_and_an_old_one_newly_observed_does_not(house):
    house.add(EntityInfo("light.attic", "Attic lamp", added=house.now - 9e6))
    house.wait(hours=1)
    house.add(EntityInfo("light.porch", "Porch lamp", added=house.now))
    house.add(EntityInfo("sensor.porch_battery", "Porch battery", "battery", added=house.now), "100")
    house.wait(hours=2)
    assert house.heard() == ["13:31 Something new has arrived in the house: Porch lamp. What is it for?"]


@pytest.mark.slow
def test_unanswered_question_holds_the_next_ever_longer_and_a_word_lifts_the_hold(house):
    for number in range(4):
        house.send(AddDesire(text=f"Idea {number}", intensity=0.9, expires=house.now + 9e6))
    house.wait(days=7)
    house.answer(ANNA, "reply", "Good idea")
    house.wait(minutes=1)
    assert [line for line in house.heard(stamp="%d") if "Idea" in line] == [
        f"{day} Something is on my mind: Idea {number}" for number, day in enumerate((11, 13, 17, 18))
    ]


def test_contact_takes_hours_and_only_real_contact_satisfies_it(house):
    house.notify("Tea")
    house.wait(hours=4)
    house.pulse(MOTION)
    house.wait(hours=5)
    assert (house.wakes("contact")[0], house.status.pressures["contact"]) == ("20:01", 0.39)
    house.answer(ANNA, "claim")
    house.wait(minutes=1)
    assert house.status.pressures["contact"] == 0


def test_with_nothing_concrete_to_say_it_backs_off_with_no_model_call_and_no_filler(build):
    house = build(model=speaks)
    house.wait(days=4)
    assert house.wakes("contact", "%d %H:%M") == [
        *("11 20:01", "11 20:31", "11 21:31", "11 23:31", "12 03:31", "12 11:31"),
        *("13 03:31", "14 03:31", "15 03:31"),
    ]
    assert (house.seen(Think), house.heard()) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize(("answer", "check_ins"), [("yes", 1), ("no", 0)])
def test_check_in_goes_only_to_someone_who_welcomed_it(build, answer, check_ins):
    house = build(met=False)
    house.wait(minutes=5)
    house.answer(ANNA, answer)
    house.wait(days=5)
    assert sum("How are things?" in line for line in house.heard()) == check_ins


def test_one_message_relieves_all_that_fed_it(build):
    house = build("2027-01-11 16:00")
    house.send(SetPreferences(user_id=ANNA.user_id, check_ins=True))
    house.wait(hours=9)
    house.send(AddDesire(text="Ask about the trip", intensity=0.9))
    house.wait(days=1)
    assert len(house.heard()) == 1


def test_model_can_think_a_desire_over_but_only_twice(build):
    house = build(model=lambda think: {"choice": "think" if "think" in think.choices else "speak"})
    house.send(Configure(quiet_mode="off"))
    house.send(AddDesire(text="The shed", intensity=0.9))
    house.wait(hours=3)
    assert (house.status.pressures["thought"], house.status.pressures["desire"]) == (0.55, 0)
    house.wait(hours=12)
    assert house.reasons() == ["model_think", "model_think"]
    assert house.heard() == ["23:37 Something is on my mind: The shed"]


def test_unfinished_thoughts_press_harder_with_number(build):
    house = build(people=(ANNA, BEN), model=lambda think: {"choice": "think"})
    for person in (ANNA, BEN):
        house.send(AddDesire(user_id=person.user_id, text="The shed", intensity=0.9))
    house.wait(hours=2)
    assert house.wakes("thought") == ["13:44"]


@pytest.mark.parametrize(("choice", "heard"), [("drop", []), ("defer", ["16:01"])])
def test_model_can_drop_or_defer_a_desire(build, choice, heard):
    house = build(model=lambda think: {"choice": choice if choice in think.choices else "speak"})
    house.send(AddDesire(text="The shed", intensity=0.9))
    house.wait(hours=6)
    assert [line[:5] for line in house.heard()] == heard


def test_model_can_reword_a_concern(build):
    house = build(model=lambda think: {"words": "Psst, the front door is still open."})
    house.pulse(DOOR, seconds=700)
    assert house.heard() == ["12:10 Psst, the front door is still open."]
    assert house.status.energy == 0.97


@pytest.mark.parametrize(
    "result", [{"choice": "drop"}, {"choice": "defer"}, {"error": "down", "calls": ()}, None]
)
def test_concern_is_told_whatever_the_model_does(build, result):
    house = build(model=lambda think: result)
    house.pulse(DOOR, seconds=700)
    assert [d.text[:28] for d in house.delivered()] == ["Front door has been open for"]


def test_failing_model_trips_the_breaker(build):
    house = build(model=lambda think: {"error": "down", "calls": ()})
    house.change_household(door_minutes=1)
    for _ in range(4):
        house.pulse(DOOR, seconds=90)
        house.wait(seconds=30)
    assert (len(house.heard()), len(house.seen(Think)), house.status.breaker) == (4, 3, "model")


def test_tired_tomte_keeps_its_desires_until_rested_but_tells_concerns(build):
    house = build(model=speaks)
    house.mind.vitals.spent, house.mind.vitals.spent_at = 1.0, house.now
    house.send(AddDesire(text="The shed", intensity=0.9))
    house.pulse(DOOR, seconds=700)
    house.wait(hours=1)
    assert [line[:15] for line in house.heard()] == ["12:10 Front doo", "12:39 Something"]
    assert (len(house.seen(Think)), house.reasons()) == (1, ["tired"])


def flap(house, changes):
    states = (Change(MOTION, ("on", "off")[number % 2], house.now) for number in range(changes))
    house.send(Changes(changes=tuple(states)))


def test_flood_sheds_initiative_but_not_a_handed_message(house):
    house.send(AddDesire(text="The shed", intensity=0.9))
    house.notify("Tea")
    flap(house, 4000)
    house.wait(minutes=5)
    assert (house.heard(), house.reasons()) == (
        ["12:01 Tea", "12:02 Something is on my mind: The shed"],
        ["flood"],
    )


def test_repeated_spikes_habituate(house):
    for hours in (1, 1, 20, 1):
        flap(house, 60)
        house.wait(hours=hours)
    assert house.wakes("spike") == ["12:01", "10:01"]


def test_unusual_silence_shows_once(house):
    house.pulse(MOTION)
    house.wait(hours=9)
    assert house.wakes("silence") == ["16:01"]
