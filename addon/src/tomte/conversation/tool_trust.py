"""Which models may call tools freely: those that have passed the trial which `tomte doctor` gives them."""

import asyncio
from contextlib import suppress

from tomte.conversation.tool_trial import calls_tools_well
from tomte.core.feature import Context
from tomte.home.times import MINUTE
from tomte.llm.models import ModelError, ModelRole, Models, ToolCalling
from tomte.llm.routing import for_audience
from tomte.mind.moment import Moment

QUIET_FOR = 10 * MINUTE


class ToolTrust:
    """The daemon holds the trial itself, since an add-on's user has no command line.

    It does so once for each model, in the first quiet minutes after a turn that needed a model.
    """

    def __init__(self, context: Context, models: Models | None, setting: ToolCalling) -> None:
        self.setting = setting
        self._context, self._models = context, models and for_audience(models, None)
        self._last_turn: float | None = None
        self._trial: asyncio.Task[None] | None = None

    async def roles(self, models: Models) -> list[ModelRole]:
        """Those that are trusted, cheapest first."""
        if self.setting != "auto":
            return list(models.roles) if self.setting == "always" else []
        passed = await self._context.peek(lambda m: dict(m.mind.calls_tools))
        return [role for role in models.roles if passed.get(models.name(role))]

    def give_way(self) -> None:
        """A turn needs the model. A trial that is under way begins again later."""
        self._last_turn = self._context.clock()
        if self._trial:
            self._trial.cancel()

    def try_if_quiet(self) -> None:
        if self._last_turn is not None and self._context.clock() >= self._last_turn + QUIET_FOR:
            self._last_turn = None
            if self._models and self.setting == "auto":
                self._context.later(self._try_all)

    async def _try_all(self) -> None:
        self._trial = asyncio.create_task(self._try_each())
        try:
            await asyncio.wait([self._trial])
        finally:
            self._trial.cancel()
        if not self._trial.cancelled():
            self._trial.result()

    async def _try_each(self) -> None:
        assert self._models
        with suppress(ModelError):  # a server that is away says nothing of the model
            for role in self._models.roles:
                name = self._models.name(role)
                if name not in await self._context.peek(lambda m: set(m.mind.calls_tools)):
                    await self._record(name, passed=await calls_tools_well(self._models, role))

    async def _record(self, name: str, *, passed: bool) -> None:
        def record(m: Moment) -> None:
            m.mind.calls_tools[name] = passed

        await self._context.act(record)
