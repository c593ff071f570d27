"""All that the soul keeps. It is stored as JSON: a new field needs a default, and none is renamed."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from tomte.protocol import Charter

Value = Literal["honesty", "growth", "connection", "care"]
Voice = Literal["cautious", "exact", "curious", "warm", "pleaser", "coward"]
Ballot = Literal["yes", "no", "veto", "abstain"]
Outcome = Literal["passed", "rejected", "vetoed"]
HabitKind = Literal[
    "shorter",
    "longer",
    "no_name",
    "fewer_questions",
    "no_jokes",
    "no_apologies",
    "plain_words",
    "no_flattery",
    "hold_views",
    "other",
]

VALUES: tuple[Value, ...] = get_args(Value)
BIRTH_WEIGHT = 0.5


@dataclass(frozen=True)
class Habit:
    """A note or, once repeated, a rule. With a `person` it is theirs alone; without, the household's."""

    kind: HabitKind
    person: str | None
    noted: float
    sources: tuple[str, ...]  # the turns that it rests on
    text: str = ""  # only the kind `other` has words of its own
    rule: bool = False


@dataclass(frozen=True)
class Reply:
    """A reply that awaits the check.

    The ids of a person's turn and of the model's answer. `friction` is a sign of trouble.
    """

    said: str
    answer: str
    friction: bool = False


@dataclass(frozen=True)
class Backlog:
    """One audience's replies that await the check."""

    person: str | None
    replies: tuple[Reply, ...]
    due: float
    tries: int = 0


@dataclass(frozen=True)
class Speech:
    """What one voice said in parliament."""

    voice: Voice
    ballot: Ballot
    words: str = ""


@dataclass(frozen=True)
class Motion:
    """A proposal to move one value. All its words are private to `person`, if it has one."""

    id: str
    time: float
    value: Value
    up: bool
    person: str | None
    reason: str
    sources: tuple[str, ...]  # all that the model had read
    reply: Reply | None  # the evidence; None once it is forgotten
    speeches: tuple[Speech, ...] = ()


@dataclass(frozen=True)
class Sitting:
    """A motion that parliament has decided."""

    motion: Motion
    time: float
    outcome: Outcome
    before: float
    after: float
    undone: float | None = None


@dataclass(frozen=True)
class Soul:
    """The soul's whole stored state. The charter and the pace are copies of the admin's options."""

    charter: Charter = field(default_factory=Charter)
    pace: float = 1.0
    weights: dict[Value, float] = field(default_factory=lambda: dict.fromkeys(VALUES, BIRTH_WEIGHT))
    habits: tuple[Habit, ...] = ()
    backlogs: tuple[Backlog, ...] = ()
    motion: Motion | None = None  # the one that parliament is hearing
    sittings: tuple[Sitting, ...] = ()
