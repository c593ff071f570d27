from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN
from tests.support.promising import change, create, listed, live_until, local, press, promise, table, tick_at
from tomte.errors import NotFoundError
from tomte.promises import cancel, skip, snooze
from tomte.protocol import CloseLoop, Loops, ReadPulse

FERN = "Reminder: water the fern"
FROM_ANNA = "Anna asked me to remind you: water the fern"


async def test_reminder_comes_once_and_is_gone_a_day_after_it_is_done(home):
    await promise(home, at="12:05")
    await live_until(home, "12:30")
    await press(home, "claim")
    assert (home.heard(), await listed(home)) == ([f"Mon 12:05 {FERN}"], [])
    await tick_at(home, "2027-01-12 13:00")
    assert table(home).by_id == {}


async def test_only_whoever_chose_the_time_is_woken(home):
    await promise(home, at="03:00", people=(ANNA.id, BEN.id), may_wake=ANNA.id)
    await tick_at(home, "03:00")
    await live_until(home, "09:00", step=1800)
    assert home.heard() == [f"Tue 03:00 {FERN}"]
    assert home.heard(BEN) == [f"Tue 08:00 {FROM_ANNA} (Late: this was due today at 03:00.)"]


@pytest.mark.parametrize(("insistent", "first"), [(False, "Tue 08:00"), (True, "Tue 01:00")])
async def test_repeat_round_the_clock_wakes_only_if_it_must_not_be_missed(home, insistent, first):
    await create(home, "01:00", repeat="FREQ=HOURLY;INTERVAL=4", insistent=insistent)
    await tick_at(home, "01:00")
    await live_until(home, "08:00", step=3600)
    assert home.heard()[0].startswith(first)


async def test_latest_of_the_missed_occurrences_stands_for_all(home):
    await promise(home, at="13:00", repeat="FREQ=DAILY")
    await tick_at(home, "2027-01-14 14:00")
    assert home.heard() == [
        f"Thu 14:00 {FERN} (Earlier ones that I missed while I was away: 3.)"
        " (Late: this was due today at 13:00.)"
    ]


async def test_later_leaves_the_repeat_as_it_was(home):
    await promise(home, at="13:00", repeat="FREQ=DAILY")
    await tick_at(home, "13:00")
    await press(home, "later")
    assert [row["due"] for row in await listed(home)] == ["2027-01-11T14:00:00+01:00"]
    await live_until(home, "2027-01-12 15:00", step=3600)
    assert home.heard() == [f"Mon 13:00 {FERN}", f"Mon 14:00 {FERN}", f"Tue 13:00 {FERN}"]


async def test_snooze_outlasts_the_next_occurrence(home):
    made = await promise(home, at="13:00", repeat="FREQ=DAILY;BYHOUR=13,14")
    await tick_at(home, "13:00")
    await change(home, snooze, made, ANNA.id, local(home, "15:00").timestamp())
    await live_until(home, "16:00", step=3600)
    assert [line[:9] for line in home.heard()] == ["Mon 13:00", "Mon 14:00", "Mon 15:00"]


async def test_reminder_put_off_days_after_it_came_can_be_listed_and_cancelled(home):
    made = await promise(home, at="13:00")
    await tick_at(home, "13:00")
    await tick_at(home, "2027-01-14 13:00")
    await press(home, "later")
    assert len(await listed(home)) == 1
    await change(home, cancel, made, ANNA.id)
    await tick_at(home, "14:00")
    assert len(home.heard()) == 1


async def test_skipped_occurrence_does_not_come(home):
    made = await promise(home, at="13:00", repeat="FREQ=DAILY")
    await change(home, skip, made, [made.due])
    await live_until(home, "2027-01-12 14:00", step=3600)
    assert home.heard() == [f"Tue 13:00 {FERN}"]


async def test_ticking_off_a_repeat_in_the_list_is_about_this_once(home):
    daily, once = await create(home, "13:00", None, repeat="FREQ=DAILY"), await create(home, "14:00", None)
    for loop_id in (daily, once):
        await home.ask(CloseLoop(loop_id=loop_id))
    await home.wait(minutes=1)
    (loop,) = home.seen(Loops)[-1].loops
    assert (loop.id, loop.due) == (daily, local(home, "2027-01-12 13:00").timestamp())


async def test_insistent_reminder_repeats_until_it_is_done(home):
    await promise(home, at="13:00", insistent=True)
    await live_until(home, "14:10", step=300)
    await press(home, "claim")
    await live_until(home, "17:00", step=1800)
    assert [line[4:9] for line in home.heard()] == ["13:00", "13:05", "13:15", "13:30", "14:00"]


