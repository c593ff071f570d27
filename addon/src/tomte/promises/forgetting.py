"""Dropping promises: those that rest on what is forgotten, and those that are long finished."""

from collections.abc import Callable

from tomte.mind import forgetting
from tomte.mind.moment import Moment
from tomte.mind.notifications import ANSWERABLE_FOR
from tomte.mind.overdue import OVERDUE
from tomte.mind.state import Desire, Draft
from tomte.promises.cancelling import leave_out_the_departed
from tomte.promises.notices import UNKEPT
from tomte.promises.promise import Promise
from tomte.promises.table import PromiseTable


def follow_memory(m: Moment, table: PromiseTable, is_gone: Callable[[str], bool], erased: str | None) -> None:
    """A promise that an action made rests on no turn, so its messages are found by their audience."""
    for promise in list(table.by_id.values()):
        if (erased and promise.owner == erased) or any(map(is_gone, promise.sources)):
            table.remove(promise.id)
        elif erased in promise.people:
            leave_out_the_departed(m, table, promise)

    def was_theirs(held: Desire | Draft) -> bool:
        return (
            isinstance(held, Draft)
            and (held.reminder or held.alarm or held.subject.startswith((UNKEPT, OVERDUE)))
            and erased in held.private_to
            and held.origin not in table.by_id
        )

    forgetting.drop(m.mind, was_theirs)
    table.leave_no_trace()


def done_with(m: Moment, table: PromiseTable) -> list[Promise]:
    """The finished ones that no message, button or other command needs any more."""
    needed = {draft.origin for draft in m.mind.drafts.values() if draft.reminder}
    for sent in m.mind.sent:
        if sent.owed or (sent.standing and not m.is_over(sent.time + ANSWERABLE_FOR)):
            needed |= {draft.origin for draft in sent.drafts if draft.reminder}
    needed |= {promise.undone_by for promise in table.by_id.values() if not promise.is_finished}
    return [promise for promise in table.by_id.values() if promise.is_finished and promise.id not in needed]
