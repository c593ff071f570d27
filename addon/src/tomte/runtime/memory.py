"""The memory as the rest of Tomte uses it, and its background jobs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any, Protocol
from zoneinfo import ZoneInfo

from tomte.cognition.models import Models
from tomte.errors import NotAllowedError, NotFoundError, StorageError, TomteError
from tomte.memory.audience import Viewer, audience_of
from tomte.memory.heat import is_cool
from tomte.memory.schema import Lesson, Turn, new_id
from tomte.memory.stores import Embedder, Graph, Record
from tomte.memory.words import passages, stems
from tomte.protocol import MAX_TEXT_CHARS, EraseMemory, ExportMemory, Forget, Recall, Remember, Request, Teach
from tomte.runtime import memory_answers as answers
from tomte.runtime.memory_annexes import Annex
from tomte.runtime.memory_embedding import Embedding
from tomte.runtime.memory_graph import GraphKeeper
from tomte.runtime.memory_learning import Learning
from tomte.runtime.memory_search import Hit, Searcher
from tomte.runtime.memory_transfer import export_page, import_file

_LOGGER = logging.getLogger(__name__)

REQUESTS = (Remember, Recall, Forget, Teach, ExportMemory, EraseMemory)
MAX_HITS = 1000
MAX_TAUGHT_CHARS = 200_000
MAX_TITLE_CHARS = 200
TAUGHT_PASSAGE_CHARS = 1000
WARMED_HITS = 3
LESSONS_SEARCHED = 1000
STORAGE_RETRY_SECONDS = 60


class Job(Protocol):
    """Background work. It sleeps until `wake` is set, or for as many seconds as `step` returns."""

    wake: asyncio.Event

    async def step(self) -> float | None: ...


class MemoryService:
    """`unused` is the embedded graph while another store serves. It is filled only while that is away."""

    def __init__(
        self,
        record: Record,
        graph: Graph,
        *,
        unused: Graph | None = None,
        embedder: Embedder | None = None,
        models: Models | None = None,
        now: Callable[[], float],
        may_think: Callable[[], Awaitable[bool]],
    ) -> None:
        self.zone = ZoneInfo("UTC")
        self.problems: dict[str, str] = {}
        self.removals = 0
        self.annexes: dict[str, Annex[Any]] = {}  # by the type of record
        self.revision, self.changed = 0, asyncio.Event()  # for whoever shows the memory
        self.record, self._clock, self._keeps = record, now, 0
        self.keeper = keeper = GraphKeeper(record, graph, unused, self.problems, self._change)
        self._searcher = searcher = Searcher(record, keeper)
        self._embedding = (
            Embedding(record, embedder, self.problems, searcher.drop_indexes) if embedder else None
        )
        learning = Learning(record, keeper, searcher, models, may_think, self._now) if models else None
        self.learning = learning
        self._jobs: list[Job] = [job for job in (keeper, self._embedding, learning) if job]

    async def run(self) -> None:
        """Do the background work until cancelled."""
        with suppress(StorageError):  # The last run may have ended between forgetting and scrubbing.
            await self.record.scrub()
        async with asyncio.TaskGroup() as group:
            group.create_task(_repeat(self._searcher))
            for job in self._jobs:
                group.create_task(_repeat(job))

    async def settle(self) -> None:
        """Do all background work that is due now. For commands and virtual clocks, in place of `run`."""
        for job in self._jobs:
            await job.step()
        if "graph" not in self.problems:
            await self.keeper.step()

    def expect(self, viewers: Iterable[Viewer]) -> None:
        """Have these viewers' indexes ready, since building one takes seconds in a large memory."""
        self._searcher.expect(viewers, self.zone)

    def poke(self) -> None:
        """Turns were stored from outside."""
        for job in self._jobs:
            job.wake.set()
        if self._keeps != self.record.keeps:  # plain talk changes no view
            self._keeps = self.record.keeps
            self._change()

    async def close(self) -> None:
        await asyncio.to_thread(self._searcher.close)
        await self.keeper.close()
        self.record.close()

    async def handle(self, request: Request, person: Viewer) -> dict[str, Any]:
        """Answer one of `REQUESTS` as this person."""
        match request:
            case Remember():
                return {"id": await self._remember(request, person)}
            case Teach():
                return {"id": await self._teach(request, person)}
            case Recall():
                return {"memories": await self._recall(request, person)}
            case Forget():
                if not (
                    removed := await self._removed(
                        self.record.forget(checked_text(request.memory_id, "id"), person)
                    )
                ):
                    raise NotFoundError("there is no such memory")
                return {"removed": removed}
            case ExportMemory():
                records, cursor = await export_page(self.record, self.annexes, request.after, _known(person))
                return {"records": records, "next": cursor}
            case EraseMemory():
                return {"removed": await self._removed(self.record.erase(_known(person)))}
        raise TomteError(f"{request.type} is not a request to the memory")

    async def search(self, query: str, viewer: Viewer, limit: int) -> list[dict[str, Any]]:
        """The best turns, without warming anything."""
        return [answers.described(hit, self._now()) for hit in await self.hits(query, viewer, limit)]

    async def lessons(self, situation: str, viewer: Viewer, limit: int = 3) -> list[Lesson]:
        """What came of acting in the situations most like this one; of equals, the latest."""
        wanted = set(stems(situation))

        def likeness(lesson: Lesson) -> float:
            own = set(stems(lesson.situation))
            return len(own & wanted) / (len(own | wanted) or 1)

        known = await asyncio.to_thread(self.record.lessons, viewer, LESSONS_SEARCHED)
        return sorted(filter(likeness, known), key=likeness, reverse=True)[:limit]

    async def expire(self, before: float) -> int:
        return await self._removed(self.record.expire(before))

    async def import_file(self, content: bytes, name: str) -> dict[str, Any]:
        try:
            return await import_file(self.record, self.annexes, content, name)
        finally:
            self.keeper.notice()
            self.poke()

    async def export_page(self, after: str | None) -> tuple[list[dict[str, Any]], str | None]:
        """A page of everyone's memory, for the owner of the data folder."""
        return await export_page(self.record, self.annexes, after, None)

    async def people(self) -> list[str]:
        return sorted(await asyncio.to_thread(self.record.people))

    def _change(self) -> None:
        self.revision += 1
        self.changed.set()

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._clock(), self.zone)

    async def _remember(self, request: Remember, person: Viewer) -> str:
        turn = Turn(
            conversation=new_id(),
            speaker=person or "",
            time=self._clock(),
            text=checked_text(request.text, "text"),
            private_to=audience_of(person, shared=request.shared),
            origin="saved",
        )
        await self.record.add([turn])
        self.poke()
        return turn.id

    async def _teach(self, request: Teach, person: Viewer) -> str:
        text_id, now = new_id(), self._clock()
        title = (
            checked_text(request.title, "title", MAX_TITLE_CHARS) if (request.title or "").strip() else None
        )
        turns = [
            Turn(
                conversation=text_id,
                speaker=person or "",
                time=now,
                text=passage,
                private_to=audience_of(person, shared=request.shared),
                origin="outside",
                title=title,
            )
            for passage in passages(
                checked_text(request.text or "", "text", MAX_TAUGHT_CHARS), TAUGHT_PASSAGE_CHARS
            )
        ]
        await self.record.add(turns)
        self.poke()
        return text_id

    async def _recall(self, request: Recall, person: Viewer) -> list[dict[str, Any]]:
        hits = await self.hits(checked_text(request.query, "query"), person, request.limit)
        nodes = [node for hit in hits for node in hit.nodes]
        known = (
            await self.keeper.read(lambda graph: answers.background(graph, person, nodes)) if nodes else None
        )
        if cool := [
            node.id for hit in hits[:WARMED_HITS] for node in hit.nodes if is_cool(node, self._clock())
        ]:
            with suppress(StorageError):  # A full disk must not stop an answer.
                await self.record.warm(cool, self._clock())
            self.keeper.notice()
        return answers.packed(hits, known or answers.Background(), self._now())

    async def hits(self, query: str, viewer: Viewer, limit: int) -> list[Hit]:
        if not 1 <= limit <= MAX_HITS:
            raise TomteError(f"limit: expected 1 to {MAX_HITS}")
        return await self._searcher.search(
            query[:MAX_TEXT_CHARS], viewer, limit, self._now(), self._embedding
        )

    async def _removed(self, removal: Awaitable[int]) -> int:
        async def finish() -> int:
            removed = None
            try:
                removed = await removal
            finally:
                if removed != 0:  # An erasure that failed may have got half way.
                    self.removals += 1
                    self._searcher.drop_indexes()
                    self.keeper.notice()
                    self.poke()
            await self.record.scrub()
            await self.keeper.read(lambda graph: graph.mark())  # Reading makes the store catch up.
            return removed

        # A caller who hangs up must not leave a thing half forgotten.
        return await asyncio.shield(finish())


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
        raise TomteError(f"{name}: there is nothing in it")
    if len(text) > max_chars:
        raise TomteError(f"{name}: longer than {max_chars} characters")
    return text.strip().encode(errors="replace").decode()


def _known(person: Viewer) -> str:
    if person is None:
        raise NotAllowedError("only a person, from their own login, can export or erase what is theirs")
    return person