async def test_insistence_waits_while_it_is_put_off(home):
    await promise(home, at="13:00", insistent=True)
    await tick_at(home, "13:00")
    await press(home, "later")
    await live_until(home, "14:00", step=300)
    assert [line[4:9] for line in home.heard()] == ["13:00", "14:00"]


async def test_insistence_sounds_for_one_hour_of_the_night(home):
    await promise(home, at="02:00", insistent=True, may_wake=ANNA.id)
    await tick_at(home, "02:00")
    await live_until(home, "06:55", step=300)
    assert [line[4:9] for line in home.heard()] == ["02:00", "02:05", "02:15", "02:30", "03:00"]


async def test_owner_hears_that_insistence_had_no_answer(home):
    await promise(home, at="08:00", people=(BEN.id,), insistent=True)
    await tick_at(home, "08:00")
    await live_until(home, "21:00", step=1800)
    assert [line[10:] for line in home.heard()] == [
        "Your reminder has had no answer from Ben, so I've stopped repeating it: “water the fern”"
    ]


@pytest.mark.parametrize(("presence", "told"), [("leave", "12:11"), ("arrive", "12:21")])
async def test_reminder_waits_for_a_leaving_or_an_arrival(home, presence, told):
    await promise(home, presence=presence)
    for state in ("not_home", "home", "not_home", "home"):
        await home.wait(minutes=10)
        await home.set("person.anna", state)
    await home.wait(minutes=1)
    assert home.heard() == [f"Mon {told} {FERN}"]


async def test_arrival_counts_only_from_its_day(home):
    await promise(home, at="2027-01-12 00:00", presence="arrive")
    for time in ("13:00", "2027-01-12 13:00"):
        await tick_at(home, time)
        await home.set("person.anna", "not_home")
        await home.wait(minutes=5)
        await home.set("person.anna", "home")
        await home.wait(minutes=1)
    assert home.heard() == [f"Tue 13:06 {FERN}"]


async def test_owner_hears_once_that_nobody_has_arrived(home):
    await promise(home, people=(BEN.id,), presence="arrive")
    for day in (11, 12):
        await tick_at(home, f"2027-02-{day} 13:00")
    assert sum("whom I have not seen come home" in line for line in home.heard()) == 1


async def test_one_who_is_reminded_cancels_only_their_own_and_the_owner_hears(home):
    made = await promise(home, at="13:00", people=(ANNA.id, BEN.id))
    await change(home, cancel, made, BEN.id)
    await live_until(home, "13:00", step=1800)
    assert home.heard() == [
        "Mon 12:30 Ben has cancelled what you asked for: “water the fern”",
        f"Mon 13:00 {FERN}",
    ]
    assert home.heard(BEN) == []


async def test_reminder_for_someone_who_has_moved_out_ends_and_says_so_once(home):
    await promise(home, at="13:00", repeat="FREQ=DAILY", people=(BEN.id,))
    await home.connect(people=(ANNA,))
    await live_until(home, "2027-01-13 14:00", step=3600)
    assert home.heard() == [
        "Mon 13:00 I've dropped this for Ben, since they no longer live here: “water the fern”"
    ]
    assert await listed(home) == []


async def test_household_reminder_goes_on_for_those_who_stay(home):
    await create(home, "13:00", None, repeat="FREQ=DAILY")
    await home.connect(people=(ANNA,))
    await tick_at(home, "13:00")
    assert (home.heard(), (await listed(home))[0]["people"]) == ([f"Mon 13:00 {FERN}"], ["Anna"])


async def test_reminder_waits_for_a_phone_and_its_owner_hears(home):
    await promise(home, at="12:05", people=(BEN.id,))
    await home.connect(people=(ANNA, replace(BEN, reachable=False)))
    await live_until(home, "12:30")
    assert "has not reached Ben" in home.heard()[0]
    await home.connect()
    await home.wait(minutes=1)
    assert home.heard(BEN) == [f"Mon 12:31 {FROM_ANNA} (Late: this was due today at 12:05.)"]


async def test_a_second_tick_does_not_take_the_next_occurrence(home):
    await create(home, "13:00", repeat="FREQ=DAILY")
    (row,) = (await home.ask(ReadPulse(user_id=ANNA.user_id)))["mind"]
    tick = CloseLoop(user_id=ANNA.user_id, loop_id=row["id"], due=row["due"])

    await home.ask(tick)
    with pytest.raises(NotFoundError):
        await home.ask(tick)

    (following,) = (await home.ask(ReadPulse(user_id=ANNA.user_id)))["mind"]
    assert following["due"] - row["due"] == 24 * 3600
