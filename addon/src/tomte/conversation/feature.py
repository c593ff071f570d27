"""Answer a person. Neither energy nor the breaker is consulted: a person is never refused."""

import asyncio
from dataclasses import replace

from tomte.cameras import CameraFeature
from tomte.conversation import (
    asking,
    choices,
    complaints,
    confidences,
    secrecy,
)
from tomte.conversation.curiosity import following, replies
from tomte.conversation.devices import Devices
from tomte.conversation.exchange import Exchange, Session, Trace
from tomte.conversation.grammar import Context as Reading
from tomte.conversation.handlers.promises.answering import is_about_ringing
from tomte.conversation.opening import Opening, context_of, open_turn
from tomte.conversation.readers import compile_patterns, understand
from tomte.conversation.suggesting import suggest
from tomte.conversation.thinking import Thinker
from tomte.conversation.tool_trust import ToolTrust
from tomte.core.feature import Caller, Context, Feature, Handlers, HomeCalls
from tomte.errors import OutdatedPeerError, TomteError
from tomte.home.times import HOUR
from tomte.language import supported
from tomte.llm.models import Line, Models, ToolCalling
from tomte.memory import (
    Forgotten,
    MemoryService,
)
from tomte.mind import people, reactions
from tomte.mind.moment import Moment
from tomte.mind.state import OFF_RECORD, Naming
from tomte.promises import PromiseTable
from tomte.protocol import (
    MAX_TEXT_CHARS,
    Converse,
    Exposure,
    Message,
    ReadSuggestions,
    Request,
    Suggestions,
    Utterance,
)
from tomte.skills import SkillFeature
from tomte.soul import SoulFeature

