"""The periods of a forecast that bear on a stretch of time, and what they come to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tomte.conversation.grammar.times.windows import Window
from tomte.home.times import HOUR
from tomte.protocol import Conditions, Outlook

ENOUGH_COVERED = 0.7
LIKELY_PERCENT, POSSIBLE_PERCENT = 50, 30
CONDITIONS = {
    "rain": frozenset({"rainy", "pouring", "lightning-rainy", "snowy-rainy", "hail"}),
    "snow": frozenset({"snowy", "snowy-rainy", "hail"}),
    "storm": frozenset({"lightning", "lightning-rainy"}),
    "sun": frozenset({"sunny"}),
}
_FALLING = CONDITIONS["rain"] | CONDITIONS["snow"] | CONDITIONS["storm"]


@dataclass(frozen=True)
class Forecast:
    """Some `periods` of a forecast, and the `window` that they speak for, which may not be the one asked."""

    window: Window
    periods: Sequence[Conditions]

    @property
    def is_hourly(self) -> bool:
        return all(period.end - period.start <= 6 * HOUR for period in self.periods)

    @property
    def conditions(self) -> list[str]:
        """The usual one, and then any rain or snow that comes between."""
        seen = Counter(period.condition for period in self.periods if period.condition)
        ranked = [condition for condition, _ in seen.most_common()]
        # A day's many clear hours before dawn and after dusk do not describe it.
        ranked.sort(key=lambda condition: condition == "clear-night" and not self.window.part)
        falling = [condition for condition in ranked if condition in _FALLING]
        return list(dict.fromkeys([*ranked[:1], *falling[:1]]))

    @property
    def temperatures(self) -> list[float]:
        return [value for one in self.periods for value in (one.temperature, one.low) if value is not None]

    @property
    def rain_chance(self) -> float:
        return max((period.rain_chance or 0 for period in self.periods if not has("snow", period)), default=0)

    def having(self, topic: str) -> list[Conditions]:
        return [period for period in self.periods if has(topic, period)]


def has(topic: str, period: Conditions) -> bool:
    is_likely_wet = (period.rain_chance or 0) >= LIKELY_PERCENT and period.condition != "snowy"
    return period.condition in CONDITIONS[topic] or (topic == "rain" and is_likely_wet)


def forecast_for(outlook: Outlook, window: Window, now: datetime) -> Forecast | None:
    """By the finest forecast that covers the window, or else by the one that covers most of it."""
    start, end = max(window.start, now).timestamp(), window.end.timestamp()

    def within(periods: Sequence[Conditions]) -> list[Conditions]:
        return [period for period in periods if period.start < end and period.end > start]

    def covered(periods: Sequence[Conditions]) -> float:
        return sum(min(end, period.end) - max(start, period.start) for period in periods) / (end - start)

    hourly, halves, daily = map(within, (outlook.hourly, outlook.twice_daily, outlook.daily))
    if window.part or window.timed:
        # The hour by which "this evening" reaches into the daytime does not bring in the day's high.
        halves = [half for half in halves if covered([half]) > 1 - ENOUGH_COVERED]
    elif window.start > now:
        halves = [half for half in halves if half.start >= start]  # the small hours are the night before
    if end <= start or not (hourly or halves or daily):
        return None
    choices = [periods for periods in (hourly, halves, daily) if periods]
    periods = next((one for one in choices if covered(one) >= ENOUGH_COVERED), max(choices, key=covered))
    if periods is daily:
        day = datetime.fromtimestamp(daily[0].start, now.tzinfo).date()
        return Forecast(Window.of_days(day, day, now), daily[:1])
    if periods is hourly and covered(hourly) < ENOUGH_COVERED:
        edges = (max(start, hourly[0].start), min(end, hourly[-1].end))
        first, last = (datetime.fromtimestamp(edge, now.tzinfo) for edge in edges)
        return Forecast(Window(first, last, timed=True), hourly)
    return Forecast(window, periods)
