"""How far a forgetting reaches: all that a person may see on a subject, and what would go with it."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from tomte.audience import Viewer, may_see
from tomte.memory.facts.clauses import tells_something
from tomte.memory.facts.statements import statements_of
from tomte.memory.facts.terms import Terms, Voice, concepts, terms_of, tokens_of
from tomte.memory.schema import Item, Lesson, Link, Node, Note, NoteKind, Turn
from tomte.memory.store.reader import MemoryReader
from tomte.memory.synonyms import concept
from tomte.words import stems

PAGE_ITEMS = 1000


@dataclass(frozen=True)
class Reach:
    """`gone` has the ids of all that would go. The rest is only what the viewer may see."""

    gone: frozenset[str]
    told: Sequence[Turn]  # what people told, the newest first
    notes: Mapping[NoteKind, int]
    replaced: Sequence[str]  # the nodes that something here had replaced, which may hold again


class Subject:
    """The words of "forget about…", and whether a text has them all."""

    def __init__(self, text: str, viewer: Viewer, names: Mapping[str, str]) -> None:
        self._viewer, self._names, self._voice = viewer, names, Voice.of(viewer, names)
        terms = terms_of(tokens_of(text, self._voice))
        self._terms = terms - concepts("light") - {self._voice.term} or terms - {self._voice.term}
        self._is_own = self._voice.term in terms
        self._plain = {term for term in self._terms if term.isalpha()}

    def __bool__(self) -> bool:
        return bool(self._terms)

    def is_in(self, text: str, speaker: str = "") -> bool:
        # Stems are far quicker than terms, and rule out nearly everything.
        if not self._plain <= set(map(concept, stems(text))):
            return False
        return self._terms <= terms_of(tokens_of(text, Voice.of(speaker, self._names)))

    def items(self, reader: MemoryReader) -> list[str]:
        """Every item is read, since a search gives only its best. Belongs on a worker thread."""
        found = []
        for kind in ("turn", "node", "note", "lesson"):
            after = 0
            while page := reader.page(kind, after, PAGE_ITEMS):
                found += [stored.item.id for stored in page if self._fits(stored.item)]
                after = page[-1].number
        return found

    def _fits(self, item: Item) -> bool:
        if not may_see(self._viewer, item.private_to):
            return False
        match item:
            case Turn():
                return self.is_in(f"{item.title or ''} {item.text}", item.speaker) and not self._is_anothers(
                    item
                )
            case Node() if item.kind != "scar" and not (item.is_by_rule or item.is_subject or self._is_own):
                return self.is_in(f"{item.name} {item.summary}", item.speaker)
            case Note() if not self._is_own:
                return self.is_in(item.text)
            case Lesson():
                return self.is_in(f"{item.situation} {item.text}")
        return False

    def _is_anothers(self, turn: Turn) -> bool:
        """Whether it is Mia's shoe size, when "my shoe size" is to be forgotten."""
        if not self._is_own:
            return False
        told = statements_of(turn, Voice.of(turn.speaker, self._names))
        people: Terms = frozenset().union(*(statement.about for statement in told))
        is_mine = any(self._voice.term in statement.terms for statement in told)
        return bool(people) and not is_mine and people.isdisjoint(self._terms)


def reach_of(reader: MemoryReader, ids: Collection[str], viewer: Viewer) -> Reach:
    """Belongs on a worker thread."""
    sources = [s for item in _items(reader, ids) if isinstance(item, Node) for s in item.sources]
    gone = reader.resting_on([*ids, *sources])
    seen = [item for item in _items(reader, gone) if may_see(viewer, item.private_to)]
    told = [
        item for item in seen if isinstance(item, Turn) and item.origin != "tomte" and tells_something(item)
    ]
    numbers = reader.numbers_of([turn.id for turn in told])
    return Reach(
        frozenset(gone),
        sorted(told, key=lambda turn: (turn.time, numbers.get(turn.id, 0)), reverse=True),
        Counter(item.kind for item in seen if isinstance(item, Note) and not item.retired),
        [i.end for i in seen if isinstance(i, Link) and i.relation == "replaces" and i.end not in gone],
    )


def _items(reader: MemoryReader, ids: Collection[str]) -> Iterator[Item]:
    listed = [*ids]
    for start in range(0, len(listed), PAGE_ITEMS):
        yield from reader.items(listed[start : start + PAGE_ITEMS]).values()