SESSION_LIFE = 12 * HOUR
MAX_SESSIONS = 100
OF_A_CARD = "card"  # the conversation under which its requests are stored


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
        tool_calling: ToolCalling,
    ) -> None:
        self._context, self.memory, self.models = context, memory, models
        self._soul, self._cameras, self._skills, self._promises = soul, cameras, skills, promises
        self._trust = ToolTrust(context, models, tool_calling)
        self._thinker, self.devices = Thinker(context, models, self._trust), Devices()
        self._sessions: dict[tuple[str, str | None], Session] = {}
        self._loaded: set[str] = set()  # the languages whose grammar is in memory
        memory.on_forgotten(self._clear_sessions)

    def handlers(self) -> Handlers:
        return {Converse: self._converse, ReadSuggestions: self._suggest}

    async def exchange_for(self, asked: Request, caller: Caller, language: str, text: str = "") -> Exchange:
        """For a card that uses the handlers outside any conversation. Making it changes nothing."""
        request = Converse(text=text, conversation=OF_A_CARD, language=language, user_id=asked.user_id)
        reading, namings = await self._context.peek(lambda m: (context_of(m, request), dict(m.mind.names)))
        await self._load_grammar(request.text, reading)
        await self._follow_namings(namings)
        return self._exchange(request, caller, reading, Session(OF_A_CARD, reading.now.timestamp()))

    async def each_minute(self) -> None:
        self._trust.try_if_quiet()

    async def receive(self, message: Message) -> None:
        if isinstance(message, Exposure):
            self.devices = await asyncio.to_thread(Devices, message.entities, self.devices.namings)

    async def _clear_sessions(self, forgotten: Forgotten) -> None:
        """Any conversation may have quoted it."""
        self._sessions.clear()

    async def _suggest(self, request: ReadSuggestions, caller: Caller) -> Suggestions:
        x = await self.exchange_for(request, caller, request.language)
        return {"suggestions": await suggest(x, request.place)}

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
            await self._load_grammar(request.text, opening.context)
        await self._follow_namings(opening.namings)
        session, is_new = self._session(opening)
        x = self._exchange(request, Caller(opening.person, home_calls), opening.context, session)
        x.user_id, x.has_model = user_id, opening.has_model
        if opening.spoke and is_new:
            session.lines.append(Line("assistant", opening.spoke[0]))
        session.before, session.latest = session.latest, Trace(x.now.timestamp())
        try:
            await self._respond(x, opening, is_new=is_new)
        except OutdatedPeerError as error:
            x.say(error.problem.in_language(x.language))
        await following.hear(x, opening.spoke[1] if opening.spoke else ())
        text = " ".join(x.said)
        if not x.off_record:
            session.add(request.text, x.on_record)
            session.latest.said = session.latest.said or ("" if x.quotes or x.owner else text)
        if session.held:  # taking a secret back lets go of every session
            self._sessions[session.id, x.person] = session
        session.latest.quoted = tuple(key for key in x.sources if key in session.latest.quoted)
        if request.ref and (person := x.person):
            await self._context.act(lambda m: _reply(m, x, person))
        answer: Utterance = {"text": text, "listen": text.endswith("?")}
        if labels := choices.offered(x):
            answer |= {"listen": True, "choices": labels}
        return answer

    def _exchange(self, request: Converse, caller: Caller, reading: Reading, session: Session) -> Exchange:
        return Exchange(
            request=request,
            user_id=request.user_id,
            person=caller.person,
            language=reading.language,
            reading=reading,
            asked_in=request.text,
            promises=self._promises,
            peek=self._context.peek,
            session=session,
            home_calls=caller.home_calls,
            act=self._context.act,
            memory=self.memory,
            devices=self.devices,
            history=self._context.history,
            cameras=self._cameras,
            skills=self._skills,
            soul=self._soul,
            submit=self._context.submit,
        )

    async def _respond(self, x: Exchange, opening: Opening, *, is_new: bool) -> None:
        if x.request.answered is not None:
            x.said, x.session.entity_ids = [x.request.answered], x.request.entity_ids
            x.session.latest.answered = x.request.text
        elif words := await asking.answer(x):
            x.say(words)
        elif isinstance(private := await confidences.respond(x), Exchange):
            x.off_record = True
            await self._keep(private, opening)
        elif words := private or opening.settled or await _understand(x):
            x.say(words)
            if not (private or x.owner or x.session.held):
                await complaints.note_beside_a_request(x)
        elif x.needs_a_name and secrecy.asks_for_own_reminder(x.request.text):
            x.off_record = True
            x.say(x.ask_who() if x.has_model else x.words("not_understood_reminder"))
        else:
            if opening.spoke and is_new:
                await x.store(opening.spoke[0], "tomte", context=opening.spoke[1])
            await self._thinker.think(x, opening)

    async def _load_grammar(self, text: str, reading: Reading) -> None:
        if (language := supported(reading.language)) not in self._loaded:
            await asyncio.to_thread(compile_patterns, text, reading)
            self._loaded.add(language)

    async def _follow_namings(self, namings: dict[str, Naming]) -> None:
        if namings != (known := self.devices).namings:
            renamed = await asyncio.to_thread(Devices, known.exposed, namings)
            if self.devices is known:  # or a newer exposure has come meanwhile
                self.devices = renamed

    def _awaits(self, m: Moment, request: Converse) -> bool:
        """Whether the words answer Tomte's question, or a ringing alarm."""
        context, person = context_of(m, request), people.caller(m.mind, request.user_id)
        session = self._sessions.get((request.conversation, person.id if person else None))
        if session and asking.is_answer(session, request.text, context):
            return True
        return bool(self._promises.ringing) and is_about_ringing(request.text, context)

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
            await self._thinker.think(x, opening)


async def _understand(x: Exchange) -> str | None:
    return await replies.before_readers(x) or await understand(x) or await replies.after_readers(x)


def _reply(m: Moment, x: Exchange, person: str) -> None:
    reactions.reply(m, m.mind.people[person], " ".join(x.said), x.session.id, x.sources)
    if x.quotes or x.off_record:
        m.mind.sent[-1].drafts[0].subject = x.quotes or OFF_RECORD
