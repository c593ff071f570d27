"""The times in an imported file."""

import re
from dataclasses import dataclass
from datetime import datetime, tzinfo

YEARS = range(1900, 2200)
# A count since 1970 shows its unit by its size. These bounds leave out a year, and a date without its dashes.
EPOCH_SIZES = {1: (1e8, 7e9), 10**3: (1e12, 7e12), 10**6: (1e15, 7e15), 10**9: (1e18, 7e18)}
_COUNT = re.compile(r"[0-9]{9,19}(\.[0-9]+)?")


@dataclass
class Times:
    """Reads times. Those without an offset are in `zone`, and `local` counts them."""

    zone: tzinfo | None = None
    local: int = 0

    def read(self, name: str, value: object) -> float:
        written = value.strip().upper() if isinstance(value, str) else value
        if isinstance(written, str) and _COUNT.fullmatch(written):
            written = float(written)
        if isinstance(written, int | float):
            for per_second, (least, most) in EPOCH_SIZES.items():
                if least <= written < most:
                    return round(written / per_second, 6)
        elif isinstance(written, str) and (moment := _iso(written)):
            if moment.tzinfo:
                return moment.timestamp()
            if self.zone is None:
                raise ValueError(
                    f"{name}: {value!r:.80} has no offset; name its zone, as in --time-zone Europe/Berlin"
                )
            self.local += 1
            return moment.replace(tzinfo=self.zone).timestamp()
        raise ValueError(
            f"{name}: {value!r:.80} is not ISO 8601, like 2026-05-08T13:56:00+02:00,"
            " nor seconds or milliseconds since 1970"
        )


def _iso(written: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(written)
    except ValueError:
        return None
    return moment if moment.year in YEARS else None
