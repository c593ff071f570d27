"""A dream: one pass for each audience that has news, and one transaction for each step of a pass."""

import asyncio
import logging
from collections import Counter
from dataclasses import dataclass, field, replace

from tomte.audience import Viewer, covers
from tomte.home.times import HOUR, MINUTE
from tomte.llm.faults import WithheldError
from tomte.llm.models import ModelError
from tomte.llm.routing import for_audience
from tomte.memory import Item, Node, Note
from tomte.mind import curiosity
from tomte.night import exchanges, journal, reflecting, regeneration, tidying
from tomte.night.context import NightContext
from tomte.night.day import Day, StepResult, chosen_facts
from tomte.night.fading import WORKING_NODES
from tomte.night.house.calendar import told_until
from tomte.night.house_days import HouseDays
from tomte.night.prompt import Dreamer
from tomte.night.reading import Setting, read_day
from tomte.night.state import Pass, Standing, State

_LOGGER = logging.getLogger(__name__)

STEPS = ("tidy", "collect", "reflect", "introspect", "rewrite", "journal", "look", "picture")
PASS_CALLS = 8 + regeneration.MAX_CALLS
MAX_CALLS = 60
MAX_EXCERPTS = 6  # that are learned from before a dream
MAX_DURATION = 3 * HOUR
LEARNS_AHEAD = 6 * MINUTE  # so a conversation that has only just ended is part of the day
MAX_NEWS = 120  # turns, lessons or nodes
MODEL_TRIES = 3
STEP_TRIES = 3


