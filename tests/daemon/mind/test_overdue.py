"""Reminders that cannot be delivered in time."""

from dataclasses import replace

import pytest

from tests.support.house import ANNA, BEN, moment
from tomte.protocol import ClosedFilter

FOR_BEN = "Anna asked me to remind you: buy milk"


@pytest.fixture
def house(build):
    return build(people=(ANNA, BEN), tick=300)


def remind(house, *names, at="2027-01-11 13:00"):
    house.remind("buy milk", at and moment(at), tuple(name.lower() for name in names))


def test_reminder_on_time_tells_its_owner_nothing(house):
    remind(house, "Ben")
    house.wait(hours=3)
    assert (house.heard(BEN), house.heard(ANNA)) == ([f"13:00 {FOR_BEN}"], [])


def test_reminder_outlasts_weeks_without_power_and_its_owner_hears(house):
    remind(house, "Ben")
    house.clock.now = moment("2027-02-11 12:00")
    house.restart()
    house.wait(hours=1)
    due = "on Monday, 11 January at 13:00"
    assert house.heard(BEN) == [f"12:05 {FOR_BEN} (Late: this was due {due}.)"]
    assert house.heard(ANNA) == [f"12:10 Your reminder went to Ben late. It was due {due}: “{FOR_BEN}”"]


def test_owner_who_is_reminded_too_hears_once(house):
    remind(house, "Anna", "Ben")
    house.clock.now = moment("2027-01-11 15:00")
    house.wait(hours=1)
    assert house.heard(ANNA) == ["15:05 Reminder: buy milk (Late: this was due today at 13:00.)"]


def test_reminder_that_no_phone_takes_is_tried_for_weeks(house):
    house.acknowledges = False
    remind(house, "Ben")
    house.wait(hours=2)
    assert house.heard(ANNA) == [
        "13:15 Your reminder has not reached Ben. It was due today at 13:00, "
        f"and I'll keep trying: “{FOR_BEN}”"
    ]
    house.clock.now = moment("2027-02-01 12:00")
    house.notify("Tea", people=("anna",))
    house.wait(minutes=5)
    house.finished.clear()
    house.log.clear()
    house.acknowledges = True
    house.restart()
    house.wait(hours=1)
    [effect] = house.delivered(BEN)
    assert effect.text == f"{FOR_BEN} (Late: this was due on Monday, 11 January at 13:00.)"
    assert effect.expires > house.now
    assert house.delivered(ANNA)[-1].text.startswith("Your reminder went to Ben late.")


def test_owner_hears_once_of_a_reminder_that_a_filter_holds(house):
    house.mind.closed_filters = (ClosedFilter("At work", ("ben",)),)
    remind(house, "Ben")
    house.wait(hours=60)
    assert [text[:45] for text in house.heard(ANNA)] == ["13:15 Your reminder has not reached Ben. It w"]
    house.mind.closed_filters = ()
    house.wait(hours=9)
    assert house.heard(BEN) == [f"08:00 {FOR_BEN} (Late: this was due on Monday, 11 January at 13:00.)"]


def test_reminder_waits_on_for_someone_who_does_not_come_home(house):
    house.set("person.ben", "not_home")
    remind(house, "Ben", at=None)
    house.clock.now = moment("2027-03-01 12:00")
    house.wait(minutes=10)
    assert "whom I have not seen come home" in house.delivered(ANNA)[0].text
    house.set("person.ben", "home")
    house.wait(minutes=5)
    assert house.heard(BEN) == [f"12:15 {FOR_BEN}"]


def test_automations_timed_message_for_a_dead_phone_is_given_up_after_a_month(house):
    house.acknowledges = False
    house.notify("Water the plants", people=("ben",), at=moment("2027-01-11 13:00"))
    house.wait(hours=2)
    for day, reasons in (("02-09", []), ("02-11", ["undelivered"])):
        house.clock.now = moment(f"2027-{day} 12:00")
        house.wait(minutes=5)
        assert house.reasons() == reasons


def test_late_in_russian(build):
    house = build(people=(replace(ANNA, language="ru"),))
    remind(house, "Anna")
    house.clock.now = moment("2027-01-11 15:00")
    house.wait(minutes=1)
    assert house.heard() == [
        "15:01 Напоминание: buy milk (С опозданием: нужно было напомнить сегодня в 13:00.)"
    ]
