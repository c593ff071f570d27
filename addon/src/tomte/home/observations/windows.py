"""A window that is open for longer than an airing, with the heating on or bad weather on its way."""

from collections.abc import Iterator
from datetime import datetime

from tomte.home.entities import Entity
from tomte.home.findings import DOUBTFUL_SHARE, UNUSUAL_FACTOR
from tomte.home.model import Home, Reading
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation
from tomte.home.times import DAY, MINUTE
from tomte.language import fold
from tomte.protocol import Surroundings

AIRING = 20 * MINUTE
HEATING_FOR = 5 * MINUTE  # a valve may take this long to notice the open window by itself


def open_windows(home: Home, now: float, around: Surroundings) -> Iterator[Observation]:
    """Each window with its most pressing cause. Of several with one cause, only the first is told."""
    heated = (
        *around.heated,
        *(heater.area for heater, since in _heaters(home) if now >= since + HEATING_FOR),
    )
    rain_at, frost_at = (
        at if at and abs(at - now) < DAY else None for at in (around.rain_at, around.frost_at)
    )
    for window, reading in _left_open(home):
        long_open = now >= _unusual_from(reading)
        if rain_at and now >= reading.since + AIRING:
            yield _observation(home, "rain", window, now, rain_at)
        elif frost_at and long_open:
            yield _observation(home, "frost", window, now, frost_at)
        elif long_open and any(area is None or fold(area) == fold(window.area or "") for area in heated):
            yield _observation(home, "heating", window, now, now)


def heated_from(home: Home) -> Iterator[float]:
    """For each observed heater that is on and each open window, when both will have been for long enough."""
    for _, since in _heaters(home):
        yield from (max(since + HEATING_FOR, _unusual_from(reading)) for _, reading in _left_open(home))


def _heaters(home: Home) -> Iterator[tuple[Entity, float]]:
    for heater in home.description.heaters:
        if (reading := home.readings.get(heater.id)) and reading.active and reading.missing_since is None:
            yield heater, reading.since


def _left_open(home: Home) -> Iterator[tuple[Entity, Reading]]:
    """Not those that stand open much of the time."""
    for window in home.description.windows:
        reading = home.readings.get(window.id)
        if reading and reading.active and reading.missing_since is None:
            usual = reading.usual.before(reading.since)
            if reading.since > usual.begin and usual.share(reading.since) < DOUBTFUL_SHARE:
                yield window, reading


def _unusual_from(reading: Reading) -> float:
    usual = reading.usual.before(reading.since).longest_span or 0.0
    return reading.since + max(AIRING, UNUSUAL_FACTOR * usual)


def _observation(home: Home, cause: str, window: Entity, now: float, at: float) -> Observation:
    reading, local = home.readings[window.id], datetime.fromtimestamp(at, home.description.zone)
    usual, lasted = reading.usual.before(reading.since).longest_span, (now - reading.since) // MINUTE
    facts: dict[str, Figure | str] = {
        "name": window.name,
        "lasted": Figure(lasted, "minutes"),
        "time": Figure(60 * local.hour + local.minute, "clock"),
    }
    claims = [Claim(f"window_{cause}", facts)]
    if usual:
        claims.append(Claim("window_usual", {"usual": Figure(usual / MINUTE, "minutes")}))
    today = datetime.fromtimestamp(now, home.description.zone).toordinal()
    evidence = Evidence("minutes", (lasted,), today, usual=usual and round(usual / MINUTE), recent=1)
    return Observation("window", cause, tuple(claims), evidence, (window.id,), while_active=window.id)