@dataclass
class Dreaming:
    """One run of a dream. It takes up the passes that an earlier one left."""

    context: NightContext
    dreamer: Dreamer
    facts_added: Counter[Viewer] = field(default_factory=Counter)
    entries: dict[Viewer, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._house = HouseDays(self.context)

    async def begin(self, state: State, counts_for: float | None) -> None:
        """Learn what is waiting, then see with no model who has news. The longest unreviewed go first.

        A scheduled dream `counts_for` a time in its night.
        """
        context, calls = self.context, iter(range(MAX_EXCERPTS))

        async def may_think() -> bool:
            return next(calls, None) is not None

        await context.memory.learn_ahead(LEARNS_AHEAD, may_think)
        people: list[Viewer] = await context.act(lambda m: [None, *m.mind.people])
        day_until = told_until(context.memory.zone, counts_for, context.clock())
        house = await self._house.of(Pass(None, 0, 0, day_until=day_until))

        def with_news() -> tuple[Pass, ...]:
            until = context.memory.reader.last_number()
            passes = [Pass(p, state.reviewed.get(p or "", 0), until, day_until=day_until) for p in people]
            passes.sort(key=lambda one: (one.person is not None, one.after))
            due = [one for one in passes if context.memory.reader.has_news(one.audience, one.after)]
            if passes[0] not in due and (due or house.facts):
                # With only private news, the household still gets its picture.
                due.insert(0, replace(passes[0], step=STEPS.index("journal" if house.facts else "look")))
            return tuple(due)

        await context.commit(replace(state, passes=await asyncio.to_thread(with_news), calls=0, failures=0))

    async def finish(self, *, patient: bool) -> bool:
        """False if the model is away and worth waiting for. Otherwise the dream goes on without it."""
        context, started = self.context, self.context.clock()
        self.dreamer.calls, steps = context.state.calls, len(STEPS) * len(context.state.passes)
        while passes := context.state.passes:
            spent = self.dreamer.calls + PASS_CALLS > MAX_CALLS or context.clock() - started > MAX_DURATION
            if spent and not passes[0].step:  # their news keeps for another night
                await context.commit(replace(context.state, passes=()))
                break
            context.show(round(1 - (len(STEPS) * len(passes) - passes[0].step) / steps, 2))
            try:
                await self._step(passes[0])
            except WithheldError:  # this pass's matter may not go to the model, but the next one's may
                models, self.dreamer.models = self.dreamer.models, None
                await self._step(passes[0])
                self.dreamer.models = models
            except ModelError as error:
                _LOGGER.warning("The dream has no model: %s", error)
                await context.commit(replace(context.state, failures=context.state.failures + 1))
                if patient and context.state.failures < MODEL_TRIES:
                    return False
                self.dreamer.models = None
        return True

    async def _step(self, current: Pass) -> None:
        """If something that it saw is forgotten or changes meanwhile, it is thought anew."""
        context = self.context
        for _ in range(STEP_TRIES):
            day = await asyncio.to_thread(self._day, current, await context.setting(current.audience))
            if current.step >= STEPS.index("journal"):
                day = replace(day, house=await self._house.of(current), diary=self._house.diary(current))
            outcome = await self._think(current, day)
            if await context.commit(self._advanced(current, outcome), outcome.edits, outcome.shown):
                await self._follow_up(current, day, outcome)
                return
        await context.commit(self._advanced(current, StepResult()))

    def _day(self, current: Pass, setting: Setting) -> Day:
        context = self.context
        news = context.memory.reader.news(current.audience, current.after, current.until, MAX_NEWS)
        facts = []
        if STEPS[current.step] not in ("collect", "look"):
            working = [
                node for _, node in context.memory.reader.working(current.audience, None, WORKING_NODES)
            ]
            facts = chosen_facts(news.nodes, working, setting.now)
        return read_day(
            context.memory.reader, setting, context.state.standing.rules, current.audience, news, facts
        )

    async def _think(self, current: Pass, day: Day) -> StepResult:
        memory, dreamer, pictures = self.context.memory, self.dreamer, self.context.picture_steps
        dreamer.models = dreamer.models and for_audience(dreamer.models, day.audience)
        match STEPS[current.step]:
            case "tidy":
                ids = [node.id for node in day.facts]
                links = await memory.read_graph(lambda g: g.links(current.person, ids), patient=True)
                return StepResult() if links is None else tidying.tidy(day, links)
            case "collect":
                return exchanges.collect(day, await self._drawn_on(current, day))
            case "reflect":
                told = [node for node in day.facts if node.origin != "outside"]
                speakers = {id_: node.speaker for node in told for id_ in (node.id, *node.sources)}
                askable = await self.context.act(lambda m: curiosity.askable(m, current.person, speakers))
                unasked = [node for node in told if askable >= {node.id, *node.sources}]
                return await reflecting.reflect(day, unasked, dreamer)
            case "introspect":
                return StepResult() if current.person else await reflecting.introspect(day, dreamer)
            case "rewrite":
                return await regeneration.rewrite(day, dreamer)
            case "look":
                return await pictures.look_back(day, dreamer) if pictures else StepResult()
            case "picture":
                return await pictures.describe(day, dreamer) if pictures else StepResult()
        return await journal.write(day, current.tally, dreamer)

    async def _drawn_on(self, current: Pass, day: Day) -> list[Node]:
        """The nodes behind what Tomte's answers were shown."""
        memory = self.context.memory

        def read() -> list[Item]:
            shown = memory.reader.items({id_ for turn in day.news.turns for id_ in turn.context[1:]})
            told = [item for item in shown.values() if isinstance(item, Note) and item.kind == "core"]
            return [*(shown | memory.reader.items({id_ for note in told for id_ in note.sources})).values()]

        shown = await asyncio.to_thread(read)
        citing = await memory.read_graph(lambda g: g.citing(current.person, [item.id for item in shown]))
        nodes = [item for item in (*shown, *(citing or ())) if isinstance(item, Node)]
        return [node for node in nodes if covers(node.private_to, current.audience)]

    def _advanced(self, current: Pass, outcome: StepResult) -> State:
        state = self.context.state
        score = state.standing.score
        if STEPS[current.step] == "rewrite" and not current.person and self.dreamer.models:
            score = outcome.score
        standing = Standing(outcome.rules or state.standing.rules, score)
        state = replace(state, standing=standing, calls=self.dreamer.calls)
        if outcome.diary:
            state = replace(state, diaries=state.diaries | {current.person or "": outcome.diary})
        if current.step + 1 == len(STEPS):
            reviewed = state.reviewed | {current.person or "": current.until}
            return replace(state, reviewed=reviewed, passes=state.passes[1:])
        tally = Counter(current.tally) + Counter[str](edit.action for edit in outcome.edits)
        return replace(
            state, passes=(replace(current, step=current.step + 1, tally=tally), *state.passes[1:])
        )

    async def _follow_up(self, current: Pass, day: Day, outcome: StepResult) -> None:
        for edit in outcome.edits:
            if edit.action == "written" and isinstance(edit.item, Note):
                await self._take_to_heart(current, day, edit.item)

    async def _take_to_heart(self, current: Pass, day: Day, note: Note) -> None:
        context = self.context
        match note.kind:
            case "journal":
                self.entries[current.person] = note.text
                self.facts_added[current.person] += day.news.facts
            case "decision":  # a fact that decided something has been used
                await context.memory.warm(note.sources[:1], day.now)
            case "picture":
                await context.show_pictures()
            case "interest":
                await context.act(curiosity.absorbed)
            case "question":
                speaker = next(node.speaker for node in day.facts if node.id == note.sources[0])
                wish = curiosity.Wish(note.topic, note.text, (*note.sources, note.id), speaker)
                await context.act(lambda m: curiosity.dreamt(m, current.person, wish))
