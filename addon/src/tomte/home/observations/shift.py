"""The test for a change: the last few days all lie to one side of the weeks before, by more than chance."""

from dataclasses import dataclass
from statistics import median

from tomte.home.observations.observation import Evidence, Figure, Unit
from tomte.home.observations.past import Series, daily

RECENT_DAYS = 4
RECENT_WITHIN_DAYS = 9  # so that a holiday does not lie among them
KNOWN_DAYS = 8
# In standard deviations of the earlier days, which are estimated from their median deviation.
MEDIAN_DEVIATIONS, EACH_DEVIATIONS = 2.2, 0.9
_DEVIATION_OF_MEDIAN = 1.4826


@dataclass(frozen=True)
class Shift:
    """The `recent` days of a series are about `now`, and the earlier ones about `usual`."""

    series: Series
    recent: tuple[int, ...]
    usual: float
    now: float

    def evidence(self, unit: Unit) -> Evidence:
        return daily(self.series, unit, self.usual, self.recent[0])

    def facts(self, unit: Unit) -> dict[str, Figure | str]:
        recent = [self.series[day] for day in self.recent]
        middle: Unit = "about" if unit == "clock" else unit
        return {
            "now": Figure(self.now, middle),
            "usual": Figure(self.usual, middle),
            "least": Figure(min(recent), unit),
            "most": Figure(max(recent), unit),
            "recent": Figure(len(recent), "days"),
            "known": Figure(len(self.series) - len(recent), "days"),
        }


def find_shift(series: Series, today: int, least: float, least_share: float = 0.0) -> Shift | None:
    """One of at least `least`, and of that share of the usual value."""
    days = list(series)
    earlier, recent = days[:-RECENT_DAYS], days[-RECENT_DAYS:]
    if len(earlier) < KNOWN_DAYS or today - recent[0] > RECENT_WITHIN_DAYS:
        return None
    usual, now = median(series[day] for day in earlier), median(series[day] for day in recent)
    deviation = _DEVIATION_OF_MEDIAN * median(abs(series[day] - usual) for day in earlier)
    least = max(least, least_share * usual)
    nearest = min((series[day] - usual) * (1 if now > usual else -1) for day in recent)
    clear = abs(now - usual) >= max(least, MEDIAN_DEVIATIONS * deviation)
    steady = nearest >= max(least / 2, EACH_DEVIATIONS * deviation)
    return Shift(series, tuple(recent), usual, now) if clear and steady else None
