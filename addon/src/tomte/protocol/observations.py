"""What observations need beyond the entities' states, and how they are shown."""

from dataclasses import dataclass
from typing import TypedDict

from .limits import ShortText
from .mind_answers import EvidenceView
from .wire import Message, Request

# On the daemon, and as the companion apps ask Home Assistant for it. `week` is the ordinal of its Monday.
WEEK_PICTURE_PATH = "/weeks/{week}/picture/{user_id}"
WEEK_VIEW_PATH = "/api/tomte/week/{week}"


@dataclass(frozen=True, kw_only=True)
class Surroundings(Message):
    """The heating and the forecast, every few minutes while a window is open.

    `heated` has the area of each thermostat that is heating, or None for one that serves the whole home.
    `rain_at` and `frost_at` are when each is forecast to begin, if that is soon and it has not yet.
    """

    heated: tuple[str | None, ...] = ()
    rain_at: float | None = None
    frost_at: float | None = None


class PlotView(TypedDict):
    """Evidence, with the name of what it `measure`s. With `weekends`, those are set against the usual."""

    evidence: EvidenceView
    measure: str
    weekends: bool


class ObservationView(TypedDict):
    """Something that Tomte has noticed, and its `grounds` in words."""

    id: str
    kind: str
    time: str
    text: str
    grounds: str
    private: bool
    plot: PlotView | None


class ObservationList(TypedDict):
    """The observations of the last three weeks, newest first."""

    observations: list[ObservationView]


@dataclass(frozen=True, kw_only=True)
class ReadObservations(Request):
    """What Tomte has noticed lately, as the caller may see it."""

    access = "read"
    returns = ObservationList

    language: ShortText | None = None  # by default, the caller's
