"""The kinds of observation, as rows of parameters. Of those that wait, the earliest row goes first."""

from dataclasses import dataclass
from typing import Literal

from tomte.home.observations.observation import Observation, ObservationKind
from tomte.home.times import DAY, HOUR

SUBJECT = "noticed"
YEAR = 365 * DAY


@dataclass(frozen=True)
class Manner:
    """How one kind is brought up.

    `timely` goes at once. The others wait for an evening: `news` first, and `spare` only in a lull.
    """

    pace: Literal["timely", "news", "regular", "spare"]
    fresh_for: float
    once_in: float  # the same observation is not made again for this long
    rest_days: float = 0  # between two of this kind, for someone who has shown no liking or dislike
    asks: Literal["answer", "yes_or_no"] | None = None
    light: bool = False  # it is no trouble, so Tomte's mood may show
    only_while_found: bool = False  # it speaks of the present, so each evening must bear it out


MANNERS: dict[ObservationKind, Manner] = {
    "window": Manner("timely", 2 * HOUR, 2 * DAY),
    "late_start": Manner("timely", 0, 0),  # it needs someone, so it is told as a concern
    "fridge": Manner("news", 7 * DAY, 60 * DAY),
    "standby": Manner("news", 7 * DAY, 60 * DAY),
    "silent_sensor": Manner("news", 3 * DAY, YEAR, only_while_found=True),
    "routine": Manner("news", 5 * DAY, 35 * DAY, rest_days=2),
    "first_week": Manner("regular", 7 * DAY, 100 * YEAR, light=True),
    "weekly": Manner("regular", 4 * DAY, 14 * DAY, rest_days=3.5),
    "record": Manner("news", 3 * DAY, 28 * DAY, rest_days=3, light=True),
    "offer": Manner("regular", 4 * DAY, 100 * YEAR, rest_days=7, asks="yes_or_no", only_while_found=True),
    "plug": Manner("regular", 4 * DAY, 100 * YEAR, rest_days=5, asks="answer", only_while_found=True),
    "new_habit": Manner("regular", 5 * DAY, YEAR, rest_days=7, asks="answer"),
    "finding": Manner("spare", 4 * DAY, 100 * YEAR, rest_days=2, light=True, only_while_found=True),
}


def is_remark(observation: Observation | None) -> bool:
    """A remark asks nothing, so it goes to everyone it is meant for and awaits no answer."""
    return observation is not None and MANNERS[observation.kind].asks is None


def subject(key: str) -> str:
    """What a mute or a hush names: the whole kind."""
    return f"{SUBJECT}:{key.partition(':')[0]}"
