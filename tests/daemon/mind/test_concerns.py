import pytest

from tests.support.house import ANNA, BATTERY, BEN, DOOR, FRIDGE, LIGHT, LOCK, MOTION, SMOKE, WASHER, WINDOW
from tomte.protocol import Configure, CustomNeuron, EntityInfo, Hush, PersonInfo


def live_a_day(house, *doings):
    """From noon to noon, with someone about in the evening and the morning."""
    for wall_clock, action in sorted([("19:00", None), ("22:30", None), *doings], key=lambda d: d[0]):
        house.wait_until(wall_clock)
        action() if action else house.pulse(MOTION)
    house.wait_until("08:30")
    house.pulse(MOTION)
    house.wait_until("12:00")


def test_pressure_builds_until_an_open_door_is_mentioned(house):
    house.set(DOOR, "on")
    house.wait(minutes=5)
    assert (house.status.pressures["concern"], house.heard()) == (0.3, [])
    house.wait(minutes=6)
    assert house.heard() == ["12:10 Front door has been open for 10 minutes."]
    assert house.status.pressures["concern"] == 0.01


def test_door_shut_in_time_is_never_mentioned(house):
    house.pulse(DOOR, seconds=540)
    house.wait(hours=1)
    assert house.heard() == []


def test_unanswered_repeats_back_off_and_replace_each_other(house):
    house.set(DOOR, "on")
    house.wait(hours=10)
    assert [line[:5] for line in house.heard()] == ["12:10", "14:10", "20:10"]
    assert {d.tag for d in house.delivered()} == {f"tomte-open:{DOOR}"}


def test_sensor_clears_every_phone(build):
    house = build(people=(ANNA, BEN))
    house.pulse(DOOR, seconds=700)
    house.wait(minutes=1)
    assert house.cleared(ANNA) == house.cleared(BEN) == [f"tomte-open:{DOOR}"]


def test_concerns_due_together_are_one_message(house):
    house.set(DOOR, "on")
    house.wait(minutes=2)
    house.set(FRIDGE, "on")
    house.wait(minutes=20)
    assert house.heard() == [
        "12:10 Front door has been open for 10 minutes.\nFridge has been open for 8 minutes."
    ]
    house.set(DOOR, "off")
    house.wait(minutes=1)
    assert house.cleared() == []
    house.set(FRIDGE, "off")
    house.wait(minutes=1)
    assert house.cleared() == [house.delivered()[0].tag]


def test_at_most_six_concerns_a_day(house):
    for _ in range(8):
        house.pulse(DOOR, seconds=900)
        house.wait(minutes=15)
    assert len(house.heard()) == 6
    assert house.reasons() == ["budget", "resolved"] * 2


def test_only_adults_at_home_are_told(build):
    child = PersonInfo("cleo", "Cleo", role="child")
    house = build(people=(ANNA, BEN, child))
    house.set("person.anna", "not_home")
    house.pulse(DOOR, seconds=700)
    assert [len(house.heard(person)) for person in (ANNA, BEN, child)] == [0, 1, 0]


def test_each_person_hears_their_own_language(build):
    russian = PersonInfo("ben", "Ben", language="ru-RU")
    house = build(people=(ANNA, russian))
    house.pulse(DOOR, seconds=700)
    assert house.heard(russian) == ["12:10 Front door: открыто уже 10 минут."]


def test_window_closes_while_its_message_waits_for_morning(build):
    house = build("2027-01-11 01:00")
    house.wait(hours=1)
    house.pulse(WINDOW, seconds=5 * 3600)
    house.wait(hours=5)
    assert (house.heard(), house.reasons()) == ([], ["quiet_hours", "resolved"])


def test_what_was_held_overnight_is_one_message_after_waking(build):
    house = build("2027-01-11 01:00")
    house.wait(hours=1)
    house.set(WINDOW, "on")
    house.notify("The bins go out today.")
    house.wait_until("09:00")
    assert house.heard() == ["08:00 The bins go out today.\nStudy window has been open for 6 hours."]


def test_bedtime_concern_is_a_silent_push(build):
    house = build("2027-01-11 22:00")
    house.set(WINDOW, "on")
    house.set(LOCK, "unlocked")
    house.wait_until("07:00")
    assert house.heard() == [
        "23:00 Study window is still open, and it's bedtime.\nFront lock is still unlocked, and it's bedtime."
    ]
    assert house.delivered()[0].silent


