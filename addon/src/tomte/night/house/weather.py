"""Each day's weather, from the states of a weather entity."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from tomte.home.times import HOUR, at_minute
from tomte.night.house.calendar import Calendar, overlap
from tomte.night.house.facts import Sky, Weather
from tomte.protocol import Change

HALVES = ((7 * 60, 12 * 60), (12 * 60, 18 * 60))  # in minutes after midnight
KNOWN_SHARE = 0.75
FALLING: tuple[Sky, ...] = ("thunder", "snow", "sleet", "rain")  # an hour of these outweighs any other sky
DULL: tuple[Sky, ...] = (*FALLING, "cloud", "fog")
SNOW_LIES_DAYS = 4
_SKIES: dict[str, Sky] = {
    "sunny": "sun",
    "clear-night": "sun",
    "partlycloudy": "mixed",
    "cloudy": "cloud",
    "rainy": "rain",
    "pouring": "rain",
    "snowy": "snow",
    "snowy-rainy": "sleet",
    "lightning": "thunder",
    "lightning-rainy": "thunder",
    "fog": "fog",
    "windy": "wind",
    "windy-variant": "wind",
}


def daily_weather(changes: Sequence[Change], calendar: Calendar) -> list[Weather | None]:
    """One for each day of the calendar: None where too little of it was seen."""
    days: list[Weather | None] = []
    for day in calendar.dates:
        today, before = _weather(changes, calendar, day), days[-1] if days else None
        if today and before and len({today.morning, today.afternoon, before.morning, before.afternoon}) == 1:
            today = replace(today, running=before.running + 1)
        days.append(today)
    return days


def snow_lies(days: Sequence[Weather | None]) -> bool | None:
    """Whether it has snowed lately, and not rained since."""
    if days[-1] is None:
        return None
    skies = [sky for day in days[-SNOW_LIES_DAYS:] if day for sky in (day.morning, day.afternoon)]
    return next((sky for sky in reversed(skies) if sky in FALLING), None) == "snow"


def _weather(changes: Sequence[Change], calendar: Calendar, day: date) -> Weather | None:
    skies, events = list[Sky](), dict[Change, None]()
    for half in HALVES:
        start, end = (at_minute(calendar.zone, day, minute) for minute in half)
        if end > calendar.until or overlap(calendar.gaps, start, end):
            return None
        first, last = (bisect_right(changes, time, key=lambda change: change.time) for time in (start, end))
        within, lasted = changes[max(first - 1, 0) : last], defaultdict[Sky, float](float)
        for change, over in zip(within, [*(later.time for later in within[1:]), end], strict=False):
            if sky := _SKIES.get(change.state):
                lasted[sky] += overlap([(change.time, over)], start, end)
        if sum(lasted.values()) < KNOWN_SHARE * (end - start):
            return None
        fell = [sky for sky in FALLING if lasted.get(sky, 0) >= HOUR]
        skies.append(max(fell or lasted, key=lasted.__getitem__))
        events |= dict.fromkeys(within)
    return Weather(skies[0], skies[1], events=tuple(events))
