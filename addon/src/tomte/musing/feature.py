"""The musing feature: reflecting, pondering and wondering. Each result returns to the mind."""

import asyncio
import logging
from functools import partial

from tomte.audience import audience_of
from tomte.core.feature import Context, Feature
from tomte.language import say
from tomte.llm.budget import clipped
from tomte.llm.models import ModelError, Models
from tomte.llm.routing import for_audience
from tomte.memory import MemoryService, Turn, find_curiosities, find_statements, read_turns
from tomte.mind import follow_ups, loops
from tomte.mind.loops import Insight
from tomte.mind.moment import Job, Musing, Ponder, Reflect, Wonder
from tomte.mind.vitals import MUSING_RESERVE
from tomte.musing import prompts

_LOGGER = logging.getLogger(__name__)

PASSAGES_READ = 1
MEMORIES_SHOWN = 4


class MusingFeature(Feature):
    """Runs the mind's musings. Each shows the model one audience's matter only."""

    def __init__(self, context: Context, memory: MemoryService, models: Models | None) -> None:
        self._context, self._memory, self._models = context, memory, models
        self._may_think = partial(context.may_think, MUSING_RESERVE)

    def on_job(self, job: Job) -> None:
        if isinstance(job, Musing):
            self._context.later(partial(self.muse, job))

    async def muse(self, job: Musing) -> None:
        async with self._memory.forgetting.deriving():
            await self._muse(job)

    async def _muse(self, job: Musing) -> None:
        try:
            match job:
                case Reflect():
                    await self._reflect(job)
                case Ponder():
                    await self._ponder(job)
                case Wonder():
                    insight = await self._wonder(job)
                    await self._context.act(lambda m: loops.wondered(m, job.person, insight))
        except ModelError as error:
            _LOGGER.debug("Musing must wait: %s", error)

    async def _reflect(self, job: Reflect) -> None:
        if job.taught:
            turns = await asyncio.to_thread(self._memory.reader.conversation, job.key, PASSAGES_READ)
        else:
            unclaimed = await self._context.peek(lambda m: follow_ups.unclaimed(m, job.turns))
            turns = await read_turns(self._memory, unclaimed)
        insights: list[Insight] = []
        settled: list[str] = []
        # The last try does without the model, so that the sitting ends.
        if turns and self._models and not job.last_try:
            if not await self._may_think():
                return
            audiences = (audience_of(job.person, shared=False), *(turn.private_to for turn in turns))
            models = for_audience(self._models, *audiences)
            if job.taught:
                insights = await self._opine(models, turns, job.language)
            else:
                own = await self._context.act(lambda m: loops.open_to_a_model(m, job.person))
                insights, settled = await prompts.reflect(models, turns, own, job.language, self._memory.zone)
        await self._context.act(lambda m: loops.reflected(m, job, insights, settled))

    async def _opine(self, models: Models, passages: list[Turn], language: str) -> list[Insight]:
        views, now = await prompts.opine(models, passages, language), await self._context.act(lambda m: m.now)
        opinions = [
            Turn(
                conversation=f"opinion-{passage.conversation}",
                speaker="tomte",
                time=now,
                text=text,
                private_to=passage.private_to,
                origin="tomte",
                title=passage.title or clipped(passage.text, 60),
                context=(passage.id,),
            )
            for is_opinion, text, passage in views
            if is_opinion
        ]
        for opinion in opinions:
            await self._memory.add_turn(opinion)
        return [
            Insight("thought", text, (passage.id,)) for is_opinion, text, passage in views if not is_opinion
        ]

    async def _ponder(self, job: Ponder) -> None:
        if self._models and await self._may_think():
            question, sources = await self._question(self._models, job.about, job.person, job.language)
            await self._context.act(lambda m: loops.pondered(m, job.desire_id, question, sources))

    async def _wonder(self, job: Wonder) -> Insight | None:
        for node in (await find_curiosities(self._memory, job.person, job.asked))[:1]:
            if node.kind in ("scar", "goal"):
                question = say(job.language, f"desires.{node.kind}", text=clipped(node.summary).rstrip("."))
                return Insight("desire", node.name, (node.id,), question)
            if self._models and await self._may_think():
                idea, sources = await self._question(self._models, node.summary, job.person, job.language)
                return Insight("desire", node.name, (node.id, *sources), idea or "")
        return None

    async def _question(
        self, models: Models, about: str, viewer: str | None, language: str
    ) -> tuple[str | None, tuple[str, ...]]:
        hits = (await find_statements(self._memory, about, viewer))[:MEMORIES_SHOWN]
        lines = [hit.turn.text for hit in hits if not hit.outdated]
        models = for_audience(
            models, audience_of(viewer, shared=False), *(hit.turn.private_to for hit in hits)
        )
        return await prompts.find_question(models, about, lines, language), tuple(hit.turn.id for hit in hits)
