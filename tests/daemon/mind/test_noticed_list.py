"""The list behind the Noticed card: who sees what, and with which plot."""

from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN
from tests.support.household import household
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation
from tomte.home.times import DAY
from tomte.mind.state import Noticed
from tomte.protocol import ReadObservations, SetConsent

MONDAY = 739_985
CLOCKS = {name: Figure(400, "clock") for name in ("usual", "least", "most")}
FACTS = CLOCKS | {"now": Figure(460, "clock"), "recent": Figure(4, "days"), "known": Figure(9, "days")}
MOVED = Observation(
    "routine",
    "morning",
    (Claim("moved_waking", FACTS),),
    Evidence("clock", (400, 460), MONDAY, "day", 400, 1),
)


@pytest.fixture
async def home(tmp_path):
    async with household(tmp_path, models=()) as home:
        yield home


def notice(home, observation, *, days_ago=0, told=True, key=None):
    time = home.clock.now - days_ago * DAY
    home.runtime.mind.noticed[key or observation.key] = Noticed(observation, time, (), time if told else None)


async def listed(home, person, field="id", **fields):
    answer = await home.ask(ReadObservations(user_id=person and person.user_id, **fields))
    return [observation[field] for observation in answer["observations"]]


async def test_observation_comes_with_its_words_and_its_plot(home):
    notice(home, MOVED)
    assert await listed(home, ANNA, "text") == [
        "On weekdays the house now gets going at about 07:40. It used to be 06:40."
    ]
    assert "будн" in (await listed(home, ANNA, "text", language="ru"))[0]
    series = {"unit": "clock", "step": "day", "first": "2027-01-04", "values": [400, 460]}
    assert await listed(home, ANNA, "plot") == [
        {"evidence": series | {"usual": 400, "recent": 1}, "measure": "clock", "weekends": False}
    ]


async def test_own_routine_is_shown_to_nobody_else_admins_included(home):
    notice(home, replace(MOVED, person="ben"))
    assert await listed(home, BEN, "private") == [True]
    assert await listed(home, ANNA, admin=True) == await listed(home, None) == []


async def test_movements_show_only_while_the_housemates_agree(home):
    notice(home, replace(MOVED, reveals="movements"))
    assert await listed(home, ANNA) == []
    await home.ask(SetConsent(user_id=BEN.user_id, routines=True))
    assert [await listed(home, one) for one in (ANNA, BEN, None)] == [["routine:morning"], [], []]
    await home.ask(SetConsent(user_id=BEN.user_id, routines=False))
    assert await listed(home, ANNA) == []


async def test_guest_sees_what_is_about_things_but_not_the_use_of_the_house(home):
    notice(home, replace(MOVED, about="use", reveals="use"))
    notice(home, replace(MOVED, about="things", reveals="things"), days_ago=1)
    home.runtime.mind.people["ben"].role = "guest"
    assert await listed(home, ANNA) == ["routine:use", "routine:things"]
    assert await listed(home, BEN) == ["routine:things"]


async def test_newest_is_first_and_nothing_is_old_unasked_excluded_or_there_twice(home):
    notice(home, replace(MOVED, about="earlier"), days_ago=2)
    notice(home, replace(MOVED, about="earlier"), days_ago=3, key="a concern's subject")
    notice(home, replace(MOVED, about="untold"), told=False)
    notice(home, replace(MOVED, about="old"), days_ago=22)
    notice(home, replace(MOVED, kind="offer"), told=False)
    notice(home, replace(MOVED, about="excluded", entity_ids=("binary_sensor.gone",)))
    assert await listed(home, ANNA) == ["routine:untold", "routine:earlier"]


async def test_kind_that_someone_turned_off_is_hidden_from_them_alone(home):
    notice(home, MOVED)
    anna = home.runtime.mind.people["anna"]
    anna.muted = ["noticed:routine"]
    assert (await listed(home, ANNA), await listed(home, BEN)) == ([], ["routine:morning"])


async def test_weekly_note_loses_only_its_line_about_a_thing_that_is_excluded(home):
    week = {
        "day": Figure(MONDAY, "weekday"),
        "most": Figure(9),
        "usual": Figure(4),
        "known": Figure(7, "days"),
    }
    claims = (
        Claim("week_liveliest", week),
        Claim("week_tally", {"name": "Kettle", "uses": Figure(9, "used")}),
    )
    notice(home, Observation("weekly", str(MONDAY), claims, entity_ids=("binary_sensor.gone",)))
    assert await listed(home, ANNA, "text") == ["Last week the house was at its busiest on Monday."]
