"""Promises in the daemon: the actions of automations, and the household's agenda."""

import asyncio
import math
from datetime import datetime

from tomte.audience import Viewer
from tomte.core.feature import Caller, Context, Feature, Handlers
from tomte.errors import NotAllowedError, NotFoundError, TomteError
from tomte.home.times import DAY, iso
from tomte.memory import MemoryService
from tomte.mind import people
from tomte.mind.moment import Heard, Job, Moment
from tomte.promises import listing
from tomte.promises.agenda import view_agenda
from tomte.promises.cancelling import cancel
from tomte.promises.keeper import Keeper
from tomte.promises.making import JUST_NOW, make, may_wake_up
from tomte.promises.promise import Promise
from tomte.promises.rules import MAX_YEARS, read_rule
from tomte.promises.schedule import Schedule
from tomte.promises.wording import moment_words, when_words
from tomte.protocol import (
    MAX_AGENDA_DAYS,
    Agenda,
    AgendaView,
    CancelPromise,
    Changed,
    Clear,
    CreatePromise,
    Deliver,
    Empty,
    Exposure,
    Identified,
    Kept,
    ListPromises,
    Message,
    OccurrenceRows,
    PromiseRow,
    PromiseRows,
    ReadAgenda,
    Snapshot,
    ViewAgenda,
    Watching,
)

YEAR = 365 * DAY


class PromiseFeature(Feature):
    """Answers each request with its caller's view of the promises."""

    def __init__(self, context: Context, keeper: Keeper, memory: MemoryService) -> None:
        self._context, self._keeper, self.table = context, keeper, keeper.table
        self._shown: int | None = None
        self._agenda: Agenda | None = None
        self._watching: Watching | None = None
        self._phones_changed = False  # a reminder may have been told, put off or ticked off
        memory.forgetting.still_needed.append(self._sources)

    def handlers(self) -> Handlers:
        return {
            CreatePromise: self._create,
            ListPromises: self._list,
            CancelPromise: self._cancel,
            ReadAgenda: self._read_agenda,
            ViewAgenda: self._view_agenda,
        }

    async def attached(self, snapshot: Snapshot) -> None:
        self._shown = self._agenda = self._watching = None

    async def receive(self, message: Message) -> None:
        if isinstance(message, Kept):
            await self._context.act(lambda m: self._keeper.kept(m, message))
        elif isinstance(message, Exposure):
            await self._context.peek(lambda _: self._keeper.expose(message.entities))

    def on_message(self, message: Message) -> None:
        self._phones_changed |= isinstance(message, Deliver | Clear)

    def on_job(self, job: Job) -> None:
        self._phones_changed |= isinstance(job, Heard)

    def each_tick(self) -> None:
        if self._phones_changed or self._shown != self.table.revision:
            self._phones_changed = False
            self._context.send(Changed(topic="agenda"))
        if self._shown != self.table.revision:
            self._shown = self.table.revision
            self._context.later(self._show)

    async def _show(self) -> None:
        def agenda(m: Moment) -> Agenda:
            return Agenda(next=listing.soonest(m, self.table), ringing=bool(self.table.ringing))

        if (now := await self._context.peek(agenda)) != self._agenda:
            self._agenda = now
            self._context.send(now)
        watching = Watching(entities=await self._context.peek(lambda _: self._keeper.watcher.wanted()))
        if watching != self._watching:
            self._watching = watching
            self._context.send(watching)
        self._context.send(Changed(topic="pulse"))

    async def _create(self, request: CreatePromise, caller: Caller) -> Identified:
        def create(m: Moment) -> Promise:
            if request.kind == "reminder" and not request.text.strip():
                raise TomteError("promise_no_text")
            promise = Promise(
                kind=request.kind,
                text=request.text.strip(),
                owner=caller.person,
                people=_recipients(m, request, caller.person),
                may_wake=caller.person,
                insistent=request.insistent,
            )
            return make(m, self.table, promise, [_schedule(m, request)])

        return {"id": (await self._context.act(create)).id}

    async def _list(self, request: ListPromises, caller: Caller) -> PromiseRows:
        def rows(m: Moment) -> list[PromiseRow]:
            found = listing.waiting(m, self.table, None, caller.person)
            return [_row(m, one, people.language_of(m, caller.person)) for one in found]

        return {"promises": await self._context.peek(rows)}

    async def _cancel(self, request: CancelPromise, caller: Caller) -> Empty:
        def cancel_it(m: Moment) -> None:
            promise = self.table.by_id.get(request.promise_id)
            if promise is None or not promise.is_visible_to(caller.person):
                raise NotFoundError("no_promise")
            cancel(m, self.table, promise, caller.person)

        await self._context.act(cancel_it)
        return {}

    async def _read_agenda(self, request: ReadAgenda, caller: Caller) -> OccurrenceRows:
        home, promises = await self._context.peek(lambda m: (m.home.description, [*self.table.of(None)]))
        end = min(request.end, self._context.clock() + MAX_YEARS * YEAR)
        found = await asyncio.to_thread(listing.agenda, promises, home, request.start, end)
        return {
            "occurrences": [{"promise_id": o.promise_id, "time": o.time, "summary": o.summary} for o in found]
        }

    async def _view_agenda(self, request: ViewAgenda, caller: Caller) -> AgendaView:
        days = min(max(request.days, 1), MAX_AGENDA_DAYS)
        return await self._context.peek(
            lambda m: view_agenda(m, self.table, caller.person, request.language, days)
        )

    async def _sources(self) -> set[str]:
        """A promise outlasts the days for which conversations are kept."""
        promises = self.table.by_id
        return await self._context.peek(lambda _: {id_ for one in promises.values() for id_ in one.sources})


def _recipients(m: Moment, request: CreatePromise, caller: Viewer) -> tuple[str, ...]:
    if request.people:
        named = [people.addressed(m.mind, address) for address in dict.fromkeys(request.people)]
    elif caller:
        named = [m.mind.people[caller]]
    elif request.kind == "alarm":
        raise TomteError("alarm_for_whom")
    else:
        named = people.residents(m.mind)
    if request.kind == "alarm" and caller and not all(may_wake_up(m, caller, other.id) for other in named):
        raise NotAllowedError("alarm_not_yours")
    if not (reachable := tuple(person.id for person in named if person.reachable)):
        raise TomteError("unreachable")
    return reachable


def _schedule(m: Moment, request: CreatePromise) -> Schedule:
    zone = m.home.description.zone
    if not abs(request.at - m.now) <= MAX_YEARS * YEAR:
        raise TomteError("promise_too_far", years=MAX_YEARS)
    at = datetime.fromtimestamp(math.floor(request.at), zone)
    if request.repeat:
        return read_rule(request.repeat, at, datetime.fromtimestamp(m.now - JUST_NOW, zone))
    if m.is_over(request.at + JUST_NOW):
        raise TomteError("time_passed")
    return Schedule(at)


def _row(m: Moment, one: listing.Waiting, language: str) -> PromiseRow:
    promise = one.promise
    return {
        "id": promise.id,
        "kind": promise.kind,
        "text": promise.text,
        "people": [m.mind.people[person].name for person in promise.people],
        "due": iso(m.home.description.zone, one.time) if one.time else None,
        "repeat": [repeat.rrule for repeat in promise.repeats],
        "when": when_words(m, promise, language) or moment_words(m, one.time or m.now, language),
        "private": bool(promise.private_to),
    }
