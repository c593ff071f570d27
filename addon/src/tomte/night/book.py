"""The book of nights: what is stored about them, and the interface of the place that keeps it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from tomte.memory.audience import Audience, Viewer
from tomte.memory.schema import Item, Lesson, Link, Node, Note, Turn
from tomte.night.rules import Rules

Job = Literal["dream", "forgetting"]
Action = Literal["written", "retired", "merged", "linked", "regrouped", "faded"]


@dataclass(frozen=True)
class Edit:
    """One change. `item` is the new state, and `before` the state of a node that it was made from."""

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
    """What a night may change beside memory."""

    rules: Rules = field(default_factory=Rules)
    score: float | None = None


@dataclass(frozen=True)
class Night:
    """One change set."""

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

    @property
    def audience(self) -> Audience:
        return (self.person,) if self.person else None


@dataclass(frozen=True)
class State:
    """Stored as JSON: a new field needs a default, and none is renamed. It holds no words."""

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


@dataclass(frozen=True)
class News:
    """The latest of what one audience has added. `facts` counts its new nodes, also any left out."""

    turns: Sequence[Turn]
    lessons: Sequence[Lesson]
    nodes: Sequence[Node]
    facts: int


class Book(Protocol):
    """Plain methods read, and belong on a worker thread."""

    def state(self) -> State | None: ...

    def last_number(self) -> int:
        """Of all items."""

    def has_news(self, audience: Audience, after: int) -> bool:
        """Whether a person's turn, a lesson or a new node has come since."""

    def news(self, audience: Audience, after: int, until: int, limit: int) -> News: ...

    def audiences(self) -> list[Audience]:
        """Those that have working nodes."""

    def working(self, audience: Audience, before: int | None, limit: int) -> list[tuple[int, Node]]:
        """A page of the working nodes of just this audience with their numbers, last changed first."""

    def nights(self, limit: int) -> list[Night]:
        """Those that changed anything, latest first."""

    def changes(self, night: str, viewer: Viewer, limit: int) -> list[tuple[Action, Item]]:
        """A night's changes to the items that still exist and that the viewer may see."""

    async def commit(self, state: State, edits: Sequence[Edit] = (), shown: Collection[str] = ()) -> bool:
        """Store the edits, as part of `state.night`, together with the state.

        False, with nothing stored, if anything that was `shown` or edited has gone or changed meanwhile.
        """

    async def restate(self, notes: Sequence[Note]) -> None:
        """Store new states of those of these notes that still exist, as part of no night."""

    async def undo(self, night: str, state: State) -> set[str]:
        """Take back a night's changes and store the state. Gives the ids of the notes that it had written."""
