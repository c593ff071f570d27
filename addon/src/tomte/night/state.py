"""What is stored about the nights: their edits, and how far a dream has come."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from tomte.audience import Audience, Viewer
from tomte.memory import Link, Node, Note
from tomte.night.house.calendar import Sight
from tomte.night.house.diary import Diary
from tomte.night.rules import Rules

Job = Literal["dream", "forgetting"]
Action = Literal["written", "retired", "merged", "linked", "regrouped", "faded"]


@dataclass(frozen=True)
class Edit:
    """One change to memory.

    `item` is the new state, and `before` the state of a node that it was made from.
    """

    action: Action
    item: Node | Link | Note
    before: Node | None = None


def written(note: Note) -> Edit:
    return Edit("written", note)


def retired(note: Note) -> Edit:
    return Edit("retired", replace(note, retired=True))


def replaced(old: Sequence[Note], new: Sequence[Note]) -> list[Edit]:
    return [*(retired(n) for n in old if n not in new), *(written(n) for n in new if n not in old)]


@dataclass(frozen=True)
class Standing:
    """The state outside memory that a night may change."""

    rules: Rules = field(default_factory=Rules)
    score: float | None = None


@dataclass(frozen=True)
class Night:
    """One night's change set."""

    id: str
    time: float
    before: Standing
    undone: bool = False


@dataclass(frozen=True)
class Pass:
    """One audience's dream, as far as it has come. It is about the items numbered `after` to `until`."""

    person: Viewer
    after: int
    until: int
    step: int = 0
    tally: dict[str, int] = field(default_factory=dict)
    day_until: float | None = None  # the house's day is told up to this time

    @property
    def audience(self) -> Audience:
        return (self.person,) if self.person else None


@dataclass(frozen=True)
class State:
    """The nights' stored state.

    Stored as JSON: a new field needs a default, and none is renamed. It holds no words.
    """

    since: float
    seen: float
    model: str = ""
    standing: Standing = field(default_factory=Standing)
    last: dict[str, float] = field(default_factory=dict)  # when each job last ran by the schedule
    reviewed: dict[str, int] = field(default_factory=dict)  # by person, with "" for the household
    night: Night | None = None  # the change set that is being written, or was last
    passes: tuple[Pass, ...] = ()  # what is left of a dream; the first may be under way
    calls: int = 0  # to the model, in this dream
    failures: int = 0
    diaries: dict[str, Diary] = field(default_factory=dict)  # keyed like `reviewed`
    sight: Sight = field(default_factory=Sight)
