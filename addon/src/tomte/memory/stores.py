"""What memory needs from the record, from a graph store and from an embedding model."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from tomte.memory.audience import Audience, Viewer
from tomte.memory.schema import Item, Lesson, Link, Node, Note, NoteKind, Turn
from tomte.memory.stars import Text


class GraphError(Exception):
    """The graph store cannot be used. The text is never private."""


class DamagedGraphError(GraphError):
    """The graph store does not hold what it was given, and must be rebuilt."""


class EmbeddingError(Exception):
    """The embedding model is missing, failing or too slow. The text is never private."""


@dataclass(frozen=True)
class Mark:
    """A place in the log. The stamp tells it from the same number in a restored backup, or another Tomte."""

    number: int = 0
    stamp: str = ""


@dataclass(frozen=True)
class Change:
    """One entry of the log: a node or link as it now stands, or None once it is forgotten."""

    mark: Mark
    id: str
    item: Node | Link | None


@dataclass(frozen=True)
class Stored:
    """An item with its place in the record. `pending` says that a turn awaits extraction."""

    number: int
    item: Item
    pending: bool = False


@dataclass(frozen=True)
class Sitting:
    """Turns of one conversation and one audience. Those in `fresh` await extraction, after so many tries."""

    turns: tuple[Turn, ...]
    fresh: Mapping[str, int]
    due: float


class Record(Protocol):
    """The transcript, the lessons and the log. Plain methods read, and belong on a worker thread."""

    keeps: int  # grows whenever `kept` may have more to give

    def turns(self, viewer: Viewer, after: int, limit: int) -> list[tuple[int, Turn]]:
        """The turns that the viewer may see, with their numbers, in the order of storing."""

    def latest(self, viewer: Viewer, limit: int) -> list[Turn]:
        """The last turns that the viewer may see."""

    def conversation(self, conversation: str, limit: int) -> list[Turn]:
        """The first turns of a conversation or a taught text, whatever their audience."""

    def kept(self, viewer: Viewer, limit: int) -> list[Text]:
        """The latest saved turns and taught texts that the viewer may see. A sighting is neither."""

    def lessons(self, viewer: Viewer, limit: int) -> list[Lesson]:
        """The latest lessons that the viewer may see."""

    def notes(self, audience: Audience, limits: Mapping[NoteKind, int]) -> list[Note]:
        """The latest standing notes of just this audience: so many of each kind, oldest first."""

    def items(self, ids: Collection[str]) -> dict[str, Item]:
        """Those of these items that exist, whatever their audience."""

    def page(self, kind: str, after: int, limit: int) -> list[Stored]:
        """The items of one type as they now stand, in the order of storing."""

    def changes(self, after: int, limit: int) -> list[Change]:
        """The log, in order."""

    def last_removal(self) -> Mark:
        """The last entry of the log that removed a node or a link."""

    def sitting(self, size: int, now: float) -> Sitting | None:
        """The turns that fell due last, so that a backlog delays nothing new; or else the next that will."""

    def vectors(self, after: int, limit: int) -> list[tuple[int, bytes]]:
        """The stored vectors, by the number of their turn."""

    def unembedded(self, limit: int) -> list[tuple[int, Turn]]:
        """The first turns that have no vector."""

    def people(self) -> set[str]:
        """The ids of all whom Tomte has met or, before it has seen a home, of all who have spoken."""

    def setting(self, name: str) -> str | None: ...

    async def put_setting(self, name: str, value: str) -> None: ...

    async def add(self, items: Sequence[Item], *, extracted: Collection[str] = ()) -> int:
        """Store the items whose ids are new, in one transaction, and count them."""

    async def say(self, turn: Turn) -> None:
        """Store a turn, unless something that it drew on has been forgotten meanwhile."""

    async def commit(self, items: Sequence[Turn | Node | Link], extracted: Collection[str]) -> bool:
        """Store these and finish their turns' extraction, unless something beneath them was forgotten."""

    async def postpone(self, turn_ids: Collection[str], due: float | None, tries: int) -> None:
        """Put off these turns' extraction. With no `due`, give it up."""

    async def warm(self, node_ids: Collection[str], now: float) -> None: ...

    async def add_vectors(self, vectors: Sequence[tuple[int, bytes]]) -> None: ...

    async def drop_vectors(self) -> None: ...

    async def forget(self, item_id: str, viewer: Viewer) -> int:
        """Remove an item or a taught text that the viewer may see, with its source text and all derived."""

    async def erase(self, person: str) -> int:
        """Remove all that is this person's, and all derived from it."""

    async def expire(self, before: float) -> int:
        """Remove the conversations and lessons from before this time, and all derived from them."""

    async def scrub(self) -> None:
        """Leave no trace of what was removed in the files."""

    def close(self) -> None: ...


class Graph(Protocol):
    """A store that follows the log. Each read gives only what the viewer may see, ordered by id."""

    @property
    def name(self) -> str:
        """Differs from store to store, so that a switch is noticed."""

    async def mark(self) -> Mark:
        """The last change that was applied."""

    async def apply(self, changes: Sequence[Change]) -> None:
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


class Embedder(Protocol):
    """An embedding model."""

    @property
    def name(self) -> str: ...

    async def embed(self, texts: Sequence[str]) -> Sequence[Sequence[float]]: ...
