"""The answers about memory: what is recalled, exported or removed, and what the Memory card draws."""

from typing import Any, Literal, NotRequired, TypedDict

MemoryAction = Literal["correct", "pin", "share", "forget"]


class FoundTurn(TypedDict):
    """A turn that a search found. Only outside material has a `title`."""

    id: str
    text: str
    time: str
    speaker: str | None
    origin: str
    private: bool
    outdated: bool
    title: NotRequired[str]


class RecalledFact(TypedDict):
    """A node that was learned from a recalled turn, with the summaries of its reasons in `why`."""

    id: str
    kind: str
    summary: str
    label: str
    since: str
    until: str | None
    archived: bool
    faded: bool
    heat: float
    hub: str | None
    why: list[str]


class RecalledTurn(FoundTurn):
    """A turn, with the facts that were learned from it."""

    facts: list[RecalledFact]


class Recalled(TypedDict):
    """The memories that answer a query, the best first."""

    memories: list[RecalledTurn]


class Removed(TypedDict):
    """The number of items that were forgotten."""

    removed: int


class ExportPage(TypedDict):
    """A page of records in the export format. The last page has no `next`."""

    records: list[dict[str, Any]]
    next: str | None


class Star(TypedDict):
    """A memory as the card draws it. `cluster` is the id of its hub.

    `kind` is a node's, or else `saved`, `taught`, `said` or `seen` for words that were kept whole.
    A mark that does not hold is left out: most stars have none, and a view has thousands.
    """

    id: str
    name: str
    kind: str
    weight: int
    heat: float
    cluster: str | None
    private: NotRequired[Literal[True]]
    archived: NotRequired[Literal[True]]
    faded: NotRequired[Literal[True]]
    pinned: NotRequired[Literal[True]]
    subject: NotRequired[Literal[True]]  # it only names whom or what some facts are about


class MemoryView(TypedDict):
    """The stars that a viewer sees. A link is two places in `stars`, with the relation between them.

    While the graph store is away, `graph` is false and there is no `version`.
    """

    version: str | None
    stars: list[Star]
    links: list[tuple[int, str, int]]
    more: bool
    graph: bool


class UnchangedView(TypedDict):
    """The answer to a viewer who has this `version` already."""

    version: str


class FoundStar(Star):
    """A star that a search found, with the start of its words."""

    text: str


class FoundStars(TypedDict):
    """The stars that a search found, the best first. Unless `exact`, they are only close in meaning."""

    exact: bool
    stars: list[FoundStar]


class MemorySource(TypedDict):
    """A turn that a memory rests on."""

    text: str
    time: float
    speaker: str | None
    origin: str
    title: str | None


class MemoryLink(TypedDict):
    """A link between a memory and another `star`."""

    relation: str
    outgoing: bool
    star: Star


class StarDetail(TypedDict):
    """One memory in full, with what the viewer `may` do to it."""

    star: Star
    text: str
    guess: bool
    until: float | None
    sources: list[MemorySource]
    source_count: int
    why: list[Star]
    links: list[MemoryLink]
    may: list[MemoryAction]
