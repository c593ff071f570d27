"""The weather in conversation. It is Monday 11 January, at noon."""

from dataclasses import replace

import pytest

from tests.support.errands import USUAL
from tomte.protocol import Exposed

NOW = "Outside it's cloudy, 4.5 °C."


@pytest.fixture
def daily(errands):
    errands.forecast(
        "daily", 11, 0, ("rainy", 5, 1), ("sunny", 7, -0.2), ("snowy", 0, -4), ("cloudy", 3, 0, 40)
    )
    return errands


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("what's it like outside?", NOW),
        ("is it raining?", f"No. {NOW}"),
        ("is it windy?", "Outside it's cloudy, 4.5 °C, wind 12 km/h."),
        ("what's the weather tomorrow", "Tomorrow: sunny, 0 to 7 °C."),
        ("weather tomorrow evening", "Tomorrow: sunny, 0 to 7 °C."),
        ("will it rain tomorrow", "No rain is expected. Tomorrow: sunny, 0 to 7 °C."),
        ("do I need an umbrella?", "Take an umbrella. Rain is expected today. Today: rainy, 1 to 5 °C."),
        ("will it stay dry today?", "Rain is expected today. Today: rainy, 1 to 5 °C."),
        ("will it rain on Thursday", "It might rain. On Thursday: cloudy, 0 to 3 °C, 40 % chance of rain."),
        ("when will it snow", "Snow is expected on Wednesday. On Wednesday: snowy, -4 to 0 °C."),
        ("do I need a coat on Wednesday", "Wrap up warm. On Wednesday: snowy, -4 to 0 °C."),
        ("will it rain on Sunday", f"I have no forecast to go by on Sunday. {NOW}"),
        ("did it rain yesterday?", "I only have the weather now and the forecast, not what it was."),
        ("what's the weather in Oslo", "I only know the weather here at home, not in Oslo."),
        ("what's the Oslo forecast", "I only know the weather here at home, not in Oslo."),
        ("какая погода на улице", "Сейчас на улице облачно, 4,5 °C."),
        ("завтра нужен зонт?", "Зонт не нужен. Дождя не ожидается. Завтра: солнечно, от 0 до 7 °C."),
    ],
)
async def test_with_a_daily_forecast(plain, daily, text, said):
    assert await plain.talk(text) == said


async def test_hours_tell_when_rain_comes_and_goes(plain, daily):
    daily.forecast("hourly", 11, 12, *[("cloudy", 5)] * 2, *[("rainy", 4)] * 2, *[("cloudy", 2)] * 8)
    assert "today from about 14:00" in await plain.talk("is it going to rain?")
    assert await plain.talk("and this evening?") == "No rain is expected. This evening: cloudy, 2 °C."
    await plain.wait(hours=2)
    daily.outlook = replace(daily.outlook, now=replace(daily.outlook.now, condition="rainy"))
    assert (await plain.talk("when will the rain stop?")).startswith("It should be over today at 16:00.")


async def test_a_few_hours_are_not_passed_off_as_the_day(plain, errands):
    errands.forecast("hourly", 12, 0, *[("fog", 1)] * 3)
    assert await plain.talk("what's the weather tomorrow") == "Tomorrow from 00:00 to 03:00: foggy, 1 °C."


async def test_with_days_and_nights(plain, errands):
    errands.forecast("twice_daily", 11, 6, ("sunny", 9), ("rainy", 2), ("cloudy", 6), ("snowy", -1))
    assert await plain.talk("how cold will it be this evening") == "This evening: rainy, 2 °C."
    assert await plain.talk("weather tomorrow") == "Tomorrow: cloudy, at times snowy, -1 to 6 °C."


async def test_with_no_forecast_the_present_is_no_promise(plain, errands):
    assert await plain.talk("will it rain today?") == f"{NOW} I have no forecast to go by today."


async def test_a_remark_on_the_weather_is_no_question(plain, daily):
    assert "°C" not in await plain.talk("Lovely weather today")


async def test_clothes_go_by_the_unit(plain, errands):
    errands.forecast("daily", 12, 0, ("sunny", 35, 20))
    errands.outlook = replace(errands.outlook, temperature_unit="°F")
    assert (await plain.talk("what should I wear tomorrow")).startswith("Wrap up warm.")


async def test_a_place_with_an_entity_of_its_own_is_known(plain, daily):
    await daily.expose(*USUAL, Exposed("weather.oslo", "Oslo"))
    assert await plain.talk("weather in Oslo tomorrow") == "Tomorrow: sunny, 0 to 7 °C."


async def test_a_service_that_is_away_or_not_exposed_is_named(plain, errands):
    errands.outlook = None
    assert await plain.talk("will it rain?") == "The weather service isn't answering."
    await errands.expose()
    assert (await plain.talk("will it rain?")).startswith("I can't see a weather forecast.")
