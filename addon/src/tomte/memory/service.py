"""The memory as the rest of Tomte uses it, and its background jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from datetime import datetime
from typing import IO, Any, Protocol, TypeVar
from zoneinfo import ZoneInfo

from tomte.audience import Viewer, audience_of
from tomte.errors import Problem, StorageError, TomteError
from tomte.llm.models import Embedder, Models
from tomte.memory.export.sections import ExportSection
from tomte.memory.export.transfer import export_page, import_file
from tomte.memory.facts.clauses import tells_something
from tomte.memory.forgetting import Forgetting, Subscriber
from tomte.memory.graph.sync import GraphSync
from tomte.memory.heat import is_cool
from tomte.memory.learning import Learning
from tomte.memory.schema import Item, Lesson, Link, Node, Turn, new_id
from tomte.memory.search import answers
from tomte.memory.search.embedding import Embedding
from tomte.memory.search.searcher import Hit, Searcher
from tomte.memory.store.reader import MemoryReader
from tomte.memory.store.store import MemoryStore
from tomte.memory.store.transaction import MemoryTransaction
from tomte.memory.stores import Graph
from tomte.protocol import MAX_TEXT_CHARS, FoundTurn, RecalledTurn
from tomte.words import passages, stems

_LOGGER = logging.getLogger(__name__)

MAX_HITS = 1000
MAX_TAUGHT_CHARS = 200_000
MAX_TITLE_CHARS = 200
TAUGHT_PASSAGE_CHARS = 1000
WARMED_HITS = 3
LESSONS_SEARCHED = 1000
STORAGE_RETRY_SECONDS = 60

T = TypeVar("T")


class Job(Protocol):
    """Background work. It sleeps until `wake` is set, or for as many seconds as `step` returns."""

    wake: asyncio.Event

    async def step(self) -> float | None: ...


class MemoryService:
    """Stores, finds and forgets. `unused` is the embedded graph, which stands in while another is away."""

    def __init__(
        self,
        record: MemoryStore,
        graph: Graph,
        *,
        unused: Graph | None = None,
        embedder: Embedder | None = None,
        models: Models | None = None,
        now: Callable[[], float],
        may_think: Callable[[], Awaitable[bool]],
    ) -> None:
        self.zone = ZoneInfo("UTC")
        self.names: Mapping[str, str] = {}  # of the household, by id
        self.problems: dict[str, Problem] = {}
        self.sections: dict[str, ExportSection[Any]] = {}  # by the type of record
        self.revision, self.changed = 0, asyncio.Event()  # for whoever shows the memory
        self.reader: MemoryReader = record
        self._store, self._clock, self._keeps, self._answering = record, now, 0, 0
        self._importing = asyncio.Lock()
        self._graph_sync = graph_sync = GraphSync(record, graph, unused, self.problems, self._change)
        self._searcher = searcher = Searcher(record, graph_sync)
        self._embedding = (
            Embedding(record, embedder, self.problems, searcher.drop_vectors) if embedder else None
        )
        learning = models and Learning(
            record, graph_sync, searcher, models, may_think, self.now, lambda: self.names
        )
        self.learning = learning
        self.forgetting = Forgetting(record, graph_sync, self._removed)
        self._jobs: list[Job] = [
            job for job in (graph_sync, searcher.indexing, self._embedding, learning) if job
        ]

    async def run(self) -> None:
        """Do the background work until cancelled."""
        with suppress(StorageError):  # The last run may have ended between forgetting and scrubbing.
            await self._store.scrub()
        async with asyncio.TaskGroup() as group:
            for job in self._jobs:
                group.create_task(_repeat(job))

    async def settle(self) -> None:
        """Do all background work that is due now. For commands and virtual clocks, in place of `run`."""
        for job in self._jobs:
            await job.step()
        if "graph" not in self.problems:
            await self._graph_sync.step()

    def on_forgotten(self, subscriber: Subscriber) -> None:
        """Whoever keeps something that rests on a memory subscribes, and drops it when told."""
        self.forgetting.subscribers.append(subscriber)

    def wake_jobs(self) -> None:
        """Something was stored that the background jobs, or the Memory card, may have to follow."""
        for job in self._jobs:
            job.wake.set()
        if self._keeps != self._store.keeps:  # plain talk changes no view
            self._keeps = self._store.keeps
            self._change()

    async def close(self) -> None:
        await asyncio.to_thread(self._searcher.close)
        await self._graph_sync.close()
        self._store.close()

    @property
    def graph_is_empty(self) -> bool:
        return self._graph_sync.is_empty

    async def read_graph(self, work: Callable[[Graph], Awaitable[T]], *, patient: bool = False) -> T | None:
        """None while the graph store is away or, unless the caller is `patient`, slow or far behind."""
        return await self._graph_sync.read(work, patient=patient)

    def graph_restarting(self) -> AbstractAsyncContextManager[None]:
        """The graph store is away on purpose meanwhile, which is no problem to report."""
        return self._graph_sync.restarting()

    @contextmanager
    def answering(self) -> Iterator[None]:
        """New turns wait, or the search for an answer would queue behind its question's embedding."""
        self._answering += 1
        try:
            yield
        finally:
            self._answering -= 1
            self.wake_jobs()

    async def add(self, items: Sequence[Item], *, extracted: Collection[str] = ()) -> None:
        """Store the items whose ids are new. No facts are drawn from the turns in `extracted`."""
        await self._store.add(items, extracted=extracted)
        self._stored(items)

    async def add_turn(self, turn: Turn) -> None:
        """Store a turn, unless something that it drew on has been forgotten meanwhile."""
        await self._store.say(turn)
        if not self._answering:
            self.wake_jobs()

    async def commit(self, items: Sequence[Turn | Node | Link], extracted: Collection[str] = ()) -> bool:
        """Store new items and new states together, unless something beneath them has been forgotten."""
        if committed := await self._store.commit(items, extracted):
            self._stored(items)
        return committed

    async def write(self, work: Callable[[MemoryTransaction], T]) -> T:
        """Change memory and a feature's own tables in one transaction."""
        result, changed_graph = await self._store.write(work)
        if changed_graph:
            self._graph_sync.sync_soon()
        return result

    async def warm(self, node_ids: Collection[str], now: float) -> None:
        """These nodes have been used, so they fade later."""
        await self._store.warm(node_ids, now)
        self._graph_sync.sync_soon()

    async def learn_ahead(self, within: float, may_think: Callable[[], Awaitable[bool]]) -> None:
        """Draw facts from the conversations that are due, or will be within so many seconds."""
        if self.learning:
            await self.learning.catch_up(within, may_think)

    async def remember(self, text: str, person: Viewer, *, shared: bool = False) -> Turn:
        turn = Turn(
            conversation=new_id(),
            speaker=person or "",
            time=self._clock(),
            text=checked_text(text, "text"),
            private_to=audience_of(person, shared=shared),
            origin="saved",
        )
        await self.add([turn])
        return turn

    async def search(self, query: str, viewer: Viewer, limit: int) -> list[FoundTurn]:
        """The best turns, without warming anything."""
        return [answers.described(hit, self.now()) for hit in await self.hits(query, viewer, limit)]

    async def lessons(self, situation: str, viewer: Viewer, limit: int = 3) -> list[Lesson]:
        """What came of acting in the situations most like this one; of equals, the latest."""
        wanted = set(stems(situation))

        def likeness(lesson: Lesson) -> float:
            own = set(stems(lesson.situation))
            return len(own & wanted) / (len(own | wanted) or 1)

        known = await asyncio.to_thread(self._store.lessons, viewer, LESSONS_SEARCHED)
        return sorted(filter(likeness, known), key=likeness, reverse=True)[:limit]

    async def import_file(
        self, content: bytes | IO[bytes], name: str, zone: str | None = None
    ) -> dict[str, Any]:
        """Times with no offset are in `zone`, or else in the home's."""
        try:
            async with self._importing:  # or two files could give one free id to two turns
                return await import_file(self._store, self.sections, content, name, zone)
        finally:
            self._graph_sync.sync_soon()
            self.wake_jobs()

    async def export_page(
        self, after: str | None, person: str | None = None
    ) -> tuple[list[dict[str, Any]], str | None]:
        """A page of a person's memory or, for the owner of the data folder, of everyone's."""
        return await export_page(self._store, self.sections, after, person)

    async def people(self) -> list[str]:
        return sorted(await asyncio.to_thread(self._store.people))

    def _stored(self, items: Sequence[Item]) -> None:
        if any(isinstance(item, Node | Link) for item in items):
            self._graph_sync.sync_soon()
        self.wake_jobs()

    def _change(self) -> None:
        self.revision += 1
        self.changed.set()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._clock(), self.zone)

    async def teach(self, text: str, title: str | None, person: Viewer, *, shared: bool = False) -> str:
        text_id, now = new_id(), self._clock()
        title = checked_text(title, "title", MAX_TITLE_CHARS) if (title or "").strip() else None
        turns = [
            Turn(
                conversation=text_id,
                speaker=person or "",
                time=now,
                text=passage,
                private_to=audience_of(person, shared=shared),
                origin="outside",
                title=title,
            )
            for passage in passages(checked_text(text, "text", MAX_TAUGHT_CHARS), TAUGHT_PASSAGE_CHARS)
        ]
        await self.add(turns)
        return text_id

    async def recall(self, query: str, person: Viewer, limit: int = 10) -> list[RecalledTurn]:
        hits = await self.hits(checked_text(query, "query"), person, limit)
        hits = [hit for hit in hits if hit.turn.origin == "tomte" or tells_something(hit.turn)]
        nodes = [node for hit in hits for node in hit.nodes]
        known = (
            await self._graph_sync.read(lambda graph: answers.background(graph, person, nodes))
            if nodes
            else None
        )
        if cool := [
            node.id for hit in hits[:WARMED_HITS] for node in hit.nodes if is_cool(node, self._clock())
        ]:
            with suppress(StorageError):  # A full disk must not stop an answer.
                await self.warm(cool, self._clock())
        return answers.packed(hits, known or answers.Background(), self.now())

    async def hits(self, query: str, viewer: Viewer, limit: int) -> list[Hit]:
        if not 1 <= limit <= MAX_HITS:
            raise TomteError("limit", most=MAX_HITS)
        return await self._searcher.search(query[:MAX_TEXT_CHARS], viewer, limit, self.now(), self._embedding)

    def _removed(self) -> None:
        self._searcher.note_removal()
        self._graph_sync.sync_soon()
        self.wake_jobs()


async def _repeat(job: Job) -> None:
    while True:
        job.wake.clear()
        try:
            seconds = await job.step()
        except StorageError as error:
            _LOGGER.warning("Memory must wait: %s", error)
            seconds = STORAGE_RETRY_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await job.wake.wait()


def checked_text(text: str | None, name: str, max_chars: int = MAX_TEXT_CHARS) -> str:
    if not text or not text.strip():
        raise TomteError("empty_field", field=name)
    if len(text) > max_chars:
        raise TomteError("long_field", field=name, most=max_chars)
    return text.strip().encode(errors="replace").decode()
