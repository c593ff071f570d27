"""From what a model says of some statements to changes of the graph. The model proposes; this decides."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, tzinfo

from tomte.audience import intersection
from tomte.language import capitalised, fold
from tomte.memory.card.stars import shortened
from tomte.memory.dates import period_in
from tomte.memory.excerpt import Excerpt, FactKind, Told
from tomte.memory.facts.changes import may_replace
from tomte.memory.facts.known import Fact, facts_of, judge
from tomte.memory.facts.nodes import node_of
from tomte.memory.facts.reasons import reason_in
from tomte.memory.heat import warmed
from tomte.memory.schema import HUB_WEIGHT, REASON, Link, Node, Relation, Turn
from tomte.words import stems

# Only the person themself can say that one of these has changed, and no outside text has them.
PERSONAL_KINDS = ("goal", "preference", "belief", "trait")
WEIGHTS: dict[FactKind, int] = {
    "person": 20,
    "goal": 18,
    "trait": 16,
    "place": 14,
    "preference": 12,
    "thing": 12,
    "belief": 8,
    "event": 6,
}
GUESS_CONFIDENCE = 0.5


class ChangePlan:
    """The changes to the graph that one excerpt brings."""

    def __init__(self, excerpt: Excerpt, names: Mapping[str, str], zone: tzinfo) -> None:
        self._excerpt, self._names, self._zone = excerpt, names, zone
        self._nodes: dict[str, Node] = {}
        self._links: dict[tuple[str, str, str], Link] = {}

    @property
    def changes(self) -> list[Node | Link]:
        return [*self._nodes.values(), *self._links.values()]

    def repeats(self, told: Told) -> bool:
        """Whether its speaker has said just this before. That adds a source and warmth, but no node."""
        turn, wanted = told.fact.turn, fold(told.summary)
        if any(node.id == told.fact.node_id for node in self._excerpt.filed):
            return False
        for known in self._standing():
            is_theirs = (known.speaker, known.private_to) == (turn.speaker, turn.private_to)
            is_alike = (known.origin == "outside") == (turn.origin == "outside") and known.kind != "event"
            if is_theirs and is_alike and fold(known.summary) == wanted:
                self._nodes[known.id] = replace(
                    warmed(known, max(turn.time, known.heated)),
                    sources=tuple(dict.fromkeys((*known.sources, turn.id))),
                    origin="saved" if turn.origin == "saved" else known.origin,
                )
                return True
        return False

    def draft(self, told: Told) -> Node:
        """The statement's node as rules have it. It is no part of the plan."""
        fact = told.fact
        node = next((node for node in self._excerpt.filed if node.id == fact.node_id), None) or node_of(fact)
        if not told.leans_on:
            return node
        lender = told.leans_on.turn.id
        return replace(node, summary=told.summary, context=() if lender == fact.turn.id else (lender,))

    def add(self, told: Told, kind: FactKind, name: str) -> Node:
        """Keep a statement. With no `name`, its first words are one."""
        turn, statement, node = told.fact.turn, told.fact.statement, self.draft(told)
        period = period_in(statement.text, datetime.fromtimestamp(turn.time, self._zone).date())
        if kind == "goal" and period and (period.end - period.start).days == 1:
            kind = "event"  # nobody is to be asked what Friday's exam is for
        since, until = period.times(self._zone) if period and kind == "event" else (turn.time, None)
        is_guess = statement.is_guess and turn.origin == "said"
        node = replace(
            node,
            kind="topic" if turn.origin == "outside" and kind in PERSONAL_KINDS else kind,
            name=capitalised(name.strip(" .")) or node.name,
            label="hypothesis" if is_guess else "fact",
            confidence=GUESS_CONFIDENCE if is_guess else 1.0,
            weight=WEIGHTS[kind],
            since=since,
            until=until,
        )
        self._nodes[node.id] = node
        if turn.origin != "outside":
            self._explain(node, statement.text)
        return node

    def rivals(self, told: Told, node: Node) -> tuple[list[Node], list[Node]]:
        """The earlier facts that rules say it replaces, and those that it may, the most alike first."""
        certain, doubtful = [], []
        for old in self._standing() if node.origin != "outside" else ():
            is_earlier = old.said < node.said and old.origin != "outside" and not old.is_reason
            if not is_earlier or not (fact := self._fact_of(old)):
                continue
            is_anothers = old.kind in PERSONAL_KINDS and old.speaker != node.speaker
            if judge(fact, told.fact) == "replaces":
                certain.append(old)
            elif may_replace(fact.statement, told.fact.statement) and not is_anothers:
                doubtful.append(old)
        own = set(stems(told.summary))
        return certain, sorted(doubtful, key=lambda old: -len(own.intersection(stems(old.summary))))

    def supersede(self, old: Node, new: Node) -> None:
        """Archive the old fact, and leave a scar. For those who may not know the new one, the old holds."""
        new = self._nodes.setdefault(
            new.id, replace(new, kind=old.kind, weight=min(old.weight, HUB_WEIGHT - 1))
        )
        if old.private_to == new.private_to:
            self._nodes[old.id] = replace(old, archived=True, until=old.until or max(new.said, old.since))
            self._link(new, "replaces", old)
        scar = replace(
            new,
            id=f"{old.id}-{new.id}-scar"[-100:],
            kind="scar",
            summary=f"{old.summary} ↔ {new.summary}",
            sources=tuple(dict.fromkeys((*new.sources, *old.sources))),
            context=(old.id, new.id),
            origin="said",  # nobody asked for it to be kept, so it may fade
        )
        self._nodes[scar.id] = scar
        for side in (old, new):
            self._link(scar, "ties", side)

    def _explain(self, node: Node, text: str) -> None:
        """A reason gets a node of its own. It is also the reason for the purpose that it goes on from."""
        if not (reason := reason_in(text)):
            return
        why = replace(
            node,
            id=node.id + REASON,
            kind="goal" if reason.relation == "in_order_to" else "topic",
            name=shortened(capitalised(reason.words)),
            summary=reason.words,
            quote=reason.words,
            until=None,
        )
        matter = set(stems(reason.matter))
        for earlier in self._nodes.values():
            is_purpose = earlier.is_reason and earlier.kind == why.kind == "goal"
            if is_purpose and earlier.speaker == why.speaker and matter >= set(stems(earlier.summary)[-1:]):
                self._link(earlier, reason.relation, why)
        self._nodes[why.id] = why
        self._link(node, reason.relation, why)

    def _standing(self) -> list[Node]:
        known = {node.id: node for node in self._excerpt.related} | self._nodes
        return [node for node in known.values() if not (node.archived or node.kind == "scar")]

    def _fact_of(self, node: Node) -> Fact | None:
        """The node as rules read it, if it tells one thing: ending it must end nothing else."""
        turn = Turn(conversation="", speaker=node.speaker, time=node.said, text=node.quote, origin="saved")
        facts = [*facts_of(turn, 0, (), self._names)]
        return facts[0] if len(facts) == 1 else None

    def _link(self, start: Node, relation: Relation, end: Node) -> None:
        audience = intersection(start.private_to, end.private_to, self._excerpt.fresh[0].private_to)
        latest = max(start, end, key=lambda node: node.said)
        link = Link(
            start=start.id, relation=relation, end=end.id, sources=latest.sources[:1], private_to=audience
        )
        self._links.setdefault((start.id, relation, end.id), link)
