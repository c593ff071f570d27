"""The promises that someone may see, and the time that each is next heard of."""

import heapq
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from tomte.audience import Viewer
from tomte.home.model import Description
from tomte.mind.moment import Moment
from tomte.promises import timing
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.table import PromiseTable
from tomte.promises.wording import summary
from tomte.protocol import Occurrence

MAX_OCCURRENCES = 2000  # in one answer to a calendar


@dataclass(frozen=True)
class Waiting:
    """A promise that is still to be kept. `time` is None if it waits for an arrival or a leaving."""

    promise: Promise
    time: float | None


def waiting(m: Moment, table: PromiseTable, *viewers: Viewer, limit: int | None = None) -> list[Waiting]:
    """The household's for None, and for a person those that are private to them. Soonest first."""
    found = {
        promise.id: Waiting(promise, _next_time(promise))
        for viewer in viewers
        for promise in islice(table.of(viewer), limit)
    }
    # Those that are held for quiet hours or put off. The soonest of each counts.
    at_the_gate = (draft for draft in m.mind.drafts.values() if draft.reminder)
    for draft in sorted(at_the_gate, key=lambda draft: -draft.not_before):
        promise = table.by_id.get(draft.origin or "")
        if promise and any(viewer in (promise.private_to or (None,)) for viewer in viewers):
            found[promise.id] = Waiting(promise, min(draft.not_before, promise.due or math.inf))
    return sorted(found.values(), key=lambda one: (one.time or math.inf, one.promise.id))[:limit]


def told(m: Moment, table: PromiseTable, viewer: Viewer, ref: str | None = None) -> dict[str, float]:
    """When this person last heard of each promise, latest first. With `ref`, in that notification only."""
    found: dict[str, float] = {}
    for sent in reversed(m.mind.sent):
        if ref in (None, sent.ref) and viewer in (None, sent.person):
            for draft in sent.drafts:
                promise = table.by_id.get(draft.origin or "")
                if promise and promise.is_visible_to(viewer) and not draft.is_handed_over:
                    found.setdefault(promise.id, sent.time)
    return found


def has_come(m: Moment, promise: Promise) -> bool:
    """Whether "done" or "snooze" would be about an occurrence that has come, and not about the next."""
    if promise.unanswered or waiting_drafts(m, promise):
        return True
    on_a_phone = any(promise.subject in sent.standing for sent in m.mind.sent)
    return promise.is_finished or (on_a_phone and (promise.due or math.inf) - m.now > m.now - promise.handled)


def soonest(m: Moment, table: PromiseTable) -> Occurrence | None:
    """The household's next occurrence. One that is being pursued stands ahead of its turn in the table."""
    found: list[tuple[float, str]] = []
    for promise in table.of(None):
        if promise.due is not None and not promise.presence:
            found.append((promise.due, promise.id))
            if not promise.unanswered:
                break
    if not found:
        return None
    due, promise_id = min(found)
    return Occurrence(promise_id, due, summary(table.by_id[promise_id], m.home.description.language))


def agenda(promises: Iterable[Promise], home: Description, start: float, end: float) -> list[Occurrence]:
    """Their occurrences that are still to come, in order. For any thread."""

    def of(promise: Promise) -> Iterator[Occurrence]:
        words = summary(promise, home.language)
        times = timing.occurrences(promise, home.zone, after=start - 1)
        return (Occurrence(promise.id, time, words) for time in times if time >= start)

    timed = (of(p) for p in promises if p.due is not None and max(p.due, start) < end and not p.presence)
    merged = takewhile(lambda one: one.time < end, heapq.merge(*timed, key=lambda one: one.time))
    return list(islice(merged, MAX_OCCURRENCES))


def _next_time(promise: Promise) -> float | None:
    if promise.unanswered and promise.kind == "alarm":
        return promise.unanswered.since
    return None if promise.presence else promise.due or promise.handled
