"""Cancelling a promise, or some of its occurrences."""

from collections.abc import Iterable
from dataclasses import replace

from tomte.audience import Viewer
from tomte.language import say
from tomte.mind import notifications
from tomte.mind.decisions import discard
from tomte.mind.moment import Moment
from tomte.promises import timing, undoing
from tomte.promises.notices import tell_owner
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.table import PromiseTable
from tomte.promises.wording import summary


def cancel(m: Moment, table: PromiseTable, promise: Promise, by: Viewer) -> None:
    """Someone whom another has had reminded cancels it for themself only, and that other is told."""
    for_all = by is None or promise.owner in (None, by)
    others = () if for_all else tuple(person for person in promise.people if person != by)
    if by and not for_all:
        name = m.mind.people[by].name
        tell_owner(m, promise, lambda tag: say(tag, "promises.cancelled_by", name=name, text=promise.text))
    _keep_for(m, table, promise, others)


def leave_out_the_departed(m: Moment, table: PromiseTable, promise: Promise) -> None:
    """Those who have moved out can never be reached. Its owner is told, unless it is one of them."""
    gone = [
        m.mind.people[id_]
        for id_ in promise.people
        if id_ != promise.owner and not m.mind.people[id_].address
    ]
    if not gone:
        return
    others = tuple(id_ for id_ in promise.people if m.mind.people[id_] not in gone)
    if promise.owner or not (others or promise.satellite or promise.private_to):
        names = ", ".join(person.name for person in gone)
        tell_owner(
            m,
            replace(promise, people=()),
            lambda tag: say(tag, "promises.moved_out", names=names, text=summary(promise, tag)),
        )
    if promise.satellite and not others:
        table.put(_only_for(promise, others))
    else:
        _keep_for(m, table, promise, others)


def skip(m: Moment, table: PromiseTable, promise: Promise, times: Iterable[float]) -> Promise:
    promise = replace(promise, skipped=tuple(sorted({*promise.skipped, *times})))
    table.put(promise := timing.with_due(promise, m.home.description.zone))
    if promise.due is None:
        undoing.follow(m, table, promise, None)
    return promise


def _keep_for(m: Moment, table: PromiseTable, promise: Promise, people: tuple[str, ...]) -> None:
    for draft in waiting_drafts(m, promise):
        if draft.person not in people:
            discard(m, draft, "satisfied")
    notifications.settle(m, promise.subject, [person for person in promise.people if person not in people])
    if people:
        table.put(_only_for(promise, people))
    else:
        undoing.follow(m, table, promise, None)
        table.remove(promise.id)


def _only_for(promise: Promise, people: tuple[str, ...]) -> Promise:
    def among(some: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(person for person in some if person in (*people, promise.owner))

    waiting = promise.unanswered
    return replace(
        promise,
        people=people,
        private_to=among(promise.private_to),
        awaited=among(promise.awaited),
        unanswered=replace(waiting, people=left) if waiting and (left := among(waiting.people)) else None,
    )
