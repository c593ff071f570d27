"""The weather in sentences. Each answer says the condition and the temperature, whatever else was asked."""

from collections.abc import Sequence
from dataclasses import dataclass

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Weather
from tomte.conversation.handlers.everyday.forecasts import CONDITIONS, POSSIBLE_PERCENT, Forecast, has
from tomte.conversation.handlers.everyday.window_words import local, window_words
from tomte.language import capitalised, say
from tomte.promises import clock_words, joined
from tomte.protocol import Conditions, Outlook

# What to wear below each temperature, in °C.
CLOTHES = ((5, "wear_warm"), (15, "wear_jacket"), (20, "wear_layer"))


@dataclass(frozen=True)
class WeatherWords:
    """Words for one request, from one outlook."""

    x: Exchange
    request: Weather
    outlook: Outlook

    def now(self) -> str:
        parts = self._parts([self.outlook.now.condition or ""], [self.outlook.now], precise=True)
        return self._say("now", weather=parts) if parts else ""

    def summary(self, forecast: Forecast) -> str:
        parts = self._parts(forecast.conditions, forecast.periods, precise=False)
        if forecast.rain_chance >= POSSIBLE_PERCENT:
            parts = f"{parts}, {self._say('chance', percent=round(forecast.rain_chance))}"
        when = window_words(self.x, forecast.window)
        return capitalised(self._say("then", when=when, weather=parts)) if parts else ""

    def verdict_now(self) -> str:
        topic, now = self.request.topic, self.outlook.now
        if topic == "clothing":
            return self._clothes([now])
        if topic not in CONDITIONS or not now.condition:
            return ""
        if self.request.asks == "umbrella":
            return self._say("umbrella") if has(topic, now) else ""
        is_between = topic == "sun" and now.condition == "partlycloudy"
        return self._say("yes" if has(topic, now) else "no") if self._is_yes_no and not is_between else ""

    def verdict(self, forecasts: Sequence[Forecast], *, from_now: bool) -> str:
        """The answer to what was asked, which the summaries then bear out."""
        topic, periods = self.request.topic, [period for one in forecasts for period in one.periods]
        if topic == "clothing":
            return self._clothes([self.outlook.now, *periods] if from_now else periods)
        if topic not in CONDITIONS or not any(period.condition for period in periods):
            return ""
        if from_now and has(topic, self.outlook.now):
            return self._end(topic, forecasts) if self.request.asks == "until" else self.verdict_now()
        if found := [forecast for forecast in forecasts if forecast.having(topic)]:
            times = joined([self._onset(topic, forecast) for forecast in found], self.x.language)
            return self._led(self._say(f"{topic}_expected", when=times), "yes", "umbrella")
        if topic == "rain" and max(forecast.rain_chance for forecast in forecasts) >= POSSIBLE_PERCENT:
            return self._say("umbrella_perhaps" if self.request.asks == "umbrella" else "rain_possible")
        if topic == "sun":
            return ""
        return self._led(self._say(f"{topic}_not_expected"), "", "no_umbrella")

    @property
    def _is_yes_no(self) -> bool:
        return self.request.asks == "whether"

    def _led(self, sentence: str, answer: str, advice: str) -> str:
        lead = advice if self.request.asks == "umbrella" else answer if self._is_yes_no else ""
        return f"{self._say(lead)} {capitalised(sentence)}" if lead else capitalised(sentence)

    def _onset(self, topic: str, forecast: Forecast) -> str:
        when, first = window_words(self.x, forecast.window), forecast.having(topic)[0]
        if not forecast.is_hourly or forecast.window.timed or first is forecast.periods[0]:
            return when
        return self._say("from", when=when, time=clock_words(local(self.x, first.start)))

    def _end(self, topic: str, forecasts: Sequence[Forecast]) -> str:
        hours = (period for forecast in forecasts if forecast.is_hourly for period in forecast.periods)
        end = next((period.start for period in hours if not has(topic, period)), None)
        if end is None:
            return self._say("no_end")
        return self._say("ends", when=self.x.spoken(max(local(self.x, end), self.x.now.replace(second=0))))

    def _clothes(self, periods: Sequence[Conditions]) -> str:
        """By the highs, since a day's low comes at night."""
        if not (degrees := [period.temperature for period in periods if period.temperature is not None]):
            return ""
        usual = sum(degrees) / len(degrees)
        celsius = (usual - 32) / 1.8 if "F" in self.outlook.temperature_unit else usual
        advice = self._say(next((key for below, key in CLOTHES if celsius < below), "wear_little"))
        return f"{advice} {self._say('umbrella')}" if any(has("rain", one) for one in periods) else advice

    def _parts(self, conditions: Sequence[str], periods: Sequence[Conditions], *, precise: bool) -> str:
        named = [words for condition in conditions if (words := self._condition(condition))]
        parts = [self._say("at_times", usual=named[0], other=named[1])] if named[1:] else named
        degrees = [value for one in periods for value in (one.temperature, one.low) if value is not None]
        if degrees:
            low, high = (f"{round(edge(degrees), 1 if precise else 0) + 0:g}" for edge in (min, max))
            amount = high if low == high else self._say("range", low=low, high=high)
            amount = amount.replace(".", self._say("decimal_mark"))
            parts.append(f"{amount} {self.outlook.temperature_unit or '°'}")
        winds = [period.wind_speed for period in periods if period.wind_speed is not None]
        if self.request.topic == "wind":
            speed = f"{max(winds, default=0):.0f} {self.outlook.wind_unit}".strip()
            parts.append(self._say("wind" if winds else "no_wind", speed=speed))
        damp = [period.humidity for period in periods if period.humidity is not None]
        if self.request.topic == "humidity":
            parts.append(
                self._say("humidity" if damp else "no_humidity", percent=round(max(damp, default=0)))
            )
        return ", ".join(parts)

    def _condition(self, condition: str) -> str:
        """An integration may report one that Home Assistant does not list."""
        try:
            return say(self.x.language, f"skies.{condition}")
        except KeyError:
            return condition

    def _say(self, key: str, **values: object) -> str:
        return say(self.x.language, f"weather.{key}", **values)
