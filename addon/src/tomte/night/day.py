"""All that one audience's dream may see, and the choice of the facts that it is shown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from tomte.audience import Audience
from tomte.memory import MAX_WEIGHT, Item, Lesson, Link, News, Node, Note, NoteKind, Turn, heat_at
from tomte.night.house.diary import Diary
from tomte.night.house.facts import HouseDay
from tomte.night.rules import Rules
from tomte.night.state import Edit
from tomte.words import stems

MAX_FRESH = 20
KIN_OF_EACH = 2
MAX_WEIGHTY = 15


@dataclass(frozen=True)
class Day:
    """The input of one audience's dream.

    `facts` are the newest, their kin and the weightiest. `beneath` is those, and what the notes rest on.

    `shared` is the household's core and index, in a personal pass.

    `house` is there from the journal's step on. In a personal pass it holds only plans.
    """

    audience: Audience
    now: float
    zone: ZoneInfo
    language: str
    charter: str
    context_tokens: int
    names: Mapping[str, str]  # by id; empty for a login that is no person's
    rules: Rules
    news: News
    facts: Sequence[Node]
    notes: Sequence[Note]
    shared: Sequence[Note]
    beneath: Mapping[str, Item]
    house: HouseDay | None = None
    diary: Diary = field(default_factory=Diary)

    @property
    def told(self) -> list[Turn]:
        """The day's turns, without Tomte's own."""
        return [turn for turn in self.news.turns if turn.origin not in ("tomte", "asked")]

    def of(self, *kinds: NoteKind) -> list[Note]:
        return [note for note in self.notes if note.kind in kinds]

    def nodes_under(self, note: Note) -> list[Node]:
        return [node for node in map(self.beneath.get, note.sources) if isinstance(node, Node)]


@dataclass(frozen=True)
class StepResult:
    """The edits of a dream's step. If any of `shown` is forgotten before they are stored, none is."""

    edits: Sequence[Edit] = ()
    shown: Sequence[str] = ()
    rules: Rules | None = None
    score: float | None = None
    diary: Diary | None = None


def text_of(item: Item) -> str:
    match item:
        case Node():
            return f"{item.name}: {item.summary}"
        case Lesson():
            return f"{item.situation} ({item.text})"
        case Link():
            return item.relation
    return item.text


def words_of(items: Iterable[Item]) -> dict[str, frozenset[str]]:
    def everything(item: Item) -> str:
        more = " ".join(item.tags) if isinstance(item, Node) else item.topic if isinstance(item, Note) else ""
        return f"{text_of(item)} {more}"

    return {item.id: frozenset(stems(everything(item))) for item in items}


def worth(node: Node, now: float) -> float:
    """What was saved or pinned comes before all else."""
    return node.weight * heat_at(node, now) + MAX_WEIGHT * node.is_kept


def whose(item: Turn | Node) -> str:
    """On whose word it is. Code puts this before a summary, so that no summary can change it."""
    who = {"tomte": "you", "outside": "an outside text"}.get(item.origin) or item.speaker or "someone"
    return f"{who}, a guess" if isinstance(item, Node) and item.label == "hypothesis" else who


def chosen_facts(fresh: Sequence[Node], working: Sequence[Node], now: float) -> list[Node]:
    working = [node for node in working if node.kind != "scar"]
    words = words_of([*fresh, *working])
    chosen: list[Node] = []
    for node in [node for node in reversed(fresh) if node.kind != "scar"][:MAX_FRESH]:
        likeness = {
            other.id: len(words[node.id] & words[other.id]) for other in working if other.id != node.id
        }
        kin = sorted((o for o in working if likeness.get(o.id)), key=lambda other: -likeness[other.id])
        chosen += [node, *kin[:KIN_OF_EACH]]
    chosen += sorted(working, key=lambda node: -worth(node, now))[:MAX_WEIGHTY]
    return list({node.id: node for node in chosen}.values())
