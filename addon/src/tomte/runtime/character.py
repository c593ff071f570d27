"""Join the soul to the runtime: complaints, the check after replies, parliament, and its requests."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from tomte.cognition import conscience
from tomte.cognition.conscience import Exchanged
from tomte.cognition.models import ModelError, Models
from tomte.cognition.talk import sentences
from tomte.errors import NotAllowedError, TomteError
from tomte.language import mentions, say
from tomte.memory.schema import Turn
from tomte.memory.words import SENTENCE
from tomte.mind import people
from tomte.mind.moment import Moment
from tomte.protocol import Changed, Message, ReadSoul, UndoSitting
from tomte.runtime import recollection
from tomte.runtime.core import Act, Runtime
from tomte.runtime.memory import MemoryService
from tomte.runtime.memory_annexes import HabitAnnex
from tomte.runtime.talk.exchange import Exchange
from tomte.soul import dissonance, habits, parliament, view
from tomte.soul.state import Backlog, Habit, HabitKind, Motion, Reply, Soul

_LOGGER = logging.getLogger(__name__)

REQUESTS = (ReadSoul, UndoSitting)
SENTENCES_HEARD = 4  # of one turn, for a complaint among other words


@dataclass
class Character:
    """A `Soul` never changes in place, so any thread may read the runtime's."""

    runtime: Runtime
    act: Act
    memory: MemoryService
    models: Models | None
    may_think: Callable[[], Awaitable[bool]]
    send: Callable[[Message], object] = lambda message: None
    _shown: Soul | None = None
    _rests_until: float = 0.0
    _busy: bool = False

    @property
    def soul(self) -> Soul:
        return self.runtime.soul

    def annex(self) -> HabitAnnex:
        async def soul() -> Soul:
            return self.soul

        return HabitAnnex(soul, lambda change: self._change(lambda _: change(self.soul)))

    async def answer(self, request: ReadSoul | UndoSitting) -> dict[str, Any]:
        if isinstance(request, ReadSoul):
            return await self.act(lambda m: self._show(m, request))
        if not request.admin:
            raise NotAllowedError("only an admin may undo a sitting")
        await self._change(lambda m: parliament.undo(self.soul, request.sitting_id, m.now))
        return {"id": request.sitting_id}

    async def respond(self, x: Exchange) -> str | None:
        """The reflex for a turn that is nothing but a plain complaint, or takes one back."""
        if lifted := _habit_in(x.request.text, x.language, "leave"):
            await self._change(lambda _: habits.lift(habits.lift(self.soul, lifted, None), lifted, x.person))
            return say(x.language, "soul.lifted")
        if kind := _habit_in(x.request.text, x.language, "complaints"):
            await self._note(kind, x.person, await x.store(x.request.text))
            return say(x.language, "soul.noted", habit=say(x.language, f"habits.{kind}"))
        return None

    async def overhear(self, x: Exchange, turn: Turn) -> None:
        """Note a complaint that stands among other sentences, in time for the answer to them."""
        said = SENTENCE.findall(turn.text)
        for sentence in said[:SENTENCES_HEARD] if len(said) > 1 else ():
            # In "I waited for the bus. Too long!" it is not Tomte that is meant.
            meant = sentence is said[0] or mentions(sentence, "you")
            if meant and (kind := _habit_in(sentence, x.language, "complaints")):
                await self._note(kind, x.person, turn)

    async def replied(self, person: str | None, said: Turn, answer: Turn) -> None:
        reply = Reply(said.id, answer.id, conscience.has_friction(said.text, answer.text))
        await self._change(lambda m: dissonance.await_check(self.soul, person, reply, m.now))

    def work(self, now: float) -> Callable[[], Any] | None:
        """The background job that is due, if there is one. It must be run."""
        self._tell_of_changes()
        if self._busy or not self.models or not (self._sitting(now) or dissonance.due(self.soul, now)):
            return None
        self._busy = True
        return self._deliberate

    def _tell_of_changes(self) -> None:
        before, self._shown = self._shown, replace(self.soul, backlogs=(), motion=None)
        if before and before != self._shown:
            self.send(Changed(topic="soul"))

    def _sitting(self, now: float) -> Motion | None:
        return None if 0 < self._rests_until - now <= dissonance.RETRY else self.soul.motion

    async def _deliberate(self) -> None:
        assert self.models
        try:
            now = await self.act(lambda m: m.now)
            if backlog := dissonance.due(self.soul, now):
                await self._check(self.models, backlog)
            if self._sitting(now):
                self._rests_until = now + dissonance.RETRY
                while (motion := self.soul.motion) and await self._hear_next(self.models, motion, now):
                    pass
        except ModelError as error:
            _LOGGER.debug("The conscience must wait: %s", error)
        finally:
            self._busy = False

    async def _check(self, models: Models, backlog: Backlog) -> None:
        await self._change(lambda m: dissonance.begin(self.soul, backlog, m.now))
        replies, person = backlog.replies[: dissonance.BATCH], backlog.person
        if backlog.tries < dissonance.TRIES and await self.may_think():
            batch, language = await self._read(replies), await self._language(person)
            found = await conscience.check(models, self.soul, batch, language) if batch else []
            await self._change(
                lambda m: dissonance.checked(self.soul, person, replies, found, m.now, m.new_id())
            )

    async def _hear_next(self, models: Models, motion: Motion, now: float) -> bool:
        """Each speech is committed, so a sitting goes on where tiredness or a kill broke it off."""
        evidence, voice = (
            await self._read([motion.reply] if motion.reply else []),
            parliament.next_voice(motion),
        )
        if not (evidence and voice and self.soul.pace) or now - motion.time > parliament.MOTION_LIFE:
            await self._change(lambda _: parliament.adjourn(self.soul))
            return False
        if not await self.may_think():
            return False
        language = await self._language(motion.person)
        speech = await conscience.speak(models, self.soul, motion, evidence[0], voice, language)
        await self._change(
            lambda m: parliament.hear(self.soul, motion.id, speech, m.now, m.now - m.mind.born)
        )
        return True

    async def _read(self, replies: Sequence[Reply]) -> list[Exchanged]:
        ids = [id_ for reply in replies for id_ in (reply.said, reply.answer)]
        turns = {turn.id: turn for turn in await recollection.turns(self.memory, ids)}
        return [
            Exchanged(r, turns[r.said], turns[r.answer]) for r in replies if {r.said, r.answer} <= set(turns)
        ]

    async def _language(self, person: str | None) -> str:
        return await self.act(lambda m: people.language_of(m, person))

    async def _note(self, kind: HabitKind, person: str | None, turn: Turn) -> None:
        await self._change(lambda m: habits.note(self.soul, Habit(kind, person, m.now, (turn.id,))))

    async def _change(self, change: Callable[[Moment], Soul]) -> None:
        def commit(m: Moment) -> None:
            self.runtime.soul = change(m)

        await self.act(commit)

    def _show(self, m: Moment, request: ReadSoul) -> dict[str, Any]:
        if not 1 <= request.limit <= parliament.SITTINGS_KEPT:
            raise TomteError(f"the limit must be 1 to {parliament.SITTINGS_KEPT} sittings")
        person = people.caller(m.mind, request.user_id)
        viewer = person.id if person else None
        language, zone = request.language or people.language_of(m, viewer), m.home.description.zone
        return view.show(self.soul, viewer, language, zone, m.now, request.limit)


def _habit_in(text: str, language: str, section: str) -> HabitKind | None:
    reflexes = sentences.recognise(text, language, section)
    return cast("HabitKind", reflexes[0].name) if reflexes else None
