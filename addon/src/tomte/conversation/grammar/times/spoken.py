"""A time as it was said, before the gaps are filled: each field holds only what the words gave."""

from dataclasses import dataclass, fields, replace
from datetime import date
from typing import Any, Literal

Half = Literal["am", "pm"]
Part = Literal["morning", "noon", "afternoon", "evening", "night"]
Frequency = Literal["MINUTELY", "HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY"]
Presence = Literal["arrive", "leave"]

DAY_FIELDS = ("days", "weekdays", "dates", "nth", "span", "next_week", "weeks_later", "tomorrow")


@dataclass(frozen=True)
class Clock:
    """A time of day. Unless it is `settled`, its hour is 1 to 12 and may be in either half of the day."""

    hour: int
    minute: int = 0  # negative in "ten to five"
    settled: bool = False


@dataclass(frozen=True)
class Date:
    """A day of a month, or its last for -1."""

    day: int
    month: int | None = None
    year: int | None = None


@dataclass(frozen=True)
class Span:
    """A run of days, both ends included."""

    first: date
    last: date


@dataclass(frozen=True)
class Length:
    """A length of time. Months and days follow the wall clock; seconds are real time."""

    seconds: float = 0
    days: int = 0
    months: int = 0

    def __neg__(self) -> "Length":
        return Length(-self.seconds, -self.days, -self.months)


@dataclass(frozen=True)
class Repeat:
    """How often. `times` is the two of "twice a day"; with no frequency, only "recurring" was said."""

    frequency: Frequency | None
    interval: int = 1
    times: int = 1


@dataclass(frozen=True)
class SpokenTime:
    """All that was said about a time. It is false when nothing was."""

    clocks: tuple[Clock, ...] = ()
    parts: tuple[Part, ...] = ()
    days: tuple[date, ...] = ()  # "today", "tomorrow"
    tomorrow: bool = False  # `days` were counted on from today, which just after midnight is unsure
    weekdays: tuple[int, ...] = ()  # Monday is 0
    next_week: bool = False  # "next Friday"
    weeks_later: int = 0  # "a week on Friday"
    nth: int = 0  # of the weekday in its month; the last is -1
    dates: tuple[Date, ...] = ()
    span: Span | None = None  # "next week", "in August"
    delay: Length | None = None  # "in 20 minutes"
    length: Length | None = None  # "for 20 minutes"
    offset: Length | None = None  # "an hour before" is negative
    event: str = ""  # what the offset is counted from
    shift: Length | None = None  # "an hour later"
    repeat: Repeat | None = None
    count: int = 0  # "three times"
    start: "SpokenTime | None" = None
    until: "SpokenTime | None" = None
    except_weekdays: tuple[int, ...] = ()
    presence: Presence | None = None
    bound: Literal["before", "after"] | None = None  # "after nine"
    vague: bool = False  # "at three or four", "later"
    also: "tuple[SpokenTime, ...]" = ()  # "Monday at eight and Tuesday at nine"

    def __bool__(self) -> bool:
        return bool(self.given())

    def given(self) -> dict[str, Any]:
        return {name: value for name in _FIELDS if (value := getattr(self, name))}

    @property
    def has_day(self) -> bool:
        return bool(self.days or self.weekdays or self.dates or self.span)

    @property
    def lacks_event(self) -> bool:
        """Whether an offset has nothing to be counted from. "Two days before" needs only a day."""
        if not self.offset or self.clocks:
            return False
        return bool(self.offset.seconds) or not (self.days or self.weekdays or self.dates)

    def plus(self, other: "SpokenTime") -> "SpokenTime":
        """Both together. Where both speak, `other` counts."""
        return replace(self, **other.given())

    def without(self, *names: str) -> "SpokenTime":
        return SpokenTime(**{name: value for name, value in self.given().items() if name not in names})

    def corrected(self, other: "SpokenTime") -> "SpokenTime":
        """This with what `other` says instead: a new day replaces the day, and leaves the hour."""
        dropped = ["vague", "bound"]
        if other.days or other.dates or other.delay or (other.weekdays and self.days):
            dropped += DAY_FIELDS
        elif other.weekdays or other.span:
            dropped += ["days", "dates", "tomorrow", "next_week", "weeks_later"]
        if other.delay and other.delay.seconds:
            dropped += ["clocks", "parts"]
        if other.has_day or (other.clocks and self.delay and self.delay.seconds):
            dropped.append("delay")
        if any(clock.settled for clock in other.clocks):
            dropped.append("parts")
        return self.without(*dropped).plus(other)


_FIELDS = tuple(field.name for field in fields(SpokenTime))
