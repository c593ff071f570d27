"""Memory as conversation and musing need it: a few short lines, for one viewer."""

import asyncio
from collections.abc import Collection, Sequence
from datetime import datetime

from tomte.language import opens_with
from tomte.memory.audience import Viewer
from tomte.memory.paths import REASONS
from tomte.memory.schema import Node, Turn
from tomte.memory.stores import Graph
from tomte.memory.words import stems
from tomte.runtime.memory import MemoryService
from tomte.runtime.memory_search import Hit

HITS_SEARCHED = 20
MOST_AREAS = 40
RECENT_TURNS = 200


def coverage(query: str, text: str) -> float:
    """The share of the query's meaningful words that the text has."""
    wanted = set(stems(query))
    return len(wanted & set(stems(text))) / len(wanted) if wanted else 0.0


async def statements(memory: MemoryService, query: str, viewer: Viewer) -> list[Hit]:
    """What people have told, and Tomte's labelled opinions: neither questions nor its other words."""
    return [
        hit
        for hit in await memory.hits(query, viewer, HITS_SEARCHED)
        if (hit.turn.origin != "tomte" or hit.turn.title) and not _is_question(hit.turn)
    ]


def line(hit: Hit, memory: MemoryService) -> str:
    """For a prompt: when, on whose word, and how far to trust it."""
    turn = hit.turn
    who = {"tomte": "your own opinion", "outside": "an outside text"}.get(
        turn.origin, turn.speaker or "someone"
    )
    marks = [f"{datetime.fromtimestamp(turn.time, memory.zone):%Y-%m-%d}", who]
    if hit.outdated:
        marks.append("no longer true")
    elif hit.nodes and all(node.label == "hypothesis" for node in hit.nodes):
        marks.append("only a guess")
    return f"({', '.join(marks)}) {turn.text}"


async def hubs(memory: MemoryService, viewer: Viewer) -> list[Node]:
    if memory.keeper.is_empty:
        return []
    return await memory.keeper.read(lambda graph: graph.hubs(viewer, MOST_AREAS)) or []


def area(hub: Node) -> str:
    guess = " (a guess)" if hub.label == "hypothesis" else ""
    return f"{hub.name}{guess}: {', '.join(hub.tags) or hub.summary}"


async def turns(memory: MemoryService, ids: Sequence[str]) -> list[Turn]:
    """Those that have not been forgotten."""
    found = await asyncio.to_thread(memory.record.items, ids)
    return [turn for turn in map(found.get, ids) if isinstance(turn, Turn)]


async def curiosities(memory: MemoryService, person: str, asked: Collection[str]) -> list[Node]:
    """What this person told and Tomte has not asked about: scars, goals with no reason, then interests."""
    if memory.keeper.is_empty:
        return []
    recent = await asyncio.to_thread(memory.record.latest, person, RECENT_TURNS)

    async def read(graph: Graph) -> list[Node]:
        known = [
            *await graph.citing(person, [turn.id for turn in recent]),
            *await graph.hubs(person, MOST_AREAS),
        ]
        own = [
            node
            for node in dict.fromkeys(known)
            if node.speaker == person
            and node.origin != "outside"
            and node.is_working
            and node.id not in asked
        ]
        links = await graph.links(person, [node.id for node in own])
        explained = {end for link in links if link.relation in REASONS for end in (link.start, link.end)}
        sides = await graph.nodes(person, {link.end for link in links if link.relation == "ties"})
        settled = {link.start for link in links for side in sides if side.id == link.end and side.archived}
        return [node for node in own if node.id not in (settled if node.kind == "scar" else explained)]

    order = ("scar", "goal", "preference", "topic")
    nodes = [node for node in await memory.keeper.read(read) or [] if node.kind in order]
    return sorted(nodes, key=lambda node: (order.index(node.kind), -node.weight, node.id))


def _is_question(turn: Turn) -> bool:
    told = turn.origin != "said" or any(mark in turn.text.rstrip(".!? ") for mark in ".!")
    return not told and (turn.text.rstrip().endswith("?") or opens_with(turn.text, "question"))
