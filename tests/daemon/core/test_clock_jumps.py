"""A wall clock that jumps by days to years, while the monotonic one goes on."""

import math
import os
from contextlib import closing

import pytest

from tests.support.house import ANNA, BEN, DOOR, MOTION, SMOKE, House, moment
from tests.support.household import household
from tomte.home.times import DAY, HOUR
from tomte.protocol import AddDesire, ClosedFilter, Deliver, Hush, Recall

YEAR = 365 * DAY


class WatchedHouse(House):
    jumped = 0.0

    def build_runtime(self, **parts):
        return super().build_runtime(monotonic=lambda: self.now - self.jumped, **parts)

    def jump(self, by, *, restart=False):
        self.jumped += by
        self.clock.now += by
        if restart:
            self.restart()

    def stray(self, by, *, restart=False, **length):
        self.jump(by, restart=restart)
        self.wait(**length)
        self.jump(-by, restart=restart)

    def remind(self, text, at):
        super().remind(text, at, may_wake=ANNA.id)

    def rows(self, table):
        return self.database.connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    def said(self):
        return self.heard(stamp="%d %b %H:%M")


@pytest.fixture
def house(tmp_path):
    """Monday 11 January, noon."""
    with closing(WatchedHouse(tmp_path, people=(ANNA, BEN), tick=6)) as house:
        yield house


@pytest.fixture(params=[False, True], ids=["running", "across a restart"])
def restart(request):
    return request.param


@pytest.mark.parametrize("by", [40 * DAY, 4 * YEAR, -40 * DAY, -4 * YEAR])
def test_six_wrong_seconds_change_nothing(house, by, restart):
    house.pulse(MOTION)
    house.set(DOOR, "on")
    house.notify("Tea", people=("ben",))
    house.wait(minutes=1)
    house.remind("call Gran", moment("2027-01-11 12:30"))
    house.send(AddDesire(text="Ask about the roses", intensity=0))
    house.send(Hush(until=house.now + HOUR, subject="open"))
    history = set(house.store.history(0, math.inf))

    house.stray(by, seconds=6, restart=restart)

    assert (history <= set(house.store.history(0, math.inf)), house.rows("decisions")) == (True, 1)
    house.wait(minutes=40)
    assert house.said() == ["11 Jan 12:30 Reminder: call Gran"]
    assert (len(house.mind.desires), len(house.mind.silences)) == (1, 1)


def test_history_goes_only_once_the_new_time_has_held(house, restart):
    house.tick = 600
    house.pulse(MOTION)
    house.runtime.checkpoint()
    house.jump(40 * DAY, restart=restart)
    house.wait(hours=5)
    assert house.rows("history") > 0
    house.wait(hours=20)
    assert house.rows("history") == 0


def test_reminder_after_a_long_power_cut_comes_in_a_minute_and_once(house, restart):
    house.remind("call Gran", moment("2027-01-11 18:00"))
    house.jump(10 * DAY, restart=restart)
    house.wait(minutes=3)
    house.stray(-YEAR, minutes=3)
    house.tick = 600
    house.wait(hours=8)
    assert house.said() == [
        "21 Jan 12:01 Reminder: call Gran (Late: this was due on Monday, 11 January at 18:00.)"
    ]


def test_reminder_that_a_wrong_hour_set_off_comes_again_at_its_time(house, restart):
    house.tick = 60
    house.remind("call Gran", moment("2027-01-11 18:00"))
    house.stray(40 * DAY, hours=1, restart=restart)
    house.wait(hours=6)
    assert house.said()[1:] == ["11 Jan 18:00 Reminder: call Gran"]
    assert house.cleared() == [house.delivered()[0].tag]


@pytest.mark.parametrize("by", [YEAR, -YEAR])
@pytest.mark.parametrize("hours", [1, 7])
def test_reminder_asked_for_by_a_wrong_clock_comes_after_its_length(house, by, hours, restart):
    house.tick = 600
    house.jump(by)
    house.remind("take the bread out", house.now + 8 * HOUR)
    house.wait(hours=hours)
    house.jump(-by, restart=restart)
    house.wait(hours=9 - hours)
    assert house.said() == ["11 Jan 20:00 Reminder: take the bread out"]


