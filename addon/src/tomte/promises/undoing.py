"""A later command that is for a while is two promises. The second runs only if the first has."""

from dataclasses import replace

from tomte.mind.moment import Moment
from tomte.promises import timing
from tomte.promises.promise import Promise
from tomte.promises.table import PromiseTable


def undone_by(table: PromiseTable, promise: Promise) -> Promise | None:
    """The command that this new one ends: one that the same request gave for the same entities."""
    entities = {step.entity_id for step in promise.steps}
    others = table.of(promise.owner) if entities and promise.sources else ()
    alike = (other for other in others if other.sources == promise.sources and not other.undone_by)
    return next((other for other in alike if {step.entity_id for step in other.steps} == entities), None)


def undo_of(table: PromiseTable, command: Promise) -> Promise | None:
    return table.by_id.get(command.undone_by or "")


def measure(table: PromiseTable, undo: Promise) -> None:
    """Tell the command how long it lasts, by the time that its undo has been given."""
    if command := table.by_id.get(undo.undoes or ""):
        start = command.handled if undo.owed else command.due
        lasts = undo.due - start if undo.due and start and undo.due > start else command.lasts
        table.put(replace(command, undone_by=undo.id, lasts=lasts))


def owe(m: Moment, table: PromiseTable, command: Promise) -> None:
    """The command has run, so its undo must."""
    if (undo := undo_of(table, command)) is None:
        return
    zone, start = m.home.description.zone, command.handled
    is_overdue = undo.handled > start
    if undo.due and undo.due <= start:  # an earlier one, which passed while Tomte was away
        undo = timing.with_due(
            timing.advanced(undo, zone, start, surely=start == command.surely_handled), zone
        )
    if is_overdue or undo.due is None:
        undo = replace(undo, times=(max(start + command.lasts, undo.handled + 1),))
    table.put(timing.with_due(replace(undo, owed=True), zone))


def follow(m: Moment, table: PromiseTable, command: Promise, start: float | None) -> None:
    """The command now begins at `start`, or never again. What is running is still ended on time."""
    if (undo := undo_of(table, command)) is None:
        return
    end = undo.due if undo.owed else start and start + command.lasts
    if end or undo.unanswered:
        undo = replace(undo, times=(end,) if end else (), repeats=(), skipped=())
        table.put(timing.with_due(undo, m.home.description.zone))
    else:
        table.remove(undo.id)
