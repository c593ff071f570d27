"""The runtime: the one writer. The daemon drives it once a second, and a replay on a virtual clock."""

import math
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol, TypeVar

from tomte.core import mind_requests
from tomte.core.clock import Clock
from tomte.core.clock_jumps import Clocks, Uptime
from tomte.core.home_tracker import HomeTracker, Learn, Learned, time_zone
from tomte.core.outbox import Outbox
from tomte.core.store import Batch, Notes, Participant, Store
from tomte.errors import StorageError
from tomte.home.entities import Kind
from tomte.home.times import DAY, MINUTE, at_minute, local_date, next_minute
from tomte.mind import (
    attention,
    desires,
    explain,
    forgetting,
    heartbeat,
    lookahead,
    machines,
    messages,
    overdue,
    people,
    renaming,
    speech,
    timestamps,
    vitals,
)
from tomte.mind.doubt import NO_DOUBT
from tomte.mind.moment import Decided, Decision, Job, Moment
from tomte.mind.noticing import looking
from tomte.mind.state import Mind
from tomte.protocol import (
    Ack,
    Changes,
    Deliver,
    Effect,
    History,
    Loops,
    Message,
    Request,
    Routines,
    Snapshot,
    Status,
    WantHistory,
)

CHECKPOINT_EVERY = 5 * MINUTE
GAP_WORTH_FILLING = 2 * CHECKPOINT_EVERY
HISTORY_KEPT = 35 * DAY
DECISIONS_KEPT = 14 * DAY
TIDY_AT_MINUTE = 2 * 60 + 30
CALENDAR_EVERY_MINUTES = 60

T = TypeVar("T")


@dataclass(frozen=True)
class Disconnected:
    """The event that Home Assistant is gone until its next snapshot."""


@dataclass(frozen=True)
class Forgot:
    """The event that memory has lost something. With `erased`, it was all that is that person's."""

    is_gone: Callable[[str], bool]  # of a remembered item's id; it belongs on the writer's thread
    erased: str | None = None


Event = Snapshot | Changes | Ack | Request | Disconnected | Decided | Learned | Forgot
Outgoing = Message | Job | Learn


class Act(Protocol):
    """How slow work reaches the mind: `Runtime.act`, on the writer's thread."""

    def __call__(self, work: Callable[[Moment], T]) -> Awaitable[T]: ...


