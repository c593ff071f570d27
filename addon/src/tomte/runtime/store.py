"""What the runtime keeps, and the interface of the place that keeps it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from tomte.memory.schema import Lesson, Turn
from tomte.mind.moment import Decision
from tomte.mind.state import Mind
from tomte.protocol import Change, Effect
from tomte.runtime.clock_jumps import Clocks
from tomte.soul.state import Soul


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
    """One transaction."""

    mind: Mind | None = None
    notes: Notes | None = None
    effects: Sequence[Effect] = ()
    finished: Sequence[str] = ()
    decisions: Sequence[Decision] = ()
    memories: Sequence[Turn | Lesson] = ()
    history: Iterable[Change] = ()
    soul: Soul | None = None


class Store(Protocol):
    """SQLite in the daemon; nothing lasting in a replay. A failure raises `StorageError`."""

    def load(self) -> Batch:
        """The mind, the soul, the notes and the unfinished effects, as last committed."""

    def commit(self, batch: Batch) -> None: ...

    def decisions(self) -> Iterator[Decision]:
        """Newest first."""

    def remembers(self, item_id: str) -> bool:
        """Whether memory still has this item."""

    def drop_decisions(self, unwanted: Callable[[Decision], bool]) -> None: ...

    def prune(self, *, history_before: float, decisions_before: float) -> None: ...
