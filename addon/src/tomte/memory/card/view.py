"""Reading for the Memory card. The stores filter by viewer, and every read is bounded."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from tomte.audience import Viewer, may_see
from tomte.errors import NotFoundError
from tomte.memory.card.stars import Memory, Text, shortened, stars, words_of
from tomte.memory.graph.paths import why
from tomte.memory.schema import Link, Node, Turn
from tomte.memory.search.answers import MAX_HUBS
from tomte.memory.service import MemoryService
from tomte.memory.stores import Graph
from tomte.protocol import FoundStars, MemoryView
from tomte.words import stems

T = TypeVar("T")

GRAPH_SECONDS = 20
PAGE_NODES, PAGE_LINKS = 50, 200  # Neo4j's driver decodes them on the event loop
HUB_SHARE, TEXT_SHARE = 0.25, 0.25  # of a view at most, unless there is room
LINKS_PER_STAR = 3
MAX_FOUND, MAX_CLOSE = 20, 3
MAX_NEIGHBOURS = 12
MAX_PASSAGES = 1000
FOUND_CHARS = 200


@dataclass(frozen=True)
class Around:
    """A node's neighbourhood in the graph."""

    hubs: Sequence[Node] = ()
    reasons: Sequence[Node] = ()
    neighbours: Sequence[tuple[Link, Node]] = ()


@dataclass
class _Part:
    """The graph's part of a view."""

    hubs: Sequence[Node] = ()
    nodes: dict[str, Node] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    cited: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class Viewing:
    """Reads the memory for one viewer of the Memory card."""

    memory: MemoryService
    viewer: Viewer
    now: float

    async def view(self, limit: int, version: str) -> MemoryView:
        """The hubs, the latest kept texts, and the warmest of the rest. A link is two places in `stars`."""
        texts = await asyncio.to_thread(self.memory.reader.kept, self.viewer, limit + 1)
        part = await self.graph(lambda graph: self._part(graph, texts, limit))
        found = part or _Part()

        def draw() -> MemoryView:
            # A taught text says more than its nodes do. A saved sentence does not.
            bare = [t for t in texts if t.first.origin == "outside" or t.id not in found.cited]
            room = max(int(limit * TEXT_SHARE), limit - len(found.nodes))
            nodes = [*found.nodes.values()][: limit - min(room, len(bare))]
            shown: list[Memory] = [*nodes, *bare[:room]]
            place = {memory.id: number for number, memory in enumerate(shown)}
            links: list[tuple[int, str, int]] = [
                (place[link.start], link.relation, place[link.end])
                for link in found.links
                if link.start in place and link.end in place
            ]
            return {
                "stars": stars(shown, found.hubs, self.now),
                "links": links[: LINKS_PER_STAR * limit],
                "more": len(found.nodes) + len(bare) > limit or len(texts) > limit,
                "graph": part is not None,
                "version": None if part is None else version,
            }

        return await asyncio.to_thread(draw)

    async def search(self, query: str) -> FoundStars:
        """What has the query's words or, with none such, the few that are closest in meaning."""
        wanted = set(stems(query))
        found: dict[str, Memory] = {}
        for hit in await self.memory.hits(query, self.viewer, MAX_FOUND):
            if hit.turn.origin != "tomte":
                found |= {node.id: node for node in hit.nodes}
                if not hit.nodes or hit.turn.origin == "outside":
                    found.setdefault((text := Text(hit.turn)).id, text)

        def matches(memory: Memory) -> bool:
            name = memory.name if isinstance(memory, Node) else memory.first.title
            return not wanted.isdisjoint(stems(f"{name or ''} {words_of(memory)}"))

        exact = [*filter(matches, found.values())][:MAX_FOUND]
        best = exact or [*found.values()][:MAX_CLOSE]
        hubs = await self.graph(lambda graph: graph.hubs(self.viewer, MAX_HUBS)) if best else None
        return {
            "exact": bool(exact),
            "stars": [
                {**star, "text": shortened(words_of(memory), FOUND_CHARS)}
                for star, memory in zip(stars(best, hubs or (), self.now), best, strict=True)
            ],
        }

    async def find(self, memory_id: str) -> tuple[Memory, list[Turn]]:
        """A memory and its turns, from the record. Another's is as missing as one that never was."""
        record = self.memory.reader

        def read() -> tuple[Memory, list[Turn]]:
            item = record.items([memory_id]).get(memory_id)
            if isinstance(item, Node) and may_see(self.viewer, item.private_to):
                return item, self._visible(record.items(item.sources).values())
            if turns := [turn for turn in self._visible([item]) if turn.origin in ("said", "asked", "saved")]:
                return Text(turns[0]), turns
            passages = self._visible(record.conversation(memory_id, MAX_PASSAGES))
            if passages := [turn for turn in passages if turn.origin == "outside"]:
                return Text(passages[0], len(passages)), passages
            raise NotFoundError("no_memory")

        return await asyncio.to_thread(read)

    async def around(self, node: Node) -> Around:
        async def read(graph: Graph) -> Around:
            # Its own links come first, since a hub may be the end of thousands.
            links = await graph.links_from(self.viewer, [node.id])
            links += await graph.links(self.viewer, [node.id], MAX_NEIGHBOURS)
            far = {
                link: link.end if link.start == node.id else link.start
                for link in [*dict.fromkeys(links)][:MAX_NEIGHBOURS]
            }
            ends = {end.id: end for end in await graph.nodes(self.viewer, [*far.values()])}
            return Around(
                await graph.hubs(self.viewer, MAX_HUBS),
                (await why(graph, self.viewer, [node]))[node.id],
                [(link, ends[end]) for link, end in far.items() if end in ends],
            )

        return await self.graph(read) or Around()

    async def graph(self, work: Callable[[Graph], Awaitable[T]]) -> T | None:
        """None while the store is away or far behind. A view may take longer than an answer's recall."""
        with suppress(TimeoutError):
            async with asyncio.timeout(GRAPH_SECONDS):
                return await self.memory.read_graph(work, patient=True)
        return None

    async def _part(self, graph: Graph, texts: Sequence[Text], limit: int) -> _Part:
        part = _Part(await graph.hubs(self.viewer, MAX_HUBS))
        part.nodes = {hub.id: hub for hub in part.hubs[: max(1, int(limit * HUB_SHARE))]}
        part.nodes |= await asyncio.to_thread(self._nodes, await graph.warmest(self.viewer, limit + 1))
        for page in _pages([*part.nodes][:limit], PAGE_LINKS):
            part.links += await graph.links_from(self.viewer, page)
        for page in _pages([text.id for text in texts if text.first.origin == "saved"], PAGE_NODES):
            part.cited.update(*(node.sources for node in await graph.citing(self.viewer, page)))
        return part

    def _nodes(self, ids: Sequence[str]) -> dict[str, Node]:
        """The store chooses them, but the record gives thousands far sooner than Neo4j's driver does."""
        found = map(self.memory.reader.items(ids).get, ids)
        return {n.id: n for n in found if isinstance(n, Node) and may_see(self.viewer, n.private_to)}

    def _visible(self, items: Iterable[object]) -> list[Turn]:
        turns = [item for item in items if isinstance(item, Turn) and may_see(self.viewer, item.private_to)]
        return sorted(turns, key=lambda turn: turn.time)


def _pages(ids: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (ids[start : start + size] for start in range(0, len(ids), size))
