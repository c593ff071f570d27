"""Answer a person. Neither energy nor the breaker is consulted: a person is never refused."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from tomte.cameras import CameraFeature
from tomte.conversation import complaints, confidences, prompt, reflexes, reminders, secrecy, security, when
from tomte.conversation.devices import Devices
from tomte.conversation.dialogue import Dialogue, GaveUpError, UnfinishedError
from tomte.conversation.exchange import Exchange, Session, Trace
from tomte.conversation.states import describe
from tomte.conversation.tool import Outcome, Tool, ToolContext
from tomte.conversation.tools.recall import Recall
from tomte.core.feature import Caller, Context, Feature, Handlers, HomeCalls
from tomte.errors import TomteError
from tomte.home.times import HOUR, MINUTE
from tomte.language import english_name, mentions, say, spoken_language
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
from tomte.mind import loops, mood, people, reactions, satellites, vitals
from tomte.mind.moment import Moment
from tomte.mind.state import Sent
from tomte.protocol import MAX_TEXT_CHARS, Converse, Exposed, Exposure, Loop, Message, Mood, Utterance
from tomte.skills import SkillFeature
from tomte.soul import SoulFeature, holds, identity, manners
from tomte.words import coverage

SESSION_LIFE = 12 * HOUR
MAX_SESSIONS = 100
STILL_ON_THEIR_MIND = 15 * MINUTE  # a message this recent may be what a new chat is about
MEMORIES_SHOWN = 3
BRINGS_UP_COVERAGE = 0.3


@dataclass(frozen=True)
class Opening:
    """What the mind knows as a turn begins. `spoke` is what Tomte said that this turn may answer."""

    now: datetime
    person: str | None
    speaker: str
    language: str
    names: dict[str, str]
    mood: Mood
    household_loops: list[Loop]
    own_loops: list[Loop]
    loop_sources: tuple[str, ...]  # the turns that set the reminders among their own loops
    conversation: str
    spoke: tuple[str, tuple[str, ...]] | None = None
    settled: str | None = None  # it was a button's answer, typed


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
    ) -> None:
        self._context, self.memory, self.models = context, memory, models
        self._soul, self._cameras, self._skills = soul, cameras, skills
        self.devices = Devices()
        self._sessions: dict[tuple[str, str | None], Session] = {}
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
        request = replace(request, user_id=None) if request.aloud else request
        opening = await self._context.act(lambda m: _open(m, request))
        session, is_new = self._session(opening)
        x = Exchange(
            request=request,
            person=opening.person,
            language=opening.language,
            now=opening.now,
            names=opening.names,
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
        session.before, session.latest = session.latest, Trace()
        if request.answered is not None:
            x.said, session.entity_ids = [request.answered], request.entity_ids
        elif isinstance(private := await confidences.respond(x), Exchange):
            x.off_record = True
            await self._keep(private, opening)
        elif words := private or opening.settled or await reflexes.respond(x) or await complaints.respond(x):
            x.say(words)
        elif reminders.needs_a_name(x) and (
            secrecy.asks_for_own_reminder(request.text, x.language) or (x.unset_reminder and not self.models)
        ):
            x.off_record = True
            x.say(x.ask_who() if self.models else x.words("cannot_think_reminder"))
        else:
            if opening.spoke and is_new:
                await x.store(opening.spoke[0], "tomte", context=opening.spoke[1])
            await self._think(x, opening)
        text = " ".join(x.said)
        if not x.off_record:
            session.add(request.text, x.on_record)
        if session.held:  # taking a secret back lets go of every session
            self._sessions[session.id, x.person] = session
        session.latest.quoted = tuple(key for key in _sources(x) if key in session.latest.quoted)
        if request.ref and (person := x.person):
            await self._context.act(lambda m: _reply(m, x, person))
        return {"text": text, "listen": text.endswith("?")}

    def _session(self, opening: Opening) -> tuple[Session, bool]:
        now, key = opening.now.timestamp(), (opening.conversation, opening.person)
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
        about_now = intent == "question" and not when.past_seconds(text, x.language)
        already_said = len(x.said)
        if about_now and (faults := await security.faults(x, entities)):
            x.say(faults)
            calls: Sequence[str] = []
        else:
            calls = await self._ask_model(x, opening, turn, intent, entities) if self.models else []
        if len(x.said) == already_said:
            remembered = await reflexes.best_memory(x, text) if intent == "question" else None
            excuse = "cannot_think_noted" if intent in ("chat", "request") else "cannot_think"
            x.say(remembered or x.words("cannot_think_reminder" if x.unset_reminder else excuse))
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
            await reflexes.erase(x, (turn.id,))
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
            remembered = await reflexes.best_memory(x, turn.text) if intent == "question" else None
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
            states=await describe(x, entities, when.past_seconds(turn.text, x.language)),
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


def _sources(x: Exchange) -> tuple[str, ...]:
    """What the answer may have drawn on, so that forgetting one takes the answer with it."""
    answer = " ".join(x.said)
    return tuple(key for key, text in x.session.seen.items() if coverage(text, answer))


def _reply(m: Moment, x: Exchange, person: str) -> None:
    reactions.reply(m, m.mind.people[person], " ".join(x.said), x.session.id, _sources(x))
    if x.quotes:
        m.mind.sent[-1].drafts[0].subject = x.quotes


def _spoke(sent: Sent, language: str) -> tuple[str, tuple[str, ...]]:
    return reactions.on_record(sent, language), sent.drafts[0].sources


def _open(m: Moment, request: Converse) -> Opening:
    person = people.caller(m.mind, request.user_id)
    viewer = person.id if person else None
    reactions.touch(m, person)
    mood.feel(m, viewer, request.text)
    language = spoken_language(request.text, person.language if person and request.ref else request.language)
    opening = Opening(
        now=datetime.fromtimestamp(m.now, m.home.description.zone),
        person=viewer,
        speaker=f"{person.name}, {person.role}, in private" if person else "someone at a shared speaker",
        language=language,
        names={other.id: other.name for other in m.mind.people.values() if other.address},
        mood=mood.toward(m, viewer),
        household_loops=loops.visible(m, None),
        own_loops=loops.visible(m, viewer) if person else [],
        loop_sources=tuple(
            source
            for d in m.mind.drafts.values()
            if d.reminder and viewer in d.private_to
            for source in d.sources
        ),
        conversation=request.conversation,
    )
    if person and (sent := reactions.answered(m, person, request.ref)):
        first, answer = sent.drafts[0], reactions.meaning(sent, request.text)
        reactions.take(m, person, sent, answer)
        settled = None if answer == "reply" else say(language, f"replies.{answer}")
        conversation = (first.origin if first.source == "reply" else None) or sent.ref
        return replace(opening, conversation=conversation, spoke=_spoke(sent, language), settled=settled)
    if aloud := satellites.just_said(m, request.area) if person is None else None:
        return replace(opening, spoke=(aloud.text, aloud.sources))
    if person and (sent := reactions.last_told(m, viewer, STILL_ON_THEIR_MIND)):
        return replace(opening, spoke=_spoke(sent, language))
    return opening
