"""Asking what Tomte has noticed. The sentences are model-written."""

from dataclasses import replace
from datetime import datetime

import pytest

from tests.support.family import GUS, family
from tests.support.house import ANNA, BEN, DOOR, WINDOW, ZONE
from tomte.conversation import grammar
from tomte.conversation.grammar.errands import AskNoticed
from tomte.home.observations.observation import Claim, Figure, Observation
from tomte.home.times import DAY
from tomte.mind.state import Noticed

NOTHING = "I have nothing unusual to report."
ASKED = "What have you noticed?"
NOW = datetime(2027, 1, 14, 12, tzinfo=ZONE)
CLOCKS = {"usual": Figure(400, "clock"), "now": Figure(460, "clock")}
WAKING = Observation("routine", "morning", (Claim("moved_waking", CLOCKS),))
WAKING_WORDS = "On weekdays the house now gets going at about 07:40. It used to be 06:40."


@pytest.fixture
async def home(tmp_path):
    async with family(tmp_path, "2027-01-14 12:00") as home:
        yield home


def notice(home, observation, days_ago=0):
    time = home.clock.now - days_ago * DAY
    home.runtime.mind.noticed[observation.key] = Noticed(observation, time, (), time)


@pytest.mark.parametrize(
    ("language", "text", "is_asked"),
    [
        ("en", "noticed anything odd lately?", True),
        ("en", "Tomte, have you noticed anything strange around the house this week?", True),
        ("en", "anything unusual this week?", True),
        ("en", "did anything weird happen yesterday", True),
        ("en", "anything to report", True),
        ("en", "tell me what you've noticed", True),
        ("en", "did you notice anything while I was away", True),
        ("en", "I noticed something odd", False),
        ("en", "have you noticed anything odd about Ben?", False),
        ("en", "is anything off?", False),
        ("en", "anything interesting tomorrow?", False),
        ("en", "tell me if you notice anything odd", False),
        ("de", "Ist dir in letzter Zeit etwas aufgefallen?", True),
        ("de", "Was ist dir diese Woche aufgefallen?", True),
        ("de", "Gab es gestern etwas Ungewöhnliches?", True),
        ("de", "Hast du was Komisches bemerkt?", True),
        ("de", "Mir ist etwas aufgefallen", False),
        ("ru", "Что ты заметил?", True),
        ("ru", "Ничего странного не заметил в последнее время?", True),
        ("ru", "Было что-нибудь необычное на этой неделе?", True),
        ("ru", "Заметил что-нибудь странное?", True),
        ("ru", "Я заметил что-то странное", False),
    ],
)
def test_the_question_is_read(language, text, is_asked):
    assert isinstance(grammar.read(text, grammar.Context(NOW, language)), AskNoticed) == is_asked


async def test_the_newest_three_are_told_with_their_days(home):
    assert await home.talk(ASKED) == NOTHING
    for number, days_ago in enumerate((9, 1, 0, 1)):
        notice(home, replace(WAKING, about=str(number)), days_ago)
    assert await home.talk(ASKED) == (
        f"Today I noticed: {WAKING_WORDS} Yesterday I noticed: {WAKING_WORDS} {WAKING_WORDS}"
    )


async def test_a_period_leaves_out_the_rest(home):
    notice(home, WAKING, 9)
    assert await home.talk("Anything unusual this week?") == "I noticed nothing to report this week."
    assert await home.talk("Anything odd last week?") == f"On Tuesday, 5 January I noticed: {WAKING_WORDS}"
    assert await home.talk("Anything odd in October?") == "I can look back 21 days at most."


@pytest.mark.parametrize(
    ("language", "text", "opening"),
    [
        ("de", "Was ist dir aufgefallen?", "Gestern ist mir aufgefallen: "),
        ("ru", "Что ты заметил?", "Вчера я заметил: "),
    ],
)
async def test_it_is_told_in_the_askers_language(home, language, text, opening):
    notice(home, WAKING, 1)
    answer = await home.talk(text, language=language)
    assert answer.startswith(opening)
    assert "07:40" in answer


@pytest.mark.parametrize(
    ("fields", "hearers"),
    [
        ({}, [ANNA, BEN, GUS, None]),
        ({"reveals": "use"}, [ANNA, BEN, None]),
        ({"reveals": "use", "absent": ("ben",)}, [ANNA]),
        ({"reveals": "movements"}, []),
        ({"person": "ben"}, [BEN]),
    ],
)
async def test_each_hears_only_what_they_may(home, fields, hearers):
    notice(home, replace(WAKING, **fields))
    assert [one for one in (ANNA, BEN, GUS, None) if await home.talk(ASKED, one) != NOTHING] == hearers


async def test_a_window_is_told_only_while_it_is_open(home):
    claim = Claim("window_rain", {"name": "Study window", "time": Figure(780, "clock")})
    await home.set(WINDOW, "on")
    notice(home, Observation("window", WINDOW, (claim,), entity_ids=(WINDOW,), while_active=WINDOW))
    assert "rain is forecast" in await home.talk(ASKED)
    await home.set(WINDOW, "off")
    assert await home.talk(ASKED) == NOTHING


async def test_an_offer_is_not_made_again(home):
    notice(home, replace(WAKING, kind="offer"))
    assert await home.talk(ASKED) == NOTHING


async def test_what_is_amiss_now_is_never_nothing(home):
    await home.set(DOOR, "on")
    await home.wait(minutes=15)
    assert await home.talk(ASKED) == "Front door has been open for 15 minutes."
