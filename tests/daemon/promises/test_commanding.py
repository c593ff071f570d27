import pytest

from tests.support.house import ANNA
from tests.support.household import household
from tests.support.promising import FAN, change, listed, live_until, local, promise, request, tick_at, times
from tomte.promises import Schedule, cancel, reschedule, skip
from tomte.protocol import RunCommand, Step

ON, OFF = "HassTurnOn", "HassTurnOff"
WORDS = {ON: "turn on the fan", OFF: "turn off the fan"}


async def command(home, intent, at, repeat=None, **fields):
    steps = (Step(intent, FAN),)
    return await promise(
        home, "command", at, repeat, text=WORDS[intent], steps=steps, user_id=ANNA.user_id, **fields
    )


async def for_a_while(home, first=ON, repeat=None):
    """From 13:00 to 13:20."""
    sources = await request(home)
    made = await command(home, first, "13:00", repeat, sources=sources)
    await command(
        home, OFF if first == ON else ON, "13:20", repeat, sources=sources, however_late=first == ON
    )
    return made


def run(home):
    steps = ("on" if sent.steps[0].intent_type == ON else "off" for sent in home.seen(RunCommand))
    return [f"{time} {step}" for time, step in zip(times(home, RunCommand, "%a %H:%M"), steps, strict=True)]


@pytest.fixture
def no_answer(home, monkeypatch):
    async def lost(message):
        pass

    monkeypatch.setattr(home.daemon, "receive", lost)


async def test_command_survives_a_restart_and_runs_once_as_its_owner(tmp_path):
    async with household(tmp_path, models=()) as home:
        await command(home, ON, "13:00")
    async with household(tmp_path, "2027-01-11 12:58", models=(), resume=True) as home:
        await home.wait(minutes=20)
    assert (run(home), home.seen(RunCommand)[0].user_id, home.heard()) == (["Mon 13:00 on"], ANNA.user_id, [])


async def test_owner_hears_why_a_command_failed(home):
    home.keeping_error = "The fan is unavailable."
    await command(home, ON, "12:05")
    await home.wait(minutes=10)
    assert home.heard() == ["Mon 12:06 I was to turn on the fan today at 12:05. The fan is unavailable."]


async def test_frequent_command_that_keeps_failing_does_not_nag(home):
    home.keeping_error = "The fan is unavailable."
    await command(home, ON, "12:10", "FREQ=MINUTELY;INTERVAL=10")
    await live_until(home, "19:00", step=600)
    assert len(home.heard()) == 2


async def test_late_command_is_not_run_and_its_owner_hears(home):
    await command(home, ON, "13:00")
    await tick_at(home, "13:10")
    assert run(home) == []
    assert home.heard() == [
        "Mon 13:10 I was to turn on the fan today at 13:00. I was away then, so I have not done it."
    ]


async def test_unanswered_command_is_sent_under_one_key_and_then_reported(home, no_answer):
    await command(home, ON, "12:01")
    await home.wait(minutes=20)
    assert (len(run(home)), len({sent.key for sent in home.seen(RunCommand)})) == (10, 1)
    assert home.heard() == [
        "Mon 12:11 I was to turn on the fan today at 12:01, but Home Assistant never confirmed it."
    ]


async def test_unanswered_command_is_reported_when_the_next_takes_its_place(home, no_answer):
    await command(home, ON, "12:01", "FREQ=MINUTELY;INTERVAL=5")
    await home.wait(minutes=6)
    assert "today at 12:01, but Home Assistant never confirmed it" in home.heard()[0]


@pytest.mark.parametrize(("first", "steps"), [(ON, ("on", "off")), (OFF, ("off", "on"))])
async def test_command_for_a_while_is_undone_each_time(home, first, steps):
    await for_a_while(home, first, "FREQ=DAILY")
    await live_until(home, "2027-01-12 14:00", step=1200)
    assert run(home) == [
        f"{day} {time} {step}"
        for day in ("Mon", "Tue")
        for time, step in zip(("13:00", "13:20"), steps, strict=True)
    ]


async def test_switching_off_is_done_however_late(home):
    await for_a_while(home)
    await tick_at(home, "13:00")
    await tick_at(home, "19:00")
    assert run(home) == ["Mon 13:00 on", "Mon 19:00 off"]


async def test_cancelled_command_takes_its_undo_with_it(home):
    await change(home, cancel, await for_a_while(home, OFF), ANNA.id)
    assert await listed(home) == []


async def test_cancelled_repeat_still_ends_what_is_running(home):
    made = await for_a_while(home, repeat="FREQ=DAILY")
    await tick_at(home, "13:00")
    await change(home, cancel, made, ANNA.id)
    await live_until(home, "2027-01-12 14:00", step=1200)
    assert (run(home), await listed(home)) == (["Mon 13:00 on", "Mon 13:20 off"], [])


async def test_skipped_command_is_not_undone(home):
    made = await for_a_while(home, repeat="FREQ=DAILY")
    await change(home, skip, made, [made.due])
    await live_until(home, "2027-01-12 14:00", step=1200)
    assert run(home) == ["Tue 13:00 on", "Tue 13:20 off"]


async def test_missed_command_is_not_undone(home):
    await for_a_while(home, OFF)
    await tick_at(home, "13:15")
    assert await listed(home) == []
    await tick_at(home, "13:20")
    assert (run(home), len(home.heard())) == ([], 1)


async def test_undo_of_an_earlier_day_does_not_end_todays_command(home):
    await for_a_while(home, repeat="FREQ=DAILY")
    await tick_at(home, "2027-01-12 13:03")
    await live_until(home, "13:30")
    assert run(home) == ["Tue 13:03 on", "Tue 13:20 off"]


async def test_after_a_failure_nothing_is_switched_on_and_the_owner_hears_that_too(home):
    home.keeping_error = "The fan is unavailable."
    await for_a_while(home, OFF)
    await live_until(home, "14:00", step=600)
    assert run(home) == ["Mon 13:00 off"]
    assert home.heard()[0].endswith("The fan is unavailable. So I won't turn on the fan afterwards.")


async def test_what_may_be_half_on_after_a_failure_is_still_switched_off(home):
    home.keeping_error = "One of them is unavailable."
    await for_a_while(home)
    await live_until(home, "14:00", step=600)
    assert run(home) == ["Mon 13:00 on", "Mon 13:20 off"]


async def test_undo_follows_a_command_that_is_moved(home):
    made = await for_a_while(home)
    await change(home, reschedule, made, [Schedule(local(home, "15:00"), "FREQ=DAILY;INTERVAL=3")])
    await live_until(home, "2027-01-14 16:00", step=1200)
    assert run(home) == ["Mon 15:00 on", "Mon 15:20 off", "Thu 15:00 on", "Thu 15:20 off"]
