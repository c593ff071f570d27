"""Recall for conversation and musing: a few short lines, for one viewer."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from tomte.audience import Viewer
from tomte.memory.facts.clauses import tells_something
from tomte.memory.facts.filing import read_known
from tomte.memory.facts.nodes import node_of
from tomte.memory.graph.paths import REASONS
from tomte.memory.schema import Node, Turn
from tomte.memory.search.searcher import Hit
from tomte.memory.service import MemoryService
from tomte.memory.stores import Graph

HITS_SEARCHED = 20
MAX_AREAS = 40
RECENT_TURNS = 200


async def find_statements(memory: MemoryService, query: str, viewer: Viewer) -> list[Hit]:
    """What people have told, and Tomte's labelled opinions: neither requests, questions nor its other words.

    A turn that a later one replaces is outdated here, even if the graph does not have that.
    """
    hits = [hit for hit in await memory.hits(query, viewer, HITS_SEARCHED) if tells_something(hit.turn)]
    known = await read_known(memory, hits)
    replaced = await asyncio.to_thread(known.replaced_turns)
    return [
        Hit(hit.turn, [replace(node_of(replaced[hit.turn.id]), archived=True)])
        if hit.turn.id in replaced and not hit.outdated
        else hit
        for hit in hits
    ]


def hit_line(hit: Hit, memory: MemoryService) -> str:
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


async def read_hubs(memory: MemoryService, viewer: Viewer) -> list[Node]:
    if memory.graph_is_empty:
        return []
    return await memory.read_graph(lambda graph: graph.hubs(viewer, MAX_AREAS)) or []


def hub_line(hub: Node) -> str:
    guess = " (a guess)" if hub.label == "hypothesis" else ""
    return f"{hub.name}{guess}: {', '.join(hub.tags) or hub.summary}"


async def read_turns(memory: MemoryService, ids: Sequence[str]) -> list[Turn]:
    """Those that have not been forgotten."""
    found = await asyncio.to_thread(memory.reader.items, ids)
    return [turn for turn in map(found.get, ids) if isinstance(turn, Turn)]


async def find_curiosities(memory: MemoryService, person: str, asked: Collection[str]) -> list[Node]:
    """What this person told and Tomte has not asked about: scars, goals with no reason, then interests."""
    if memory.graph_is_empty:
        return []
    recent = await asyncio.to_thread(memory.reader.latest, person, RECENT_TURNS)

    async def read(graph: Graph) -> list[Node]:
        known = [
            *await graph.citing(person, [turn.id for turn in recent]),
            *await graph.hubs(person, MAX_AREAS),
        ]
        own = [
            node
            for node in dict.fromkeys(known)
            if node.speaker == person
            and node.origin != "outside"
            and node.is_working
            and not node.is_subject
            and not any(id_ in asked for id_ in (node.id, *node.sources))
        ]
        links = await graph.links(person, [node.id for node in own])
        explained = {end for link in links if link.relation in REASONS for end in (link.start, link.end)}
        sides = await graph.nodes(person, {link.end for link in links if link.relation == "ties"})
        settled = {link.start for link in links for side in sides if side.id == link.end and side.archived}
        return [node for node in own if node.id not in (settled if node.kind == "scar" else explained)]

    order = ("scar", "goal", "preference", "topic")
    nodes = [node for node in await memory.read_graph(read) or [] if node.kind in order]
    return sorted(nodes, key=lambda node: (order.index(node.kind), -node.weight, node.id))
