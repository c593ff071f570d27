"""What can be said of a day. Each fact carries what it rests on."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from tomte.home.entities import Entity
from tomte.home.observations.observation import Observation
from tomte.night.house.things import Thing
from tomte.protocol import Change

Sky = Literal["sun", "mixed", "cloud", "rain", "snow", "sleet", "thunder", "fog", "wind"]
Part = Literal["morning", "afternoon", "evening"]
Surprise = Literal["record", "idle", "back", "more", "less"]  # the most interesting first
Angle = Literal["during", "mostly", "running", "usual", "up", "down", "same", "week", "counted", "glimpsed"]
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
    """How much a thing was used, in its measure. What is `glimpsed` is of a day that is known only in part.

    It is set `against` the usual amount, yesterday's or the week's total. `days` is how many a record beats,
    or how long a rest or a daily use has lasted.
    """

    thing: Thing
    verdict: Surprise | Angle
    amount: float
    against: float = 0
    days: int = 0
    part: Part = "morning"  # for `during` and `mostly`
    like_last_week: bool = False  # it was high on that weekday too

    @property
    def key(self) -> str:
        return f"{self.verdict}:{self.thing.id}"

    @property
    def is_unusual(self) -> bool:
        return self.verdict in get_args(Surprise)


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
class Noticed(Fact):
    """A slow change that Tomte found by day, as a sentence. The `observation` has its evidence."""

    observation: Observation
    text: str

    @property
    def key(self) -> str:
        return f"noticed:{self.observation.key}"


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
    """Nothing was unusual, and much was as on any day."""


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
