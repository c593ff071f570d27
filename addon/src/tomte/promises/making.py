"""Making a promise, and changing when it is due or what it says."""

from collections.abc import Iterable
from dataclasses import replace

from tomte.audience import Viewer
from tomte.errors import BusyError, TomteError
from tomte.home.times import MINUTE
from tomte.mind import notifications
from tomte.mind.moment import Moment
from tomte.promises import timing, undoing
from tomte.promises.forgetting import done_with
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.schedule import Schedule, rule_parts
from tomte.promises.table import PromiseTable
from tomte.promises.wording import reminder_text

MAX_PROMISES = 1000  # of each person, and of shared speakers and automations together
MAX_ROWS = 2 * MAX_PROMISES  # with the finished ones
MAX_SUBJECT_CHARS = 1000
JUST_NOW = MINUTE  # an automation's "now" is a little past when it arrives


def make(m: Moment, table: PromiseTable, promise: Promise, schedules: Iterable[Schedule]) -> Promise:
    """Unless it says to whom, it is private to its owner and its people. With no owner it is shared."""
    command = undoing.undone_by(table, promise)
    if not (command or has_room(m, table, promise.owner)):
        raise BusyError("too_many_promises", count=MAX_PROMISES)
    if len(promise.text) > MAX_SUBJECT_CHARS:
        raise TomteError("promise_length", most=MAX_SUBJECT_CHARS)
    promise = replace(_with_audience(promise), id=m.new_id(), undoes=command.id if command else None)
    return reschedule(m, table, promise, schedules)


def planned(m: Moment, promise: Promise, schedules: Iterable[Schedule]) -> Promise:
    """As `make` would give it, but with no id, and with nothing changed."""
    return _started(m, _with_audience(promise), list(schedules))


def has_room(m: Moment, table: PromiseTable, owner: Viewer) -> bool:
    """Those that have come and reach nobody pile up too. Others that are finished give way."""
    if table.owned[owner] >= MAX_PROMISES:
        return False
    if table.rows[owner] >= MAX_ROWS:
        for promise in done_with(m, table):
            if promise.owner == owner:
                table.remove(promise.id)
    return table.rows[owner] < MAX_ROWS


def may_wake_up(m: Moment, asker: str, sleeper: str) -> bool:
    """Whether one person may set an alarm on another's phone: only a parent on a child's."""
    return asker == sleeper or (m.mind.people[asker].role, m.mind.people[sleeper].role) == ("adult", "child")


def reschedule(m: Moment, table: PromiseTable, promise: Promise, schedules: Iterable[Schedule]) -> Promise:
    """Start it afresh. What was at the gate for its old time is dropped."""
    for draft in waiting_drafts(m, promise) if promise.id in table.by_id else ():
        del m.mind.drafts[draft.id]
    if promise.kind == "alarm" and promise.unanswered:
        notifications.settle(m, promise.subject)
    table.put(promise := _started(m, promise, list(schedules)))
    undoing.measure(table, promise)
    undoing.follow(m, table, promise, promise.due)
    return promise


def reword(m: Moment, table: PromiseTable, promise: Promise, text: str, source: str) -> Promise:
    table.put(promise := replace(promise, text=text, sources=(*promise.sources, source)))
    for draft in waiting_drafts(m, promise):
        draft.text, draft.sources = reminder_text(m, promise, draft.person or ""), promise.sources
    return promise


def _with_audience(promise: Promise) -> Promise:
    private_to = tuple(sorted({promise.owner, *promise.people})) if promise.owner else ()
    return replace(promise, private_to=promise.private_to or private_to)


def _started(m: Moment, promise: Promise, schedules: list[Schedule]) -> Promise:
    promise = timing.scheduled(promise, schedules)
    # A time may have passed while Tomte asked about the rest, and is then due at once.
    firsts = [schedule.first.timestamp() for schedule in schedules]
    passed = [*promise.times, *(time for time in firsts if time > m.now - JUST_NOW)]
    since = min([m.now, *(time - 1 for time in passed)])
    is_round_the_clock = any(map(_is_round_the_clock, schedules)) and not promise.insistent
    at_once = promise.presence and not (promise.times or promise.repeats)
    promise = replace(
        promise,
        created=m.now,
        handled=since,
        surely_handled=since,
        came=None,
        before_jumps=(),
        awaited=promise.people if at_once else (),
        unanswered=None,
        may_wake=None if is_round_the_clock else promise.may_wake,
        after_sunset=None,
        zone="",
    )
    return timing.with_due(promise, m.home.description.zone)


def _is_round_the_clock(schedule: Schedule) -> bool:
    """Whoever says "every two hours" has named no time of night."""
    parts = rule_parts(schedule.rrule) if schedule.rrule else {}
    return parts.get("FREQ") in ("MINUTELY", "HOURLY") and "BYHOUR" not in parts
