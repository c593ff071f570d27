"""What the daemon hears of the heating and the weather while a window is open, and the week's picture."""

from datetime import timedelta
from http import HTTPStatus

import pytest
from homeassistant.components import weather
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.tomte.delivery.push import plain_fields, with_page
from custom_components.tomte.protocol import Deliver, Snapshot, Surroundings

WINDOW, THERMOSTAT = "binary_sensor.window", "climate.hall"


class Sky(weather.WeatherEntity):
    _attr_name, _attr_condition, _attr_should_poll = "Home", "cloudy", False
    _attr_native_temperature, _attr_native_temperature_unit = 3.5, "°C"
    _attr_supported_features = weather.WeatherEntityFeature.FORECAST_HOURLY

    def __init__(self):
        self.hours = [dt_util.utcnow() + timedelta(hours=hour) for hour in range(1, 4)]

    async def async_forecast_hourly(self):
        ahead = zip(self.hours, (20, 80, 80), (2, 1, -1), strict=True)
        return [
            {
                "datetime": at.isoformat(),
                "condition": "rainy",
                "precipitation_probability": chance,
                "native_temperature": degrees,
            }
            for at, chance, degrees in ahead
        ]


@pytest.fixture
async def check(hass, daemon, start):
    """Sets Tomte up with a window and a thermostat that is heating, and lets ten minutes pass."""

    async def check(window, **entry_fields):
        hass.states.async_set(WINDOW, window, {"device_class": "window"})
        hass.states.async_set(THERMOSTAT, "heat", {"hvac_action": "heating"})
        await start(**entry_fields)
        await daemon.take(Snapshot)
        async_fire_time_changed(hass, dt_util.utcnow() + timedelta(minutes=10))
        await hass.async_block_till_done()

    return check


async def test_the_only_thermostat_heats_the_whole_home(daemon, check):
    await check("on")
    assert await daemon.take(Surroundings) == Surroundings(heated=(None,))


async def test_likely_rain_and_frost_are_sent_but_no_excluded_thermostat(hass, daemon, check):
    await async_setup_component(hass, "weather", {})
    await hass.data[weather.DATA_COMPONENT].async_add_entities([sky := Sky()])
    await check("on", options={"exclude": [THERMOSTAT]})
    _, rain, frost = (hour.timestamp() for hour in sky.hours)
    assert await daemon.take(Surroundings) == Surroundings(rain_at=rain, frost_at=frost)


async def test_the_weeks_picture_is_asked_for_as_the_user(
    tomte, daemon, hass_client, hass_client_no_auth, hass_admin_user
):
    daemon.pictures[f"/weeks/739985/picture/{hass_admin_user.id}"] = b"png"
    admin, stranger = await hass_client(), await hass_client_no_auth()
    assert await (await admin.get("/api/tomte/week/739985")).read() == b"png"
    assert (await admin.get("/api/tomte/week/1")).status == HTTPStatus.NOT_FOUND
    assert (await stranger.get("/api/tomte/week/739985")).status == HTTPStatus.UNAUTHORIZED


def test_only_a_phone_is_sent_the_weeks_picture():
    note = Deliver(
        key="k", person="a", tag="tomte-noticed:weekly", expires=0, text="Hi.", data={"image": "/x"}
    )
    assert plain_fields(note, with_data=True) == {"message": "Hi."}


def test_a_tap_on_an_observation_opens_its_page_wherever_the_panel_is():
    note = Deliver(key="k", person="a", tag="tomte-noticed:record", expires=0, text="Hi.")
    door = Deliver(key="k", person="a", tag="tomte-open:door", expires=0, text="Hi.")
    page = "/tomte-panel/noticed"
    assert with_page(note, "tomte-panel").data == {"url": page, "clickAction": page}
    assert with_page(note, None).data == with_page(door, "tomte").data == {}
