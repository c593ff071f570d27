"""An observation's way through the mind: said once, to those who may hear it, and explained."""

from dataclasses import replace

from tests.support.house import ANNA, BEN, DOOR, FRIDGE
from tests.support.household import household
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation
from tomte.home.times import DAY
from tomte.mind import consent, mood
from tomte.mind.noticing import remarks, words
from tomte.protocol import AddDesire, Explain, Hush, PersonInfo, SetConsent, SetPreferences, Spoke

CARL = PersonInfo("carl", "Carl", "carl-login", role="child")
WHY = "That is the middle of 3 days. The fewest was 11, and the most 14."


def tally(about="fridge", kind="record", **fields):
    facts = {"name": "Fridge", "uses": Figure(12, "opened"), "known": Figure(3, "days")}
    claim = Claim("tally", facts | {"least": Figure(11), "most": Figure(14)})
    evidence = Evidence("opened", (11, None, 12, 14), 739_988, usual=12)
    return Observation(kind, about, (claim,), evidence, (FRIDGE,), **fields)


def note(house, observation):
    return house.runtime.act(lambda m: remarks.note(m, observation))


def agree(house, person, routines=True):
    house.runtime.act(
        lambda m: consent.give(m.mind, SetConsent(user_id=person.user_id, routines=routines), None)
    )


def evening(house):
    house.wait_until("21:00")


def test_observation_is_said_in_the_evening_and_only_once(build):
    house = build(tick=300)
    note(house, tally())
    evening(house)
    house.restart()
    assert not note(house, tally())
    evening(house)
    assert house.heard() == ["18:55 The fridge gets opened 12 times on an ordinary day."]
    assert house.wakes("desire") == ["18:55"]
    assert [b.title for b in house.delivered()[0].buttons] == ["Good to know", "No more like this", "Reply"]


def test_remark_goes_to_each_adult_and_starts_no_hold(build):
    house = build(people=(ANNA, BEN, CARL), tick=300)
    note(house, tally())
    evening(house)
    assert [len(house.heard(person)) for person in (ANNA, BEN, CARL)] == [1, 1, 0]
    assert house.mind.people["anna"].hold_until == 0


def test_unanswered_questions_hold_a_remark_for_two_days_at_most(build):
    house = build(tick=600)
    house.mind.people["anna"].unanswered = 5
    house.send(AddDesire(text="the garden", intensity=0.9))
    house.wait(hours=1)
    note(house, tally())
    house.wait(days=3)
    assert [line[:3] for line in house.heard(stamp="%a")] == ["Mon", "Wed"]


def test_remark_leaves_a_day_with_a_concern_alone(build):
    house = build(tick=300)
    note(house, tally())
    house.pulse(DOOR, seconds=1200)
    house.wait(days=2)
    assert [line[:3] for line in house.heard(stamp="%a")] == ["Mon", "Tue"]


def test_overdue_remark_waits_two_days_for_a_free_one_but_no_longer(build):
    house = build(tick=600)
    house.mind.born -= 9 * DAY
    note(house, tally(kind="fridge"))
    for _ in range(3):
        house.pulse(DOOR, seconds=2400)
        house.wait_until("12:00")
    assert [line[:3] for line in house.heard(stamp="%a") if "fridge" in line] == ["Wed"]


def test_explain_gives_the_evidence_in_words_and_as_data(build):
    house = build(tick=300)
    note(house, tally())
    evening(house)
    house.restart()
    (decision,) = house.send(Explain(user_id=ANNA.user_id, subject="noticed"))["decisions"]
    assert decision["explanation"].endswith(WHY)
    assert decision["evidence"] == {
        "unit": "opened",
        "step": "day",
        "first": "2027-01-07",
        "values": [11, None, 12, 14],
        "usual": 12,
        "recent": 0,
    }


def test_one_tap_turns_a_kind_off_for_that_person_until_they_turn_it_on(build):
    house = build(people=(ANNA, BEN), tick=600)
    note(house, tally(kind="fridge"))
    evening(house)
    house.answer(ANNA, "mute")
    assert house.send(SetPreferences(user_id=ANNA.user_id))["muted"] == ["noticed:fridge"]
    note(house, tally("second", "fridge"))
    evening(house)
    house.send(Hush(user_id=ANNA.user_id, subject="noticed:fridge", until=0))
    note(house, tally("third", "fridge"))
    evening(house)
    assert [line[:3] for line in house.heard(stamp="%a")] == ["Mon", "Wed"]
    assert len(house.heard(BEN)) == 3


