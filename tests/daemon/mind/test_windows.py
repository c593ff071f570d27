"""An open window, with the heating on or bad weather forecast."""

import pytest

from tests.support.house import WINDOW
from tomte.mind.noticing import looking
from tomte.protocol import EntityInfo, Hush, Surroundings


@pytest.fixture
def house(build):
    house = build()
    house.wait(minutes=1)
    house.set(WINDOW, "on")
    return house


def report(house, after_minutes, **surroundings):
    house.wait(minutes=after_minutes)
    house.runtime.act(lambda m: looking.look_at_windows(m, Surroundings(**surroundings)))
    house.wait(minutes=5)


def test_airing_is_no_matter_but_half_an_hour_with_the_heating_on_is_told_once(house):
    for minutes in (10, 15, 5):
        report(house, minutes, heated=("Study",))
    assert house.heard() == ["12:34 The study window has been open for 30 minutes, and the heating is on."]


def test_heating_of_another_room_is_no_matter(house):
    report(house, 30, heated=("Kitchen",))
    assert house.heard() == []


@pytest.mark.parametrize("cause", ["rain", "frost"])
def test_bad_weather_is_told_with_its_time(house, cause):
    report(house, 30, **{f"{cause}_at": house.now + 119 * 60})
    (text,) = house.heard()
    assert "The study window" in text
    assert "from about 14:00" in text


def test_observed_heating_relay_needs_no_report(house):
    house.add(EntityInfo("switch.heating", "Heating"), "on")
    house.wait(minutes=30)
    assert [text[:5] for text in house.heard() if "heating is on" in text] == ["12:24"]


def test_message_is_dropped_if_the_window_closes_while_it_waits(house):
    house.send(Hush(until=house.now + 3600))
    report(house, 30, heated=(None,))
    house.set(WINDOW, "off")
    house.wait(hours=1)
    assert (house.heard(), house.reasons()) == ([], ["hushed", "resolved"])
