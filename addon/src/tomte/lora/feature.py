"""The tuned model in the daemon."""

from collections.abc import Sequence

from aiohttp import web

from tomte.core.feature import Context, Feature
from tomte.extensions import ExtensionFeature
from tomte.llm.chat import ChatModels
from tomte.llm.models import Models
from tomte.lora.routes import routes
from tomte.lora.tuning import Tuning
from tomte.memory import MemoryService
from tomte.mind import consent
from tomte.protocol import Snapshot
from tomte.storage.database import Database


class LoraFeature(Feature):
    """Puts the adopted model in place, and withdraws it once it knows what it no longer may."""

    def __init__(
        self,
        context: Context,
        database: Database,
        memory: MemoryService,
        extensions: ExtensionFeature,
        local: Models | None,
    ) -> None:
        self.tuning = Tuning(
            database,
            memory.reader,
            context.clock,
            teaching=lambda: context.act(lambda m: consent.teaching(m.mind)),
            stand_ins=local.stand_ins if isinstance(local, ChatModels) else {},
            report=context.report,
            in_use=frozenset(map(local.name, local.roles) if local else ()),
        )
        memory.on_forgotten(lambda _: self.tuning.review())  # which is also told as the daemon starts
        extensions.on_consent(self.tuning.review)

    def routes(self) -> Sequence[web.RouteDef]:
        return routes(self.tuning)

    async def attached(self, snapshot: Snapshot) -> None:
        await self.tuning.review()