def test_welcome_follows_buttons_replies_and_silence(build):
    house = build(people=(ANNA, BEN, PersonInfo("dora", "Dora", "dora-login")), tick=600)
    note(house, tally())
    evening(house)
    house.answer(ANNA, "yes")
    house.answer(BEN, "reply", "Boring")
    assert [person.welcome["record"] for person in house.mind.people.values()] == [1.4, 0.5, 0.9]
    evening(house)
    note(house, tally("second"))
    evening(house)
    assert [len(house.heard(person)) for person in (ANNA, BEN)] == [2, 2]  # Ben's is the answer to his reply


def test_movements_are_told_only_to_someone_whose_housemates_have_all_agreed(build):
    house = build(people=(ANNA, BEN), tick=600)
    note(house, tally(reveals="movements"))
    evening(house)
    assert house.heard(ANNA) == house.heard(BEN) == []
    agree(house, BEN)
    evening(house)
    assert [len(house.heard(person)) for person in (ANNA, BEN)] == [1, 0]
    assert house.seen(Spoke)[-1].text is None
    assert house.send(Explain(user_id=BEN.user_id))["decisions"] == []
    agree(house, BEN, routines=False)
    assert "evidence" not in house.send(Explain(user_id=ANNA.user_id))["decisions"][0]


def test_movements_are_never_told_in_a_home_with_a_child(build):
    house = build(people=(ANNA, CARL), tick=600)
    house.mind.people["carl"].shares_routines = True
    note(house, tally(reveals="movements"))
    evening(house)
    assert house.heard() == []


def test_whoever_was_away_hears_nothing_of_how_the_house_was_used(build):
    house = build(people=(ANNA, BEN), tick=600)
    note(house, tally(reveals="use", absent=("ben",)))
    evening(house)
    assert [len(house.heard(person)) for person in (ANNA, BEN)] == [1, 0]
    assert remarks.between(house.runtime.moment(), None, 0, house.now) == []


def test_observation_of_an_excluded_entity_is_dropped(build):
    house = build(tick=600)
    note(house, tally())
    house.entities = [entity for entity in house.entities if entity.entity_id != FRIDGE]
    house.connect()
    evening(house)
    assert (house.heard(), house.mind.noticed) == ([], {})


def test_wording_follows_mood_and_language(build):
    def said(text, person=ANNA):
        house = build("2027-01-11 18:00", people=(person,), tick=300)
        house.runtime.act(lambda m: [mood.feel(m, "anna", text) for _ in range(2)])
        note(house, tally())
        evening(house)
        return house.delivered()[0].text

    assert said("you are stupid") == "The fridge gets opened 12 times on an ordinary day."
    assert said("thank you").startswith("I like this one. The fridge gets opened")
    assert said("", replace(ANNA, language="ru")) == "В обычный день «Fridge» здесь открывали 12 раз."


def test_wording_follows_the_value_that_has_grown(build):
    m = build().runtime.moment()
    m.appeal = lambda voice, _person: 1.0 if voice == "curious" else 0.4
    assert (
        words.sentence(m, tally(), "en") == "By my count, the fridge gets opened 12 times on an ordinary day."
    )


async def test_why_is_answered_on_the_push_and_in_a_chat(tmp_path):
    async with household(tmp_path, models=()) as home:
        await home.daemon.act(
            lambda m: (remarks.note(m, replace(tally(), entity_ids=())), remarks.bring_up(m))
        )
        await home.wait(minutes=5)
        assert await home.reply("Why?") == WHY
        assert await home.talk("how do you know?") == WHY
        assert await home.talk("Why did you tell me that?") == WHY


def test_entity_that_was_excluded_for_a_while_was_unavailable_in_its_history(build):
    house = build(tick=600)
    everything, house.entities = house.entities, [e for e in house.entities if e.entity_id != FRIDGE]
    house.wait(minutes=10)
    house.connect()
    house.entities = everything
    house.connect()
    assert [change.state for change in house.store.history(0, house.now, [FRIDGE])][-1] == "unavailable"
    assert house.runtime.tracker.home.readings[FRIDGE].missing_since is None
