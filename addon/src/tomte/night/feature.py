"""The scheduler of the two nightly jobs, and the requests about them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import BusyError, NotFoundError, Problem, StorageError
from tomte.home.times import DAY, HOUR, MINUTE, in_window
from tomte.language import duration, say
from tomte.memory import Note
from tomte.mind import curiosity, quiet
from tomte.mind.moment import Moment, Ponder
from tomte.night import answers, schedule
from tomte.night.context import NightContext
from tomte.night.dream import Dreaming
from tomte.night.fading_job import fade
from tomte.night.prompt import Dreamer
from tomte.night.state import Job
from tomte.protocol import (
    CorrectJournal,
    Dream,
    DreamReport,
    Household,
    Identified,
    Journal,
    ListNights,
    NightList,
    ReadJournal,
    Snapshot,
    Status,
    UndoNight,
)

_LOGGER = logging.getLogger(__name__)

ASLEEP_AFTER = 30 * MINUTE  # of quiet
ALONE_AFTER = 15 * MINUTE  # since a person's last word
RETRY_AFTER = 30 * MINUTE  # when the model or the disk has failed
SEEN_EVERY = HOUR
OUTAGE_FROM = 3 * HOUR
MAX_DOUBT = DAY  # with more about the clock, a night might take all that Tomte knows for stale


@dataclass(frozen=True)
class HomeSummary:
    """What the scheduler needs to know of the home."""

    quiet: bool
    alone: bool
    clock_is_sure: bool = True


def summarise_home(m: Moment) -> HomeSummary | None:
    """With quiet hours switched off, Tomte still has its nights, in the fixed ones."""
    home = m.home.description
    is_night = m.mind.quiet_mode == "off" and in_window(home.fixed_quiet, home.zone, m.now)
    alone = abs(m.now - m.mind.last_contact) >= ALONE_AFTER
    sure = m.doubt.latest(m.now) - m.doubt.earliest(m.now) < MAX_DOUBT
    return HomeSummary(is_night or quiet.household_is_quiet(m), alone, sure) if m.online else None


class NightFeature(Feature):
    """Runs the dream and the fading job when they are due, one at a time."""

    def __init__(
        self, daemon: Context, context: NightContext, ponder: Callable[[Ponder], Awaitable[None]]
    ) -> None:
        self.context, self._daemon, self._ponder = context, daemon, ponder
        self._household = Household()
        self._quiet_since: float | None = None
        self._retry_at = self._disk_tried_after = 0.0

    def handlers(self) -> Handlers:
        return {
            Dream: self._dream_now,
            ReadJournal: self._read_journal,
            CorrectJournal: self._correct_journal,
            ListNights: self._list_nights,
            UndoNight: self._undo_night,
        }

    async def attached(self, snapshot: Snapshot) -> None:
        self._household = snapshot.household

    def complete_status(self, status: Status) -> Status:
        context = self.context
        return replace(status, dream_progress=context.progress, regeneration=context.state.standing.score)

    async def each_minute(self) -> None:
        home = await self._daemon.peek(summarise_home)
        context, now = self.context, self.context.clock()
        self._quiet_since = (self._quiet_since or now) if home and home.quiet else None
        if home:
            context.see_home()
        if context.busy.locked() or now < self._disk_tried_after:
            return
        async with context.busy:
            await context.load()
            if home is None:
                await self._stay_alive()
                return
            context.see_home()  # the first time, the state was not yet loaded
            await self._chronicle()
            if not home.clock_is_sure:
                return
            if context.state.since > now + DAY:  # the clock was wrong then
                await context.commit(replace(context.state, since=now))
            faults = map(schedule.fault_in, (self._household.dream_cron, self._household.forget_cron))
            fault = next(filter(None, faults), None)
            self._daemon.report("schedule", Problem("schedule", cause=fault) if fault else None)
            try:
                if now >= self._retry_at and (context.state.passes or self._due("dream", home)):
                    await self._dream(counts_for=self._due("dream", home))
                if counts_for := self._due("forgetting", home):
                    await self._forget(counts_for)
            except StorageError as error:  # or the model would be asked in vain each minute
                _LOGGER.warning("The night must wait: %s", error)
                self._disk_tried_after = context.clock() + RETRY_AFTER

    async def _read_journal(self, request: ReadJournal, caller: Caller) -> Journal:
        return {
            "entries": await asyncio.to_thread(answers.entries, self.context, caller.person, request.limit)
        }

    async def _list_nights(self, request: ListNights, caller: Caller) -> NightList:
        return {"nights": await asyncio.to_thread(answers.nights, self.context, caller.person, request.limit)}

    async def _correct_journal(self, request: CorrectJournal, caller: Caller) -> Identified:
        async def correct() -> str:
            correction = await answers.correct(self.context, request, caller.person)
            await self.context.show_pictures()
            return correction

        return {"id": await asyncio.shield(correct())}

    async def _undo_night(self, request: UndoNight, caller: Caller) -> Identified:
        return {"id": await asyncio.shield(self._undo())}

    async def _dream_now(self, request: Dream, caller: Caller) -> DreamReport:
        async def dream() -> Dreaming:
            async with self.context.busy:
                await self.context.load()
                return await self._dream(counts_for=None, asked=True)

        # A dream outlasts its caller.
        return await answers.dreamt(self.context, await asyncio.shield(dream()), caller.person)

    def _due(self, job: Job, home: HomeSummary) -> float | None:
        now, state, zone = self.context.clock(), self.context.state, self.context.memory.zone
        line = self._household.dream_cron if job == "dream" else self._household.forget_cron
        last = state.last.get(job)
        if last and last > now + DAY:  # the clock was wrong then
            last = None
        if line and not schedule.fault_in(line):
            return schedule.due_by_cron(line, zone, now, last, state.since)
        asleep = self._quiet_since is not None and now - self._quiet_since >= ASLEEP_AFTER
        due = schedule.due_by_quiet(zone, now, last, state.since, asleep=asleep)
        # A missed night waits for this one if the house has just gone quiet.
        return due if home.alone and (asleep or not home.quiet) else None

    async def _dream(self, *, counts_for: float | None, asked: bool = False) -> Dreaming:
        context, dream = self.context, Dreaming(self.context, Dreamer(self.context.models))
        try:
            if asked:
                context.show(0)
            if context.state.passes and not await dream.finish(patient=not asked):
                self._retry_at = context.clock() + RETRY_AFTER
            elif asked or counts_for:
                last = context.state.last | ({"dream": counts_for} if counts_for else {})
                state = replace(context.state, last=last, night=context.tonight(afresh=asked))
                await dream.begin(state, counts_for)
                if not await dream.finish(patient=not asked):
                    self._retry_at = context.clock() + RETRY_AFTER
                elif dream.dreamer.models:
                    for thought in await context.act(curiosity.unfinished):
                        await self._ponder(thought)
        finally:
            context.show(None)
        return dream

    async def _forget(self, counts_for: float) -> None:
        context, days = self.context, self._household.retention_days
        if days and days > 0:
            await context.memory.forgetting.expire(context.sure_time() - days * DAY)
        await fade(context)
        await context.commit(replace(context.state, last=context.state.last | {"forgetting": counts_for}))

    async def _undo(self) -> str:
        context = self.context
        if context.progress is not None:
            raise BusyError("dreaming")
        async with context.busy:
            await context.load()
            latest = await asyncio.to_thread(context.store.nights, 1)
            if not latest or latest[0].undone:
                raise NotFoundError("no_night")
            restored = replace(context.state, standing=latest[0].before, night=None, passes=())
            written = await context.store.undo(latest[0].id, restored)
            context.state = restored
            await answers.heed_corrections(context)
            await context.show_pictures()
            context.show(None)
            await context.act(lambda m: curiosity.undreamt(m, written))
        return latest[0].id

    async def _stay_alive(self) -> None:
        """An outage is told once the home is in sight, so that it is in the household's language."""
        if SEEN_EVERY <= abs(self.context.sure_time() - self.context.state.seen) < OUTAGE_FROM:
            await self.context.commit(self.context.state)

    async def _chronicle(self) -> None:
        """What code knows of Tomte's life goes on its timeline as it happens."""
        context, language = self.context, self._household.language
        state, now, events = context.state, context.sure_time(), {}
        model = context.models.name("smart") if context.models else state.model
        if now - state.seen >= OUTAGE_FROM:
            events["outage"] = say(language, "timeline.outage", duration=duration(language, now - state.seen))
        if model != state.model:
            events["model"] = say(language, "timeline.model", model=model)
        if events:
            sections = {name: say(language, f"timeline.{name}_section") for name in events}
            notes = [Note(kind="timeline", time=now, text=events[n], topic=sections[n]) for n in events]
            await context.memory.add(notes)
            await context.commit(replace(state, model=model))
        await self._stay_alive()