@pytest.mark.slow
def test_light_left_on_is_mentioned_only_where_that_is_unusual(build):
    dark, night_light = build(), build()
    night_light.set(LIGHT, "on")
    for house in (dark, night_light):
        for _ in range(4):
            live_a_day(house)
        live_a_day(house, ("20:00", lambda house=house: house.set(LIGHT, "on")))
    assert dark.heard() == ["23:30 Kitchen light is still on, and it's bedtime."]
    assert night_light.heard() == []


def test_last_person_leaves_with_things_open_and_on(build):
    house = build(people=(ANNA, BEN))
    house.add(EntityInfo("switch.iron", "Iron"), "on")
    house.set(WINDOW, "on")
    house.set("person.anna", "not_home")
    house.wait(minutes=20)
    house.set("person.ben", "not_home")
    house.wait(minutes=6)
    assert house.heard(ANNA) == [
        "12:25 Everyone is out, and Study window is still open.\nEveryone is out, and Iron is still on."
    ]


@pytest.mark.slow
def test_window_that_is_aired_for_hours_every_day_becomes_usual(house):
    for _ in range(7):
        live_a_day(
            house, ("13:00", lambda: house.set(WINDOW, "on")), ("17:30", lambda: house.set(WINDOW, "off"))
        )
    assert [line[:3] for line in house.heard(stamp="%a")] == ["Mon", "Tue", "Wed"]


def test_inner_door_is_no_concern_and_an_unnamed_one_only_if_usually_shut(house):
    house.add(EntityInfo("binary_sensor.bedroom_door", "Bedroom door", "door", added=1), "on")
    house.add(EntityInfo("binary_sensor.ytterdorr", "Ytterdörr", "door", added=1))
    house.pulse("binary_sensor.ytterdorr", seconds=1200)
    house.wait(days=4)
    assert house.heard() == []
    house.pulse("binary_sensor.ytterdorr", seconds=1200)
    assert house.heard() == ["12:30 Ytterdörr has been open for 10 minutes."]


def test_contact_that_reads_open_nine_tenths_of_the_time_is_called_suspect_once(house):
    for _ in range(72):
        house.pulse(FRIDGE, seconds=3240)
        house.wait(seconds=360)
    texts = [d.text for d in house.delivered()]
    assert [text[:30] for text in texts if "stuck or reversed" in text] == ["Fridge reads open nearly all t"]
    assert "stuck or reversed" in texts[-1]
    house.restart()
    house.pulse(FRIDGE, seconds=7200)
    assert len(house.delivered()) == len(texts)


def wash(house, *phases):
    for watts, minutes in phases:
        house.set(WASHER, watts)
        house.wait(minutes=minutes)


def test_wash_with_pauses_finishes_once(house):
    wash(house, (2000, 20), (4.7, 10), (60, 30), (4.7, 6), (400, 10), (0.3, 300))
    assert house.heard() == ["13:21 Washing machine has finished."]


def test_short_burst_of_power_is_no_wash(house):
    wash(house, (60, 3), (0.3, 60))
    assert house.heard() == []


def test_low_battery_is_mentioned_once_though_its_level_wobbles(house):
    for level in (14, 17, 13, 18):
        house.set(BATTERY, level)
        house.wait(hours=2)
    house.set(BATTERY, 100)
    house.wait(minutes=1)
    assert house.heard() == ["13:00 Hall motion has a low battery: 14 %."]
    assert house.cleared() == [f"tomte-battery:{BATTERY}"]


def test_unavailable_sensor_is_mentioned_and_nothing_is_claimed_of_it(house):
    house.set(DOOR, "on")
    house.wait(minutes=1)
    house.set(DOOR, "unavailable")
    house.wait(hours=7)
    assert house.heard() == ["18:01 Front door has been unavailable for 6 hours."]


@pytest.mark.slow
def test_sensor_that_falls_silent_in_a_lived_in_home_but_not_on_holiday(house):
    def days(number, *sensors):
        for _ in range(number * 8):
            for sensor in sensors:
                house.pulse(sensor)
            house.wait(hours=3)

    days(8, MOTION, FRIDGE)
    house.wait(days=7)
    days(1, MOTION, FRIDGE)
    assert [d.text for d in house.delivered() if d.urgency != "low"] == []
    days(6, FRIDGE)
    assert [d.text for d in house.delivered() if d.urgency != "low"] == [
        "Hall motion has reported nothing for 4 days, which is unlike it. Its battery may be flat."
    ]


