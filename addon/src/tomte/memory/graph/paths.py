"""Graph traversals, written once for every store: clusters, reasons, and what a turn is known for."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from tomte.audience import Viewer
from tomte.memory.schema import Node
from tomte.memory.stores import Graph

REASONS = ("in_order_to", "because")
MAX_WHY_STEPS = 6


def hub_of(node: Node, hubs: Sequence[Node]) -> Node | None:
    """The hub that a detail clusters under: the one that shares most of its tags, then the heaviest."""
    shared = {hub: len(set(hub.tags) & set(node.tags)) for hub in hubs}
    closest = max(shared, key=lambda hub: (shared[hub], hub.weight, hub.id), default=None)
    return closest if closest and shared[closest] and not node.is_hub else None


async def why(graph: Graph, viewer: Viewer, nodes: Sequence[Node]) -> dict[str, list[Node]]:
    """For each node, the chain of reasons that still hold. At a fork it takes the weightiest."""
    reasons: dict[str, list[Node]] = {}
    frontier = {node.id for node in nodes}
    for _ in range(MAX_WHY_STEPS):
        if not frontier:
            break
        links = [link for link in await graph.links_from(viewer, frontier) if link.relation in REASONS]
        ends = await _by_id(graph, viewer, {link.end for link in links})
        reasons |= {start: [] for start in frontier}
        for link in links:
            if link.end in ends and not ends[link.end].archived:
                reasons[link.start].append(ends[link.end])
        frontier = ends.keys() - reasons.keys()
    return {node.id: _chain(node, reasons) for node in nodes}


@dataclass
class Surroundings:
    """For each of some turns: its nodes, the turns that the graph ties it to, and those that replaced it."""

    nodes: dict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    tied: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    newer: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


async def surroundings(graph: Graph, viewer: Viewer, turn_ids: Collection[str]) -> Surroundings:
    found = Surroundings()
    own = {node.id: node for node in await graph.citing(viewer, turn_ids) if not node.is_subject}
    links = await graph.links(viewer, own) if own else []
    ends = {end for link in links for end in (link.start, link.end)}
    nodes = own | await _by_id(graph, viewer, ends - own.keys())
    for node in own.values():
        for turn in set(node.sources).intersection(turn_ids):
            found.nodes[turn].append(node)
            found.tied[turn].update(node.sources)
    for link in links:
        for near, far in ((link.start, link.end), (link.end, link.start)):
            if near in own and far in nodes and not (nodes[far].archived or nodes[far].is_subject):
                replaced = link.relation == "replaces" and near == link.end
                for turn in set(own[near].sources).intersection(turn_ids):
                    (found.newer if replaced else found.tied)[turn].update(nodes[far].sources)
    return found


def is_outdated(nodes: Sequence[Node]) -> bool:
    """Whether nothing that was learned from a turn still holds."""
    return {node.archived for node in nodes if node.kind != "scar"} == {True}


def _chain(node: Node, reasons: dict[str, list[Node]]) -> list[Node]:
    chain = [node]
    while onward := [reason for reason in reasons.get(chain[-1].id, ()) if reason not in chain]:
        chain.append(max(onward, key=lambda reason: (reason.weight, reason.said, reason.id)))
    return chain[1 : MAX_WHY_STEPS + 1]


async def _by_id(graph: Graph, viewer: Viewer, ids: Collection[str]) -> dict[str, Node]:
    return {node.id: node for node in await graph.nodes(viewer, ids)} if ids else {}
