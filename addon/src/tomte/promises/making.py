"""Making a promise, and changing when it is due or what it says."""

from collections.abc import Iterable
from dataclasses import replace

from tomte.errors import BusyError, TomteError
from tomte.mind.moment import Moment
from tomte.promises import timing
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.schedule import Schedule
from tomte.promises.table import PromiseTable
from tomte.promises.wording import reminder_text

MAX_PROMISES = 1000  # of each person, and of shared speakers and automations together
MAX_SUBJECT_CHARS = 1000


def make(m: Moment, table: PromiseTable, promise: Promise, schedules: Iterable[Schedule]) -> Promise:
    """It is private to its owner and to whom it is for. With no owner it is the household's."""
    if table.owned[promise.owner] >= MAX_PROMISES:
        raise BusyError(f"{MAX_PROMISES} promises are already waiting")
    if len(promise.text) > MAX_SUBJECT_CHARS:
        raise TomteError(f"a promise may have {MAX_SUBJECT_CHARS} characters at most")
    private_to = tuple(sorted({promise.owner, *promise.people})) if promise.owner else ()
    return reschedule(m, table, replace(promise, id=m.new_id(), private_to=private_to), schedules)


def may_wake_up(m: Moment, asker: str, sleeper: str) -> bool:
    """Whether one person may set an alarm on another's phone: only a parent on a child's."""
    return asker == sleeper or (m.mind.people[asker].role, m.mind.people[sleeper].role) == ("adult", "child")


def reschedule(m: Moment, table: PromiseTable, promise: Promise, schedules: Iterable[Schedule]) -> Promise:
    """Start it afresh. What was at the gate for its old time is dropped."""
    for draft in waiting_drafts(m, promise) if promise.id in table.by_id else ():
        del m.mind.drafts[draft.id]
    promise = timing.scheduled(promise, schedules)
    # A time may have passed while Tomte asked about the rest, and is then due at once.
    since = min([m.now, *(time - 1 for time in promise.times)])
    at_once = promise.presence and not (promise.times or promise.repeats)
    promise = replace(
        promise,
        created=m.now,
        handled=since,
        surely_handled=since,
        awaited=promise.people if at_once else (),
        unanswered=None,
    )
    table.put(promise := timing.with_due(promise, m.home.description.zone))
    return promise


def reword(m: Moment, table: PromiseTable, promise: Promise, text: str, source: str) -> Promise:
    table.put(promise := replace(promise, text=text, sources=(*promise.sources, source)))
    for draft in waiting_drafts(m, promise):
        draft.text, draft.sources = reminder_text(m, promise, draft.person or ""), promise.sources
    return promise
