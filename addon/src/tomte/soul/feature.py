"""Join the soul to the runtime: complaints, the check after replies, parliament, and its requests."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import TomteError
from tomte.llm.models import ModelError, Models
from tomte.memory import Forgotten, MemoryService, Turn, read_turns
from tomte.mind import people
from tomte.mind.moment import Moment
from tomte.protocol import (
    MAX_SITTINGS,
    Changed,
    Identified,
    ReadSoul,
    Snapshot,
    SoulView,
    UndoHabit,
    UndoSitting,
)
from tomte.soul import charter, conscience, dissonance, habits, parliament, view
from tomte.soul.conscience import Exchanged
from tomte.soul.export import HabitSection
from tomte.soul.forgetting import follow_memory
from tomte.soul.state import Backlog, Habit, HabitKind, Motion, Reply, Soul
from tomte.soul.store import SoulStore

_LOGGER = logging.getLogger(__name__)


class SoulFeature(Feature):
    """Notes habits, checks replies in the background, and holds the sittings of parliament."""

    def __init__(
        self, context: Context, store: SoulStore, memory: MemoryService, models: Models | None
    ) -> None:
        self.store, self._context, self._memory, self._models = store, context, memory, models
        self._shown: Soul | None = None
        self._rests_until = 0.0
        self._busy = False
        context.join_commits(store)
        memory.sections["habit"] = HabitSection(
            store, lambda change: self._change(lambda _: change(self.soul))
        )
        memory.on_forgotten(self._follow_memory)

    @property
    def soul(self) -> Soul:
        return self.store.soul

    def handlers(self) -> Handlers:
        return {ReadSoul: self._read_soul, UndoHabit: self._undo_habit, UndoSitting: self._undo_sitting}

    async def attached(self, snapshot: Snapshot) -> None:
        if charter.adopt(self.soul, snapshot.household) != self.soul:
            await self._change(lambda _: charter.adopt(self.soul, snapshot.household))

    def each_tick(self) -> None:
        self._tell_of_changes()
        now = self._context.clock()
        if not self._busy and self._models and (self._sitting(now) or dissonance.due(self.soul, now)):
            self._busy = True
            self._context.later(self._deliberate)

    async def _follow_memory(self, forgotten: Forgotten) -> None:
        await self._change(lambda _: follow_memory(self.soul, forgotten.is_gone, forgotten.erased))

    async def _read_soul(self, request: ReadSoul, caller: Caller) -> SoulView:
        return await self._context.act(lambda m: self._show(m, request, caller.person))

    async def _undo_habit(self, request: UndoHabit, caller: Caller) -> Identified:
        await self._change(lambda _: habits.undo(self.soul, request.habit_id, caller.person))
        return {"id": request.habit_id}

    async def _undo_sitting(self, request: UndoSitting, caller: Caller) -> Identified:
        await self._change(lambda m: parliament.undo(self.soul, request.sitting_id, m.now))
        return {"id": request.sitting_id}

    async def note_habit(self, kind: HabitKind, person: str | None, turn: Turn) -> None:
        await self._change(lambda m: habits.note(self.soul, Habit(kind, person, m.now, (turn.id,))))

    async def lift_habit(self, kind: HabitKind, person: str | None) -> None:
        """The person's own, and the household's."""
        await self._change(lambda _: habits.lift(habits.lift(self.soul, kind, None), kind, person))

    async def replied(self, person: str | None, said: Turn, answer: Turn) -> None:
        reply = Reply(said.id, answer.id, conscience.has_friction(said.text, answer.text))
        await self._change(lambda m: dissonance.await_check(self.soul, person, reply, m.now))

    def _tell_of_changes(self) -> None:
        before, self._shown = self._shown, replace(self.soul, backlogs=(), motion=None)
        if before and before != self._shown:
            self._context.send(Changed(topic="soul"))

    def _sitting(self, now: float) -> Motion | None:
        return None if 0 < self._rests_until - now <= dissonance.RETRY else self.soul.motion

    async def _deliberate(self) -> None:
        assert self._models
        try:
            now = await self._context.act(lambda m: m.now)
            if backlog := dissonance.due(self.soul, now):
                await self._check(self._models, backlog)
            if self._sitting(now):
                self._rests_until = now + dissonance.RETRY
                while (motion := self.soul.motion) and await self._hear_next(self._models, motion, now):
                    pass
        except ModelError as error:
            _LOGGER.debug("The conscience must wait: %s", error)
        finally:
            self._busy = False

    async def _check(self, models: Models, backlog: Backlog) -> None:
        await self._change(lambda m: dissonance.begin(self.soul, backlog, m.now))
        replies, person = backlog.replies[: dissonance.BATCH], backlog.person
        is_smooth = not any(reply.friction for reply in replies)  # which costs no call
        if backlog.tries < dissonance.TRIES and (is_smooth or await self._context.may_think()):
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
        if not await self._context.may_think():
            return False
        language = await self._language(motion.person)
        speech = await conscience.speak(models, self.soul, motion, evidence[0], voice, language)
        await self._change(
            lambda m: parliament.hear(self.soul, motion.id, speech, m.now, m.now - m.mind.born)
        )
        return True

    async def _read(self, replies: Sequence[Reply]) -> list[Exchanged]:
        ids = [id_ for reply in replies for id_ in (reply.said, reply.answer)]
        turns = {turn.id: turn for turn in await read_turns(self._memory, ids)}
        return [
            Exchanged(r, turns[r.said], turns[r.answer]) for r in replies if {r.said, r.answer} <= set(turns)
        ]

    async def _language(self, person: str | None) -> str:
        return await self._context.act(lambda m: people.language_of(m, person))

    async def _change(self, change: Callable[[Moment], Soul]) -> None:
        def commit(m: Moment) -> None:
            self.store.soul = change(m)

        await self._context.act(commit)

    def _show(self, m: Moment, request: ReadSoul, viewer: str | None) -> SoulView:
        if not 1 <= request.limit <= MAX_SITTINGS:
            raise TomteError("sitting_limit", most=MAX_SITTINGS)
        language, zone = request.language or people.language_of(m, viewer), m.home.description.zone
        return view.show(self.soul, viewer, language, zone, m.now, request.limit)
