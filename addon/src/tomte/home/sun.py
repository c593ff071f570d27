"""When the sun sets, by NOAA's approximation. It is good to a few minutes."""

import math
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

_ZENITH = math.radians(90.833)  # with refraction and the sun's own radius


@dataclass(frozen=True)
class Place:
    """A point on the earth, in degrees."""

    latitude: float
    longitude: float


def sunset(place: Place, zone: ZoneInfo, day: date) -> int:
    """In minutes after the day's midnight on the wall clock. In a polar night it is noon."""
    year = 2 * math.pi / 365 * (day.timetuple().tm_yday - 1)
    declination = _series(year, 0.006918, (-0.399912, 0.070257), (-0.006758, 0.000907), (-0.002697, 0.00148))
    ahead = 229.18 * _series(year, 0.000075, (0.001868, -0.032077), (-0.014615, -0.040849))
    latitude = math.radians(place.latitude)
    cosine = (math.cos(_ZENITH) - math.sin(latitude) * math.sin(declination)) / (
        math.cos(latitude) * math.cos(declination)
    )
    noon = datetime.combine(day, time(12), UTC) - timedelta(minutes=4 * place.longitude + ahead)
    local = noon.astimezone(zone)
    return round(60 * local.hour + local.minute + 4 * math.degrees(math.acos(max(-1, min(1, cosine)))))


def _series(angle: float, constant: float, *terms: tuple[float, float]) -> float:
    return constant + sum(
        a * math.cos(n * angle) + b * math.sin(n * angle) for n, (a, b) in enumerate(terms, 1)
    )
