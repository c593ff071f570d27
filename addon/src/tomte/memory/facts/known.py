"""The statements in some hits, and which of them still hold.

This is worked out at each reading, so it also holds for what was imported, for a change that a model has
missed, and between a person's own facts and the household's.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tomte.memory.facts.changes import Verdict, compare
from tomte.memory.facts.clauses import tells_something
from tomte.memory.facts.statements import Statement, statements_of
from tomte.memory.facts.terms import PERSON, Voice, terms_of, tokens_of
from tomte.memory.schema import FACT, Node, Turn
from tomte.memory.search.searcher import Hit


@dataclass(frozen=True, eq=False)
class Fact:
    """The statement at some `place` of a turn. `order` sorts facts from the oldest to the newest."""

    turn: Turn
    place: int
    statement: Statement
    order: tuple[float, int, int]
    is_whole_turn: bool
    is_archived: bool = False

    @property
    def node_id(self) -> str:
        return f"{self.turn.id}{FACT}{self.place}"

    def nodes_among(self, nodes: Sequence[Node]) -> list[Node]:
        """Those of the turn's nodes that tell of this statement, whoever made them."""
        return [node for node in nodes if node.kind != "scar" and not node.is_subject and self._is_in(node)]

    def _is_in(self, node: Node) -> bool:
        if node.id.startswith(self.turn.id + FACT):
            return node.id == self.node_id
        words = terms_of(tokens_of(f"{node.quote} {node.summary}", Voice(node.speaker)))
        return self.is_whole_turn or not words.isdisjoint(self.statement.value or self.statement.terms)


def facts_of(turn: Turn, number: int, nodes: Sequence[Node], names: Mapping[str, str]) -> Iterator[Fact]:
    """`number` is the turn's place in the order of storing, which settles a tie in time."""
    told = statements_of(turn, Voice.of(turn.speaker, names)) if tells_something(turn) else ()
    for place, statement in enumerate(told):
        fact = Fact(turn, place, statement, (turn.time, number, place), len(told) == 1)
        is_archived = {node.archived for node in fact.nodes_among(nodes)} == {True}
        yield Fact(turn, place, statement, fact.order, fact.is_whole_turn, is_archived)


class Known:
    """The facts in the hits of one viewer's search, in the order of the hits."""

    def __init__(self, hits: Sequence[Hit], numbers: Mapping[str, int], names: Mapping[str, str]) -> None:
        self.facts = [
            fact for hit in hits for fact in facts_of(hit.turn, numbers.get(hit.turn.id, 0), hit.nodes, names)
        ]

    def latest(self, fact: Fact) -> Fact | None:
        """The fact itself, or what has taken its place. None if it has ended in a way that is not here."""
        later = [new for new in self.facts if self.replaces(new, fact)]
        if later:
            return self.latest(max(later, key=lambda new: new.order))
        return None if fact.is_archived else fact

    def replaced_turns(self) -> dict[str, Fact]:
        """The turns of which nothing holds, by id, each with one of its facts."""
        holding = {fact.turn.id for fact in self.facts if self.latest(fact) is fact}
        return {fact.turn.id: fact for fact in self.facts if fact.turn.id not in holding}

    def replaces(self, new: Fact, old: Fact) -> bool:
        verdict = judge(old, new)
        if verdict != "fits":
            return verdict == "replaces"
        fitting = [other for other in self.facts if judge(other, new) in ("fits", "replaces")]
        return all(
            judge(*sorted((old, other), key=lambda f: f.order)) for other in fitting if other is not old
        )

    def rivals(self, fact: Fact) -> list[Fact]:
        """The standing facts that this one may have replaced, or been replaced by."""
        pairs = ((other, sorted((fact, other), key=lambda f: f.order)) for other in self.facts)
        doubtful = [other for other, pair in pairs if judge(*pair) in ("unsure", "fits")]
        return [other for other in doubtful if self.latest(other) is other]


def judge(old: Fact, new: Fact) -> Verdict | None:
    """Only a person's word ends a fact, and only their own ends what they said of themself."""
    if new.order <= old.order or old.statement.terms.isdisjoint(new.statement.terms):
        return None
    verdict = compare(old.statement, new.statement)
    if verdict == "same" or verdict is None:
        return verdict
    if not {old.turn.origin, new.turn.origin} <= {"said", "saved"}:
        return (
            "unsure"
            if "tomte" not in (old.turn.origin, new.turn.origin)
            and old.turn.conversation != new.turn.conversation
            else None
        )
    if new.turn.origin == "said" and _is_remark(new.statement):
        return None
    is_anothers = (
        old.statement.subject == {PERSON + old.turn.speaker} and new.turn.speaker != old.turn.speaker
    )
    is_one_breath = old.turn.id == new.turn.id and not new.statement.is_change
    return None if is_one_breath else "unsure" if is_anothers else verdict


def _is_remark(statement: Statement) -> bool:
    """Said in passing, "the password is too long" gives no new password."""
    is_marked = statement.is_change or statement.is_denial or statement.details & {"amount", "name", "day"}
    return statement.aspect == "value" and not is_marked
