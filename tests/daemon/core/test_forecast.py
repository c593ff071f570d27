"""The time that Pulse names is the time at which the viewer's phone gets it."""

from datetime import datetime

import pytest

from tests.support.house import ANNA, BEN, DOOR, MOTION, WINDOW, ZONE
from tests.support.steady_days import past
from tomte.language import duration, whole_minutes
from tomte.mind.pulse import pulse
from tomte.protocol import Configure, Explain, Hush, SetPreferences, Window


def clock(time):
    return time and f"{datetime.fromtimestamp(time, ZONE):%H:%M}"


def seen(house, viewer="anna"):
    return pulse(house.runtime.moment(), viewer)


def foreseen(house, viewer="anna"):
    (row,) = seen(house, viewer)["mind"]
    return clock(row["due"]), row["hold"], row["to_others"]


def open_door(house, door=DOOR):
    house.set(door, "on")
    house.wait(minutes=1)


def times(house, person=ANNA):
    return [line[:5] for line in house.heard(person)]


def spend_the_budget(house):
    house.mind.people["anna"].concern_times = [house.now - 22 * 3600] * 6


@pytest.mark.parametrize(
    ("start", "prepare", "time", "hold"),
    [
        ("12:00", lambda house: None, "12:10", None),
        ("05:19", lambda house: None, "08:00", "quiet_hours"),
        ("07:55", lambda house: None, "08:05", None),
        ("05:19", lambda house: house.send(Configure(quiet_mode="off")), "05:29", None),
        (
            "05:19",
            lambda house: house.send(SetPreferences(user_id=ANNA.user_id, may_wake=("outside_door",))),
            "05:29",
            None,
        ),
        (
            "05:19",
            lambda house: house.send(SetPreferences(user_id=ANNA.user_id, quiet=Window(0, 9 * 60 + 17))),
            "09:17",
            "quiet_hours",
        ),
        ("05:19", lambda house: house.send(Hush(until=house.now + 4 * 3600)), "09:19", "hushed"),
        ("12:00", spend_the_budget, "14:00", "budget"),
    ],
)
def test_the_time_on_the_card_is_the_time_of_the_push(build, start, prepare, time, hold):
    house = build(f"2027-01-11 {start}")
    prepare(house)
    open_door(house)

    assert foreseen(house) == foreseen(house, None) == (time, hold, False)
    assert f"I'll speak at {time} " in house.send(Explain(user_id=ANNA.user_id))["summary"]
    house.wait_until(time)
    assert times(house) == [time]


def test_what_is_left_open_at_bedtime_is_told_then(build):
    house = build("2027-01-11 22:00")
    open_door(house, WINDOW)

    assert foreseen(house) == ("23:00", None, False)
    house.wait_until("23:00")
    assert times(house) == ["23:00"]


def test_with_speaking_first_off_no_time_is_named(house):
    house.send(Configure(proactive=False))
    open_door(house)

    assert foreseen(house) == (None, "proactive_off", False)
    assert house.send(Explain())["summary"].endswith("As things stand, I won't bring it up.")


@pytest.mark.parametrize(
    "prepare",
    [
        lambda house: house.set("person.anna", "not_home"),
        lambda house: house.send(SetPreferences(user_id=ANNA.user_id, quiet=Window(11 * 60, 15 * 60))),
        lambda house: house.send(SetPreferences(user_id=ANNA.user_id, talkativeness="quiet")),
    ],
)
def test_a_time_that_is_anothers_is_marked_so(build, prepare):
    house = build(people=(ANNA, BEN))
    prepare(house)
    open_door(house)

    assert (foreseen(house), foreseen(house, "ben")) == (("12:10", None, True), ("12:10", None, False))
    house.wait(minutes=30)
    assert (times(house), times(house, BEN)) == ([], ["12:10"])


def test_one_who_put_it_off_sees_their_own_time_and_the_other_the_households(build):
    house = build(people=(ANNA, BEN))
    open_door(house)
    house.wait_until("12:10")
    house.answer(ANNA, "later")
    assert (foreseen(house)[0], foreseen(house, "ben")[0]) == ("13:10", "14:10")

    house.wait_until("12:30")
    house.answer(BEN, "later")
    assert (foreseen(house)[0], foreseen(house, "ben")[0]) == ("13:10", "13:30")


def test_the_end_of_quiet_hours_is_each_viewers_own(build):
    house = build("2027-01-11 05:00", people=(ANNA, BEN))
    house.send(SetPreferences(user_id=BEN.user_id, quiet=Window(0, 10 * 60)))
    house.notify("The parcel has come")
    house.wait(minutes=1)

    views = [seen(house, viewer) for viewer in ("anna", "ben")]
    assert [clock(view["quiet_until"]) for view in views] == ["08:00", "10:00"]
    assert [clock(view["waiting"][0]["due"]) for view in views] == ["08:00", "10:00"]
    house.wait_until("09:00")
    assert seen(house)["quiet_until"] is None


def test_learned_quiet_hours_end_at_about_the_usual_time(build):
    house = past(build("2027-01-11 00:00"))
    house.wait_until("03:00")
    house.notify("The parcel has come")
    house.wait(minutes=1)

    view = seen(house)
    (row,) = view["waiting"]
    assert "07:00" <= clock(view["quiet_until"]) == clock(row["due"]) <= "07:30"
    assert view["quiet_until_roughly"]
    assert row["roughly"]


def test_someone_who_is_up_early_is_not_told_to_wait_for_the_usual_time(build):
    house = past(build("2027-01-11 00:00"))
    house.wait_until("06:00")
    while seen(house)["quiet"]:
        house.pulse(MOTION, seconds=30)
        house.wait(seconds=90)
    open_door(house)

    time, hold, _ = foreseen(house)
    assert (time < "07:00", hold) == (True, None)


def test_a_door_opened_three_seconds_ago_has_been_open_for_three_seconds(build):
    house = build(tick=1)
    house.set(DOOR, "on")
    house.wait(seconds=3)

    assert seen(house)["mind"][0]["text"] == "Front door has been open for 3 seconds."


def test_no_short_time_is_rounded_up():
    assert [duration("en", seconds) for seconds in (59.9, 60, 119)] == ["59 seconds", "1 minute", "1 minute"]
    assert duration("ru", 21) == "21 секунду"
    assert [whole_minutes(seconds) for seconds in (95, 119.9, 1790)] == [1, 2, 30]
