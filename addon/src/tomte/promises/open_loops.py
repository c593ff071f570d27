"""Reminders as the mind sees them: among its open loops."""

from collections.abc import Iterable
from datetime import datetime

from tomte.audience import Viewer
from tomte.home.observations.observation import Deed
from tomte.language import say
from tomte.mind.moment import Commitments, Moment
from tomte.mind.people import language_of
from tomte.mind.state import Person
from tomte.mind.wish import Wish
from tomte.promises import taking_over
from tomte.promises.answering import finish
from tomte.promises.cancelling import cancel, skip
from tomte.promises.listing import waiting
from tomte.promises.making import has_room, make
from tomte.promises.promise import Promise
from tomte.promises.reminding import waiting_drafts
from tomte.promises.schedule import Schedule
from tomte.promises.table import PromiseTable
from tomte.promises.wording import reminder_text, when_words
from tomte.protocol import Loop

MAX_LOOPS = 50  # the soonest, for a to-do list or a prompt


class PromisesAsLoops(Commitments):
    """The mind's view of the table of promises."""

    def __init__(self, table: PromiseTable) -> None:
        self._table = table
        self.unguarded: frozenset[str] = frozenset()  # the exposed entities that need nobody's approval

    def count(self) -> int:
        return self._table.owned.total() - len(self._table.wishes) - len(self._table.watches)

    def wishes(self) -> Iterable[Wish]:
        return self._table.wishes.values()

    def loops(self, m: Moment, viewer: Viewer) -> list[Loop]:
        return [
            Loop(one.promise.id, "commitment", _text(m, one.promise, viewer), one.time)
            for one in waiting(m, self._table, viewer, limit=MAX_LOOPS)
            if one.promise.kind == "reminder"
        ]

    def may_take_over(self, entity_id: str) -> bool:
        return entity_id in self.unguarded and not taking_over.repeating(self._table, entity_id)

    def take_over(self, m: Moment, person: Person, entity_id: str, deed: Deed) -> None:
        if self.may_take_over(entity_id):
            taking_over.take_over(m, self._table, person, entity_id, deed)

    def hand_back(self, m: Moment, person: Person, entity_id: str) -> None:
        if promise := self._offered(person.id, entity_id):
            cancel(m, self._table, promise, person.id)

    def taken_over(self, m: Moment, person: str, entity_id: str, language: str) -> str | None:
        if (promise := self._offered(person, entity_id)) is None:
            return None
        return say(language, "talk.will_run", text=promise.text, when=when_words(m, promise, language))

    def _offered(self, person: str, entity_id: str) -> Promise | None:
        standing = taking_over.repeating(self._table, entity_id)
        return next((promise for promise in standing if promise.offered and promise.owner == person), None)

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
