"""The weather at home, from an exposed weather entity."""

from dataclasses import replace
from datetime import timedelta

from tomte.conversation.exchange import Exchange
from tomte.conversation.grammar.requests import Weather
from tomte.conversation.grammar.times.windows import Window, window_of
from tomte.conversation.handlers.everyday.choosing import exposed, key_words, named
from tomte.conversation.handlers.everyday.forecasts import CONDITIONS, Forecast, forecast_for, has
from tomte.conversation.handlers.everyday.weather_words import WeatherWords
from tomte.conversation.handlers.everyday.window_words import local, named_day, window_words
from tomte.language import capitalised, mentions, say
from tomte.promises import clock_words, date_words
from tomte.protocol import Exposed, Outlook, ReadWeather

MAX_DAYS_SAID = 7
LATE_HOUR = 21  # from then on, "will it rain?" is about the night
MAX_ENTITIES_TRIED = 3
_OF_SENSORS = ("temperature", "humidity")


async def tell_weather(x: Exchange, request: Weather) -> str | None:
    entities = exposed(x, "weather")
    meant = named(request.place, entities) if request.place else _named_in(x.request.text, entities)
    if request.place and not meant:
        return None if _is_in_the_home(x, request.place) else _say(x, "only_at_home", place=request.place)
    if not entities:
        is_for_a_sensor = request.topic in _OF_SENSORS and not (request.time or request.ahead)
        x.otherwise = x.otherwise if is_for_a_sensor else _say(x, "none")
        return None
    if (outlook := await read_outlook(x, meant)) is None:
        return _say(x, "unread")
    x.session.latest.errand = request
    return _daylight(x, request, outlook) if request.topic == "daylight" else weather_in(x, request, outlook)


async def read_outlook(x: Exchange, entities: list[Exposed] | None = None) -> Outlook | None:
    """Of several, one that is named for the home is likeliest to be its own."""
    ranked = sorted(entities or exposed(x, "weather"), key=lambda e: not mentions(e.name, "the_home"))
    at_home = [entity for entity in ranked if mentions(entity.name, "the_home")]
    for entity in (at_home or ranked[:1])[:MAX_ENTITIES_TRIED]:
        if outlook := (await x.home_calls.call(ReadWeather(entity_id=entity.entity_id))).outlook:
            return outlook
    return None


def weather_in(x: Exchange, request: Weather, outlook: Outlook) -> str:
    words, window = WeatherWords(x, request, outlook), _window(x, request)
    if window and window.end <= x.now:
        return _say(x, "not_the_past")
    from_now = window is None or window.start <= x.now
    forecasts = _forecasts(x, outlook, window) if window else []
    if not (window and forecasts):
        lacking = _say(x, "no_forecast", when=window_words(x, window)) if window else ""
        verdict = "" if window and request.asks == "whether" else words.verdict_now()
        said = [verdict, words.now(), lacking] if from_now else [lacking, words.now()]
        return " ".join(filter(None, said)) or _say(x, "unread")
    verdict = words.verdict(forecasts, from_now=from_now)
    last = forecasts[-1].window.days[-1]
    having = [one for one in forecasts if request.topic in CONDITIONS and one.having(request.topic)]
    is_short = last < window.days[-1] and not (having and request.asks in ("when", "until"))
    beyond = _say(x, "ends_with", date=date_words(last, x.language)) if is_short else ""
    if request.topic in CONDITIONS and forecasts[2:]:  # of a week, only the days that were asked about
        forecasts = having[:1] or forecasts[:1]
    # Beside a verdict on the hours to come, the present only matters if the verdict rests on it.
    is_beside = verdict and request.topic in CONDITIONS and not has(request.topic, outlook.now)
    said = [
        verdict,
        words.now() if from_now and not is_beside else "",
        *map(words.summary, forecasts),
        beyond,
    ]
    return " ".join(filter(None, said)) or _say(x, "unread")


def _window(x: Exchange, request: Weather) -> Window | None:
    """None for the present moment."""
    today = x.now.date()
    if window := window_of(request.time, x.now):
        return window
    if request.asks in ("when", "until") and request.topic in CONDITIONS:
        days = MAX_DAYS_SAID - 1 if request.asks == "when" else 1
        return Window.of_days(today, today + timedelta(days=days), x.now)
    if not (request.ahead or request.asks == "umbrella" or request.topic == "frost"):
        return None
    if x.now.hour >= LATE_HOUR:
        return window_of(replace(request.time, parts=("night",)), x.now)
    return Window.of_days(today, today, x.now)


def _forecasts(x: Exchange, outlook: Outlook, window: Window) -> list[Forecast]:
    days = window.days[:MAX_DAYS_SAID]
    windows = [Window.of_days(day, day, x.now) for day in days] if days[1:] and not window.timed else [window]
    return [forecast for one in windows if (forecast := forecast_for(outlook, one, x.now))]


def _daylight(x: Exchange, request: Weather, outlook: Outlook) -> str:
    window = window_of(request.time, x.now)
    upcoming = next((local(x, at).date() for at in outlook.sunsets if at > x.now.timestamp()), x.now.date())
    day = window.days[0] if window else upcoming
    rise, sets = (
        next((clock_words(local(x, at)) for at in times if local(x, at).date() == day), None)
        for times in (outlook.sunrises, outlook.sunsets)
    )
    key = "daylight" if rise and sets else "no_daylight"
    return capitalised(_say(x, key, day=named_day(x, day), rise=rise, set=sets))


def _named_in(text: str, entities: list[Exposed]) -> list[Exposed]:
    said = key_words(text)
    return [
        entity for entity in entities if any(key_words(n) <= said for n in (entity.name, *entity.aliases))
    ]


def _is_in_the_home(x: Exchange, place: str) -> bool:
    said = key_words(place)
    places = {name for entity in x.devices.by_id.values() for name in entity.places}
    return any(said & key_words(name) for name in places)


def _say(x: Exchange, key: str, **values: object) -> str:
    return say(x.language, f"weather.{key}", **values)
