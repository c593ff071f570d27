"""The scheduler of the two nightly jobs, and the requests about them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any

from tomte.errors import BusyError, NotAllowedError, NotFoundError, StorageError
from tomte.home.times import DAY, HOUR, MINUTE, in_window
from tomte.language import duration, say
from tomte.memory.audience import Viewer
from tomte.memory.schema import Note
from tomte.mind import curiosity, quiet
from tomte.mind.moment import Moment, Ponder
from tomte.night import schedule
from tomte.night.book import Job
from tomte.night.sheet import Dreamer
from tomte.protocol import (
    CorrectJournal,
    Dream,
    Household,
    ListNights,
    ReadJournal,
    Request,
    Status,
    UndoNight,
)
from tomte.runtime import night_journal
from tomte.runtime.night_dream import Dreaming
from tomte.runtime.night_forgetting import fade
from tomte.runtime.night_shift import Shift

_LOGGER = logging.getLogger(__name__)

REQUESTS = (Dream, ReadJournal, CorrectJournal, ListNights, UndoNight)
ASLEEP_AFTER = 30 * MINUTE  # of quiet
ALONE_AFTER = 15 * MINUTE  # since a person's last word
RETRY_AFTER = 30 * MINUTE  # when the model or the disk has failed
SEEN_EVERY = HOUR
OUTAGE_FROM = 3 * HOUR
MAX_DOUBT = DAY  # with more about the clock, a night might take all that Tomte knows for stale


@dataclass(frozen=True)
class Glance:
    """What the scheduler needs to know of the home."""

    quiet: bool
    alone: bool
    clock_is_sure: bool = True


def glance(m: Moment) -> Glance | None:
    """With quiet hours switched off, Tomte still has its nights, in the fixed ones."""
    home = m.home.description
    is_night = m.mind.quiet_mode == "off" and in_window(home.fixed_quiet, home.zone, m.now)
    alone = abs(m.now - m.mind.last_contact) >= ALONE_AFTER
    sure = m.doubt.latest(m.now) - m.doubt.earliest(m.now) < MAX_DOUBT
    return Glance(is_night or quiet.household_is_quiet(m), alone, sure) if m.online else None


@dataclass
class Nights:
    """One job runs at a time."""

    shift: Shift
    ponder: Callable[[Ponder], Awaitable[None]]
    forgot: Callable[[], Awaitable[None]]
    report: Callable[[str, str | None], None] = lambda code, problem: None
    household: Household = field(default_factory=Household)
    _quiet_since: float | None = None
    _minute: float = 0
    _retry_at: float = 0
    _disk_tried_after: float = 0

    def is_new_minute(self) -> bool:
        last, self._minute = self._minute, self.shift.clock() // MINUTE
        return self._minute != last

    def shown_in(self, status: Status) -> Status:
        shift = self.shift
        return replace(status, dream_progress=shift.progress, regeneration=shift.state.standing.score)

    async def check(self, home: Glance | None) -> None:
        """Once a minute: do what is due."""
        shift, now = self.shift, self.shift.clock()
        self._quiet_since = (self._quiet_since or now) if home and home.quiet else None
        if shift.busy.locked() or now < self._disk_tried_after:
            return
        async with shift.busy:
            await shift.load()
            if home is None:
                await self._stay_alive()
                return
            await self._chronicle()
            if not home.clock_is_sure:
                return
            if shift.state.since > now + DAY:  # the clock was wrong then
                await shift.commit(replace(shift.state, since=now))
            faults = map(schedule.fault_in, (self.household.dream_cron, self.household.forget_cron))
            fault = next(filter(None, faults), None)
            self.report("schedule", fault and f"the nights keep to the quiet hours, since {fault}")
            try:
                if now >= self._retry_at and (shift.state.passes or self._due("dream", home)):
                    await self._dream(counts_for=self._due("dream", home))
                if counts_for := self._due("forgetting", home):
                    await self._forget(counts_for)
            except StorageError as error:  # or the model would be asked in vain each minute
                _LOGGER.warning("The night must wait: %s", error)
                self._disk_tried_after = shift.clock() + RETRY_AFTER

    async def answer(self, request: Request, viewer: Viewer) -> dict[str, Any]:
        shift = self.shift
        match request:
            case ReadJournal():
                return {
                    "entries": await asyncio.to_thread(night_journal.entries, shift, viewer, request.limit)
                }
            case CorrectJournal():
                correction = await night_journal.correct(shift, request, viewer)
                await shift.show_pictures()
                return {"id": correction}
            case ListNights():
                return {"nights": await asyncio.to_thread(night_journal.nights, shift, viewer, request.limit)}
            case UndoNight():
                return {"id": await self._undo(request)}
        async with shift.busy:
            await shift.load()
            dream = await self._dream(counts_for=None, asked=True)
        return await night_journal.dreamt(shift, dream, viewer)

    def _due(self, job: Job, home: Glance) -> float | None:
        now, state, zone = self.shift.clock(), self.shift.state, self.shift.memory.zone
        line = self.household.dream_cron if job == "dream" else self.household.forget_cron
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
        shift, dream = self.shift, Dreaming(self.shift, Dreamer(self.shift.models))
        try:
            if asked:
                shift.show(0)
            if shift.state.passes and not await dream.finish(patient=not asked):
                self._retry_at = shift.clock() + RETRY_AFTER
            elif asked or counts_for:
                last = shift.state.last | ({"dream": counts_for} if counts_for else {})
                await dream.begin(replace(shift.state, last=last, night=shift.tonight(afresh=asked)))
                if not await dream.finish(patient=not asked):
                    self._retry_at = shift.clock() + RETRY_AFTER
                elif dream.dreamer.models:
                    for thought in await shift.act(curiosity.unfinished):
                        await self.ponder(thought)
        finally:
            shift.show(None)
        return dream

    async def _forget(self, counts_for: float) -> None:
        shift, days = self.shift, self.household.retention_days
        if days and days > 0 and await shift.memory.expire(shift.sure_time() - days * DAY):
            await self.forgot()
        await fade(shift)
        await shift.commit(replace(shift.state, last=shift.state.last | {"forgetting": counts_for}))

    async def _undo(self, request: UndoNight) -> str:
        shift = self.shift
        if not request.admin:
            raise NotAllowedError("only an admin can undo a night")
        if shift.progress is not None:
            raise BusyError("Tomte is dreaming; try again when it has woken")
        async with shift.busy:
            await shift.load()
            latest = await asyncio.to_thread(shift.book.nights, 1)
            if not latest or latest[0].undone:
                raise NotFoundError("there is no night to undo: only the latest can be, and only once")
            restored = replace(shift.state, standing=latest[0].before, night=None, passes=())
            try:
                written = await shift.book.undo(latest[0].id, restored)
            finally:
                shift.memory.keeper.notice()
            shift.state = restored
            await night_journal.heed_corrections(shift)
            await shift.show_pictures()
            shift.show(None)
            await shift.act(lambda m: curiosity.undreamt(m, written))
        return latest[0].id

    async def _stay_alive(self) -> None:
        """An outage is told once the home is in sight, so that it is in the household's language."""
        if SEEN_EVERY <= abs(self.shift.sure_time() - self.shift.state.seen) < OUTAGE_FROM:
            await self.shift.commit(self.shift.state)

    async def _chronicle(self) -> None:
        """What code knows of Tomte's life goes on its timeline as it happens."""
        shift, language = self.shift, self.household.language
        state, now, events = shift.state, shift.sure_time(), {}
        model = shift.models.name("smart") if shift.models else state.model
        if now - state.seen >= OUTAGE_FROM:
            events["outage"] = say(language, "timeline.outage", duration=duration(language, now - state.seen))
        if model != state.model:
            events["model"] = say(language, "timeline.model", model=model)
        if events:
            sections = {name: say(language, f"timeline.{name}_section") for name in events}
            notes = [Note(kind="timeline", time=now, text=events[n], topic=sections[n]) for n in events]
            await shift.memory.record.add(notes)
            await shift.commit(replace(state, model=model))
        await self._stay_alive()
