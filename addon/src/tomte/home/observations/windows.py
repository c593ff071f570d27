"""A window that is open for longer than an airing, with the heating on or bad weather on its way."""

from collections.abc import Iterator
from datetime import datetime

from tomte.home.entities import Entity
from tomte.home.findings import DOUBTFUL_SHARE, UNUSUAL_FACTOR
from tomte.home.model import Home, Reading
from tomte.home.observations.observation import Claim, Evidence, Figure, Observation
from tomte.home.times import MINUTE
from tomte.language import fold
from tomte.protocol import Surroundings

AIRING = 20 * MINUTE
HEATING_FOR = 5 * MINUTE  # a valve may take this long to notice the open window by itself


def open_windows(home: Home, now: float, around: Surroundings) -> Iterator[Observation]:
    """The most pressing cause first. Several windows with one cause are one observation."""
    heated = (
        *around.heated,
        *(heater.area for heater, since in _heaters(home) if now >= since + HEATING_FOR),
    )
    for window, reading in _left_open(home):
        long_open = now >= _unusual_from(reading)
        if around.rain_at is not None and now >= reading.since + AIRING:
            yield _observation(home, "rain", window, now, around.rain_at)
        elif around.frost_at is not None and long_open:
            yield _observation(home, "frost", window, now, around.frost_at)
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
