"""The answer about the soul: the charter, values, habits and sittings of parliament."""

from typing import Literal, TypedDict

SoulValue = Literal["honesty", "growth", "connection", "care"]


class CharterView(TypedDict):
    """The charter in the viewer's language, with the hard rules first."""

    name: str
    purpose: str
    rules: list[str]


class HabitView(TypedDict):
    """A habit, and the id of the turn that is its `source`. A rule never `fades`."""

    id: str
    text: str
    private: bool
    fades: str | None
    source: str


class VoiceView(TypedDict):
    """What one voice said in a sitting, and whether its ballot `counts`."""

    voice: str
    ballot: Literal["yes", "no", "veto", "abstain"]
    counts: bool
    words: str


class SittingView(TypedDict):
    """A sitting. Its `reason` and the voices' words are empty if it came from another's conversation."""

    id: str
    time: str
    value: SoulValue
    direction: Literal["up", "down"]
    outcome: Literal["passed", "rejected", "vetoed"]
    before: float
    after: float
    undone: str | None
    reason: str
    voices: list[VoiceView]


class SoulView(TypedDict):
    """The soul as one viewer may see it, with the newest sitting first."""

    charter: CharterView
    pace: float
    values: dict[SoulValue, float]
    habits: list[HabitView]
    sittings: list[SittingView]
