"""A timed command goes to Home Assistant, which runs it with its owner's rights and through the guard."""

import math
from dataclasses import replace

from tomte.home.times import HOUR, MINUTE
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.mind.people import language_of
from tomte.promises import undoing
from tomte.promises.notices import UNKEPT, tell_owner
from tomte.promises.promise import Promise, Unanswered
from tomte.promises.table import PromiseTable
from tomte.promises.wording import moment_words
from tomte.protocol import RunCommand

SENT_EVERY = 30.0
WORTH_RUNNING_FOR = 10 * MINUTE  # later, the home may be in use in a way that its owner did not foresee
FAILURE_TOLD_EVERY = 6 * HOUR  # of one that repeats, and fails each time


def start(m: Moment, table: PromiseTable, promise: Promise, due: float, missed: float | None) -> Promise:
    """`missed` is an earlier occurrence that passed while Tomte was away."""
    if promise.undoes and not promise.owed:
        return promise
    if promise.unanswered:
        _tell_of_failure(m, table, promise, "command_unconfirmed", promise.unanswered.since)
    elif missed and not promise.undoes:
        _tell(m, promise, "command_missed", missed)
    # One that runs by a wrong clock must still run at its true time: it stays owed, and its key is its own.
    is_sure, key = due == promise.surely_handled, f"{promise.id}:{m.new_id()}"
    waiting = Unanswered(m.now if promise.however_late else due, m.now, key=key)
    return send(m, table, replace(promise, owed=promise.owed and not is_sure), waiting)


def send(m: Moment, table: PromiseTable, promise: Promise, waiting: Unanswered) -> Promise:
    undo = undoing.undo_of(table, promise)
    # Once its while is over, it could overtake its own undo.
    if m.now - waiting.since >= min(WORTH_RUNNING_FOR, promise.lasts if undo else math.inf):
        if waiting.tries:
            _tell_of_failure(m, table, promise, "command_unconfirmed", promise.handled)
        else:
            _tell(m, promise, "command_missed", promise.handled)
        return replace(promise, unanswered=None)
    if undo and undo.however_late:  # switching off or locking is safe, also after half a success
        undoing.owe(m, table, promise)
    language = language_of(m, promise.owner)
    m.out.append(RunCommand(key=waiting.key, steps=promise.steps, user_id=promise.user_id, language=language))
    return replace(promise, unanswered=replace(waiting, tries=waiting.tries + 1, next_try=m.now + SENT_EVERY))


def ran(m: Moment, table: PromiseTable, promise: Promise, error: str | None) -> Promise:
    if error is None:
        undoing.owe(m, table, promise)
    else:
        _tell_of_failure(m, table, promise, "command_failed", promise.handled, error=error)
    return replace(promise, unanswered=None)


def _tell_of_failure(
    m: Moment, table: PromiseTable, promise: Promise, key: str, due: float, **values: str
) -> None:
    told = f"{UNKEPT}{promise.id}"
    if told not in m.mind.done_until or not promise.repeats:
        m.mind.done_until[told] = m.now + FAILURE_TOLD_EVERY
        undo = undoing.undo_of(table, promise)
        _tell(m, promise, key, due, undo if undo and not undo.however_late else None, **values)


def _tell(
    m: Moment, promise: Promise, key: str, due: float, dropped: Promise | None = None, **values: str
) -> None:
    def words(language: str) -> str:
        said = say(
            language, f"promises.{key}", text=promise.text, when=moment_words(m, due, language), **values
        )
        return say(language, "promises.not_undone", said=said, text=dropped.text) if dropped else said

    tell_owner(m, promise, words)