class Runtime:
    """Applies events to the mind, and commits the results.

    Not thread-safe: one thread calls everything. Nothing reaches `outgoing` before it is committed.
    """

    def __init__(
        self,
        store: Store,
        clock: Clock,
        *,
        has_model: bool = False,
        monotonic: Clock | None = None,
        participants: Iterable[Participant] = (),
        shown: bool = True,
    ) -> None:
        """With no `monotonic` the clock is virtual: it may leap, and is always right.

        Unless it is `shown` in Home Assistant, it makes no status, list of loops or calendar as it ticks.
        """
        self._store, self._clock, self._has_model, self._is_shown = store, clock, has_model, shown
        self.tracker = HomeTracker()
        self.outgoing: list[Outgoing] = []
        self.participants = list(participants)
        self.commits = 0
        self.model_is_slow = False
        self._connected = self._importing = self._stirred = False
        self._minute = clock() // MINUTE
        self._saved_at = clock()
        self._booked = math.inf
        self._at_rest: Moment | None = None  # the last step, if it was a minute's tick that did nothing
        self._shown: dict[type, Message] = {}
        self._restore()
        before = self._notes.clocks.uptime if self._notes.clocks else 0.0
        self._uptime = Uptime(monotonic, before) if monotonic else None
        self._doubt, self._sure = NO_DOUBT, clock()
        self.moment()

    def sure_time(self) -> float:
        """The time that has surely come: what is deleted for its age goes by this. For any thread."""
        return self._sure if self._uptime else self._clock()

    def handle(self, event: Event) -> Mapping[str, Any]:
        """Take one event, and answer it if it is a request."""
        return self.act(
            lambda m: self._dispatch(m, event), save=isinstance(event, (Request, Snapshot, Forgot))
        )

    def act(self, work: Callable[[Moment], T], *, save: bool = True) -> T:
        """Change the mind and commit it. If either fails, the mind is as it was at the last commit."""
        m = self.moment()
        self._stirred |= save
        self._at_rest = None
        try:
            result = work(m)
            self.tracker.follow_names(m.mind, m.now)
            self._finish(m, save=save)
        except Exception:
            self._restore()
            raise
        return result

    def tick(self) -> Moment:
        """Returns the step that it took."""
        m = self.moment()
        minutes, self._minute = m.now // MINUTE - self._minute, m.now // MINUTE
        on_minute = minutes != 0
        stirred, self._stirred = self._stirred, False
        if minutes > 1:
            attention.rest(m.mind, (minutes - 1) * MINUTE)
        if on_minute:
            m.home.advance(m.now)
        if on_minute and m.online and self._uptime and self._notes.clocks:
            self._notes.clocks.night = m.home.rhythm.usual_quiet(m.now)
        for participant in self.participants:
            participant.beat(m, on_minute=on_minute)
        heartbeat.beat(m, on_minute=on_minute, stirred=stirred)
        # What one tick has done, the next may follow up.
        self._at_rest = m if on_minute and not m.out and m.now < self._booked else None
        self._booked = m.booked
        if on_minute and m.shown and self._minute % CALENDAR_EVERY_MINUTES == 0:
            m.out.append(explain.calendar(m))
        try:
            self._finish(m, save=abs(m.now - self._saved_at) >= CHECKPOINT_EVERY, sweep=on_minute)
            if on_minute and m.online and m.doubt.settled:
                self._tidy_nightly(m)
        except StorageError:
            self._restore()
            raise
        return m

    def next_due(self, until: float) -> float:
        """The next minute that needs a tick if no event comes, or else the first after `until`.

        A virtual clock may jump there: the ticks in between would do nothing.
        """
        m = self._at_rest
        if m is None or self._outbox or self.participants:
            return max((self._minute + 1) * MINUTE, next_minute(self._clock()))
        return lookahead.next_due(m, next_minute(m.booked) - MINUTE if m.booked <= until else until)

    def checkpoint(self) -> None:
        self._finish(self.moment(), save=True)

    def identify(self, user_id: str | None) -> str | None:
        """The Tomte id behind a login. A new one is stored before anything can be kept under it."""
        known = len(self.mind.people)
        person = people.caller(self.mind, user_id)
        if len(self.mind.people) > known:
            self.checkpoint()
        return person.id if person else None

    def may_think(self, reserve: float = vitals.RESERVE) -> bool:
        return vitals.spare(self.mind.vitals, self._clock(), reserve)

    def moment(self) -> Moment:
        self.tracker.follow_clock(now := self._clock())
        if self._uptime:
            self._watch_clock(now, self._uptime())
        online = self._connected and self.tracker.learned
        m = Moment(self.mind, self.tracker.home, now, online, self._has_model, doubt=self._doubt)
        m.model_is_slow, m.shown = self.model_is_slow, self._is_shown
        for participant in self.participants:
            participant.begin(m)
        return m

    def _watch_clock(self, now: float, uptime: float) -> None:
        if self._notes.clocks is None:
            last = self._notes.history_until or now
            self._notes.clocks = Clocks(last - uptime, last)
        clocks = self._notes.clocks
        if clocks.has_jumped(now, uptime):
            by = now - uptime - clocks.offset
            times = timestamps.collect(self.mind) | {effect.expires for effect in self._outbox.effects}
            times |= {reading.since for reading in self.tracker.home.readings.values()}
            times |= {change.time for change in self.tracker.unsaved.values()}
            times = times.union(*(participant.times() for participant in self.participants))
            if correction := clocks.jump(now, uptime, times):
                self._move(correction)
                if by > 0:  # a clock in the past saw none of the history
                    self.tracker.history_grew()
                    self.tracker.learned = False
            self._clock_changed = True
        clocks.follow(now, uptime)
        if set_back := clocks.trust():
            self._move(set_back, lambda created: created > now)
            self._clock_changed = True
        self._doubt = clocks.doubt()
        self._sure = self._doubt.earliest(now)

    def _move(self, to: timestamps.Move, created: Callable[[float], bool] = lambda _time: True) -> None:
        timestamps.move(self.mind, to, lambda draft: created(draft.created))
        for participant in self.participants:
            participant.move(to, created)
        self._outbox.move(to)
        for reading in self.tracker.home.readings.values():
            reading.since = to(reading.since)
        unsaved, self.tracker.unsaved = self.tracker.unsaved, {}
        for change in unsaved.values():
            self.tracker.keep(replace(change, time=to(change.time)))

    def _dispatch(self, m: Moment, event: Event) -> Mapping[str, Any]:
        match event:
            case Changes():
                self._feel(m, event)
                return {}
            case Ack():
                if event.error is None and (reminder := self._outbox.reminder(m, event.key)):
                    overdue.delivered(m, reminder)
                    self._finish(m, save=True, acknowledged=[event.key])
                elif event.error is None:
                    self._store.commit(Batch(finished=[event.key]))
                    self._outbox.remove([event.key])
                return {}
            case Snapshot():
                self._see(m, event)
            case Disconnected():
                self._connected = self._importing = False
            case Learned():
                self.tracker.adopt(event.home, m.now)
                m.home, m.online = self.tracker.home, self._connected and self.tracker.learned
                m.home.advance(m.now)
                m.out.append(explain.calendar(m))
            case Decided():
                speech.decided(m, event)
            case Forgot():
                self._forget(m, event.is_gone, event.erased)
            case History():
                self._import(event)
            case Request():
                return mind_requests.answer(m, event, self._store)
        self._stirred = True
        return {}

    def _feel(self, m: Moment, event: Changes) -> None:
        self._stirred |= self.tracker.feel(m, event.changes, live=True)
        for participant in self.participants:
            participant.felt(m, event.changes)

    def _see(self, m: Moment, snapshot: Snapshot) -> None:
        time_zone(snapshot.household.time_zone)
        people.enrol(m.mind, snapshot.household.people)
        moved = renaming.follow(m.mind, self._notes.registered, snapshot.registered)
        self._notes.registered |= snapshot.registered
        self.tracker.see(m.mind, snapshot, m.now)
        self.tracker.feel(m, snapshot.states, live=False)
        for participant in self.participants:
            participant.saw(moved, self._notes.registered)
        desires.wish_to_meet(m)
        messages.bring_to_the_gate(m)
        known = set(self._notes.known_entities)
        new = [e for e in m.home.description.entities if e.id not in known]
        self._notes.known_entities += [entity.id for entity in new]
        if known:
            added = {info.entity_id for info in snapshot.entities if (info.added or m.now) > m.mind.born}
            desires.grow_curious(
                m, [e for e in new if e.id in added and e.kind is not Kind.OTHER and not e.person]
            )
        if not self._connected:
            self._connected, m.online = True, self.tracker.learned
            self._shown.clear()
            self._outbox.retry_now()
            looking.await_history(m)
            m.out.append(explain.calendar(m))
            if m.now - self._notes.history_until > GAP_WORTH_FILLING:
                self._importing = True
                if self._notes.history_until:
                    machines.fall_behind(m)
                m.out.append(WantHistory(since=max(self._notes.history_until, m.now - HISTORY_KEPT)))

    def _forget(self, m: Moment, is_gone: Callable[[str], bool], erased: str | None) -> None:
        refs = {sent.ref for sent in m.mind.sent}
        forgetting.follow_memory(m, is_gone)
        if erased:
            forgetting.erase(m, erased)
        for participant in self.participants:
            participant.forget(m, is_gone, erased)
        unsent = self._outbox.carrying(refs - {sent.ref for sent in m.mind.sent})
        self._store.commit(Batch(finished=unsent))
        self._outbox.remove(unsent)

        def unwanted(decision: Decision) -> bool:
            return erased in decision.private_to or any(map(is_gone, decision.sources))

        m.out[:] = [output for output in m.out if not (isinstance(output, Decision) and unwanted(output))]
        self._store.forget(unwanted)

    def _import(self, page: History) -> None:
        for change in page.changes:
            self.tracker.keep(change)
        if page.done:
            self._importing = False
            self.tracker.history_grew()

    def _finish(
        self, m: Moment, *, save: bool, sweep: bool = False, acknowledged: Sequence[str] = ()
    ) -> None:
        """Commit the state with its effects, and only then let anything out."""
        finished = [*acknowledged, *(self._outbox.stale(m) if sweep and self._outbox else ())]
        save |= self._clock_changed
        for participant in self.participants:
            save |= participant.end(m)
        if not (m.out or save or finished or self._outbox or self.tracker.should_learn):
            return
        effects = [output for output in m.out if isinstance(output, Effect)]
        for effect in effects:
            if isinstance(effect, Deliver):
                overdue.handed_out(m, effect)
        decisions = [output for output in m.out if isinstance(output, Decision)]
        if save or effects or decisions or finished or self.tracker.should_learn:
            # Changes that were dated into the past would be mixed with what truly happened then.
            behind = m.doubt.latest(m.now) - m.now >= DAY
            if self._connected and not (self._importing or behind):
                self._notes.history_until = m.now
            history = () if behind else self.tracker.unsaved.values()
            self._saved_at = m.now
            moved = [e for e in self._outbox.effects if e.key not in finished] if self._clock_changed else []
            written, replaced = [*moved, *effects], [*finished, *(effect.key for effect in moved)]
            writes = [write for participant in self.participants for write in participant.writes(m)]
            self._store.commit(Batch(self.mind, self._notes, written, replaced, decisions, writes, history))
            for participant in self.participants:
                participant.committed()
            self._clock_changed = False
            self.commits += 1
            if not behind:
                self.tracker.unsaved.clear()
            self._outbox.remove(finished)
            self._outbox.add(effects)
        if self._connected:
            if self._outbox and m.now // MINUTE != self._minute:  # the clock may have jumped into the night
                m.home.advance(m.now)
            self.outgoing += self._outbox.due(m)
        self.outgoing += [o for o in m.out if not isinstance(o, Decision) and self._is_news(o)]
        if self.tracker.should_learn:
            self.outgoing.append(self.tracker.start_learning(m.now))

    def _is_news(self, output: Outgoing) -> bool:
        if not isinstance(output, (Status, Routines, Loops)):
            return not isinstance(output, Effect)
        # Until the home is learned, the quiet hours and routines would be a guess.
        if not self.tracker.learned or self._shown.get(type(output)) == output:
            return False
        self._shown[type(output)] = output
        return True

    def _tidy_nightly(self, m: Moment) -> None:
        """Once for each local date, whatever the clocks do that night."""
        zone = m.home.description.zone
        today = local_date(zone, m.now)
        if self._notes.tidied_on != today.isoformat() and m.now >= at_minute(zone, today, TIDY_AT_MINUTE):
            self._notes.tidied_on = today.isoformat()
            sure = m.doubt.earliest(m.now)
            self._store.prune(history_before=sure - HISTORY_KEPT, decisions_before=sure - DECISIONS_KEPT)
            self._store.commit(Batch(notes=self._notes))

    def _restore(self) -> None:
        saved = self._store.load()
        self.mind = saved.mind or Mind(born=self._clock(), last_contact=self._clock())
        self._notes = saved.notes or Notes()
        self._outbox = Outbox(saved.effects)
        self._clock_changed = False
        for participant in self.participants:
            participant.rolled_back()
