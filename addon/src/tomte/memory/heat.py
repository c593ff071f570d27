"""How fresh a node is: it cools with time and warms with use."""

from dataclasses import replace

from tomte.memory.schema import Node

HALF_LIFE_SECONDS = 30 * 86400
WARMING_SHARE = 0.5  # of the way to full heat, at each use
# Using a node that is hotter than this writes nothing, which keeps the log short.
WARM_ENOUGH = 0.8


def heat_at(node: Node, now: float) -> float:
    """From 0 to 1. What a person saved or pinned never fades while it holds."""
    if node.is_kept and not node.archived:
        return 1.0
    return cooled(node.heat, now - node.heated)


def cooled(level: float, seconds: float) -> float:
    return float(level * 0.5 ** (max(seconds, 0) / HALF_LIFE_SECONDS))


def is_cool(node: Node, now: float) -> bool:
    return not node.archived and (node.faded or heat_at(node, now) < WARM_ENOUGH)


def warmed(node: Node, now: float) -> Node:
    level = heat_at(node, now)
    return replace(node, heat=round(level + (1 - level) * WARMING_SHARE, 3), heated=now, faded=False)
