"""Format search hits for their caller."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from tomte.audience import Viewer
from tomte.memory.export.jsonl import iso
from tomte.memory.graph.paths import hub_of, why
from tomte.memory.heat import heat_at
from tomte.memory.schema import Node
from tomte.memory.search.searcher import Hit
from tomte.memory.stores import Graph
from tomte.protocol import FoundTurn, RecalledFact, RecalledTurn
from tomte.words import tokens

RECALL_TOKENS = 2000
MAX_HUBS = 200


@dataclass(frozen=True)
class Background:
    """What the graph adds about the nodes of some hits."""

    hubs: Sequence[Node] = ()
    reasons: Mapping[str, Sequence[Node]] = field(default_factory=dict)


async def background(graph: Graph, viewer: Viewer, nodes: Sequence[Node]) -> Background:
    return Background(await graph.hubs(viewer, MAX_HUBS), await why(graph, viewer, nodes))


def packed(
    hits: Sequence[Hit], known: Background, now: datetime, budget: int = RECALL_TOKENS
) -> list[RecalledTurn]:
    """The best hits that fit a budget of tokens. The very best is always given."""
    memories: list[RecalledTurn] = []
    for hit in hits:
        facts = [_fact(node, known, now) for node in hit.nodes]
        told = [hit.turn.text, *(text for fact in facts for text in (fact["summary"], *fact["why"]))]
        if (cost := sum(map(tokens, told))) <= budget or not memories:
            budget -= cost
            memories.append({**described(hit, now), "facts": facts})
    return memories


def described(hit: Hit, now: datetime) -> FoundTurn:
    turn = hit.turn
    assert now.tzinfo
    found: FoundTurn = {
        "id": turn.id,
        "text": turn.text,
        "time": iso(turn.time, now.tzinfo),
        "speaker": turn.speaker or None,
        "origin": turn.origin,
        "private": turn.private_to is not None,
        "outdated": hit.outdated,
    }
    if turn.title:
        found["title"] = turn.title
    return found


def _fact(node: Node, known: Background, now: datetime) -> RecalledFact:
    hub = hub_of(node, known.hubs)
    assert now.tzinfo
    return {
        "id": node.id,
        "kind": node.kind,
        "summary": node.summary,
        "label": node.label,
        "since": iso(node.since, now.tzinfo),
        "until": None if node.until is None else iso(node.until, now.tzinfo),
        "archived": node.archived,
        "faded": node.faded,
        "heat": round(heat_at(node, now.timestamp()), 2),
        "hub": hub.name if hub else None,
        "why": [reason.summary for reason in known.reasons.get(node.id, ())],
    }
