"""Answers to a promise that has come: done, stop, or snooze. They are buttons, or words in a conversation."""

from dataclasses import replace

from tomte.audience import Viewer
from tomte.mind import notifications
from tomte.mind.moment import Heard, Moment
from tomte.promises import ringing
from tomte.promises.promise import Promise
from tomte.promises.reminding import draft_for, waiting_drafts
from tomte.promises.table import PromiseTable


def take_answer(m: Moment, table: PromiseTable, heard: Heard) -> None:
    """The mind has itself put off a reminder for which Later was pressed."""
    sent = next((sent for sent in m.mind.sent if sent.ref == heard.ref), None)
    own = (draft.origin for draft in (sent.drafts if sent else ()) if draft.reminder or draft.alarm)
    for origin in dict.fromkeys(own):
        promise = table.by_id.get(origin or "")
        if promise is None or promise.unanswered is None:
            continue
        is_alarm = promise.kind == "alarm"
        if is_alarm and heard.answer == "later":
            snooze(m, table, promise, heard.person.id, m.now + ringing.SNOOZE)
        elif heard.answer == "claim" and (promise.satellite or not is_alarm):
            finish(m, table, promise)
        elif heard.answer == ("claim" if is_alarm else "reply"):  # the others are still to answer
            left = tuple(person for person in promise.unanswered.people if person != heard.person.id)
            table.put(replace(promise, unanswered=replace(promise.unanswered, people=left) if left else None))


def finish(m: Moment, table: PromiseTable, promise: Promise) -> None:
    """The occurrence that has come is dealt with, for everyone. Later ones stay."""
    for draft in waiting_drafts(m, promise):
        del m.mind.drafts[draft.id]
    notifications.settle(m, promise.subject)
    table.put(replace(promise, unanswered=None))


def snooze(m: Moment, table: PromiseTable, promise: Promise, by: Viewer, until: float) -> None:
    """A reminder comes again for whoever asks or, from a shared speaker, for all whom it is for."""
    if promise.kind == "alarm":
        table.put(ringing.put_off(m, promise, until))
        return
    people = (by,) if by in promise.people else promise.people
    for draft in waiting_drafts(m, promise):
        if draft.person in people:
            del m.mind.drafts[draft.id]
    notifications.settle(m, promise.subject, people)
    for person in people:
        draft = draft_for(m, promise, person, until)
        draft.timed = person == by  # they are awake, and have chosen this time
        m.mind.drafts[draft.id] = draft
