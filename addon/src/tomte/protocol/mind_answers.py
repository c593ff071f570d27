"""The answers about the mind: its pulse, the home's week, preferences, decisions and the preview."""

from typing import Literal, NotRequired, TypedDict

from .records import Mood, Pressure, RoutineKind, Talkativeness, Urgency, WakeKind


class Claim(TypedDict):
    """Who has said that they will see to something. `own` is the viewer."""

    name: str
    own: bool


class Matter(TypedDict):
    """A concern or an open loop. Only a loop has an `id`; a concern says whether it was `told` already.

    A concern is `due` when the viewer will hear of it, or else the others. A `hold` says why no sooner.
    """

    id: NotRequired[str]
    kind: str
    text: str
    due: float | None
    hold: NotRequired[str | None]
    to_others: NotRequired[bool]
    roughly: NotRequired[bool]
    told: NotRequired[bool]
    claim: NotRequired[Claim]
    private: bool


class PulseMessage(TypedDict):
    """A message on the Pulse card, with the names of its `people`."""

    text: str
    reason: str
    people: list[str]
    private: bool


class WaitingMessage(PulseMessage):
    """A message that is held or scheduled. It goes when it is `due`, if that is known."""

    due: float | None
    to_others: NotRequired[bool]
    roughly: NotRequired[bool]


class SaidMessage(PulseMessage):
    """A message that was sent."""

    time: float
    claim: NotRequired[Claim]


class Pulse(TypedDict):
    """Tomte at this moment, as one viewer may see it."""

    mood: Mood
    energy: float
    pressures: dict[Pressure, float]
    thresholds: dict[str, float]
    quiet: bool
    quiet_until: NotRequired[float | None]
    quiet_until_roughly: NotRequired[bool]
    proactive: bool
    breaker: Literal["flood", "tired", "model"] | None
    hushed_until: float | None
    alarms: list[str]
    mind: list[Matter]
    waiting: list[WaitingMessage]
    said: list[SaidMessage]
    muted: NotRequired[int]  # how many subjects the viewer has muted


class RoutineView(TypedDict):
    """A routine of the person or device that is named. `own` is the viewer's, or the household's.

    `learned` is in minutes from the midnight that begins its day, so a bedtime may exceed a day.
    `minute` is the same after correction, or null if the routine was dismissed.
    """

    id: str
    kind: RoutineKind
    name: str | None
    weekdays: list[int]
    learned: int
    minute: int | None
    spread: int
    corrected: bool
    own: bool
    editable: bool


class Week(TypedDict):
    """The usual week. Days count from Monday, and so do its hours and minutes.

    `quiet` has spans from a start to an end; `unused` has the learned ones while another mode is in force.
    `marks` are the viewer's corrections by hour, or null if the login is nobody's.
    """

    now: int
    days: int
    activity: list[float]
    source: Literal["learned", "learning", "fixed", "off"]
    quiet: list[tuple[int, int]]
    unused: list[tuple[int, int]]
    marks: dict[str, bool] | None
    routines: list[RoutineView]


class Preferences(TypedDict):
    """One person's preferences. Only they see what they have `muted`."""

    talkativeness: Talkativeness
    quiet_start: str | None
    quiet_end: str | None
    check_ins: bool
    link_only: bool
    watched_routines: list[RoutineKind]
    may_wake: NotRequired[list[WakeKind]]  # an older daemon leaves it out
    muted: list[str]
    muted_words: NotRequired[dict[str, str]]  # by subject, where that does not speak for itself


class EvidenceView(TypedDict):
    """What an observation rests on: a value for each day from the date `first`, or for each hour of the day.

    Null is a day that does not count. The last `recent` values were compared with `usual`.
    """

    unit: str
    step: Literal["day", "hour"]
    first: str | None
    values: list[float | None]
    usual: float | None
    recent: int


class DecisionView(TypedDict):
    """A decision to speak or keep silent, with its `explanation` in words."""

    time: str
    outcome: Literal["spoke", "held", "dropped"]
    reason: str
    subjects: list[str]
    entity_ids: list[str]
    people: list[str]
    text: str
    reading: str | None
    duration_minutes: int | None
    usual_minutes: int | None
    explanation: str
    evidence: NotRequired[EvidenceView]


class Explanation(TypedDict):
    """The latest decisions, newest first, and what Tomte is still watching."""

    summary: str
    quiet: str
    watching: list[str]
    decisions: list[DecisionView]


class ReplayedMessage(TypedDict):
    """A message that Tomte would have sent."""

    time: str
    urgency: Urgency
    silent: bool
    entity_ids: list[str]
    text: str


class ReplayedHold(TypedDict):
    """A message that Tomte would have held back, and why."""

    time: str
    entity_ids: list[str]
    reason: str
    text: str


class QuietSpan(TypedDict):
    """A span of quiet hours in a replay."""

    start: str
    end: str


class Replayed(TypedDict):
    """What Tomte would have done in a replay."""

    messages: list[ReplayedMessage]
    held: list[ReplayedHold]
    quiet: list[QuietSpan]


class PreviewReport(Replayed):
    """A replay of the `days` for which the home has a history."""

    days: float
    summary: str
