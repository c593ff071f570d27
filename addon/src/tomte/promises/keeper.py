"""Keeps the promises, inside the mind's own steps and transactions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from tomte.core.clock_jumps import MIN_JUMP
from tomte.core.store import Participant, Write
from tomte.home.times import DAY, HOUR
from tomte.mind import notifications, overdue
from tomte.mind.moment import Heard, Moment
from tomte.mind.timestamps import Move
from tomte.promises import (
    commanding,
    forgetting,
    messaging,
    reminding,
    ringing,
    taking_over,
    timing,
    undoing,
    watching,
)
from tomte.promises.answering import take_answer
from tomte.promises.cancelling import leave_out_the_departed
from tomte.promises.open_loops import PromisesAsLoops
from tomte.promises.promise import Passed, Promise
from tomte.promises.table import PromiseTable
from tomte.promises.watcher import Watcher
from tomte.protocol import Change, Exposed, Kept

FINISHED_KEPT_FOR = DAY  # so that "snooze that" still finds it
MAX_AT_ONCE = 100  # in one beat, so that a smoke alarm never waits long behind them


class Keeper(Participant):
    """Nothing is done while the home is out of sight: its time zone and its people would be a guess."""

    def __init__(self, table: PromiseTable) -> None:
        self.table, self._loops = table, PromisesAsLoops(table)
        self.watcher, self._announcer = Watcher(table), messaging.Announcer(table)
        self._reviewed: object = None
        self._presence: object = None

    def expose(self, entities: Sequence[Exposed]) -> None:
        self.watcher.expose(entity.entity_id for entity in entities)
        self._loops.unguarded = frozenset(entity.entity_id for entity in entities if not entity.guarded)

    def begin(self, m: Moment) -> None:
        m.commitments = self._loops

    def beat(self, m: Moment, *, on_minute: bool) -> None:
        if not m.online:
            return
        occasion = (m.home.description.zone, m.now // HOUR, len(m.doubt.rivals))
        if occasion != self._reviewed and m.doubt.settled:
            self._reviewed, self._presence = occasion, None
            self._review(m)
        self.watcher.beat(m, on_minute=on_minute)
        # Each is looked up in its turn, since a command's step changes its undo.
        for promise in map(self.table.by_id.get, self.table.with_a_step_due(m.now)[:MAX_AT_ONCE]):
            if promise and (m.doubt.settled or m.doubt.since <= promise.created <= m.now):
                leave_out_the_departed(m, self.table, promise)
                if left := self.table.by_id.get(promise.id):
                    self._put(m, _step(m, self.table, left))
        self._follow_presence(m)
        self._announcer.beat(m)

    def felt(self, m: Moment, changes: Sequence[Change]) -> None:
        self.watcher.felt(m, changes)

    def saw(self, moved: Mapping[str, str], registered: Mapping[str, str]) -> None:
        self.watcher.saw(moved, registered)

    def end(self, m: Moment) -> bool:
        for heard in [output for output in m.out if isinstance(output, Heard)]:
            take_answer(m, self.table, heard)
        return self.table.has_changes

    def writes(self, m: Moment) -> Iterator[Write]:
        yield self.table.write

    def committed(self) -> None:
        self.table.committed()

    def rolled_back(self) -> None:
        self.table.roll_back()
        self.watcher.fall_behind()
        self._reviewed = self._presence = None

    def forget(self, m: Moment, is_gone: Callable[[str], bool], erased: str | None) -> None:
        forgetting.follow_memory(m, self.table, is_gone, erased)

    def times(self) -> set[float]:
        return {time for promise in self.table.by_id.values() for time in timing.times_in(promise)}

    def move(self, to: Move, created: Callable[[float], bool]) -> None:
        for promise in list(self.table.by_id.values()):
            if created(promise.created) and (new := timing.moved(promise, to)) != promise:
                self.table.put(replace(new, due=None if new.due is None else to(new.due), zone=""))
        self._reviewed = None

    def kept(self, m: Moment, answer: Kept) -> None:
        promise = self.table.by_id.get(answer.key.partition(":")[0])
        if promise and promise.unheard:
            self._announcer.answered(m, promise, answer.error)
        if promise is None or promise.unanswered is None:
            return
        if promise.id in self.table.ringing:
            self.table.put(ringing.rang(m, promise, promise.unanswered, answer.error))
        elif answer.key == promise.unanswered.key:
            self._put(m, commanding.ran(m, self.table, promise, answer.error))

    def _put(self, m: Moment, promise: Promise) -> None:
        self.table.put(promise)
        if promise.is_finished:
            undoing.follow(m, self.table, promise, None)

    def _review(self, m: Moment) -> None:
        """Once an hour, and when the clock or the time zone has changed."""
        zone, is_sure = m.home.description.zone, not m.doubt.rivals
        overdue.take_back_early(m)
        for promise in list(self.table.by_id.values()):
            if promise.came and timing.is_early(promise.handled, promise.came):
                _take_back(m, promise)
                self.table.put(timing.with_due(timing.taken_back(promise, promise.came), zone))
            elif (
                is_sure and promise.repeats and m.now < promise.handled - MIN_JUMP
            ):  # it is set back for good
                coming = tuple(time for time in promise.times if time > promise.handled)
                self.table.put(timing.with_due(timing.rewound(replace(promise, times=coming), m.now), zone))
            elif promise.zone != zone.key:
                self.table.put(timing.with_due(promise, zone))
            elif is_sure and promise.handled != promise.surely_handled:
                self.table.put(timing.advanced(promise, zone, promise.handled, surely=True))
            elif promise.after_sunset is not None:
                taking_over.follow_the_sun(m, self.table, promise)
        for promise in forgetting.done_with(m, self.table):
            if (promise.came or promise.handled) + FINISHED_KEPT_FOR <= m.doubt.earliest(m.now):
                self.table.remove(promise.id)

    def _follow_presence(self, m: Moment) -> None:
        if not (self.table.awaiting and m.doubt.settled):
            return
        readings = (m.home.readings.get(entity.id) for entity in m.home.description.presence)
        presence = [(reading.since, reading.active, reading.missing_since) for reading in readings if reading]
        if presence != self._presence:
            self._presence = presence
            for promise in [self.table.by_id[promise_id] for promise_id in sorted(self.table.awaiting)]:
                if (new := reminding.follow_presence(m, promise)) is not promise:
                    self.table.put(new)


def _step(m: Moment, table: PromiseTable, promise: Promise) -> Promise:
    """Of the occurrences that passed while Tomte was away, the latest stands for all."""
    zone = m.home.description.zone
    passed = list(takewhile(lambda time: time <= m.now, timing.occurrences(promise, zone)))
    if passed:
        due, missed = passed[-1], passed[-2] if passed[1:] else None
        promise = replace(promise, came=m.now, before_jumps=_before_jumps(m, promise))
        promise = timing.advanced(promise, zone, due, surely=due <= m.doubt.earliest(m.now))
        if promise.presence:
            promise = replace(promise, awaited=promise.people, owner_told=False)
        elif promise.kind == "watch":
            promise = watching.meet_deadline(m, promise, due)
        elif promise.kind in ("reminder", "message"):
            promise = reminding.remind(m, promise, due, promise.people, missed=len(passed) - 1)
        elif promise.kind == "alarm":
            promise = ringing.start(m, promise, due, missed)
        else:
            promise = commanding.start(m, table, promise, due, missed)
    elif (waiting := promise.unanswered) and waiting.next_try <= m.now:
        if promise.kind == "command":
            promise = commanding.send(m, table, promise, waiting)
        else:
            promise = (ringing.ring if promise.kind == "alarm" else reminding.insist)(m, promise, waiting)
    elif promise.next_look and promise.next_look <= m.now:
        promise = _look(m, promise)
    promise = timing.with_due(promise, zone)
    is_past_its_last = promise.watch and promise.watch.deadline and promise.due is None
    return watching.ended(promise) if is_past_its_last else promise


def _before_jumps(m: Moment, promise: Promise) -> tuple[Passed, ...]:
    """Where to go back to if this clock is wrong. What is still on its way would have to come again."""
    if not promise.came or promise.handled <= promise.surely_handled or promise.came >= m.doubt.since:
        return promise.before_jumps
    is_owed = any(sent.owed and promise.subject in sent.standing for sent in m.mind.sent)
    is_pursued = promise.awaited or promise.unanswered or promise.unheard
    if is_owed or is_pursued or reminding.waiting_drafts(m, promise):
        return promise.before_jumps
    return (*promise.before_jumps, Passed(promise.handled, promise.came))


def _look(m: Moment, promise: Promise) -> Promise:
    if promise.watch:
        return watching.look(m, promise)
    if promise.unheard:
        return messaging.give_up(m, promise)
    wish = promise.wish
    if wish is None or (wish.until and m.is_over(wish.until)):
        return replace(promise, wish=None, next_look=None)
    if wish.person is None:  # the household's has begun, and until now it may have been a surprise
        promise = replace(promise, owner=None, private_to=())
    return replace(promise, next_look=wish.until)


def _take_back(m: Moment, promise: Promise) -> None:
    """What was handed to the gate for a time that had not come after all."""
    for draft in reminding.waiting_drafts(m, promise):
        if draft.not_before > promise.surely_handled:
            del m.mind.drafts[draft.id]
    for sent in m.mind.sent:
        if promise.subject in sent.standing:
            sent.maybe_early = False
    notifications.settle(m, promise.subject)