@pytest.mark.parametrize("by", [3 * DAY, -40 * DAY])
@pytest.mark.parametrize("lead", [600, 11 * HOUR])
def test_wrong_clock_is_put_right_though_the_one_before_it_was_fast(house, by, lead, restart):
    house.tick = 600
    house.jump(by)
    house.remind("take the bread out", house.now + 3 * HOUR)
    house.wait(hours=1)
    house.jump(-by - lead, restart=restart)
    house.wait(minutes=110)
    assert house.said() == []
    house.wait(minutes=10)
    assert [sent.text for sent in house.delivered()] == ["Reminder: take the bread out"]


def test_clock_that_is_set_back_is_followed_though_its_doubt_ended_in_a_wrong_hour(house, restart):
    house.tick = 600
    house.remind("call Gran", house.now + 8 * HOUR)
    house.jump(-40 * DAY)
    house.wait(hours=5)
    house.stray(YEAR, hours=2, restart=restart)
    house.wait(hours=2)
    assert house.said()[1:] == ["02 Dec 20:00 Reminder: call Gran"]


def test_reminder_that_was_taken_back_still_comes_once_the_clock_is_set_back_for_good(house, restart):
    house.tick = 600
    house.remind("call Gran", house.now + HOUR)
    house.jump(-40 * DAY)
    house.wait(hours=2)
    house.stray(YEAR, minutes=20, restart=restart)
    house.wait(minutes=20)
    [promise] = house.promises.by_id.values()
    assert (promise.came, len(house.said())) == (None, 1)
    house.wait(hours=5)
    assert house.said()[1:] == ["02 Dec 18:10 Reminder: call Gran (Late: this was due today at 13:00.)"]


def test_power_cut_still_counts_when_the_clock_is_then_set_back_for_good(house):
    house.tick = 600
    house.remind("call Gran", house.now + HOUR)
    house.remind("take the bread out", house.now + 9 * HOUR)
    house.jump(2 * HOUR, restart=True)
    house.wait(minutes=20)
    house.jump(-40 * DAY, restart=True)
    house.wait(hours=9)
    assert house.said() == [
        "11 Jan 14:10 Reminder: call Gran (Late: this was due today at 13:00.)",
        "02 Dec 21:00 Reminder: take the bread out",
    ]


def test_clock_in_the_past_sounds_nothing_in_the_true_night(house, restart):
    house.tick = 600
    house.wait_until("01:00")
    house.notify("The bins go out today")
    house.wait(hours=1)
    house.jump(-YEAR + 10 * HOUR, restart=restart)
    house.notify("The washing is done")
    house.wait(hours=3)
    assert house.said() == []
    house.jump(YEAR - 10 * HOUR)
    house.wait(hours=4)
    assert house.said() == ["12 Jan 08:00 The bins go out today\nThe washing is done"]


@pytest.mark.parametrize("by", [YEAR, -YEAR])
def test_alarms_and_messages_go_at_once_and_outlast_either_clock(house, by):
    true = house.now
    house.jump(by)
    house.set(SMOKE, "on")
    house.notify("Tea")
    house.wait(seconds=6)
    assert [(d.urgency, d.expires > max(true, house.now)) for d in house.delivered()] == [
        ("urgent", True),
        ("normal", True),
    ]


def test_unsent_alarm_from_a_clock_in_the_past_outlives_its_correction(house):
    house.acknowledges = False
    house.jump(-YEAR)
    house.set(SMOKE, "on")
    house.jump(YEAR)
    house.wait(minutes=1)
    house.finished.clear()
    house.log.clear()
    house.restart()
    assert [d.urgency for d in house.seen(Deliver)] == ["urgent", "urgent"]


