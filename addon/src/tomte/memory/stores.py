"""The interfaces of a graph store and an embedding model, and the rows that memory's store returns."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tomte.audience import Viewer
from tomte.errors import KeyedError
from tomte.memory.schema import Item, Lesson, Link, Node, Turn


class GraphError(KeyedError):
    """The graph store cannot be used. The text is never private."""


class DamagedGraphError(GraphError):
    """The graph store does not hold what it was given, and must be rebuilt."""


@dataclass(frozen=True)
class Mark:
    """A place in the log. The stamp tells it from the same number in a restored backup, or another Tomte."""

    number: int = 0
    stamp: str = ""


@dataclass(frozen=True)
class GraphChange:
    """One entry of the log: a node or link as it now stands, or None once it is forgotten."""

    mark: Mark
    id: str
    item: Node | Link | None


@dataclass(frozen=True)
class Stored:
    """An item with its number in tomte.db. `pending` says that a turn awaits extraction."""

    number: int
    item: Item
    pending: bool = False


@dataclass(frozen=True)
class PendingTurns:
    """Turns of one conversation and one audience. Those in `fresh` await extraction, after so many tries."""

    turns: tuple[Turn, ...]
    fresh: Mapping[str, int]
    due: float


class Graph(Protocol):
    """The interface of a graph store. Each read gives only what the viewer may see, ordered by id."""

    @property
    def name(self) -> str:
        """Differs from store to store, so that a switch is noticed."""

    async def mark(self) -> Mark:
        """The last change that was applied."""

    async def apply(self, changes: Sequence[GraphChange]) -> None:
        """Apply changes in one transaction. Applying them again does nothing."""

    async def clear(self) -> None: ...

    async def dump(self, after: str, limit: int) -> tuple[list[Node], list[Link]]:
        """For verifying: the nodes after this id, whatever their audience, and the links that they start."""

    async def nodes(self, viewer: Viewer, ids: Collection[str]) -> list[Node]: ...

    async def citing(self, viewer: Viewer, turn_ids: Collection[str]) -> list[Node]:
        """The nodes that have one of these turns as a source."""

    async def links(self, viewer: Viewer, node_ids: Collection[str], limit: int | None = None) -> list[Link]:
        """The links that start or end at one of these nodes."""

    async def links_from(self, viewer: Viewer, node_ids: Collection[str]) -> list[Link]:
        """The links that start at one of these nodes. Unlike those that end at a hub, they are few."""

    async def warmest(self, viewer: Viewer, limit: int) -> list[str]:
        """The ids of the nodes that are kept and still hold, and then of those that were last heated."""

    async def hubs(self, viewer: Viewer, limit: int) -> list[Node]:
        """The heaviest hubs, heaviest first."""

    async def close(self) -> None: ...


@dataclass(frozen=True)
class News:
    """The latest of what one audience has added. `facts` counts its new nodes, also any left out."""

    turns: Sequence[Turn]
    lessons: Sequence[Lesson]
    nodes: Sequence[Node]
    facts: int
