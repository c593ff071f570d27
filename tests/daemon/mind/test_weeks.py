"""Weeks of a generated home in replay, with nobody answering, and the weekly note's picture."""

from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from tests.support.changing_home import LivedIn
from tests.support.house import ANNA, BEN
from tests.support.household import household
from tests.support.wired import wired
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation
from tomte.mind.noticing import remarks
from tomte.mind.people import enrol
from tomte.mind.state import Mind, Noticed
from tomte.replay.preview import preview
from tomte.replay.replay import Replay

MONDAY = 739_985
FACTS = {
    "day": Figure(MONDAY, "weekday"),
    "most": Figure(90),
    "usual": Figure(40),
    "known": Figure(6, "days"),
}
NOTE = Observation(
    "weekly",
    str(MONDAY),
    (Claim("week_liveliest", FACTS),),
    Evidence("minutes", (90, 40, None, 0, 35, 50, 60), MONDAY),
)


@pytest.mark.slow
def test_shared_home_that_never_answers_hears_a_little_each_week_and_nothing_of_anyones_mornings():
    lived = LivedIn(3, plant="waking", planted_on=14, adults=2)
    report = Replay(lived.snapshot(), lived.time(0)).run(lived.changes(22), lived.time(22))
    said = [d for d in report.decisions if d.outcome == "spoke"]
    kinds = Counter(d.subjects[0].removeprefix("noticed:") for d in said)
    assert kinds == {"first_week": 1, "weekly": 3, "finding": 5}
    assert len({d.time // 86400 for d in said}) == len(said)
    assert [
        d.text
        for d in said
        if "wakes at" in d.text or "Weekday mornings" in d.text or "going at" in d.text or "door" in d.text
    ] == []


def test_weekly_note_carries_its_picture(build):
    house = build(tick=600)
    house.runtime.act(lambda m: (remarks.note(m, NOTE), remarks.bring_up(m)))
    house.wait(minutes=30)
    assert house.delivered()[0].data == {"image": "/api/tomte/week/739985"}


async def test_picture_is_only_for_those_who_were_sent_the_note(tmp_path):
    def told_to_anna(m):
        enrol(m.mind, (ANNA, BEN))
        m.mind.noticed[NOTE.key] = Noticed(NOTE, m.now, ("anna",), m.now)

    async with wired(tmp_path) as served:
        await served.daemon.act(told_to_anna)
        own, other = [
            await served.http.get(f"/weeks/{MONDAY}/picture/{p.user_id}", headers=served.headers)
            for p in (ANNA, BEN)
        ]
        assert (Image.open(BytesIO(await own.read())).size, other.status) == ((720, 360), 404)


async def test_late_mornings_are_watched_when_asked_for_in_plain_words(tmp_path):
    async with household(tmp_path, models=()) as home:
        anna = home.runtime.mind.people["anna"]
        for words in (
            "Tell me if nobody is up by the usual time",
            "Tell me if nobody's up by the usual time",
            "Let me know if the day hasn't begun at its usual time",
            "Скажи мне, если никто не встанет в обычное время",
        ):
            answer = await home.talk(words, conversation=words)
            assert (anna.watched_routines, answer[-4:]) == (("waking",), "Ben.")
            await home.talk("Stop watching the mornings")
            assert anna.watched_routines == ()


@pytest.mark.slow
def test_preview_shows_no_observation_that_is_private():
    lived = LivedIn(3)
    changes = lived.changes(10)

    def history(after, until):
        return (change for change in changes if after < change.time <= until)

    texts = [
        m["text"] for m in preview(lived.snapshot(), Mind(0, 0), history, lived.time(10), 10)["messages"]
    ]
    assert any("I'll tell you what I notice" in text for text in texts)
    assert not any("wakes at" in text or "Weekday mornings" in text for text in texts)
