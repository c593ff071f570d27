"""One step of the mind: what goes in, and the kinds of thing that come out."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from tomte.errors import Problem
from tomte.home.model import Home
from tomte.home.observations.observation import Deed, Observation
from tomte.mind.doubt import NO_DOUBT, Doubt
from tomte.mind.state import Mind, Person, Source
from tomte.mind.wish import Wish
from tomte.protocol import Answer, Loop, Message, Urgency

Choice = Literal["speak", "think", "defer", "drop"]


@dataclass(frozen=True)
class Decision:
    """The record of why Tomte spoke or kept silent. It is stored as JSON, like the state."""

    time: float
    outcome: Literal["spoke", "held", "dropped"]
    reason: str
    source: Source
    urgency: Urgency
    subjects: tuple[str, ...]
    entity_ids: tuple[str, ...]
    people: tuple[str, ...]
    text: str
    private_to: tuple[str, ...] = ()
    silent: bool = False
    reading: str | None = None
    lasted: float | None = None
    usual: float | None = None
    sources: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()  # the names of those that held it
    observation: str | None = None  # its key in `Mind.noticed`

    def is_visible_to(self, person: str | None) -> bool:
        return not self.private_to or person in self.private_to


@dataclass(frozen=True)
class Think:
    """A job that asks a model what to do with a draft. `plain` is what the template would say."""

    draft_id: str
    language: str
    plain: str
    keep: tuple[str, ...]  # words that any rewording must hold
    choices: tuple[Choice, ...]


@dataclass(frozen=True)
class Decided:
    """The result of a `Think`. With no `words`, the template speaks."""

    draft_id: str
    choice: Choice = "speak"
    words: str | None = None
    calls: tuple[str, ...] = ()  # the role of each model that was asked
    error: Problem | None = None  # why no model answered at all


@dataclass(frozen=True)
class Heard:
    """A person's answer, with the words of Tomte's that it answers."""

    person: Person
    answer: Answer
    text: str
    ref: str
    said: str
    said_at: float
    sources: tuple[str, ...]
    observation: Observation | None = None  # that those words told of


@dataclass(frozen=True)
class Reflect:
    """A job that goes over these turns, and may form thoughts, desires, commitments or opinions."""

    key: str
    person: str | None
    language: str
    turns: tuple[str, ...]
    taught: bool
    last_try: bool


@dataclass(frozen=True)
class Ponder:
    """A job that thinks over an unfinished thought, and closes it or forms a desire."""

    desire_id: str
    about: str
    person: str | None
    language: str


@dataclass(frozen=True)
class Wonder:
    """A job that looks in memory for a question to this person, other than those in `asked`."""

    person: str
    language: str
    asked: frozenset[str]


Musing = Reflect | Ponder | Wonder
Job = Think | Heard | Musing
Output = Message | Decision | Job


class Commitments:
    """The reminders that Tomte has promised, which are kept outside the mind. A replay has none."""

    def count(self) -> int:
        return 0

    def wishes(self) -> Iterable[Wish]:
        return ()

    def loops(self, m: "Moment", viewer: str | None) -> list[Loop]:
        """The soonest of the household's, or of those that are private to a person."""
        return []

    def involve(self, person: str) -> bool:
        """Whether any is private to this person."""
        return False

    def private_to(self, loop_id: str) -> tuple[str, ...]:
        return ()

    def add(self, m: "Moment", person: str, text: str, at: float, sources: tuple[str, ...]) -> None:
        """Promise to remind this person."""

    def close(self, m: "Moment", loop_id: str, person: str | None) -> None:
        """Tick off one of `loops`."""

    def may_take_over(self, entity_id: str) -> bool:
        """Whether Assist may switch it with nobody's approval, and no promise does so already."""
        return False

    def take_over(self, m: "Moment", person: Person, entity_id: str, deed: Deed) -> None:
        """Promise to do this each day, with the person's rights, if it still may be done."""

    def hand_back(self, m: "Moment", person: Person, entity_id: str) -> None:
        """Cancel what `take_over` has promised."""

    def taken_over(self, m: "Moment", person: str, entity_id: str, language: str) -> str | None:
        """That promise in words."""
        return None


@dataclass(slots=True)
class Moment:
    """The inputs and outputs of one step of the mind.

    `online` is false while the home is out of sight or still being learned.
    """

    mind: Mind
    home: Home
    now: float
    online: bool = True
    has_model: bool = False
    out: list[Output] = field(default_factory=list)
    # How much the soul cares for a kind of desire, toward a person.
    appeal: Callable[[str, str | None], float] = field(default=lambda _kind, _person: 1.0)
    doubt: Doubt = NO_DOUBT
    commitments: Commitments = field(default_factory=Commitments)
    model_is_slow: bool = False  # so nobody is kept waiting for it: it works only in the background
    shown: bool = True  # whether Home Assistant shows the levels and lists; a replay does not
    foreseen_at: float | None = None  # the true time, if `now` is one that a forecast asks about
    booked: float = math.inf  # the first time that this step has waited for

    def reached(self, time: float) -> bool:
        """Whether this time has come. If it has not, a virtual clock will not jump over it."""
        if time <= self.now:
            return True
        self.booked = min(self.booked, time)
        return False

    def look_again(self) -> None:
        """Keep a virtual clock from jumping over the next minute."""
        self.booked = self.now

    def is_over(self, time: float) -> bool:
        """Whether what lasts until this time may be let go. A jump of the clock alone ends nothing."""
        return self.reached(time) and self.doubt.is_over(time, self.now)

    def new_id(self) -> str:
        """Unique also after a backup is restored, which turns the serial back."""
        self.mind.serial += 1
        return f"{int(self.now):x}{self.mind.serial:04x}"
