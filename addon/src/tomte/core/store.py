"""What the runtime keeps, and the interface of the place that keeps it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Protocol

from tomte.core.clock_jumps import Clocks
from tomte.mind.moment import Decision, Moment
from tomte.mind.state import Mind
from tomte.mind.timestamps import Move
from tomte.protocol import Change, Effect

Write = Callable[[Connection], object]
ReadHistory = Callable[[float, float], Iterator[Change]]


@dataclass
class Notes:
    """The runtime's own bookkeeping. It is stored as JSON, like the mind."""

    history_until: float = 0.0  # the history has no gap before this
    tidied_on: str = ""  # the local date of the last nightly tidying
    known_entities: list[str] = field(default_factory=list)
    registered: dict[str, str] = field(default_factory=dict)  # as in the snapshots so far
    clocks: Clocks | None = None


@dataclass
class Batch:
    """The writes of one transaction."""

    mind: Mind | None = None
    notes: Notes | None = None
    effects: Sequence[Effect] = ()
    finished: Sequence[str] = ()
    decisions: Sequence[Decision] = ()
    writes: Sequence[Write] = ()
    history: Iterable[Change] = ()


class Store(Protocol):
    """The runtime's storage interface.

    SQLite in the daemon; nothing lasting in a replay. A failure raises `StorageError`.
    """

    def load(self) -> Batch:
        """The mind, the notes and the unfinished effects, as last committed."""

    def commit(self, batch: Batch) -> None: ...

    def decisions(self) -> Iterator[Decision]:
        """Newest first."""

    def forget(self, unwanted: Callable[[Decision], bool]) -> None:
        """Drop these decisions, and have the next commit leave no trace of what the mind has dropped."""

    def prune(self, *, history_before: float, decisions_before: float) -> None: ...


class Participant:
    """A feature's share in the mind's transactions. Its methods are called on the writer's thread."""

    def begin(self, m: Moment) -> None:
        """A step of the mind begins."""

    def beat(self, m: Moment, *, on_minute: bool) -> None:
        """A tick begins. What it hands to the gate goes in this same tick."""

    def end(self, m: Moment) -> bool:
        """A step ends. Returns whether it has something that must be committed."""
        return False

    def writes(self, m: Moment) -> Iterable[Write]:
        """What goes into this step's transaction."""
        return ()

    def committed(self) -> None:
        """Its `writes` are on the disk."""

    def rolled_back(self) -> None:
        """The step failed, and the mind is as it was at the last commit."""

    def forget(self, m: Moment, is_gone: Callable[[str], bool], erased: str | None) -> None:
        """Drop what rests on a forgotten memory or was an erased person's, and leave no trace of it."""

    def times(self) -> set[float]:
        """The times that it waits for, when the clock jumps."""
        return set()

    def move(self, to: Move, created: Callable[[float], bool]) -> None:
        """Put right the times of a wrong clock, in all whose time of creation passes `created`."""
