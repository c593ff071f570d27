"""Memory in the daemon: its requests and routes, its background jobs, and the mind's share of forgetting."""

import asyncio
from collections.abc import Sequence

from aiohttp import web

from tomte.audience import Viewer
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.core.home_tracker import time_zone
from tomte.core.runtime import Forgot
from tomte.errors import NotAllowedError, NotFoundError
from tomte.memory.facts.filing import file_backlog, file_turn, regather
from tomte.memory.forgetting import Forgotten
from tomte.memory.replies import Replies
from tomte.memory.routes import routes
from tomte.memory.service import MemoryService, checked_text
from tomte.mind import loops
from tomte.mind.moment import Heard, Job
from tomte.protocol import (
    Changed,
    EraseMemory,
    ExportMemory,
    ExportPage,
    Forget,
    Identified,
    Recall,
    Recalled,
    Remember,
    Removed,
    Snapshot,
    Teach,
)

PROBLEMS = ("graph", "embeddings")


class MemoryFeature(Feature):
    """Answers each request with its caller's view of the memory."""

    def __init__(self, context: Context, memory: MemoryService) -> None:
        self._context, self._memory = context, memory
        context.join_commits(Replies())
        memory.on_forgotten(self._tell_the_mind)
        memory.on_forgotten(lambda _: regather(memory))

    def handlers(self) -> Handlers:
        return {
            Remember: self._remember,
            Teach: self._teach,
            Recall: self._recall,
            Forget: self._forget,
            ExportMemory: self._export,
            EraseMemory: self._erase,
        }

    def routes(self) -> Sequence[web.RouteDef]:
        return routes(self._memory)

    async def run(self) -> None:
        self._context.later(self._memory.forgetting.cascade)  # the last run may have ended halfway through
        await self._memory.run()

    def each_tick(self) -> None:
        for code in PROBLEMS:
            self._context.report(code, self._memory.problems.get(code))

    async def each_minute(self) -> None:
        await self._memory.forgetting.retry()
        if self._memory.names:
            await file_backlog(self._memory)

    async def attached(self, snapshot: Snapshot) -> None:
        self._memory.zone = time_zone(snapshot.household.time_zone)
        self._memory.names = await self._context.peek(
            lambda m: {person.id: person.name for person in m.mind.people.values() if person.address}
        )

    def on_job(self, job: Job) -> None:
        if isinstance(job, Heard):
            self._memory.wake_jobs()

    async def close(self) -> None:
        await self._memory.close()

    async def _remember(self, request: Remember, caller: Caller) -> Identified:
        async def save() -> str:
            turn = await self._memory.remember(request.text, caller.person, shared=request.shared)
            await file_turn(self._memory, turn)
            return turn.id

        return {"id": await asyncio.shield(save())}

    async def _teach(self, request: Teach, caller: Caller) -> Identified:
        async def teach() -> str:
            text_id = await self._memory.teach(
                request.text, request.title, caller.person, shared=request.shared
            )
            await self._context.act(
                lambda m: loops.note_taught(m, text_id, None if request.shared else caller.person)
            )
            return text_id

        return {"id": await asyncio.shield(teach())}

    async def _recall(self, request: Recall, caller: Caller) -> Recalled:
        return {
            "memories": await asyncio.shield(self._memory.recall(request.query, caller.person, request.limit))
        }

    async def _forget(self, request: Forget, caller: Caller) -> Removed:
        removed = await self._memory.forgetting.forget([checked_text(request.memory_id, "id")], caller.person)
        if not removed:
            raise NotFoundError("no_memory")
        return {"removed": removed}

    async def _export(self, request: ExportMemory, caller: Caller) -> ExportPage:
        records, cursor = await self._memory.export_page(request.after, _known(caller.person))
        return {"records": records, "next": cursor}

    async def _erase(self, request: EraseMemory, caller: Caller) -> Removed:
        return {"removed": await self._memory.forgetting.erase(_known(caller.person))}

    async def _tell_the_mind(self, forgotten: Forgotten) -> None:
        await self._context.submit(Forgot(forgotten.is_gone, forgotten.erased))
        self._context.send(Changed(topic="pulse"))


def _known(person: Viewer) -> str:
    if person is None:
        raise NotAllowedError("own_memory")
    return person
