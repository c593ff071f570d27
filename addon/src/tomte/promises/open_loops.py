"""Reminders as the mind sees them: among its open loops."""

from datetime import datetime

from tomte.audience import Viewer
from tomte.language import say
from tomte.mind.moment import Commitments, Moment
from tomte.mind.people import language_of
from tomte.promises.answering import finish
from tomte.promises.cancelling import cancel, skip
from tomte.promises.listing import waiting
from tomte.promises.making import has_room, make
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.schedule import Schedule
from tomte.promises.table import PromiseTable
from tomte.promises.wording import reminder_text
from tomte.protocol import Loop

MAX_LOOPS = 50  # the soonest, for a to-do list or a prompt


class PromisesAsLoops(Commitments):
    """The mind's view of the table of promises."""

    def __init__(self, table: PromiseTable) -> None:
        self._table = table

    def count(self) -> int:
        return self._table.owned.total()

    def loops(self, m: Moment, viewer: Viewer) -> list[Loop]:
        return [
            Loop(one.promise.id, "commitment", _text(m, one.promise, viewer), one.time)
            for one in waiting(m, self._table, viewer, limit=MAX_LOOPS)
            if one.promise.kind == "reminder"
        ]

    def involve(self, person: str) -> bool:
        return any(person in promise.private_to for promise in self._table.by_id.values())

    def private_to(self, loop_id: str) -> tuple[str, ...]:
        return self._table.by_id[loop_id].private_to

    def add(self, m: Moment, person: str, text: str, at: float, sources: tuple[str, ...]) -> None:
        if has_room(m, self._table, person):
            promise = Promise(kind="reminder", text=text, owner=person, people=(person,), sources=sources)
            make(m, self._table, promise, [Schedule(datetime.fromtimestamp(at, m.home.description.zone))])

    def close(self, m: Moment, loop_id: str, person: Viewer) -> None:
        """Ticking off one that repeats is about this once."""
        promise = self._table.by_id[loop_id]
        is_for_others_too = person and promise.owner not in (None, person) and promise.people != (person,)
        if not (promise.repeats and promise.due) or promise.presence or is_for_others_too:
            cancel(m, self._table, promise, person)
        elif waiting_drafts(m, promise) or promise.unanswered:
            finish(m, self._table, promise)
        else:
            skip(m, self._table, promise, [promise.due])


def _text(m: Moment, promise: Promise, viewer: Viewer) -> str:
    if viewer is None or viewer in promise.people:
        return reminder_text(m, promise, viewer)
    other = m.mind.people[promise.people[0]]
    text = reminder_text(m, promise, other.id)
    return say(language_of(m, viewer), "promises.reminder_for", name=other.name, text=text)
