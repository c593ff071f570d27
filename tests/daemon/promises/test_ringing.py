from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN
from tests.support.promising import SPEAKER, change, create, live_until, local, press, promise, tick_at, times
from tomte.promises import Schedule, cancel, finish, reschedule, snooze
from tomte.protocol import Agenda, Clear, Deliver, Hush, React, Ring


async def alarm(home, at="05:00", **fields):
    made = await promise(home, "alarm", at, **{"text": ""} | fields)
    await tick_at(home, at)
    return made


def rings(home, person=ANNA):
    return [
        line[4:9] for line, sent in zip(home.heard(person), home.delivered(person), strict=True) if sent.wakes
    ]


def notices(home, person=ANNA):
    return [sent.text for sent in home.delivered(person) if not sent.wakes]


async def test_phone_rings_through_quiet_hours_and_a_hush_until_it_is_stopped(home):
    await home.ask(Hush(until=home.clock.now + 86400))
    await alarm(home)
    await home.wait(minutes=2)
    await press(home, "claim")
    await home.wait(minutes=40)
    assert (rings(home), home.heard(BEN)) == (["05:00", "05:01", "05:02"], [])
    assert home.heard()[0] == "Tue 05:00 It's 05:00. Time to get up."
    assert [clear.tag for clear in home.seen(Clear)] == [home.delivered()[0].tag]


async def test_speaker_rings_every_twenty_seconds_and_leaves_the_phone_alone(home):
    made = await alarm(home, satellite=SPEAKER)
    await live_until(home, "05:01:20", step=1)
    assert home.seen(Agenda)[-1].ringing
    await change(home, finish, made)
    await home.wait(minutes=5)
    assert times(home, Ring, "%M:%S") == ["00:00", "00:20", "00:40", "01:00", "01:20"]
    assert (home.heard(), home.seen(Agenda)[-1].ringing) == ([], False)


async def test_phone_takes_over_from_a_speaker_that_fails_and_the_speaker_is_still_tried(home):
    home.keeping_error = "unavailable"
    await alarm(home, satellite=SPEAKER)
    await live_until(home, "05:01:01", step=1)
    assert times(home, Deliver, "%M:%S") == ["00:01", "01:01"]
    assert times(home, Ring, "%M:%S") == ["00:00", "00:01", "01:01"]


async def test_phone_takes_over_from_a_speaker_that_never_answers(home, monkeypatch):
    async def lost(message):
        pass

    monkeypatch.setattr(home.daemon, "receive", lost)
    await alarm(home, satellite=SPEAKER)
    await live_until(home, "05:01:30", step=10)
    assert times(home, Deliver, "%M:%S") == ["01:00"]


@pytest.mark.parametrize(("owner", "said"), [(ANNA.id, "Time to get up."), (None, "Your alarm: the clinic.")])
async def test_speaker_says_no_private_label(home, owner, said):
    await alarm(home, satellite=SPEAKER, text="the clinic", owner=owner)
    assert home.seen(Ring)[0].text == f"It's 05:00. {said}"


async def test_snoozed_alarm_rings_again_and_tomorrow_too(home):
    await alarm(home, repeat="FREQ=DAILY")
    await press(home, "later")
    await live_until(home, "05:10")
    await press(home, "claim")
    await tick_at(home, "05:00")
    assert (rings(home), notices(home)) == (["05:00", "05:10", "05:00"], [])


async def test_snooze_beyond_the_next_occurrence_is_kept_too(home):
    made = await alarm(home, repeat="FREQ=DAILY;BYHOUR=5,6")
    await change(home, snooze, made, ANNA.id, local(home, "06:30").timestamp())
    await tick_at(home, "06:00")
    await press(home, "claim")
    await live_until(home, "06:30", step=600)
    assert rings(home) == ["05:00", "06:00", "06:30"]


async def test_each_sleeper_stops_their_own_phone(home):
    await create(home, "05:00", None, kind="alarm", people=(ANNA.id, BEN.id))
    await tick_at(home, "05:00")
    await press(home, "claim")
    await home.wait(minutes=1)
    await press(home, "later", BEN)
    await live_until(home, "05:11")
    assert (rings(home), rings(home, BEN)) == (["05:00"], ["05:00", "05:01", "05:11"])


async def test_alarm_gives_up_after_half_an_hour_and_says_so_in_the_morning(home):
    await alarm(home)
    await live_until(home, "05:40")
    assert (len(rings(home)), notices(home)) == (30, [])
    await tick_at(home, "08:00")
    assert notices(home) == [
        "Nobody stopped the wake-up alarm today at 05:00, so I gave up after half an hour."
        " It may not have been heard."
    ]


async def test_alarm_with_no_phone_says_so_when_there_is_one_again(home):
    await home.connect(people=(replace(ANNA, reachable=False), BEN))
    await alarm(home, "13:00")
    await live_until(home, "13:40", step=300)
    await home.connect()
    await home.wait(minutes=1)
    assert home.heard() == [
        "Mon 13:41 The wake-up alarm today at 13:00 could not ring: I had no phone to reach."
    ]


async def test_household_hears_of_a_speaker_that_stayed_silent(home):
    home.keeping_error = "unavailable"
    await alarm(home, "13:00", satellite=SPEAKER, owner=None, people=())
    await live_until(home, "13:30", step=300)
    assert notices(home, BEN) == [
        "The wake-up alarm today at 13:00 could not ring: its speaker did not answer."
    ]


@pytest.mark.parametrize(("back", "rung"), [("2027-01-11 13:31", 0), ("2027-01-12 13:05", 1)])
async def test_alarm_that_passed_while_tomte_was_away_is_reported(home, back, rung):
    await promise(home, "alarm", "13:00", "FREQ=DAILY")
    await tick_at(home, back)
    assert len(rings(home)) == rung
    assert ["at 13:00 did not ring" in notice for notice in notices(home)] == [True]


async def test_button_on_a_notice_does_not_stop_a_later_ring(home):
    await promise(home, "alarm", "13:00", "FREQ=DAILY")
    await tick_at(home, "14:00")
    notice = home.delivered()[-1]
    await tick_at(home, "13:00")
    await home.ask(React(user_id=ANNA.user_id, ref=notice.ref, answer="claim"))
    await home.wait(minutes=1)
    assert rings(home) == ["13:00", "13:01"]


@pytest.mark.parametrize("how", [cancel, reschedule])
async def test_cancelling_or_moving_ends_the_ringing(home, how):
    made = await alarm(home)
    await change(home, how, made, ANNA.id if how is cancel else [Schedule(local(home, "09:00"))])
    await home.wait(minutes=5)
    assert (rings(home), len(home.seen(Clear))) == (["05:00"], 1)