@pytest.mark.parametrize("wrong_from_the_start", [False, True])
def test_limits_that_were_spent_years_ahead_block_nothing(tmp_path, wrong_from_the_start):
    start = "2031-01-10 12:00" if wrong_from_the_start else "2027-01-11 12:00"
    with closing(WatchedHouse(tmp_path, start, tick=600)) as house:
        house.jump(0 if wrong_from_the_start else 4 * YEAR)
        for number in range(3):
            house.notify(f"Tip {number}", urgency="low")
        house.send(Hush(until=house.now + 10 * HOUR, subject="open"))
        house.wait(hours=4)
        house.jump(-4 * YEAR)
        house.wait(hours=22)
        house.notify("Tip 3", urgency="low")
        house.wait(minutes=10)
        assert house.said()[3:] == ["12 Jan 14:10 Tip 3"]
        assert house.mind.silences[0].until == moment("2027-01-11 22:00")


def test_reminder_keeps_its_time_when_a_glitch_looks_like_the_old_clocks_return(house):
    house.tick = 600
    house.jump(-4 * YEAR)
    house.wait(hours=1)
    due = house.now + 8 * HOUR
    house.remind("call Gran", due)
    house.jump(4 * YEAR + 8 * HOUR, restart=True)
    house.jump(-4 * YEAR - 8 * HOUR, restart=True)
    house.wait(hours=7)
    assert [promise.due for promise in house.promises.by_id.values()] == [due]


def test_message_outlasts_a_wrong_hour_that_looks_like_the_old_clocks_return(house, restart):
    house.tick = 600
    house.jump(YEAR)
    house.notify("Tea", at=house.now + 7 * HOUR, expires=house.now + DAY)
    house.wait(hours=1)
    house.stray(-YEAR + 2 * HOUR, hours=1, restart=restart)
    house.wait(hours=5)
    assert house.said() == ["11 Jan 19:00 Tea"]
    assert house.runtime.sure_time() < house.now - 300 * DAY


@pytest.mark.parametrize("stuck_at", ["gate", "outbox"])
def test_word_to_a_reminders_owner_outlasts_a_leap_of_the_clock(house, stuck_at, restart):
    house.tick, house.acknowledges = 600, False
    house.mind.closed_filters = (ClosedFilter("At work", ("anna",)),) if stuck_at == "gate" else ()
    House.remind(house, "call Gran", house.now + HOUR, people=(BEN.id,))
    house.wait(hours=2)
    house.jump(YEAR, restart=restart)
    house.wait(hours=7)
    house.mind.closed_filters = ()
    house.finished.clear()
    house.log.clear()
    house.wait(minutes=20)
    [notice] = house.delivered()
    assert (notice.text[:33], notice.expires > house.now) == ("Your reminder has not reached Ben", True)


def test_reminder_that_a_wrong_clock_set_off_is_not_tried_again_once_it_is_right(house):
    house.tick, house.acknowledges = 60, False
    house.remind("call Gran", moment("2027-01-11 18:00"))
    house.stray(40 * DAY, minutes=5)
    assert len(house.delivered()) == 1
    house.finished.clear()
    house.log.clear()
    house.set(DOOR, "on")
    assert house.delivered() == []


def test_message_that_expired_in_a_power_cut_is_never_sent(house):
    house.tick = 600
    house.notify("The taxi is here", at=house.now + HOUR, expires=house.now + 2 * HOUR)
    house.jump(3 * DAY, restart=True)
    house.wait(minutes=90)
    assert len(house.mind.drafts) == 2
    house.wait(hours=1)
    assert (house.said(), house.reasons()) == ([], ["expired", "expired"])


async def test_talk_and_the_migrations_backup_outlast_a_wrong_night(tmp_path):
    async def kept():
        found = await home.ask(Recall(user_id=ANNA.user_id, query="flowerpot"))
        return bool(found["memories"]), backup.exists()

    jumps, backup = [], tmp_path / "backups/format-3.db"
    async with household(tmp_path, "2027-01-11 22:00", models=(), without=(), jumps=jumps) as home:
        await home.connect(retention_days=30)
        backup.parent.mkdir()
        backup.touch()
        os.utime(backup, (home.clock.now, home.clock.now))
        await home.talk("The spare key is in the blue flowerpot.")
        await home.wait(minutes=1)
        jumps.append(YEAR)
        home.clock.now += YEAR
        await home.wait(hours=5)
        assert await kept() == (True, True)
        await home.wait(hours=2)
        assert await kept() == (False, False)
