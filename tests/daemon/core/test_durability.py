import random
import sqlite3

import pytest

from tests.support.house import ANNA, BEN, DOOR, FRIDGE, MOTION, SMOKE, WINDOW, moment
from tomte.core.runtime import Disconnected
from tomte.errors import StorageError
from tomte.protocol import Ack, AddDesire, Change, Deliver, History, WantHistory


def test_restart_at_two_with_a_full_queue_sounds_nothing_and_repeats_nothing(build):
    house = build("2027-01-11 22:00")
    house.notify("Before bed")
    house.wait_until("23:30")
    for number in range(30):
        house.notify(f"Note {number}")
    house.wait_until("02:00")
    house.restart()
    house.wait_until("12:00")
    assert house.heard() == ["22:01 Before bed", "08:00 " + "\n".join(f"Note {n}" for n in range(30))]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_kills_at_any_moment_lose_nothing_and_repeat_nothing(build, seed):
    dice, house = random.Random(seed), build(people=(ANNA, BEN), tick=1)
    for number in range(60):
        house.acknowledges = dice.random() < 0.5
        house.notify(f"Message {number}")
        house.wait(seconds=dice.randrange(4))
        if dice.random() < 0.4:
            house.restart()
    house.acknowledges = True
    house.wait(minutes=6)
    for person in (ANNA, BEN):
        lines = [line for sent in house.delivered(person) for line in sent.text.split("\n")]
        assert lines == [f"Message {number}" for number in range(60)]
    assert house.store.load().effects == []


def attempts(house):
    """Count each sending, as a Home Assistant that fails to deliver would see them."""
    house.acknowledges = False
    house.finished = type("Forgetful", (set,), {"add": lambda *_: None})()


def test_failed_effect_is_retried_under_the_same_key_until_acknowledged(build):
    house = build(tick=1)
    attempts(house)
    house.notify("Tea")
    house.wait(seconds=3)
    house.send(Ack(key=house.delivered()[0].key, error="the phone is gone"))
    house.wait(seconds=30)
    house.send(Ack(key=house.delivered()[0].key))
    house.wait(minutes=5)
    assert house.heard(stamp="%S") == ["02 Tea", "07 Tea", "22 Tea"]
    assert len({sent.key for sent in house.delivered()}) == 1


def test_retry_passes_the_gate_again(build):
    house = build("2027-01-11 22:57")
    attempts(house)
    house.notify("Tea")
    house.wait_until("08:00")
    assert house.heard() == ["22:58 Tea", "22:59 Tea", "08:00 Tea"]


def test_retry_is_dropped_once_its_cause_has_gone(house):
    attempts(house)
    house.set(DOOR, "on")
    house.wait(minutes=10)
    house.set(DOOR, "off")
    house.wait(minutes=30)
    assert len(house.heard()) == 1


def test_message_that_never_arrived_is_on_record_as_such(house):
    attempts(house)
    house.notify("Tea", expires=house.now + 600)
    house.wait(minutes=30)
    assert house.reasons() == ["undelivered"]


def test_nothing_is_said_or_closed_while_the_home_is_out_of_sight(house):
    house.set(DOOR, "on")
    house.wait(minutes=1)
    house.send(Disconnected())
    house.wait(minutes=30)
    house.connect()
    house.wait(minutes=1)
    assert house.heard() == ["12:32 Front door has been open for 32 minutes."]


def test_home_assistant_restart_does_not_start_a_concern_anew(house):
    house.set(DOOR, "on")
    house.wait(minutes=15)
    house.states[DOOR] = Change(DOOR, "on", house.now)
    house.restart()
    house.wait(minutes=60)
    assert (len(house.heard()), house.cleared()) == (1, [])


def test_full_disk_refuses_clearly_and_leaves_no_trace(house):
    (pages,) = house.database.connection.execute("PRAGMA page_count").fetchone()
    house.database.connection.execute(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(StorageError, match="disk is full"):
        house.notify("Lost " + "x" * 3990, data={"padding": "x" * 7000})
    house.database.connection.execute("PRAGMA max_page_count = 100000")
    house.notify("Kept")
    house.wait(minutes=1)
    assert house.heard() == ["12:01 Kept"]


def test_gap_in_the_history_is_asked_for_and_learned_from(house):
    assert [want.since for want in house.seen(WantHistory)] == [house.now - 35 * 86400]
    past = [house.now - day * 86400 for day in range(8, 0, -1)]
    aired = [
        Change(WINDOW, state, start + lag) for start in past for state, lag in (("on", 0), ("off", 18000))
    ]
    house.send(History(changes=tuple(reversed(aired)), done=True))
    house.pulse(WINDOW, seconds=18000)
    assert house.heard() == []
    left = house.now
    house.clock.now += 7200
    house.restart()
    assert house.seen(WantHistory)[-1].since == pytest.approx(left, abs=300)


def test_nightly_job_at_half_past_two_runs_once_when_the_clocks_go_back(build, monkeypatch):
    house, runs = build("2027-10-30 23:00"), []
    house.wait(minutes=1)
    monkeypatch.setattr(house.store, "prune", lambda **_: runs.append(house.now))
    house.wait(hours=12)
    assert runs == [moment("2027-10-31 02:30")]


def test_old_history_is_pruned(house):
    house.pulse(MOTION)
    house.wait(minutes=6)
    house.clock.now += 36 * 86400
    house.wait(minutes=1)
    with sqlite3.connect(house.path) as sql:
        assert sql.execute("SELECT count(*) FROM history").fetchone() == (0,)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_one_second_and_sixty_second_ticks_give_the_same_messages(build, seed):
    def run(tick):
        dice, house = random.Random(seed), build("2027-01-11 17:00", (ANNA, BEN), met=False, tick=tick)
        for number in range(30):
            house.wait(seconds=dice.uniform(0, 2200))
            match dice.choice(["flip"] * 5 + ["notify", "desire", "smoke"]):
                case "flip":
                    sensor = dice.choice([DOOR, FRIDGE, WINDOW])
                    house.set(sensor, "off" if house.states[sensor].state == "on" else "on")
                case "notify":
                    house.notify(f"Note {number}")
                case "desire":
                    house.send(AddDesire(text=f"Idea {number}", intensity=dice.random()))
                case "smoke":
                    house.pulse(SMOKE)
        house.wait_until("08:30")
        return [(time, (d.person, d.text, d.silent)) for time, d in house.log if isinstance(d, Deliver)]

    fine, coarse = run(1), run(60)
    assert len(fine) > 12
    assert [message for _, message in fine] == [message for _, message in coarse]
    assert max(abs(one[0] - other[0]) for one, other in zip(fine, coarse, strict=True)) <= 60


def test_message_does_not_wait_for_a_clock_that_was_set_back(build):
    house = build("2027-06-11 23:30")
    house.notify("Tea")
    house.clock.now = moment("2027-01-11 12:00")
    house.wait(minutes=2)
    assert house.heard() == ["12:02 Tea"]