def test_any_entity_can_be_made_a_neuron(house):
    house.add(EntityInfo("sensor.co2", "CO2", "carbon_dioxide", unit="ppm"), "600")
    house.change_household(
        neurons=(CustomNeuron("n1", "Stuffy air", "sensor.co2", "above", "1200", 1.2, 0.6),)
    )
    for level, minutes in ((1300, 20), (900, 10), (1300, 10), (1450, 60)):
        house.set("sensor.co2", level)
        house.wait(minutes=minutes)
    assert house.heard() == ["13:00 Stuffy air, for 30 minutes now (CO2: 1450 ppm)."]


@pytest.mark.parametrize("device_class", ["smoke", "gas", "carbon_monoxide", "moisture"])
def test_alarm_reaches_everyone_at_once_through_every_restraint(build, device_class):
    guest = PersonInfo("gus", "Gus", role="guest")
    house = build("2027-01-11 03:00", (ANNA, BEN, guest), model=lambda think: pytest.fail("asked a model"))
    house.add(EntityInfo("binary_sensor.cellar", "Cellar", device_class))
    house.send(Configure(proactive=False))
    house.send(Hush(until=house.now + 9999))
    house.mind.vitals.spent, house.mind.vitals.spent_at = 1.0, house.now
    house.set("person.ben", "not_home")
    house.set("binary_sensor.cellar", "on")
    for person in (ANNA, BEN, guest):
        (alert,) = house.delivered(person)
        assert (alert.urgency, alert.silent) == ("urgent", False)
        assert alert.text.startswith("Cellar has detected ")


def test_alarm_is_not_repeated_by_a_restart_or_a_blip_but_a_new_one_sounds(house):
    house.set(SMOKE, "on")
    house.restart()
    house.set(SMOKE, "unavailable")
    house.wait(minutes=1)
    house.set(SMOKE, "on")
    house.wait(minutes=1)
    assert len(house.heard()) == 1
    house.set(SMOKE, "off")
    house.set(SMOKE, "on")
    assert (len(house.heard()), house.cleared()) == (2, [])


@pytest.mark.slow
def test_ordinary_week_with_real_concerns_is_neither_silent_nor_noisy(house):
    house.send(Configure(quiet_mode="learned"))
    for day in range(7):
        doings = [("17:00", lambda: house.pulse(DOOR)), ("18:00", lambda: house.pulse(FRIDGE))]
        if day in (1, 5):
            doings.append(("14:00", lambda: wash(house, (900, 70), (0.3, 1))))
        if day == 4:
            doings.append(("15:00", lambda: house.pulse(DOOR, seconds=1500)))
        live_a_day(house, *doings)
    assert house.heard(stamp="%a") == [
        "Tue Washing machine has finished.",
        "Fri Front door has been open for 10 minutes.",
        "Sat Washing machine has finished.",
    ]


def test_bedtime_warning_stays_until_the_lock_is_locked(build):
    house = build("2027-01-11 22:00")
    house.set(LOCK, "unlocked")
    house.wait_until("10:00")
    assert (len(house.heard()), house.cleared()) == (1, [])
    house.set(LOCK, "locked")
    house.wait(minutes=1)
    assert house.cleared() == [f"tomte-unlocked:{LOCK}"]


def test_sixty_silent_sensors_fit_one_push(house):
    sensors = [EntityInfo(f"binary_sensor.m{n}", f"Motion {n}", "motion", added=1) for n in range(60)]
    for sensor in sensors:
        house.add(sensor)
    for sensor in sensors:
        house.set(sensor.entity_id, "unavailable")
    house.wait(hours=7)
    (sent,) = house.delivered()
    assert sent.text.splitlines()[8:] == ["And 52 more."]


def test_flapping_leak_sensor_sounds_once_and_smoke_every_time(house):
    house.add(EntityInfo("binary_sensor.sump", "Sump", "moisture", added=1))
    for sensor in ("binary_sensor.sump", SMOKE):
        for _ in range(3):
            house.pulse(sensor)
    assert [sent.silent for sent in house.delivered()] == [False, True, True, False, False, False]
