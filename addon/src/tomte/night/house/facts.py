"""What can be said of a day. A fact holds no sentence, and carries what it rests on."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from tomte.home.entities import Entity
from tomte.night.house.things import Thing
from tomte.protocol import Change

Sky = Literal["sun", "mixed", "cloud", "rain", "snow", "sleet", "thunder", "fog", "wind"]
Verdict = Literal["record", "back", "idle", "more", "less", "usual", "counted", "glimpsed"]
Days = Literal["0", "1", "2", "3", "4", "5", "6", "weekend", "dull", "sunny"]  # from "0" on Monday


@dataclass(frozen=True, kw_only=True)
class Fact:
    """`events` are the changes of state that it rests on, and `sources` the remembered things."""

    events: tuple[Change, ...] = ()
    sources: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """The same for a fact that would be no news on the next day."""
        return type(self).__name__.lower()


@dataclass(frozen=True)
class Usage(Fact):
    """How much a thing was used, in its measure, against the `usual` of the earlier days.

    `days` is how many of those a record beats, or how long the rest or the daily use had lasted. What is
    `glimpsed` was counted on a day that is known only in part.
    """

    thing: Thing
    verdict: Verdict
    amount: float
    usual: float = 0
    days: int = 0
    like_last_week: bool = False  # it was high on that weekday too

    @property
    def key(self) -> str:
        return f"{self.verdict}:{self.thing.id}"

    @property
    def is_unusual(self) -> bool:
        return self.verdict not in ("usual", "counted", "glimpsed")


@dataclass(frozen=True)
class LeftOpen(Fact):
    """A door that is usually shut at once stood open, and was shut again."""

    thing: Thing
    seconds: float

    @property
    def key(self) -> str:
        return f"left_open:{self.thing.id}"


@dataclass(frozen=True)
class Missing(Fact):
    """A sensor that had been reliable was unavailable."""

    thing: Thing
    seconds: float

    @property
    def key(self) -> str:
        return f"missing:{self.thing.id}"


@dataclass(frozen=True)
class Alarm(Fact):
    """Smoke, gas or a leak was detected."""

    entity: Entity
    time: float

    @property
    def key(self) -> str:
        return f"alarm:{self.entity.id}:{self.time:.0f}"


@dataclass(frozen=True)
class Blind(Fact):
    """For so much of the day Tomte was off, or cut off from Home Assistant."""

    seconds: float


@dataclass(frozen=True)
class Weather(Fact):
    """`running` counts the days in a row that had this one sky throughout."""

    morning: Sky
    afternoon: Sky
    running: int = 1


@dataclass(frozen=True)
class Ordinary(Fact):
    """All that could be judged was within its usual bounds."""


@dataclass(frozen=True)
class Anniversary(Fact):
    """Tomte moved in so many days ago."""

    days: int


@dataclass(frozen=True)
class Theory(Fact):
    """Tomte's own guess that a thing is used more on some days. Unless it `holds`, it is given up."""

    thing: Thing
    days: Days
    holds: bool = True

    @property
    def key(self) -> str:
        return f"theory:{self.days}:{self.thing.id}"


@dataclass(frozen=True)
class Plan(Fact):
    """A promise that falls due on the next day, or an open desire. `id` is theirs."""

    kind: Literal["reminder", "command", "question", "new_device"]
    id: str
    text: str = ""
    time: float | None = None

    @property
    def key(self) -> str:
        return f"plan:{self.id}"


@dataclass(frozen=True)
class HouseDay:
    """What one audience's entry tells of a `date`, as it stood at the time `until`.

    `facts` are in the order of telling. `theories` are all that Tomte now holds, and `things` all that it
    may tell of. `snow_lies` is None where the weather is unknown.
    """

    date: date
    until: float
    facts: tuple[Fact, ...] = ()
    plans: tuple[Plan, ...] = ()
    theories: tuple[Theory, ...] = ()
    things: tuple[Thing, ...] = ()
    weather: Weather | None = None
    snow_lies: bool | None = None
