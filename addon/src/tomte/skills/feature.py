"""The skills feature: its requests, routes and background tasks."""

from collections.abc import Sequence

from aiohttp import web

from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.llm.models import Models
from tomte.memory import MemoryService
from tomte.protocol import AddedSkill, Request, SkillFile, SkillList, Snapshot
from tomte.skills.export import SkillSection
from tomte.skills.library import REQUESTS
from tomte.skills.ports import Ports
from tomte.skills.routes import routes
from tomte.skills.service import SkillService
from tomte.skills.tasks import Tasks


class SkillFeature(Feature):
    """Answers the requests about skills. A conversation uses its `service` and `tasks`."""

    def __init__(self, context: Context, memory: MemoryService, models: Models | None, ports: Ports) -> None:
        self.service = SkillService(ports, context.clock, context.act)
        self.tasks = Tasks(context, models, self.service)
        memory.sections["skill_data"] = SkillSection(ports.store)
        memory.on_forgotten(lambda forgotten: self.service.forgot(forgotten.erased))

    def handlers(self) -> Handlers:
        return dict.fromkeys(REQUESTS, self._manage)

    def routes(self) -> Sequence[web.RouteDef]:
        return routes(self.service)

    async def attached(self, snapshot: Snapshot) -> None:
        await self.service.store.keep_time_zone(snapshot.household.time_zone)

    async def _manage(self, request: Request, caller: Caller) -> SkillList | AddedSkill | SkillFile:
        return await self.service.answer(request)
