"""A timed command goes to Home Assistant, which runs it with its owner's rights and through the guard."""

from dataclasses import replace

from tomte.home.times import MINUTE
from tomte.language import say
from tomte.mind.moment import Moment
from tomte.mind.people import language_of
from tomte.promises.notices import tell_owner
from tomte.promises.promise import Promise, Unanswered
from tomte.promises.wording import moment_words
from tomte.protocol import RunCommand

SENT_EVERY = 30.0
WORTH_RUNNING_FOR = 10 * MINUTE  # later, the home may be in use in a way that its owner did not foresee


def start(m: Moment, promise: Promise, due: float) -> Promise:
    return send(m, promise, Unanswered(m.now if promise.however_late else due, m.now))


def send(m: Moment, promise: Promise, waiting: Unanswered) -> Promise:
    if m.now - waiting.since >= WORTH_RUNNING_FOR:
        _tell(m, promise, "command_unconfirmed" if waiting.tries else "command_missed")
        return replace(promise, unanswered=None)
    language = language_of(m, promise.owner)
    m.out.append(
        RunCommand(key=key_of(promise), steps=promise.steps, user_id=promise.user_id, language=language)
    )
    return replace(promise, unanswered=replace(waiting, tries=waiting.tries + 1, next_try=m.now + SENT_EVERY))


def ran(m: Moment, promise: Promise, error: str | None) -> Promise:
    if error is not None:
        _tell(m, promise, "command_failed", error=error)
    return replace(promise, unanswered=None)


def key_of(promise: Promise) -> str:
    """One for each occurrence."""
    return f"{promise.id}:{promise.handled:.0f}"


def _tell(m: Moment, promise: Promise, key: str, **values: str) -> None:
    def words(language: str) -> str:
        when = moment_words(m, promise.handled, language)
        return say(language, f"promises.{key}", text=promise.text, when=when, **values)

    tell_owner(m, promise, words)
