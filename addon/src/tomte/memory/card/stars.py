"""Memories as the Memory card draws them. A star is a node, or a text that no node speaks for."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tomte.memory.heat import cooled, heat_at
from tomte.memory.schema import HUB_WEIGHT, SEEN, Node, Turn
from tomte.protocol import MAX_STAR_NAME_CHARS, Star

TURN_WEIGHT = 8


@dataclass(frozen=True)
class Text:
    """A text that was stored whole: one turn, or the passages of a taught text."""

    first: Turn
    passages: int = 1

    @property
    def id(self) -> str:
        """The one that `tomte.remember` or `tomte.teach` answered with."""
        return self.first.conversation if self.first.origin == "outside" else self.first.id


Memory = Node | Text


def shortened(text: str, chars: int = MAX_STAR_NAME_CHARS) -> str:
    line = " ".join(text.split())
    return line if len(line) <= chars else f"{line[: chars - 1].rstrip()}…"


def words_of(memory: Memory) -> str:
    return memory.summary if isinstance(memory, Node) else memory.first.text


def stars(memories: Iterable[Memory], hubs: Sequence[Node], now: float) -> list[Star]:
    """`hubs` are the viewer's own, so a cluster tells of nobody else's."""
    by_tag = defaultdict(list)
    for place, hub in enumerate(hubs):
        for tag in set(hub.tags):
            by_tag[tag].append(place)

    def cluster(node: Node) -> str | None:
        """As `paths.hub_of`, for thousands at a time."""
        if node.is_hub:
            return node.id
        shared = Counter(place for tag in set(node.tags) for place in by_tag.get(tag, ()))
        return hubs[max(shared, key=lambda p: (shared[p], hubs[p].weight, hubs[p].id))].id if shared else None

    return [_of_node(m, cluster(m), now) if isinstance(m, Node) else _of_text(m, now) for m in memories]


def _of_node(node: Node, cluster: str | None, now: float) -> Star:
    star: Star = {
        "id": node.id,
        "name": shortened(node.name),
        "kind": node.kind,
        "weight": node.weight,
        "heat": 0 if node.archived else round(heat_at(node, now), 2),
        "cluster": cluster,
    }
    if node.private_to is not None:
        star["private"] = True
    if node.archived:
        star["archived"] = True
    if node.faded:
        star["faded"] = True
    if node.pinned and not node.archived:
        star["pinned"] = True
    if node.is_subject:
        star["subject"] = True
    return star


def _of_text(text: Text, now: float) -> Star:
    turn = text.first
    outside = "seen" if turn.conversation.startswith(SEEN) else "taught"
    star: Star = {
        "id": text.id,
        "name": shortened(turn.title or turn.text),
        "kind": outside if turn.origin == "outside" else "said" if turn.origin == "asked" else turn.origin,
        "weight": min(round(TURN_WEIGHT * (1 + math.log2(text.passages))), HUB_WEIGHT - 1),
        "heat": 1 if turn.origin == "saved" else round(cooled(1, now - turn.time), 2),
        "cluster": None,
    }
    if turn.private_to is not None:
        star["private"] = True
    return star
