"""Answer a person. Neither energy nor the breaker is consulted: a person is never refused."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from tomte.cognition.models import Line, ModelError, Models
from tomte.cognition.provider import for_audience
from tomte.cognition.talk import prompt, secrecy, when
from tomte.cognition.talk.character import identity, manners
from tomte.cognition.talk.devices import Devices
from tomte.cognition.talk.dialogue import Dialogue, GaveUpError, Outcome, UnfinishedError
from tomte.cognition.talk.honesty import Intent, intent_of
from tomte.cognition.talk.lexicon import spoken_language
from tomte.cognition.talk.tools import Recall, Tool
from tomte.errors import TomteError
from tomte.home.times import HOUR, MINUTE
from tomte.language import english_name, mentions, say
from tomte.memory.schema import Turn
from tomte.mind import loops, mood, people, reactions, satellites, vitals
from tomte.mind.moment import Moment
from tomte.mind.state import Sent
from tomte.protocol import MAX_TEXT_CHARS, Converse, Exposed, Loop, Mood, Request
from tomte.runtime import recollection
from tomte.runtime.character import Character
from tomte.runtime.core import Act
from tomte.runtime.memory import MemoryService
from tomte.runtime.night_days import ByHeart, by_heart
from tomte.runtime.preview import ReadHistory
from tomte.runtime.skills.faculty import Skills
from tomte.runtime.talk import confidences, reflexes, reminders, security
from tomte.runtime.talk.exchange import Exchange, Hands, Session, Trace
from tomte.runtime.talk.toolbox import Toolbox, describe
from tomte.soul import habits

SESSION_LIFE = 12 * HOUR
MOST_SESSIONS = 100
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


@dataclass
class Conversations:
    """All that are under way."""

    act: Act
    memory: MemoryService
    models: Models | None
    history: ReadHistory
    character: Character
    submit: Callable[[Request], Awaitable[dict[str, Any]]]
    forgot: Callable[[], Awaitable[None]]
    on_model: Callable[[str | None], None]
    devices: Devices = field(default_factory=Devices)
    skills: Skills | None = None
    _sessions: dict[tuple[str, str | None], Session] = field(default_factory=dict)

    def let_go(self) -> None:
        """Something was forgotten, and any conversation may have quoted it."""
        self._sessions.clear()

    async def answer(self, request: Converse, hands: Hands) -> dict[str, Any]:
        try:
            return await self._answer(request, hands)
        finally:
            # Any sooner, and the search for this answer would queue behind the embedding of its question.
            self.memory.poke()

    async def _answer(self, request: Converse, hands: Hands) -> dict[str, Any]:
        if not request.text.strip() or len(request.text) > MAX_TEXT_CHARS:
            raise TomteError(f"a message must have 1 to {MAX_TEXT_CHARS} characters")
        request = replace(request, user_id=None) if request.aloud else request
        opening = await self.act(lambda m: _open(m, request))
        session, is_new = self._session(opening)
        x = Exchange(
            request=request,
            person=opening.person,
            language=opening.language,
            now=opening.now,
            names=opening.names,
            session=session,
            hands=hands,
            act=self.act,
            memory=self.memory,
            devices=self.devices,
            submit=self.submit,
            forgot=self.forgot,
        )
        if opening.spoke and is_new:
            session.lines.append(Line("assistant", opening.spoke[0]))
        session.before, session.latest = session.latest, Trace()
        if request.answered is not None:
            x.said, session.entity_ids = [request.answered], request.entity_ids
        elif isinstance(private := await confidences.respond(x), Exchange):
            x.off_record = True
            await self._keep(private, opening)
        elif (
            words := private
            or opening.settled
            or await reflexes.respond(x)
            or await self.character.respond(x)
        ):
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
            await self.act(lambda m: _reply(m, x, person))
        return {"text": text, "listen": text.endswith("?")}

    def _session(self, opening: Opening) -> tuple[Session, bool]:
        now, key = opening.now.timestamp(), (opening.conversation, opening.person)
        known = self._sessions.pop(key, None)
        live = [item for item in self._sessions.items() if now - item[1].used < SESSION_LIFE]
        session = known or Session(opening.conversation, now)
        session.used = now
        self._sessions = dict([*live[1 - MOST_SESSIONS :], (key, session)])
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
            await self.character.overhear(x, turn)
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
            return recollection.coverage(about, text) >= BRINGS_UP_COVERAGE

        def close(m: Moment) -> None:
            for role in calls:
                vitals.spend(m.mind.vitals, m.now, role, for_person=True)
            if not (x.acted or x.unset_reminder):  # or reflecting might set it later, unannounced
                loops.note_turn(m, x.session.id, x.person, turn.id)
            loops.met(m, x.person, brings_up, called_off=mentions(text, "cancelled"))

        await self.act(close)
        if x.session.held:  # the model has found it to be a personal reminder, which is not the household's
            await reflexes.erase(x, (turn.id,))
            return
        welcome = not habits.holds(self.character.soul, "fewer_questions", x.person, turn.time)
        may_raise = welcome and chatting and calls and not x.session.raised and not x.said[-1].endswith("?")
        if may_raise and (desire := await self.act(lambda m: loops.raise_one(m, x.person))):
            x.session.raised = True
            x.session.seen |= dict.fromkeys(desire.sources, desire.text)
            x.say(x.words("by_the_way", question=desire.text))
        answer = await x.store(x.on_record, "tomte", context=(turn.id, *_sources(x)))
        if calls and not (x.acted or x.quotes or x.owner):
            await self.character.replied(x.person, turn, answer)
        x.session.seen[turn.id] = text

    async def _ask_model(
        self, x: Exchange, opening: Opening, turn: Turn, intent: Intent, entities: Sequence[Exposed]
    ) -> Sequence[str]:
        """Says nothing if no model answers. Returns the role of each call that was answered."""
        scene = await self._scene(x, opening, turn, intent, entities)
        toolbox = Toolbox(x, self.history, intent, turn.id, self.skills)

        async def run(tool: Tool) -> Outcome:
            outcome = await toolbox.run(tool)
            if isinstance(tool, Recall):
                dialogue.models = await self._models_for(x, opening, turn)
            return outcome

        dialogue = Dialogue(await self._models_for(x, opening, turn), scene, intent, run, x.say)
        try:
            await dialogue.answer()
        except ModelError as error:
            self.on_model(str(error))
            return []
        except GaveUpError:
            remembered = await reflexes.best_memory(x, turn.text) if intent == "question" else None
            x.say(remembered or x.words("did_nothing" if intent == "command" else "no_answer"))
        except UnfinishedError:
            x.say(x.words("rest_not_done" if x.acted else "did_nothing"))
        except prompt.TooLongError:
            x.say(x.words("too_long"))
        self.on_model(None)
        return dialogue.calls

    async def _models_for(self, x: Exchange, opening: Opening, turn: Turn) -> Models:
        """What a person may see can be another's too, as a secret of two is, or a reminder that waits."""
        assert self.models
        ids = [*x.session.seen, *opening.loop_sources] if x.person else []
        shown = await asyncio.to_thread(self.memory.record.items, ids) if ids else {}
        return for_audience(self.models, turn.private_to, *(item.private_to for item in shown.values()))

    async def _scene(
        self, x: Exchange, opening: Opening, turn: Turn, intent: Intent, entities: Sequence[Exposed]
    ) -> prompt.Scene:
        hits = [] if intent == "command" else await recollection.statements(self.memory, turn.text, x.person)
        recent = {line.content for line in x.session.lines} | {turn.text}
        hits = [
            hit
            for hit in hits
            if hit.turn.text not in recent
            and (intent == "question" or (recollection.coverage(turn.text, hit.turn.text) and not hit.faded))
        ][:MEMORIES_SHOWN]
        shared = await by_heart(self.memory, None, x.now.timestamp())
        own = await by_heart(self.memory, x.person, x.now.timestamp()) if x.person else ByHeart()
        x.session.seen |= shared.shown | own.shown
        x.recalled([hit.turn for hit in hits])
        now = prompt.Now(
            said=turn.text,
            time=f"{x.now:%A %Y-%m-%d %H:%M}",
            mood=opening.mood,
            language=english_name(x.language),
            area=x.request.area,
            instructions=x.request.instructions,
            states=await describe(x, self.history, entities, when.past_seconds(turn.text, x.language)),
            memories=[recollection.line(hit, self.memory) for hit in hits],
        )
        soul = self.character.soul
        return prompt.Scene(
            prompt.Known(
                [loop.text for loop in opening.household_loops],
                shared.index,
                by_heart=shared.core,
                habits=manners(soul, None, turn.time),
            ),
            opening.speaker,
            prompt.Known(
                [loop.text for loop in opening.own_loops],
                own.index,
                by_heart=own.core,
                habits=manners(soul, x.person, turn.time) if x.person else (),
            ),
            x.session.lines,
            now,
            identity=identity(soul),
            skills=await self.skills.service.library.offered() if self.skills else {},
        )


def _sources(x: Exchange) -> tuple[str, ...]:
    """What the answer may have drawn on, so that forgetting one takes the answer with it."""
    answer = " ".join(x.said)
    return tuple(key for key, text in x.session.seen.items() if recollection.coverage(text, answer))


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
