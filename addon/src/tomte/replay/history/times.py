"""The column of times, in Home Assistant's spelling or a spreadsheet's."""

import re
import unicodedata
from array import array
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from .text import LineError, shown

EARLIEST = datetime(2000, 1, 1, tzinfo=UTC).timestamp()
LATEST = datetime(2100, 1, 1, tzinfo=UTC).timestamp()
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC).timestamp()
_DAY_S = 86400
_ADVICE = "write times like 2026-01-31T18:30:00Z"
_MONTHS = "january february march april may june july august september october november december"
_MONTH_OF_NAME = {
    name[:length]: str(number) for number, name in enumerate(_MONTHS.split(), 1) for length in (3, 4, None)
}
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_DATE_AND_TIME = re.compile(
    r"""(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\ )?
    (?P<first>\d{1,4}|[a-z]+)(?P<mark>[-/.\ ])\ ?(?P<second>\d{1,2}|[a-z]+)[-/.,\ ]+(?P<third>\d{1,4})
    [t_,\ ]+(?P<hour>\d{1,2})[:.](?P<minute>\d\d)(?:[:.](?P<seconds>\d\d(?:[.,]\d+)?))?
    \ ?(?P<half>[ap])?(?(half)\.?m\.?)
    \ ?(?P<utc>z|utc|gmt)?\ ?(?:(?P<sign>[-+])(?P<hours>[01]?\d)(?::?(?P<minutes>[0-5]\d))?)?""",
    re.VERBOSE,
)

_Order = Literal["day", "month"]


@dataclass
class TimeColumn:
    """The rows' times.

    Seconds since the epoch, one for each row. Whether 01/02 is in January is settled at the end.
    """

    values: "array[float]" = field(default_factory=lambda: array("d"))
    _open_rows: "array[int]" = field(default_factory=lambda: array("q"))
    _if_month_first: "array[float]" = field(default_factory=lambda: array("d"))
    _first_open: tuple[str, int] | None = None
    _proof: dict[_Order, tuple[str, int]] = field(default_factory=dict)
    _first_without_offset: tuple[str, int] | None = None
    _has_seconds: bool = False

    def add(self, text: str, line: int) -> None:
        try:
            moment = datetime.fromisoformat(text)
        except ValueError:
            moment = None
        if moment and moment.tzinfo:
            seconds = moment.timestamp()
            self._has_seconds = self._has_seconds or moment.second > 0 or text[16:17] == ":"
        else:
            seconds = self._respelled(text, line)
        if not EARLIEST <= seconds < LATEST:
            raise LineError(f"the time {shown(text)} is not between the years 2000 and 2100")
        self.values.append(seconds)

    def settle(self) -> NDArray[np.float64]:
        times = np.frombuffer(self.values, np.float64)
        if len(self._proof) > 1:
            (day, day_line), (month, month_line) = self._proof["day"], self._proof["month"]
            problem = f"{shown(day)} has the day first, but {shown(month)} on line {month_line} the month"
            raise LineError(f"{problem}; {_ADVICE}", day_line)
        if self._first_open and not self._proof:
            text, line = self._first_open
            raise LineError(f"{shown(text)} could have the day or the month first; {_ADVICE}", line)
        if "month" in self._proof:
            times[np.frombuffer(self._open_rows, np.int64)] = self._if_month_first
        return times

    def notes(self, zone: ZoneInfo | None) -> list[str]:
        notes = []
        if self._first_without_offset:
            text, line = self._first_without_offset
            local = zone.key if zone and zone.key != "UTC" else "local"
            notes.append(
                f"Times with no offset, such as {shown(text)} on line {line}, were read as UTC, which is how "
                f"Home Assistant writes them. If they are {local} time, add their offset."
            )
        if not self._has_seconds:
            notes.append("The times have lost their seconds, so short events look shorter or longer.")
        return notes

    def _respelled(self, text: str, line: int) -> float:
        plain = _plain(text)
        if _NUMBER.fullmatch(plain):
            return self._counted(float(plain.replace(",", ".")), text, line)
        if not (parts := _DATE_AND_TIME.fullmatch(plain)):
            raise LineError(f"{shown(text)} is not a date with a time of day; {_ADVICE}")
        readings = _midnights(parts)
        clock = _clock(parts)
        if not readings or clock is None:
            raise LineError(f"there is no such time as {shown(text)}")
        self._has_seconds |= bool(parts["seconds"])
        if not (parts["utc"] or parts["sign"] or self._first_without_offset):
            self._first_without_offset = (text, line)
        order, midnight = next(iter(readings.items()))
        if len(set(readings.values())) > 1:
            self._first_open = self._first_open or (text, line)
            self._open_rows.append(len(self.values))
            self._if_month_first.append(readings["month"].timestamp() + clock.total_seconds())
        elif order and len(readings) == 1:
            self._proof.setdefault(order, (text, line))
        return midnight.timestamp() + clock.total_seconds()

    def _counted(self, number: float, text: str, line: int) -> float:
        """Seconds or milliseconds since 1970, or a spreadsheet's days. Their ranges do not overlap."""
        self._has_seconds = True
        if number >= EARLIEST:
            return number if number < LATEST else number / 1000
        if not re.search("[.,]", text) and not self.values:
            raise LineError(f"{shown(text)} is not a date with a time of day; {_ADVICE}")
        self._first_without_offset = self._first_without_offset or (text, line)
        return round(_SPREADSHEET_EPOCH + number * _DAY_S, 3)


def looks_like_time(text: str) -> bool:
    return _DATE_AND_TIME.fullmatch(_plain(text)) is not None


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).lstrip("'")


def _midnights(parts: re.Match[str]) -> dict[_Order | None, datetime]:
    """Each day that the date can mean, by the order that it takes to mean it; None where that is plain."""
    first, second, third = parts["first"], parts["second"], parts["third"]
    spellings: dict[_Order | None, tuple[str, str, str]]
    if first.isalpha():
        spellings = {None: (third, first, second)}
    elif len(first) > 2:
        spellings = {None: (first, second, third)}
    elif second.isalpha() or parts["mark"] == ".":
        spellings = {None: (third, second, first)}
    else:
        spellings = {"day": (third, second, first), "month": (third, first, second)}
    return {order: day for order, spelling in spellings.items() if (day := _midnight(*spelling))}


def _midnight(year: str, month: str, day: str) -> datetime | None:
    try:
        century = 2000 if len(year) == 2 else 0
        return datetime(century + int(year), int(_MONTH_OF_NAME.get(month, month)), int(day), tzinfo=UTC)
    except ValueError:
        return None


def _clock(parts: re.Match[str]) -> timedelta | None:
    """The time of day, less the offset from UTC."""
    hour, minute = int(parts["hour"]), int(parts["minute"])
    seconds = float((parts["seconds"] or "0").replace(",", "."))
    if hour > (12 if parts["half"] else 23) or minute > 59 or seconds >= 61:
        return None
    if parts["half"]:
        hour = hour % 12 + (12 if parts["half"] == "p" else 0)
    offset = timedelta(hours=int(parts["hours"] or 0), minutes=int(parts["minutes"] or 0))
    clock = timedelta(hours=hour, minutes=minute, seconds=seconds)
    return clock + offset if parts["sign"] == "-" else clock - offset
