import asyncio

import pytest

from tests.support.dreamer import STEPS, StandIn, journal
from tests.support.nights import KEY, ROSES, sleepers
from tomte.errors import BusyError, StorageError
from tomte.llm.models import ModelError
from tomte.night import dream as night_dream
from tomte.night import store
from tomte.protocol import Configure, UndoNight


def away(_material):
    raise ModelError.plain("cannot reach Ollama")


@pytest.mark.parametrize("mode", ["fixed", "off"])
async def test_dreams_once_a_night_when_the_house_has_settled(home, mode):
    await home.ask(Configure(quiet_mode=mode))
    await home.say(KEY)
    await home.wait(hours=15)
    await home.say(ROSES)
    await home.wait(hours=33)
    assert await home.nights() == ["01-11T23:30", "01-12T23:30"]


async def test_waits_for_someone_who_is_still_talking(home):
    await home.wait(hours=11, minutes=25)
    await home.say(KEY)
    await home.wait(hours=2)
    assert await home.nights() == ["01-12T00:00"]


@pytest.mark.parametrize(("start", "ran"), [("2027-10-30", "10-31T02:30"), ("2027-03-27", "03-28T03:00")])
async def test_cron_line_strikes_once_when_the_clocks_change(tmp_path, start, ran):
    async with sleepers(tmp_path, None, f"{start} 22:00") as home:
        await home.configure(dream_cron="30 2 * * *")
        for _ in range(16):
            await home.say("Remember that I am still awake")
            await home.wait(minutes=30)
        assert await home.nights() == [ran]
        assert len(await home.notes("journal")) == 1


@pytest.mark.parametrize("line", ["at night", "0 3 31 2 *", "* * * * * *"])
async def test_bad_cron_line_is_named_and_the_quiet_hours_hold(home, line, caplog):
    await home.configure(dream_cron=line)
    await home.say(KEY)
    await home.wait(hours=13)
    assert await home.nights() == ["01-11T23:30"]
    assert caplog.text.count(f"the cron line {line!r} cannot be used") == 1
    assert line in home.simulation.status.problems["schedule"]
    await home.configure(dream_cron="0 3 * * *")
    await home.wait(hours=1)
    assert home.simulation.status.problems == {}


async def test_missed_nights_are_caught_up_once_and_the_outage_is_on_the_timeline(tmp_path):
    async with sleepers(tmp_path, StandIn()) as home:
        await home.say(KEY)
        await home.wait(minutes=30)
    async with sleepers(tmp_path, StandIn(), "2027-01-14 14:00") as home:
        await home.wait(hours=1)
        await home.say(ROSES)
        await home.wait(hours=10)
        assert await home.nights() == ["01-14T14:30", "01-14T23:30"]
        assert await home.notes("timeline") == [
            "I began to think with the model stand-in.",
            "I was switched off for about 3 days.",
        ]


async def test_thirty_nights_with_no_input_ask_no_model_and_change_no_fact(home):
    await home.know("key", KEY, weight=40, confidence=0.7)
    await home.dream()
    before, home.model.calls = await home.standing(), []
    for _ in range(30):
        home.clock.now += 22.5 * 3600
        await home.wait(minutes=90)
        assert (await home.dream())["facts_added"] == 0
    after = await home.standing()
    of_its_outages = ("timeline", "journal", "picture", "tomorrow")
    assert [item for item in after.values() if item.get("kind") not in of_its_outages] == [
        item for item in before.values() if item.get("kind") not in of_its_outages
    ]
    assert home.model.prompts(*STEPS.values()) == []


async def test_person_is_answered_in_mid_dream_and_progress_shows(home):
    reached, go_on = asyncio.Event(), asyncio.Event()

    async def slowly(material):
        reached.set()
        await go_on.wait()
        return journal(material)

    await home.wait(minutes=30)
    await home.know("key", KEY)
    home.model.script["journal"] = slowly
    dream = asyncio.create_task(home.dream())
    await reached.wait()
    assert await home.say("Where is the spare key kept?") == KEY
    assert home.simulation.status.dream_progress == 0.62
    with pytest.raises(BusyError):
        await home.ask(UndoNight(admin=True))
    go_on.set()
    await dream
    assert home.simulation.status.dream_progress is None


async def test_what_the_budget_does_not_reach_keeps_for_the_next_dream(home, monkeypatch):
    monkeypatch.setattr(night_dream, "MAX_CALLS", night_dream.PASS_CALLS + 1)
    await home.know("key", KEY)
    await home.know("roses", ROSES, private_to=("clara",))
    assert (await home.dream(home.clara))["facts_added"] == 1
    assert "roses" in (await home.dream(home.clara))["journal"]


async def test_tired_tomte_still_dreams(home):
    await home.say(KEY)
    while await home.daemon.may_think():
        pass
    assert (await home.dream())["facts_added"] == 1


async def test_dream_waits_for_a_model_that_is_away_and_then_does_without(home):
    await home.know("key", KEY)
    home.model.script["journal"] = away
    await home.wait(hours=12, minutes=15)
    assert await home.notes("journal") == []
    await home.wait(hours=1)
    assert await home.notes("journal") == [f"# 2027-01-11\n\nFrom Clara I learned:\n\n- {KEY}"]


async def test_full_disk_does_not_have_the_model_asked_each_minute(home, monkeypatch):
    def full(*_):
        raise StorageError.plain("the disk is full")

    await home.know("key", KEY, weight=12)
    home.model.script["guess"] = {"guess": "Perhaps the key will move."}
    monkeypatch.setattr(store, "_apply", full)
    await home.wait(hours=11, minutes=30)
    for _ in range(5):
        await home.wait(minutes=1)
    assert len(home.model.prompts("guess")) == 1
    monkeypatch.undo()
    await home.wait(hours=1)
    assert await home.notes("core") == [KEY]
