"""Each test of an observation, on generated homes: what is planted is found, and what is life is not."""

from dataclasses import replace
from datetime import date

import pytest

from tests.support.changing_home import BATHROOM, CUPBOARD, FRIDGE, LIVING, TV, LivedIn
from tomte.core.home_tracker import describe
from tomte.home.model import Home
from tomte.home.observations.past import Past
from tomte.mind.moment import Moment
from tomte.mind.noticing import words
from tomte.mind.noticing.looking import DAILY
from tomte.mind.people import enrol
from tomte.mind.state import Mind
from tomte.protocol import Change, EntityInfo

CHANGES = ("routine", "record", "fridge", "standby", "silent_sensor")


def look(lived, day, *, changes=None, more=()):
    """All that is found on the evening of this day, and the moment."""
    snapshot, now = lived.snapshot(), lived.time(day, 19 * 60)
    enrol(mind := Mind(0, 0), snapshot.household.people)
    description = describe(mind, replace(snapshot, entities=(*snapshot.entities, *more)))
    past = sorted(changes or lived.changes(day + 1), key=lambda change: change.time)
    home = Home(description, (change for change in past if change.time < now))
    home.advance(now)
    return [found for find in DAILY for found in find(Past(home, now))], Moment(mind, home, now)


def changes_claimed(lived, day, **options):
    found, m = look(lived, day, **options)
    return [words.sentence(m, one, "en") for one in found if one.kind in CHANGES]


@pytest.mark.parametrize(
    ("plant", "day", "said"),
    [
        ("waking", 25, "gets going at about 04:50"),
        ("bedtime", 26, "settles at about 21:00"),
        ("record", 22, "opened 36 times"),
        ("fridge", 25, "for 34 % of the day"),
        ("fridge", 35, "runs longer each week: 25 % of the day, then 33 %, and now 42 %."),
        ("standby", 25, "88 kWh"),
        ("contact", 24, "on Sunday"),
    ],
)
def test_planted_change_is_found(plant, day, said):
    assert said in changes_claimed(LivedIn(3, plant=plant), day)[0]


@pytest.mark.parametrize(
    "life",
    [
        {},
        {"holiday": range(19, 26)},
        {"holiday": range(2, 21)},
        {"visit": range(20, 26)},
        {"outage": range(20 * 24 + 19, 25 * 24)},
        {"first_day": date(2027, 3, 8)},
    ],
    ids=["nothing", "on holiday", "back from holiday", "visitors", "outage", "summer time"],
)
def test_ordinary_life_is_no_change(life):
    assert changes_claimed(LivedIn(3, **life), 25) == []


def test_habit_that_keeps_to_the_sun_has_not_moved_when_the_clocks_do():
    lived = LivedIn(3, date(2027, 3, 8))
    feeder = EntityInfo("binary_sensor.pantry", "Pantry", "opening")
    fed = [
        Change(feeder.entity_id, state, lived.time(0, 17 * 60) + day * 86400 + delay)
        for day in range(26)
        for state, delay in (("on", 0), ("off", 20))
    ]
    assert changes_claimed(lived, 25, changes=[*lived.changes(26), *fed], more=[feeder]) == []


def test_days_on_which_a_sensor_was_unavailable_are_not_its_silence():
    lived = LivedIn(3, plant="contact")
    away = [Change(CUPBOARD, "unavailable", lived.time(21)), Change(CUPBOARD, "off", lived.time(25, 600))]
    assert changes_claimed(lived, 25, changes=[*lived.changes(26), *away]) == []


def test_days_with_a_tracked_guest_do_not_count():
    lived, guest = LivedIn(3, plant="standby"), EntityInfo("person.guest", "Guest", person="guest")
    snapshot = lived.snapshot()
    household = replace(
        snapshot.household,
        people=(*lived.people, replace(lived.people[0], id="guest", user_id=None, role="guest")),
    )
    lived.snapshot = lambda: replace(snapshot, household=household)
    stay = [Change("person.guest", "not_home", lived.time(0)), Change("person.guest", "home", lived.time(21))]
    assert changes_claimed(lived, 25, changes=[*lived.changes(26), *stay], more=[guest]) == []


def test_bouncing_contact_sets_no_record():
    lived = LivedIn(3)
    bounces = [Change(FRIDGE, ("on", "off")[n % 2], lived.time(21, 720) + n / 2) for n in range(100)]
    assert changes_claimed(lived, 22, changes=[*lived.changes(23), *bounces]) == []


@pytest.mark.parametrize(("openings", "records"), [(14, 0), (60, 1)])
def test_full_house_explains_a_record_only_so_far(openings, records):
    lived = LivedIn(3)
    stirs = [(LIVING, 600 + 3 * n) for n in range(40)] + [(FRIDGE, 900 + 4 * n) for n in range(openings)]
    more = [
        Change(entity_id, state, lived.time(21, minute) + delay)
        for entity_id, minute in stirs
        for state, delay in (("on", 0), ("off", 9))
    ]
    assert len(changes_claimed(lived, 22, changes=[*lived.changes(23), *more])) == records


def test_first_word_is_no_bare_count_and_a_cupboard_is_never_counted_later():
    (first,), m = look(LivedIn(3), 4)
    assert [claim.template for claim in first.claims][::2] == ["new_here", "will_mention"]
    assert words.sentence(m, first, "en").endswith("Now and then I'll tell you what I notice.")
    counts = [one for one in look(LivedIn(3), 21)[0] if one.kind == "weekly" or "tally" in one.about]
    assert counts
    assert not any(CUPBOARD in one.entity_ids for one in counts)


def test_weekly_tally_and_evidence_agree_with_the_raw_changes():
    lived = LivedIn(3)
    opened = [c for c in lived.changes(15) if (c.entity_id, c.state) == (FRIDGE, "on")]
    found, _ = look(lived, 14)
    (tally,) = (one for one in found if one.about == "tally:use")
    by_day = [sum(lived.time(day) <= c.time < lived.time(day + 1) for c in opened) for day in range(1, 14)]
    assert (tally.entity_ids, list(tally.evidence.values)) == ((FRIDGE,), by_day)


def test_everything_has_words_in_each_language_and_nothing_is_of_the_bathroom():
    found, m = look(LivedIn(5), 28)
    assert {one.kind for one in found} == {"first_week", "weekly", "finding"}
    for one in found:
        assert BATHROOM not in one.entity_ids
        assert one.evidence.values
        assert all(
            tell(m, one, language)
            for tell in (words.sentence, words.grounds)
            for language in ("en", "de", "ru")
        )
    assert {one.reveals for one in found if TV in one.entity_ids} == {"things"}
    assert {one.reveals for one in found if "wakes at" in words.sentence(m, one, "en")} == {"movements"}
