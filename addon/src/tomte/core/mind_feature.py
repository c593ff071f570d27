"""The mind's own requests, and the model that words its drafts."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tomte.core import mind_requests
from tomte.core.decide import decide
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.llm.models import Models
from tomte.mind import pulse, week
from tomte.mind.moment import Job, Think
from tomte.protocol import (
    CorrectQuiet,
    CorrectRoutine,
    Empty,
    History,
    Pulse,
    ReadPulse,
    ReadRhythm,
    Request,
    Week,
)


class MindFeature(Feature):
    """Joins the mind to the request table. Reading writes nothing, since a card on a wall asks all day."""

    def __init__(self, context: Context, models: Models | None) -> None:
        self._context, self._models = context, models

    def handlers(self) -> Handlers:
        return {
            **dict.fromkeys((*mind_requests.REQUESTS, History), self._submit),
            ReadPulse: self._read_pulse,
            ReadRhythm: self._read_rhythm,
            CorrectQuiet: self._correct_quiet,
            CorrectRoutine: self._correct_routine,
        }

    def on_job(self, job: Job) -> None:
        if isinstance(job, Think):
            self._context.later(partial(self._think, job))

    async def _submit(self, request: Request, caller: Caller) -> Mapping[str, Any]:
        return await self._context.submit(request)

    async def _read_pulse(self, request: ReadPulse, caller: Caller) -> Pulse:
        return await self._context.peek(lambda m: pulse.pulse(m, caller.person, request.language))

    async def _read_rhythm(self, request: ReadRhythm, caller: Caller) -> Week:
        return await self._context.peek(lambda m: week.week(m, caller.person, admin=request.admin))

    async def _correct_quiet(self, request: CorrectQuiet, caller: Caller) -> Empty:
        await self._context.act(lambda m: week.correct_quiet(m, caller.person, request))
        return {}

    async def _correct_routine(self, request: CorrectRoutine, caller: Caller) -> Empty:
        await self._context.act(lambda m: week.correct_routine(m, caller.person, request))
        return {}

    async def _think(self, think: Think) -> None:
        assert self._models, "a runtime without a model does not think"
        decided = await decide(self._models, think)
        self._context.report("model", decided.error)
        await self._context.submit(decided)
