"""Answer a person. Neither energy nor the breaker is consulted: a person is never refused."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from tomte.cameras import CameraFeature
from tomte.conversation import (
    asking,
    complaints,
    confidences,
    forgetting,
    grammar,
    prompt,
    recalling,
    reflexes,
    remembering,
    secrecy,
    security,
)
from tomte.conversation.devices import Devices
from tomte.conversation.dialogue import Dialogue, GaveUpError, UnfinishedError
from tomte.conversation.exchange import Exchange, Session, Trace
from tomte.conversation.excuses import excuse
from tomte.conversation.handlers import handle
from tomte.conversation.handlers.answering import is_about_ringing
from tomte.conversation.opening import Opening, context_of, open_turn
from tomte.conversation.states import describe, looks_back
from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.conversation.tools.recall import Recall
from tomte.core.feature import Caller, Context, Feature, Handlers, HomeCalls
from tomte.errors import TomteError
from tomte.home.times import HOUR
from tomte.language import english_name, mentions, supported
from tomte.llm.honesty import Intent, intent_of
from tomte.llm.models import Line, ModelError, Models
from tomte.llm.routing import for_audience
from tomte.memory import (
    CoreMemory,
    Forgotten,
    MemoryService,
    Turn,
    find_statements,
    hit_line,
    read_core_memory,
)
from tomte.mind import loops, people, reactions, vitals
from tomte.mind.moment import Moment
from tomte.promises import PromiseTable
from tomte.protocol import MAX_TEXT_CHARS, Converse, Exposed, Exposure, Message, Utterance
from tomte.skills import SkillFeature
from tomte.soul import SoulFeature, holds, identity, manners
from tomte.words import coverage

SESSION_LIFE = 12 * HOUR
MAX_SESSIONS = 100
MEMORIES_SHOWN = 3
BRINGS_UP_COVERAGE = 0.3


class ConversationFeature(Feature):
    """Answers each turn, and keeps the sessions that are under way."""

    def __init__(
        self,
        context: Context,
        memory: MemoryService,
        models: Models | None,
        soul: SoulFeature,
        cameras: CameraFeature,
        skills: SkillFeature,
        promises: PromiseTable,
    ) -> None:
        self._context, self.memory, self.models = context, memory, models
        self._soul, self._cameras, self._skills, self._promises = soul, cameras, skills, promises
        self.devices = Devices()
        self._sessions: dict[tuple[str, str | None], Session] = {}
        self._loaded: set[str] = set()  # the languages whose grammar is in memory
        memory.on_forgotten(self._clear_sessions)

    def handlers(self) -> Handlers:
        return {Converse: self._converse}

    async def receive(self, message: Message) -> None:
        if isinstance(message, Exposure):
            self.devices = await asyncio.to_thread(Devices, message.entities)

    async def _clear_sessions(self, forgotten: Forgotten) -> None:
        """Any conversation may have quoted it."""
        self._sessions.clear()

    async def _converse(self, request: Converse, caller: Caller) -> Utterance:
        with self.memory.answering():
            return await self._answer(request, caller.home_calls)

    async def _answer(self, request: Converse, home_calls: HomeCalls) -> Utterance:
        if not request.text.strip() or len(request.text) > MAX_TEXT_CHARS:
            raise TomteError("message_length", most=MAX_TEXT_CHARS)
        user_id, request = request.user_id, replace(request, user_id=request.acting_user)
        if request.tentative and not await self._context.peek(lambda m: self._awaits(m, request)):
            return {"text": "", "listen": False, "passed": True}
        opening = await self._context.act(lambda m: open_turn(m, request, self._promises))
        if request.answered is None:  # nobody waits for one that is, so the next turn could overtake it
            await self._load_grammar(request.text, opening)
        session, is_new = self._session(opening)
        x = Exchange(
            request=request,
            user_id=user_id,
            person=opening.person,
            language=opening.context.language,
            reading=opening.context,
            asked_in=request.text,
            promises=self._promises,
            peek=self._context.peek,
            session=session,
            home_calls=home_calls,
            act=self._context.act,
            memory=self.memory,
            devices=self.devices,
            history=self._context.history,
            cameras=self._cameras,
            skills=self._skills,
            soul=self._soul,
            submit=self._context.submit,
        )
        if opening.spoke and is_new:
            session.lines.append(Line("assistant", opening.spoke[0]))
        session.before, session.latest = session.latest, Trace(x.now.timestamp())
        await self._respond(x, opening, is_new=is_new)
        text = " ".join(x.said)
        if not x.off_record:
            session.add(request.text, x.on_record)
        if session.held:  # taking a secret back lets go of every session
            self._sessions[session.id, x.person] = session
        session.latest.quoted = tuple(key for key in _sources(x) if key in session.latest.quoted)
        if request.ref and (person := x.person):
            await self._context.act(lambda m: _reply(m, x, person))
        return {"text": text, "listen": text.endswith("?")}

    async def _respond(self, x: Exchange, opening: Opening, *, is_new: bool) -> None:
        if x.request.answered is not None:
            x.said, x.session.entity_ids = [x.request.answered], x.request.entity_ids
        elif words := await asking.answer(x):
            x.say(words)
        elif isinstance(private := await confidences.respond(x), Exchange):
            x.off_record = True
            await self._keep(private, opening)
        elif words := private or opening.settled or await _understand(x):
            x.say(words)
        elif x.needs_a_name and secrecy.asks_for_own_reminder(x.request.text, x.language):
            x.off_record = True
            x.say(x.ask_who() if self.models else x.words("not_understood_reminder"))
        else:
            if opening.spoke and is_new:
                await x.store(opening.spoke[0], "tomte", context=opening.spoke[1])
            await self._think(x, opening)

    async def _load_grammar(self, text: str, opening: Opening) -> None:
        """A language's first reading compiles its patterns, which would hold up the event loop."""
        if (language := supported(opening.context.language)) not in self._loaded:
            await asyncio.to_thread(grammar.read, text, opening.context)
            self._loaded.add(language)

    def _awaits(self, m: Moment, request: Converse) -> bool:
        """Whether the words answer Tomte's question, or a ringing alarm."""
        context, person = context_of(m, request), people.caller(m.mind, request.user_id)
        session = self._sessions.get((request.conversation, person.id if person else None))
        if session and asking.is_answer(session, request.text, context):
            return True
        return bool(self._promises.ringing) and is_about_ringing(grammar.read(request.text, context))

    def _session(self, opening: Opening) -> tuple[Session, bool]:
        now, key = opening.context.now.timestamp(), (opening.conversation, opening.person)
        known = self._sessions.pop(key, None)
        live = [item for item in self._sessions.items() if now - item[1].used < SESSION_LIFE]
        session = known or Session(opening.conversation, now)
        session.used = now
        self._sessions = dict([*live[1 - MAX_SESSIONS :], (key, session)])
        return session, known is None

    async def _keep(self, x: Exchange, opening: Opening) -> None:
        """Deal with what a shared speaker held, for the person who has given their name."""
        if words := await confidences.keep(x):
            x.say(words)
        else:
            await self._think(x, opening)

    async def _think(self, x: Exchange, opening: Opening) -> None:
        text = x.request.text
        turn = await x.store(text)
        if not x.owner:
            await complaints.note_among_other_words(x, turn)
        entities = x.devices.relevant(text, x.request.area)
        if not entities and mentions(text, "it"):
            entities = [x.devices.by_id[id_] for id_ in x.session.entity_ids if id_ in x.devices.by_id]
        clarified, x.session.clarifying = x.session.clarifying, False
        intent = "request" if clarified else intent_of(text, names_a_device=bool(entities))
        about_now = intent == "question" and not looks_back(x)
        already_said = len(x.said)
        if about_now and (faults := await security.faults(x, entities)):
            x.say(faults)
            calls: Sequence[str] = []
        else:
            calls = await self._ask_model(x, opening, turn, intent, entities) if self.models else []
        if len(x.said) == already_said:
            remembered = await recalling.best_memory(x, text) if intent == "question" else None
            x.say(remembered or excuse(x, intent, entities, has_model=self.models is not None))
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
        welcome = not holds(self._soul.soul, "fewer_questions", x.person, turn.time)
        may_raise = welcome and chatting and calls and not x.session.raised and not x.said[-1].endswith("?")
        if may_raise and (desire := await self._context.act(lambda m: loops.raise_one(m, x.person))):
            x.session.raised = True
            x.session.seen |= dict.fromkeys(desire.sources, desire.text)
            x.say(x.words("by_the_way", question=desire.text))
        answer = await x.store(x.on_record, "tomte", context=(turn.id, *_sources(x)))
        if calls and not (x.acted or x.quotes or x.owner):
            await self._soul.replied(x.person, turn, answer)
        x.session.seen[turn.id] = text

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
        shown = await asyncio.to_thread(self.memory.reader.items, ids) if ids else {}
        return for_audience(self.models, turn.private_to, *(item.private_to for item in shown.values()))

    async def _scene(
        self, x: Exchange, opening: Opening, turn: Turn, intent: Intent, entities: Sequence[Exposed]
    ) -> prompt.TurnPrompt:
        hits = [] if intent == "command" else await find_statements(self.memory, turn.text, x.person)
        recent = {line.content for line in x.session.lines} | {turn.text}
        hits = [
            hit
            for hit in hits
            if hit.turn.text not in recent
            and (intent == "question" or (coverage(turn.text, hit.turn.text) and not hit.faded))
        ][:MEMORIES_SHOWN]
        shared = await read_core_memory(self.memory, None, x.now.timestamp())
        own = await read_core_memory(self.memory, x.person, x.now.timestamp()) if x.person else CoreMemory()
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
            memories=[hit_line(hit, self.memory) for hit in hits],
        )
        soul = self._soul.soul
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
            skills=await self._skills.service.library.offered(),
        )


async def _understand(x: Exchange) -> str | None:
    """All that needs no model, in the order of trying."""
    request = grammar.read(x.request.text, x.context)
    return (
        await handle(x, request)
        or await reflexes.respond(x)
        or await complaints.respond(x)
        or (await handle(x, grammar.read_implied(x.request.text, x.context)) if request is None else None)
        or await remembering.hear_change(x)
        or x.otherwise
        or asking.ask_again(x)
    )


def _sources(x: Exchange) -> tuple[str, ...]:
    """What the answer may have drawn on, so that forgetting one takes the answer with it."""
    answer = " ".join(x.said)
    return tuple(key for key, text in x.session.seen.items() if coverage(text, answer))


def _reply(m: Moment, x: Exchange, person: str) -> None:
    reactions.reply(m, m.mind.people[person], " ".join(x.said), x.session.id, _sources(x))
    if x.quotes:
        m.mind.sent[-1].drafts[0].subject = x.quotes
