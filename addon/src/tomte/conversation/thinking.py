"""A turn that no reader understood: it is stored, and answered by a model, from memory, or with an excuse."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tomte.conversation import claims, complaints, forgetting, prompt, recalling
from tomte.conversation.confirming import confirm, take_thanks
from tomte.conversation.dialogue import Dialogue, GaveUpError, UnfinishedError
from tomte.conversation.exchange import Exchange
from tomte.conversation.excuses import ModelState, excuse
from tomte.conversation.handlers import home_questions
from tomte.conversation.opening import Opening
from tomte.conversation.picking.choices import Pick
from tomte.conversation.picking.guided import Guided
from tomte.conversation.picking.looking_up import MAX_OF_A_KIND
from tomte.conversation.picking.prompt import ALARM, CHAT, OTHER, REMINDER, Picker
from tomte.conversation.questions import safety
from tomte.conversation.scene import scene_of
from tomte.conversation.states import describe, looks_back
from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.conversation.tool_trust import ToolTrust
from tomte.conversation.tools.recall import Recall
from tomte.core.feature import Context
from tomte.language import is_shipped, mentions
from tomte.llm.ask import ShapeError
from tomte.llm.faults import WithheldError
from tomte.llm.honesty import Intent, intent_of
from tomte.llm.models import CutOffError, ModelError, ModelRole, Models
from tomte.llm.routing import for_audience
from tomte.memory import (
    Hit,
    Turn,
    find_statements,
)
from tomte.mind import loops, vitals
from tomte.mind.moment import Moment
from tomte.mind.state import OFF_RECORD
from tomte.protocol import Exposed
from tomte.soul import holds
from tomte.words import coverage

BRINGS_UP_COVERAGE = 0.3


@dataclass(frozen=True)
class _Asked:
    """A turn on its way to a model. `calls` gathers the role of each call that is answered."""

    x: Exchange
    opening: Opening
    turn: Turn
    intent: Intent
    entities: Sequence[Exposed]
    calls: list[ModelRole]


class Thinker:
    """Answers the turns that are left over."""

    def __init__(self, context: Context, models: Models | None, trust: ToolTrust) -> None:
        self._context, self.models, self._trust = context, models, trust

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
        if x.off_record and not x.owner:
            x.quotes = x.quotes or OFF_RECORD
        x.session.clarifying |= (
            intent == "command" and x.said[-1].endswith("?") and not x.session.latest.question
        )
        if entities and not x.acted:
            # After "turn on the attic lamp" has failed, "it" is not just any lamp.
            is_a_guess = intent == "command" and len(entities) > 1
            x.session.entity_ids = () if is_a_guess else (entities[0].entity_id,)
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
        if (
            x.session.held or x.unstored
        ):  # the model has found it to be a personal reminder, which is not the household's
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
        already_said, calls = len(x.said), list[ModelRole]()
        model: ModelState = "none"
        if about_now and (faults := await safety.faults(x, entities)):
            x.say(faults)
        elif claims.asks_about_a_deed(turn.text, x.language):
            x.say(await confirm(x, entities))
        elif claims.thanks_for_a_deed(turn.text, x.language):
            x.say(take_thanks(x))
        elif x.has_model:
            model = await self._ask_model(_Asked(x, opening, turn, intent, entities, calls))
        if len(x.said) == already_said:
            known = await recalling.best_memory(x, turn.text) if intent == "question" else None
            if intent == "question" and not known and model == "none":
                known = await home_questions.tell_what_is_named(x)
            x.say(known or excuse(x, intent, entities, model))
        return calls

    async def _ask_model(self, asked: _Asked) -> ModelState:
        """What became of the model, in case nothing was said."""
        self._trust.give_way()
        x, turn = asked.x, asked.turn
        remembered = [] if asked.intent == "command" else await find_statements(x.memory, turn.text, x.person)
        scene, already_said = await scene_of(x, asked.opening, turn, asked.intent, remembered), len(x.said)
        has_tools = bool(await self._trust.roles(await self._models_for(asked)))
        # A pick knows neither an automation's instructions nor a language that is not shipped.
        needs_tools = bool(x.request.instructions) or not is_shipped(x.language)
        picked: Pick = OTHER
        try:
            if self._trust.setting != "always" and not (has_tools and needs_tools):
                picked = await self._pick(asked, scene, remembered, has_tools=has_tools)
            if has_tools and len(x.said) == already_said and picked != CHAT:
                await self._call_tools(asked, scene)
        except WithheldError:
            return "outside"
        except ModelError as error:
            self._context.report("model", error.problem)
            return "away"
        self._context.report("model", None)
        return "at a loss"

    async def _pick(
        self, asked: _Asked, scene: prompt.TurnPrompt, remembered: Sequence[Hit], *, has_tools: bool
    ) -> Pick:
        x, turn = asked.x, asked.turn
        remembered = [hit for hit in remembered if hit.turn.text != turn.text]
        x.session.seen |= {hit.turn.id: hit.turn.text for hit in remembered[:MAX_OF_A_KIND]}
        picker = Picker(partial(self._models_for, asked), scene.identity, scene.skills, asked.calls)
        try:
            picked = await Guided(x, picker, scene, turn.id, remembered[:MAX_OF_A_KIND], has_tools).answer()
        except (ShapeError, CutOffError):
            return OTHER
        if picked in (REMINDER, ALARM) and x.needs_a_name:  # it is somebody's own, and not the household's
            x.off_record = x.unstored = True
        return picked

    async def _call_tools(self, asked: _Asked, scene: prompt.TurnPrompt) -> None:
        x, intent, models = asked.x, asked.intent, await self._models_for(asked)
        if not (roles := await self._trust.roles(models)):
            return
        states = await describe(x, asked.entities, looks_back(x))
        scene, tool_context = (
            replace(scene, now=replace(scene.now, states=states)),
            ToolContext(x, intent, asked.turn.id),
        )

        async def run(tool: Tool) -> Outcome:
            outcome = await tool.run(tool_context)
            if isinstance(tool, Recall):
                dialogue.models = await self._models_for(asked)
            return outcome

        dialogue = Dialogue(models, scene, intent, run, x.say, x.language, roles)
        try:
            await dialogue.answer()
        except GaveUpError:
            remembered = await recalling.best_memory(x, asked.turn.text) if intent == "question" else None
            x.say(remembered or x.words("did_nothing" if intent == "command" else "no_answer"))
        except UnfinishedError:
            x.say(x.words("rest_not_done" if x.acted else "did_nothing"))
        except prompt.TooLongError:
            x.say(x.words("too_long"))
        asked.calls.extend(dialogue.calls)

    async def _models_for(self, asked: _Asked) -> Models:
        """What a person may see can be another's too, as a secret of two is, or a reminder that waits."""
        assert self.models
        x, turn = asked.x, asked.turn
        ids = [*x.session.seen, *asked.opening.loop_sources] if x.person else []
        shown = await asyncio.to_thread(x.memory.reader.items, ids) if ids else {}
        return for_audience(self.models, turn.private_to, *(item.private_to for item in shown.values()))
