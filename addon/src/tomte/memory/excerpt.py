"""The part of a conversation that is learned from at one time, and the statements in it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from tomte.language import mentions
from tomte.memory.facts.known import Fact, facts_of
from tomte.memory.facts.terms import says
from tomte.memory.schema import MAX_SUMMARY_CHARS, Node, Turn
from tomte.words import stems

MAX_STATEMENTS = 12  # of a turn, and of an excerpt of several
MAX_OUTSIDE_STATEMENTS = 3  # of a taught passage; the search finds the rest
MIN_TERMS = 2

FactKind = Literal["person", "place", "thing", "event", "goal", "preference", "belief", "trait"]


@dataclass(frozen=True)
class Excerpt:
    """Turns of one conversation, of which the `fresh` are learned from, and the nodes `related` to those.

    `filed` are the nodes that the fresh turns' clauses have already, the archived ones too.
    """

    turns: Sequence[Turn]
    fresh: Sequence[Turn]
    related: Sequence[Node] = ()
    filed: Sequence[Node] = ()


@dataclass(frozen=True)
class Told:
    """A statement that may be worth keeping. One that opens with "she" or "it" `leans_on` an earlier one."""

    fact: Fact
    leans_on: Fact | None = None

    @property
    def summary(self) -> str:
        own = self.fact.statement.text
        return f"{self.leans_on.statement.text.rstrip('.')}. {own}" if self.leans_on else own


def fitting(fresh: Sequence[Turn], names: Mapping[str, str]) -> list[Turn]:
    """The first of these turns that make one excerpt. The rest wait for the next."""
    count = 0
    for place, turn in enumerate(fresh):
        count += len([*told_in(Excerpt([turn], [turn]), names)])
        if place and count > MAX_STATEMENTS:
            return list(fresh[:place])
    return list(fresh)


def told_in(excerpt: Excerpt, names: Mapping[str, str]) -> Iterator[Told]:
    """Questions, requests, Tomte's own words and what is said about Tomte tell nothing of the household."""
    ended = {node.id for node in excerpt.filed if node.archived}
    last: Fact | None = None
    for turn in excerpt.turns:
        if turn.origin == "tomte":
            continue
        told = []
        if last and last.turn.speaker != turn.speaker:
            last = None
        facts = [*facts_of(turn, 0, (), names)]
        for fact in facts:
            leans = says(fact.statement.text, "pronoun")
            if fact.node_id not in ended and (last or not leans):
                told.append(Told(fact, last if leans else None))
            last = last if leans else fact
        last = last if facts else None
        if turn in excerpt.fresh:
            most = MAX_OUTSIDE_STATEMENTS if turn.origin == "outside" else MAX_STATEMENTS
            yield from islice(filter(_has_substance, told), most)


def _has_substance(told: Told) -> bool:
    statement = told.fact.statement
    if len(told.summary) > MAX_SUMMARY_CHARS:
        return False
    if told.fact.turn.origin != "said":
        return bool(stems(statement.text))
    is_for_tomte = says(statement.text, "addressing") or mentions(statement.text, "thanks")
    return len(statement.terms) >= MIN_TERMS and bool(stems(statement.text)) and not is_for_tomte
