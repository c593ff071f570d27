"""The types that memory stores. Times are seconds since the Unix epoch."""

import secrets
from dataclasses import dataclass, field
from typing import Literal

from tomte.audience import Audience

HUB_WEIGHT = 25
MAX_WEIGHT = 100
MAX_SUMMARY_CHARS = 200
MAX_TAGS = 4
MAX_TAG_CHARS = 24
SEEN = "seen:"  # begins the conversation of a camera's sighting
# What rules make of a turn is named after it: a fact, the hub that it began, its link to its hub.
FACT, SUBJECT, UNDER = "-fact", "-subject", "-under"
REASON = "-reason"  # ends the id of the reason that a fact gives for itself

# A person said it, asked for a promise, or saved it; it was taught from outside; or Tomte said it.
Origin = Literal["said", "asked", "saved", "outside", "tomte"]
Kind = Literal["person", "place", "thing", "topic", "event", "goal", "preference", "belief", "trait", "scar"]
Label = Literal["fact", "hypothesis", "argument"]
Relation = Literal[
    "because", "in_order_to", "part_of", "makes_up_for", "hinders", "related_to", "replaces", "ties"
]
Outcome = Literal["worked", "mixed", "failed"]
NoteKind = Literal[
    "core",
    "index",
    "self",
    "interest",
    "tomorrow",
    "journal",
    "correction",
    "hypothesis",
    "timeline",
    "question",
    "decision",
    "seed",
    "picture",
    "reaction",
    "critique",
]


def new_id() -> str:
    """An id says nothing about its item, so the log may keep it after the item is forgotten."""
    return secrets.token_hex(8)


@dataclass(frozen=True, kw_only=True)
class Turn:
    """One thing that was said. `speaker` is empty when nobody is known; `title` names outside material."""

    id: str = field(default_factory=new_id)
    conversation: str
    speaker: str
    time: float
    text: str
    private_to: Audience = None
    origin: Origin = "said"
    title: str | None = None
    context: tuple[str, ...] = ()  # what Tomte's own words drew on: forgetting any of it takes them too


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """What came of something that Tomte did in a situation. `person` is whom it was done for."""

    id: str = field(default_factory=new_id)
    time: float
    situation: str
    text: str
    outcome: Outcome
    person: str | None = None
    private_to: Audience = None


@dataclass(frozen=True, kw_only=True)
class Node:
    """A fact in the graph, on the word of `speaker`, who said `quote` at the time `said`.

    It holds from `since` to `until`. `sources` are its turns, and `context` is whatever else lent it words.
    `heat` is as it stood at the time `heated`. An `archived` node no longer holds; a `faded` one may, but
    has left the working set. A `pinned` one never leaves it.
    """

    id: str = field(default_factory=new_id)
    kind: Kind
    name: str
    summary: str
    quote: str
    tags: tuple[str, ...] = ()
    label: Label = "fact"
    confidence: float = 1.0
    weight: int = 1
    sources: tuple[str, ...]
    context: tuple[str, ...] = ()
    speaker: str
    origin: Origin = "said"
    private_to: Audience = None
    said: float
    since: float
    until: float | None = None
    archived: bool = False
    faded: bool = False
    pinned: bool = False
    heat: float = 1.0
    heated: float

    def __post_init__(self) -> None:
        for name, fits, wanted in (
            ("name", self.name.strip(), "some text"),
            ("confidence", 0 <= self.confidence <= 1, "0 to 1"),
            ("heat", 0 <= self.heat <= 1, "0 to 1"),
            ("weight", 1 <= self.weight <= MAX_WEIGHT, f"1 to {MAX_WEIGHT}"),
            ("sources", self.sources, "at least one turn"),
        ):
            if not fits:
                raise ValueError(f"{name}: expected {wanted}")

    @property
    def is_hub(self) -> bool:
        return self.weight >= HUB_WEIGHT and self.is_working

    @property
    def is_subject(self) -> bool:
        """Whether it is a hub that only names whom or what some facts are about."""
        return self.id.endswith(SUBJECT)

    @property
    def is_reason(self) -> bool:
        """Whether it is only the reason that another fact gives for itself."""
        return self.id.endswith(REASON)

    @property
    def is_by_rule(self) -> bool:
        """Whether it is a clause of its turn, as a person said it."""
        return self.id.removeprefix(self.sources[0] + FACT).isdecimal() and FACT in self.id

    @property
    def is_kept(self) -> bool:
        """Whether a person asked for it to be kept."""
        return self.pinned or self.origin == "saved"

    @property
    def is_working(self) -> bool:
        return not (self.archived or self.faded)

    @property
    def rests_on(self) -> tuple[str, ...]:
        return (*self.sources, *self.context)


@dataclass(frozen=True, kw_only=True)
class Link:
    """An edge of the graph.

    Reads as a sentence: `start` (learns Swedish) `relation` (in order to) `end` (get a better job).
    """

    id: str = field(default_factory=new_id)
    start: str
    relation: Relation
    end: str
    sources: tuple[str, ...]
    private_to: Audience = None

    def __post_init__(self) -> None:
        if not self.sources:
            raise ValueError("sources: expected at least one turn")

    @property
    def rests_on(self) -> tuple[str, ...]:
        return (*self.sources, self.start, self.end)


@dataclass(frozen=True, kw_only=True)
class Note:
    """A text that a dream wrote. It is never a fact, and nothing is learned from it.

    `sources` are what it tells of, and `context` is whatever else lent it words.
    docs/command-line.md says what `topic` holds for each kind.
    """

    id: str = field(default_factory=new_id)
    kind: NoteKind
    time: float
    text: str
    topic: str = ""
    sources: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    private_to: Audience = None
    confirmed: bool = False
    retired: bool = False

    @property
    def rests_on(self) -> tuple[str, ...]:
        return (*self.sources, *self.context)


Item = Turn | Lesson | Node | Link | Note
TYPES: dict[str, type[Item]] = {"turn": Turn, "lesson": Lesson, "node": Node, "link": Link, "note": Note}


def type_of(item: Item) -> str:
    return type(item).__name__.lower()
