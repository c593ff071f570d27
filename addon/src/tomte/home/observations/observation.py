"""An observation and its evidence, stored as JSON: a new field needs a default, and none is renamed."""

from dataclasses import dataclass, field
from typing import Literal

ObservationKind = Literal[
    "window",
    "fridge",
    "standby",
    "silent_sensor",
    "late_start",
    "routine",
    "first_week",
    "weekly",
    "offer",
    "plug",
    "new_habit",
    "record",
    "finding",
]

# What it gives away: only a thing's state, how shared things are used, or when someone moves about.
Reveals = Literal["things", "use", "movements"]

Unit = Literal[
    "number",
    "opened",  # so many times
    "used",
    "days",
    "minutes",
    "seconds",
    "clock",  # minutes after midnight
    "about",  # the same, said to the nearest five
    "day",  # a date's ordinal
    "weekday",  # the same, of a day whose week is named
    "percent",
    "watts",
]


@dataclass(frozen=True)
class Figure:
    """A number that each language words in its own way."""

    value: float
    unit: Unit = "number"


@dataclass(frozen=True)
class Claim:
    """One sentence: its `template` under `observations` in the translations, and what fills it."""

    template: str
    facts: dict[str, Figure | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Evidence:
    """A series to plot: a value for each day from the ordinal `first`, or for each hour from midnight.

    None is a day that does not count. The last `recent` values are those that were compared with `usual`.
    """

    unit: Unit
    values: tuple[float | None, ...]
    first: int = 0
    step: Literal["day", "hour"] = "day"
    usual: float | None = None
    recent: int = 0


@dataclass(frozen=True)
class Deed:
    """What Tomte offers to do each day: to switch a light at `minute`, or so long `after_sunset`."""

    on: bool
    minute: int
    after_sunset: int | None = None


@dataclass(frozen=True)
class Observation:
    """Something true of the home. Two of one `kind` that are `about` the same are the same observation."""

    kind: ObservationKind
    about: str
    claims: tuple[Claim, ...]
    evidence: Evidence | None = None
    entity_ids: tuple[str, ...] = ()
    reveals: Reveals = "things"
    person: str | None = None  # it is theirs alone
    absent: tuple[str, ...] = ()  # residents who were away, to whom it would tell of the others
    while_active: str | None = None  # it is true for as long as this entity stays open or on
    deed: Deed | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.about}"
