"""A turn that no reader understood: it is stored, and answered by a model, from memory, or with an excuse."""

import asyncio
from collections.abc import Sequence

from tomte.conversation import complaints, forgetting, prompt, recalling
from tomte.conversation.dialogue import Dialogue, GaveUpError, UnfinishedError
from tomte.conversation.exchange import Exchange
from tomte.conversation.excuses import excuse
from tomte.conversation.handlers import home_questions
from tomte.conversation.opening import Opening
from tomte.conversation.questions import safety
from tomte.conversation.states import describe, looks_back
from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.conversation.tools.recall import Recall
from tomte.core.feature import Context
from tomte.language import english_name, mentions
from tomte.llm.honesty import Intent, intent_of
from tomte.llm.models import ModelError, Models
from tomte.llm.routing import for_audience
from tomte.memory import (
    CoreMemory,
    Turn,
    find_statements,
    hit_line,
    read_core_memory,
)
from tomte.mind import loops, vitals
from tomte.mind.moment import Moment
from tomte.protocol import Exposed
from tomte.soul import holds, identity, manners
from tomte.words import coverage

MEMORIES_SHOWN = 3
BRINGS_UP_COVERAGE = 0.3


class Thinker:
    """Answers the turns that are left over."""

    def __init__(self, context: Context, models: Models | None) -> None:
        self._context, self.models = context, models

    async def think(self, x: Exchange, opening: Opening) -> None:
        text = x.request.text
        turn = await x.store(text)
        if not x.owner:
            await complaints.note_among_other_words(x, turn)
        entities = x.devices.relevant(text, x.request.area)
        if not entities and mentions(text, "it"):
            entities = [x.devices.by_id[id_] for id_ in x.session.entity_ids if id_ in x.devices.by_id]
        clarified, x.session.clarifying = x.session.clarifying, False
        intent = "request" if clarified else intent_of(text, names_a_device=bool(entities))
        calls = await self._answer(x, opening, turn, intent, entities)
        x.session.clarifying |= intent == "command" and x.said[-1].endswith("?")
        x.session.entity_ids = x.session.entity_ids if x.acted or not entities else (entities[0].entity_id,)
        chatting = intent != "command" and not (x.acted or x.quotes or x.owner or x.session.clarifying)

        def brings_up(about: str) -> bool:
            return coverage(about, text) >= BRINGS_UP_COVERAGE

        def close(m: Moment) -> None:
            for role in calls:
                vitals.spend(m.mind.vitals, m.now, role, for_person=True)
            if not (x.acted or x.unset_reminder):  # or reflecting might set it later, unannounced
                loops.note_turn(m, x.session.id, x.person, turn.id)
            loops.met(m, x.person, brings_up, called_off=mentions(text, "cancelled"))

        await self._context.act(close)
        if x.session.held:  # the model has found it to be a personal reminder, which is not the household's
            await forgetting.erase(x, (turn.id,))
            return
        welcome = not holds(x.soul.soul, "fewer_questions", x.person, turn.time)
        may_raise = welcome and chatting and calls and not x.session.raised and not x.said[-1].endswith("?")
        if may_raise and (desire := await self._context.act(lambda m: loops.raise_one(m, x.person))):
            x.session.raised = True
            x.session.seen |= dict.fromkeys(desire.sources, desire.text)
            x.say(x.words("by_the_way", question=desire.text))
        answer = await x.store(x.on_record, "tomte", context=(turn.id, *x.sources))
        if calls and not (x.acted or x.quotes or x.owner):
            await x.soul.replied(x.person, turn, answer)
        x.session.seen[turn.id] = text

    async def _answer(
        self, x: Exchange, opening: Opening, turn: Turn, intent: Intent, entities: Sequence[Exposed]
    ) -> Sequence[str]:
        """Say something, whatever the model does. Returns the role of each call that it answered."""
        about_now = intent == "question" and not looks_back(x)
        already_said = len(x.said)
        if about_now and (faults := await safety.faults(x, entities)):
            x.say(faults)
            calls: Sequence[str] = []
        else:
            calls = await self._ask_model(x, opening, turn, intent, entities) if x.has_model else []
        if len(x.said) == already_said:
            known = await recalling.best_memory(x, turn.text) if intent == "question" else None
            if intent == "question" and not (known or x.has_model):
                known = await home_questions.tell_what_is_named(x)
            x.say(known or excuse(x, intent, entities, has_model=x.has_model))
        return calls

    async def _ask_model(
        self, x: Exchange, opening: Opening, turn: Turn, intent: Intent, entities: Sequence[Exposed]
    ) -> Sequence[str]:
        """Says nothing if no model answers. Returns the role of each call that was answered."""
        scene = await self._scene(x, opening, turn, intent, entities)
        tool_context = ToolContext(x, intent, turn.id)

        async def run(tool: Tool) -> Outcome:
            outcome = await tool.run(tool_context)
            if isinstance(tool, Recall):
                dialogue.models = await self._models_for(x, opening, turn)
            return outcome

        dialogue = Dialogue(await self._models_for(x, opening, turn), scene, intent, run, x.say)
        try:
            await dialogue.answer()
        except ModelError as error:
            self._context.report("model", error.problem)
            return []
        except GaveUpError:
            remembered = await recalling.best_memory(x, turn.text) if intent == "question" else None
            x.say(remembered or x.words("did_nothing" if intent == "command" else "no_answer"))
        except UnfinishedError:
            x.say(x.words("rest_not_done" if x.acted else "did_nothing"))
        except prompt.TooLongError:
            x.say(x.words("too_long"))
        self._context.report("model", None)
        return dialogue.calls

    async def _models_for(self, x: Exchange, opening: Opening, turn: Turn) -> Models:
        """What a person may see can be another's too, as a secret of two is, or a reminder that waits."""
        assert self.models
        ids = [*x.session.seen, *opening.loop_sources] if x.person else []
        shown = await asyncio.to_thread(x.memory.reader.items, ids) if ids else {}
        return for_audience(self.models, turn.private_to, *(item.private_to for item in shown.values()))

    async def _scene(
        self, x: Exchange, opening: Opening, turn: Turn, intent: Intent, entities: Sequence[Exposed]
    ) -> prompt.TurnPrompt:
        hits = [] if intent == "command" else await find_statements(x.memory, turn.text, x.person)
        recent = {line.content for line in x.session.lines} | {turn.text}
        hits = [
            hit
            for hit in hits
            if hit.turn.text not in recent
            and (intent == "question" or (coverage(turn.text, hit.turn.text) and not hit.faded))
        ][:MEMORIES_SHOWN]
        shared = await read_core_memory(x.memory, None, x.now.timestamp())
        own = await read_core_memory(x.memory, x.person, x.now.timestamp()) if x.person else CoreMemory()
        x.session.seen |= shared.shown | own.shown
        x.recalled([hit.turn for hit in hits])
        now = prompt.Now(
            said=turn.text,
            time=f"{x.now:%A %Y-%m-%d %H:%M}",
            mood=opening.mood,
            language=english_name(x.language),
            area=x.request.area,
            instructions=x.request.instructions,
            states=await describe(x, entities, looks_back(x)),
            memories=[hit_line(hit, x.memory) for hit in hits],
        )
        soul = x.soul.soul
        return prompt.TurnPrompt(
            prompt.Known(
                [loop.text for loop in opening.household_loops],
                shared.index,
                core_memory=shared.core,
                habits=manners(soul, None, turn.time),
            ),
            opening.speaker,
            prompt.Known(
                [loop.text for loop in opening.own_loops],
                own.index,
                core_memory=own.core,
                habits=manners(soul, x.person, turn.time) if x.person else (),
            ),
            x.session.lines,
            now,
            identity=identity(soul),
            skills=await x.skills.service.library.offered(),
        )
