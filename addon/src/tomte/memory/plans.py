"""From a model's claims to changes of the graph. The model proposes; this decides."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime, tzinfo
from typing import Any

from tomte.audience import intersection
from tomte.language import fold
from tomte.memory.claims import (
    MAX_FACTS,
    MAX_LINKS,
    Claim,
    ClaimError,
    Claims,
    Excerpt,
    FactClaim,
    LinkClaim,
    check_grounded,
    quoted_turn,
    read_claim,
)
from tomte.memory.dates import period_in
from tomte.memory.heat import warmed
from tomte.memory.schema import HUB_WEIGHT, Link, Node, Relation, Turn
from tomte.words import stems

# Only the person themself can say that one of these has changed, and no outside text has them.
PERSONAL_KINDS = ("goal", "preference", "belief", "trait")


class ChangePlan:
    """The valid changes in one answer, and what was wrong with the rest."""

    def __init__(self, answer: Claims | None, scene: Excerpt, zone: tzinfo) -> None:
        self.errors: list[str] = []
        self._scene, self._zone = scene, zone
        self._nodes: dict[str, Node] = {}
        self._links: dict[tuple[str, str, str], Link] = {}
        self._named = {fold(node.name): node for node in (*scene.hubs, *reversed(scene.related))}
        if answer is None:
            self.errors.append("The answer must be one JSON object with facts and links, and nothing else.")
            return
        self._take("facts", answer.facts, MAX_FACTS, FactClaim, self._add_fact)
        self._take("links", answer.links, MAX_LINKS, LinkClaim, self._add_link)

    @property
    def changes(self) -> list[Node | Link]:
        return [*self._nodes.values(), *self._links.values()]

    def _take(
        self, name: str, raw: Any, limit: int, shape: type[Claim], add: Callable[[Claim], None]
    ) -> None:
        if not isinstance(raw, list) or len(raw) > limit:
            self.errors.append(f"{name}: expected a list of at most {limit}")
            return
        for position, entry in enumerate(raw):
            try:
                add(read_claim(shape, entry))
            except ClaimError as error:
                self.errors.append(f"{name}[{position}]: {error}")

    def _add_fact(self, claim: FactClaim) -> None:
        turn = quoted_turn(claim.quote, self._scene)
        check_grounded(claim, turn, self._scene)
        node = self._node(claim, turn)
        namesake = self._named.get(fold(claim.name))
        if filed := self._filed(claim, turn):
            if filed.archived:
                return
            if filed.id not in self._nodes:  # it takes that node's place, with its links and scars
                node, namesake = replace(node, id=filed.id, pinned=filed.pinned), None
        is_settled = filed and fold(claim.known) not in self._named  # rules have archived the old side
        if claim.effect != "new" and not is_settled:
            node = self._supersede(self._known(claim.known, "known"), node, claim.effect == "contradicts")
        elif namesake and (namesake.speaker, namesake.private_to) == (node.speaker, node.private_to):
            node = _said_again(namesake, node)
        self._put(node)

    def _filed(self, claim: FactClaim, turn: Turn) -> Node | None:
        """The node that rules have made of the quoted clause. Of several, the nearest to the summary."""
        quote, told = fold(claim.quote), set(stems(claim.summary))
        quoted = [
            node
            for node in self._scene.filed
            if turn.id in node.sources and (quote in fold(node.quote) or fold(node.quote) in quote)
        ]
        return max(quoted, key=lambda node: len(told.intersection(stems(node.quote))), default=None)

    def _add_link(self, claim: LinkClaim) -> None:
        turn = quoted_turn(claim.quote, self._scene)
        start, end = self._known(claim.start, "start"), self._known(claim.end, "end")
        if start.id == end.id:
            raise ClaimError("start and end are the same")
        if not set(stems(claim.quote)) & set(stems(f"{start.name} {start.summary} {end.name} {end.summary}")):
            raise ClaimError("quote: it speaks of neither end")
        self._link(start, claim.relation, end, (turn.id,))

    def _node(self, claim: FactClaim, turn: Turn) -> Node:
        period = period_in(claim.quote, datetime.fromtimestamp(turn.time, self._zone).date())
        since, until = period.times(self._zone) if period else (turn.time, None)
        outside = turn.origin == "outside"
        return Node(
            kind="topic" if outside and claim.kind in PERSONAL_KINDS else claim.kind,
            name=claim.name.strip(),
            summary=claim.summary.strip(),
            quote=claim.quote.strip(),
            tags=tuple(dict.fromkeys(tag.strip().casefold() for tag in claim.tags if tag.strip())),
            label=claim.label,
            confidence=claim.confidence / 100,
            weight=claim.weight,
            sources=(turn.id,),
            context=tuple(self._lenders(claim, turn)),
            speaker=turn.speaker,
            origin=turn.origin,
            private_to=turn.private_to,
            said=turn.time,
            since=since,
            until=until if claim.kind == "event" else None,
            heated=turn.time,
        )

    def _lenders(self, claim: FactClaim, turn: Turn) -> Iterable[str]:
        """What else the model took words from. If that is forgotten, this must go too."""
        own = set(stems(f"{turn.text} {turn.speaker}"))
        borrowed = set(stems(f"{claim.name} {claim.summary}")) - own
        for node in dict.fromkeys((*self._scene.related, *self._scene.hubs)):
            if borrowed & set(stems(f"{node.name} {node.summary}")):
                yield node.id
        borrowed |= set(stems(" ".join(claim.tags))) - own
        yield from (other.id for other in self._scene.turns if borrowed & set(stems(other.text)))

    def _supersede(self, old: Node, new: Node, contradicts: bool) -> Node:
        """Archive the side that no longer holds, if either has the standing to end the other."""
        earlier, later = (old, new) if new.said >= old.said else (new, old)
        if old.origin == "outside" != new.origin:
            earlier, later = old, new
        settled = old.private_to == new.private_to and _may_end(later, earlier)
        if settled:
            ended = replace(earlier, archived=True, until=earlier.until or max(later.since, earlier.since))
            self._link(later, "replaces", ended, new.sources)
            if earlier is old:
                self._put(ended)
            else:
                new = ended
        if contradicts or not settled:
            scar = replace(
                new,
                id=f"{new.id}-scar",
                kind="scar",
                summary=f"{earlier.summary} ↔ {later.summary}",
                weight=min(new.weight, HUB_WEIGHT - 1),
                sources=tuple(dict.fromkeys((*new.sources, *old.sources))),
                context=(old.id, new.id),
                archived=False,
            )
            self._nodes[scar.id] = scar
            for side in (old, new):
                self._link(scar, "ties", side, new.sources)
        return new

    def _known(self, name: str, field: str) -> Node:
        if node := self._named.get(fold(name)):
            return node
        raise ClaimError(f"{field}: nothing known or listed above has this name")

    def _put(self, node: Node) -> None:
        self._nodes[node.id] = node
        self._named = {name: known for name, known in self._named.items() if known.id != node.id}
        if not node.archived:
            self._named[fold(node.name)] = node

    def _link(self, start: Node, relation: Relation, end: Node, sources: tuple[str, ...]) -> None:
        audience = intersection(start.private_to, end.private_to, self._scene.fresh[0].private_to)
        link = Link(start=start.id, relation=relation, end=end.id, sources=sources, private_to=audience)
        self._links.setdefault((start.id, relation, end.id), link)


def _may_end(later: Node, earlier: Node) -> bool:
    if later.origin == "outside" != earlier.origin or (later.label != "fact" == earlier.label):
        return False
    return earlier.kind not in PERSONAL_KINDS or later.speaker == earlier.speaker


def _said_again(known: Node, again: Node) -> Node:
    """Saying it again adds a source and warmth, but no confidence. Other words make another node."""
    if not set(stems(again.summary)) <= set(stems(f"{known.summary} {known.name} {known.speaker}")):
        return again
    if "outside" in (known.origin, again.origin) and known.origin != again.origin:
        return again
    return replace(
        warmed(known, max(again.said, known.heated)),
        sources=tuple(dict.fromkeys((*known.sources, *again.sources))),
        origin="saved" if again.origin == "saved" else known.origin,
    )
